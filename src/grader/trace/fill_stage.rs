//! Decides whether a fault in the flood fill is the reason for a wrong answer.

use super::pours::describe;
use super::recording::{Returned, RoleValue, Substitution, TrueFill};
use super::roles::start;
use super::trace::FaultStage;
use super::trace_finding::TraceFinding;
use super::traced_run::{FollowedPours, NOT_UNDERSTOOD, RunWithTracer, TracedRun, is_right};

const TRUE_FILL_HELPS: &str = "With a true flood fill in its place, the answer is right.";

impl TracedRun<'_> {
    /// Returns a finding about the first faulty pour, or `None` if the fill does not explain the answer.
    pub fn fault_in_fill<E>(
        &self,
        followed: &FollowedPours,
        run: RunWithTracer<'_, E>,
    ) -> Result<Option<TraceFinding>, E> {
        let FollowedPours { roles, pours, .. } = followed;
        let calls = &self.recording.calls;
        let never_returned = |index: usize| {
            self.bad_ending.is_some() && !calls[index].end.is_finished && start(roles, &calls[index]).is_some()
        };
        let faulty = |&index: &usize| !pours[index].is_true() || never_returned(index);
        let Some(first) = (0..pours.len()).find(faulty) else {
            if pours.len() < calls.len() {
                return Ok(Some(self.unknown(NOT_UNDERSTOOD)));
            }
            return self.missing_result(followed, run);
        };
        let broken = (first..pours.len()).find(|&index| never_returned(index));
        let index = broken.unwrap_or(first);
        let finding = match broken {
            Some(_) => TraceFinding::new(FaultStage::Fill, format!("{} never finished.", followed.name(index))),
            None => describe(&pours[index], &followed.name(index), &self.case.maze),
        };
        let finding = TraceFinding { pour: Some(index), ..finding }.with_bad_ending(self.bad_ending.as_ref());

        // First let the student's fill run before the true one, because the program may need its result. Then try
        // without it, because it may crash or loop on a corrected matrix.
        for runs_own in [true, false].into_iter().filter(|&runs_own| !runs_own || broken.is_none()) {
            let fill = TrueFill { roles: roles.clone(), first, runs_own };
            if is_right(self.case, &Substitution { fill: Some(fill), ..Substitution::default() }, run)? {
                return Ok(Some(finding.with_sentence(TRUE_FILL_HELPS)));
            }
        }
        // A fill that returns as soon as it finds the exit is not faulty.
        let has_found_exit =
            |index: usize| calls[index].end.returned == Returned::True && pours[index].extra.is_empty();
        let suspects: Vec<usize> =
            (first..pours.len()).filter(faulty).filter(|&index| !has_found_exit(index)).collect();
        // The true fill replaces only the painting, so it does not test what the student's fill returns or lists.
        let mut ends = suspects.iter().map(|&index| &calls[index].end);
        let is_untested = ends.any(|end| end.returned != Returned::Nothing || !end.listed.is_empty());
        let (size, exit) = (self.case.maze.size(), self.case.maze.ends().exit);
        let mut wrong = suspects.iter().flat_map(|&index| [&pours[index].missed, &pours[index].extra]);
        let is_wrong_at_exit = wrong.any(|cells| cells.plane(size).get(exit));
        let has_colours = matches!(roles.dest, RoleValue::Argument(_));
        if !has_colours && pours.iter().all(|pour| pour.painted.is_empty()) {
            return Ok(Some(self.unknown(NOT_UNDERSTOOD)));
        }
        Ok(if broken.is_some() || (is_untested && is_wrong_at_exit) {
            Some(finding)
        } else if is_untested || is_wrong_at_exit {
            let finding = finding.with_sentence("That alone does not explain the answer.");
            Some(TraceFinding { stage: FaultStage::Unknown, ..finding })
        } else {
            None
        })
    }

    /// Returns a finding if the fill paints correctly but does not return the matrix that its caller needs.
    fn missing_result<E>(
        &self,
        followed: &FollowedPours,
        run: RunWithTracer<'_, E>,
    ) -> Result<Option<TraceFinding>, E> {
        let crashed_on_none = self.recording.crash.as_ref().is_some_and(|crash| crash.error.contains("NoneType"));
        let fill = TrueFill { roles: followed.roles.clone(), first: 0, runs_own: false };
        if !crashed_on_none || !is_right(self.case, &Substitution { fill: Some(fill), ..Substitution::default() }, run)?
        {
            return Ok(None);
        }
        let message = "The fill paints the right cells and returns None, but the program uses what it returns.";
        Ok(Some(
            TraceFinding::new(FaultStage::Fill, message)
                .with_bad_ending(self.bad_ending.as_ref())
                .with_sentence(TRUE_FILL_HELPS),
        ))
    }
}
