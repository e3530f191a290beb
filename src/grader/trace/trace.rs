//! The result of tracing a program on one maze. Gradebooks store these types, so their fields must keep their names.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::packed_cells::PackedCells;
use super::recording::CellSymbol;
use crate::maze::{Maze, Plane, Pos, Size, Value, Verdict};
use crate::render::replay::{StudentPour, StudentPours};
use crate::render::{Caption, Ink, Scene};
use crate::solve::MatrixState;

/// The part of a program in which the first fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultStage {
    /// The answer is right.
    None,
    Read,
    Fill,
    Decide,
    /// The answer is wrong, but the pours do not show why.
    Unknown,
}

/// What a program did on one maze, and where it first went wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    /// The maze, as the text of `maze.txt`.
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
    /// The index in `pours` of the pour that the message is about.
    pub pour: Option<usize>,
    pub pours: Vec<TracedPour>,
    pub stdout: String,
    pub stderr: String,
}

/// One call of the student's fill, compared with a true fill of the same matrix. Positions are those of the maze, even
/// if the student's matrix is padded or transposed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TracedPour {
    pub source: CellSymbol,
    pub dest: CellSymbol,
    /// The row and column at which the pour starts, or `None` if that is outside the maze.
    pub start: Option<[usize; 2]>,
    pub painted: PackedCells,
    pub missed: PackedCells,
    /// The painted cells that a true fill would leave alone.
    pub extra: PackedCells,
    /// The handout's number for `dest`.
    pub(super) colour: i8,
    /// The cells that held paint before the pour.
    pub(super) ones: PackedCells,
    /// The cells that held the minotaur's colour before the pour.
    pub(super) twos: PackedCells,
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
    /// Returns the maze. It returns `None` only if the trace comes from a damaged gradebook.
    pub fn to_maze(&self) -> Option<Maze> {
        crate::formats::read_with_handout_ends(self.maze.as_bytes()).ok().map(|reading| reading.maze)
    }

    /// Returns a sentence such as `Expected DEAD, got ALIVE.`
    pub fn answers(&self) -> String {
        format!("Expected {}, got {}.", self.expected, self.got.as_deref().unwrap_or("no answer"))
    }

    /// Returns the student's pours in the form that the canvas plays.
    pub fn replay(&self) -> Option<StudentPours> {
        let maze = self.to_maze()?;
        let mut pours: Vec<StudentPour> = self.pours.iter().map(|pour| pour.drawn(maze.size())).collect();
        if let Some(pour) = self.shown_pour().and_then(|index| pours.get_mut(index)) {
            pour.pointed_at = self.pointed_at().filter(|&pos| maze.size().contains(pos));
        }
        Some(StudentPours::new(maze, pours))
    }

    /// Returns a picture of the end of the pour that best shows the fault, or of the plain maze if there are no pours.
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

    /// Returns the index of the pour that the message is about, or else of the last pour.
    pub fn shown_pour(&self) -> Option<usize> {
        self.pour.filter(|&index| index < self.pours.len()).or(self.pours.len().checked_sub(1))
    }

    fn pointed_at(&self) -> Option<Pos> {
        self.cell.map(|[row, col]| Pos::new(row, col))
    }
}

impl TracedPour {
    /// Returns true if the pour painted exactly what a true fill would.
    pub fn is_true(&self) -> bool {
        self.missed.is_empty() && self.extra.is_empty()
    }

    /// Returns a title such as `1 over 0`.
    pub fn title(&self) -> String {
        format!("{} over {}", self.dest, self.source)
    }

    pub(super) fn drawn(&self, size: Size) -> StudentPour {
        let plane = |cells: &PackedCells| Arc::new(cells.plane(size));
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
