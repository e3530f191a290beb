//! A sheet and its legend to a maze, with the warnings that say how it was read.

use super::fault::{Fault, Inexact};
use super::legend::Legend;
use super::notice::Notice;
use super::pack::Packer;
use super::sheet::{Kind, Sheet, THIN_WALL};
use super::symbols::{self, is_space};
use crate::formats::{Form, Meaning, ReadError, ReadOptions, Reading, Warning};
use crate::maze::{Cell, Ends, Maze, Pos, Size};

pub fn read(
    sheet: &Sheet<'_>,
    legend: Legend,
    options: &ReadOptions,
    mut warnings: Vec<Warning>,
) -> Result<Reading, ReadError> {
    let size = Size::new(sheet.width.div_ceil(legend.symbols_per_cell), sheet.rows.len())?;
    let lengths: Vec<usize> = sheet.rows.iter().map(|row| row.as_line().length()).collect();
    check_lengths(sheet, &lengths, &legend, options)?;
    let maze = to_maze(sheet, &legend, size);
    warn_of_lengths(sheet, &lengths, &legend, size, options.exit.unwrap_or(maze.ends().exit), &mut warnings);

    let is_maze_txt = sheet.kind == Kind::Characters && legend.is_maze_txt();
    if is_maze_txt {
        if legend.meaning('m').is_some() {
            warnings.push(Notice::LowerCaseM.into());
        }
        if legend.entries.iter().any(|entry| is_space(entry.0) && entry.0 != ' ') {
            warnings.push(Notice::NoBreakSpaces.into());
        }
        if sheet.is_spaced() {
            warnings.push(Notice::SpacedColumns.into());
        }
    } else {
        warnings.push(Notice::ReadAs(how_it_was_read(sheet.kind, &legend, size)).into());
    }
    if legend.is_matrix && legend.meaning('1') == Some(Meaning::Corridor) {
        let painted = sheet.rows.iter().filter(|row| row.symbols.contains('1'));
        Notice::add(&mut warnings, Notice::Paint, painted.map(|row| row.number));
    }
    let form = if is_maze_txt { Form::MazeTxt } else { Form::Other };
    let marks_ends = legend.entries.iter().any(|entry| matches!(entry.1, Meaning::Entrance | Meaning::Exit));
    let is_handout_form = is_maze_txt || legend.is_matrix;
    Ok(Reading {
        warnings,
        marks_ends,
        is_handout_form,
        canonical: false,
        legend: legend.entries,
        ..Reading::new(maze, form)
    })
}

fn to_maze(sheet: &Sheet<'_>, legend: &Legend, size: Size) -> Maze {
    let corridor = Cell::Corridor.symbol();
    let cell_of = |c: char| legend.meaning(c).map_or(corridor, |meaning| meaning.cell().symbol());
    let ascii: [u8; 128] = std::array::from_fn(|code| cell_of(char::from(code as u8)));
    let mut packer = Packer::new(size);
    let mut cells = Vec::new();
    for row in &sheet.rows {
        cells.clear();
        cells.extend(row.symbols.chars().map(|c| ascii.get(c as usize).copied().unwrap_or_else(|| cell_of(c))));
        cells.resize(sheet.width, corridor);
        if legend.symbols_per_cell == 2 {
            cells = cells.chunks(2).map(|pair| if pair[1] == corridor { pair[0] } else { pair[1] }).collect();
        }
        packer.push(&cells);
    }
    let marked = |end: Meaning| sheet.find(&legend.symbols_for(end)).last().map(|(pos, _)| legend.cell_of(pos));
    let handout = Ends::handout(size);
    packer.finish().with_ends(Ends {
        entrance: marked(Meaning::Entrance).unwrap_or(handout.entrance),
        exit: marked(Meaning::Exit).unwrap_or(handout.exit),
    })
}

fn check_lengths(
    sheet: &Sheet<'_>,
    lengths: &[usize],
    legend: &Legend,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    // Only where spaces are corridor can a short row have lost its end to an editor.
    let corridors = legend.symbols_for(Meaning::Corridor);
    let may_pad = legend.meaning(' ').is_none_or(|meaning| meaning == Meaning::Corridor)
        && (corridors.is_empty() || corridors.into_iter().any(is_space));
    let width = sheet.width;
    for (index, &length) in lengths.iter().enumerate().filter(|&(_, &length)| length != width) {
        let row = sheet.rows[index].as_line();
        let (fault, col) = match row.text.chars().enumerate().skip(width).find(|&(_, c)| !is_space(c)) {
            _ if options.exact => (Fault::NotExact(Inexact::Length { length, width }), length.min(width)),
            Some((col, '\t')) => (Fault::Tab, col),
            Some((col, _)) => (Fault::RowTooLong { length: row.reach(), width }, col),
            None if length < width && !may_pad => (Fault::RowTooShort { length, width }, length),
            None => continue,
        };
        return Err(fault.at((sheet.place)(Pos::new(index, col))));
    }
    Ok(())
}

fn warn_of_lengths(
    sheet: &Sheet<'_>,
    lengths: &[usize],
    legend: &Legend,
    size: Size,
    exit: Pos,
    warnings: &mut Vec<Warning>,
) {
    let opens_border = |row: usize| {
        let mut padding = (lengths[row].div_ceil(legend.symbols_per_cell)..size.width()).map(|col| Pos::new(row, col));
        padding.any(|pos| size.on_border(pos) && pos != exit)
    };
    let rows = || 0..size.height();
    let line = |row: usize| sheet.rows[row].number;
    Notice::add(warnings, Notice::SpacesPastWidth, rows().filter(|&row| lengths[row] > sheet.width).map(line));
    Notice::add(warnings, Notice::Padded, rows().filter(|&row| lengths[row] < sheet.width).map(line));
    Notice::add(warnings, Notice::PaddingOpensBorder, rows().filter(|&row| opens_border(row)).map(line));
}

fn how_it_was_read(kind: Kind, legend: &Legend, size: Size) -> String {
    let shown = legend.entries.iter().filter(|entry| kind != Kind::Rooms || ![THIN_WALL, ' '].contains(&entry.0));
    let entries: Vec<String> =
        shown.map(|&(c, meaning)| format!("{} as {}", symbols::named(c), meaning.name())).collect();
    let entries = entries.join(", ");
    match kind {
        Kind::MovingAi => format!("as a Moving AI map: {entries}"),
        Kind::Rooms => {
            let (across, down) = (size.width() / 2, size.height() / 2);
            let marks = if entries.is_empty() { entries } else { format!("; {entries}") };
            format!("as a drawing with thin walls: {across}x{down} rooms are {size} cells{marks}")
        }
        _ if kind == Kind::SpacedCharacters || legend.symbols_per_cell == 2 => {
            format!("{entries}; two characters make a cell")
        }
        _ => entries,
    }
}
