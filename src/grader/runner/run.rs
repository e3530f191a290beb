use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::progress::Cancelled;

/// What a program did, as plain fact. Gradebooks store it as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub ending: Ending,
    pub seconds: f64,
    /// The start of the answer file.
    pub answer: String,
    /// The start of each other file that it wrote.
    pub other_files: Vec<String>,
    /// The end of what it printed.
    pub stdout: String,
    pub stderr: String,
    /// What one of our own scripts found out.
    pub findings: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    #[default]
    Success,
    /// With the system's words for it, such as `exit status: 3`.
    Error(String),
    /// The system ended it, as it does when the machine runs out of memory.
    Killed,
    OutOfTime {
        limit: f64,
    },
}

/// Why there is no run. None of these is a failure of the program.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RunError {
    /// No program can be run until this is mended.
    #[error("{0}")]
    Setup(String),
    #[error(
        "cannot prepare a folder to run programs in: {0}. Check the temporary folder and its free space, and grade again."
    )]
    TemporaryFolder(String),
    /// Only this program is affected.
    #[error("Its file {0:?} cannot be made on this system. Rename it, and grade again.")]
    FileName(String),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Run {
    /// Whether Python stopped at the end of its input.
    pub fn wanted_input(&self) -> bool {
        matches!(self.ending, Ending::Error(_)) && self.stderr.contains("EOFError")
    }

    /// Whether it would have ended in the same way with this time limit.
    pub fn is_reusable_with(&self, wanted: Duration) -> bool {
        match self.ending {
            Ending::OutOfTime { limit } => (limit - wanted.as_secs_f64()).abs() < 1e-6,
            _ => self.seconds <= wanted.as_secs_f64(),
        }
    }
}

impl From<std::io::Error> for RunError {
    fn from(error: std::io::Error) -> Self {
        Self::TemporaryFolder(error.to_string())
    }
}
