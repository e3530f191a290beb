//! Keeps what reading a sheet found out about its file, so that other mazes can be written in the same way.

use std::ops::Range;

use super::EMOJI_STYLE;
use super::legend::Legend;
use super::lines::Line;
use super::sheet::{Sheet, SheetKind};
use super::symbols::Census;
use super::values::tokens::{Token, Tokens};
use crate::formats::{CourseFormat, Meaning, ReadOptions};
use crate::maze::{FurtherSymbols, Pos, SymbolCell};

struct Sample<'a> {
    text: &'a str,
    lines: &'a [Line<'a>],
    sheet: &'a Sheet<'a>,
    legend: &'a Legend,
    options: &'a ReadOptions,
}

/// Returns the format of the file and the further symbols of its maze, or `None` for a form that is only read. The ends
/// are not yet known, so the header is still plain text.
pub fn format(
    text: &str,
    lines: &[Line<'_>],
    sheet: &Sheet<'_>,
    legend: &Legend,
    options: &ReadOptions,
) -> Option<(CourseFormat, Option<FurtherSymbols>)> {
    let sample = Sample { text, lines, sheet, legend, options };
    let (first, last) = (sheet.rows.first()?.number, sheet.rows.last()?.number);
    let joined = |lines: &[Line<'_>]| lines.iter().flat_map(|line| [line.text, "\n"]).collect::<String>();
    let first_end = &text[text.find(['\r', '\n'])?..];
    let mut format = CourseFormat {
        header: joined(&lines[..first - 1]),
        footer: joined(&lines[last..]),
        line_end: first_end[..if first_end.starts_with("\r\n") { 2 } else { 1 }].to_owned(),
        final_newline: text.ends_with(['\r', '\n']),
        ..CourseFormat::default()
    };
    match sheet.kind {
        SheetKind::Rooms => return None,
        SheetKind::Characters | SheetKind::MovingAi => {}
        SheetKind::SpacedCharacters => {
            format.separator = " ".to_owned();
            format.row_end = " ".repeat(usize::from(lines[first - 1].length() == 2 * sheet.width));
        }
        SheetKind::Values => {
            let is_list =
                Tokens::of_line(lines, first - 1).any(|(_, token)| matches!(token, Token::Open | Token::Close));
            let is_tiled_map = format.header.contains("<data");
            if is_list || is_tiled_map {
                return None;
            }
            sample.learn_separators(&mut format)?;
        }
    }
    let cells = sample.learn_symbols(&mut format)?;
    let size = (sheet.width.div_ceil(legend.symbols_per_cell), sheet.rows.len());
    Some((format, (!cells.is_empty()).then_some(FurtherSymbols { size, cells })))
}

impl Sample<'_> {
    /// Puts the symbols into `format`, and returns the cells that have a further one.
    fn learn_symbols(&self, format: &mut CourseFormat) -> Option<Vec<SymbolCell>> {
        let mut census = None;
        let mut others = Vec::new();
        let [wall, corridor, minotaur] = [Meaning::Wall, Meaning::Corridor, Meaning::Minotaur].map(|meaning| {
            let mut symbols = self.legend.symbols_for(meaning);
            if symbols.len() > 1 {
                let census = census.get_or_insert_with(|| Census::of(self.sheet.symbols()));
                symbols.sort_by_key(|&c| std::cmp::Reverse(census.count(c)));
            }
            // A known format gives its plain symbol first, however rare that is in this file.
            let given = self.options.meanings.iter().find(|given| self.options.format.is_some() && given.1 == meaning);
            let plain = given.map(|given| given.0).or(symbols.first().copied());
            others.extend(symbols.iter().copied().filter(|&symbol| Some(symbol) != plain));
            symbols.first().copied()
        });
        let separator = format.separator.clone();
        let text_of = |symbol: char| self.cell_text(self.place_of(symbol)?, &separator);
        // In a doubled drawing, the first corridor may be the other half of a marker.
        let plain =
            |c: char| if self.legend.symbols_per_cell == 2 { Some(String::from_iter([c, c])) } else { text_of(c) };
        let marker = |end: Meaning| self.legend.symbols_for(end).first().and_then(|&symbol| text_of(symbol));
        format.wall = plain(wall?)?;
        format.corridor = plain(corridor?)?;
        format.minotaur = minotaur.and_then(text_of).or(self.legend.is_matrix.then(|| "2".to_owned()));
        (format.entrance, format.exit) = (marker(Meaning::Entrance), marker(Meaning::Exit));
        // Two given ends may have the same marker.
        if format.exit.is_none()
            && self.sheet.find(&self.legend.symbols_for(Meaning::Entrance)).count() == 2 * self.legend.symbols_per_cell
        {
            format.exit = format.entrance.clone();
        }

        let texts: Vec<String> = others.iter().map(|&symbol| text_of(symbol)).collect::<Option<_>>()?;
        let mut cells = Vec::new();
        for (pos, symbol) in self.sheet.find(&others).take(FurtherSymbols::MOST + 1) {
            let (pos, kind) = (self.legend.cell_of(pos), self.legend.meaning(symbol)?.cell());
            let text = texts[others.iter().position(|&other| other == symbol)?].clone();
            cells.push((pos.row, pos.col, char::from(kind.symbol()), text));
        }
        if cells.len() > FurtherSymbols::MOST {
            return None;
        }
        cells.dedup_by_key(|cell| (cell.0, cell.1));
        format.further = cells.iter().map(|cell| (cell.2, cell.3.clone())).collect();
        Some(cells)
    }

    /// The separator is the shortest text between two values. Any spaces after it belong to the next value.
    fn learn_separators(&self, format: &mut CourseFormat) -> Option<()> {
        let rows = self.legend.entries.iter().filter_map(|entry| self.place_of(entry.0)).map(|pos| pos.row);
        let mut between: Vec<&str> = Vec::new();
        for (line, values) in rows.map(|row| self.values(row)) {
            between.extend(values.windows(2).map(|pair| &line[pair[0].end..pair[1].start]));
        }
        format.separator = between.into_iter().min_by_key(|text| text.len())?.to_owned();
        let (line, values) = self.values(0);
        let first = self.cell_text(self.place_of(self.sheet.corners()[0])?, &format.separator)?;
        format.row_start = line[..values.first()?.end].strip_suffix(&first).unwrap_or_default().to_owned();
        format.row_end = line[values.last()?.end..].to_owned();
        Some(())
    }

    /// Returns a place where `symbol` occurs. The first column comes last, because no separator stands before it.
    fn place_of(&self, symbol: char) -> Option<Pos> {
        let wanted = [symbol];
        let places = || self.sheet.find(&wanted).map(|(pos, _)| pos);
        places().find(|pos| pos.col > 0).or_else(|| places().next())
    }

    /// Returns the line of a row of values, and the bytes of each value in it, with any quotes.
    fn values(&self, row: usize) -> (&str, Vec<Range<usize>>) {
        let index = self.sheet.rows[row].number - 1;
        let line = self.lines[index].text;
        let values = Tokens::of_line(self.lines, index).filter_map(|(cursor, token)| {
            let Token::Value(value) = token else { return None };
            let quotes = if line[cursor.byte..].starts_with(['"', '\'']) { 2 } else { 0 };
            Some(cursor.byte..cursor.byte + value.len() + quotes)
        });
        (line, values.collect())
    }

    /// Returns the text that the file has for the cell that holds the symbol at `pos`.
    fn cell_text(&self, pos: Pos, separator: &str) -> Option<String> {
        let text = if self.sheet.kind == SheetKind::Values {
            let (line, values) = self.values(pos.row);
            let value = values.get(pos.col)?;
            let after_last = pos.col.checked_sub(1).map(|col| &line[values[col].end..value.end]);
            after_last.and_then(|text| text.strip_prefix(separator)).unwrap_or(&line[value.clone()]).to_owned()
        } else {
            let width = self.legend.symbols_per_cell;
            self.sheet.padded(pos.row).skip(pos.col - pos.col % width).take(width).collect()
        };
        let styled = format!("{text}{EMOJI_STYLE}");
        Some(if !text.is_ascii() && self.text.contains(&styled) { styled } else { text })
    }
}
