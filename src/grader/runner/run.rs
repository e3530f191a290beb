//! The result of one run, and the errors that prevent a run.

use std::time::Duration;

use super::NotContained;
use crate::progress::Cancelled;

/// What a program did, without any judgement of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Run {
    pub ending: Ending,
    /// The time that counted against the limit.
    pub seconds: f64,
    /// The start of the answer file.
    pub answer: String,
    /// The start of each other file that the program wrote.
    pub other_files: Vec<String>,
    /// The end of what the program printed.
    pub stdout: String,
    pub stderr: String,
    /// The result that one of our own scripts left in `.findings.json`.
    pub findings: String,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    Success,
    /// The program failed. The text is the system's description, such as `exit status: 3`.
    Error(String),
    /// The system killed the program, as it does when the machine runs out of memory.
    Killed,
    OutOfTime {
        limit: f64,
    },
}

/// The reason why a program could not be run. None of these costs the student marks.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RunError {
    /// No program can be run until the user fixes this.
    #[error("{0}")]
    Setup(String),
    #[error(
        "cannot prepare a folder to run programs in: {0}. Check the temporary folder and its free space, and grade again."
    )]
    TemporaryFolder(String),
    /// A submitted file's name cannot be used. Other submissions are not affected.
    #[error("Its file {0:?} cannot be created on this system. Rename it, and grade again.")]
    FileName(String),
    #[error("{0} No program was run. To run them uncontained, grade the download again.")]
    NotContained(#[from] NotContained),
    /// The user has not agreed to the command, and it needs more than a strict containment gives.
    #[error("The gradebook's command is not your own, and it needs more rights than it gets unasked. Grade again.")]
    UnagreedCommand,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Run {
    /// Returns true if Python stopped because it reached the end of its input.
    pub fn wanted_input(&self) -> bool {
        matches!(self.ending, Ending::Error(_)) && self.stderr.contains("EOFError")
    }

    /// Returns true if the run would have ended in the same way with `new_limit` as its time limit.
    pub fn is_reusable_with(&self, new_limit: Duration) -> bool {
        match self.ending {
            Ending::OutOfTime { limit } => (limit - new_limit.as_secs_f64()).abs() < 1e-6,
            _ => self.seconds <= new_limit.as_secs_f64(),
        }
    }
}

impl From<std::io::Error> for RunError {
    fn from(error: std::io::Error) -> Self {
        Self::TemporaryFolder(error.to_string())
    }
}
