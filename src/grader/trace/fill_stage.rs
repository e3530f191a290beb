//! Whether a pour that differs from the true one is why the answer is wrong.

use super::finding::Finding;
use super::observed::{NOT_UNDERSTOOD, Observed, RunTraced, Watched, is_right};
use super::pours::describe;
use super::recording::{Given, Mend, Returned, TrueFill};
use super::roles::start;
use super::trace::FaultStage;

const TRUE_FILL_HELPS: &str = "With a true flood fill in its place, the answer is right.";

impl Observed<'_> {
    pub fn fault_in_fill<E>(&self, watched: &Watched, run: RunTraced<'_, E>) -> Result<Option<Finding>, E> {
        let Watched { roles, pours, .. } = watched;
        let calls = &self.recording.calls;
        let breaks_down = |index: usize| {
            self.breakdown.is_some() && !calls[index].end.is_finished && start(roles, &calls[index]).is_some()
        };
        let faulty = |&index: &usize| !pours[index].is_true() || breaks_down(index);
        let Some(first) = (0..pours.len()).find(faulty) else {
            if pours.len() < calls.len() {
                return Ok(Some(self.unknown(NOT_UNDERSTOOD)));
            }
            return self.missing_result(watched, run);
        };
        let broken = (first..pours.len()).find(|&index| breaks_down(index));
        let index = broken.unwrap_or(first);
        let finding = match broken {
            Some(_) => Finding::new(FaultStage::Fill, format!("{} never came to its end.", watched.name(index))),
            None => describe(&pours[index], &watched.name(index), &self.case.maze),
        };
        let finding = Finding { pour: Some(index), ..finding }.and_breakdown(self.breakdown.as_ref());

        // The student's own fill runs too, for what it returns. But it may break down on a matrix that was mended.
        for runs_own in [true, false].into_iter().filter(|&runs_own| !runs_own || broken.is_none()) {
            let fill = TrueFill { roles: roles.clone(), first, runs_own };
            if is_right(self.case, &Mend { fill: Some(fill), ..Mend::default() }, run)? {
                return Ok(Some(finding.and(TRUE_FILL_HELPS)));
            }
        }
        // A fill may well return as soon as it finds the exit.
        let has_found_exit =
            |index: usize| calls[index].end.returned == Returned::True && pours[index].extra.is_empty();
        let suspects: Vec<usize> =
            (first..pours.len()).filter(faulty).filter(|&index| !has_found_exit(index)).collect();
        // A true fill cannot stand in for what the student's own returns or lists.
        let mut ends = suspects.iter().map(|&index| &calls[index].end);
        let is_untested = ends.any(|end| end.returned != Returned::Nothing || !end.listed.is_empty());
        let (size, exit) = (self.case.maze.size(), self.case.maze.ends().exit);
        let mut wrong = suspects.iter().flat_map(|&index| [&pours[index].missed, &pours[index].extra]);
        let is_wrong_at_exit = wrong.any(|cells| cells.plane(size).get(exit));
        let has_colours = matches!(roles.dest, Given::Argument(_));
        if !has_colours && pours.iter().all(|pour| pour.painted.is_empty()) {
            return Ok(Some(self.unknown(NOT_UNDERSTOOD)));
        }
        Ok(if broken.is_some() || (is_untested && is_wrong_at_exit) {
            Some(finding)
        } else if is_untested || is_wrong_at_exit {
            let finding = finding.and("That alone does not explain the answer.");
            Some(Finding { stage: FaultStage::Unknown, ..finding })
        } else {
            None
        })
    }

    /// A fill can paint rightly, and not return the matrix that its caller waits for.
    fn missing_result<E>(&self, watched: &Watched, run: RunTraced<'_, E>) -> Result<Option<Finding>, E> {
        let trips_on_none = self.recording.crash.as_ref().is_some_and(|crash| crash.error.contains("NoneType"));
        let fill = TrueFill { roles: watched.roles.clone(), first: 0, runs_own: false };
        if !trips_on_none || !is_right(self.case, &Mend { fill: Some(fill), ..Mend::default() }, run)? {
            return Ok(None);
        }
        let message = "The fill paints the right cells and returns None, but the program uses what it returns.";
        Ok(Some(Finding::new(FaultStage::Fill, message).and_breakdown(self.breakdown.as_ref()).and(TRUE_FILL_HELPS)))
    }
}
