//! The tools, driven by press, drag and release. A gesture draws on a draft, and the document changes only when
//! it ends, so that one gesture is one undo step and a cancelled one leaves no trace.

use super::floating::Floating;
use super::{Document, Pen, Point};
use crate::maze::{Area, Cell, Ends, Maze, Plane};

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
    kind: Kind,
    pen: Pen,
    start: Point,
    last: Point,
    draft: Maze,
}

#[derive(Debug)]
enum Kind {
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
            (tool, _) if erase && !tool.paints() => Kind::Tool(Tool::Brush),
            (Tool::Select, Some(area)) => Kind::MoveSelection(self.lift(&area)),
            (tool, _) if tool.paints() && pen.moves_the_minotaur() => Kind::MoveMinotaur,
            (tool, _) => Kind::Tool(tool),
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
            Kind::Tool(Tool::Entrance | Tool::Exit) => "move an end",
            Kind::Tool(Tool::Line) => "line",
            Kind::Tool(Tool::Outline | Tool::Box) => "box",
            Kind::Tool(Tool::Bucket) => "bucket fill",
            Kind::Tool(_) => "stroke",
            Kind::MoveMinotaur => "move the minotaur",
            Kind::MoveSelection(_) => "move",
        };
        self.document.set_maze(label, draft);
        match kind {
            Kind::MoveSelection(floating) => {
                let corner = floating.corner_after_drag(start, last);
                self.floating = Some(Floating { corner, revision: self.document.revision(), ..floating });
            }
            Kind::Tool(Tool::Pick) => self.tool = Tool::Brush,
            _ => {}
        }
    }

    /// Drops the gesture in progress, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        if matches!(gesture.kind, Kind::MoveSelection(_) | Kind::Tool(Tool::Select)) {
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
        let (base, pen, start) = (self.document.maze(), gesture.pen, gesture.start);
        let boxed = matches!(gesture.kind, Kind::Tool(Tool::Outline | Tool::Box | Tool::Select));
        let to = if straight && !boxed { start.straighten(to) } else { to };
        let (size, last) = (base.size(), std::mem::replace(&mut gesture.last, to));
        let (pos, draft) = (to.inside(size), &mut gesture.draft);
        match &gesture.kind {
            Kind::Tool(Tool::Brush) if !straight => self.held_by_lock |= pen.stroke(draft, last, to),
            Kind::Tool(Tool::Brush | Tool::Line) => {
                draft.clone_from(base);
                self.held_by_lock = pen.stroke(draft, start, to);
            }
            Kind::Tool(Tool::Outline) => {
                draft.clone_from(base);
                let corners = [start, Point { col: to.col, ..start }, to, Point { row: to.row, ..start }, start];
                self.held_by_lock =
                    corners.windows(2).fold(false, |held, side| pen.stroke(draft, side[0], side[1]) | held);
            }
            Kind::Tool(Tool::Box) => {
                draft.clone_from(base);
                pen.fill(draft, Plane::of_area(size, &start.span(to, size)));
            }
            Kind::Tool(Tool::Bucket) => {
                draft.clone_from(base);
                self.held_by_lock = pos.is_some_and(|pos| pen.protects(base, pos));
                pos.into_iter().for_each(|pos| pen.fill(draft, pen.bucket(base, pos)));
            }
            Kind::Tool(Tool::Select) => (self.selection, self.floating) = (Some(start.span(to, size)), None),
            Kind::Tool(Tool::Pick) => self.pen.cell = pos.map_or(pen.cell, |pos| base.get(pos)),
            Kind::Tool(end @ (Tool::Entrance | Tool::Exit)) => {
                let (Some(pos), old) = (pos, base.ends()) else { return };
                *draft = base.with_ends_opened(if *end == Tool::Entrance {
                    Ends { entrance: pos, ..old }
                } else {
                    Ends { exit: pos, ..old }
                });
            }
            Kind::Tool(Tool::Pan) => {}
            Kind::MoveMinotaur => match pos {
                Some(pos) if pen.protects(base, pos) => self.held_by_lock = true,
                Some(pos) => {
                    *draft = base.without_minotaurs();
                    draft.set(pos, Cell::Minotaur);
                    self.held_by_lock = false;
                }
                None => {}
            },
            Kind::MoveSelection(floating) => {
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
