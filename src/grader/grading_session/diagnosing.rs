//! Runs a failing program on more mazes to find out what is wrong with it. The result never affects a mark.

use super::GradingError;
use super::runs::{ProgramUnderTest, Runs};
use crate::grader::lms::Submission;
use crate::grader::marking::{Attempt, CaseOutcome, Counterexample, CounterexampleSource, Diagnosis, Trial};
use crate::grader::runner::{Program, RunRequest};
use crate::grader::trace::{FaultStage, Trace, time_limit_for_tracing, trace_on_case};
use crate::suite::mistakes::Mistake;
use crate::suite::{MistakeFinder, PreparedCase, fresh_cases, has_solid_border, shrink};

/// How many new mazes are traced for a program that fails only hidden cases.
const FRESH_TRIES: usize = 6;

pub struct Diagnoser<'a> {
    pub runs: &'a Runs<'a>,
    pub cases: &'a [PreparedCase],
    /// The cases that count in no tier. A diagnosis is never about them.
    pub excused: &'a [usize],
    pub finder: MistakeFinder,
    pub shrinks: bool,
}

impl Diagnoser<'_> {
    pub fn diagnose(&self, submission: &Submission, trials: &[Trial], main: usize) -> Result<Diagnosis, GradingError> {
        let trial = &trials[main];
        let program = Program::new(&submission.files.load()?, &trial.file);
        let tested = ProgramUnderTest { runs: self.runs, program: &program, python: trial.python };
        if self.counted(trial).all(|(_, attempt)| attempt.passed()) {
            return Ok(Diagnosis { trial: main, ..Diagnosis::default() });
        }
        let mut likely = Vec::new();
        // No known mistake loops forever, and each further run of a program that does would take the whole time limit.
        if trial.attempts.iter().all(|attempt| attempt.outcome != CaseOutcome::Timeout) {
            let answers: Vec<_> = trial.attempts.iter().map(Attempt::verdict).collect();
            likely = self.finder.likely_mistakes(&answers, |case| tested.attempt(case).map(|made| made.verdict()))?;
        }
        let counterexample = if self.shrinks { self.counterexample(tested, trial, &likely)? } else { None };
        // A program that always timed out under both Pythons is not traced, because it has already taken long enough.
        let always_loops =
            |trial: &&Trial| trial.attempts.iter().all(|attempt| attempt.outcome == CaseOutcome::Timeout);
        let is_traced = trials.iter().filter(always_loops).count() < 2;
        Ok(Diagnosis {
            trial: main,
            likely: likely.iter().map(|mistake| mistake.id.to_owned()).collect(),
            trace: if is_traced { self.trace(tested, trial, counterexample.as_ref())? } else { None },
            counterexample,
        })
    }

    /// Returns each case that is not excused, with the trial's attempt at it.
    fn counted<'t>(&'t self, trial: &'t Trial) -> impl Iterator<Item = (&'t PreparedCase, &'t Attempt)> {
        let results = self.cases.iter().zip(&trial.attempts).enumerate();
        results.filter(|(case, _)| !self.excused.contains(case)).map(|(_, result)| result)
    }

    /// Traces the program on a maze that it fails. The student will see the trace, so a hidden case is never used.
    fn trace(
        &self,
        tested: ProgramUnderTest<'_>,
        trial: &Trial,
        small: Option<&Counterexample>,
    ) -> Result<Option<Trace>, GradingError> {
        let results = self.counted(trial);
        let mut failures: Vec<_> =
            results.filter(|(_, attempt)| attempt.run.is_some() && !attempt.is_right_in_substance()).collect();
        failures.sort_by_key(|(case, _)| (!case.fairness.is_fair(), !has_solid_border(&case.maze), case.bytes.len()));
        let is_python = self.runs.runner.options().interpreter.is_python();
        let Some(&(smallest, its_attempt)) = failures.first().filter(|_| is_python) else { return Ok(None) };
        let run = |request: RunRequest<'_>| self.runs.run(tested.python, request);
        let traced = |case, attempt| {
            trace_on_case(tested.program, true, case, time_limit_for_tracing(attempt, tested.limit(case)), run)
        };

        let small =
            small.filter(|small| !small.attempt.is_right_in_substance() && !small.may_reveal_hidden(self.cases));
        let small = small.and_then(|small| Some((PreparedCase::unnamed(small.to_maze()?).ok()?, &small.attempt)));
        let small = small.as_ref().map(|(case, attempt)| (case, *attempt));
        let tries: Vec<(&PreparedCase, &Attempt)> =
            match small.or(failures.iter().copied().find(|(case, _)| !case.is_hidden())) {
                Some(shown) => vec![shown],
                None => fresh_like(smallest).into_iter().map(|case| (case, its_attempt)).collect(),
            };
        for (case, attempt) in tries {
            let trace = traced(case, attempt)?;
            if trace.stage != FaultStage::None {
                return Ok(Some(trace));
            }
        }
        Ok(None)
    }

    /// Shrinks a failed case to a small maze on which the program fails in the same way.
    fn counterexample(
        &self,
        tested: ProgramUnderTest<'_>,
        trial: &Trial,
        likely: &[&'static Mistake],
    ) -> Result<Option<Counterexample>, GradingError> {
        let failures = self.counted(trial).filter(|(_, attempt)| !attempt.passed());
        let plainest = failures.min_by_key(|(case, attempt)| {
            (!case.fairness.is_fair(), attempt.outcome != CaseOutcome::Wrong, case.is_hidden(), case.bytes.len())
        });
        let Some((case, failed)) = plainest else { return Ok(None) };
        let mut last_alike = failed.clone();
        let shrunk = shrink(case, likely.first().copied(), |smaller| {
            if !self.excused.is_empty() && has_solid_border(&case.maze) && !has_solid_border(&smaller.maze) {
                return Ok(false);
            }
            let again = tested.attempt(smaller)?;
            let is_alike = (again.outcome, &again.got) == (failed.outcome, &failed.got);
            if is_alike {
                last_alike = again;
            }
            Ok::<_, GradingError>(is_alike)
        })?;
        let Some(shrunk) = shrunk else { return Ok(None) };
        let cut_from = self.cases.element_offset(case).filter(|_| shrunk.is_part_of_case);
        let source = cut_from.map_or(CounterexampleSource::NewMaze, CounterexampleSource::Case);
        Ok(Some(Counterexample { maze: shrunk.maze.to_string(), attempt: last_alike, source }))
    }
}

/// Returns new mazes of widely different sizes that have the failed case's verdict, smallest first.
fn fresh_like(failed: &PreparedCase) -> Vec<&'static PreparedCase> {
    let is_alike = |case: &&PreparedCase| case.expected() == failed.expected() && has_solid_border(&case.maze);
    let alike: Vec<&PreparedCase> = fresh_cases().iter().filter(is_alike).collect();
    alike.iter().copied().step_by(alike.len().div_ceil(FRESH_TRIES).max(1)).collect()
}
