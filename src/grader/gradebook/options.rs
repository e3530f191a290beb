//! The options for running programs, and the cache key that tells whether stored findings were made with them.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Access, Database, GradebookRow};
use crate::fs::FileError;
use crate::grader::runner::{DEFAULT_COMMAND, Fingerprint};
use crate::suite::PreparedSuite;

/// How programs are run. This type is stored in gradebooks, so its fields must keep their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GradingOptions {
    /// The command that runs a program, in which `{}` stands for the program's file.
    pub command: String,
    /// A time limit for every case. Without it, each case has its own.
    pub timeout: Option<Duration>,
    /// Whether to look for a small maze on which a failing program fails in the same way.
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
        let database = Database::at(path)?;
        if !database.exists() {
            return Ok(Self::default());
        }
        let class = database.transact(Access::Read, |tables| tables.class(&tables.history()?))?;
        Ok(class.unwrap_or_default().options.for_late_work())
    }

    /// Returns the options that run late work as the rest was run. Only the user can turn containment off, so that
    /// choice is never taken from a gradebook.
    pub fn for_late_work(&self) -> Self {
        Self { contained: true, ..self.clone() }
    }

    /// Returns true if the command is the default one, or `own_command`, which the user chose or agreed to. Any other
    /// comes only from a gradebook, and anyone could have written it there.
    pub fn is_command_agreed(&self, own_command: &str) -> bool {
        [DEFAULT_COMMAND, own_command].contains(&self.command.as_str())
    }
}

/// A fingerprint of the mazes and the options, which is all that evidence depends on besides the submission. Names,
/// points and decisions are left out, so changing them runs nothing again.
pub struct CacheKey(Fingerprint);

impl CacheKey {
    pub fn new(suite: &PreparedSuite, options: &GradingOptions) -> Self {
        let options = serde_json::to_vec(options).expect("strings and numbers always serialize");
        Self(Fingerprint::of(suite.cases.iter().map(|case| &case.bytes[..]).chain([&options[..]])))
    }

    /// Returns the key that a row's findings must have to be valid.
    pub fn of(&self, row: &GradebookRow) -> Fingerprint {
        Fingerprint::of([&self.0.0[..], &row.fingerprint.0])
    }
}
