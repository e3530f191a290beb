//! The plan for saving the document to one file.

use std::path::{Path, PathBuf};

use super::{Format, Origin, Snapshot};
use crate::formats::{CourseFormat, ReadOptions};
use crate::fs::{FileError, Stamp, disk};
use crate::maze::Verdict;
use crate::plan::Plan;
use crate::progress::Progress;
use crate::solve::solve;
use crate::suite::{TextLoss, answer_file, read_file};

/// A save that is ready to be written.
pub struct FileSave {
    path: PathBuf,
    format: Format,
    bytes: Vec<u8>,
    /// The maze's answer file with its new text, if the old text would be wrong.
    answer: Option<(PathBuf, String)>,
}

pub enum SaveBlocker {
    /// Another program has changed the file since it was read.
    ChangedByOthers,
    /// The file has lines that give its size, which a `maze.txt` does not have. This format would keep them.
    DropsSizeLines(Box<CourseFormat>),
    /// The name of the file or of its folder has a verdict in it, and the maze has another.
    NameSaysOtherVerdict { named: Verdict, verdict: Verdict },
    /// The answer file that belongs to this path would be replaced, since it is wrong for this maze.
    AnswerFileDisagrees { path: PathBuf, answer: String },
}

/// Plans to save a document that came from `origin` to `path`. It is refused if the format cannot hold the document.
pub fn plan_file_save(
    snapshot: &Snapshot,
    origin: &Origin,
    path: &Path,
    format: Format,
) -> Result<Plan<FileSave, SaveBlocker>, TextLoss> {
    let bytes = snapshot.encode(format)?;
    let maze = &snapshot.suite.cases[0].maze;
    let mut blockers = Vec::new();
    if origin.path.as_deref() == Some(path) && Stamp::of(path).is_some_and(|stamp| Some(stamp) != origin.stamp) {
        blockers.push(SaveBlocker::ChangedByOthers);
    }
    if origin.unclean && origin.path.as_deref() == Some(path) && snapshot.suite.info.format.is_none() {
        let keeping = read_file(path, &ReadOptions::default()).ok().and_then(|old| old.format_with_size_lines());
        blockers.extend(keeping.map(|format| SaveBlocker::DropsSizeLines(format.into())));
    }
    if let Some(named) = answer_file::in_names(path).filter(|_| !snapshot.is_suite) {
        let verdict = solve(maze).verdict();
        if verdict != named {
            blockers.push(SaveBlocker::NameSaysOtherVerdict { named, verdict });
        }
    }
    let mut answer = None;
    if format == Format::MazeTxt && answer_file::owns_answer(path) {
        let path = answer_file::answer_to_refresh(path);
        if let Some(text) = answer_file::refreshed_answer(&path, maze) {
            blockers.push(SaveBlocker::AnswerFileDisagrees { path: path.clone(), answer: text.clone() });
            answer = Some((path, text));
        }
    }
    Ok(Plan::new(FileSave { path: path.to_owned(), format, bytes, answer }, blockers))
}

impl FileSave {
    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    /// Returns a save that leaves the answer file as it is.
    pub fn without_answer(self) -> Self {
        Self { answer: None, ..self }
    }

    /// Writes the file, and returns the origin of the saved document.
    pub fn write(self, progress: &Progress) -> Result<Origin, FileError> {
        let Self { path, format, bytes, answer } = self;
        if bytes.len() as u64 > disk::MAX_FILE_BYTES {
            let message = "not written, because a file over 256 MiB could not be opened again. Split the suite.";
            return Err(FileError::new(&path, message));
        }
        // Both files are ready before either is replaced, since a new maze beside an old answer would fail right programs.
        let answer = answer.map(|(path, text)| disk::stage(&path, text.as_bytes(), progress)).transpose()?;
        disk::write_watched(&path, &bytes, progress)?;
        if let Some(answer) = answer {
            answer.commit()?;
        }
        let mut origin = Origin { stamp: Stamp::of(&path), path: Some(path), format, ..Origin::default() };
        origin.read_intended_verdict();
        Ok(origin)
    }
}
