//! Applies the marking rules to one submission.

use strum::IntoEnumIterator;

use super::{ComputedMark, Doubt, Marker, ReviewItem, StaffNote, Trial, Unmarked};
use crate::grader::lms::Submission;
use crate::grader::runner::Python;
use crate::suite::{Technicalities, Technicality};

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
    /// The cases that count in no tier, because they go beyond the handout and that is accepted.
    pub excused: Vec<usize>,
    /// The reasons why a person could give another mark.
    pub doubts: Vec<Doubt>,
    pub notes: Vec<StaffNote>,
}

impl Assessment {
    pub fn unmarked(submission: &Submission, why: Unmarked) -> Self {
        let mut notes: Vec<StaffNote> = submission.remarks.iter().cloned().map(StaffNote::Remark).collect();
        notes.extend(submission.late.then_some(StaffNote::Late));
        Self {
            marks: Err(why),
            overlooked: Technicalities::new(),
            review: Vec::new(),
            for_review: Vec::new(),
            excused: Vec::new(),
            doubts: Vec::new(),
            notes,
        }
    }

    /// Assesses a submission that was run. `refused` holds the technicalities that a person decided not to accept.
    pub fn of(
        submission: &Submission,
        marker: Marker<'_>,
        accepted: &Technicalities,
        refused: &Technicalities,
    ) -> Self {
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
        assessment.excused = marker.scheme.excused(accepted).to_vec();
        let possible = Technicality::iter().filter(|technicality| !refused.contains(technicality)).collect();
        assessment.doubts = marker.doubts(submission, &assessment, &marks, &possible);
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
