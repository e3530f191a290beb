//! What a reader gives back: a maze with its warnings, or an error with its remedy.

use std::fmt;
use std::sync::Arc;

use super::{CourseFormat, Meaning};
use crate::maze::{FurtherSymbols, Maze, SizeError};

/// A maze that was read, and what had to be done to read it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The maze.
    pub maze: Maze,
    /// Everything that was repaired, skipped or interpreted.
    pub warnings: Vec<Warning>,
    pub(crate) form: Form,
    /// Whether the file itself says where the ends are, and the reader has put them there.
    pub(crate) marks_ends: bool,
    /// Whether the file is text of `#`, space and `M`, or the matrix with -1.
    pub(crate) is_handout_form: bool,
    /// False for a text file whose bytes differ from what writing its maze gives.
    pub(crate) canonical: bool,
    /// What each character that occurs was taken to mean.
    pub(crate) legend: Vec<(char, Meaning)>,
    /// How a grid of text is written, or the format that a `.ron` file stores. Forms that are only read have none.
    pub(super) format: Option<Arc<CourseFormat>>,
    /// The keys, costs or the like in a grid of text.
    pub(crate) symbols: Option<Arc<FurtherSymbols>>,
    /// Whether the file is the handout's `maze.txt`, whatever repairs it needed.
    pub(super) is_default_format: bool,
}

/// The kind of file that a maze came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The assignment's `maze.txt`, perhaps repaired.
    MazeTxt,
    Ron,
    /// Any other text or a picture, which saving as `maze.txt` would replace with another format.
    Other,
}

/// Something about a file that its owner should know.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// A fixed name for this kind of warning, such as `trailing-spaces`.
    pub code: &'static str,
    /// The warning in plain words.
    pub message: String,
}

/// Why bytes are not a maze. It prints the place, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Option<(usize, usize)>,
    cause: String,
    remedy: String,
    /// Saying what characters mean, or where the ends are, may make the file readable.
    pub(crate) choices_help: bool,
    /// Whether the file is a `.ron` suite, which has a reader of its own.
    pub(crate) is_suite: bool,
}

impl Reading {
    /// Returns true if a wall stands on the entrance or the exit.
    pub(crate) fn has_blocked_end(&self) -> bool {
        let ends = self.maze.ends();
        !self.maze.open().get(ends.entrance) || !self.maze.open().get(ends.exit)
    }

    pub(super) fn new(maze: Maze, form: Form) -> Self {
        let (marks_ends, is_handout_form) = (form == Form::Ron, form == Form::MazeTxt);
        Self {
            maze,
            warnings: Vec::new(),
            form,
            marks_ends,
            is_handout_form,
            canonical: true,
            legend: Vec::new(),
            format: None,
            symbols: None,
            is_default_format: false,
        }
    }

    /// Returns the file's format if it is another course's.
    pub(crate) fn course_format(&self) -> Option<Arc<CourseFormat>> {
        self.format.clone().filter(|_| !self.is_default_format)
    }

    /// Returns the further symbols of a file in another course's format. In a `maze.txt` they are only stray characters.
    pub(crate) fn course_symbols(&self) -> Option<Arc<FurtherSymbols>> {
        self.symbols.clone().filter(|_| !self.is_default_format)
    }

    /// Returns the format of a `maze.txt` that has its size above or below it. The handout's format has no such lines,
    /// but another course's programs may need them.
    #[cfg(feature = "gui")]
    pub(crate) fn format_with_size_lines(&self) -> Option<CourseFormat> {
        self.format.as_deref().filter(|format| self.is_default_format && format.gives_size()).cloned()
    }

    /// Returns the format that makes other files look like this one, or `None` for a form that is only read.
    pub(crate) fn sample_format(&self) -> Option<CourseFormat> {
        self.format.as_deref().cloned().or_else(|| (self.form != Form::Other).then(CourseFormat::default))
    }

    /// Adds to the format of a text file what its ends show, and decides whether it is the handout's.
    pub(super) fn complete_format(&mut self) {
        let Some(format) = self.format.as_mut().filter(|_| self.form != Form::Ron).map(Arc::make_mut) else { return };
        format.learn_ends_and_header(&self.maze);
        let symbols = [&format.minotaur, &format.entrance, &format.exit].map(Option::as_deref);
        let is_marked_copy = format.wall == "#" && format.corridor == " " && symbols == ["M", "S", "E"].map(Some);
        self.is_default_format = self.maze.has_handout_ends() && (self.is_handout_form || is_marked_copy);
        if self.is_default_format {
            format.ends_are_gaps = false;
            format.minotaur.get_or_insert_with(|| "M".to_owned());
        }
    }
}

impl Warning {
    /// The warning as a line about the file at `path`.
    pub(crate) fn about(&self, path: &std::path::Path) -> String {
        format!("{}: warning: {} [{}]", path.display(), self.message, self.code)
    }

    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

impl ReadError {
    /// The line and column of the fault, counted from 1, if it lies in one place.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    pub(crate) fn new(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), remedy: remedy.into(), choices_help: false, is_suite: false }
    }

    /// Returns the error for a suite that was given where one maze is needed.
    pub(crate) fn suite() -> Self {
        let remedy = "Open it in the editor, or write its mazes out with `mazewright suite export`";
        Self { is_suite: true, ..Self::new("this file holds a suite, not one maze", remedy) }
    }

    pub(super) fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    pub(super) fn needing_choices(self) -> Self {
        Self { choices_help: true, ..self }
    }

    /// The place and the cause, for where the remedy is a control and not a flag.
    pub(crate) fn fault(&self) -> String {
        match self.place {
            Some((line, column)) => format!("line {line}, column {column}: {}", self.cause),
            None => self.cause.clone(),
        }
    }
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        let remedy = if error.is_too_large() { "Use a smaller maze" } else { "Add rows or columns" };
        Self::new(error.to_string(), remedy)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}. {}.", self.fault(), self.remedy)
    }
}
