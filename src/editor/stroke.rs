//! One use of a tool that changes cells, from the press on.

use super::trail::{Stops, Trail, snapped_click};
use super::{Pen, Point, Spot, Tool, dig};
use crate::generate::repair::changes;
use crate::maze::{Cell, Maze, Plane, Pos, Verdict};
use crate::solve::solve;

/// A press is a click until the pointer has gone this many cells from it.
pub const CLICK_SLACK: f32 = 1.0;

/// All that decides what a press does, besides the maze and the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PressSettings {
    pub tool: Tool,
    pub pen: Pen,
    /// By the right button.
    pub erasing: bool,
    /// The last click, if this one is to draw a line from it.
    pub line_from: Option<Point>,
    /// Whether the format says where the ends are, so that a drag can take one off the border.
    pub has_free_ends: bool,
}

#[derive(Clone, Debug)]
pub struct Stroke {
    pub draft: Maze,
    pub blocked_by_lock: bool,
    base: Maze,
    settings: PressSettings,
    start: Spot,
    last: Spot,
    is_click: bool,
    trail: Option<Trail>,
}

impl Stroke {
    pub fn begin(base: &Maze, settings: PressSettings, at: Spot) -> Self {
        let mut stroke = Self {
            draft: base.clone(),
            blocked_by_lock: false,
            base: base.clone(),
            settings,
            start: at,
            last: at,
            is_click: true,
            trail: None,
        };
        stroke.click();
        stroke
    }

    pub fn label(&self) -> &'static str {
        match self.settings.tool {
            Tool::Dig => "dig",
            _ if self.places_the_minotaur() => "move the minotaur",
            Tool::Entrance | Tool::Exit => "move an end",
            Tool::Line => "line",
            Tool::Outline | Tool::Box => "box",
            Tool::Bucket => "bucket fill",
            _ => "stroke",
        }
    }

    /// With `straight` it keeps to the row or column where it began.
    pub fn drag(&mut self, to: Spot, straight: bool) {
        let boxed = matches!(self.settings.tool, Tool::Outline | Tool::Box);
        let to = if straight && !boxed { self.start.straighten(to) } else { to };
        // Here a click does something other than the start of a drag would.
        if self.is_click && (self.stops().is_some() || self.settings.line_from.is_some()) {
            if self.start.distance(to) < CLICK_SLACK {
                return;
            }
            self.is_click = false;
            self.start_again();
        } else if self.stops().is_none() && to.cell() == self.last.cell() {
            return;
        }
        let freehand = matches!(self.settings.tool, Tool::Dig | Tool::Brush) && !straight;
        if !freehand && !self.only_moves_something() {
            self.start_again();
        }
        self.draw_to(to);
    }

    fn click(&mut self) {
        let PressSettings { pen, erasing, line_from, .. } = self.settings;
        let size = self.base.size();
        let cell = self.start.cell();
        match (line_from, self.stops()) {
            (Some(from), _) => {
                self.last = from.into();
                self.draw_to(cell.into());
            }
            (None, Some(Stops::Rooms)) => {
                if let Some(pos) = cell.inside(size) {
                    dig::click(&mut self.draft, pos, &pen, erasing);
                }
            }
            (None, Some(Stops::Posts)) => self.paint(snapped_click(size, cell)),
            (None, None) => self.draw_to(self.start),
        }
    }

    fn start_again(&mut self) {
        self.draft.clone_from(&self.base);
        self.blocked_by_lock = false;
        self.last = self.start;
        self.trail = None;
    }

    fn stops(&self) -> Option<Stops> {
        let PressSettings { tool, pen, .. } = self.settings;
        if tool == Tool::Dig { Some(Stops::Rooms) } else { pen.snaps(tool).then_some(Stops::Posts) }
    }

    fn places_the_minotaur(&self) -> bool {
        self.settings.tool.paints() && self.settings.pen.moves_the_minotaur()
    }

    /// What is moved stays at its last good place while the pointer is somewhere that it cannot go.
    fn only_moves_something(&self) -> bool {
        self.places_the_minotaur() || matches!(self.settings.tool, Tool::Entrance | Tool::Exit)
    }

    fn draw_to(&mut self, to: Spot) {
        let from = std::mem::replace(&mut self.last, to);
        let Some(stops) = self.stops() else { return self.draw_cells(from.cell(), to.cell()) };
        let passed = self.trail.get_or_insert(Trail::new(stops, self.base.size(), from, to)).follow(to);
        match stops {
            Stops::Rooms => dig::along(&mut self.draft, &passed, &self.settings.pen, self.settings.erasing),
            Stops::Posts => self.paint(passed),
        }
    }

    fn paint(&mut self, cells: Vec<Pos>) {
        let pen = self.settings.pen;
        self.blocked_by_lock |= pen.put(&mut self.draft, cells.into_iter().map(|pos| (pos, pen.cell)));
    }

    fn draw_cells(&mut self, from: Point, to: Point) {
        let PressSettings { tool, pen, .. } = self.settings;
        let size = self.base.size();
        match (tool, to.inside(size)) {
            (_, pos) if self.places_the_minotaur() => self.place_the_minotaur(pos),
            (Tool::Brush | Tool::Line, _) => self.blocked_by_lock |= pen.stroke(&mut self.draft, from, to),
            (Tool::Outline, _) => {
                let corners = [from, Point { col: to.col, ..from }, to, Point { row: to.row, ..from }, from];
                for side in corners.windows(2) {
                    self.blocked_by_lock |= pen.stroke(&mut self.draft, side[0], side[1]);
                }
            }
            (Tool::Box, _) => pen.fill(&mut self.draft, Plane::of_area(size, &from.span(to, size))),
            (Tool::Bucket, Some(pos)) => {
                self.blocked_by_lock = pen.protects(&self.base, pos);
                pen.fill(&mut self.draft, pen.bucket(&self.base, pos));
            }
            (Tool::Entrance | Tool::Exit, Some(pos)) => {
                let mut ends = self.base.ends();
                if tool == Tool::Entrance {
                    ends.entrance = pos;
                } else {
                    ends.exit = pos;
                }
                self.draft = self.base.with_ends_opened(ends);
            }
            _ => {}
        }
    }

    fn place_the_minotaur(&mut self, pos: Option<Pos>) {
        let Some(pos) = pos else { return };
        self.blocked_by_lock = self.settings.pen.protects(&self.base, pos);
        if !self.blocked_by_lock {
            self.draft = self.base.without_minotaurs();
            self.draft.set(pos, Cell::Minotaur);
        }
    }
}

/// A click that has not been made. It holds all that it needs, so that another thread can try it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Click {
    pub(super) maze: Maze,
    pub(super) settings: PressSettings,
    pub(super) at: Point,
}

/// What a click would do.
pub struct ClickOutcome {
    pub maze: Maze,
    pub changed: Plane,
    /// Only if it is not the verdict that the maze has now.
    pub new_verdict: Option<Verdict>,
}

impl Click {
    /// `None` if it would change nothing.
    pub fn outcome(&self) -> Option<ClickOutcome> {
        let maze = Stroke::begin(&self.maze, self.settings, self.at.into()).draft;
        if maze == self.maze {
            return None;
        }
        let verdict = solve(&maze).verdict();
        let new_verdict = (verdict != solve(&self.maze).verdict()).then_some(verdict);
        Some(ClickOutcome { changed: changes(&self.maze, &maze), maze, new_verdict })
    }
}
