//! An open gradebook, which stores each change as it is made and keeps the marks up to date.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::database::{Access, Database, StoreError};
use super::decisions::{Change, Decisions, RowId, TechnicalityDecision};
use super::earlier_marks::EarlierMarks;
use super::enrolling::named;
use super::gradebook_row::{Findings, GradebookRow};
use super::history::{Action, ClassState, Step};
use super::marking_rules::MarkingRules;
use super::tables::Tables;
use super::teams::compare_copies;
use super::{CacheKey, GradingOptions};
use crate::fs::FileError;
use crate::grader::marking::{DoubtKind, Scheme, total};
#[cfg(feature = "gui")]
use crate::suite::Suite;
use crate::suite::{PreparedSuite, SuiteInfo, Technicalities, Technicality};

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
    pub(super) history: Vec<Step>,
    pub(super) class: ClassState,
    earlier_marks: Arc<EarlierMarks>,
    /// The revision of the database that this snapshot shows.
    pub(super) revision: u64,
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
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Database::at(path)?.transact(Access::Read, |tables| Self::load(tables, tables.history()?, &[]))
    }

    /// Loads the gradebook as `history` leaves it, and judges its runs. The files of `known` rows are not read again.
    pub(super) fn load(tables: &Tables<'_>, history: Vec<Step>, known: &[GradebookRow]) -> Result<Self, StoreError> {
        let empty = "nothing has been graded into this gradebook yet. Grade a class into it.";
        let class = tables.class(&history)?.ok_or_else(|| StoreError::Refused(empty.to_owned()))?;
        let suite = tables.suite(class.suite)?;
        let keys = CacheKey::new(&suite, &class.options);
        let known: HashMap<_, _> =
            known.iter().map(|row| ((&row.fingerprint, &row.submission.programs), &row.submission.files)).collect();
        let mut rows = Vec::new();
        for version in named(&tables.versions()?, &class.present)? {
            let mut submission = version.submission.clone();
            submission.files = match known.get(&(&version.fingerprint, &submission.programs)) {
                Some(&files) => files.clone(),
                None => tables.files(version.file_set, &submission.programs)?,
            };
            let mut row = GradebookRow::new(version.row, version.download.clone(), submission);
            row.findings = tables.findings(row.id, keys.of(&row), &suite)?;
            rows.push(row);
        }
        compare_copies(&mut rows);
        let mut gradebook = Self {
            scheme: Scheme::of(&suite),
            suite: Arc::new(suite),
            options: class.options.clone(),
            rows,
            decisions: Decisions::default(),
            warnings: class.warnings.clone(),
            database: tables.database.clone(),
            history,
            class,
            earlier_marks: Arc::new(tables.earlier_marks()?),
            revision: tables.revision,
        };
        gradebook.assess();
        Ok(gradebook)
    }

    /// Returns true if the gradebook has been changed since this snapshot was loaded, other than through it.
    pub fn is_outdated(&self) -> Result<bool, FileError> {
        self.database.transact(Access::Peek, |tables| Ok(tables.revision != self.revision))
    }

    /// Loads the gradebook again if it is outdated, and returns true if it was.
    pub fn reload(&mut self) -> Result<bool, FileError> {
        let is_outdated = self.is_outdated()?;
        if is_outdated {
            *self = self.database.transact(Access::Read, |tables| self.up_to_date(tables))?;
        }
        Ok(is_outdated)
    }

    fn up_to_date(&self, tables: &Tables<'_>) -> Result<Self, StoreError> {
        if tables.revision == self.revision {
            Ok(self.clone())
        } else {
            Self::load(tables, tables.history()?, &self.rows)
        }
    }

    /// Reads what other programs have changed and then does `work`, in one transaction. If it fails, neither the file
    /// nor this snapshot changes.
    pub(super) fn change<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &Tables<'_>) -> Result<T, StoreError>,
    ) -> Result<T, FileError> {
        let (changed, result) = self.database.transact(Access::Change, |tables| {
            let mut changed = self.up_to_date(tables)?;
            let result = work(&mut changed, tables)?;
            changed.revision = tables.revision + 1;
            Ok((changed, result))
        })?;
        *self = changed;
        Ok(result)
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
        self.change(|gradebook, tables| {
            tables.forget_failed_runs()?;
            for row in gradebook.rows.iter_mut().filter(|row| row.may_have_failed_runs()) {
                tables.forget_findings(row.id)?;
                row.findings = None;
            }
            gradebook.assess();
            Ok(())
        })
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

    /// Updates a row with the findings of a grading session, which has already stored them. They are ignored if the
    /// suite or the submission has been replaced since the session began.
    pub fn add_findings(&mut self, id: RowId, findings: Findings) {
        let (accepted, keys) = (self.accepted(), CacheKey::new(&self.suite, &self.options));
        if let Some(row) = self.rows.iter_mut().find(|row| row.id == id && keys.of(row) == findings.cache_key) {
            row.findings = Some(findings);
            row.assess(&self.scheme, &accepted, &self.decisions);
        }
    }

    /// Stores any of these warnings that are new.
    pub fn add_warnings(&mut self, warnings: Vec<String>) -> Result<(), FileError> {
        if warnings.is_empty() {
            return Ok(());
        }
        self.change(|gradebook, tables| {
            gradebook.warnings.retain(|known| !warnings.contains(known));
            gradebook.warnings.extend(warnings);
            gradebook.class.warnings.clone_from(&gradebook.warnings);
            tables.update_class(&gradebook.history, &gradebook.class)
        })
    }

    /// Changes the rubric and the suite's other settings, and computes the marks again without running anything. Only
    /// the settings that differ from this snapshot's are changed, so what another program has changed meanwhile stays.
    pub fn set_rules(&mut self, info: SuiteInfo) -> Result<(), FileError> {
        let shown = self.suite.info.clone();
        if info == shown {
            return Ok(());
        }
        self.change(|gradebook, tables| {
            let own = &gradebook.suite.info;
            let rules = MarkingRules::of(own).with_changes(&MarkingRules::of(&shown), &MarkingRules::of(&info));
            let info = rules.in_place_of(if *own == shown { info } else { own.clone() });
            let suite = PreparedSuite { info, ..(*gradebook.suite).clone() };
            gradebook.class.suite = tables.store_suite(&suite)?;
            gradebook.scheme = Scheme::of(&suite);
            gradebook.suite = Arc::new(suite);
            gradebook.push_step(tables.add_step(Action::Rubric, Some(&gradebook.class))?);
            Ok(())
        })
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
        preview.push_step(Step { number: 0, action: Action::Decisions(changes), is_undone: false });
        preview
    }

    /// Records the changes as one step.
    pub fn decide(&mut self, changes: Vec<Change>) -> Result<(), FileError> {
        self.decide_again(None, changes).map(drop)
    }

    /// Records the changes in place of the step with the number `earlier`, if that is still the last one, and otherwise
    /// as a new step. Returns the step's number. A comment is stored in this way while it is typed.
    pub fn decide_again(&mut self, earlier: Option<i64>, changes: Vec<Change>) -> Result<i64, FileError> {
        self.change(|gradebook, tables| {
            let action = Action::Decisions(changes);
            let is_earlier = |step: &mut Step| Some(step.number) == earlier && step.is_decision() && !step.is_undone;
            let step = match gradebook.history.pop_if(is_earlier) {
                Some(step) => {
                    let step = Step { action, ..step };
                    tables.update_step(&step).map(|()| step)?
                }
                None => tables.add_step(action, None)?,
            };
            let number = step.number;
            gradebook.push_step(step);
            Ok(number)
        })
    }

    /// Returns true if a person has recorded a decision, or changed the rubric.
    #[cfg(feature = "gui")]
    pub fn has_decisions(&self) -> bool {
        self.history.iter().any(|step| !step.is_undone && !matches!(step.action, Action::Grading(_)))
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

    fn push_step(&mut self, step: Step) {
        self.history.retain(|step| !step.is_undone);
        self.history.push(step);
        self.assess();
    }

    /// Computes every row's mark again.
    pub(super) fn assess(&mut self) {
        self.decisions = Decisions::after(Step::decisions(&self.history));
        let accepted = self.accepted();
        for row in &mut self.rows {
            row.earlier_points = self.earlier_marks.of(row, self.class.suite, &self.decisions);
            row.assess(&self.scheme, &accepted, &self.decisions);
        }
    }
}
