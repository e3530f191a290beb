//! Goes through the stages in the program's own order, and tests each guess before stating it.

use super::controls::control;
use super::finding::Finding;
use super::misreading::{Kind, Misreading};
use super::observed::{NOT_UNDERSTOOD, Observed, RunTraced, is_right};
use super::recording::Mend;
use super::trace::{FaultStage, Trace};
use super::unwatched::without_pours;
use crate::grader::marking::Attempt;
use crate::maze::Verdict;
use crate::suite::PreparedCase;
use crate::suite::{Technicalities, Technicality};

/// More are kept only to reach the one that is at fault.
const POURS_KEPT: usize = 12;
const TRUE_MATRIX_HELPS: &str = "With the true matrix in its place, the answer is right.";

/// `run` makes a traced run with something mended or technicalities made up for. It is called only a few times.
pub fn diagnose<E>(
    case: &PreparedCase,
    mut run: impl FnMut(&PreparedCase, &Mend, &Technicalities) -> Result<Attempt, E>,
) -> Result<Trace, E> {
    let observed = Observed::new(case, &mut run)?;
    let mut finding = observed.finding(&mut run)?;
    if finding.stage != FaultStage::None && !case.fairness.is_fair() {
        finding = finding.and("This maze is not fair: a program that follows the handout may fail on it.");
    }
    let Observed { attempt, watched, .. } = observed;
    let mut pours = watched.map_or(Vec::new(), |watched| watched.pours);
    pours.truncate(POURS_KEPT.max(finding.pour.map_or(0, |index| index + 1)));
    Ok(Trace {
        maze: case.maze.to_string(),
        expected: case.expected(),
        got: attempt.got.clone(),
        stage: finding.stage,
        message: finding.message,
        cell: finding.cell.map(|pos| [pos.row, pos.col]),
        line: finding.line,
        pour: finding.pour.filter(|&index| index < pours.len()),
        pours,
        stdout: attempt.stdout().to_owned(),
        stderr: attempt.stderr().to_owned(),
    })
}

impl Observed<'_> {
    fn finding<E>(&self, run: RunTraced<'_, E>) -> Result<Finding, E> {
        let note = self.attempt.note().unwrap_or_default();
        if self.attempt.passed() {
            return Ok(Finding::new(FaultStage::None, "The answer is right on this maze.").and(&note));
        }
        if self.attempt.is_right_in_substance() {
            let message = "The program finds the right verdict, but does not give it as the handout asks.";
            return Ok(Finding::new(FaultStage::Unknown, message).and(&note));
        }
        if self.recording.calls.is_empty() {
            let technicality = if self.attempt.verdict().is_none() { self.technicality(run)? } else { None };
            return Ok(technicality
                .unwrap_or_else(|| without_pours(&self.recording, self.breakdown.as_ref(), &self.case.maze)));
        }
        let Some(watched) = &self.watched else { return Ok(self.unknown(NOT_UNDERSTOOD)) };

        let mut doubts = Vec::new();
        for misreading in self.misreadings(watched) {
            if self.true_matrix_helps(misreading.kind, run)? {
                return Ok(misreading.finding.and_breakdown(self.breakdown.as_ref()).and(TRUE_MATRIX_HELPS));
            }
            match misreading.kind {
                Kind::Cells => return Ok(misreading.finding.and_breakdown(self.breakdown.as_ref())),
                Kind::Unrecognised => return Ok(self.unknown(NOT_UNDERSTOOD)),
                Kind::Form | Kind::Minotaur => doubts.push(misreading),
            }
        }
        if let Some(finding) = self.fault_in_fill(watched, run)? {
            return Ok(finding);
        }
        for Misreading { kind, finding } in doubts {
            if kind == Kind::Form && !is_right(control(Verdict::Alive), &Mend::default(), run)? {
                return Ok(finding.and_breakdown(self.breakdown.as_ref()).and("The plainest maze goes wrong too."));
            }
            if kind == Kind::Minotaur && !self.knows_of_minotaurs(run)? {
                let finding = finding.and("That alone does not explain the answer.");
                return Ok(Finding { stage: FaultStage::Unknown, ..finding }.and_breakdown(self.breakdown.as_ref()));
            }
        }
        Ok(self.fault_in_decision(watched))
    }

    fn technicality<E>(&self, run: RunTraced<'_, E>) -> Result<Option<Finding>, E> {
        for technicality in [Technicality::MazePath, Technicality::NeverCalled] {
            let may_help = technicality == Technicality::MazePath || self.breakdown.is_none();
            if may_help && run(self.case, &Mend::default(), &[technicality].into())?.verdict().is_some() {
                return Ok(Some(self.unknown(&format!("It gives no answer, because it {}.", technicality.meaning()))));
            }
        }
        Ok(None)
    }
}
