use super::Point;
use crate::maze::Pos;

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
