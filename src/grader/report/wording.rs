//! The text about a submission that several reports share.

use crate::grader::gradebook::GradebookRow;
use crate::grader::marking::{CaseOutcome, DoubtKind, Scheme, Tier};
use crate::words::list;

impl GradebookRow {
    pub fn points_text(&self) -> String {
        self.points().map_or("unmarked".to_owned(), |points| points.to_string())
    }

    pub fn students_text(&self) -> String {
        self.submission.students.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
    }

    /// Returns each tier of the rubric with the points earned, which are `None` if there is no computed mark.
    pub fn tiers(&self, scheme: &Scheme) -> Vec<(Tier, Option<f64>)> {
        let marks = self.assessment.marks.as_ref().ok();
        scheme.tiers().enumerate().map(|(index, (tier, _))| (tier, marks.map(|marks| marks.earned[index]))).collect()
    }

    /// Returns a hint for each likely mistake. If there are several, they are worded as alternatives.
    pub fn hints(&self) -> Vec<String> {
        let leads = std::iter::once("Likely mistake").chain(std::iter::repeat("Or else"));
        let hints = leads.zip(self.likely());
        hints.map(|(lead, mistake)| format!("{lead}: the program {}. {}", mistake.habit, mistake.hint)).collect()
    }

    /// Returns the reasons for the doubts, leaving out the technicalities, which are listed with their points.
    pub fn reasons_to_review(&self) -> Vec<String> {
        let doubts = self.doubts().into_iter().filter(|doubt| !matches!(doubt.kind, DoubtKind::Technicality(_)));
        doubts.map(|doubt| doubt.reason).collect()
    }

    /// Returns the notes for staff. A student must not see them.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.assessment.marks.as_ref().err().map(ToString::to_string));
        notes.extend(self.assessment.notes.iter().map(ToString::to_string));
        if !self.differing_copies.is_empty() {
            notes.push(format!("It differs from the team's copy that {} submitted.", list(&self.differing_copies)));
        }
        notes
    }

    /// Returns everything that staff should read about the submission.
    pub(super) fn staff_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for item in &self.assessment.review {
            let (code, points) = (item.code.code(), item.points_if_accepted);
            lines.push(format!("To review, {code}: {} Points if accepted: {points}.", item.message()));
        }
        for technicality in &self.assessment.overlooked {
            lines.push(format!("Accepted, {}: The program {}.", technicality.code(), technicality.meaning()));
        }
        if self.decision.points.is_some() {
            let computed = self.computed_points().map_or("none".to_owned(), |points| points.to_string());
            lines.push(format!("A person set this mark. The computed one is {computed}."));
        }
        lines.extend(self.is_confirmed().then(|| "A person confirmed this mark.".to_owned()));
        lines.extend(self.reasons_to_review().iter().map(|reason| format!("To review: {reason}")));
        lines.extend(self.notes());
        lines
    }

    /// Returns the number of failures of each kind, such as `3 wrong, 1 crash`.
    pub fn failures_text(&self) -> String {
        let attempts = self.main_attempts();
        let counted =
            [CaseOutcome::Wrong, CaseOutcome::Crash, CaseOutcome::Timeout, CaseOutcome::NoAnswer].map(|outcome| {
                let count = attempts.iter().filter(|attempt| attempt.outcome == outcome).count();
                (count > 0).then(|| format!("{count} {outcome}"))
            });
        counted.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}
