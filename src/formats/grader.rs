//! The files that a grader is handed for one maze.

use std::path::{Path, PathBuf};

use super::{FileError, answer_text, disk, to_maze_txt};
use crate::maze::Maze;
use crate::solve::{route, solve};

pub const MAZE_FILE: &str = "maze.txt";
pub const ANSWER_FILE: &str = "answer-maze.txt";
/// In an exported suite, the folder of the mazes and that of their answers.
pub const CASES: &str = "cases";
pub const EXPECTED: &str = "expected";

/// The maze and its answer in an exported folder. The answer lies apart, since a program run there writes its own.
pub fn export_paths(folder: &Path) -> [PathBuf; 2] {
    [folder.join(MAZE_FILE), folder.join(EXPECTED).join(ANSWER_FILE)]
}

pub fn export(maze: &Maze, folder: &Path) -> Result<(), FileError> {
    let [maze_path, answer_path] = export_paths(folder);
    let bytes = to_maze_txt(maze).map_err(|loss| FileError::new(&maze_path, format!("not written: {loss}.")))?;
    disk::create_folder(disk::folder_of(&answer_path))?;
    // Both are ready before either is replaced, since a new maze beside an old answer would fail right programs.
    let answer = disk::stage(&answer_path, answer_text(solve(maze).verdict(), None).as_bytes())?;
    disk::write(&maze_path, &bytes)?;
    answer.commit()
}

pub fn answer_beside(maze_path: &Path) -> PathBuf {
    maze_path.with_file_name(ANSWER_FILE)
}

/// Where the folder has a `maze.txt`, the answer file is that one's and no other's.
pub fn owns_answer(maze_path: &Path) -> bool {
    disk::file_name(maze_path) == MAZE_FILE || !maze_path.with_file_name(MAZE_FILE).exists()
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

#[test]
fn an_export_that_cannot_replace_the_answer_keeps_the_old_maze() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), Maze::bordered(crate::Size::new(3, 3).unwrap()));
    let [maze_path, answer_path] = export_paths(folder.path());
    std::fs::create_dir_all(answer_path).unwrap();
    std::fs::write(&maze_path, "old").unwrap();
    assert!(export(&maze, folder.path()).is_err());
    assert_eq!(std::fs::read(maze_path).unwrap(), b"old");
}
