use super::{Clip, Pen, Point, Revision};
use crate::maze::{Area, Maze};

/// Cells that were pasted or moved. They can be moved on without harm to what they covered on the way.
#[derive(Clone, Debug)]
pub struct Floating {
    pub clip: Clip,
    pub corner: Point,
    pub beneath: Maze,
    /// It floats only until the document changes in another way.
    pub revision: Revision,
}

/// What comes of setting floating cells down.
pub struct Placed {
    pub maze: Maze,
    /// Where the cells then lie.
    pub area: Area,
    pub held_by_lock: bool,
}

impl Floating {
    /// Where the corner is once the pointer has gone from `from` to `to`.
    pub fn corner_after_drag(&self, from: Point, to: Point) -> Point {
        Point { row: self.corner.row + to.row - from.row, col: self.corner.col + to.col - from.col }
    }

    pub fn set_down(&self, corner: Point, pen: &Pen) -> Placed {
        let size = self.beneath.size();
        let mut maze = self.beneath.clone();
        let held_by_lock = pen.put(&mut maze, self.clip.cells_at(corner, size));
        Placed { maze, area: self.clip.area_at(corner, size), held_by_lock }
    }
}
