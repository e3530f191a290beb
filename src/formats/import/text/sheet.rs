//! What every form gives: a rectangle of symbols, each of which knows its place in the file.

use std::borrow::Cow;

use super::fault::Place;
use super::lines::Line;
use crate::formats::ReadError;
use crate::maze::Pos;

/// The symbol for every wall in a sheet of [`Kind::Rooms`].
pub const THIN_WALL: char = '|';

/// A form's answer: its sheet, a refusal, or `None` for a file of another form.
pub type FoundSheet<'a> = Result<Option<Sheet<'a>>, ReadError>;

pub struct Sheet<'a> {
    pub kind: SheetKind,
    /// A row may be short, or have spaces past the width.
    pub rows: Vec<SheetRow<'a>>,
    /// In symbols, which may be two a cell.
    pub width: usize,
    pub place: Box<dyn Fn(Pos) -> Place + 'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SheetKind {
    Characters,
    /// Characters that had a space after each.
    SpacedCharacters,
    /// Numbers and characters with something between them.
    Values,
    /// A drawing with thin walls.
    Rooms,
    MovingAi,
}

pub struct SheetRow<'a> {
    /// The line of the file on which it starts.
    pub number: usize,
    pub symbols: Cow<'a, str>,
}

impl SheetRow<'_> {
    pub fn as_line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.symbols }
    }

    fn get(&self, col: usize) -> char {
        self.as_line().columns(col, col + 1).chars().next().unwrap_or(' ')
    }
}

impl Sheet<'_> {
    /// The symbols inside the rectangle, in reading order. Short rows are not padded.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.as_line().columns(0, self.width).chars())
    }

    /// The symbols round the edge, with a space where a row is short.
    pub fn border(&self) -> impl Iterator<Item = char> {
        let last = self.rows.len() - 1;
        let sides = self.rows[1..last].iter().flat_map(|row| [row.get(0), row.get(self.width - 1)]);
        self.padded(0).chain(self.padded(last)).chain(sides)
    }

    pub fn corners(&self) -> [char; 4] {
        let (top, bottom) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        [top.get(0), top.get(self.width - 1), bottom.get(0), bottom.get(self.width - 1)]
    }

    /// `None` outside the rectangle.
    pub fn get(&self, pos: Pos) -> Option<char> {
        Some(self.rows.get(pos.row).filter(|_| pos.col < self.width)?.get(pos.col))
    }

    /// Where each of the `wanted` symbols is, in reading order.
    pub fn find(&self, wanted: &[char]) -> impl Iterator<Item = (Pos, char)> {
        let holds_one = |row: &SheetRow<'_>| wanted.iter().any(|&c| row.symbols.contains(c));
        self.rows.iter().enumerate().filter(move |(_, row)| holds_one(row)).flat_map(move |(index, row)| {
            let found = row.symbols.chars().take(self.width).enumerate().filter(|(_, c)| wanted.contains(c));
            found.map(move |(col, c)| (Pos::new(index, col), c))
        })
    }

    pub fn padded(&self, row: usize) -> impl Iterator<Item = char> {
        self.rows[row].symbols.chars().chain(std::iter::repeat(' ')).take(self.width)
    }
}
