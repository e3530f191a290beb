//! Compares a matrix that a student printed after the first pour with the true first pour.

use super::packed_cells::PackedCells;
use super::pours::describe;
use super::recording::CellSymbol;
use super::trace::TracedPour;
use crate::formats::{self, Meaning, ReadOptions};
use crate::maze::{Maze, Plane, Pos, Value};
use crate::render::replay::StudentPours;
use crate::solve::region;

/// A first pour that was read from a pasted matrix.
pub struct PastedPour {
    /// The maze without its paint.
    pub maze: Maze,
    pub pour: TracedPour,
    pub message: String,
    cell: Option<Pos>,
}

impl PastedPour {
    /// Reads `text`. It returns `None` unless the text is a matrix with the handout's numbers and some paint.
    pub fn read(text: &str) -> Option<Self> {
        let reading = formats::read_with_handout_ends(text.as_bytes()).ok()?;
        if !reading.is_handout_form {
            return None;
        }
        let maze = reading.maze;
        let paint_as_wall = ReadOptions { meanings: vec![('1', Meaning::Wall)], ..ReadOptions::with_handout_ends() };
        let unpainted = formats::read_with(text.as_bytes(), &paint_as_wall).ok()?.maze;
        let painted = maze.open().without(unpainted.open());
        if painted.is_empty() {
            return None;
        }
        let entrance = maze.ends().entrance;
        let right = region(&maze.corridors(), entrance);
        let cells = |plane: &Plane| PackedCells::new(maze.size(), plane.positions());
        let pour = TracedPour {
            source: CellSymbol::Number(0),
            dest: CellSymbol::Number(1),
            start: Some([entrance.row, entrance.col]),
            painted: cells(&painted),
            missed: cells(&right.without(&painted)),
            extra: cells(&painted.without(&right)),
            colour: Value::Paint as i8,
            ones: PackedCells::default(),
            twos: cells(maze.minotaurs()),
        };
        let finding = describe(&pour, "The pour", &maze);
        Some(Self { maze, pour, message: finding.message, cell: finding.cell })
    }

    pub fn replay(&self) -> StudentPours {
        let mut pour = self.pour.drawn(self.maze.size());
        pour.pointed_at = self.cell;
        StudentPours::new(self.maze.clone(), vec![pour])
    }
}
