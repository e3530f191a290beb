//! Explains the wrong answer of a program that never called its flood fill.

use super::matrix_layout::MatrixLayout;
use super::misreading::{MisreadingKind, wrong_cells};
use super::recording::{MatrixSnapshot, Recording};
use super::trace::FaultStage;
use super::trace_finding::{BadEnding, TraceFinding};
use crate::maze::Maze;

/// Errors that say nothing about how the program reads the maze.
const UNRELATED_ERRORS: [&str; 8] = [
    "SyntaxError",
    "IndentationError",
    "TabError",
    "ImportError",
    "ModuleNotFoundError",
    "EOFError",
    "FileNotFoundError",
    "IOError",
];

/// Words in the names of functions that build the matrix. While such a function runs, the matrix may be unfinished even
/// if it looks right.
const READING_WORDS: [&str; 7] = ["read", "load", "parse", "build", "make", "create", "convert"];

/// Returns a finding that is based on the program's crash and on the tables that it held.
pub fn without_pours(recording: &Recording, bad_ending: Option<&BadEnding>, maze: &Maze) -> TraceFinding {
    let error = recording.crash.as_ref().map_or("", |crash| &crash.error);
    if UNRELATED_ERRORS.iter().any(|name| error.starts_with(name)) {
        return TraceFinding::new(FaultStage::Unknown, "").with_bad_ending(bad_ending);
    }
    if !recording.has_fill {
        let message = "There is no function named flood_fill to watch, so only the answer can be judged.";
        return TraceFinding::new(FaultStage::Unknown, message).with_bad_ending(bad_ending);
    }
    let misread: Vec<_> =
        recording.tables.iter().map(|table| wrong_cells(table, &MatrixLayout::of(table, maze), maze)).collect();
    // Programs often split the file into a table of characters first. That table is not yet the matrix.
    let is_matrix = |table: &MatrixSnapshot| {
        let layout = MatrixLayout::of(table, maze);
        layout.wall == MatrixLayout::handout(maze.size()).wall
            && (table.height(), table.row_length(0)) == layout.shape()
    };
    let mut active_functions = recording.crash.iter().flat_map(|crash| &crash.functions);
    let is_reading = active_functions.any(|name| READING_WORDS.iter().any(|word| name.to_lowercase().contains(word)));
    let mut tables = recording.tables.iter().zip(&misread);
    let is_read = !is_reading && tables.any(|(table, wrong)| wrong.is_none() && is_matrix(table));
    let wrong = misread.into_iter().flatten().rfind(|wrong| wrong.kind == MisreadingKind::WrongCells);
    let finding = match (wrong, bad_ending) {
        _ if is_read => {
            TraceFinding::new(FaultStage::Decide, "The matrix is read correctly, but no pour is made on it.")
        }
        (_, Some(_)) => TraceFinding::new(FaultStage::Read, "The program stops before it has finished its matrix."),
        (Some(wrong), None) => wrong.finding.with_sentence("No pour is made on it."),
        (None, None) => {
            TraceFinding::new(FaultStage::Unknown, "flood_fill is never called, so there is no pour to watch.")
        }
    };
    finding.with_bad_ending(bad_ending)
}
