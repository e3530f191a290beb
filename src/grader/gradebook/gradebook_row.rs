//! One submission in a gradebook, with its findings, its computed mark and the decisions about it.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::decisions::{Change, Decision, Decisions, RowId};
use crate::grader::lms::Submission;
use crate::grader::marking::{
    Assessment, Attempt, CaseOutcome, Counterexample, Diagnosis, Doubt, DoubtKind, Evidence, MarkStatus, Marker,
    PersonsCheck, Scheme, Trial, Unmarked, status, total,
};
use crate::grader::runner::Fingerprint;
use crate::grader::trace::Trace;
use crate::suite::PreparedSuite;
use crate::suite::Technicalities;
use crate::suite::mistakes::{self, Mistake};

#[derive(Clone, Debug)]
pub struct GradebookRow {
    pub id: RowId,
    /// The absolute path of the download that it came from.
    pub download: PathBuf,
    pub submission: Arc<Submission>,
    /// A fingerprint of the submission's files.
    pub fingerprint: Fingerprint,
    /// What running the submission showed, or `None` if it has not been run yet.
    pub findings: Option<Findings>,
    /// The mark that an earlier release computed, if a person must see any difference from it.
    pub(super) earlier_points: Option<f64>,
    pub assessment: Assessment,
    pub decision: Decision,
    /// The points that decisions on its technicalities take from the assessed mark.
    pub deduction: f64,
    /// The comments that were written for everyone who has one of its technicalities.
    pub technicality_comments: Vec<String>,
    /// The team members who submitted different programs.
    pub differing_copies: Vec<String>,
}

/// The evidence about one submission, with the key that tells whether it is still valid.
#[derive(Clone, Debug)]
pub struct Findings {
    pub evidence: Arc<Evidence>,
    /// A fingerprint of everything that the evidence depends on.
    pub cache_key: Fingerprint,
}

impl GradebookRow {
    pub(super) fn new(id: RowId, download: PathBuf, submission: Submission) -> Self {
        Self {
            id,
            download,
            fingerprint: submission.files.fingerprint.clone(),
            findings: None,
            earlier_points: None,
            assessment: Assessment::unmarked(&submission, Unmarked::NotRunYet),
            submission: Arc::new(submission),
            decision: Decision::default(),
            deduction: 0.0,
            technicality_comments: Vec::new(),
            differing_copies: Vec::new(),
        }
    }

    /// Computes the mark again from the stored evidence. Nothing is run.
    pub(super) fn assess(&mut self, scheme: &Scheme, accepted: &Technicalities, decisions: &Decisions) {
        self.decision = decisions.rows.get(&self.id).cloned().unwrap_or_default();
        let evidence = self.findings.as_ref().map(|findings| findings.evidence.clone());
        let chosen = self.chosen_main().map(str::to_owned);
        let marker = evidence.as_deref().map(|evidence| Marker { scheme, evidence, chosen: chosen.as_deref() });
        self.assessment = match (&self.submission.unmarked, marker) {
            (Some(reason), _) => Assessment::unmarked(&self.submission, Unmarked::Unusable(reason.clone())),
            (None, None) => Assessment::unmarked(&self.submission, Unmarked::NotRunYet),
            (None, Some(marker)) => Assessment::of(&self.submission, marker, accepted, &decisions.refused()),
        };
        let Assessment { marks, overlooked, .. } = &self.assessment;
        let costly: Technicalities =
            overlooked.iter().copied().filter(|&technicality| decisions.deduction(technicality).is_some()).collect();
        self.deduction = match (marks, marker) {
            // A deduction never leaves a program with fewer points than if the technicality had not been accepted.
            (Ok(marks), Some(marker)) if !costly.is_empty() => {
                let asked = total(costly.iter().filter_map(|&technicality| decisions.deduction(technicality)));
                asked.min(marks.points - marker.points(&(accepted - &costly)))
            }
            _ => 0.0,
        };
        if let Some((earlier, now)) = self.earlier_points.zip(self.computed_points()).filter(|(old, new)| old != new) {
            let reason = format!("An earlier Mazewright gave it {earlier}. The corrected rules give it {now}.");
            self.assessment.doubts.push(DoubtKind::Corrected.because(reason));
        }
        let comments = self
            .technicalities()
            .into_iter()
            .filter_map(|technicality| decisions.technicality_comments.get(&technicality));
        self.technicality_comments = comments.filter(|text| !text.is_empty()).cloned().collect();
    }

    /// Returns the main file that a person chose, if it is still in the submission.
    pub fn chosen_main(&self) -> Option<&str> {
        self.decision.main.as_deref().filter(|file| self.submission.programs.iter().any(|program| program == file))
    }

    /// Returns the mark that the student gets: a person's mark if there is one, and otherwise the computed mark.
    pub fn points(&self) -> Option<f64> {
        self.decision.points.or(self.computed_points())
    }

    /// Returns the assessed mark minus any deductions, or `None` if the submission could not be marked.
    pub fn computed_points(&self) -> Option<f64> {
        self.assessment.marks.as_ref().ok().map(|marks| total([marks.points, -self.deduction]))
    }

    /// Returns the technicalities that affect its mark, whether or not they are accepted.
    pub fn technicalities(&self) -> Technicalities {
        self.assessment.review.iter().map(|item| item.code).chain(self.assessment.overlooked.iter().copied()).collect()
    }

    /// Returns all the comments for the student, one after another.
    pub fn comment(&self) -> String {
        let all = self.technicality_comments.iter().chain([&self.decision.comment]).filter(|text| !text.is_empty());
        all.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    pub fn has_changed_since_decision(&self) -> bool {
        self.decision.is_about_other_files(&self.fingerprint)
    }

    /// Returns true if a person has confirmed the mark that is computed now, for the files as they are now.
    pub fn is_confirmed(&self) -> bool {
        self.decision.confirmed.is_some_and(|points| Some(points) == self.computed_points())
            && !self.has_changed_since_decision()
    }

    pub fn status(&self) -> MarkStatus {
        status(&self.assessment, self.persons_check()).0
    }

    /// Returns the reasons why the status is `review`. There are none with any other status.
    pub fn doubts(&self) -> Vec<Doubt> {
        status(&self.assessment, self.persons_check()).1
    }

    fn persons_check(&self) -> PersonsCheck {
        PersonsCheck {
            has_settled_mark: self.decision.points.is_some() || self.is_confirmed(),
            is_about_other_files: self.has_changed_since_decision(),
        }
    }

    /// Returns true if the mark is not final, and running the submission is not all that is missing.
    pub fn is_to_review(&self) -> bool {
        self.status() != MarkStatus::Final && !self.is_waiting_to_run()
    }

    pub fn is_waiting_to_run(&self) -> bool {
        self.assessment.marks == Err(Unmarked::NotRunYet)
    }

    /// Returns true if any of its programs failed a case. The cause may be a crash or a time-out, perhaps in a retry.
    pub fn may_have_failed_runs(&self) -> bool {
        self.findings.iter().flat_map(|findings| &findings.evidence.trials).any(|trial| !trial.passed_all())
    }

    /// Returns the owner's name, followed by the id if there is one.
    pub fn label(&self) -> String {
        self.submission.label()
    }

    pub fn main_trial(&self) -> Option<&Trial> {
        self.findings.as_ref()?.evidence.trials.get(self.assessment.marks.as_ref().ok()?.main)
    }

    /// Returns the main program's attempt at each case, or nothing if there is no computed mark.
    pub fn main_attempts(&self) -> &[Attempt] {
        self.main_trial().map_or(&[], |trial| &trial.attempts)
    }

    /// Returns the main program's attempt at each case, or a placeholder for each if there is no computed mark.
    pub fn attempts(&self, suite: &PreparedSuite) -> Cow<'_, [Attempt]> {
        if let Some(trial) = self.main_trial() {
            return trial.attempts.as_slice().into();
        }
        let outcome = match self.assessment.marks {
            Err(Unmarked::NeedsPython2) => CaseOutcome::NeedsPython2,
            _ => CaseOutcome::NoAnswer,
        };
        suite.cases.iter().map(|case| Attempt::not_run(outcome, case.expected())).collect()
    }

    pub fn passed(&self) -> usize {
        self.main_trial().map_or(0, Trial::passed)
    }

    /// Returns the main program's attempts, with a retry in place of each that an accepted technicality made fail.
    pub fn counted_attempts(&self) -> Vec<&Attempt> {
        self.main_trial().map_or(Vec::new(), |trial| trial.attempts_with(&self.assessment.overlooked))
    }

    /// Returns the outcome of each case once the accepted technicalities are overlooked. An excused case counts as passed
    /// only if the other cases with its verdict are passed, so a program that never works passes nothing.
    pub fn counted_outcomes(&self) -> Vec<CaseOutcome> {
        let Assessment { overlooked, excused, .. } = &self.assessment;
        let attempts = self.counted_attempts();
        let failures = attempts.iter().enumerate().filter(|(_, attempt)| !attempt.passes_with(overlooked));
        let failed_verdicts: Vec<_> =
            failures.filter(|(case, _)| !excused.contains(case)).map(|(_, attempt)| attempt.expected).collect();
        let counted = |attempt: &Attempt| {
            let counts_as_passed = attempt.passes_with(overlooked) || !failed_verdicts.contains(&attempt.expected);
            if counts_as_passed { CaseOutcome::Pass } else { attempt.outcome }
        };
        attempts.iter().copied().map(counted).collect()
    }

    #[cfg(feature = "gui")]
    pub fn counted_passes(&self) -> usize {
        self.counted_outcomes().into_iter().filter(|&outcome| outcome == CaseOutcome::Pass).count()
    }

    /// Returns the diagnosis, unless it is about another program than the one that now counts as the main one, or that
    /// program fails only excused cases.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        let main = self.assessment.marks.as_ref().ok()?.main;
        let mut attempts = self.main_attempts().iter().enumerate();
        if attempts.all(|(case, attempt)| attempt.passed() || self.assessment.excused.contains(&case)) {
            return None;
        }
        Some(&self.findings.as_ref()?.evidence.diagnosis).filter(|diagnosis| diagnosis.trial == main)
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.diagnosis()?.counterexample.as_ref()
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.diagnosis()?.trace.as_ref()
    }

    /// Returns the trace, unless it could reveal a hidden case. A case can be hidden after it was traced.
    pub fn trace_for_student(&self, suite: &PreparedSuite) -> Option<&Trace> {
        let trace = self.trace()?;
        let shrunk = self.counterexample().filter(|small| small.maze == trace.maze);
        let gives_away = shrunk.is_some_and(|small| small.may_reveal_hidden(&suite.cases))
            || suite.cases.iter().any(|case| case.is_hidden() && case.bytes == trace.maze.as_bytes());
        (!gives_away).then_some(trace)
    }

    /// Returns the known mistakes that give the same answers as the main program.
    pub fn likely(&self) -> Vec<&'static Mistake> {
        let ids = self.diagnosis().into_iter().flat_map(|diagnosis| &diagnosis.likely);
        ids.filter_map(|id| mistakes::ALL.iter().find(|mistake| mistake.id == id)).collect()
    }

    /// Returns the change that gives this submission a mark. `None` restores the computed mark.
    pub fn set_mark(&self, points: Option<f64>) -> Change {
        Change::Mark { row: self.id, files: self.fingerprint.to_string(), points }
    }

    /// Returns the change that makes the computed mark final, in place of any mark that a person set. It is `None` if
    /// there is no computed mark.
    pub fn confirm(&self) -> Option<Change> {
        Some(Change::Confirm { row: self.id, files: self.fingerprint.to_string(), points: self.computed_points()? })
    }

    /// Returns the change that confirms this mark as one of many. It is `None` unless the mark is computed and in review.
    pub fn confirm_if_in_review(&self) -> Option<Change> {
        self.confirm().filter(|_| self.status() == MarkStatus::Review && self.decision.points.is_none())
    }

    /// Returns the change that replaces this submission's comment.
    pub fn set_comment(&self, text: String) -> Change {
        Change::Comment { row: self.id, files: self.fingerprint.to_string(), text }
    }
}
