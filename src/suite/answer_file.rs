//! What the files round a maze say that it is.

use std::path::{Path, PathBuf};

use super::exported::{CASES, EXPECTED};
#[cfg(feature = "gui")]
use crate::formats::MAZE_FILE;
use crate::formats::{ANSWER_FILE, answer_text, is_maze_txt};
use crate::fs::disk;
use crate::maze::{Maze, Verdict, verdict_in_name};
use crate::solve::{route, solve};

/// The intended verdict of the maze at `path`: from its answer file, or else from its name or its folder's.
pub fn of_file(path: &Path) -> Option<Verdict> {
    answer_file(path).and_then(|answer| in_answer(&answer)).or_else(|| in_names(path))
}

pub fn in_names(path: &Path) -> Option<Verdict> {
    let path = std::path::absolute(path).ok()?;
    verdict_in_name(&path.file_stem()?.to_string_lossy()).or_else(|| verdict_in_name(&disk::file_name(path.parent()?)))
}

/// The answer that belongs to a `maze.txt`. An export's comes first, since a program run beside the maze writes its own.
pub fn answer_file(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok().filter(|path| is_maze_txt(path))?;
    let folder = path.parent()?;
    let mut places = vec![folder.join(EXPECTED), folder.to_owned()];
    if let Some(cases) = folder.parent().filter(|cases| disk::file_name(cases) == CASES) {
        places.insert(0, cases.with_file_name(EXPECTED).join(folder.file_name()?));
    }
    places.into_iter().map(|place| place.join(ANSWER_FILE)).find(|answer| answer.is_file())
}

/// The answer file that must stay true when the maze at `path` is saved.
#[cfg(feature = "gui")]
pub fn answer_to_refresh(path: &Path) -> PathBuf {
    answer_file(path).unwrap_or_else(|| answer_beside(path))
}

/// The verdict that an answer file starts with.
pub fn in_answer(path: &Path) -> Option<Verdict> {
    let bytes = disk::read(path).ok()?;
    Verdict::from_word(crate::fs::decode(&bytes).ok()?.split_whitespace().next()?)
}

/// Whether the file holds a verdict, perhaps a length, and nothing else.
pub fn is_only_an_answer(path: &Path) -> bool {
    let Ok(bytes) = disk::read(path) else { return false };
    let Ok(text) = crate::fs::decode(&bytes) else { return false };
    let mut words = text.split_whitespace();
    words.next().and_then(Verdict::from_word).is_some()
        && words.next().is_none_or(|length| length.parse::<usize>().is_ok())
        && words.next().is_none()
}

pub fn answer_beside(maze_path: &Path) -> PathBuf {
    maze_path.with_file_name(ANSWER_FILE)
}

/// Where the folder has a `maze.txt`, the answer file is that one's and no other's.
#[cfg(feature = "gui")]
pub fn owns_answer(maze_path: &Path) -> bool {
    is_maze_txt(maze_path) || !maze_path.with_file_name(MAZE_FILE).exists()
}

/// If there is an answer file at `path` and it is wrong for `maze`, what it should say. One that gives a length
/// keeps giving one.
pub fn refreshed_answer(path: &Path, maze: &Maze) -> Option<String> {
    let bytes = disk::read(path).ok()?;
    let old = String::from_utf8_lossy(&bytes);
    let gives_length = old.split_whitespace().nth(1).is_some();
    let moves = gives_length.then(|| route(maze)).flatten().map(|route| route.moves().len());
    let new = answer_text(solve(maze).verdict(), moves);
    (!old.split_whitespace().eq(new.split_whitespace())).then_some(new)
}
