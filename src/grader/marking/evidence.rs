//! What running a submission showed. It does not depend on the rubric or on which technicalities are accepted.

use serde::{Deserialize, Serialize};

use super::Attempt;
use crate::grader::runner::Python;
use crate::grader::trace::Trace;
use crate::maze::Maze;
use crate::suite::{PreparedCase, Technicalities, Technicality};

/// The technicalities that can be found only by running the program again.
pub const TECHNICALITIES_SHOWN_BY_RUNNING: [Technicality; 3] =
    [Technicality::MazePath, Technicality::NeverCalled, Technicality::RecursionLimit];

/// All the results for one submission.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Evidence {
    /// The trials, in the order of the submission's programs. A trial under Python 2 follows that of the same program
    /// under the given interpreter.
    pub trials: Vec<Trial>,
    /// The programs that another one imports.
    pub imported: Vec<String>,
    /// The programs that need Python 2, which was not installed.
    pub need_python2: Vec<String>,
    /// The programs that failed, but might have passed if Python 2 had been installed.
    pub may_need_python2: Vec<String>,
    /// The reason why the submission could not be run.
    pub trouble: Option<String>,
    pub diagnosis: Diagnosis,
    /// The version of the runner that made the runs.
    pub runner_version: u32,
}

/// The attempts of one file under one interpreter, on every case.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub file: String,
    pub python: Python,
    pub attempts: Vec<Attempt>,
    pub retries: Vec<Retry>,
    /// Whether the submission's code reads from the keyboard.
    pub reads_input: bool,
}

/// A case that was run again with some technicalities worked around. A later retry of a case works around more.
#[derive(Clone, Debug, PartialEq)]
pub struct Retry {
    pub case: usize,
    pub technicalities: Technicalities,
    pub attempt: Attempt,
}

/// What further runs showed about one trial's failures. It never affects a mark.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    pub trial: usize,
    /// The ids of the known mistakes that give the same answers.
    pub likely: Vec<String>,
    pub counterexample: Option<Counterexample>,
    /// Where a Python program first goes wrong, on a maze that was not hidden when it was run.
    pub trace: Option<Trace>,
}

/// A small maze on which a program fails.
#[derive(Clone, Debug, PartialEq)]
pub struct Counterexample {
    /// The maze, as the text of a `maze.txt`.
    pub maze: String,
    pub attempt: Attempt,
    pub source: CounterexampleSource,
}

/// What a counterexample was cut from. It is stored in gradebooks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CounterexampleSource {
    /// The gradebook does not say, so it may be any case with the same verdict.
    #[default]
    Unknown,
    NewMaze,
    /// The case at this index in the suite.
    Case(usize),
}

impl Evidence {
    /// Returns true if installing Python 2 could change the evidence.
    pub fn lacks_python2(&self) -> bool {
        !(self.need_python2.is_empty() && self.may_need_python2.is_empty())
    }
}

impl Counterexample {
    /// Returns true if the maze is one of the hidden `cases`, or may be part of one. A case can be hidden after grading.
    pub fn may_reveal_hidden(&self, cases: &[PreparedCase]) -> bool {
        let may_be_source = |index: usize| match self.source {
            CounterexampleSource::Unknown => cases[index].expected() == self.attempt.expected,
            CounterexampleSource::NewMaze => false,
            CounterexampleSource::Case(source) => source == index,
        };
        let mut hidden = cases.iter().enumerate().filter(|(_, case)| case.is_hidden());
        hidden.any(|(index, case)| may_be_source(index) || case.bytes == self.maze.as_bytes())
    }

    /// Returns the maze. It is `None` only if the gradebook is damaged.
    pub fn to_maze(&self) -> Option<Maze> {
        crate::formats::read_with_handout_ends(self.maze.as_bytes()).ok().map(|reading| reading.maze)
    }
}

impl Trial {
    pub fn passed(&self) -> usize {
        self.attempts.iter().filter(|attempt| attempt.passed()).count()
    }

    pub fn passed_all(&self) -> bool {
        self.attempts.iter().all(Attempt::passed)
    }

    pub fn has_answered(&self) -> bool {
        self.attempts.iter().any(Attempt::has_answered)
    }

    /// Returns, for each case, the attempt that counts when these technicalities are overlooked.
    pub fn attempts_with(&self, technicalities: &Technicalities) -> Vec<&Attempt> {
        let mut attempts: Vec<&Attempt> = self.attempts.iter().collect();
        for retry in self.retries.iter().filter(|retry| retry.technicalities.is_subset(technicalities)) {
            if let Some(attempt) = attempts.get_mut(retry.case) {
                *attempt = &retry.attempt;
            }
        }
        attempts
    }

    /// Returns true if a case was not run again with `maze-path`. Older gradebooks retried only failures.
    pub fn lacks_maze_path_retries(&self) -> bool {
        let with_path = || self.retries.iter().filter(|retry| retry.technicalities.contains(&Technicality::MazePath));
        let is_retried = |case| with_path().any(|retry| retry.case == case);
        with_path().next().is_some()
            && (0..self.attempts.len()).any(|case| self.attempts[case].is_right_in_substance() && !is_retried(case))
    }
}

#[test]
fn a_counterexample_of_unknown_source_may_reveal_any_hidden_case_with_its_verdict() {
    use crate::maze::{Verdict, Visibility};
    let mut case = PreparedCase::unnamed(crate::read(b"#####\n  M  \n#####\n").unwrap().maze).unwrap();
    case.details.visibility = Visibility::Hidden;
    let reveals = |source, verdict| {
        let attempt = Attempt::not_run(super::CaseOutcome::NoAnswer, verdict);
        Counterexample { maze: String::new(), attempt, source }.may_reveal_hidden(std::slice::from_ref(&case))
    };
    assert!(reveals(CounterexampleSource::Unknown, Verdict::Dead));
    assert!(
        !reveals(CounterexampleSource::Unknown, Verdict::Alive)
            && !reveals(CounterexampleSource::NewMaze, Verdict::Dead)
    );
}
