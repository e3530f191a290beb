//! One student's program, to trace on a maze or to find a maze that breaks it.

use std::path::Path;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::controls::control;
use super::trace::{FaultStage, Trace};
use super::tracing::{SHORT_LIMIT, time_limit_for_tracing, trace_on_case};
use crate::formats::Loss;
use crate::fs::FileError;
use crate::grader::gradebook::GradingOptions;
use crate::grader::lms::Submission;
use crate::grader::marking::{Attempt, CaseOutcome, shows_python2};
use crate::grader::runner::{
    InspectedSource, Interpreter, Program, Python, Run, RunError, RunRequest, Runner, RunnerOptions,
};
use crate::maze::{Maze, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::suite::Technicalities;
use crate::suite::{MistakeFinder, PreparedCase, fresh_cases, has_solid_border, new_suite, shrink};

/// No new run of each kind starts after this long.
const SEARCH_TIME: Duration = Duration::from_secs(25);
const SHRINK_TIME: Duration = Duration::from_secs(8);
const FRESH_MAZES: usize = 60;
/// Up to this size, a run that takes long is a run that loops.
const SMALL_CELLS: usize = 1000;
const NEEDS_PYTHON2: &str = "This is Python 2, which is not installed here. Install python2, and run it again.";

#[derive(Debug, thiserror::Error)]
pub enum TraceError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Run(#[from] RunError),
    #[error("this maze cannot be given to a program: {0}. Fit it to the handout in the editor.")]
    Maze(#[from] Loss),
}

/// It holds the files as they were when it was opened. Open it again when they change.
pub struct Tracer {
    submission: Submission,
    program: Program,
    runner: Runner,
    python: Python,
    timeout: Option<Duration>,
}

struct Failure<'a> {
    case: &'a PreparedCase,
    attempt: Attempt,
}

impl Tracer {
    /// This runs the program, to choose its Python.
    pub fn open(path: &Path, options: &GradingOptions, progress: &Progress) -> Result<Self, TraceError> {
        let interpreter = Interpreter::parse(&options.command)?;
        let submission = Submission::read_one(path, &|name| interpreter.is_program(name), progress)?;
        let program = Program::new(&submission.files, &submission.programs[0]);
        let secrets = vec![path.to_owned()];
        let runner = Runner::new(RunnerOptions { interpreter, contained: options.contained, secrets })?;
        let mut tracer = Self { submission, program, runner, python: Python::Given, timeout: options.timeout };
        tracer.python = tracer.best_python(&progress.step_of(2))?;
        Ok(tracer)
    }

    /// Its files, with the main one first in `programs`.
    pub fn submission(&self) -> &Submission {
        &self.submission
    }

    /// Whether containment was asked for, and this system or this command does not allow it.
    pub fn is_uncontained(&self) -> bool {
        self.runner.options().contained && self.runner.ran_uncontained()
    }

    pub fn trace(&self, maze: &Maze, progress: &Progress) -> Result<Trace, TraceError> {
        let case = PreparedCase::unnamed(maze.clone())?;
        Ok(self.trace_case(&case, self.limit(&case), progress)?)
    }

    /// The trace on the smallest fair maze that it fails. If it fails none, the stage is `None`.
    pub fn find_breaking_maze(&self, progress: &Progress) -> Result<Trace, TraceError> {
        let cases = mazes_to_try();
        let attempts = self.attempts_until_failure(&cases, progress)?;
        let failed = |is_wanted: fn(&Attempt) -> bool| {
            let (case, attempt) = cases.iter().zip(&attempts).find(|(_, attempt)| is_wanted(attempt))?;
            Some(Failure { case, attempt: attempt.clone() })
        };
        let Some(failure) = failed(|attempt| !attempt.is_right_in_substance()) else {
            let case =
                failed(|attempt| !attempt.passed()).map_or(control(Verdict::Dead), |technicality| technicality.case);
            let mut trace = self.trace_case(case, self.limit(case), progress)?;
            if trace.stage == FaultStage::None {
                trace.message = format!("The answer is right on all {} mazes that were tried.", attempts.len());
            }
            return Ok(trace);
        };

        let limit = time_limit_for_tracing(&failure.attempt, self.limit(failure.case));
        let small = self.shrunk(&failure, progress)?;
        let mut trace = self.trace_case(small.as_ref().unwrap_or(failure.case), limit, progress)?;
        // The smallest maze can be too bare to tell the stages apart.
        if small.is_some() && matches!(trace.stage, FaultStage::Unknown | FaultStage::None) {
            let larger = self.trace_case(failure.case, limit, progress)?;
            if larger.stage != FaultStage::Unknown || trace.stage == FaultStage::None {
                trace = larger;
            }
        }
        if trace.stage == FaultStage::Unknown && failure.attempt.verdict().is_some() {
            trace.message += &self.likely_mistake(&cases[..attempts.len()], &attempts, progress)?;
        }
        Ok(trace)
    }

    /// As in grading: the given one, unless the program does better under Python 2.
    fn best_python(&self, progress: &Progress) -> Result<Python, RunError> {
        let main: Vec<_> =
            self.submission.files.iter().filter(|file| file.name == self.submission.programs[0]).collect();
        let sources =
            InspectedSource::of_all(&self.runner, &main, |python, request| self.run(python, request, progress))?;
        if let [only] = sources[0].pythons_to_try() {
            return Ok(*only);
        }
        for case in Verdict::ALL.map(control) {
            let given = self.attempt(Python::Given, case, progress)?;
            if given.outcome == CaseOutcome::Timeout {
                break;
            }
            if !given.is_right_in_substance() {
                let two = self.attempt(Python::Two, case, progress)?;
                let gets_further = given.verdict().is_none() && two.verdict().is_some();
                if two.is_right_in_substance() || gets_further || shows_python2(given.stderr()) {
                    return Ok(Python::Two);
                }
            }
        }
        Ok(Python::Given)
    }

    fn attempts_until_failure(&self, cases: &[PreparedCase], progress: &Progress) -> Result<Vec<Attempt>, RunError> {
        let started = Instant::now();
        let mut attempts: Vec<Attempt> = Vec::new();
        for batch in cases.chunks(rayon::current_num_threads()) {
            progress.report(attempts.len(), cases.len())?;
            let made: Result<Vec<_>, _> =
                batch.par_iter().map(|case| self.attempt(self.python, case, progress)).collect();
            attempts.extend(made?);
            if started.elapsed() > SEARCH_TIME || !attempts.iter().all(Attempt::is_right_in_substance) {
                break;
            }
        }
        Ok(attempts)
    }

    fn shrunk(&self, failure: &Failure<'_>, progress: &Progress) -> Result<Option<PreparedCase>, TraceError> {
        let started = Instant::now();
        let fault = |attempt: &Attempt| (attempt.outcome, attempt.verdict());
        let mut smallest = None;
        let shrinking = shrink(failure.case, None, |case| {
            // An error of `None` only ends the search.
            if started.elapsed() > SHRINK_TIME {
                return Err(None::<RunError>);
            }
            let is_alike = fault(&self.attempt(self.python, case, progress).map_err(Some)?) == fault(&failure.attempt);
            if is_alike {
                smallest = Some(case.clone());
            }
            Ok(is_alike)
        });
        match shrinking {
            Err(Some(error)) => Err(error.into()),
            _ => Ok(smallest),
        }
    }

    /// A sentence to add, if the answers are those of one known mistake.
    fn likely_mistake(
        &self,
        cases: &[PreparedCase],
        made: &[Attempt],
        progress: &Progress,
    ) -> Result<String, RunError> {
        let answers: Vec<_> = made.iter().map(Attempt::verdict).collect();
        let started = Instant::now();
        let likely = MistakeFinder::new(cases).likely_mistakes(&answers, |case| {
            if started.elapsed() > SHRINK_TIME {
                return Err(None::<RunError>);
            }
            Ok(self.attempt(self.python, case, progress).map_err(Some)?.verdict())
        });
        match likely.as_deref() {
            Ok([mistake]) => Ok(format!(" Its answers fit a known mistake: {}.", mistake.title().to_lowercase())),
            Err(Some(error)) => Err(error.clone()),
            _ => Ok(String::new()),
        }
    }

    fn trace_case(&self, case: &PreparedCase, limit: Duration, progress: &Progress) -> Result<Trace, RunError> {
        let is_python = self.runner.options().interpreter.is_python();
        let mut trace =
            trace_on_case(&self.program, is_python, case, limit, |request| self.run(self.python, request, progress))?;
        if trace.got.is_none() && self.runner.lacks_python2()? && shows_python2(&trace.stderr) {
            trace.stage = FaultStage::Unknown;
            NEEDS_PYTHON2.clone_into(&mut trace.message);
        }
        Ok(trace)
    }

    fn attempt(&self, python: Python, case: &PreparedCase, progress: &Progress) -> Result<Attempt, RunError> {
        let request = RunRequest {
            program: &self.program,
            maze: &case.bytes,
            technicalities: &Technicalities::new(),
            limit: self.limit(case),
        };
        Ok(Attempt::judge(self.run(python, request, progress)?, case.expected()))
    }

    fn run(&self, python: Python, request: RunRequest<'_>, progress: &Progress) -> Result<Run, RunError> {
        Ok(request.program.with_own_name(self.runner.run(python, request, progress)?))
    }

    fn limit(&self, case: &PreparedCase) -> Duration {
        self.timeout.unwrap_or(if case.maze.size().cells() <= SMALL_CELLS { SHORT_LIMIT } else { case.time_limit() })
    }
}

impl From<Cancelled> for TraceError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Run(cancelled.into())
    }
}

/// Those with solid borders come first, since a student can dismiss the others, and then the small ones.
fn mazes_to_try() -> Vec<PreparedCase> {
    let mut cases: Vec<PreparedCase> =
        new_suite(0).cases.into_iter().filter_map(|case| PreparedCase::unnamed(case.maze).ok()).collect();
    let fresh = fresh_cases();
    cases.extend(fresh.iter().rev().step_by(fresh.len().div_ceil(FRESH_MAZES)).cloned());
    cases.sort_by_key(|case| (!has_solid_border(&case.maze), case.maze.size().cells()));
    cases
}
