//! Traces a program on one maze. It checks reading, filling and deciding in that order, and tests each suspected fault
//! with another run before it reports it.

use std::time::Duration;

use super::misreading::{Misreading, MisreadingKind};
use super::recording::Substitution;
use super::trace::{FaultStage, Trace};
use super::trace_finding::TraceFinding;
use super::traced_run::{NOT_UNDERSTOOD, RunWithTracer, TracedRun, is_right, simple_case};
use super::without_pours::without_pours;
use crate::grader::marking::{Attempt, CaseOutcome};
use crate::grader::runner::{Program, Run, RunRequest};
use crate::maze::Verdict;
use crate::suite::PreparedCase;
use crate::suite::{Technicalities, Technicality};

const TRACER: &str = include_str!("tracer.py");
/// The time limit for a small maze. It is enough on a busy machine, and short because an endless loop uses all of it in
/// every run.
pub const SHORT_LIMIT: Duration = Duration::from_secs(2);
/// How many times longer a traced run may take than an untraced one.
const SLOWDOWN: f64 = 4.0;
/// The number of pours that a trace keeps. It keeps more only if the faulty pour comes later.
const MAX_POURS_KEPT: usize = 12;
const TRUE_MATRIX_HELPS: &str = "With the true matrix in its place, the answer is right.";

/// Traces `program` on `case`, and makes each run with `run`. A program that is not Python runs unchanged, so only its
/// answer can be judged.
pub fn trace_on_case<E>(
    program: &Program,
    is_python: bool,
    case: &PreparedCase,
    limit: Duration,
    run: impl Fn(RunRequest<'_>) -> Result<Run, E>,
) -> Result<Trace, E> {
    diagnose(case, |case, substitution, technicalities| {
        let traced = is_python.then(|| program.with_start_up_script("mazewright_tracer.py", TRACER, substitution));
        let request =
            RunRequest { program: traced.as_ref().unwrap_or(program), maze: &case.bytes, technicalities, limit };
        Ok(Attempt::judge(run(request)?, case.expected()))
    })
}

/// Returns the time limit for tracing a case, given the `untraced` attempt on it. A program that timed out gets a short
/// limit, because it will probably loop again.
pub fn time_limit_for_tracing(untraced: &Attempt, usual_limit: Duration) -> Duration {
    match untraced
        .run
        .as_ref()
        .filter(|run| untraced.outcome != CaseOutcome::Timeout && run.seconds < usual_limit.as_secs_f64())
    {
        Some(run) => SHORT_LIMIT + Duration::from_secs_f64((run.seconds * SLOWDOWN).round()),
        None => SHORT_LIMIT.min(usual_limit),
    }
}

/// Works out the trace for `case`. It calls `run` a few times, to trace the program with a substitution or with
/// technicalities worked around.
pub fn diagnose<E>(
    case: &PreparedCase,
    mut run: impl FnMut(&PreparedCase, &Substitution, &Technicalities) -> Result<Attempt, E>,
) -> Result<Trace, E> {
    let traced_run = TracedRun::new(case, &mut run)?;
    let mut finding = traced_run.first_fault(&mut run)?;
    if finding.stage != FaultStage::None && !case.fairness.is_fair() {
        finding = finding.with_sentence("This maze is not fair: a program that follows the handout may fail on it.");
    }
    let TracedRun { attempt, followed, .. } = traced_run;
    let mut pours = followed.map_or(Vec::new(), |followed| followed.pours);
    pours.truncate(MAX_POURS_KEPT.max(finding.pour.map_or(0, |index| index + 1)));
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

impl TracedRun<'_> {
    /// Returns the earliest fault that explains the program's answer.
    fn first_fault<E>(&self, run: RunWithTracer<'_, E>) -> Result<TraceFinding, E> {
        let note = self.attempt.note().unwrap_or_default();
        if self.attempt.passed() {
            return Ok(TraceFinding::new(FaultStage::None, "The answer is right on this maze.").with_sentence(&note));
        }
        if self.attempt.is_right_in_substance() {
            let message = "The program finds the right verdict, but does not give it as the handout asks.";
            return Ok(TraceFinding::new(FaultStage::Unknown, message).with_sentence(&note));
        }
        if self.recording.calls.is_empty() {
            let technicality =
                if self.attempt.verdict().is_none() { self.technicality_that_prevents_an_answer(run)? } else { None };
            return Ok(technicality
                .unwrap_or_else(|| without_pours(&self.recording, self.bad_ending.as_ref(), &self.case.maze)));
        }
        let Some(followed) = &self.followed else { return Ok(self.unknown(NOT_UNDERSTOOD)) };

        let mut possible_faults = Vec::new();
        for misreading in self.misreadings(followed) {
            if self.true_matrix_helps(misreading.kind, run)? {
                return Ok(misreading
                    .finding
                    .with_bad_ending(self.bad_ending.as_ref())
                    .with_sentence(TRUE_MATRIX_HELPS));
            }
            match misreading.kind {
                MisreadingKind::WrongCells => return Ok(misreading.finding.with_bad_ending(self.bad_ending.as_ref())),
                MisreadingKind::Unrecognised => return Ok(self.unknown(NOT_UNDERSTOOD)),
                MisreadingKind::UnusualForm | MisreadingKind::Minotaur => possible_faults.push(misreading),
            }
        }
        if let Some(finding) = self.fault_in_fill(followed, run)? {
            return Ok(finding);
        }
        for Misreading { kind, finding } in possible_faults {
            if kind == MisreadingKind::UnusualForm
                && !is_right(simple_case(Verdict::Alive), &Substitution::default(), run)?
            {
                return Ok(finding
                    .with_bad_ending(self.bad_ending.as_ref())
                    .with_sentence("The program also fails on a very simple maze."));
            }
            if kind == MisreadingKind::Minotaur && !self.recognises_minotaurs(run)? {
                let finding = finding.with_sentence("That alone does not explain the answer.");
                return Ok(
                    TraceFinding { stage: FaultStage::Unknown, ..finding }.with_bad_ending(self.bad_ending.as_ref())
                );
            }
        }
        Ok(self.fault_in_decision(followed))
    }

    fn technicality_that_prevents_an_answer<E>(&self, run: RunWithTracer<'_, E>) -> Result<Option<TraceFinding>, E> {
        for technicality in [Technicality::MazePath, Technicality::NeverCalled] {
            let may_help = technicality == Technicality::MazePath || self.bad_ending.is_none();
            if may_help && run(self.case, &Substitution::default(), &[technicality].into())?.verdict().is_some() {
                return Ok(Some(self.unknown(&format!("It gives no answer, because it {}.", technicality.meaning()))));
            }
        }
        Ok(None)
    }
}
