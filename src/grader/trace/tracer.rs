//! Traces one student's program outside a gradebook, on a given maze or on one that it is found to fail.

use std::path::Path;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use strum::IntoEnumIterator;

use super::diagnosis::{SHORT_LIMIT, time_limit_for_tracing, trace_on_case};
use super::trace::{FaultStage, Trace};
use super::traced_run::simple_case;
use crate::formats::Loss;
use crate::fs::FileError;
use crate::grader::gradebook::GradingOptions;
use crate::grader::lms::{File, Submission};
use crate::grader::marking::{Attempt, CaseOutcome, shows_python2};
use crate::grader::runner::{
    InspectedSource, Interpreter, Program, Python, Run, RunError, RunRequest, Runner, RunnerOptions,
};
use crate::maze::{Maze, Verdict};
use crate::progress::Progress;
use crate::suite::Technicalities;
use crate::suite::{MistakeFinder, PreparedCase, fresh_cases, has_solid_border, new_suite, shrink};

/// The search for a failing maze starts no new run after this time.
const SEARCH_TIME: Duration = Duration::from_secs(25);
/// The time allowed for shrinking that maze, and again for identifying a known mistake.
const SHRINK_TIME: Duration = Duration::from_secs(8);
const FRESH_MAZES: usize = 60;
/// A maze with at most this many cells gets the short time limit, because a slow run on it must be an endless loop.
const SMALL_CELLS: usize = 1000;
const NEEDS_PYTHON2: &str = "This program needs Python 2, which is not installed. Install it, and try again.";

#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error("this maze cannot be given to a program: {0}. Fit it to the handout in the editor.")]
    Maze(#[from] Loss),
}

/// The result of [`trace_program`].
pub struct TracedProgram {
    pub trace: Trace,
    /// The source line that the trace points at, with its number in front. It is `None` for a program of several
    /// files, because the line could be in any of them.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub source_line: Option<String>,
    /// Whether containment was asked for, but this system or this command does not allow it.
    pub is_uncontained: bool,
}

struct Tracer<'a> {
    program: Program,
    runner: Runner,
    python: Python,
    timeout: Option<Duration>,
    progress: &'a Progress,
}

struct FailedCase<'a> {
    case: &'a PreparedCase,
    attempt: &'a Attempt,
}

/// Traces the program at `path` on `maze`. If no maze is given, it searches for a small one that the program fails.
pub fn trace_program(
    path: &Path,
    maze: Option<&Maze>,
    options: &GradingOptions,
    progress: &Progress,
) -> Result<TracedProgram, TraceError> {
    let interpreter = Interpreter::parse(&options.command)?;
    let submission = Submission::read_one(path, &|name| interpreter.is_program(name), progress)?;
    let files = submission.files.load()?;
    let main = files.iter().find(|file| file.name == submission.programs[0]);
    let main = main.expect("each program is one of the submission's files");
    let secrets = vec![path.to_owned()];
    let mut runner =
        Runner::new(RunnerOptions { interpreter, is_agreed: true, contained: options.contained, secrets })?;
    // The program is the user's own, so it runs even where it cannot be contained.
    let is_uncontained = runner.containment_problem().is_some();
    if is_uncontained {
        runner = Runner::new(RunnerOptions { contained: false, ..runner.options().clone() })?;
    }
    let mut tracer = Tracer {
        program: Program::new(&files, &main.name),
        runner,
        python: Python::Given,
        timeout: options.timeout,
        progress,
    };
    tracer.python = tracer.best_python(main)?;
    let trace = match maze {
        Some(maze) => {
            let case = PreparedCase::unnamed(maze.clone())?;
            tracer.trace_case(&case, tracer.limit(&case))?
        }
        None => tracer.find_breaking_maze()?,
    };
    let source_line = match trace.line {
        Some(number) if submission.programs.len() == 1 => numbered_line(&main.text(), number),
        _ => None,
    };
    Ok(TracedProgram { trace, source_line, is_uncontained })
}

impl Tracer<'_> {
    /// Returns the trace on the smallest fair maze that the program fails. If it fails none, the stage is `None`.
    fn find_breaking_maze(&self) -> Result<Trace, TraceError> {
        let cases = mazes_to_try();
        let attempts = self.attempts_until_failure(&cases)?;
        let Some(index) = attempts.iter().position(|attempt| !attempt.is_right_in_substance()) else {
            // Every verdict was right, but one may have been given in the wrong form or place.
            let case = match attempts.iter().position(|attempt| !attempt.passed()) {
                Some(index) => &cases[index],
                None => simple_case(Verdict::Dead),
            };
            let mut trace = self.trace_case(case, self.limit(case))?;
            if trace.stage == FaultStage::None {
                trace.message = format!("The answer is right on all {} mazes that were tried.", attempts.len());
            }
            return Ok(trace);
        };

        let failure = FailedCase { case: &cases[index], attempt: &attempts[index] };
        let limit = time_limit_for_tracing(failure.attempt, self.limit(failure.case));
        let small = self.shrink_failure(&failure)?;
        let mut trace = self.trace_case(small.as_ref().unwrap_or(failure.case), limit)?;
        // The smallest maze can be too simple to show which stage is at fault.
        if small.is_some() && matches!(trace.stage, FaultStage::Unknown | FaultStage::None) {
            let larger = self.trace_case(failure.case, limit)?;
            if larger.stage != FaultStage::Unknown || trace.stage == FaultStage::None {
                trace = larger;
            }
        }
        if trace.stage == FaultStage::Unknown && failure.attempt.verdict().is_some() {
            trace.message += &self.likely_mistake(&cases[..attempts.len()], &attempts)?;
        }
        Ok(trace)
    }

    /// Returns the Python to trace with. As in grading, that is the given one unless the program does better under
    /// Python 2. A trace has no suite, so three simple mazes decide.
    fn best_python(&self, main: &File) -> Result<Python, RunError> {
        let sources = InspectedSource::of_all(&self.runner, &[main], |python, request| self.run(python, request))?;
        if let [only] = sources[0].pythons_to_try() {
            return Ok(*only);
        }
        for case in Verdict::iter().map(simple_case) {
            let given = self.attempt(Python::Given, case)?;
            if given.outcome == CaseOutcome::Timeout {
                break;
            }
            if !given.is_right_in_substance() {
                let two = self.attempt(Python::Two, case)?;
                let gets_further = given.verdict().is_none() && two.verdict().is_some();
                if two.is_right_in_substance() || gets_further || shows_python2(given.stderr()) {
                    return Ok(Python::Two);
                }
            }
        }
        Ok(Python::Given)
    }

    /// Runs the program on `cases` in order, until it fails one or the search time is over.
    fn attempts_until_failure(&self, cases: &[PreparedCase]) -> Result<Vec<Attempt>, RunError> {
        let started = Instant::now();
        let mut attempts: Vec<Attempt> = Vec::new();
        for batch in cases.chunks(rayon::current_num_threads()) {
            self.progress.report(attempts.len(), cases.len())?;
            let results: Result<Vec<_>, _> = batch.par_iter().map(|case| self.attempt(self.python, case)).collect();
            attempts.extend(results?);
            if started.elapsed() > SEARCH_TIME || !attempts.iter().all(Attempt::is_right_in_substance) {
                break;
            }
        }
        Ok(attempts)
    }

    /// Returns the smallest maze found on which the program fails in the same way, if there is a smaller one.
    fn shrink_failure(&self, failure: &FailedCase<'_>) -> Result<Option<PreparedCase>, TraceError> {
        let started = Instant::now();
        let fault = |attempt: &Attempt| (attempt.outcome, attempt.verdict());
        let mut smallest = None;
        let shrinking = shrink(failure.case, None, |case| {
            // `Err(None)` stops the shrinking without reporting an error.
            if started.elapsed() > SHRINK_TIME {
                return Err(None::<RunError>);
            }
            let fails_the_same_way = fault(&self.attempt(self.python, case).map_err(Some)?) == fault(failure.attempt);
            if fails_the_same_way {
                smallest = Some(case.clone());
            }
            Ok(fails_the_same_way)
        });
        match shrinking {
            Err(Some(error)) => Err(error.into()),
            _ => Ok(smallest),
        }
    }

    /// Returns a sentence that names the known mistake that fits the program's answers, or nothing unless exactly one
    /// fits.
    fn likely_mistake(&self, cases: &[PreparedCase], attempts: &[Attempt]) -> Result<String, RunError> {
        let answers: Vec<_> = attempts.iter().map(Attempt::verdict).collect();
        let started = Instant::now();
        let likely = MistakeFinder::new(cases).likely_mistakes(&answers, |case| {
            if started.elapsed() > SHRINK_TIME {
                return Err(None::<RunError>);
            }
            Ok(self.attempt(self.python, case).map_err(Some)?.verdict())
        });
        match likely.as_deref() {
            Ok([mistake]) => Ok(format!(" Its answers fit a known mistake: it {}.", mistake.habit)),
            Err(Some(error)) => Err(error.clone()),
            _ => Ok(String::new()),
        }
    }

    fn trace_case(&self, case: &PreparedCase, limit: Duration) -> Result<Trace, RunError> {
        let is_python = self.runner.options().interpreter.is_python();
        let mut trace = trace_on_case(&self.program, is_python, case, limit, |request| self.run(self.python, request))?;
        if trace.got.is_none() && self.runner.lacks_python2()? && shows_python2(&trace.stderr) {
            trace.stage = FaultStage::Unknown;
            NEEDS_PYTHON2.clone_into(&mut trace.message);
        }
        Ok(trace)
    }

    fn attempt(&self, python: Python, case: &PreparedCase) -> Result<Attempt, RunError> {
        let request = RunRequest {
            program: &self.program,
            maze: &case.bytes,
            technicalities: &Technicalities::new(),
            limit: self.limit(case),
        };
        Ok(Attempt::judge(self.run(python, request)?, case.expected()))
    }

    fn run(&self, python: Python, request: RunRequest<'_>) -> Result<Run, RunError> {
        Ok(request.program.with_own_name(self.runner.run(python, request, self.progress)?))
    }

    fn limit(&self, case: &PreparedCase) -> Duration {
        self.timeout.unwrap_or(if case.maze.size().cells() <= SMALL_CELLS { SHORT_LIMIT } else { case.time_limit() })
    }
}

/// Returns the line of `source` with this number, counting from 1, with the number in front.
fn numbered_line(source: &str, number: usize) -> Option<String> {
    let line = source.lines().nth(number.checked_sub(1)?)?;
    Some(format!("{number}  {}", line.trim()))
}

/// Returns the mazes for the search. Those with solid borders come first, because a student may think that the others
/// are unfair. Within each group the smallest come first.
fn mazes_to_try() -> Vec<PreparedCase> {
    let mut cases: Vec<PreparedCase> =
        new_suite(0).cases.into_iter().filter_map(|case| PreparedCase::unnamed(case.maze).ok()).collect();
    let fresh = fresh_cases();
    cases.extend(fresh.iter().rev().step_by(fresh.len().div_ceil(FRESH_MAZES)).cloned());
    cases.sort_by_key(|case| (!has_solid_border(&case.maze), case.maze.size().cells()));
    cases
}
