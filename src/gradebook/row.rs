//! One hand-in, with what is known and decided about it.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::decisions::{Change, Decision, Decisions, RowId};
use crate::grading::{
    Assessment, Attempt, Counterexample, Diagnosis, Evidence, Marker, Outcome, Scheme, Trace, Trial, Unmarked, total,
};
use crate::maze::{ReviewCode, Slips};
use crate::roster::HandIn;
use crate::runner::Fingerprint;
use crate::suite::PreparedSuite;
use crate::suite::mistakes::{self, Mistake};

#[derive(Clone, Debug)]
pub struct Row {
    pub id: RowId,
    /// Where its download was, in full.
    pub download: PathBuf,
    pub hand_in: Arc<HandIn>,
    /// Of the hand-in's files.
    pub fingerprint: Fingerprint,
    pub findings: Option<Findings>,
    pub assessment: Assessment,
    pub decision: Decision,
    /// What rulings on its slips take from the assessed mark.
    pub deduction: f64,
    /// The comments for all who have its slips.
    pub slip_comments: Vec<String>,
    /// Its slips that nobody has ruled on.
    pub undecided: Vec<ReviewCode>,
    /// The team members who handed in other programs.
    pub differing_copies: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Findings {
    pub evidence: Arc<Evidence>,
    /// A fingerprint of all that the evidence depends on.
    pub basis: Fingerprint,
}

impl Row {
    pub(super) fn new(id: RowId, download: PathBuf, hand_in: HandIn, findings: Option<Findings>) -> Self {
        Self {
            id,
            download,
            fingerprint: Fingerprint::of_files(&hand_in.files),
            findings,
            assessment: Assessment::unmarked(&hand_in, Unmarked::NotRunYet),
            hand_in: Arc::new(hand_in),
            decision: Decision::default(),
            deduction: 0.0,
            slip_comments: Vec::new(),
            undecided: Vec::new(),
            differing_copies: Vec::new(),
        }
    }

    /// Works the mark out again. Nothing is run.
    pub(super) fn assess(&mut self, scheme: &Scheme, accepted: &Slips, decisions: &Decisions) {
        self.decision = decisions.rows.get(&self.id).cloned().unwrap_or_default();
        let evidence = self.findings.as_ref().map(|findings| findings.evidence.clone());
        let chosen = self.chosen_main().map(str::to_owned);
        let marker = evidence.as_deref().map(|evidence| Marker { scheme, evidence, chosen: chosen.as_deref() });
        self.assessment = match (&self.hand_in.unmarked, marker) {
            (Some(reason), _) => Assessment::unmarked(&self.hand_in, Unmarked::Unusable(reason.clone())),
            (None, None) => Assessment::unmarked(&self.hand_in, Unmarked::NotRunYet),
            (None, Some(marker)) => Assessment::of(&self.hand_in, marker, accepted),
        };
        let Assessment { marks, overlooked, review, .. } = &self.assessment;
        let costly: Slips = overlooked.iter().copied().filter(|&slip| decisions.deduction(slip).is_some()).collect();
        self.deduction = match (marks, marker) {
            // A ruling never leaves a program with less than it had before.
            (Ok(marks), Some(marker)) if !costly.is_empty() => {
                let asked = total(costly.iter().filter_map(|&slip| decisions.deduction(slip)));
                asked.min(marks.points - marker.points(&(accepted - &costly)))
            }
            _ => 0.0,
        };
        self.undecided =
            review.iter().map(|item| item.code).filter(|slip| !decisions.rulings.contains_key(slip)).collect();
        let comments = self.slips().into_iter().filter_map(|slip| decisions.slip_comments.get(&slip));
        self.slip_comments = comments.filter(|text| !text.is_empty()).cloned().collect();
    }

    /// The main file that a person named, if it is still in the hand-in.
    pub fn chosen_main(&self) -> Option<&str> {
        self.decision.main.as_deref().filter(|file| self.hand_in.programs.iter().any(|program| program == file))
    }

    /// The mark that the student gets.
    pub fn points(&self) -> Option<f64> {
        self.decision.points.or(self.computed_points())
    }

    pub fn computed_points(&self) -> Option<f64> {
        self.assessment.marks.as_ref().ok().map(|marks| total([marks.points, -self.deduction]))
    }

    /// The slips that matter to its mark, accepted or not.
    pub fn slips(&self) -> Slips {
        self.assessment.review.iter().map(|item| item.code).chain(self.assessment.overlooked.iter().copied()).collect()
    }

    /// All that a person has written for the student.
    pub fn comment(&self) -> String {
        let all = self.slip_comments.iter().chain([&self.decision.comment]).filter(|text| !text.is_empty());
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

    /// Whether a crash or a time-out may have cost it a case, if only in a run with a slip overlooked.
    pub fn may_have_failed_runs(&self) -> bool {
        self.findings.iter().flat_map(|findings| &findings.evidence.trials).any(|trial| !trial.passed_all())
    }

    /// Its owner, with any id.
    pub fn label(&self) -> String {
        match &self.hand_in.id {
            Some(id) if *id != self.hand_in.owner => format!("{} ({id})", self.hand_in.owner),
            _ => self.hand_in.owner.clone(),
        }
    }

    pub fn main_trial(&self) -> Option<&Trial> {
        self.findings.as_ref()?.evidence.trials.get(self.assessment.marks.as_ref().ok()?.main)
    }

    /// There are none for a hand-in with no computed mark.
    pub fn main_attempts(&self) -> &[Attempt] {
        self.main_trial().map_or(&[], |trial| &trial.attempts)
    }

    /// The main program's attempt at each case, with a stand-in for each where it has no computed mark.
    pub fn attempts(&self, suite: &PreparedSuite) -> Cow<'_, [Attempt]> {
        if let Some(trial) = self.main_trial() {
            return trial.attempts.as_slice().into();
        }
        let outcome = match self.assessment.marks {
            Err(Unmarked::NeedsPython2) => Outcome::NeedsPython2,
            _ => Outcome::NoAnswer,
        };
        suite.cases.iter().map(|case| Attempt::not_run(outcome, case.expected())).collect()
    }

    pub fn passed(&self) -> usize {
        self.main_trial().map_or(0, Trial::passed)
    }

    /// The main program's attempts, with the slips that were accepted for it made up for.
    pub fn counted_attempts(&self) -> Vec<&Attempt> {
        self.main_trial().map_or(Vec::new(), |trial| trial.attempts_with(&self.assessment.overlooked))
    }

    /// What each case counts as.
    pub fn counted_outcomes(&self) -> Vec<Outcome> {
        let slips = &self.assessment.overlooked;
        // This slip is overlooked only in a program that is right on all other cases.
        let is_excused = slips.contains(&ReviewCode::BeyondHandout);
        let counted =
            |attempt: &Attempt| if is_excused || attempt.passes_with(slips) { Outcome::Pass } else { attempt.outcome };
        self.counted_attempts().into_iter().map(counted).collect()
    }

    pub fn counted_passes(&self) -> usize {
        self.counted_outcomes().into_iter().filter(|&outcome| outcome == Outcome::Pass).count()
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
