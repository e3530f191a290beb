//! One submission, with what is known and decided about it.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::decisions::{Change, Decision, Decisions, RowId};
use crate::grader::lms::Submission;
use crate::grader::marking::{
    Assessment, Attempt, CaseOutcome, Counterexample, Diagnosis, Evidence, Marker, Scheme, Trial, Unmarked, total,
};
use crate::grader::runner::Fingerprint;
use crate::grader::trace::Trace;
use crate::suite::PreparedSuite;
use crate::suite::mistakes::{self, Mistake};
use crate::suite::{Technicalities, Technicality};

#[derive(Clone, Debug)]
pub struct GradebookRow {
    pub id: RowId,
    /// Where its download was, in full.
    pub download: PathBuf,
    pub submission: Arc<Submission>,
    /// Of the submission's files.
    pub fingerprint: Fingerprint,
    pub findings: Option<Findings>,
    pub assessment: Assessment,
    pub decision: Decision,
    /// What technicalities on its technicalities take from the assessed mark.
    pub deduction: f64,
    /// The comments for all who have its technicalities.
    pub technicality_comments: Vec<String>,
    /// Its technicalities that nobody has ruled on.
    pub undecided: Vec<Technicality>,
    /// The team members who submitted other programs.
    pub differing_copies: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub evidence: Arc<Evidence>,
    /// A fingerprint of all that the evidence depends on.
    pub cache_key: Fingerprint,
}

impl GradebookRow {
    pub(super) fn new(id: RowId, download: PathBuf, submission: Submission, findings: Option<Findings>) -> Self {
        Self {
            id,
            download,
            fingerprint: Fingerprint::of_files(&submission.files),
            findings,
            assessment: Assessment::unmarked(&submission, Unmarked::NotRunYet),
            submission: Arc::new(submission),
            decision: Decision::default(),
            deduction: 0.0,
            technicality_comments: Vec::new(),
            undecided: Vec::new(),
            differing_copies: Vec::new(),
        }
    }

    /// Works the mark out again. Nothing is run.
    pub(super) fn assess(&mut self, scheme: &Scheme, accepted: &Technicalities, decisions: &Decisions) {
        self.decision = decisions.rows.get(&self.id).cloned().unwrap_or_default();
        let evidence = self.findings.as_ref().map(|findings| findings.evidence.clone());
        let chosen = self.chosen_main().map(str::to_owned);
        let marker = evidence.as_deref().map(|evidence| Marker { scheme, evidence, chosen: chosen.as_deref() });
        self.assessment = match (&self.submission.unmarked, marker) {
            (Some(reason), _) => Assessment::unmarked(&self.submission, Unmarked::Unusable(reason.clone())),
            (None, None) => Assessment::unmarked(&self.submission, Unmarked::NotRunYet),
            (None, Some(marker)) => Assessment::of(&self.submission, marker, accepted),
        };
        let Assessment { marks, overlooked, review, .. } = &self.assessment;
        let costly: Technicalities =
            overlooked.iter().copied().filter(|&technicality| decisions.deduction(technicality).is_some()).collect();
        self.deduction = match (marks, marker) {
            // A decision never leaves a program with less than it had before.
            (Ok(marks), Some(marker)) if !costly.is_empty() => {
                let asked = total(costly.iter().filter_map(|&technicality| decisions.deduction(technicality)));
                asked.min(marks.points - marker.points(&(accepted - &costly)))
            }
            _ => 0.0,
        };
        self.undecided = review
            .iter()
            .map(|item| item.code)
            .filter(|technicality| !decisions.technicalities.contains_key(technicality))
            .collect();
        let comments = self
            .technicalities()
            .into_iter()
            .filter_map(|technicality| decisions.technicality_comments.get(&technicality));
        self.technicality_comments = comments.filter(|text| !text.is_empty()).cloned().collect();
    }

    /// The main file that a person named, if it is still in the submission.
    pub fn chosen_main(&self) -> Option<&str> {
        self.decision.main.as_deref().filter(|file| self.submission.programs.iter().any(|program| program == file))
    }

    /// The mark that the student gets.
    pub fn points(&self) -> Option<f64> {
        self.decision.points.or(self.computed_points())
    }

    pub fn computed_points(&self) -> Option<f64> {
        self.assessment.marks.as_ref().ok().map(|marks| total([marks.points, -self.deduction]))
    }

    /// The technicalities that matter to its mark, accepted or not.
    pub fn technicalities(&self) -> Technicalities {
        self.assessment.review.iter().map(|item| item.code).chain(self.assessment.overlooked.iter().copied()).collect()
    }

    /// All that a person has written for the student.
    pub fn comment(&self) -> String {
        let all = self.technicality_comments.iter().chain([&self.decision.comment]).filter(|text| !text.is_empty());
        all.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    pub fn has_changed_since_decision(&self) -> bool {
        self.decision.is_about_other_files(&self.fingerprint)
    }

    /// Whether its mark should not be given before a person has looked.
    pub fn needs_a_person(&self) -> bool {
        let is_unsettled = self.assessment.marks.is_err() || !self.undecided.is_empty();
        self.has_changed_since_decision() || self.is_in_doubt() || (is_unsettled && self.decision.points.is_none())
    }

    /// Whether it needs a person, and not merely the rest of the grading.
    pub fn is_to_review(&self) -> bool {
        self.needs_a_person() && !self.is_waiting_to_run()
    }

    /// Whether a note casts doubt on the computed mark, and nobody has set another.
    pub fn is_in_doubt(&self) -> bool {
        self.decision.points.is_none() && self.assessment.notes.iter().any(|note| note.is_doubt())
    }

    pub fn is_waiting_to_run(&self) -> bool {
        self.assessment.marks == Err(Unmarked::NotRunYet)
    }

    /// Whether a crash or a time-out may have cost it a case, if only in a run with a technicality overlooked.
    pub fn may_have_failed_runs(&self) -> bool {
        self.findings.iter().flat_map(|findings| &findings.evidence.trials).any(|trial| !trial.passed_all())
    }

    /// Its owner, with any id.
    pub fn label(&self) -> String {
        match &self.submission.id {
            Some(id) if *id != self.submission.owner => format!("{} ({id})", self.submission.owner),
            _ => self.submission.owner.clone(),
        }
    }

    pub fn main_trial(&self) -> Option<&Trial> {
        self.findings.as_ref()?.evidence.trials.get(self.assessment.marks.as_ref().ok()?.main)
    }

    /// There are none for a submission with no computed mark.
    pub fn main_attempts(&self) -> &[Attempt] {
        self.main_trial().map_or(&[], |trial| &trial.attempts)
    }

    /// The main program's attempt at each case, with a stand-in for each where it has no computed mark.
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

    /// The main program's attempts, with the technicalities that were accepted for it made up for.
    pub fn counted_attempts(&self) -> Vec<&Attempt> {
        self.main_trial().map_or(Vec::new(), |trial| trial.attempts_with(&self.assessment.overlooked))
    }

    /// What each case counts as.
    pub fn counted_outcomes(&self) -> Vec<CaseOutcome> {
        let technicalities = &self.assessment.overlooked;
        // This technicality is overlooked only in a program that is right on all other cases.
        let is_excused = technicalities.contains(&Technicality::BeyondHandout);
        let counted = |attempt: &Attempt| {
            if is_excused || attempt.passes_with(technicalities) { CaseOutcome::Pass } else { attempt.outcome }
        };
        self.counted_attempts().into_iter().map(counted).collect()
    }

    pub fn counted_passes(&self) -> usize {
        self.counted_outcomes().into_iter().filter(|&outcome| outcome == CaseOutcome::Pass).count()
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        let main = self.assessment.marks.as_ref().ok()?.main;
        Some(&self.findings.as_ref()?.evidence.diagnosis).filter(|diagnosis| diagnosis.trial == main)
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.diagnosis()?.counterexample.as_ref()
    }

    pub fn trace(&self) -> Option<&Trace> {
        self.diagnosis()?.trace.as_ref()
    }

    /// A case can be hidden after it was traced.
    pub fn trace_for_student(&self, suite: &PreparedSuite) -> Option<&Trace> {
        let trace = self.trace()?;
        let maze = trace.maze.as_bytes();
        let is_shrunk = self.counterexample().is_some_and(|small| small.maze == trace.maze);
        let gives_away =
            suite.cases.iter().any(|case| case.may_be_given_away_by(maze) && (is_shrunk || case.bytes == maze));
        (!gives_away).then_some(trace)
    }

    pub fn likely(&self) -> Vec<&'static Mistake> {
        let ids = self.diagnosis().into_iter().flat_map(|diagnosis| &diagnosis.likely);
        ids.filter_map(|id| mistakes::ALL.iter().find(|mistake| mistake.id == id)).collect()
    }

    /// `None` goes back to the computed mark.
    pub fn set_mark(&self, points: Option<f64>) -> Change {
        Change::Mark { row: self.id, files: self.fingerprint.to_string(), points }
    }

    pub fn set_comment(&self, text: String) -> Change {
        Change::Comment { row: self.id, files: self.fingerprint.to_string(), text }
    }
}
