//! The choices that a reader can be given.

use std::sync::Arc;

use super::{CourseFormat, Meaning};
use crate::maze::Pos;

/// How to read a file. The default repairs what it safely can and decides the rest from the evidence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Repair nothing, and refuse what is not rectangular.
    pub exact: bool,
    /// Where the ends are, unless `entrance` or `exit` says.
    pub ends: EndsFrom,
    /// The entrance, whatever the file says.
    pub entrance: Option<Pos>,
    /// The exit, whatever the file says.
    pub exit: Option<Pos>,
    /// Characters whose meaning is given and not guessed.
    pub meanings: Vec<(char, Meaning)>,
    /// Take the handout's ends for any file in the handout's form, as a student's program does.
    pub(crate) is_for_students: bool,
    /// The format that the file is known to be in. It settles everything, so the other options do not count.
    pub(crate) format: Option<Arc<CourseFormat>>,
}

/// Where a reader looks for the entrance and the exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndsFrom {
    /// The file's markers. Without any, the handout's places or the border's two gaps, where the file leaves no doubt.
    #[default]
    File,
    /// The handout's places, even in a file with markers.
    Handout,
    /// The border's two gaps. The leftmost, then topmost, is the entrance.
    Gaps,
}

impl ReadOptions {
    /// Returns the options for a caller that needs only the cells, or knows that the ends are the handout's.
    pub(crate) fn with_handout_ends() -> Self {
        Self { ends: EndsFrom::Handout, ..Self::default() }
    }

    /// Returns the options for a command that stands for a student's program.
    pub(crate) fn for_students() -> Self {
        Self { is_for_students: true, ..Self::default() }
    }

    pub(super) fn meaning_of(&self, symbol: char) -> Option<Meaning> {
        self.meanings.iter().rev().find(|(given, _)| *given == symbol).map(|&(_, meaning)| meaning)
    }

    /// Whether these options settle an end, so that the file need not.
    pub(super) fn gives(&self, end: Meaning) -> bool {
        self.ends != EndsFrom::File || if end == Meaning::Entrance { self.entrance } else { self.exit }.is_some()
    }
}
