//! What tracing a program on one maze comes to. Gradebooks store it as it is.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::recording::Symbol;
use crate::maze::{Maze, Plane, Pos, Size, Value, Verdict};
use crate::render::replay::{StudentPour, StudentPours};
use crate::render::{Caption, Ink, Scene};
use crate::solve::MatrixState;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultStage {
    None,
    Read,
    Fill,
    Decide,
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// As `maze.txt`.
    pub maze: String,
    pub expected: Verdict,
    /// The first word of the answer file.
    pub got: Option<String>,
    pub stage: FaultStage,
    pub message: String,
    /// The row and column that the message points at.
    pub cell: Option<[usize; 2]>,
    /// The line of the source that the message points at.
    pub line: Option<usize>,
    /// Where in `pours` the one is that the message is about.
    pub pour: Option<usize>,
    pub pours: Vec<TracedPour>,
    pub stdout: String,
    pub stderr: String,
}

/// One call of the student's fill, beside a true fill of the same matrix. Its cells are the maze's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TracedPour {
    pub source: Symbol,
    pub dest: Symbol,
    /// None if it is outside the maze.
    pub start: Option<[usize; 2]>,
    pub painted: Cells,
    pub missed: Cells,
    /// Those of `painted` that a true fill leaves alone.
    pub extra: Cells,
    /// What `dest` is in the handout's numbers.
    pub(super) colour: i8,
    /// The cells that held paint before it, and those that held the minotaur's colour.
    pub(super) ones: Cells,
    pub(super) twos: Cells,
}

impl FaultStage {
    pub fn title(self) -> &'static str {
        match self {
            Self::None => "The answer is right",
            Self::Read => "The fault is in reading the maze",
            Self::Fill => "The fault is in the flood fill",
            Self::Decide => "The fault is in deciding from the pours",
            Self::Unknown => "The answer is not right",
        }
    }
}

impl Trace {
    /// None only if a gradebook was damaged.
    pub fn to_maze(&self) -> Option<Maze> {
        crate::formats::read_with_handout_ends(self.maze.as_bytes()).ok().map(|reading| reading.maze)
    }

    /// Such as `Expected DEAD, got ALIVE.`
    pub fn answers(&self) -> String {
        format!("Expected {}, got {}.", self.expected, self.got.as_deref().unwrap_or("no answer"))
    }

    /// The student's pours, for the canvas to play.
    pub fn replay(&self) -> Option<StudentPours> {
        let maze = self.to_maze()?;
        let mut pours: Vec<StudentPour> = self.pours.iter().map(|pour| pour.drawn(maze.size())).collect();
        if let Some(pour) = self.shown_pour().and_then(|index| pours.get_mut(index)) {
            pour.pointed_at = self.pointed_at().filter(|&pos| maze.size().contains(pos));
        }
        Some(StudentPours::new(maze, pours))
    }

    /// The pour that best shows the fault, at its end. With no pours it is the bare maze.
    pub fn still(&self) -> Option<(Scene, Caption)> {
        if let Some(index) = self.shown_pour() {
            return Some(self.replay()?.still(index));
        }
        let mut scene = Scene::plain(&self.to_maze()?);
        let size = scene.maze.size();
        if let Some(pos) = self.pointed_at().filter(|&pos| size.contains(pos)) {
            scene.marks.push((Ink::PointedAt, Arc::new(Plane::of_cells(size, [pos]))));
        }
        Some((scene, Caption::default()))
    }

    /// The pour that the message is about, or else the last.
    pub fn shown_pour(&self) -> Option<usize> {
        self.pour.filter(|&index| index < self.pours.len()).or(self.pours.len().checked_sub(1))
    }

    fn pointed_at(&self) -> Option<Pos> {
        self.cell.map(|[row, col]| Pos::new(row, col))
    }
}

impl TracedPour {
    pub fn is_true(&self) -> bool {
        self.missed.is_empty() && self.extra.is_empty()
    }

    /// Such as `1 over 0`.
    pub fn title(&self) -> String {
        format!("{} over {}", self.dest, self.source)
    }

    pub(super) fn drawn(&self, size: Size) -> StudentPour {
        let plane = |cells: &Cells| Arc::new(cells.plane(size));
        StudentPour {
            title: self.title(),
            colour: [Value::Corridor, Value::Minotaur]
                .into_iter()
                .find(|&value| value as i8 == self.colour)
                .unwrap_or(Value::Paint),
            start: self.start.map(|[row, col]| Pos::new(row, col)).filter(|&pos| size.contains(pos)),
            before: MatrixState { ones: plane(&self.ones), twos: plane(&self.twos) },
            painted: plane(&self.painted),
            missed: plane(&self.missed),
            extra: plane(&self.extra),
            pointed_at: None,
        }
    }
}
