//! Exports one maze with its answer, for a grader's own scripts.

use std::path::{Path, PathBuf};

use super::exported::EXPECTED;
use crate::formats::{ANSWER_FILE, MAZE_FILE, answer_text, to_case_txt};
use crate::fs::{FileError, disk};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::solve::solve;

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

#[test]
fn an_export_that_cannot_replace_the_answer_keeps_the_old_maze() {
    let (folder, maze) = (tempfile::tempdir().unwrap(), Maze::bordered(crate::Size::new(3, 3).unwrap()));
    let [maze_path, answer_path] = export_paths(folder.path());
    std::fs::create_dir_all(answer_path).unwrap();
    std::fs::write(&maze_path, "old").unwrap();
    assert!(export(&maze, folder.path(), &Progress::default()).is_err());
    assert_eq!(std::fs::read(maze_path).unwrap(), b"old");
}
