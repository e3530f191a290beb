//! Writes the maze file of `convert` and `generate`, and keeps its answer file true.

use std::path::Path;

use super::outputs::Force;
use super::{Failure, tell};
use crate::formats::ReadOptions;
use crate::fs::disk;
use crate::maze::Maze;
use crate::progress::Progress;
use crate::suite::answer_file;
use crate::suite::read_file;

/// Writes `bytes`, which hold `maze`, to `path`. If that is a `maze.txt` whose answer file would become wrong, the
/// answer is replaced too. An expected answer is one that programs are marked by, so replacing it takes `--force`.
pub fn write(path: &Path, bytes: &[u8], maze: &Maze, force: &Force) -> Result<(), Failure> {
    let is_unchanged = || read_file(path, &ReadOptions::default()).is_ok_and(|old| old.maze == *maze);
    let answer_file =
        answer_file::answer_file(path).filter(|answer| answer_file::in_answer(answer).is_some() && !is_unchanged());
    let refreshed = answer_file.and_then(|answer| Some((answer_file::refreshed_answer(&answer, maze)?, answer)));
    let Some((text, answer)) = refreshed else { return Ok(disk::write(path, bytes)?) };

    let is_beside = same_file::is_same_file(&answer, answer_file::answer_beside(path)).unwrap_or(false);
    if !(force.is_given() || (is_beside && answer_file::is_only_an_answer(&answer))) {
        let answer = answer.display();
        return Err(
            format!("this would make {answer} wrong. Choose another place, or add --force to replace both.").into()
        );
    }
    // Both are ready before either is replaced, since a new maze beside an old answer would fail right programs.
    let staged_answer = disk::stage(&answer, text.as_bytes(), &Progress::default())?;
    disk::write(path, bytes)?;
    staged_answer.commit()?;
    tell(format_args!("{}: updated to match the new maze", answer.display()));
    Ok(())
}
