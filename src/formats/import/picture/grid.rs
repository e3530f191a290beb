//! Where a maze's cells lie in a picture.

use std::ops::Range;

use crate::maze::{Pos, Size, SizeError};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub kind: GridKind,
    pub across: Axis,
    pub down: Axis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridKind {
    /// Each square is a wall or a corridor, and lines between squares mean nothing.
    Cells,
    /// Each square is a room, and lines between squares are the walls.
    Rooms,
}

/// Evenly spaced lines, with `count` squares between them. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    /// The middle of the first line.
    pub start: f64,
    /// The middle of the last line.
    pub end: f64,
    pub count: usize,
    /// How thick a line is.
    pub line: f64,
}

/// A rectangle of whole pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Grid {
    /// Cells that fill `bounds`, with no lines between them.
    pub(super) fn filling(bounds: &Bounds, across: usize, down: usize) -> Self {
        let axis =
            |range: &Range<usize>, count| Axis { start: range.start as f64, end: range.end as f64, count, line: 0.0 };
        Self { kind: GridKind::Cells, across: axis(&bounds.xs, across), down: axis(&bounds.ys, down) }
    }

    pub(super) fn size(&self) -> Result<Size, SizeError> {
        match self.kind {
            GridKind::Cells => Size::new(self.across.count, self.down.count),
            GridKind::Rooms => Size::of_rooms(self.across.count, self.down.count),
        }
    }

    /// The pixels across and down that a cell of the maze covers.
    pub fn place_of(&self, pos: Pos) -> [Range<f64>; 2] {
        [self.across.span(self.kind, pos.col), self.down.span(self.kind, pos.row)]
    }

    /// The cell of the maze at a point of the picture.
    pub fn cell_at(&self, x: f64, y: f64) -> Option<Pos> {
        let size = self.size().ok()?;
        let col = (0..size.width()).find(|&col| self.across.span(self.kind, col).contains(&x))?;
        let row = (0..size.height()).find(|&row| self.down.span(self.kind, row).contains(&y))?;
        Some(Pos::new(row, col))
    }
}

impl Axis {
    pub fn pitch(&self) -> f64 {
        (self.end - self.start) / self.count as f64
    }

    /// The middle of a line.
    pub fn line_at(&self, index: usize) -> f64 {
        self.start + index as f64 * self.pitch()
    }

    fn span(&self, kind: GridKind, cell: usize) -> Range<f64> {
        // A hairline is widened, so that it can be seen and pointed at.
        let half = self.line.max(self.pitch() / 4.0).min(self.pitch() * 0.7) / 2.0;
        match kind {
            GridKind::Cells => self.line_at(cell)..self.line_at(cell + 1),
            GridKind::Rooms if cell.is_multiple_of(2) => self.line_at(cell / 2) - half..self.line_at(cell / 2) + half,
            GridKind::Rooms => self.line_at(cell / 2) + half..self.line_at(cell / 2 + 1) - half,
        }
    }
}

impl Bounds {
    pub fn area(&self) -> usize {
        self.xs.len() * self.ys.len()
    }
}

pub fn gcd(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}
