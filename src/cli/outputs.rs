//! The one rule for what a command may write over. An output may replace a file of its own kind. To replace an input,
//! or a file of another kind, takes `--force`.

use std::io::Read;
use std::path::{Path, PathBuf};

use strum::IntoEnumIterator;

use super::Failure;
use crate::formats::ANSWER_FILE;
use crate::formats::{CourseFormat, Form, ReadOptions};
use crate::fs::disk;
use crate::grader::{is_exported_csv, is_feedback_zip};
use crate::grader::{starts_csv_report, starts_feedback_page, starts_staff_page};
use crate::maze::Verdict;
use crate::suite::MazeOrSuite;
use crate::suite::answer_file;

/// How the first tag of Mazewright's SVG pictures ends, in lower case.
const SVG_SIGNATURE: &str = "stroke=\"none\" font-family=\"inter, helvetica, arial, sans-serif\">\n";

#[derive(clap::Args)]
pub struct Force {
    /// Go on where the command would stop to protect your files. This can replace an input, another kind of file or an earlier export
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy)]
pub enum OutputKind {
    MazeText,
    MazeDocument,
    Answer,
    /// A picture that Mazewright drew, in the format that its extension names.
    Picture,
    /// Marks for a course system to import.
    ExportedCsv,
    MarksJson,
    FeedbackZip,
    CsvReport,
    StaffPage,
    FeedbackPage,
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

    /// Like [`Self::check`], for a maze as text. A file that `format` would write just as it is counts as its own kind.
    pub fn check_text(&self, output: &Path, format: Option<&CourseFormat>, inputs: &[PathBuf]) -> Result<(), Failure> {
        let is_in_format = |format: &CourseFormat| {
            let Ok(old) = disk::read(output) else { return false };
            format.read(&old).is_ok_and(|reading| format.write(&reading.maze, None) == Ok(old))
        };
        let is_input = inputs.iter().any(|input| same_file::is_same_file(input, output).unwrap_or(false));
        if output.is_file() && !is_input && format.is_some_and(is_in_format) {
            return Ok(());
        }
        self.check(output, OutputKind::MazeText, inputs)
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
        if std::fs::File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start)).is_err() {
            return false;
        }
        let start = String::from_utf8_lossy(&start).trim_start_matches('\u{feff}').to_lowercase();
        let form = || match crate::suite::read_path(path, &ReadOptions::with_handout_ends()) {
            Ok(MazeOrSuite::Maze(reading, _)) => Some(reading.form),
            _ => None,
        };
        let extension = disk::extension(path);
        match self {
            Self::MazeText => form() == Some(Form::MazeTxt) && holds_only_a_maze(path),
            Self::MazeDocument => form() == Some(Form::Ron),
            Self::Answer => {
                // A student's program may have left anything under the assignment's name.
                let has_the_name = disk::file_name(&disk::real_path(path)) == ANSWER_FILE;
                answer_file::is_only_an_answer(path) || (has_the_name && form().is_none())
            }
            Self::Picture => match extension.as_str() {
                "png" => start.starts_with("\u{fffd}png") && start.contains("textmazewright\0"),
                "gif" => start.starts_with("gif89a") && start.contains("\nmazewright\0"),
                _ => start.starts_with("<svg ") && start.contains(SVG_SIGNATURE),
            },
            Self::ExportedCsv => is_exported_csv(path),
            Self::MarksJson => start.starts_with(r#"{"marks":"#),
            Self::FeedbackZip => is_feedback_zip(path),
            Self::CsvReport => starts_csv_report(&start),
            Self::StaffPage => starts_staff_page(&start),
            Self::FeedbackPage => starts_feedback_page(&start),
            Self::Dimacs => {
                Verdict::iter().any(|verdict| start.starts_with(&format!("c {verdict}: a model is ").to_lowercase()))
            }
            Self::Suite => false,
        }
    }
}

/// Whether the file has no text besides the maze, such as a title or notes that the reader skips.
fn holds_only_a_maze(path: &Path) -> bool {
    let Ok(bytes) = disk::read(path) else { return false };
    let is_cell = |symbol: char| symbol.is_whitespace() || symbol == '#' || symbol == 'M';
    crate::fs::decode(&bytes).is_ok_and(|text| text.chars().all(is_cell))
}
