//! The file behind the document: loading it, saving to it, and noticing that it changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::editor::{Document, Revision};
use crate::formats::{self, Contents, FileError, Form, Loss, ReadError, ReadOptions, Reading, Warning, disk, ron};
use crate::maze::{Case, Details, Maze, Suite};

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
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    #[default]
    MazeTxt,
    Ron,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    modified: Option<SystemTime>,
    length: u64,
}

/// A document's contents at one revision, for work on another thread.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub suite: Suite,
    pub is_suite: bool,
    pub revision: Revision,
}

/// Why a document does not go into a `maze.txt` as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Maze(Loss),
    #[error("maze.txt has no place for this maze's name and notes")]
    Details,
    #[error("maze.txt holds one maze, and this is a suite")]
    Suite,
}

/// Makes a document of the bytes of the file at `path`, which had `stamp` before they were read. `None` if the file
/// is not plainly ours, so that the user should see and choose how it is read.
pub fn load(path: &Path, stamp: Option<Stamp>, bytes: &[u8]) -> Result<Option<Opened>, ReadError> {
    let origin = Origin { path: Some(path.to_owned()), stamp, format: Format::Ron, ..Origin::default() };
    match formats::read_contents(bytes, &ReadOptions::default()) {
        Err(error) if error.choices_help => Ok(None),
        Err(error) => Err(error),
        Ok(Contents::Suite(suite)) => Ok(Some(Opened { document: Document::of_suite(suite), origin })),
        Ok(Contents::Maze(Reading { maze, warnings, form, canonical, .. }, details)) => {
            if form == Form::Other || warnings.iter().any(|warning| warning.code == "gaps-elsewhere") {
                return Ok(None);
            }
            let format = if form == Form::Ron { Format::Ron } else { Format::MazeTxt };
            let origin = Origin { format, warnings, unclean: !canonical, ..origin };
            Ok(Some(Opened { document: Document::of_case(Case { details, maze }), origin }))
        }
    }
}

impl Opened {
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

    /// Whether the file is a `maze.txt` that had to be repaired. After an edit its bytes say nothing about the maze.
    pub fn needs_cleaning(&self, document: &Document) -> bool {
        self.unclean && !document.is_modified()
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

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        std::fs::metadata(path).ok().map(|file| Self { modified: file.modified().ok(), length: file.len() })
    }

    pub fn length(self) -> usize {
        self.length as usize
    }
}

impl Snapshot {
    pub fn of(document: &Document) -> Self {
        Self { suite: document.suite().clone(), is_suite: document.is_suite(), revision: document.revision() }
    }

    pub fn cells(&self) -> usize {
        self.suite.cases.iter().map(|case| case.maze.size().cells()).sum()
    }

    pub fn to_ron(&self) -> Vec<u8> {
        if self.is_suite { ron::write_suite(&self.suite) } else { ron::write_case(&self.suite.cases[0]) }
    }

    pub fn encode(&self, format: Format) -> Result<Vec<u8>, Refusal> {
        let Case { details, maze } = &self.suite.cases[0];
        match format {
            Format::Ron => Ok(self.to_ron()),
            Format::MazeTxt if self.is_suite => Err(Refusal::Suite),
            Format::MazeTxt => {
                let bytes = formats::to_maze_txt(maze).map_err(Refusal::Maze)?;
                if *details == Details::default() { Ok(bytes) } else { Err(Refusal::Details) }
            }
        }
    }
}

impl Origin {
    /// Writes `bytes` to `path`, and returns the origin of a document saved there.
    pub fn write(path: &Path, format: Format, bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() as u64 > disk::MAX_FILE_BYTES {
            return Err(FileError::new(
                path,
                "not written, because a file over 256 MiB could not be opened again. Split the suite.",
            ));
        }
        disk::write(path, bytes)?;
        Ok(Self { path: Some(path.to_owned()), stamp: Stamp::of(path), format, ..Self::default() })
    }
}
