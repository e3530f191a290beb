//! An open gradebook, which stores each change as it is made and keeps the marks up to date.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use serde_json::json;

use super::CacheKey;
use super::database::Database;
use super::decisions::{Change, DecisionStep, Decisions, RowId, TechnicalityDecision};
use super::enrolling::enrol;
use super::gradebook_row::{Findings, GradebookRow};
use super::teams::compare_copies;
use super::{GradingOptions, GradingRequest};
use crate::formats::ReadOptions;
use crate::fs::FileError;
use crate::grader::marking::{DoubtKind, Scheme, total};
use crate::suite::MazeOrSuite;
#[cfg(feature = "gui")]
use crate::suite::Suite;
use crate::suite::{Allowed, PreparedSuite, SuitePlan};
use crate::suite::{SuiteInfo, Technicalities, Technicality};

/// The suite, submissions, decisions and marks of one class. A clone is a snapshot that shares the same database.
#[derive(Clone)]
pub struct Gradebook {
    pub suite: Arc<PreparedSuite>,
    pub scheme: Scheme,
    pub options: GradingOptions,
    pub rows: Vec<GradebookRow>,
    pub decisions: Decisions,
    /// The warnings from reading the downloads and running the programs.
    pub warnings: Vec<String>,
    pub(in crate::grader) database: Arc<Database>,
    /// The recorded decisions, oldest first.
    steps: Vec<DecisionStep>,
    /// The steps that were undone and can be redone.
    undone: Vec<Vec<Change>>,
}

/// How closely a suite resembles a gradebook's own.
#[cfg(feature = "gui")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SuiteLikeness {
    Same,
    /// The suite has the same name and notes or shares a maze, but it could give other marks.
    Edited,
    Unrelated,
}

impl Gradebook {
    /// Stores a request's suite, options and submissions. Earlier findings are kept where they are still valid.
    pub(super) fn store_request(
        database: Arc<Database>,
        request: GradingRequest,
        mut warnings: Vec<String>,
    ) -> Result<(Self, usize), FileError> {
        let GradingRequest { suite, downloads, options } = request;
        let mut enrolment = enrol(database.rows()?, downloads);
        warnings.append(&mut enrolment.warnings);
        let steps = database.steps()?;
        CacheKey::new(&suite, &options).drop_stale_findings(&mut enrolment.rows);
        let settings =
            [("suite", json!(suite_text(&suite))), ("options", json!(options)), ("warnings", json!(warnings))];
        database.prepare_for_runs()?;
        database.store_rows(&settings, &enrolment.rows, &enrolment.changed)?;
        Ok((Self::new(database, suite, options, enrolment.rows, steps, warnings), enrolment.given))
    }

    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::load(Database::open(path, false)?.into())?.ok_or_else(|| {
            FileError::new(path, "nothing has been graded into this gradebook yet. Grade a class into it.")
        })
    }

    /// Opens a gradebook that is about to be graded into. Returns `None` if it is missing or still empty.
    pub(super) fn open_if_graded(path: &Path) -> Result<Option<Self>, FileError> {
        if path.exists() { Self::load(Database::open(path, true)?.into()) } else { Ok(None) }
    }

    fn load(database: Arc<Database>) -> Result<Option<Self>, FileError> {
        let Some(text) = database.setting::<String>("suite")? else { return Ok(None) };
        let suite = match crate::suite::read_contents(text.as_bytes(), &ReadOptions::default()) {
            Ok(MazeOrSuite::Suite(suite)) => {
                SuitePlan::of(&suite).apply(Allowed::EVERYTHING).map_err(|error| database.damaged(error))?
            }
            Ok(_) => return Err(database.damaged("it holds no suite")),
            Err(error) => return Err(database.damaged(error)),
        };
        let options = database.setting("options")?.unwrap_or_default();
        let mut rows = database.rows()?.present;
        CacheKey::new(&suite, &options).drop_stale_findings(&mut rows);
        let mut trials = rows.iter().flat_map(|row| &row.findings).flat_map(|findings| &findings.evidence.trials);
        if trials.any(|trial| trial.attempts.len() != suite.cases.len()) {
            return Err(database.damaged("its runs do not fit its suite"));
        }
        let warnings = database.setting("warnings")?.unwrap_or_default();
        let steps = database.steps()?;
        Ok(Some(Self::new(database, suite, options, rows, steps, warnings)))
    }

    fn new(
        database: Arc<Database>,
        suite: PreparedSuite,
        options: GradingOptions,
        mut rows: Vec<GradebookRow>,
        steps: Vec<DecisionStep>,
        warnings: Vec<String>,
    ) -> Self {
        compare_copies(&mut rows);
        let mut gradebook = Self {
            scheme: Scheme::of(&suite),
            suite: Arc::new(suite),
            options,
            rows,
            decisions: Decisions::default(),
            warnings,
            database,
            steps,
            undone: Vec::new(),
        };
        gradebook.assess();
        gradebook
    }

    pub fn path(&self) -> Option<&Path> {
        self.database.path()
    }

    pub fn row(&self, id: RowId) -> Option<&GradebookRow> {
        self.rows.iter().find(|row| row.id == id)
    }

    #[cfg(feature = "gui")]
    pub fn likeness_to(&self, suite: &Suite) -> SuiteLikeness {
        let own = self.suite.to_suite();
        let shares_a_maze = || suite.cases.iter().any(|case| own.cases.iter().any(|other| other.maze == case.maze));
        // Ready-made suites of one kind share a name, and differ by the seed in their notes.
        let is_named_alike = own.info.name == suite.info.name && own.info.notes == suite.info.notes;
        if own == *suite {
            SuiteLikeness::Same
        } else if (is_named_alike && !own.info.name.is_empty()) || shares_a_maze() {
            SuiteLikeness::Edited
        } else {
            SuiteLikeness::Unrelated
        }
    }

    /// Deletes the runs that crashed or timed out, so that the next grading makes them again. The machine may have
    /// caused them.
    pub fn forget_failed_runs(&mut self) -> Result<(), FileError> {
        let failed: Vec<RowId> = self.rows.iter().filter(|row| row.may_have_failed_runs()).map(|row| row.id).collect();
        self.database.forget_failed_runs(&failed)?;
        for row in self.rows.iter_mut().filter(|row| failed.contains(&row.id)) {
            row.findings = None;
        }
        self.assess();
        Ok(())
    }

    /// Returns true if a mark is more than the suite can give. It may be a bonus or a typing mistake.
    pub fn is_above_the_most(&self, points: f64) -> bool {
        points > self.scheme.most_points()
    }

    /// Returns the technicalities that are accepted, by the suite or by a decision.
    pub fn accepted(&self) -> Technicalities {
        self.decisions.accepted(&self.suite.info.accepted)
    }

    /// Records the decision to accept each of these technicalities that is not accepted yet. A deduction is kept.
    pub fn accept(&mut self, technicalities: &[Technicality]) -> Result<(), FileError> {
        let new = &Technicalities::from_iter(technicalities.iter().copied()) - &self.accepted();
        let decision = Some(TechnicalityDecision::Accept);
        let changes =
            Vec::from_iter(new.into_iter().map(|technicality| Change::Technicality { technicality, decision }));
        if changes.is_empty() { Ok(()) } else { self.decide(changes) }
    }

    pub fn count_to_review(&self) -> usize {
        self.rows.iter().filter(|row| row.is_to_review()).count()
    }

    /// Updates a row with the findings of a grading session, which has already stored them.
    pub fn add_findings(&mut self, id: RowId, findings: Findings) {
        let accepted = self.accepted();
        if let Some(row) = self.rows.iter_mut().find(|row| row.id == id) {
            row.findings = Some(findings);
            row.assess(&self.scheme, &accepted, &self.decisions);
        }
    }

    /// Stores any of these warnings that are new.
    pub fn add_warnings(&mut self, warnings: Vec<String>) -> Result<(), FileError> {
        for warning in warnings {
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        self.database.store_setting("warnings", &self.warnings)
    }

    /// Changes the rubric and the suite's other settings, and computes the marks again without running anything.
    pub fn set_rules(&mut self, info: SuiteInfo) -> Result<(), FileError> {
        let suite = PreparedSuite { info, ..(*self.suite).clone() };
        self.database.store_setting("suite", &suite_text(&suite))?;
        self.scheme = Scheme::of(&suite);
        self.suite = Arc::new(suite);
        self.assess();
        Ok(())
    }

    /// Reads a mark or a deduction that a person typed. The error gives the cause and the remedy.
    pub fn parse_points(&self, text: &str) -> Result<f64, String> {
        // The limit leaves room for bonuses and percentages, but catches a student number typed in the wrong place.
        let limit = (10.0 * self.scheme.most_points()).max(1000.0);
        let points = text.trim().parse().ok().filter(|points| (0.0..=limit).contains(points));
        let refusal = || format!("\"{text}\" is not a number of points. Give one from 0 to {limit}, such as 7.5.");
        points.map(|points| total([points])).ok_or_else(refusal)
    }

    /// Returns a snapshot with the marks that these changes would give. Nothing is recorded.
    pub fn preview(&self, changes: Vec<Change>) -> Self {
        let mut preview = self.clone();
        preview.steps.push(DecisionStep { number: 0, changes });
        preview.assess();
        preview
    }

    /// Returns a snapshot with the marks that undoing the last step would give. Nothing is recorded.
    pub fn preview_undo(&self) -> Self {
        let mut preview = self.clone();
        preview.steps.pop();
        preview.assess();
        preview
    }

    /// Records the changes as one step.
    pub fn decide(&mut self, changes: Vec<Change>) -> Result<(), FileError> {
        self.record_step(changes)?;
        self.undone.clear();
        Ok(())
    }

    /// Returns the undecided technicalities that cost points, each with the number of submissions that have it.
    pub fn undecided_technicalities(&self) -> BTreeMap<Technicality, usize> {
        let mut counts = BTreeMap::new();
        for doubt in self.rows.iter().flat_map(GradebookRow::doubts) {
            if let DoubtKind::Technicality(technicality) = doubt.kind {
                *counts.entry(technicality).or_default() += 1;
            }
        }
        counts
    }

    /// Returns the changes that confirm every computed mark that is in review.
    pub fn confirm_all(&self) -> Vec<Change> {
        self.rows.iter().filter_map(GradebookRow::confirm_if_in_review).collect()
    }

    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }

    #[cfg(feature = "gui")]
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) -> Result<(), FileError> {
        if let Some(step) = self.steps.last() {
            self.database.drop_step(step)?;
        }
        self.undone.extend(self.steps.pop().map(|step| step.changes));
        self.assess();
        Ok(())
    }

    #[cfg(feature = "gui")]
    pub fn redo(&mut self) -> Result<(), FileError> {
        self.undone.pop().map_or(Ok(()), |changes| self.record_step(changes))
    }

    fn record_step(&mut self, changes: Vec<Change>) -> Result<(), FileError> {
        self.steps.push(self.database.store_step(changes)?);
        self.assess();
        Ok(())
    }

    /// Computes every row's mark again.
    fn assess(&mut self) {
        self.decisions = Decisions::after(&self.steps);
        let accepted = self.accepted();
        for row in &mut self.rows {
            row.assess(&self.scheme, &accepted, &self.decisions);
        }
    }
}

fn suite_text(suite: &PreparedSuite) -> String {
    String::from_utf8_lossy(&crate::suite::to_ron(&suite.to_suite())).into_owned()
}
