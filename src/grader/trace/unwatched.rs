//! What can be said of a program that made no pour.

use super::finding::{Breakdown, Finding};
use super::misreading::{Kind, wrong_cells};
use super::recording::{Recording, Snapshot};
use super::trace::FaultStage;
use super::view::View;
use crate::maze::Maze;

/// These say nothing of how the maze is read.
const OTHER_ERRORS: [&str; 8] = [
    "SyntaxError",
    "IndentationError",
    "TabError",
    "ImportError",
    "ModuleNotFoundError",
    "EOFError",
    "FileNotFoundError",
    "IOError",
];

/// A matrix can look finished while a function with such a name is still at work on it.
const READING_WORDS: [&str; 7] = ["read", "load", "parse", "build", "make", "create", "convert"];

pub fn without_pours(recording: &Recording, breakdown: Option<&Breakdown>, maze: &Maze) -> Finding {
    let error = recording.crash.as_ref().map_or("", |crash| &crash.error);
    if OTHER_ERRORS.iter().any(|name| error.starts_with(name)) {
        return Finding::new(FaultStage::Unknown, "").and_breakdown(breakdown);
    }
    if !recording.has_fill {
        let message = "There is no function named flood_fill to watch, so only the answer can be judged.";
        return Finding::new(FaultStage::Unknown, message).and_breakdown(breakdown);
    }
    let misread: Vec<_> =
        recording.tables.iter().map(|table| wrong_cells(table, &View::of(table, maze), maze)).collect();
    // The file's own characters are often split into a table on the way to the matrix.
    let is_matrix = |table: &Snapshot| {
        let view = View::of(table, maze);
        view.wall == View::handout(maze.size()).wall && (table.height(), table.row_length(0)) == view.shape()
    };
    let mut under_way = recording.crash.iter().flat_map(|crash| &crash.functions);
    let is_reading = under_way.any(|name| READING_WORDS.iter().any(|word| name.to_lowercase().contains(word)));
    let mut tables = recording.tables.iter().zip(&misread);
    let is_read = !is_reading && tables.any(|(table, wrong)| wrong.is_none() && is_matrix(table));
    let wrong = misread.into_iter().flatten().rfind(|wrong| wrong.kind == Kind::Cells);
    let finding = match (wrong, breakdown) {
        _ if is_read => Finding::new(FaultStage::Decide, "The matrix is read rightly, but no pour is made on it."),
        (_, Some(_)) => Finding::new(FaultStage::Read, "It stops before its first pour, with no finished matrix."),
        (Some(wrong), None) => wrong.finding.and("No pour is made on it."),
        (None, None) => Finding::new(FaultStage::Unknown, "flood_fill is never called, so there is no pour to watch."),
    };
    finding.and_breakdown(breakdown)
}
