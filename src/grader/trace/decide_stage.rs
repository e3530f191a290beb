//! Explains a wrong answer when both the matrix and the flood fill are correct.

use super::trace::{FaultStage, TracedPour};
use super::trace_finding::TraceFinding;
use super::traced_run::{FollowedPours, TracedRun};
use crate::maze::Pos;

impl TracedRun<'_> {
    /// Returns a finding that points at the first pour that painted nothing, or else at the last pour.
    pub fn fault_in_decision(&self, followed: &FollowedPours) -> TraceFinding {
        let pours = &followed.pours;
        let opening = if pours.iter().all(TracedPour::is_true) {
            "The maze is read correctly, and each pour paints the right cells."
        } else {
            "The maze is read correctly, and a true flood fill does not make the answer right."
        };
        let mut finding = TraceFinding::new(FaultStage::Decide, opening);
        let (size, ends) = (self.case.maze.size(), self.case.maze.ends());
        let calls = &self.recording.calls;
        let first_empty_pour =
            (0..pours.len()).find(|&index| pours[index].painted.is_empty() || pours[index].start.is_none());
        let index = first_empty_pour.unwrap_or(pours.len() - 1);
        let (pour, name, line) = (&pours[index], followed.name(index), calls[index].line);
        let start = pour.start.map(|[row, col]| Pos::new(row, col));
        let reach = if pour.painted.positions(size).any(|pos| pos == ends.exit) { "reaches" } else { "does not reach" };
        finding = match start {
            _ if self.recording.has_more => finding.with_sentence("The program makes more pours than can be shown."),
            None => finding.with_sentence(&format!("{name}, from line {line}, starts outside the maze.")),
            Some(start) if first_empty_pour.is_some() => {
                finding.with_sentence(&format!("{name}, from line {line}, finds nothing to paint at {start}."))
            }
            Some(start) => {
                finding.with_sentence(&format!("{name} is the last. It starts at {start}, and {reach} the exit."))
            }
        };
        finding.cell = if first_empty_pour.is_some() { start } else { Some(ends.exit) };
        finding.line = Some(line);
        finding.pour = Some(index);
        match (self.attempt.verdict(), &self.bad_ending) {
            (_, Some(bad_ending)) => finding.with_bad_ending(Some(bad_ending)),
            (Some(verdict), None) => {
                finding.with_sentence(&format!("Look at how the program gets from its pours to {verdict}."))
            }
            (None, None) => finding.with_sentence("The program then gives no verdict."),
        }
    }
}
