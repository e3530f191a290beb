//! Tells whether a folder is an export, and which of its files the export wrote.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::{MazeOrSuite, manifest, read_path};
use crate::formats::{ANSWER_FILE, CourseFormat, MAZE_FILE, ReadOptions};
use crate::fs::names;
use crate::fs::{FileError, disk};

/// The folder of an export that holds the mazes.
pub const CASES: &str = "cases";
/// The folder of an export that holds the answers.
pub const EXPECTED: &str = "expected";
pub const MANIFEST: &str = "manifest.csv";
/// An exported folder's copy of the suite, which supplies its name and rubric.
pub const DOCUMENT: &str = "suite.ron";
/// A flat export's list of answers.
pub const ANSWERS: &str = "answers.csv";
/// What the `format` column of that list says about another course's mazes.
pub const OTHER_FORMAT: &str = "other";
pub const SOLUTION_PICTURE: &str = "solution.png";
/// The note that is in a folder while an export replaces its files.
pub const UNFINISHED: &str = "UNFINISHED-EXPORT";
const UNFINISHED_HEADING: &str = "Mazewright unfinished export, version 1\n\
    Do not use this folder. Export the suite into it again, which will replace or delete these files:\n";

/// Whether `folder` is an export with a folder for each case.
pub fn is_export(folder: &Path) -> bool {
    folder.join(MANIFEST).is_file() && folder.join(CASES).is_dir()
}

/// Whether `folder` holds an export of either layout, finished or not.
pub fn holds_any_export(folder: &Path) -> bool {
    is_export(folder) || flat_mazes(folder).is_some() || folder.join(UNFINISHED).exists()
}

/// Returns true if the file at `path` is the maze of a case in an export. A flat export in another course's format does
/// not count, because its files show their own ends.
pub fn is_case(path: &Path) -> bool {
    let Ok(path) = std::path::absolute(path) else { return false };
    let folder = disk::folder_of(&path);
    let is_listed = || flat_mazes(folder).is_some_and(|mazes| mazes.contains(&disk::file_name(&path)));
    let formats = || manifest::column(&folder.join(ANSWERS), &["format"]).unwrap_or_default();
    export_around(&path).is_some() || (is_listed() && !formats().iter().any(|format| format == OTHER_FORMAT))
}

/// Returns the export that has the file at `path` in a case's folder.
fn export_around(path: &Path) -> Option<&Path> {
    path.ancestors().nth(3).filter(|export| disk::file_name(path) == MAZE_FILE && is_export(export))
}

/// Returns the other course's format that the file at `path` was exported in, if it is in a case's folder.
pub fn format_of_case(path: &Path) -> Option<Arc<CourseFormat>> {
    let document = export_around(&std::path::absolute(path).ok()?)?.join(DOCUMENT);
    match read_path(&document, &ReadOptions::default()).ok()? {
        MazeOrSuite::Suite(suite) => suite.info.format,
        MazeOrSuite::Maze(..) => None,
    }
}

/// The file names that the export in `folder` gave to its cases, without an extension.
pub fn case_names(folder: &Path) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for file in written_files(folder).union(&unfinished_files(folder)) {
        if file.starts_with(CASES) {
            names.insert(disk::file_name(disk::folder_of(file)));
        } else if !file.starts_with(EXPECTED) {
            names.extend(disk::file_name(file).strip_suffix(".txt").map(str::to_owned));
        }
    }
    names
}

/// The maze, the answer and the picture of the case whose folder is `name`, by their paths inside an export.
pub fn case_files(name: &str) -> [String; 3] {
    [
        format!("{CASES}/{name}/{MAZE_FILE}"),
        format!("{EXPECTED}/{name}/{ANSWER_FILE}"),
        format!("{EXPECTED}/{name}/{SOLUTION_PICTURE}"),
    ]
}

/// The files that earlier exports wrote into `folder`, by their paths inside it. Some may no longer exist.
pub fn written_files(folder: &Path) -> BTreeSet<PathBuf> {
    let mut files = Vec::new();
    if let Some(mazes) = flat_mazes(folder) {
        files.push(ANSWERS.to_owned());
        files.extend(mazes);
    }
    if is_export(folder) {
        let mut cases = manifest::column(&folder.join(MANIFEST), &manifest::NEEDED).unwrap_or_default();
        // A row with no picture was added by hand, together with its maze.
        cases.retain(|name| folder.join(EXPECTED).join(name).join(SOLUTION_PICTURE).is_file());
        if let Ok(MazeOrSuite::Suite(suite)) = read_path(&folder.join(DOCUMENT), &ReadOptions::default()) {
            cases.extend(names::file_names(suite.cases.iter().map(|case| case.details.name.as_str())));
        }
        if !cases.is_empty() {
            files.extend([MANIFEST, DOCUMENT].map(str::to_owned));
            files.extend(cases.iter().flat_map(|name| case_files(name)));
        }
    }
    files.into_iter().map(PathBuf::from).filter(|file| stays_inside(file)).collect()
}

/// The names of the maze files that a flat export in `folder` lists, or `None` if there is no such export.
fn flat_mazes(folder: &Path) -> Option<Vec<String>> {
    let mut files = manifest::column(&folder.join(ANSWERS), &["file", "verdict", "moves"])?;
    files.retain(|file| file.ends_with(".txt") && !file.contains(['/', '\\']));
    Some(files)
}

/// The text of the [`UNFINISHED`] note for an export that writes or deletes `files`.
pub fn unfinished_note<'a>(files: impl Iterator<Item = &'a Path>) -> String {
    let mut note = UNFINISHED_HEADING.to_owned();
    for file in files {
        note += &format!("{}\n", file.display());
    }
    note
}

/// The files that an unfinished export in `folder` was about to write or delete, by their paths inside it.
pub fn unfinished_files(folder: &Path) -> BTreeSet<PathBuf> {
    let note = std::fs::read_to_string(folder.join(UNFINISHED)).unwrap_or_default();
    let lines = note.strip_prefix(UNFINISHED_HEADING).unwrap_or_default().lines();
    lines.map(PathBuf::from).filter(|file| stays_inside(file)).collect()
}

/// Refuses the folder of an unfinished export, and its `cases` folder.
pub fn check_finished(folder: &Path) -> Result<(), FileError> {
    let real = disk::real_path(folder);
    let export = if disk::file_name(&real) == CASES { disk::folder_of(&real) } else { &real };
    if real.join(UNFINISHED).exists() || export.join(UNFINISHED).exists() {
        let message = "an export into this folder did not finish, so it may hold only some of the cases. \
                       Export the suite into it again.";
        return Err(FileError::new(folder, message));
    }
    Ok(())
}

fn stays_inside(file: &Path) -> bool {
    file.file_name().is_some() && file.components().all(|part| matches!(part, Component::Normal(_)))
}
