use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grader::runner::DEFAULT_COMMAND;

/// How programs are run. Books store it as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GradingOptions {
    /// `{}` stands for the program's file.
    pub command: String,
    /// For every case, in place of its own limit.
    pub timeout: Option<Duration>,
    pub shrink: bool,
    pub contained: bool,
}

impl Default for GradingOptions {
    fn default() -> Self {
        Self { command: DEFAULT_COMMAND.to_owned(), timeout: None, shrink: false, contained: true }
    }
}
