//! The tools, driven by press, drag and release. A gesture draws on a draft, and the document changes only when
//! it ends, so that one gesture is one undo step and a cancelled one leaves no trace.

use super::floating::Floating;
use super::{Document, Pen, Point};
use crate::maze::{Area, Cell, Maze, Plane};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Line,
    Outline,
    Box,
    Bucket,
    Select,
    Pick,
    Entrance,
    Exit,
    Pan,
}

#[derive(Debug)]
pub struct Editor {
    pub document: Document,
    pub tool: Tool,
    pub pen: Pen,
    /// The last gesture tried to change a locked cell.
    pub held_by_lock: bool,
    pub(super) selection: Option<Area>,
    pub(super) floating: Option<Floating>,
    gesture: Option<Gesture>,
}

#[derive(Debug)]
struct Gesture {
    kind: GestureKind,
    pen: Pen,
    start: Point,
    last: Point,
    draft: Maze,
}

#[derive(Debug)]
enum GestureKind {
    Tool(Tool),
    MoveMinotaur,
    MoveSelection(Floating),
}

impl Tool {
    pub fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Outline | Self::Box | Self::Bucket)
    }
}

impl Editor {
    pub fn new(document: Document) -> Self {
        let several = document.suite().cases.iter().any(|case| case.maze.minotaurs().count() > 1);
        let pen = Pen { several, ..Pen::default() };
        Self {
            document,
            tool: Tool::default(),
            pen,
            held_by_lock: false,
            selection: None,
            floating: None,
            gesture: None,
        }
    }

    /// The maze as it is to be shown: with the gesture in progress, if there is one.
    pub fn maze(&self) -> &Maze {
        self.gesture.as_ref().map_or(self.document.maze(), |gesture| &gesture.draft)
    }

    pub fn in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Starts a gesture. With `erase` any painting tool paints corridor.
    pub fn press(&mut self, at: Point, erase: bool) {
        self.release();
        let pen = if erase { Pen { cell: Cell::Corridor, ..self.pen } } else { self.pen };
        let grabbed =
            self.selection().filter(|area| at.inside(self.maze().size()).is_some_and(|pos| area.contains(pos)));
        let kind = match (self.tool, grabbed.cloned()) {
            (tool, _) if erase && !tool.paints() => GestureKind::Tool(Tool::Brush),
            (Tool::Select, Some(area)) => GestureKind::MoveSelection(self.lift(&area)),
            (tool, _) if tool.paints() && pen.moves_the_minotaur() => GestureKind::MoveMinotaur,
            (tool, _) => GestureKind::Tool(tool),
        };
        self.gesture = Some(Gesture { kind, pen, start: at, last: at, draft: self.maze().clone() });
        self.held_by_lock = false;
        self.advance(at, false);
    }

    /// Carries the gesture on. With `straight` it keeps to the row or column where it began.
    pub fn drag(&mut self, to: Point, straight: bool) {
        if self.gesture.as_ref().is_some_and(|gesture| gesture.last != to) {
            self.advance(to, straight);
        }
    }

    pub fn release(&mut self) {
        let Some(Gesture { kind, start, last, draft, .. }) = self.gesture.take() else { return };
        let label = match kind {
            GestureKind::Tool(Tool::Entrance | Tool::Exit) => "move an end",
            GestureKind::Tool(Tool::Line) => "line",
            GestureKind::Tool(Tool::Outline | Tool::Box) => "box",
            GestureKind::Tool(Tool::Bucket) => "bucket fill",
            GestureKind::Tool(_) => "stroke",
            GestureKind::MoveMinotaur => "move the minotaur",
            GestureKind::MoveSelection(_) => "move",
        };
        self.document.set_maze(label, draft);
        match kind {
            GestureKind::MoveSelection(floating) => {
                let corner = floating.corner_after_drag(start, last);
                self.floating = Some(Floating { corner, revision: self.document.revision(), ..floating });
            }
            GestureKind::Tool(Tool::Pick) => self.tool = Tool::Brush,
            _ => {}
        }
    }

    /// Drops the gesture in progress, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        if matches!(gesture.kind, GestureKind::MoveSelection(_) | GestureKind::Tool(Tool::Select)) {
            self.select(None);
        }
        true
    }

    /// In mid-gesture this takes back the gesture, and nothing older.
    pub fn undo(&mut self) {
        if !self.cancel() {
            self.document.undo();
            self.select(None);
        }
    }

    pub fn redo(&mut self) {
        if !self.in_gesture() {
            self.document.redo();
            self.select(None);
        }
    }

    fn advance(&mut self, to: Point, straight: bool) {
        let Some(gesture) = &mut self.gesture else { return };
        let base = self.document.maze();
        let size = base.size();
        let Gesture { pen, start, last, .. } = *gesture;
        let boxed = matches!(gesture.kind, GestureKind::Tool(Tool::Outline | Tool::Box | Tool::Select));
        let to = if straight && !boxed { start.straighten(to) } else { to };
        gesture.last = to;
        let pos = to.inside(size);
        let draft = &mut gesture.draft;
        match &gesture.kind {
            GestureKind::Tool(Tool::Brush) if !straight => self.held_by_lock |= pen.stroke(draft, last, to),
            GestureKind::Tool(Tool::Brush | Tool::Line) => {
                draft.clone_from(base);
                self.held_by_lock = pen.stroke(draft, start, to);
            }
            GestureKind::Tool(Tool::Outline) => {
                draft.clone_from(base);
                let corners = [start, Point { col: to.col, ..start }, to, Point { row: to.row, ..start }, start];
                self.held_by_lock = false;
                for side in corners.windows(2) {
                    self.held_by_lock |= pen.stroke(draft, side[0], side[1]);
                }
            }
            GestureKind::Tool(Tool::Box) => {
                draft.clone_from(base);
                pen.fill(draft, Plane::of_area(size, &start.span(to, size)));
            }
            GestureKind::Tool(Tool::Bucket) => {
                draft.clone_from(base);
                self.held_by_lock = pos.is_some_and(|pos| pen.protects(base, pos));
                if let Some(pos) = pos {
                    pen.fill(draft, pen.bucket(base, pos));
                }
            }
            GestureKind::Tool(Tool::Select) => self.select(Some(start.span(to, size))),
            GestureKind::Tool(Tool::Pick) => self.pen.cell = pos.map_or(pen.cell, |pos| base.get(pos)),
            GestureKind::Tool(end @ (Tool::Entrance | Tool::Exit)) => {
                let Some(pos) = pos else { return };
                let mut ends = base.ends();
                if *end == Tool::Entrance {
                    ends.entrance = pos;
                } else {
                    ends.exit = pos;
                }
                *draft = base.with_ends_opened(ends);
            }
            GestureKind::Tool(Tool::Pan) => {}
            GestureKind::MoveMinotaur => match pos {
                Some(pos) if pen.protects(base, pos) => self.held_by_lock = true,
                Some(pos) => {
                    *draft = base.without_minotaurs();
                    draft.set(pos, Cell::Minotaur);
                    self.held_by_lock = false;
                }
                None => {}
            },
            GestureKind::MoveSelection(floating) => {
                let placed = floating.set_down(floating.corner_after_drag(start, to), &pen);
                *draft = placed.maze;
                self.selection = Some(placed.area);
                self.held_by_lock = placed.held_by_lock;
            }
        }
    }
}

#[cfg(test)]
mod tests;
