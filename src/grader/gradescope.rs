//! Packs a suite as an autograder for Gradescope. The zip's script, `python/autograder.py`, reads all its rules from
//! `suite.json`.

use std::time::Duration;

use serde::Serialize;

use super::grading_session::MAX_PROGRAMS;
use crate::fs::archive::{self, EXECUTABLE, PLAIN, PRIVATE};
use crate::grader::marking::{Scheme, TECHNICALITIES_SHOWN_BY_RUNNING};
use crate::grader::runner::{
    CLOCK, INSPECT, MAX_ANSWER_BYTES, MAX_OTHER_FILES, MAX_PROMPTS, NO_WINDOW, TAIL_BYTES, TECHNICALITIES,
    WINDOW_MODULES,
};
use crate::maze::{Verdict, Visibility};
use crate::suite::PreparedSuite;
use crate::suite::Technicalities;

/// The default total running time. Gradescope gives 0 points after ten minutes, unless the assignment allows longer.
pub const DEFAULT_BUDGET: Duration = Duration::from_secs(520);

/// The settings of an exported autograder.
#[derive(Clone, Copy, Debug)]
pub struct Autograder {
    pub pythons: Pythons,
    /// A time limit for every case, which replaces the case's own limit.
    pub timeout: Option<Duration>,
    /// The total running time for one submission. No run continues after it is used up.
    pub budget: Duration,
}

/// The Pythons that submissions may be written for.
#[derive(Clone, Copy, Debug)]
pub enum Pythons {
    Two,
    Three,
    /// Both are tried, and the better mark counts.
    Either,
}

/// The contents of `suite.json`.
#[derive(Serialize)]
struct AutograderRules<'a> {
    pythons: &'a [&'a str],
    budget: f64,
    scheme: Scheme,
    accepted: &'a Technicalities,
    accepted_by_running: Technicalities,
    window_modules: &'a [&'a str],
    max_programs: usize,
    max_prompts: usize,
    max_answer_bytes: u64,
    max_other_files: usize,
    tail_bytes: usize,
    /// If these cases all time out, the rest are not run.
    first_cases: Vec<usize>,
    cases: Vec<AutograderCase<'a>>,
}

#[derive(Serialize)]
struct AutograderCase<'a> {
    name: &'a str,
    maze: String,
    expected: Verdict,
    visibility: Visibility,
    seconds: f64,
}

impl Default for Autograder {
    fn default() -> Self {
        Self { pythons: Pythons::Either, timeout: None, budget: DEFAULT_BUDGET }
    }
}

impl Autograder {
    /// Returns the zip file to upload to Gradescope.
    pub fn zip(self, suite: &PreparedSuite) -> Vec<u8> {
        let rules = self.rules(suite);
        let setup = format!(
            "#!/usr/bin/env bash\nset -e\napt-get update\napt-get install -y python3 {}\n",
            rules.pythons.join(" ")
        );
        let rules = serde_json::to_string(&rules).expect("strings and numbers always serialize");
        archive::zip([
            ("setup.sh", EXECUTABLE, setup.as_str()),
            ("run_autograder", EXECUTABLE, include_str!("python/run_autograder")),
            ("autograder.py", PLAIN, include_str!("python/autograder.py")),
            ("launching.py", PLAIN, include_str!("python/launching.py")),
            ("inspect_sources.py", PLAIN, INSPECT),
            ("clock.py", PLAIN, CLOCK),
            ("no_window.py", PLAIN, NO_WINDOW),
            ("technicalities.py", PLAIN, TECHNICALITIES),
            ("suite.json", PRIVATE, &rules),
        ])
    }

    fn rules(self, suite: &PreparedSuite) -> AutograderRules<'_> {
        let cases = suite.cases.iter().map(|case| AutograderCase {
            name: case.name(),
            maze: case.maze.to_string(),
            expected: case.expected(),
            visibility: case.details.visibility,
            seconds: self.timeout.unwrap_or(case.time_limit()).as_secs_f64(),
        });
        AutograderRules {
            pythons: match self.pythons {
                Pythons::Two => &["python2"],
                Pythons::Three => &["python3"],
                Pythons::Either => &["python3", "python2"],
            },
            budget: self.budget.as_secs_f64(),
            scheme: Scheme::of(suite),
            accepted: &suite.info.accepted,
            accepted_by_running: &suite.info.accepted & &TECHNICALITIES_SHOWN_BY_RUNNING.into(),
            window_modules: &WINDOW_MODULES,
            max_programs: MAX_PROGRAMS,
            max_prompts: MAX_PROMPTS,
            max_answer_bytes: MAX_ANSWER_BYTES,
            max_other_files: MAX_OTHER_FILES,
            tail_bytes: TAIL_BYTES,
            first_cases: suite.smallest_of_each_verdict(),
            cases: cases.collect(),
        }
    }
}
