//! What the files round a maze say that it is.

use std::path::{Path, PathBuf};

use super::grader::{ANSWER_FILE, CASES, EXPECTED, answer_beside, is_maze_txt};
use super::text;
use crate::fs::disk;
use crate::maze::{Verdict, verdict_in_name};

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
pub fn answer_to_refresh(path: &Path) -> PathBuf {
    answer_file(path).unwrap_or_else(|| answer_beside(path))
}

/// The verdict that an answer file starts with.
pub fn in_answer(path: &Path) -> Option<Verdict> {
    let bytes = disk::read(path).ok()?;
    Verdict::from_word(text::decode(&bytes, &mut Vec::new()).ok()?.split_whitespace().next()?)
}

/// Whether the file holds a verdict, perhaps a length, and nothing else.
pub fn is_only_an_answer(path: &Path) -> bool {
    let Ok(bytes) = disk::read(path) else { return false };
    let Ok(text) = text::decode(&bytes, &mut Vec::new()) else { return false };
    let mut words = text.split_whitespace();
    words.next().and_then(Verdict::from_word).is_some()
        && words.next().is_none_or(|length| length.parse::<usize>().is_ok())
        && words.next().is_none()
}
