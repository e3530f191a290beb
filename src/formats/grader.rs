//! The files that a grader is handed for one maze.

use std::path::{Path, PathBuf};

use super::{answer_text, to_case_txt};
use crate::fs::{FileError, disk};
use crate::maze::Maze;
use crate::progress::Progress;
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

pub fn export(maze: &Maze, folder: &Path, progress: &Progress) -> Result<(), FileError> {
    let [maze_path, answer_path] = export_paths(folder);
    let bytes = to_case_txt(maze).map_err(|loss| FileError::new(&maze_path, format!("not written: {loss}.")))?;
    disk::create_folder(disk::folder_of(&answer_path))?;
    // Both are ready before either is replaced, since a new maze beside an old answer would fail right programs.
    let answer = disk::stage(&answer_path, answer_text(solve(maze).verdict(), None).as_bytes(), progress)?;
    disk::write_watched(&maze_path, &bytes, progress)?;
    answer.commit()
}

pub fn answer_beside(maze_path: &Path) -> PathBuf {
    maze_path.with_file_name(ANSWER_FILE)
}

/// Where the folder has a `maze.txt`, the answer file is that one's and no other's.
pub fn owns_answer(maze_path: &Path) -> bool {
    is_maze_txt(maze_path) || !maze_path.with_file_name(MAZE_FILE).exists()
}

/// Whether it is what a program in its folder gets for `maze.txt`. On some disks `Maze.txt` is.
pub fn is_maze_txt(path: &Path) -> bool {
    let name = disk::file_name(path);
    let is_same = || same_file::is_same_file(path, path.with_file_name(MAZE_FILE)).unwrap_or(false);
    name == MAZE_FILE || (name.eq_ignore_ascii_case(MAZE_FILE) && is_same())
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
    assert!(export(&maze, folder.path(), &Progress::default()).is_err());
    assert_eq!(std::fs::read(maze_path).unwrap(), b"old");
}
