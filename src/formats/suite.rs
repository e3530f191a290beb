//! Suites on disk: as a `.ron` file, as an exported folder, or as any folder of maze files.

use std::path::{Path, PathBuf};

use super::exported::{check_finished, is_export};
use super::grader::{CASES, EXPECTED, MAZE_FILE};
use super::{Contents, FileError, Form, ReadOptions, Warning, claim, disk, manifest, names, read_path};
use crate::maze::{Case, Suite};

pub const MANIFEST: &str = "manifest.csv";
/// An exported folder's copy of the suite, which supplies its name and rubric.
pub const DOCUMENT: &str = "suite.ron";
const MAZE_EXTENSIONS: [&str; 7] = ["txt", "ron", "lay", "map", "csv", "png", "maze"];

/// A suite, with the file of each of its cases.
#[derive(Default)]
pub struct SuiteFiles {
    pub suite: Suite,
    pub layout: Layout,
    pub files: Vec<CaseFile>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Layout {
    /// A file for each case.
    #[default]
    Mazes,
    Export,
    /// Some or all of the cases are in a `.ron` suite.
    SuiteFile,
}

#[derive(Clone)]
pub struct CaseFile {
    pub path: PathBuf,
    pub form: Form,
    /// False for a text file that had to be repaired.
    pub canonical: bool,
    pub answer: Option<PathBuf>,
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
        format!("{name}: {}.", self.warning.finding())
    }
}

impl std::fmt::Display for FileWarning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.warning.about(&self.path))
    }
}

type Warn<'a> = &'a mut dyn FnMut(FileWarning);

/// The cases of one file or folder, or of several together. `warn` is told of each repair.
pub fn read_with_files(paths: &[PathBuf], warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    if let [path] = paths {
        return if path.is_dir() { read_folder(path, warn) } else { read_file(path, warn) };
    }
    let mut all = SuiteFiles::default();
    for path in paths {
        all.append(read_with_files(std::slice::from_ref(path), warn)?);
    }
    Ok(all)
}

/// The maze files in `folder`, and the `maze.txt` of each folder in it, in order of name. `skip` is told of the rest.
pub fn maze_files(folder: &Path, skip: &mut dyn FnMut(PathBuf)) -> Result<Vec<PathBuf>, FileError> {
    let cases = folder.join(CASES);
    let mut files = Vec::new();
    for path in disk::list(if cases.is_dir() { &cases } else { folder })? {
        let name = disk::file_name(&path).to_lowercase();
        if path.join(MAZE_FILE).is_file() {
            files.push(path.join(MAZE_FILE));
        } else if is_maze_file(&path) {
            files.push(path);
        } else if !name.starts_with("answer") && name != EXPECTED {
            skip(path);
        }
    }
    Ok(files)
}

/// By its name alone.
pub fn is_maze_file(path: &Path) -> bool {
    let name = disk::file_name(path).to_lowercase();
    let is_about_mazes = name.starts_with("answer") || name.starts_with("readme") || name == MANIFEST;
    MAZE_EXTENSIONS.contains(&disk::extension(path).as_str()) && !is_about_mazes && !path.is_dir()
}

impl SuiteFiles {
    fn append(&mut self, other: Self) {
        if other.layout == Layout::SuiteFile {
            self.layout = Layout::SuiteFile;
        }
        self.suite.cases.extend(other.suite.cases);
        self.files.extend(other.files);
    }
}

fn read_folder(folder: &Path, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    check_finished(folder)?;
    let read = if is_export(folder) { read_export(folder, warn)? } else { read_loose(folder, warn)? };
    if read.suite.cases.is_empty() {
        let message = "this folder holds no mazes. Give a .ron suite, an export, or a folder of maze files.";
        return Err(FileError::new(folder, message));
    }
    Ok(read)
}

/// A lone maze is a suite of one, named after its file.
fn read_file(path: &Path, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    let mut file = CaseFile { path: path.to_owned(), form: Form::Ron, canonical: true, answer: None };
    match read_path(path, &ReadOptions::default())? {
        Contents::Suite(suite) => {
            Ok(SuiteFiles { files: vec![file; suite.cases.len()], suite, layout: Layout::SuiteFile })
        }
        Contents::Maze(reading, mut details) => {
            for warning in reading.warnings {
                warn(FileWarning { path: path.to_owned(), warning });
            }
            if details.name.is_empty() {
                details.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
            details.intended = details.intended.or_else(|| claim::of_file(path));
            file =
                CaseFile { form: reading.form, canonical: reading.canonical, answer: claim::answer_file(path), ..file };
            let suite = Suite { cases: vec![Case { details, maze: reading.maze }], ..Suite::default() };
            Ok(SuiteFiles { suite, layout: Layout::Mazes, files: vec![file] })
        }
    }
}

/// Suite files count only in a folder that has no loose mazes.
fn read_loose(folder: &Path, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    let skipped = || Warning::new("skipped", "skipped, as it is not a maze file");
    let mut mazes = SuiteFiles::default();
    let mut suites = Vec::new();
    for path in maze_files(folder, &mut |path| warn(FileWarning { path, warning: skipped() }))? {
        let mut read = read_file(&path, warn)?;
        if read.layout == Layout::SuiteFile {
            suites.push(read);
            continue;
        }
        let own_folder = disk::folder_of(&path);
        if own_folder != folder && own_folder != folder.join(CASES) {
            read.suite.cases[0].details.name = disk::file_name(own_folder);
        }
        mazes.append(read);
    }
    if mazes.files.is_empty() && suites.len() == 1 {
        return Ok(suites.remove(0));
    }
    let has_mazes = !mazes.files.is_empty();
    for suite in suites {
        if has_mazes {
            let message =
                "this suite is not used: the folder's loose mazes are. To use the suite, name it and not the folder";
            warn(FileWarning { path: suite.files[0].path.clone(), warning: Warning::new("suite-not-used", message) });
        } else {
            mazes.append(suite);
        }
    }
    Ok(mazes)
}

/// The mazes come from `cases`, which is what graders use, even if they were changed after the export.
fn read_export(folder: &Path, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    let manifest = folder.join(MANIFEST);
    let document = folder.join(DOCUMENT);
    let exported = if document.exists() { Some(read_file(&document, warn)?.suite) } else { None };
    let found = read_loose(folder, warn)?;
    let mut left: Vec<(Case, CaseFile)> = found.suite.cases.into_iter().zip(found.files).collect();
    let mut listed = Vec::new();
    for manifest::Row { number, folder, details } in manifest::read(&manifest)? {
        let Some(at) = left.iter().position(|(case, _)| case.details.name == folder) else {
            let message = format!("row {number}: there is no maze in {CASES}/{folder}. Mend or delete the row.");
            return Err(FileError::new(&manifest, message));
        };
        let (mut case, file) = left.remove(at);
        case.details = crate::maze::Details { intended: details.intended.or(case.details.intended), ..details };
        listed.push((case, file));
    }
    let exported_folders =
        exported.as_ref().map(|suite| names::file_names(suite.cases.iter().map(|case| case.details.name.as_str())));
    for (case, file) in &left {
        let name = &case.details.name;
        // A case that lost its row may be meant to go, and may be hidden. Neither can be guessed.
        if exported_folders.as_ref().is_none_or(|folders| folders.contains(name)) {
            let message = format!("no row is about {CASES}/{name}. Put its row back, or delete that folder too.");
            return Err(FileError::new(&manifest, message));
        }
        let message = "the manifest has no row for this maze, so it is visible and worth 1 point";
        warn(FileWarning { path: file.path.clone(), warning: Warning::new("not-in-manifest", message) });
    }
    let (cases, files) = listed.into_iter().chain(left).unzip();
    let info = exported.map(|suite| suite.info).unwrap_or_default();
    Ok(SuiteFiles { suite: Suite { info, cases }, layout: Layout::Export, files })
}
