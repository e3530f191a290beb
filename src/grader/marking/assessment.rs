//! Applies the marking rules to one submission.

use super::{Attempt, CaseOutcome, ComputedMark, Marker, ReviewItem, StaffNote, Tier, Trial, Unmarked};
use crate::grader::lms::Submission;
use crate::grader::runner::Python;
use crate::suite::Technicalities;

/// A submission's computed mark, with everything that staff should know about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    /// The mark with the accepted technicalities overlooked, or the reason why there is none.
    pub marks: Result<ComputedMark, Unmarked>,
    /// The accepted technicalities that raise its mark.
    pub overlooked: Technicalities,
    /// The technicalities that would raise the mark if they were accepted.
    pub review: Vec<ReviewItem>,
    /// The other programs in the submission, which a person must mark.
    pub for_review: Vec<String>,
    pub notes: Vec<StaffNote>,
}

impl Assessment {
    pub fn unmarked(submission: &Submission, why: Unmarked) -> Self {
        let mut notes: Vec<StaffNote> = submission.remarks.iter().cloned().map(StaffNote::Remark).collect();
        notes.extend(submission.late.then_some(StaffNote::Late));
        Self { marks: Err(why), overlooked: Technicalities::new(), review: Vec::new(), for_review: Vec::new(), notes }
    }

    pub fn of(submission: &Submission, marker: Marker<'_>, accepted: &Technicalities) -> Self {
        let evidence = marker.evidence;
        let marks = marker.marks(accepted);
        if let Some(trouble) = &evidence.trouble {
            return Self::unmarked(submission, Unmarked::Unusable(trouble.clone()));
        }
        if main_needs_python2(submission, marker, marks.as_ref().map(|marks| &evidence.trials[marks.main])) {
            return Self::unmarked(submission, Unmarked::NeedsPython2);
        }
        let mut assessment = Self::unmarked(submission, Unmarked::NotRunYet);
        let Some(marks) = marks else { return assessment };

        let counted = [Some(marks.main), marks.variation].map(|trial| trial.map(|index| &evidence.trials[index].file));
        let is_second = |file: &&String| !counted.contains(&Some(file)) && !evidence.imported.contains(file);
        assessment.for_review = submission.programs.iter().filter(is_second).cloned().collect();
        assessment.overlooked = marker.fewest(accepted, &Technicalities::new(), marks.points);
        assessment.review = marker.review(accepted, marks.points);
        assessment.note_main(marker, &evidence.trials[marks.main]);
        if marks.variation.is_none() && marker.scheme.worth(Tier::Advanced) > 0.0 {
            assessment.note_wrong_lengths(&evidence.trials);
        }
        assessment.notes.extend(evidence.need_python2.iter().cloned().map(StaffNote::SecondNeedsPython2));
        assessment.marks = Ok(marks);
        assessment
    }

    /// Adds the notes about the main program.
    fn note_main(&mut self, marker: Marker<'_>, main: &Trial) {
        let first = &marker.evidence.trials[0];
        if first.file != main.file && marker.chosen.is_none() {
            let first_answered = first.has_answered();
            self.notes.push(StaffNote::OtherMain {
                first: first.file.clone(),
                main: main.file.clone(),
                first_answered,
            });
        }
        if main.python == Python::Two {
            self.notes.push(StaffNote::RanUnderPython2);
        }
        if marker.chosen.is_none() {
            let is_better = |trial: &&Trial| self.for_review.contains(&trial.file) && trial.passed() > main.passed();
            let better = marker.evidence.trials.iter().find(is_better);
            self.notes.extend(better.map(|trial| StaffNote::BetterSecond(trial.file.clone())));
        }
        let crashes = main.attempts.iter().filter(|attempt| attempt.outcome == CaseOutcome::Crash);
        let missing = crashes.filter_map(Attempt::last_error).find(|error| error.contains("No module named"));
        self.notes.extend(missing.map(|error| StaffNote::MissingModule(error.to_owned())));
        if !self.review.is_empty() || !self.overlooked.is_empty() {
            return;
        }
        if marker.evidence.may_need_python2.contains(&main.file) {
            self.notes.push(StaffNote::MayBePython2);
        }
        let gives_no_verdict = |attempt: &Attempt| {
            attempt.verdict().is_none() && matches!(attempt.outcome, CaseOutcome::NoAnswer | CaseOutcome::Wrong)
        };
        if main.attempts.iter().all(gives_no_verdict) {
            self.notes.push(StaffNote::NeverAnswers);
        } else if let Some(word) =
            main.attempts.iter().filter(|each| gives_no_verdict(each)).find_map(|each| each.got.clone())
        {
            self.notes.push(StaffNote::NotAVerdict(word));
        }
    }

    /// Adds a note for each other program that writes lengths but did not earn the advanced tier.
    fn note_wrong_lengths(&mut self, trials: &[Trial]) {
        for file in &self.for_review {
            let mut attempts = trials.iter().filter(|trial| trial.file == *file).flat_map(|trial| &trial.attempts);
            if attempts.any(|attempt| attempt.length.is_some()) {
                self.notes.push(StaffNote::WrongLengths(file.clone()));
            }
        }
    }
}

/// Returns true if the real main program may be a file that could not be run without Python 2.
fn main_needs_python2(submission: &Submission, marker: Marker<'_>, main: Option<&Trial>) -> bool {
    let missing = &marker.evidence.need_python2;
    if let Some(chosen) = marker.chosen {
        return missing.iter().any(|file| file == chosen);
    }
    match main.filter(|main| main.has_answered()) {
        Some(main) if main.passed_all() => false,
        Some(main) => {
            submission.programs.iter().take_while(|file| **file != main.file).any(|file| missing.contains(file))
        }
        None => !missing.is_empty(),
    }
}
