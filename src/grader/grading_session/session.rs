//! Finds the submissions that still have to be run, and runs them in parallel.

use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use super::collecting::Collector;
use super::diagnosing::Diagnoser;
use super::runs::Runs;
use crate::fs::FileError;
use crate::grader::gradebook::{Access, CacheKey, Findings, Gradebook, GradebookRow, RowId, file_beside};
use crate::grader::marking::{Evidence, Marker};
use crate::grader::runner::{Interpreter, RUNNER_VERSION, RunError, Runner, RunnerOptions};
use crate::progress::{Cancelled, Progress};
use crate::suite::MistakeFinder;

const NOBODY_PASSED: &str = "No program passed a case. A contained program can read only the system's files and the paths that \
    its command names. If these programs need another path, name it in the command.";

/// The reason why grading stopped. It is never a student's fault.
#[derive(Debug, thiserror::Error)]
pub enum GradingError {
    #[error(transparent)]
    Run(#[from] RunError),
    #[error(transparent)]
    Database(#[from] FileError),
}

impl From<Cancelled> for GradingError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Run(cancelled.into())
    }
}

/// One pass of grading. It works on a snapshot of the gradebook, so the window can show the marks meanwhile.
pub struct GradingSession {
    gradebook: Gradebook,
    /// The paths that programs must not read, such as the suite.
    secrets: Vec<PathBuf>,
    is_command_agreed: bool,
}

impl GradingSession {
    /// `own_command` is the command that the user chose or agreed to. No other is run uncontained, except the default.
    pub fn new(gradebook: &Gradebook, own_command: &str, mut secrets: Vec<PathBuf>) -> Self {
        if let Some(database) = gradebook.path() {
            secrets.extend([database.to_owned(), file_beside(database, "-journal")]);
        }
        secrets.extend(gradebook.rows.iter().map(|row| row.download.clone()));
        secrets.sort();
        secrets.dedup();
        Self {
            gradebook: gradebook.clone(),
            secrets,
            is_command_agreed: gradebook.options.is_command_agreed(own_command),
        }
    }

    /// Runs what is missing, and returns any warnings. It calls `found` with each submission's findings once they are
    /// stored.
    pub fn run(
        &self,
        progress: &Progress,
        found: impl Fn(RowId, Findings) + Sync,
    ) -> Result<Vec<String>, GradingError> {
        let Gradebook { suite, options, database, .. } = &self.gradebook;
        let interpreter = Interpreter::parse(&options.command)?;
        let (is_agreed, secrets) = (self.is_command_agreed, self.secrets.clone());
        let runner = Runner::new(RunnerOptions { interpreter, is_agreed, contained: options.contained, secrets })?;
        // A first write migrates an older gradebook, which each read would otherwise do for itself.
        database.transact(Access::Add, |_| Ok(()))?;
        let runs = Runs::new(runner, database, options.timeout, progress)?;
        let rows = self.rows_to_run(&runs.runner)?;
        let cache_key = CacheKey::new(suite, options);
        let diagnoser = Diagnoser {
            runs: &runs,
            cases: &suite.cases,
            excused: self.gradebook.scheme.excused(&self.gradebook.accepted()),
            finder: MistakeFinder::new(&suite.cases),
            shrinks: options.shrink,
        };

        // In the progress bar, a submission's first trial counts for half, and everything after it for the other half.
        let share = 2 * suite.cases.len();
        let done = AtomicUsize::new(0);
        let advance = |steps: usize| {
            // An error here means that grading was cancelled, which the next run will report.
            let _ = progress.report(done.fetch_add(steps, Relaxed) + steps, rows.len() * share);
        };
        let any_passed = AtomicBool::new(self.gradebook.rows.iter().any(|row| row.passed() > 0));
        let ending = in_parallel(&rows, runs.pool.current_num_threads(), |row| {
            let counted = AtomicUsize::new(0);
            let evidence = self.evidence(&diagnoser, row, &|| {
                counted.fetch_add(1, Relaxed);
                advance(1);
            })?;
            any_passed.fetch_or(evidence.trials.iter().any(|trial| trial.passed() > 0), Relaxed);
            let findings = Findings { evidence: evidence.into(), cache_key: cache_key.of(row) };
            runs.store(Some((row.id, &findings)))?;
            advance(share.saturating_sub(counted.into_inner()));
            found(row.id, findings);
            Ok(())
        });
        ending.and(runs.store(None).map_err(GradingError::from))?;

        let is_python = runs.runner.options().interpreter.is_python();
        let mut warnings = Vec::new();
        if options.contained && !is_python && !rows.is_empty() && !any_passed.into_inner() {
            warnings.push(NOBODY_PASSED.to_owned());
        }
        Ok(warnings)
    }

    /// Returns the rows that have not been run, were run by an older runner, or needed a Python 2 that has since been
    /// installed.
    fn rows_to_run(&self, runner: &Runner) -> Result<Vec<&GradebookRow>, GradingError> {
        let mut rows = Vec::new();
        for row in &self.gradebook.rows {
            let lacks_python2 = row.findings.as_ref().is_some_and(|findings| findings.evidence.lacks_python2());
            let is_outdated =
                row.findings.as_ref().is_some_and(|findings| findings.evidence.runner_version < RUNNER_VERSION);
            if row.is_waiting_to_run() || is_outdated || (lacks_python2 && runner.has_python2()?) {
                rows.push(row);
            }
        }
        Ok(rows)
    }

    fn evidence(
        &self,
        diagnoser: &Diagnoser<'_>,
        row: &GradebookRow,
        on_case: &(dyn Fn() + Sync),
    ) -> Result<Evidence, GradingError> {
        let Gradebook { suite, scheme, .. } = &self.gradebook;
        let chosen = row.chosen_main();
        let mut evidence = Collector {
            runs: diagnoser.runs,
            suite,
            submission: &row.submission,
            files: &row.submission.files.load()?,
            on_case,
        }
        .collect(chosen)?;
        evidence.runner_version = RUNNER_VERSION;
        if let Some(marks) = (Marker { scheme, evidence: &evidence, chosen }).marks(&self.gradebook.accepted()) {
            evidence.diagnosis = diagnoser.diagnose(&row.submission, &evidence.trials, marks.main)?;
        }
        Ok(evidence)
    }
}

/// Calls `work` for the rows in order, on several threads. No more rows are started after the first error.
fn in_parallel(
    rows: &[&GradebookRow],
    threads: usize,
    work: impl Fn(&GradebookRow) -> Result<(), GradingError> + Sync,
) -> Result<(), GradingError> {
    let next = AtomicUsize::new(0);
    let failure = Mutex::new(None);
    std::thread::scope(|scope| {
        for _ in 0..threads {
            scope.spawn(|| {
                while let Some(row) = rows.get(next.fetch_add(1, Relaxed)) {
                    if let Err(error) = work(row) {
                        next.store(rows.len(), Relaxed);
                        failure.lock().expect("nothing panics with the lock").get_or_insert(error);
                    }
                }
            });
        }
    });
    failure.into_inner().expect("nothing panics with the lock").map_or(Ok(()), Err)
}
