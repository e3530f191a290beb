//! Selected cells: copying, clearing, pasting and moving them.

use super::{Clip, Editor, Pen, Point, Revision, Tool};
use crate::maze::{Area, Cell, Maze, Plane, Pos};

/// Cells that were pasted or moved. They can be moved on without harm to what they covered on the way.
#[derive(Clone, Debug)]
pub struct Floating {
    clip: Clip,
    corner: Point,
    beneath: Maze,
    /// It floats only until the document changes in another way.
    revision: Revision,
}

impl Floating {
    pub(super) fn moved(&self, rows: isize, cols: isize) -> Point {
        Point { row: self.corner.row + rows, col: self.corner.col + cols }
    }

    /// The maze with the cells set down at `corner`, where they then lie, and whether the lock held any back.
    pub(super) fn set_down(&self, corner: Point, pen: &Pen) -> (Maze, Area, bool) {
        let (mut maze, size) = (self.beneath.clone(), self.beneath.size());
        let held = pen.put(&mut maze, self.clip.cells_at(corner, size));
        (maze, self.clip.area_at(corner, size), held)
    }

    pub(super) fn settled(self, corner: Point, revision: Revision) -> Self {
        Self { corner, revision, ..self }
    }
}

impl Editor {
    pub fn selection(&self) -> Option<&Area> {
        let size = self.maze().size();
        let fits = |area: &&Area| area.rows.end <= size.height() && area.cols.end <= size.width();
        self.selection.as_ref().filter(fits).filter(|area| !area.rows.is_empty() && !area.cols.is_empty())
    }

    pub fn select(&mut self, area: Option<Area>) {
        (self.selection, self.floating) = (area, None);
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

    /// Pastes near `at`, as far inside the maze as the cells fit, and selects them so that they can be dragged.
    pub fn paste(&mut self, clip: Clip, at: Pos) {
        let size = self.maze().size();
        let corner = Pos::new(
            at.row.min(size.height().saturating_sub(clip.height())),
            at.col.min(size.width().saturating_sub(clip.width())),
        );
        let floating =
            Floating { clip, corner: corner.into(), beneath: self.maze().clone(), revision: self.document.revision() };
        let (maze, area, held) = floating.set_down(floating.corner, &self.pen);
        self.document.set_maze("paste", maze);
        self.floating = Some(floating.settled(corner.into(), self.document.revision()));
        (self.selection, self.tool, self.held_by_lock) = (Some(area), Tool::Select, held);
    }

    /// The selected cells, ready to be moved.
    pub(super) fn lift(&mut self, area: &Area) -> Floating {
        let revision = self.document.revision();
        self.floating.take().filter(|floating| floating.revision == revision).unwrap_or_else(|| Floating {
            clip: Clip::of(self.maze(), area),
            corner: area.corner().into(),
            beneath: self.cleared(area),
            revision,
        })
    }

    fn cleared(&self, area: &Area) -> Maze {
        let mut maze = self.maze().clone();
        Pen { cell: Cell::Corridor, ..self.pen }.fill(&mut maze, Plane::of_area(self.maze().size(), area));
        maze
    }
}
