//! The one rule for what a command may write over. An output may replace a file of its own kind. To replace an input,
//! or a file of another kind, takes `--force`.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::Failure;
use crate::formats::grader::ANSWER_FILE;
use crate::formats::{self, Contents, Form, ReadOptions, claim, disk};
use crate::gradebook::hand_back::is_feedback_zip;

#[derive(clap::Args)]
pub struct Force {
    /// Replace an input, or a file of another kind
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy)]
pub enum OutputKind {
    MazeText,
    MazeDocument,
    Answer,
    /// The kind that its extension names.
    Picture,
    Marks,
    MarksJson,
    FeedbackZip,
    Page,
    Dimacs,
    /// A suite or an export. One that is there may have been tuned by hand, so it never counts as the same kind.
    Suite,
}

impl Force {
    pub fn is_given(&self) -> bool {
        self.force
    }

    /// To be called before any long work. `inputs` are the files that the command reads.
    pub fn check(&self, output: &Path, kind: OutputKind, inputs: &[PathBuf]) -> Result<(), Failure> {
        let Ok(old) = output.metadata() else { return Ok(()) };
        // Writing to a pipe, a device or an empty file destroys nothing.
        if self.force || !(old.is_dir() || old.len() > 0) {
            return Ok(());
        }
        let why = if inputs.iter().any(|input| same_file::is_same_file(input, output).unwrap_or(false)) {
            ", which is an input"
        } else if old.is_file() && kind.is_kind_of(output) {
            return Ok(());
        } else if matches!(kind, OutputKind::Suite) {
            ""
        } else {
            ", which is another kind of file"
        };
        Err(format!("this would replace {}{why}. Choose another place, or add --force.", output.display()).into())
    }
}

impl OutputKind {
    /// The kind that a maze is written as at `path`.
    pub fn of_maze(path: &Path) -> Self {
        match disk::extension(path).as_str() {
            "ron" => Self::MazeDocument,
            "png" | "svg" | "gif" => Self::Picture,
            _ => Self::MazeText,
        }
    }

    fn is_kind_of(self, path: &Path) -> bool {
        let mut start = Vec::new();
        if std::fs::File::open(path).and_then(|file| file.take(512).read_to_end(&mut start)).is_err() {
            return false;
        }
        let start = String::from_utf8_lossy(&start).trim_start_matches('\u{feff}').to_lowercase();
        let form = || match formats::read_path(path, &ReadOptions::default()) {
            Ok(Contents::Maze(reading, _)) => Some(reading.form),
            _ => None,
        };
        let extension = disk::extension(path);
        match self {
            Self::MazeText => {
                form().is_some_and(|form| form == Form::MazeTxt || (form == Form::Other && extension == "txt"))
            }
            Self::MazeDocument => form() == Some(Form::Ron),
            Self::Answer => disk::file_name(path) == ANSWER_FILE || claim::in_answer(path).is_some(),
            Self::Picture => start.contains(&extension),
            Self::Marks => extension == "csv" || start.starts_with("program,"),
            Self::MarksJson => start.starts_with(r#"{"marks":"#),
            Self::FeedbackZip => is_feedback_zip(path),
            Self::Page => extension == "html" || start.starts_with("<!doctype html"),
            Self::Dimacs => extension == "cnf" || start.starts_with("c ") || start.starts_with("p cnf"),
            Self::Suite => false,
        }
    }
}
