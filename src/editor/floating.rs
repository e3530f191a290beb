use super::{Clip, Pen, Point, Revision};
use crate::maze::{Area, Cell, Maze};

/// Cells that were pasted or moved. They can be moved on without harm to what they covered on the way.
#[derive(Clone, Debug)]
pub struct Floating {
    pub clip: Clip,
    pub corner: Point,
    pub beneath: Maze,
    /// Only pasted cells can bring more minotaurs, so only they are held to the one-minotaur setting.
    pub pasted: bool,
    /// It floats only until the document changes in another way.
    pub revision: Revision,
}

/// What comes of setting floating cells down.
pub struct Placed {
    pub maze: Maze,
    /// Where the cells then lie.
    pub area: Area,
    pub held_by_lock: bool,
    /// How many became corridor because the pen allows only one.
    pub dropped_minotaurs: usize,
}

impl Floating {
    /// Where the corner is once the pointer has gone from `from` to `to`.
    pub fn corner_after_drag(&self, from: Point, to: Point) -> Point {
        Point { row: self.corner.row + to.row - from.row, col: self.corner.col + to.col - from.col }
    }

    /// If the pen allows only one minotaur, the first pasted one that lands replaces all others.
    pub fn set_down(&self, corner: Point, pen: &Pen) -> Placed {
        let size = self.beneath.size();
        let mut maze = self.beneath.clone();
        let held_by_lock = pen.put(&mut maze, self.clip.cells_at(corner, size));
        let area = self.clip.area_at(corner, size);
        let mut dropped_minotaurs = 0;
        if self.pasted && !pen.several {
            let mut landed = self
                .clip
                .cells_at(corner, size)
                .filter(|&(pos, cell)| cell == Cell::Minotaur && !pen.protects(&self.beneath, pos));
            if let Some((first, _)) = landed.next() {
                dropped_minotaurs = landed.count();
                maze = maze.without_minotaurs();
                maze.set(first, Cell::Minotaur);
            }
        }
        Placed { maze, area, held_by_lock, dropped_minotaurs }
    }
}
