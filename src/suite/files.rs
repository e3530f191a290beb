//! Suites on disk: as a `.ron` file, as an exported folder, or as any folder of maze files.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::exported::{self, ANSWERS, CASES, DOCUMENT, MANIFEST, is_export};
use super::listing::{SkipReason, Skipped, looks_like_a_maze, maze_files};
use super::{MazeOrSuite, answer_file, manifest, read_path, read_path_like};
use crate::formats::{CourseFormat, Form, MAZE_FILE, ReadOptions, Warning, is_maze_txt};
use crate::fs::names;
use crate::fs::{FileError, disk};
use crate::maze::{Case, Visibility};
use crate::suite::{Suite, SuiteInfo};

/// A suite, with the file of each of its cases.
#[derive(Default)]
pub struct SuiteFiles {
    pub suite: Suite,
    pub layout: SuiteLayout,
    pub files: Vec<CaseFile>,
    /// The format that was given for files that cannot be read alone.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub sample: Option<CourseFormat>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SuiteLayout {
    /// A file for each case.
    #[default]
    Mazes,
    Export,
    /// A file for each case, with a list of their answers and their visibility.
    FlatExport,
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
    /// The file's format, if it is another course's.
    pub format: Option<Arc<CourseFormat>>,
}

/// A warning about one of a suite's files. It prints as a line for a terminal, with the warning's code.
pub struct FileWarning {
    path: PathBuf,
    warning: Warning,
    /// Whether it only describes another course's format.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    is_about_format: bool,
}

impl FileWarning {
    fn new(path: PathBuf, warning: Warning) -> Self {
        Self { path, warning, is_about_format: false }
    }

    /// Returns the warning for the window, unless it only describes a format, which the window names by itself.
    #[cfg(feature = "gui")]
    pub fn in_words(&self) -> Option<String> {
        let is_in_a_case_folder = disk::file_name(&self.path) == MAZE_FILE;
        let name = disk::file_name(if is_in_a_case_folder { disk::folder_of(&self.path) } else { &self.path });
        (!self.is_about_format).then(|| format!("{name}: {}.", self.warning.message))
    }
}

impl From<Skipped> for FileWarning {
    fn from(Skipped { path, reason }: Skipped) -> Self {
        Self::new(path, Warning::new("skipped", format!("skipped, as it is {reason}")))
    }
}

impl std::fmt::Display for FileWarning {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.warning.about(&self.path))
    }
}

type Sample<'a> = Option<&'a CourseFormat>;
type Warn<'a> = &'a mut dyn FnMut(FileWarning);

/// The cases of one file or folder, or of several together. `warn` is told of each repair.
pub fn read_with_files(paths: &[PathBuf], warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    read_like(paths, None, warn)
}

/// Like [`read_with_files`], but the files that cannot be read alone are read in the format of `sample`.
pub fn read_like(paths: &[PathBuf], sample: Sample<'_>, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    Ok(SuiteFiles { sample: sample.cloned(), ..read_with_options(paths, &ReadOptions::default(), sample, warn)? })
}

/// Like [`read_like`], for cases that go to students' programs. Another course's mazes keep their own ends. Any
/// others get the handout's, as those programs assume.
pub fn read_for_students(paths: &[PathBuf], sample: Sample<'_>, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    let mut warnings = Vec::new();
    match read_like(paths, sample, &mut |warning| warnings.push(warning)) {
        Ok(read) if read.suite.info.format.is_some() || read.layout != SuiteLayout::Mazes => {
            warnings.into_iter().for_each(warn);
            Ok(read)
        }
        _ => read_with_options(paths, &ReadOptions::for_students(), sample, warn),
    }
}

fn read_with_options(
    paths: &[PathBuf],
    options: &ReadOptions,
    sample: Sample<'_>,
    warn: Warn<'_>,
) -> Result<SuiteFiles, FileError> {
    if let [path] = paths {
        return if path.is_dir() {
            read_folder(path, options, sample, warn)
        } else {
            read_file(path, options, sample, warn)
        };
    }
    let mut all = SuiteFiles::default();
    for path in paths {
        all.append(read_with_options(std::slice::from_ref(path), options, sample, warn)?);
    }
    all.choose_format();
    Ok(all)
}

impl SuiteFiles {
    /// Gives the suite the format that more than half of its cases have, if that is another course's. Any of those
    /// files that has a minotaur or a further symbol supplies it.
    fn choose_format(&mut self) {
        let mut courses: Vec<Vec<&CourseFormat>> = Vec::new();
        for format in self.files.iter().filter_map(|file| file.format.as_deref()) {
            match courses.iter_mut().find(|course| course[0].is_like(format)) {
                Some(course) => course.push(format),
                None => courses.push(vec![format]),
            }
        }
        self.suite.info.format = courses.into_iter().find(|course| 2 * course.len() > self.files.len()).map(|course| {
            let minotaur = course.iter().find_map(|format| format.minotaur.clone());
            // A sample that is not square settles which number in its header is the width.
            let clearest = course.iter().min_by_key(|format| format.header.matches('|').count()).unwrap_or(&course[0]);
            let further = course.iter().flat_map(|format| format.further.clone()).collect();
            CourseFormat { minotaur, further, ..(*clearest).clone() }.into()
        });
    }

    fn append(&mut self, other: Self) {
        if other.layout == SuiteLayout::SuiteFile {
            self.layout = SuiteLayout::SuiteFile;
        }
        self.suite.cases.extend(other.suite.cases);
        self.files.extend(other.files);
    }
}

fn read_folder(
    folder: &Path,
    options: &ReadOptions,
    sample: Sample<'_>,
    warn: Warn<'_>,
) -> Result<SuiteFiles, FileError> {
    let mut inner_exports = Vec::new();
    let files = maze_files(folder, &mut |skipped| match skipped.reason {
        SkipReason::Export => inner_exports.push(skipped),
        _ => warn(skipped.into()),
    })?;
    let mut read = if is_export(folder) {
        read_export(folder, files, warn)?
    } else {
        read_loose(folder, files, options, sample, warn)?
    };
    restore_visibility(&mut read, folder, warn)?;
    let own_names = names::file_names(read.suite.cases.iter().map(|case| case.details.name.as_str()));
    for export in inner_exports {
        // Only an export of this folder's own cases can be left out without losing any.
        let exported_names = exported::case_names(&export.path);
        if exported_names.is_empty() || exported_names.iter().any(|name| !own_names.contains(name)) {
            let message = "this export has cases that the folder around it does not have. \
                           Use the export itself as the suite, or move it out of the folder.";
            return Err(FileError::new(&export.path, message));
        }
        warn(export.into());
    }
    if read.suite.cases.is_empty() {
        let message = "this folder holds no mazes. Give a .ron suite, an export, or a folder of maze files.";
        return Err(FileError::new(folder, message));
    }
    Ok(read)
}

/// Gives the cases of a flat export the visibility that its list of answers keeps.
fn restore_visibility(read: &mut SuiteFiles, folder: &Path, warn: Warn<'_>) -> Result<(), FileError> {
    let Some(listed) = manifest::flat_visibility(&folder.join(ANSWERS))? else { return Ok(()) };
    if read.layout != SuiteLayout::Mazes {
        return Ok(());
    }
    read.layout = SuiteLayout::FlatExport;
    let listed: HashMap<PathBuf, _> =
        listed.into_iter().map(|(file, visibility)| (folder.join(file), visibility)).collect();
    for (case, file) in read.suite.cases.iter_mut().zip(&read.files).filter(|(_, file)| file.form != Form::Ron) {
        if let Some(&visibility) = listed.get(&file.path) {
            case.details.visibility = visibility;
        } else {
            // It may be a hidden case whose file was renamed.
            case.details.visibility = Visibility::Hidden;
            let message = "answers.csv has no row for this maze, so it is hidden from students";
            warn(FileWarning::new(file.path.clone(), Warning::new("not-in-manifest", message)));
        }
    }
    Ok(())
}

/// A lone maze is a suite of one, named after its file.
fn read_file(path: &Path, options: &ReadOptions, sample: Sample<'_>, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    let mut file = CaseFile { path: path.to_owned(), form: Form::Ron, canonical: true, answer: None, format: None };
    match read_path_like(path, options, sample)? {
        MazeOrSuite::Suite(suite) => {
            file.format.clone_from(&suite.info.format);
            Ok(SuiteFiles { files: vec![file; suite.cases.len()], suite, layout: SuiteLayout::SuiteFile, sample: None })
        }
        MazeOrSuite::Maze(reading, mut details) => {
            let format = reading.course_format();
            for warning in reading.warnings {
                let is_about_format = format.as_ref().is_some_and(|format| format.explains(&warning));
                warn(FileWarning { path: path.to_owned(), warning, is_about_format });
            }
            if details.name.is_empty() {
                details.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            }
            details.intended = details.intended.or_else(|| answer_file::of_file(path));
            file = CaseFile {
                form: reading.form,
                canonical: reading.canonical,
                answer: answer_file::answer_file(path),
                format: format.clone(),
                ..file
            };
            let suite = Suite {
                cases: vec![Case { details, maze: reading.maze }],
                info: SuiteInfo { format, ..SuiteInfo::default() },
            };
            Ok(SuiteFiles { suite, layout: SuiteLayout::Mazes, files: vec![file], sample: None })
        }
    }
}

/// Reads `files`, which are those of `folder`. They must be all mazes or all suites, since a suite beside mazes may be
/// a copy of them, a replacement or an addition.
fn read_loose(
    folder: &Path,
    files: Vec<PathBuf>,
    options: &ReadOptions,
    sample: Sample<'_>,
    warn: Warn<'_>,
) -> Result<SuiteFiles, FileError> {
    let mut mazes = SuiteFiles::default();
    let mut suites = Vec::new();
    for path in files {
        let mut read = read_file(&path, options, sample, warn)?;
        if read.layout == SuiteLayout::SuiteFile {
            suites.push((path, read));
            continue;
        }
        let own_folder = disk::folder_of(&path);
        if is_maze_txt(&path) && own_folder != folder && own_folder != folder.join(CASES) {
            read.suite.cases[0].details.name = disk::file_name(own_folder);
        }
        mazes.append(read);
    }
    tell_namesakes_apart(&mut mazes, folder);
    mazes.choose_format();
    let mut suites = suites.into_iter();
    let Some((first_path, mut all)) = suites.next() else { return Ok(mazes) };
    if let Some(maze) = mazes.files.first() {
        let message = format!(
            "this suite shares its folder with maze files, such as {}. \
             Use the suite file itself, or move it out of the folder to use the maze files.",
            disk::file_name(&maze.path)
        );
        return Err(FileError::new(&first_path, message));
    }
    let marking = |info: &SuiteInfo| SuiteInfo { name: String::new(), notes: String::new(), ..info.clone() };
    for (path, other) in suites {
        if marking(&other.suite.info) != marking(&all.suite.info) {
            let first = disk::file_name(&first_path);
            let message = format!("this suite is not marked in the same way as {first}. Use one suite file at a time.");
            return Err(FileError::new(&path, message));
        }
        all.suite.info = marking(&all.suite.info);
        all.append(other);
    }
    Ok(all)
}

/// Puts the subfolder before a name that several files share, so that `alive/1` and `dead/1` differ in a report.
fn tell_namesakes_apart(mazes: &mut SuiteFiles, folder: &Path) {
    let mut uses = HashMap::<String, usize>::new();
    for case in &mazes.suite.cases {
        *uses.entry(case.details.name.clone()).or_default() += 1;
    }
    for (case, file) in mazes.suite.cases.iter_mut().zip(&mazes.files) {
        // A `.ron` file stores its own name, and a `maze.txt` is tied to its folder's.
        if uses[&case.details.name] > 1 && file.form != Form::Ron && !is_maze_txt(&file.path) {
            let subfolder = disk::folder_of(&file.path).strip_prefix(folder).unwrap_or(Path::new(""));
            let prefix: String = subfolder.iter().map(|part| format!("{}/", part.display())).collect();
            case.details.name.insert_str(0, &prefix);
        }
    }
}

/// Returns those of an export's `files` that are its cases. A maze outside `cases` may be meant as one, so it is refused.
fn cases_of_export(folder: &Path, files: Vec<PathBuf>, warn: Warn<'_>) -> Result<Vec<PathBuf>, FileError> {
    let cases_folder = folder.join(CASES);
    let mut cases = Vec::new();
    for path in files {
        let own_folder = disk::folder_of(&path);
        let why_unused = if !path.starts_with(&cases_folder) {
            if looks_like_a_maze(&path)
                || matches!(read_path(&path, &ReadOptions::with_handout_ends()), Ok(MazeOrSuite::Maze(..)))
            {
                let message = format!(
                    "this maze is in an export, but not in its {CASES} folder. \
                     Move it there to make it a case, or move it out of the export."
                );
                return Err(FileError::new(&path, message));
            }
            "skipped, as it is not part of the export"
        } else if own_folder != cases_folder && !is_maze_txt(&path) && own_folder.join(MAZE_FILE).is_file() {
            "skipped, as the case in this folder is its maze.txt"
        } else {
            cases.push(path);
            continue;
        };
        warn(FileWarning::new(path, Warning::new("skipped", why_unused)));
    }
    Ok(cases)
}

/// The mazes come from `cases`, which is what graders use, even if they were changed after the export.
fn read_export(folder: &Path, files: Vec<PathBuf>, warn: Warn<'_>) -> Result<SuiteFiles, FileError> {
    let manifest = folder.join(MANIFEST);
    let document = folder.join(DOCUMENT);
    let options = ReadOptions::for_students();
    let exported = if document.exists() { Some(read_file(&document, &options, None, warn)?.suite) } else { None };
    let files = cases_of_export(folder, files, warn)?;
    let format = exported.as_ref().and_then(|suite| suite.info.format.clone());
    let found = read_loose(folder, files, &ReadOptions { format, ..options }, None, warn)?;
    let mut left: Vec<(Case, CaseFile)> = found.suite.cases.into_iter().zip(found.files).collect();
    let mut listed = Vec::new();
    for manifest::ManifestRow { number, folder, details } in manifest::read(&manifest)? {
        let Some(at) = left.iter().position(|(case, _)| case.details.name == folder) else {
            let message = format!("row {number}: there is no maze in {CASES}/{folder}. Fix or delete the row.");
            return Err(FileError::new(&manifest, message));
        };
        let (mut case, file) = left.remove(at);
        let intended = details.intended.or(case.details.intended);
        case.details = crate::maze::Details { intended, symbols: case.details.symbols, ..details };
        listed.push((case, file));
    }
    let exported_folders =
        exported.as_ref().map(|suite| names::file_names(suite.cases.iter().map(|case| case.details.name.as_str())));
    for (case, file) in &mut left {
        let name = &case.details.name;
        // A case that lost its row may be meant to go, and may be hidden. Neither can be guessed.
        if exported_folders.as_ref().is_none_or(|folders| folders.contains(name)) {
            let message = format!("no row is about {CASES}/{name}. Put its row back, or delete that folder too.");
            return Err(FileError::new(&manifest, message));
        }
        case.details.visibility = Visibility::Hidden;
        let message = "the manifest has no row for this maze, so it is hidden from students and worth 1 point";
        warn(FileWarning::new(file.path.clone(), Warning::new("not-in-manifest", message)));
    }
    let (cases, files) = listed.into_iter().chain(left).unzip();
    let info = exported.map(|suite| suite.info).unwrap_or_default();
    Ok(SuiteFiles { suite: Suite { info, cases }, layout: SuiteLayout::Export, files, sample: None })
}
