use crate::maze::{Area, Pos, Size};

/// The cell under the pointer, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub row: isize,
    pub col: isize,
}

impl Point {
    pub fn inside(self, size: Size) -> Option<Pos> {
        size.offset(Pos::default(), (self.row, self.col))
    }

    /// The part of the box between two corners that lies in the maze. It may be empty.
    pub fn span(self, other: Self, size: Size) -> Area {
        let range = |a: isize, b: isize, limit: usize| {
            let clamp = |value: isize| value.clamp(0, limit as isize) as usize;
            clamp(a.min(b))..clamp(a.max(b) + 1)
        };
        Area { rows: range(self.row, other.row, size.height()), cols: range(self.col, other.col, size.width()) }
    }

    /// The cells from here to `to`, each sharing a side with the one before. Paint cannot cross a corner, so a
    /// corridor with a diagonal step would be closed.
    pub fn line(self, to: Self) -> impl Iterator<Item = Self> {
        let (rows, cols) = (to.row - self.row, to.col - self.col);
        std::iter::successors(Some(self), move |&at| {
            let (down, across) = ((at.row - self.row).abs(), (at.col - self.col).abs());
            let column_next = (2 * across + 1) * rows.abs() < (2 * down + 1) * cols.abs();
            let next = if column_next {
                Self { col: at.col + cols.signum(), ..at }
            } else {
                Self { row: at.row + rows.signum(), ..at }
            };
            (at != to).then_some(next)
        })
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as isize, col: pos.col as isize }
    }
}
