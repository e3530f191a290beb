//! The plan for grading into a gradebook. A gradebook has one suite and one set of options for all its submissions,
//! so the plan's blockers say what a request would replace for those that are already there.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::database::{Access, Database, StoreError};
use super::enrolling::Enrolment;
use super::history::{Action, ClassState};
use super::marking_rules::MarkingRules;
use super::tables::Tables;
use super::{Gradebook, GradingOptions};
use crate::fs::FileError;
use crate::grader::lms::Download;
use crate::grader::runner::{Interpreter, NotContained, Runner, RunnerOptions};
use crate::plan::Plan;
use crate::progress::Progress;
use crate::suite::PreparedSuite;
use crate::words::{count, list};

const UNCONTAINED_RISK: &str =
    "Uncontained, the programs could read the answers, use the network, and read or change any file that you can.";

/// The downloads to grade, with the suite and the options to grade them by.
pub struct GradingRequest {
    pub suite: PreparedSuite,
    pub downloads: Vec<Download>,
    pub options: GradingOptions,
    /// Whether the suite's rubric also replaces what a person changed in the gradebook's. Otherwise those changes stay.
    pub replaces_rubric: bool,
}

/// A request that is ready to be stored in its gradebook.
pub struct GradingStart {
    request: GradingRequest,
    database: Arc<Database>,
    warnings: Vec<String>,
    /// The words of the blockers that the plan had. Any other has come from a change since then.
    answered: Vec<String>,
}

/// A risk in running a request's programs, or something that it would replace for all the submissions in a gradebook.
pub enum GradingBlocker {
    /// This command comes only from the gradebook, and does not work in a strict containment. Going on runs nothing:
    /// plan again with it as the user's own command.
    UnagreedCommand(String),
    /// The programs cannot be contained. Going on runs them with all the user's rights.
    NotContained(NotContained),
    OtherSuite(SuiteChange),
    OtherCommand,
    OtherTimeLimit,
    /// The gradebook's programs were run uncontained, and would all be run again contained.
    WasUncontained,
    /// Other people would take the place of these students.
    OtherPeople(Vec<String>),
    /// A download comes from another course system than the gradebook's, so nobody in it would be recognised. Both
    /// fields are titles.
    OtherSystem {
        own: &'static str,
        new: &'static str,
    },
    /// Most of an earlier download's submissions would be replaced or removed.
    MostSubmissions {
        lost: usize,
        of: usize,
    },
}

/// How a suite differs from the gradebook's own.
pub struct SuiteChange {
    pub own: Arc<PreparedSuite>,
    /// How many of the gradebook's cases have a maze that the other suite lacks.
    lost_cases: usize,
    has_other_cases: bool,
}

/// Plans to grade into the gradebook at `path`, which need not exist yet, or into one in memory if there is no path.
/// `secrets` are the paths that the programs must not read, such as the suite. `own_command` is the command that the
/// user chose or agreed to.
pub fn plan_grading(
    path: Option<&Path>,
    mut request: GradingRequest,
    own_command: &str,
    secrets: &[PathBuf],
) -> Result<Plan<GradingStart, GradingBlocker>, FileError> {
    let warnings = request.downloads.iter().flat_map(|download| download.warnings.clone()).collect();
    let risk = request.risk_in_running(own_command, secrets);
    request.options.contained &= !matches!(risk, Some(GradingBlocker::NotContained(_)));
    let database = path.map_or_else(Database::in_memory, Database::at)?;
    let mut blockers = Vec::from_iter(risk);
    if database.exists() {
        blockers.extend(database.transact(Access::Read, |tables| {
            let Some(class) = tables.class(&tables.history()?)? else { return Ok(Vec::new()) };
            let mut blockers = request.blockers(&tables.suite(class.suite)?.into(), &class);
            blockers.extend(Enrolment::new(&tables.versions()?, &class, &request.downloads)?.blockers());
            Ok(blockers)
        })?);
    }
    Ok(GradingStart::plan(request, database, warnings, blockers))
}

impl GradingRequest {
    /// Probes the containment. Any other fault in the command is reported when grading starts, which probes again.
    fn risk_in_running(&self, own_command: &str, secrets: &[PathBuf]) -> Option<GradingBlocker> {
        let (is_agreed, contained) = (self.options.is_command_agreed(own_command), self.options.contained);
        if is_agreed && !contained {
            return None;
        }
        let interpreter = Interpreter::parse(&self.options.command).ok()?;
        let secrets = self.downloads.iter().map(|download| &download.path).chain(secrets).cloned().collect();
        let runner = Runner::new(RunnerOptions { interpreter, is_agreed, contained, secrets }).ok()?;
        if runner.needs_agreement() {
            return Some(GradingBlocker::UnagreedCommand(self.options.command.clone()));
        }
        runner.containment_problem().map(GradingBlocker::NotContained)
    }

    /// Returns the suite that would give the marks, with the rules that count as given from then on.
    fn suite_in_place_of(&self, own: &PreparedSuite, class: &ClassState) -> (PreparedSuite, MarkingRules) {
        let (own, new) = (MarkingRules::of(&own.info), MarkingRules::of(&self.suite.info));
        let given = class.given_rules.as_ref().unwrap_or(&new);
        let mut suite = self.suite.clone();
        if !self.replaces_rubric {
            suite.info = own.with_changes(given, &new).in_place_of(suite.info);
        }
        // A change that the new suite shares stays a change, so that an older copy of the suite cannot take it back.
        (suite, given.with_changes(&own, &new))
    }

    /// Returns what the suite and the options would replace in a gradebook that has the suite `own`.
    fn blockers(&self, own: &Arc<PreparedSuite>, class: &ClassState) -> Vec<GradingBlocker> {
        let mut blockers = Vec::new();
        let (old, new) = (own.to_suite(), self.suite_in_place_of(own, class).0.to_suite());
        if old != new {
            let lost = old.cases.iter().filter(|case| new.cases.iter().all(|kept| kept.maze != case.maze));
            blockers.push(GradingBlocker::OtherSuite(SuiteChange {
                own: own.clone(),
                lost_cases: lost.count(),
                has_other_cases: old.cases != new.cases,
            }));
        }
        if class.options.command != self.options.command {
            blockers.push(GradingBlocker::OtherCommand);
        }
        if class.options.timeout != self.options.timeout {
            blockers.push(GradingBlocker::OtherTimeLimit);
        }
        if !class.options.contained && self.options.contained {
            blockers.push(GradingBlocker::WasUncontained);
        }
        blockers
    }
}

#[cfg(feature = "gui")]
impl Gradebook {
    /// Plans to grade the same submissions on another suite, and by its rubric.
    pub fn plan_other_suite(&self, suite: PreparedSuite) -> Plan<GradingStart, GradingBlocker> {
        let options = self.options.clone();
        let request = GradingRequest { suite, downloads: Vec::new(), options, replaces_rubric: true };
        let blockers = request.blockers(&self.suite, &self.class);
        GradingStart::plan(request, self.database.clone(), self.warnings.clone(), blockers)
    }
}

impl GradingStart {
    fn plan(
        request: GradingRequest,
        database: Arc<Database>,
        warnings: Vec<String>,
        blockers: Vec<GradingBlocker>,
    ) -> Plan<Self, GradingBlocker> {
        let answered = blockers.iter().map(ToString::to_string).collect();
        Plan::new(Self { request, database, warnings, answered }, blockers)
    }

    /// Stores the request as one step that can be undone. Returns the gradebook, and the number of its first rows that
    /// come from the request's downloads. Nothing is run yet, and nothing is stored if the work is cancelled.
    pub fn apply(self, progress: &Progress) -> Result<(Gradebook, usize), FileError> {
        self.database.transact(Access::Create, |tables| {
            let given = self.store(tables)?;
            let mut gradebook = Gradebook::load(tables, tables.history()?, &[])?;
            gradebook.revision += 1;
            progress
                .check()
                .map_err(|_| StoreError::Refused("grading was cancelled, and nothing was changed.".into()))?;
            Ok((gradebook, given))
        })
    }

    /// Adds the request to the class as it is now. Another program may have changed it since the plan was made.
    fn store(&self, tables: &Tables<'_>) -> Result<usize, StoreError> {
        let request = &self.request;
        let (history, versions) = (tables.history()?, tables.versions()?);
        let old = tables.class(&history)?;
        let mut class = old.clone().unwrap_or_default();
        let enrolment = Enrolment::new(&versions, &class, &request.downloads)?;
        let mut changes = enrolment.changes();
        let (mut suite, mut given_rules) = (request.suite.clone(), MarkingRules::of(&request.suite.info));
        if let Some(old) = &old {
            let own = Arc::new(tables.suite(old.suite)?);
            let mut blockers = request.blockers(&own, old).into_iter().chain(enrolment.blockers());
            if let Some(new) = blockers.find(|blocker| !self.answered.contains(&blocker.to_string())) {
                let why = format!("another program has just changed it. {new} Nothing was stored. Grade again.");
                return Err(StoreError::Refused(why));
            }
            (suite, given_rules) = request.suite_in_place_of(&own, old);
            if suite.to_suite() != own.to_suite() {
                changes.push("replaced the suite".to_owned());
                class.suite = tables.store_suite(&suite)?;
            }
            changes.extend((old.options != request.options).then(|| "changed the options".to_owned()));
        } else {
            class.suite = tables.store_suite(&suite)?;
        }
        class.given_rules = Some(given_rules);
        class.options = request.options.clone();
        class.warnings = self.warnings.iter().cloned().chain(enrolment.warnings()).collect();
        let given = enrolment.store(tables, &mut class)?;
        if old.is_some() && changes.is_empty() {
            tables.update_class(&history, &class)?;
        } else {
            tables.add_step(Action::Grading(list(changes)), Some(&class))?;
        }
        Ok(given)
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
            Self::UnagreedCommand(_) => {
                "This command comes from the gradebook, and not from you. It would run with all your rights, so it \
                 could read or change any file that you can."
            }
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
            Self::OtherPeople(students) => {
                return write!(f, "This download would put other people in the place of: {}.", students.join("; "));
            }
            Self::OtherSystem { own, new } => {
                return write!(f, "This download is from {new}, but the gradebook's class is from {own}. A student who is in both would get two marks.");
            }
            Self::MostSubmissions { lost, of } => {
                return write!(f, "This download would replace or remove {lost} of the gradebook's {of} submissions.");
            }
            Self::OtherCommand => "The gradebook's programs were run with another interpreter.",
            Self::OtherTimeLimit => "The gradebook's programs were run with another time limit.",
            Self::WasUncontained => "The gradebook's programs were run uncontained.",
        })
    }
}
