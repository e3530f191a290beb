//! Suites on disk: as a `.ron` file, as an exported folder, or as any folder of maze files.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::grader::MAZE_FILE;
use super::{Contents, FileError, ReadOptions, Warning, disk, names, read_path};
use crate::maze::{Case, Details, Suite, Visibility};

pub const CASES: &str = "cases";
pub const MANIFEST: &str = "manifest.csv";
/// An exported folder's copy of the suite, which supplies its name and rubric.
pub const DOCUMENT: &str = "suite.ron";
const MAZE_EXTENSIONS: [&str; 7] = ["txt", "ron", "lay", "map", "csv", "png", "maze"];

#[derive(Deserialize)]
struct ManifestRow {
    name: String,
    folder: String,
    points: f64,
    visibility: Visibility,
    notes: String,
}

/// A warning about one of a suite's files. It prints as a line for a terminal, with the warning's code.
pub struct FileWarning {
    path: PathBuf,
    warning: Warning,
}

impl FileWarning {
    /// For the window.
    pub fn in_words(&self) -> String {
        let is_in_a_case_folder = disk::file_name(&self.path) == MAZE_FILE;
        let name = disk::file_name(if is_in_a_case_folder { disk::folder_of(&self.path) } else { &self.path });
        format!("{name}: {}.", self.warning.message)
    }
}

impl std::fmt::Display for FileWarning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.warning.about(&self.path))
    }
}

/// `warn` is told of each repair.
pub fn read(path: &Path, warn: &mut dyn FnMut(FileWarning)) -> Result<Suite, FileError> {
    let suite = if !path.is_dir() {
        read_file(path, warn)?
    } else if path.join(MANIFEST).is_file() && path.join(CASES).is_dir() {
        read_export(path, warn)?
    } else {
        read_loose(if path.join(CASES).is_dir() { path.join(CASES) } else { path.to_owned() }, warn)?
    };
    if suite.cases.is_empty() {
        return Err(FileError::new(
            path,
            "this folder holds no mazes. Give a .ron suite, an export, or a folder of maze files.",
        ));
    }
    Ok(suite)
}

/// A lone maze is a suite of one, named after its file.
fn read_file(path: &Path, warn: &mut dyn FnMut(FileWarning)) -> Result<Suite, FileError> {
    match read_path(path, &ReadOptions::default())? {
        Contents::Suite(suite) => Ok(suite),
        Contents::Maze(reading, mut details) => {
            for warning in &reading.warnings {
                warn(FileWarning { path: path.to_owned(), warning: warning.clone() });
            }
            if details.name.is_empty() {
                details.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
            Ok(Suite { cases: vec![Case { details, maze: reading.maze }], ..Suite::default() })
        }
    }
}

/// The mazes come from `cases`, which is what graders use, even if they were changed after the export.
fn read_export(folder: &Path, warn: &mut dyn FnMut(FileWarning)) -> Result<Suite, FileError> {
    let (manifest, document) = (folder.join(MANIFEST), folder.join(DOCUMENT));
    let bytes = disk::read(&manifest)?;
    let rows: Vec<ManifestRow> = csv::Reader::from_reader(&bytes[..])
        .deserialize()
        .collect::<Result<_, _>>()
        .map_err(|error| FileError::new(&manifest, format!("{error}. Mend the file, or export the suite again.")))?;
    let mut cases = read_loose(folder.join(CASES), warn)?.cases;
    cases.sort_by_key(|case| rows.iter().position(|row| row.folder == case.details.name).unwrap_or(usize::MAX));
    if let Some(row) =
        rows.iter().find(|row| !(row.points >= 0.0 && cases.iter().any(|case| case.details.name == row.folder)))
    {
        let message =
            format!("case {:?} needs a maze in {CASES}, and points from 0 up. Mend or delete its row.", row.name);
        return Err(FileError::new(&manifest, message));
    }
    for (case, row) in cases.iter_mut().zip(rows) {
        let [name, notes] = [&row.name, &row.notes].map(|cell| names::unguarded(cell).to_owned());
        case.details = Details { name, notes, points: row.points, visibility: row.visibility, intended: None };
    }
    let info = if document.exists() { read_file(&document, warn)?.info } else { Default::default() };
    Ok(Suite { info, cases })
}

/// Maze files, and folders that each hold a `maze.txt`, in order of name.
fn read_loose(folder: PathBuf, warn: &mut dyn FnMut(FileWarning)) -> Result<Suite, FileError> {
    let mut suite = Suite::default();
    for path in disk::list(&folder)? {
        let name = disk::file_name(&path);
        if path.join(MAZE_FILE).is_file() {
            let cases = read_file(&path.join(MAZE_FILE), warn)?.cases;
            suite.cases.extend(cases.into_iter().map(|case| Case::new(&name, case.maze)));
        } else if MAZE_EXTENSIONS.contains(&disk::extension(&path).as_str())
            && !name.starts_with("answer")
            && !name.to_lowercase().starts_with("readme")
        {
            suite.cases.extend(read_file(&path, warn)?.cases);
        } else {
            warn(FileWarning { path, warning: Warning::new("skipped", "skipped, as it is not a maze file") });
        }
    }
    Ok(suite)
}
