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

/// Exactly where the pointer is, in cells from the maze's corner. The middle of the first cell is at 0.5, 0.5.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub row: f32,
    pub col: f32,
}

impl Spot {
    pub fn cell(self) -> Point {
        Point { row: self.row.floor() as isize, col: self.col.floor() as isize }
    }

    /// In rows or in columns, whichever is more.
    pub fn distance(self, other: Self) -> f32 {
        (self.row - other.row).abs().max((self.col - other.col).abs())
    }

    /// The spot that is `cells` along the straight way to `to`, or `to` itself if that is nearer.
    pub fn towards(self, to: Self, cells: f32) -> Self {
        let share = (cells / self.distance(to)).min(1.0);
        Self { row: self.row + (to.row - self.row) * share, col: self.col + (to.col - self.col) * share }
    }

    /// `to`, moved into this spot's row or column, whichever is nearer.
    pub fn straighten(self, to: Self) -> Self {
        if (to.row - self.row).abs() > (to.col - self.col).abs() {
            Self { col: self.col, ..to }
        } else {
            Self { row: self.row, ..to }
        }
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self { row: point.row as f32 + 0.5, col: point.col as f32 + 0.5 }
    }
}

impl From<Pos> for Spot {
    fn from(pos: Pos) -> Self {
        Point::from(pos).into()
    }
}
