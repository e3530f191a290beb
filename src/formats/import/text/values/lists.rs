//! A list of values for each row, in brackets or braces, as Python prints them or as a program's source has them.

use super::rows::{self, ValueRow};
use super::tokens::{Cursor, Tally, Token, Tokens};
use crate::formats::import::text::fault::TextFault;
use crate::formats::import::text::lines::{self, Line};
use crate::formats::import::text::sheet::FoundSheet;
use crate::formats::{ReadError, ReadOptions, Warning};
use crate::maze::Size;

const OPENERS: [char; 2] = ['[', '{'];

pub fn read<'a>(lines: &'a [Line<'a>], options: &ReadOptions, warnings: &mut Vec<Warning>) -> FoundSheet<'a> {
    let Some(start) = next_row(lines, Cursor { line: 0, byte: 0 }) else { return Ok(None) };
    let outer = opener_before(lines, start);
    let (rows, end) = rows_from(lines, start, outer.is_some())?;
    if rows.len() == 1 && outer.is_none() {
        return Ok(None);
    }
    let first = outer.unwrap_or(start).line;
    if let Some(second) = next_row(lines, end)
        && rows_from(lines, second, false)
            .map_or(true, |(others, _)| others.len() > 1 || others[0].count == rows[0].count)
    {
        return Err(TextFault::SecondMaze.at(second.place(lines)));
    }
    if outer.is_none() {
        rows::refuse_second_run(lines, &rows)?;
        // A first or last row that lost its bracket must not pass for a title.
        for line in [first.checked_sub(1), Some(end.line + 1)].into_iter().flatten().filter(|&line| line < lines.len())
        {
            if Tally::of(Tokens::of_line(lines, line)).is_row() && lines[line].text.contains([']', '}']) {
                return Err(TextFault::OutsideBrackets.at(lines[line].place(lines[line].indent())));
            }
        }
    }
    lines::skip_outside(lines, first..=end.line, options.exact, warnings)?;
    rows::to_sheet(lines, rows).map(Some)
}

/// The next bracket that opens a row.
fn next_row(lines: &[Line<'_>], from: Cursor) -> Option<Cursor> {
    let mut openers = lines.iter().enumerate().skip(from.line).flat_map(|(index, line)| {
        memchr::memchr2_iter(b'[', b'{', line.text.as_bytes()).map(move |byte| Cursor { line: index, byte })
    });
    openers.find(|&opener| {
        let inside = Tokens::from(lines, opener).skip(1);
        (opener.line > from.line || opener.byte >= from.byte)
            && Tally::of(inside.take_while(|(_, token)| !matches!(token, Token::Open | Token::Close))).is_row()
    })
}

/// The bracket round all the rows. Printing row by row gives none.
fn opener_before(lines: &[Line<'_>], row: Cursor) -> Option<Cursor> {
    let before = |line: usize| match line == row.line {
        true => lines[line].text[..row.byte].trim_end(),
        false => without_comment(lines[line].text).trim_end(),
    };
    let line = (0..=row.line).rfind(|&line| !before(line).is_empty())?;
    before(line).ends_with(OPENERS).then(|| Cursor { line, byte: before(line).len() - 1 })
}

fn without_comment(text: &str) -> &str {
    &text[..text.find("//").or(text.find('#')).unwrap_or(text.len())]
}

/// The rows from the one at `start`, and the bracket that ends them.
fn rows_from(lines: &[Line<'_>], start: Cursor, is_enclosed: bool) -> Result<(Vec<ValueRow>, Cursor), ReadError> {
    let mut rows: Vec<ValueRow> = Vec::new();
    let mut open: Option<ValueRow> = None;
    let mut end = start;
    let mut tokens = Tokens::from(lines, start);
    while let Some((cursor, token)) = tokens.next() {
        let refuse = |fault: TextFault| fault.at(cursor.place(lines));
        match (open.as_mut(), token) {
            (Some(_), Token::Open) => return Err(refuse(TextFault::RowNotClosed)),
            (Some(_), Token::Close) => {
                rows.extend(open.take());
                end = cursor;
                if rows.len() > Size::MAX_SIDE {
                    Size::new(rows[0].count, rows.len())?;
                }
            }
            (Some(row), _) => row.push(token).map_err(refuse)?,
            (None, Token::Open) => open = Some(ValueRow::new(cursor)),
            (None, Token::Comma) => {}
            (None, Token::Close) if is_enclosed => return Ok((rows, cursor)),
            (None, Token::Close) if rows.len() > 1 => return Err(refuse(TextFault::ListNotOpened)),
            (None, Token::Value(value)) if value.starts_with('#') || value.starts_with("//") => tokens.skip_line(),
            (None, _) if is_enclosed || (cursor.line == end.line && rows.len() > 1) => {
                return Err(refuse(TextFault::OutsideBrackets));
            }
            (None, _) => return Ok((rows, end)),
        }
    }
    if is_enclosed || open.is_some() {
        let last = lines[lines.len() - 1];
        return Err(TextFault::ListNotClosed.at(last.place(last.length())));
    }
    Ok((rows, end))
}
