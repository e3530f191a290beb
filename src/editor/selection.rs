//! Selected cells: copying, clearing, pasting and moving them.

use super::{Clip, Editor, Pen, Point, Revision, Tool};
use crate::maze::{Area, Cell, Maze, Plane, Pos};

impl Editor {
    pub fn selection(&self) -> Option<&Area> {
        let area = self.selection.as_ref()?;
        let size = self.maze().size();
        let fits = area.rows.end <= size.height() && area.cols.end <= size.width();
        let is_empty = area.rows.is_empty() || area.cols.is_empty();
        (fits && !is_empty).then_some(area)
    }

    pub fn select(&mut self, area: Option<Area>) {
        self.selection = area;
        self.floating = None;
    }

    /// The selection, or without one the whole maze.
    pub fn copy(&self) -> Clip {
        Clip::of(self.maze(), self.selection().unwrap_or(&self.maze().size().area()))
    }

    pub fn clear_selection(&mut self) {
        if let Some(area) = self.selection() {
            self.document.set_maze("clear", self.cleared(area));
        }
    }

    pub fn clear_cell(&mut self, pos: Pos) {
        let mut maze = self.maze().clone();
        self.blocked_by_lock = self.pen.put(&mut maze, [(pos, Cell::Corridor)].into_iter());
        self.document.set_maze("clear", maze);
    }

    /// Pastes near `at`, as far inside the maze as the cells fit, and selects them so that they can be dragged.
    /// Returns how many minotaurs were left out because the pen allows only one.
    pub fn paste(&mut self, clip: Clip, at: Pos) -> usize {
        let size = self.maze().size();
        let corner = Pos::new(
            at.row.min(size.height().saturating_sub(clip.height())),
            at.col.min(size.width().saturating_sub(clip.width())),
        );
        let floating = Floating {
            clip,
            corner: corner.into(),
            beneath: self.maze().clone(),
            pasted: true,
            revision: self.document.revision(),
        };
        let placed = floating.set_down(floating.corner, &self.pen);
        self.document.set_maze("paste", placed.maze);
        self.floating = Some(Floating { revision: self.document.revision(), ..floating });
        self.selection = Some(placed.area);
        self.tool = Tool::Select;
        self.blocked_by_lock = placed.blocked_by_lock;
        placed.dropped_minotaurs
    }

    /// The selected cells, ready to be moved.
    pub(super) fn lift(&mut self, area: &Area) -> Floating {
        let revision = self.document.revision();
        if let Some(floating) = self.floating.take()
            && floating.revision == revision
        {
            return floating;
        }
        Floating {
            clip: Clip::of(self.maze(), area),
            corner: area.corner().into(),
            beneath: self.cleared(area),
            pasted: false,
            revision,
        }
    }

    fn cleared(&self, area: &Area) -> Maze {
        let mut maze = self.maze().clone();
        Pen { cell: Cell::Corridor, ..self.pen }.fill(&mut maze, Plane::of_area(self.maze().size(), area));
        maze
    }
}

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
    pub blocked_by_lock: bool,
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
        let blocked_by_lock = pen.put(&mut maze, self.clip.cells_at(corner, size));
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
        Placed { maze, area, blocked_by_lock, dropped_minotaurs }
    }
}
