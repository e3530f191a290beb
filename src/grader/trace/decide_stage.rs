//! What to point at when neither the matrix nor the fill is at fault.

use super::finding::Finding;
use super::observed::{Observed, Watched};
use super::trace::{FaultStage, TracedPour};
use crate::maze::Pos;

impl Observed<'_> {
    pub fn fault_in_decision(&self, watched: &Watched) -> Finding {
        let pours = &watched.pours;
        let opening = if pours.iter().all(TracedPour::is_true) {
            "The maze is read rightly, and each pour paints what it is asked to."
        } else {
            "The maze is read rightly, and a true flood fill does not make the answer right."
        };
        let mut finding = Finding::new(FaultStage::Decide, opening);
        let (size, ends) = (self.case.maze.size(), self.case.maze.ends());
        let calls = &self.recording.calls;
        let idle = (0..pours.len()).find(|&index| pours[index].painted.is_empty() || pours[index].start.is_none());
        let index = idle.unwrap_or(pours.len() - 1);
        let (pour, name, line) = (&pours[index], watched.name(index), calls[index].line);
        let place = pour.start.map(|[row, col]| Pos::new(row, col));
        let reach = if pour.painted.positions(size).any(|pos| pos == ends.exit) { "reaches" } else { "does not reach" };
        finding = match place {
            _ if self.recording.has_more => finding.and("It goes on pouring for longer than can be shown."),
            None => finding.and(&format!("{name}, from line {line}, starts outside the maze.")),
            Some(place) if idle.is_some() => {
                finding.and(&format!("{name}, from line {line}, finds nothing to paint at {place}."))
            }
            Some(place) => finding.and(&format!("{name} is the last. It starts at {place}, and {reach} the exit.")),
        };
        finding.cell = if idle.is_some() { place } else { Some(ends.exit) };
        finding.line = Some(line);
        finding.pour = Some(index);
        match (self.attempt.verdict(), &self.breakdown) {
            (_, Some(breakdown)) => finding.and_breakdown(Some(breakdown)),
            (Some(verdict), None) => finding.and(&format!("Look at how the program gets from its pours to {verdict}.")),
            (None, None) => finding.and("The program then gives no verdict."),
        }
    }
}
