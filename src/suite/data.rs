//! A suite as plain data: its cases, and the way that programs are marked on them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Technicalities, Technicality};
use crate::formats::CourseFormat;
use crate::maze::Case;
#[cfg(feature = "gui")]
use crate::maze::Verdict;

/// The cases that a class is graded on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Suite {
    pub info: SuiteInfo,
    pub cases: Vec<Case>,
}

/// Everything in a suite apart from its cases.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SuiteInfo {
    pub name: String,
    pub notes: String,
    pub marking: Marking,
    pub rubric: Rubric,
    /// The technicalities that cost a program no marks.
    pub accepted: Technicalities,
    /// Whether a program can earn part of a tier's points.
    pub partial_credit: bool,
    /// The points that count as full marks, if staff have set them. Any points above this are extra credit.
    pub out_of: Option<f64>,
    /// The format that the cases are written in, if it is another course's.
    pub format: Option<Arc<CourseFormat>>,
}

/// The way that a program's results are turned into points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Marking {
    /// A program earns the points of each tier of the rubric that it passes.
    #[default]
    Rubric,
    /// A program earns the points of each case that it passes.
    PerCase,
}

/// The points for each tier of the handout's rubric. A tier worth 0 is not marked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rubric {
    pub runs: f64,
    pub alive_or_stuck: f64,
    pub dead: f64,
    pub advanced: f64,
}

impl Suite {
    /// Returns the index of every case.
    pub fn indices(&self) -> Vec<usize> {
        (0..self.cases.len()).collect()
    }

    /// Returns a suite with the same settings that has only the cases at these indices.
    pub fn only(&self, cases: &[usize]) -> Self {
        Self { info: self.info.clone(), cases: cases.iter().map(|&case| self.cases[case].clone()).collect() }
    }
}

impl SuiteInfo {
    /// Returns the settings that a new suite starts with.
    pub fn new(name: String) -> Self {
        Self { name, accepted: [Technicality::BeyondHandout].into(), ..Self::default() }
    }

    /// Returns the settings of a ready-made suite. The seed rebuilds every hidden case, so it is kept out of the name,
    /// which is shown in many places.
    pub(super) fn ready_made(name: &str, seed: u64) -> Self {
        Self { notes: format!("Made from seed {seed}."), ..Self::new(name.to_owned()) }
    }

    /// Returns true if a maze in the suite's format can have this verdict. `DEAD` needs a symbol for the minotaur.
    #[cfg(feature = "gui")]
    pub fn allows(&self, verdict: Verdict) -> bool {
        verdict != Verdict::Dead || self.format.as_ref().is_none_or(|format| format.minotaur.is_some())
    }

    /// Returns the verdicts that a maze in the suite's format can have.
    #[cfg(feature = "gui")]
    pub fn verdicts(&self) -> Vec<Verdict> {
        <Verdict as strum::IntoEnumIterator>::iter().filter(|&verdict| self.allows(verdict)).collect()
    }

    /// Returns an error unless the cases are in the handout's format.
    pub fn check_is_for_handout(&self) -> Result<(), OtherAssignment> {
        self.format.as_ref().map_or(Ok(()), |format| Err(OtherAssignment(format.name())))
    }
}

/// Why a suite in another course's format cannot be graded on or scored.
#[derive(Debug, thiserror::Error)]
#[error(
    "these mazes are in another course's format ({0}). Grading, Gradescope and the known mistakes are only for the \
     handout's assignment, whose programs read maze.txt."
)]
pub struct OtherAssignment(String);

impl Default for Rubric {
    fn default() -> Self {
        Self { runs: 3.0, alive_or_stuck: 3.0, dead: 6.0, advanced: 3.0 }
    }
}
