//! The file behind the document: loading it, saving to it, and noticing that it changed.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::editor::Document;
use crate::formats::{CourseFormat, Form, ReadError, ReadOptions, Reading, Warning, ron};
use crate::fs::{FileError, Stamp, disk};
use crate::maze::{Case, Details, Maze, Verdict};
use crate::plan::Step;
use crate::suite::answer_file;
use crate::suite::files::{SuiteFiles, SuiteLayout};
use crate::suite::folder::Folder;
use crate::suite::{MazeOrSuite, Suite, TextLoss, plan_text};

/// A document that is ready for the window.
#[derive(Debug)]
pub struct Opened {
    pub document: Document,
    pub origin: Origin,
}

/// Where the document came from.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Origin {
    /// The file that Save writes. An import or an example has none, so that Save asks.
    pub path: Option<PathBuf>,
    /// What the document is called while it has no file.
    pub label: String,
    /// The file as it was when last read or written.
    pub stamp: Option<Stamp>,
    pub format: Format,
    #[serde(skip)]
    pub warnings: Vec<Warning>,
    /// The file is a `maze.txt` that had to be repaired.
    pub unclean: bool,
    /// What the name or the answer file of a lone maze says that it is.
    #[serde(skip)]
    pub intended_by_file: Option<Verdict>,
    /// The files of a folder, which Save writes in place of `path`.
    pub folder: Option<Folder>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    /// Text, in the handout's format or in the document's own.
    #[default]
    MazeTxt,
    Ron,
}

/// A copy of a document's contents, for work on another thread.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub suite: Suite,
    pub is_suite: bool,
}

/// How the document's files differ from what was last read or written.
#[derive(Clone, PartialEq)]
pub enum OutsideChange {
    /// These files were changed, added or removed.
    Changed(Vec<String>),
    Gone,
    Unreadable(FileError),
}

/// Makes a document of the bytes of the file at `path`, which had `stamp` before they were read. `None` if the file
/// leaves a doubt or cannot be written back, so that the user should see and choose how it is read.
pub fn load(path: &Path, stamp: Option<Stamp>, bytes: &[u8]) -> Result<Option<Opened>, ReadError> {
    let origin = Origin { path: Some(path.to_owned()), stamp, format: Format::Ron, ..Origin::default() };
    match crate::suite::read_contents(bytes, &crate::suite::options_for_file(path, &ReadOptions::default())) {
        Err(error) if error.choices_help => Ok(None),
        Err(error) => Err(error),
        Ok(MazeOrSuite::Suite(suite)) => Ok(Some(Opened { document: Document::of_suite(suite), origin })),
        Ok(MazeOrSuite::Maze(reading, details)) => {
            let is_only_read = reading.form == Form::Other && reading.course_format().is_none();
            Ok((!is_only_read).then(|| Opened::of_reading(path, stamp, bytes, reading, details)))
        }
    }
}

impl Opened {
    /// Returns the maze that was read from the file at `path`, which Save writes in the same format.
    fn of_reading(path: &Path, stamp: Option<Stamp>, bytes: &[u8], reading: Reading, details: Details) -> Self {
        let course_format = reading.course_format();
        let details = Details { symbols: reading.course_symbols().or(details.symbols), ..details };
        let Reading { maze, mut warnings, form, canonical, .. } = reading;
        // The status bar names the format, and what a save would keep is no repair.
        if let Some(format) = course_format.as_ref().filter(|_| form != Form::Ron) {
            let is_kept = format.write(&maze, details.symbols.as_deref()).is_ok_and(|written| written == bytes);
            warnings.retain(|warning| !(is_kept && format.explains(warning)));
        }
        let origin = Origin {
            path: Some(path.to_owned()),
            stamp,
            format: if form == Form::Ron { Format::Ron } else { Format::MazeTxt },
            warnings,
            unclean: !canonical && course_format.is_none(),
            intended_by_file: answer_file::of_file(path),
            ..Origin::default()
        };
        Self { document: Document::of_case_in(Case { details, maze }, course_format), origin }
    }

    /// Returns a maze that was read with the user's help. Save writes it in place if it is in another course's format.
    /// A `maze.txt` with a stray symbol is not, and neither is a form that is only read. For those, Save asks for a name.
    pub fn of_import(path: &Path, stamp: Option<Stamp>, bytes: &[u8], reading: Reading) -> Self {
        let is_other_course = reading
            .course_format()
            .is_some_and(|format| !(format.is_like(&CourseFormat::default()) && reading.maze.has_handout_ends()));
        if is_other_course {
            return Self::of_reading(path, stamp, bytes, reading, Details::default());
        }
        Self::of_maze(reading.maze, Origin { warnings: reading.warnings, ..Origin::imported(&disk::file_name(path)) })
    }

    /// The cases that were read from `paths`: a folder, or several files.
    pub fn of_files(paths: &[PathBuf], read: SuiteFiles) -> Self {
        let (folder, label) = match paths {
            [folder] if folder.is_dir() => (folder.as_path(), disk::file_name(folder)),
            _ => {
                let folder = disk::folder_of(&paths[0]);
                (folder, format!("{} in {}", crate::words::count(paths.len(), "file"), disk::file_name(folder)))
            }
        };
        let mut origin = Origin::unsaved_suite(label);
        let first = &read.files[0].path;
        if !matches!(read.layout, SuiteLayout::SuiteFile) {
            origin.folder = Some(Folder::new(folder, &read));
        } else if read.files.iter().all(|file| file.path == *first) {
            origin.stamp = Stamp::of(first);
            origin.path = Some(first.clone());
        }
        Self { document: Document::of_suite(read.suite), origin }
    }

    pub fn untitled(maze: Maze) -> Self {
        Self::untitled_in(maze, None)
    }

    /// Returns a maze with no file, in another course's format or else in the handout's.
    pub fn untitled_in(maze: Maze, format: Option<Arc<CourseFormat>>) -> Self {
        Self { document: Document::of_case_in(Case::new("", maze), format), origin: Origin::unsaved("Untitled") }
    }

    /// A suite that has no file yet, and so counts as unsaved work.
    pub fn of_new_suite(suite: Suite) -> Self {
        let name = if suite.info.name.is_empty() { "Untitled suite" } else { &suite.info.name };
        Self { origin: Origin::unsaved_suite(name), document: Document::of_suite(suite).unsaved() }
    }

    /// A maze that has no file yet.
    pub fn of_maze(maze: Maze, origin: Origin) -> Self {
        Self { document: Document::of_case(Case::new("", maze)), origin }
    }
}

impl Origin {
    pub fn unsaved(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn unsaved_suite(label: impl Into<String>) -> Self {
        Self { format: Format::Ron, ..Self::unsaved(label) }
    }

    pub fn imported(file_name: &str) -> Self {
        Self::unsaved(format!("{file_name} (imported)"))
    }

    /// What to call `document`. A maze that was made into a suite no longer is its text file.
    pub fn title(&self, document: &Document) -> String {
        if document.is_suite() && self.format != Format::Ron { "Untitled suite".to_owned() } else { self.name() }
    }

    /// Returns the intended verdict of the current maze.
    pub fn intended(&self, document: &Document) -> Option<Verdict> {
        document.case().details.intended.or(self.intended_by_file.filter(|_| !document.is_suite()))
    }

    /// Whether the file is a `maze.txt` that had to be repaired. After an edit its bytes say nothing about the maze.
    pub fn needs_cleaning(&self, document: &Document) -> bool {
        self.unclean && !document.is_modified()
    }

    /// Where the document is on disk.
    pub fn paths(&self) -> Vec<PathBuf> {
        self.path.iter().chain(self.folder.as_ref().map(|folder| &folder.path)).cloned().collect()
    }

    /// Returns what to open to get the document again: its file, its folder, or the files that were chosen in a folder.
    pub fn sources(&self) -> Vec<PathBuf> {
        match &self.folder {
            Some(folder) if disk::file_name(&folder.path) == self.label => vec![folder.path.clone()],
            Some(folder) => folder.maze_files(),
            None => Vec::from_iter(self.path.clone()),
        }
    }

    /// Looks at the disk, and returns what another program has changed there.
    pub fn outside_change(&self) -> Option<OutsideChange> {
        let mut sources = self.sources();
        if sources.is_empty() {
            return None;
        }
        sources.retain(|path| path.exists());
        if sources.is_empty() {
            return Some(OutsideChange::Gone);
        }
        let changed = match &self.folder {
            Some(folder) => match folder.files_changed_by_others(&sources) {
                Ok(files) => files,
                Err(error) => return Some(OutsideChange::Unreadable(error)),
            },
            None if Stamp::of(&sources[0]) == self.stamp => Vec::new(),
            None => vec![self.name()],
        };
        (!changed.is_empty()).then_some(OutsideChange::Changed(changed))
    }

    /// Reads what the file's name or its answer file says that the maze should be.
    pub fn read_intended_verdict(&mut self) {
        self.intended_by_file = self.path.as_deref().and_then(answer_file::of_file);
    }

    pub fn name(&self) -> String {
        self.path.as_deref().map_or_else(|| self.label.clone(), disk::file_name)
    }
}

impl Format {
    pub fn of(path: &Path) -> Self {
        if disk::extension(path) == "ron" { Self::Ron } else { Self::MazeTxt }
    }
}

impl Snapshot {
    pub fn of(document: &Document) -> Self {
        Self { suite: document.suite().clone(), is_suite: document.is_suite() }
    }

    pub fn cells(&self) -> usize {
        self.suite.cases.iter().map(|case| case.maze.size().cells()).sum()
    }

    /// Returns the names of a suite's cases that do not match their intended verdicts.
    pub fn mismatched_cases(&self) -> Vec<String> {
        let mut names = Vec::new();
        for Case { details, maze } in self.suite.cases.iter().filter(|_| self.is_suite) {
            if details.intended.is_some_and(|intended| intended != crate::solve(maze).verdict()) {
                names.push(details.name.clone());
            }
        }
        names
    }

    pub fn to_ron(&self) -> Vec<u8> {
        let Suite { info, cases } = &self.suite;
        if self.is_suite {
            crate::suite::to_ron(&self.suite)
        } else {
            ron::write_case(&cases[0], info.format.as_deref())
        }
    }

    /// Returns the bytes of a file that holds the whole document.
    pub fn encode(&self, format: Format) -> Result<Vec<u8>, TextLoss> {
        if format == Format::Ron {
            return Ok(self.to_ron());
        }
        let plan = plan_text(&self.suite.cases, self.is_suite, self.suite.info.format.as_deref())?;
        match plan.next_step() {
            Step::Ready(bytes) => Ok(bytes),
            Step::Blocked(blocked) => Err(*blocked.blocker()),
        }
    }
}
