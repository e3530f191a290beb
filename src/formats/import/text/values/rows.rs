//! Rows of values to a sheet.

use super::tokens::{self, Cursor, Token, Tokens};
use crate::formats::ReadError;
use crate::formats::import::text::fault::TextFault;
use crate::formats::import::text::lines::Line;
use crate::formats::import::text::sheet::{Sheet, SheetKind, SheetRow};
use crate::maze::Size;

pub struct ValueRow {
    pub start: Cursor,
    pub symbols: String,
    pub count: usize,
    commas: usize,
}

impl ValueRow {
    pub fn new(start: Cursor) -> Self {
        Self { start, symbols: String::new(), count: 0, commas: 0 }
    }

    #[inline]
    pub fn push(&mut self, token: Token<'_>) -> Result<(), TextFault> {
        match token {
            Token::Value(_) if self.commas > 1 => return Err(TextFault::ValueMissing),
            Token::Value(_) if self.count == Size::MAX_SIDE => return Err(TextFault::TooManyValues),
            Token::Value(value) => {
                self.symbols.push(tokens::symbol(value).ok_or_else(|| TextFault::NotACell(value.to_owned()))?);
                self.count += 1;
                self.commas = 0;
            }
            Token::Comma => self.commas += 1,
            Token::Open | Token::Close => {}
        }
        Ok(())
    }
}

pub fn median(mut counts: Vec<usize>) -> usize {
    counts.sort_unstable();
    counts.get(counts.len() / 2).copied().unwrap_or(0)
}

/// Rows are never padded.
pub fn to_sheet<'a>(lines: &'a [Line<'a>], rows: Vec<ValueRow>) -> Result<Sheet<'a>, ReadError> {
    let width = median(rows.iter().map(|row| row.count).collect());
    if let Some(row) = rows.iter().find(|row| row.count != width) {
        return Err(TextFault::UnevenValues { count: row.count, width }.at(row.start.place(lines)));
    }
    Size::new(width, rows.len())?;
    let starts: Vec<Cursor> = rows.iter().map(|row| row.start).collect();
    Ok(Sheet {
        kind: SheetKind::Values,
        rows: rows
            .into_iter()
            .map(|row| SheetRow { number: lines[row.start.line].number, symbols: row.symbols.into() })
            .collect(),
        width,
        place: Box::new(move |pos| {
            let start = starts[pos.row];
            let mut values = Tokens::from(lines, start).filter(|(_, token)| matches!(token, Token::Value(_)));
            values.nth(pos.col).map_or(start, |(cursor, _)| cursor).place(lines)
        }),
    })
}

/// Where no brackets go round all the rows, an empty line between two runs of them parts two mazes.
pub fn refuse_second_run(lines: &[Line<'_>], rows: &[ValueRow]) -> Result<(), ReadError> {
    let follows_gap = |row: &ValueRow| lines[row.start.line.saturating_sub(1)].is_blank();
    let first_run = 1 + rows.iter().skip(1).take_while(|row| !follows_gap(row)).count();
    if first_run >= Size::MIN_SIDE && rows.len() >= first_run + Size::MIN_SIDE {
        return Err(TextFault::SecondMaze.at(rows[first_run].start.place(lines)));
    }
    Ok(())
}
