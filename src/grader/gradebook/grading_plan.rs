//! The plan for grading into a gradebook. A gradebook has one suite and one set of options for all its submissions,
//! so the plan's blockers say what a request would replace for those that are already there.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Database, Gradebook, GradingOptions};
use crate::fs::FileError;
use crate::grader::lms::Download;
use crate::grader::runner::{Interpreter, NotContained, Runner, RunnerOptions};
use crate::plan::Plan;
use crate::suite::PreparedSuite;
use crate::words::count;

const UNCONTAINED_RISK: &str =
    "Uncontained, the programs could read the answers, use the network, and read or change any file that you can.";

/// The downloads to grade, with the suite and the options to grade them by.
pub struct GradingRequest {
    pub suite: PreparedSuite,
    pub downloads: Vec<Download>,
    pub options: GradingOptions,
}

/// A request that is ready to be stored in its gradebook.
pub struct GradingStart {
    request: GradingRequest,
    destination: Destination,
    warnings: Vec<String>,
}

enum Destination {
    Existing(Arc<Database>),
    NewFile(PathBuf),
    Memory,
}

/// A risk in running a request's programs, or something that it would replace for all the submissions in a gradebook.
pub enum GradingBlocker {
    /// The programs cannot be contained. Going on runs them with all the user's rights.
    NotContained(NotContained),
    OtherSuite(SuiteChange),
    OtherCommand,
    OtherTimeLimit,
    /// The gradebook's programs were run uncontained, and would all be run again contained.
    WasUncontained,
}

/// How a suite differs from the gradebook's own, of which the gradebook may hold the only copy.
pub struct SuiteChange {
    pub own: Arc<PreparedSuite>,
    /// How many of the gradebook's cases have a maze that the other suite lacks.
    lost_cases: usize,
    has_other_cases: bool,
}

/// Plans to grade into the gradebook at `path`, which need not exist yet, or into one in memory if there is no path.
/// `secrets` are the paths that the programs must not read, such as the suite.
pub fn plan_grading(
    path: Option<&Path>,
    mut request: GradingRequest,
    secrets: &[PathBuf],
) -> Result<Plan<GradingStart, GradingBlocker>, FileError> {
    let warnings = request.downloads.iter().flat_map(|download| download.warnings.clone()).collect();
    let not_contained = request.containment_problem(secrets).map(GradingBlocker::NotContained);
    request.options.contained &= not_contained.is_none();
    let (destination, blockers) = match path {
        None => (Destination::Memory, Vec::new()),
        Some(path) => match Gradebook::open_if_graded(path)? {
            Some(gradebook) => (Destination::Existing(gradebook.database.clone()), gradebook.blockers(&request)),
            None => (Destination::NewFile(path.to_owned()), Vec::new()),
        },
    };
    let blockers = not_contained.into_iter().chain(blockers).collect();
    Ok(Plan::new(GradingStart { request, destination, warnings }, blockers))
}

impl GradingRequest {
    /// Probes the containment. Any other fault in the command is reported when grading starts, which probes again.
    fn containment_problem(&self, secrets: &[PathBuf]) -> Option<NotContained> {
        if !self.options.contained {
            return None;
        }
        let interpreter = Interpreter::parse(&self.options.command).ok()?;
        let secrets = self.downloads.iter().map(|download| &download.path).chain(secrets).cloned().collect();
        Runner::new(RunnerOptions { interpreter, contained: true, secrets }).ok()?.containment_problem()
    }
}

impl Gradebook {
    /// Plans to grade the same submissions on another suite.
    #[cfg(feature = "gui")]
    pub fn plan_other_suite(&self, suite: PreparedSuite) -> Plan<GradingStart, GradingBlocker> {
        let request = GradingRequest { suite, downloads: Vec::new(), options: self.options.clone() };
        let blockers = self.blockers(&request);
        let destination = Destination::Existing(self.database.clone());
        Plan::new(GradingStart { request, destination, warnings: self.warnings.clone() }, blockers)
    }

    fn blockers(&self, request: &GradingRequest) -> Vec<GradingBlocker> {
        let mut blockers = Vec::new();
        let (own, other) = (self.suite.to_suite(), request.suite.to_suite());
        if own != other {
            let lost = own.cases.iter().filter(|case| other.cases.iter().all(|kept| kept.maze != case.maze));
            blockers.push(GradingBlocker::OtherSuite(SuiteChange {
                own: self.suite.clone(),
                lost_cases: lost.count(),
                has_other_cases: own.cases != other.cases,
            }));
        }
        if self.options.command != request.options.command {
            blockers.push(GradingBlocker::OtherCommand);
        }
        if self.options.timeout != request.options.timeout {
            blockers.push(GradingBlocker::OtherTimeLimit);
        }
        if !self.options.contained && request.options.contained {
            blockers.push(GradingBlocker::WasUncontained);
        }
        blockers
    }
}

impl GradingStart {
    /// Stores the request, and returns the gradebook with the number of submissions in the request's downloads.
    /// Those are the gradebook's first rows. Nothing is run yet.
    pub fn apply(self) -> Result<(Gradebook, usize), FileError> {
        let database = match self.destination {
            Destination::Existing(database) => database,
            Destination::NewFile(path) => Arc::new(Database::open(&path, true)?),
            Destination::Memory => Arc::new(Database::in_memory()?),
        };
        Gradebook::store_request(database, self.request, self.warnings)
    }
}

impl SuiteChange {
    /// Returns true if most of the gradebook's mazes would be lost, which suggests the wrong suite and not an edit.
    pub fn is_mostly_different(&self) -> bool {
        self.lost_cases * 2 > self.own.cases.len()
    }
}

impl fmt::Display for GradingBlocker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotContained(problem) => {
                return write!(f, "{problem}\n\n{UNCONTAINED_RISK}");
            }
            Self::OtherSuite(SuiteChange { own, lost_cases: lost @ 1.., .. }) => {
                return write!(f, "This suite lacks {lost} of the gradebook's {}.", count(own.cases.len(), "case"));
            }
            Self::OtherSuite(SuiteChange { has_other_cases: true, .. }) => {
                "This suite's cases are not the gradebook's."
            }
            Self::OtherSuite(_) => "This suite's rubric or settings are not the gradebook's.",
            Self::OtherCommand => "The gradebook's programs were run with another interpreter.",
            Self::OtherTimeLimit => "The gradebook's programs were run with another time limit.",
            Self::WasUncontained => "The gradebook's programs were run uncontained.",
        })
    }
}
