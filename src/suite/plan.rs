//! The check that a suite must pass before it is exported or used for grading.

use std::fmt;

use super::{PreparedCase, PreparedSuite};
use crate::formats::Loss;
use crate::fs::names;
use crate::maze::Verdict;
use crate::solve::{Fairness, Unfairness};
use crate::suite::Suite;

/// What the check found. Making a plan changes nothing.
#[derive(Clone, Debug)]
pub enum SuitePlan {
    /// Nothing is wrong.
    Ready(PreparedSuite),
    /// The suite can be used if a person allows each blocker.
    Blocked(BlockedSuite),
    /// At least one case cannot be written, so the suite must be changed first. The list has every blocker.
    Impossible(Vec<Blocker>),
}

/// A suite that is given out only once its blockers are answered.
#[derive(Clone, Debug)]
pub struct BlockedSuite {
    suite: PreparedSuite,
    blockers: Vec<Blocker>,
}

/// A reason why one case could give students a wrong mark. It prints as the case's name and whole sentences.
#[derive(Clone, Debug, PartialEq)]
pub struct Blocker {
    /// The case's index in the suite.
    pub case: usize,
    pub name: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    /// A student who follows the handout may get the case wrong.
    Unfair(Vec<Unfairness>),
    /// The case does not match its intended verdict. If that is allowed, the computed verdict is its answer.
    Mismatch { intended: Verdict, computed: Verdict },
    /// The suite's format cannot hold the maze. Nothing allows this.
    Unwritable(Loss),
}

/// A person's answer to each problem that can be allowed. It has no default, so that a caller must give every answer.
#[derive(Clone, Copy, Debug)]
pub struct Allowed {
    pub unfair: bool,
    pub mismatch: bool,
}

/// The blockers that were not allowed.
#[derive(Debug, thiserror::Error)]
#[error("some cases cannot be given to students. {}", .0.iter().map(Blocker::to_string).collect::<Vec<_>>().join(" "))]
pub struct SuiteError(pub Vec<Blocker>);

impl SuitePlan {
    /// Solves and checks every case, which is slow for large mazes.
    pub fn of(suite: &Suite) -> Self {
        let folders = names::file_names(suite.cases.iter().map(|case| case.details.name.as_str()));
        let mut cases = Vec::new();
        let mut blockers = Vec::new();
        for (index, (case, folder)) in suite.cases.iter().zip(folders).enumerate() {
            let name = if case.details.name.is_empty() { folder.clone() } else { case.details.name.clone() };
            let mut block = |problem| blockers.push(Blocker { case: index, name: name.clone(), problem });
            let fairness = match PreparedCase::in_format(case.clone(), folder, suite.info.format.as_deref()) {
                Ok(prepared) => {
                    let fairness = prepared.fairness.clone();
                    cases.push(prepared);
                    fairness
                }
                Err(loss) => {
                    block(Problem::Unwritable(loss));
                    Fairness::of(&case.maze)
                }
            };
            if let Some(intended) = case.details.mismatch(fairness.verdict) {
                block(Problem::Mismatch { intended, computed: fairness.verdict });
            }
            if !fairness.is_fair() && suite.info.format.is_none() {
                block(Problem::Unfair(fairness.findings));
            }
        }
        if cases.len() < suite.cases.len() {
            return Self::Impossible(blockers);
        }
        let unfair_cases = cases.iter().filter(|case| !case.fairness.is_fair());
        let unfair = unfair_cases.map(|case| format!("  {}: {}", case.name(), case.fairness.codes())).collect();
        let suite = PreparedSuite { info: suite.info.clone(), cases, unfair };
        if blockers.is_empty() { Self::Ready(suite) } else { Self::Blocked(BlockedSuite { suite, blockers }) }
    }

    /// Every blocker, in the order of the cases.
    pub fn blockers(&self) -> &[Blocker] {
        match self {
            Self::Ready(_) => &[],
            Self::Blocked(blocked) => &blocked.blockers,
            Self::Impossible(blockers) => blockers,
        }
    }

    /// Returns the suite if `allowed` answers every blocker.
    pub fn apply(self, allowed: Allowed) -> Result<PreparedSuite, SuiteError> {
        let unanswered: Vec<Blocker> =
            self.blockers().iter().filter(|blocker| !allowed.covers(&blocker.problem)).cloned().collect();
        match self {
            Self::Ready(suite) => Ok(suite),
            Self::Blocked(blocked) if unanswered.is_empty() => Ok(blocked.use_as_it_is()),
            Self::Blocked(_) | Self::Impossible(_) => Err(SuiteError(unanswered)),
        }
    }
}

impl BlockedSuite {
    /// Returns the suite, for when a person has seen all its blockers and chosen to go on. This cannot fail.
    pub fn use_as_it_is(self) -> PreparedSuite {
        self.suite
    }
}

impl Allowed {
    /// For a suite that is only scored or stored, or that a person has already allowed.
    pub const EVERYTHING: Self = Self { unfair: true, mismatch: true };

    fn covers(self, problem: &Problem) -> bool {
        match problem {
            Problem::Unfair(_) => self.unfair,
            Problem::Mismatch { .. } => self.mismatch,
            Problem::Unwritable(_) => false,
        }
    }
}

impl fmt::Display for Blocker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.name)?;
        match &self.problem {
            Problem::Unfair(findings) => findings.iter().try_for_each(|finding| write!(f, " {finding}")),
            Problem::Mismatch { intended, computed } => {
                write!(f, " Its intended verdict is {intended}, but it is {computed}.")
            }
            Problem::Unwritable(loss) => write!(f, " It cannot be written, because {loss}."),
        }
    }
}
