//! The tools, driven by press, drag and release. A gesture draws on a draft, and the document changes only when
//! it ends, so that one gesture is one undo step and a cancelled one leaves no trace.

use super::carry::Carry;
use super::selection::Floating;
use super::stroke::{PressSettings, Stroke};
use super::{Click, Document, Pen, Point, Revision, Spot};
use crate::generate::Blank;
use crate::maze::{Area, Cell, Maze, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Dig,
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
    pub blocked_by_lock: bool,
    pub(super) selection: Option<Area>,
    pub(super) floating: Option<Floating>,
    gesture: Option<Gesture>,
    last_release: Option<Release>,
}

#[derive(Debug)]
struct Gesture {
    kind: GestureKind,
    /// What the press took hold of. The tool waits while that is carried, in case the drag is meant for it after all.
    carry: Option<Carry>,
    start: Point,
    last: Point,
}

#[derive(Debug)]
enum GestureKind {
    Draw(Box<Stroke>),
    MoveSelection { floating: Floating, draft: Maze },
    Select,
    Pick,
    Pan,
}

/// Where a stroke ended, and on which state of which case.
#[derive(Clone, Copy, Debug)]
struct Release {
    at: Point,
    revision: Revision,
    case: usize,
}

impl Tool {
    pub fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Outline | Self::Box | Self::Bucket)
    }

    fn draws(self) -> bool {
        !matches!(self, Self::Select | Self::Pick | Self::Pan)
    }
}

impl Gesture {
    /// Returns the maze so far and the name of its undo step, unless the gesture changes no cells.
    fn draft(&self) -> Option<(&Maze, &'static str)> {
        if let Some(carry @ Carry { moved: Some(moved), .. }) = &self.carry {
            return Some((moved, carry.label()));
        }
        match &self.kind {
            GestureKind::Draw(stroke) => Some((&stroke.draft, stroke.label())),
            GestureKind::MoveSelection { draft, .. } => Some((draft, "move")),
            GestureKind::Select | GestureKind::Pick | GestureKind::Pan => None,
        }
    }
}

impl Editor {
    pub fn new(document: Document) -> Self {
        let several = document.suite().cases.iter().any(|case| case.maze.minotaur_count() > 1);
        Self {
            tool: if Blank::is_closed_rooms(document.maze()) { Tool::Dig } else { Tool::Brush },
            document,
            pen: Pen { several, ..Pen::default() },
            blocked_by_lock: false,
            selection: None,
            floating: None,
            gesture: None,
            last_release: None,
        }
    }

    /// The maze as it is to be shown: with the gesture in progress, if there is one.
    pub fn maze(&self) -> &Maze {
        let draft = self.gesture.as_ref().and_then(Gesture::draft);
        draft.map_or(self.document.maze(), |(maze, _)| maze)
    }

    pub fn in_gesture(&self) -> bool {
        self.gesture.is_some()
    }

    /// Chooses what to paint, and takes up the brush if the tool in hand has no use for it.
    pub fn choose_paint(&mut self, cell: Cell) {
        self.pen.cell = cell;
        let has_a_use = self.tool.paints() || self.tool == Tool::Dig && cell == Cell::Minotaur;
        if !has_a_use {
            self.tool = Tool::Brush;
        }
        self.select(None);
    }

    /// Whether a drag from `pos` can move a minotaur or an end.
    pub fn can_carry(&self, pos: Pos) -> bool {
        Carry::begin(self.maze(), self.settings(false, false), pos.into()).is_some()
    }

    /// The click that the left button would make. Where one was just made there is none, so that its result shows.
    pub fn click_at(&self, at: Point, joined: bool) -> Option<Click> {
        let wanted = self.tool.draws() && !self.in_gesture() && self.last_click() != Some(at);
        wanted.then(|| Click { maze: self.maze().clone(), settings: self.settings(false, joined), at })
    }

    /// Starts a gesture. With `erase` Dig closes walls or removes minotaurs, and any other tool paints corridor.
    pub fn press(&mut self, at: impl Into<Spot>, erase: bool) {
        self.begin(at.into(), erase, false);
    }

    /// As `press`, but a click with Dig, the brush or the line draws a line from the last one.
    pub fn press_joined(&mut self, at: impl Into<Spot>, erase: bool) {
        self.begin(at.into(), erase, true);
    }

    /// Starts to drag the end at `end` by its arrow. The tool in hand does nothing.
    pub fn press_arrow(&mut self, end: Pos, at: Spot) {
        self.release();
        let carry = Some(Carry::by_arrow(self.maze(), self.settings(false, false), end, at));
        self.gesture = Some(Gesture { kind: GestureKind::Pan, carry, start: at.cell(), last: at.cell() });
        self.blocked_by_lock = false;
    }

    /// Carries the gesture on. With `straight` it keeps to the row or column where it began.
    pub fn drag(&mut self, to: impl Into<Spot>, straight: bool) {
        let to = to.into();
        let Some(Gesture { kind, carry, start, last }) = &mut self.gesture else { return };
        let base = self.document.maze();
        let straightens = straight && !matches!(kind, GestureKind::Select);
        let cell = if straightens { Spot::from(*start).straighten(to).cell() } else { to.cell() };
        let has_moved = std::mem::replace(last, cell) != cell;
        carry.take_if(|carry| !carry.drag(base, to));
        if carry.as_ref().is_some_and(Carry::has_moved) {
            self.blocked_by_lock = false;
            if matches!(kind, GestureKind::Select) {
                self.select(None);
            }
            return;
        }
        match kind {
            GestureKind::Draw(stroke) => {
                stroke.drag(to, straight);
                // An end that is held may yet be moved, which the lock allows.
                self.blocked_by_lock = stroke.blocked_by_lock && carry.is_none();
            }
            GestureKind::MoveSelection { floating, draft } if has_moved => {
                let placed = floating.set_down(floating.corner_after_drag(*start, cell), &self.pen);
                *draft = placed.maze;
                self.selection = Some(placed.area);
                self.blocked_by_lock = placed.blocked_by_lock;
            }
            GestureKind::Select => {
                let area = start.span(cell, base.size());
                self.select(Some(area));
            }
            GestureKind::MoveSelection { .. } | GestureKind::Pick | GestureKind::Pan => {}
        }
    }

    pub fn release(&mut self) {
        let Some(gesture) = self.gesture.take() else { return };
        if let Some((draft, label)) = gesture.draft() {
            self.document.set_maze(label, draft.clone());
        }
        let Gesture { kind, carry, start, last } = gesture;
        let has_carried = carry.is_some_and(|carry| carry.has_moved());
        let revision = self.document.revision();
        match kind {
            GestureKind::Draw(stroke) => {
                self.blocked_by_lock = stroke.blocked_by_lock && !has_carried;
                self.last_release = Some(Release { at: last, revision, case: self.document.current() });
            }
            GestureKind::MoveSelection { floating, .. } => {
                let corner = floating.corner_after_drag(start, last);
                self.floating = Some(Floating { corner, revision, ..floating });
            }
            GestureKind::Pick if !has_carried => {
                let maze = self.document.maze();
                self.pen.cell = last.inside(maze.size()).map_or(self.pen.cell, |pos| maze.get(pos));
                self.tool = Tool::Brush;
            }
            GestureKind::Select | GestureKind::Pick | GestureKind::Pan => {}
        }
    }

    /// Drops the gesture in progress, and returns whether there was one.
    pub fn cancel(&mut self) -> bool {
        let Some(gesture) = self.gesture.take() else { return false };
        if matches!(gesture.kind, GestureKind::MoveSelection { .. } | GestureKind::Select) {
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

    fn begin(&mut self, at: Spot, erase: bool, joined: bool) {
        self.release();
        let settings = self.settings(erase, joined);
        let pos = at.cell().inside(self.maze().size());
        let grabbed = self.selection().filter(|area| pos.is_some_and(|pos| area.contains(pos)));
        let kind = match (settings.tool, grabbed.cloned()) {
            (Tool::Select, Some(area)) => {
                GestureKind::MoveSelection { floating: self.lift(&area), draft: self.maze().clone() }
            }
            (Tool::Select, None) => GestureKind::Select,
            (Tool::Pick, _) => GestureKind::Pick,
            (Tool::Pan, _) => GestureKind::Pan,
            _ => GestureKind::Draw(Box::new(Stroke::begin(self.maze(), settings, at))),
        };
        let moves_selection = matches!(kind, GestureKind::MoveSelection { .. });
        let carry = Carry::begin(self.maze(), settings, at).filter(|_| !moves_selection);
        self.gesture = Some(Gesture { kind, carry, start: at.cell(), last: at.cell() });
        self.blocked_by_lock = false;
        self.drag(at, false);
    }

    fn settings(&self, erasing: bool, joined: bool) -> PressSettings {
        let can_erase = self.tool.paints() || self.tool == Tool::Dig;
        let tool = if erasing && !can_erase { Tool::Brush } else { self.tool };
        let pen = if erasing && tool != Tool::Dig { Pen { cell: Cell::Corridor, ..self.pen } } else { self.pen };
        let draws_lines = tool == Tool::Dig || matches!(tool, Tool::Brush | Tool::Line) && !pen.moves_the_minotaur();
        let line_from = self.last_click().filter(|_| joined && draws_lines);
        let has_free_ends = self.document.format().is_some_and(|format| format.has_free_ends());
        PressSettings { tool, pen, erasing, line_from, has_free_ends }
    }

    /// Where the last stroke ended, unless the maze has changed since.
    fn last_click(&self) -> Option<Point> {
        let Release { at, revision, case } = self.last_release?;
        (revision == self.document.revision() && case == self.document.current()).then_some(at)
    }
}

#[cfg(test)]
mod tests;
