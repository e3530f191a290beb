//! Packs a suite as an autograder for Gradescope. The zip's script, `python/autograder.py`, reads the cases, the rubric
//! and every limit and list that it shares with `grade` from `suite.json`.

use std::time::Duration;

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::grading_session::MAX_PROGRAMS;
use super::marking::{ENVIRONMENT_ERRORS, Scheme, TECHNICALITIES_SHOWN_BY_RUNNING};
use super::{lms, runner};
use crate::fs::archive::{self, EXECUTABLE, PLAIN, PRIVATE};
use crate::plan::Plan;
use crate::suite::{PreparedCase, PreparedSuite, Technicality};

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

impl Default for Autograder {
    fn default() -> Self {
        Self { pythons: Pythons::Either, timeout: None, budget: DEFAULT_BUDGET }
    }
}

impl Autograder {
    /// Plans the zip file to upload to Gradescope. Each blocker names a tier that the suite cannot test. `grade` sends
    /// such marks to review, but nobody reviews an autograder's.
    pub fn plan(self, suite: &PreparedSuite) -> Plan<Vec<u8>, String> {
        Plan::new(self.zip(suite), Scheme::of(suite).untested_tiers())
    }

    fn zip(self, suite: &PreparedSuite) -> Vec<u8> {
        archive::zip([
            ("setup.sh", EXECUTABLE, self.setup_script().as_str()),
            ("run_autograder", EXECUTABLE, include_str!("python/run_autograder")),
            ("autograder.py", PLAIN, include_str!("python/autograder.py")),
            ("submitted.py", PLAIN, include_str!("python/submitted.py")),
            ("launching.py", PLAIN, include_str!("python/launching.py")),
            ("marking.py", PLAIN, include_str!("python/marking.py")),
            ("advice.py", PLAIN, include_str!("python/advice.py")),
            ("clock.py", PLAIN, runner::CLOCK),
            ("no_window.py", PLAIN, runner::NO_WINDOW),
            ("technicalities.py", PLAIN, runner::TECHNICALITIES),
            ("suite.json", PRIVATE, &self.rules(suite).to_string()),
        ])
    }

    /// Returns `setup.sh`. Newer images have no Python 2, which is an error only if it is the one that was asked for.
    fn setup_script(self) -> String {
        let python2 = match self.pythons {
            Pythons::Two => "apt-get install -y python2\n",
            Pythons::Three => "",
            Pythons::Either => {
                "apt-get install -y python2 || echo 'This image has no Python 2, so only Python 3 is used.'\n"
            }
        };
        format!("#!/usr/bin/env bash\nset -e\napt-get update\napt-get install -y python3\n{python2}")
    }

    /// Returns the contents of `suite.json`.
    fn rules(self, suite: &PreparedSuite) -> Value {
        let case = |case: &PreparedCase| {
            json!({
                "name": case.name(),
                "maze": case.maze.to_string(),
                "expected": case.expected(),
                "visibility": case.details.visibility,
                "seconds": self.timeout.unwrap_or(case.time_limit()).as_secs_f64(),
            })
        };
        let pythons: &[&str] = match self.pythons {
            Pythons::Two => &["python2"],
            Pythons::Three => &["python3"],
            Pythons::Either => &["python3", "python2"],
        };
        let packed = lms::OTHER_ARCHIVES.into_iter().chain(["zip", "ipynb"]).map(|extension| format!(".{extension}"));
        json!({
            "cases": Vec::from_iter(suite.cases.iter().map(case)),
            // If these cases all time out, the rest are not run.
            "first_cases": suite.smallest_of_each_verdict(),
            "scheme": Scheme::of(suite),
            "accepted": suite.info.accepted,
            "technicalities": Vec::from_iter(Technicality::iter()),
            "shown_by_running": TECHNICALITIES_SHOWN_BY_RUNNING,
            "environment_errors": ENVIRONMENT_ERRORS.join("|"),
            "pythons": pythons,
            "budget": self.budget.as_secs_f64(),
            "window_modules": runner::WINDOW_MODULES,
            "max_prompts": runner::MAX_PROMPTS,
            "max_answer_bytes": runner::MAX_ANSWER_BYTES,
            "max_other_files": runner::MAX_OTHER_FILES,
            "tail_bytes": runner::TAIL_BYTES,
            "max_programs": MAX_PROGRAMS,
            "max_files": lms::MAX_FILES,
            "max_program_bytes": lms::MAX_PROGRAM_BYTES,
            "max_data_bytes": lms::MAX_DATA_BYTES,
            "clutter": lms::CLUTTER_NAMES,
            "environment_markers": lms::ENVIRONMENT_MARKERS,
            "environment_folders": lms::ENVIRONMENT_FOLDERS,
            "packed_endings": Vec::from_iter(packed),
        })
    }
}
