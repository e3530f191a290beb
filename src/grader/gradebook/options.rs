use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Database, GradebookRow};
use crate::fs::FileError;
use crate::grader::runner::{DEFAULT_COMMAND, Fingerprint};
use crate::suite::PreparedSuite;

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

impl GradingOptions {
    /// Returns the options for grading into the gradebook at `path`, where the user chooses no others.
    pub fn defaults_for(path: &Path) -> Result<Self, FileError> {
        let stored: Option<Self> = if path.exists() { Database::open(path, true)?.setting("options")? } else { None };
        Ok(stored.unwrap_or_default().for_late_work())
    }

    /// Returns the options that run late work as the rest was run. Only the user can turn containment off, so that
    /// choice is never taken from a gradebook.
    pub fn for_late_work(&self) -> Self {
        Self { contained: true, ..self.clone() }
    }
}

/// What a class's evidence depends on: the mazes and how programs are run, but no name, point or decision.
pub struct CacheKey(Fingerprint);

impl CacheKey {
    pub fn new(suite: &PreparedSuite, options: &GradingOptions) -> Self {
        let options = serde_json::to_vec(options).expect("strings and numbers always serialize");
        Self(Fingerprint::of(suite.cases.iter().map(|case| &case.bytes[..]).chain([&options[..]])))
    }

    pub fn drop_stale_findings(&self, rows: &mut [GradebookRow]) {
        for row in rows {
            let wanted = self.of(row);
            row.findings.take_if(|findings| findings.cache_key != wanted);
        }
    }

    pub fn of(&self, row: &GradebookRow) -> Fingerprint {
        Fingerprint::of([&self.0.0[..], &row.fingerprint.0])
    }
}
