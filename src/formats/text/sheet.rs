//! The rectangle of cells in a block of rows: margins gone, and the width known.

use super::lines::{self, Line};
use super::symbols::WALLS;
use crate::formats::{Meaning, ReadError, ReadOptions, Warning};
use crate::maze::{Pos, Size};

pub struct Sheet<'a> {
    /// Each row's text from the maze's first column. A row may be short, or run past the width.
    pub rows: Vec<Line<'a>>,
    /// The columns of margin that were cut off on the left.
    pub left: usize,
    /// In characters, which may be two a cell.
    pub width: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(mut rows: Vec<Line<'a>>, options: &ReadOptions, warnings: &mut Vec<Warning>) -> Result<Self, ReadError> {
        let longest = rows.iter().map(Line::length).max().unwrap_or(0);
        let ragged = rows.iter().any(|row| row.length() != longest);
        let is_wall = |c: char| options.meaning_of(c).map_or(WALLS.contains(&c), |meaning| meaning == Meaning::Wall);
        let drawn = |row: &Line<'_>| !row.body().is_empty();
        let (mut left, mut width) = (0, longest);
        if options.exact {
            width = rows.first().map_or(0, Line::length);
        } else if let (Some(top), Some(bottom)) = (rows.iter().position(drawn), rows.iter().rposition(drawn)) {
            let (inner, edges) = (&rows[top..=bottom], [rows[top], rows[bottom]]);
            let indent = inner.iter().filter(|row| drawn(row)).map(Line::indent).min().unwrap_or(0);
            let solid = edges.iter().all(|row| row.body().chars().all(is_wall))
                && edges[0].body().chars().count() == edges[1].body().chars().count();
            if solid && ragged && edges[0].indent() != edges[1].indent() {
                let error = ReadError::new("the first and last rows are indented differently", "Indent all rows alike");
                return Err(error.at(edges[0].number, 1));
            }
            refuse_overlong_edge(inner, is_wall)?;
            let lined_up = edges.iter().all(|row| row.indent() == indent);
            let reach = inner.iter().map(Line::reach).max().unwrap_or(0);
            // In a true rectangle, walls past the end of the top row are no slip: they are the maze's shape.
            let right = if solid && lined_up && ragged { edges[0].reach() } else { reach };
            let cornered = |row: &Line<'_>| {
                row.reach() == right && row.body().starts_with(is_wall) && row.body().ends_with(is_wall)
            };
            let large_enough = inner.len() >= Size::MIN_SIDE && right - indent >= Size::MIN_SIDE;
            if lined_up && edges.iter().all(cornered) && large_enough {
                lines::skip(rows[..top].iter().chain(&rows[bottom + 1..]), false, warnings)?;
                rows = inner.to_vec();
                left = indent;
                width = right - indent;
            }
        }
        if left > 0 {
            warnings
                .push(Warning::new("indented", format!("skipped the first {left} columns of each line (indentation)")));
        }
        if rows.len() < Size::MIN_SIDE || rows.len() > Size::MAX_SIDE || width < Size::MIN_SIDE {
            Size::new(width, rows.len())?;
        }
        let rows = rows.iter().map(|row| Line { text: row.columns(left, usize::MAX), ..*row }).collect();
        Ok(Self { rows, left, width })
    }

    /// The characters inside the rectangle, in reading order. Short rows are not padded.
    pub fn chars(&self) -> impl Iterator<Item = char> {
        self.rows.iter().flat_map(|row| row.columns(0, self.width).chars())
    }

    /// The characters round the edge, with a space where a row is short.
    pub fn border(&self) -> Vec<char> {
        let (top, bottom) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
        let sides =
            self.rows[1..self.rows.len() - 1].iter().flat_map(|row| [0, self.width - 1].map(|col| char_at(row, col)));
        self.padded(top).chain(self.padded(bottom)).chain(sides).collect()
    }

    pub fn get(&self, pos: Pos) -> char {
        self.rows.get(pos.row).map_or(' ', |row| char_at(row, pos.col))
    }

    /// The line and column of each character that passes `test`.
    pub fn places(&self, test: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = (usize, usize, char)> {
        self.rows.iter().flat_map(move |row| {
            let found = row.text.chars().take(self.width).enumerate().filter(move |&(_, c)| test(c));
            found.map(|(col, c)| (row.number, self.left + col + 1, c))
        })
    }

    pub fn padded(&self, row: &Line<'a>) -> impl Iterator<Item = char> + use<'a> {
        row.text.chars().chain(std::iter::repeat(' ')).take(self.width)
    }
}

/// A wall too many on the top or bottom row would widen the maze, and open its whole right side.
fn refuse_overlong_edge(rows: &[Line<'_>], is_wall: impl Fn(char) -> bool + Copy) -> Result<(), ReadError> {
    let mut edges = [&rows[0], &rows[rows.len() - 1]];
    edges.sort_by_key(|row| row.reach());
    let [usual, long] = edges;
    let solid = edges.iter().all(|row| row.body().chars().all(is_wall) && row.indent() == usual.indent());
    let rows_of =
        |test: fn(&usize, &usize) -> bool| rows.iter().filter(|row| test(&row.reach(), &usual.reach())).count();
    if solid
        && long.reach() > usual.reach()
        && rows_of(usize::gt) == 1
        && rows_of(usize::eq) * 2 > rows.len()
        && rows.iter().any(|row| row.length() != long.length())
    {
        let cause = format!(
            "this row has {} characters, but the maze is {} wide",
            long.reach() - long.indent(),
            usual.reach() - usual.indent()
        );
        return Err(ReadError::new(cause, "Delete the extra characters").at(long.number, usual.reach() + 1));
    }
    Ok(())
}

fn char_at(row: &Line<'_>, col: usize) -> char {
    row.columns(col, col + 1).chars().next().unwrap_or(' ')
}
