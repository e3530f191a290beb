//! Makes runs through a cache: a run that the gradebook already has is reused, and a new one is stored.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use rayon::ThreadPool;

use super::GradingError;
use crate::fs::FileError;
use crate::grader::gradebook::{Access, Database, Findings, RowId};
use crate::grader::marking::Attempt;
use crate::grader::runner::{Fingerprint, Program, Python, Run, RunError, RunRequest, Runner};
use crate::progress::Progress;
use crate::suite::PreparedCase;
use crate::suite::Technicalities;

/// Each write waits for the disk, so quick runs are stored together once they have taken this long in all.
const MOST_UNSTORED_WORK: Duration = Duration::from_millis(500);

/// The source of all the runs of one grading session.
pub struct Runs<'a> {
    pub runner: Runner,
    /// The threads that make the runs, so that no more programs run at once than there are cores.
    pub pool: ThreadPool,
    pub progress: &'a Progress,
    database: &'a Arc<Database>,
    /// A time limit for every case. Without it, each case has its own.
    timeout: Option<Duration>,
    /// A lock for each run, so that an identical submission waits for the result and does not run a second time.
    under_way: Mutex<HashMap<Fingerprint, Arc<Mutex<()>>>>,
    unstored: Mutex<UnstoredRuns>,
}

#[derive(Default)]
struct UnstoredRuns {
    runs: HashMap<Fingerprint, Run>,
    /// How long it took to make them.
    work: Duration,
}

/// One program with the interpreter that runs it.
#[derive(Clone, Copy)]
pub struct ProgramUnderTest<'a> {
    pub runs: &'a Runs<'a>,
    pub program: &'a Program,
    pub python: Python,
}

impl<'a> Runs<'a> {
    pub fn new(
        runner: Runner,
        database: &'a Arc<Database>,
        timeout: Option<Duration>,
        progress: &'a Progress,
    ) -> Result<Self, GradingError> {
        let pool = rayon::ThreadPoolBuilder::new().build();
        let pool =
            pool.map_err(|error| RunError::Setup(format!("cannot start threads: {error}. Close other programs.")))?;
        Ok(Self { runner, pool, progress, database, timeout, under_way: Mutex::default(), unstored: Mutex::default() })
    }

    /// Returns the stored run of this job if it can be reused, and otherwise makes and stores a new one.
    pub fn run(&self, python: Python, request: RunRequest<'_>) -> Result<Run, GradingError> {
        self.progress.check()?;
        let key =
            Fingerprint::of([&self.runner.options().fingerprint().0[..], &[python as u8], &request.fingerprint().0]);
        let run = self.pool.install(|| {
            let turn =
                self.under_way.lock().unwrap_or_else(PoisonError::into_inner).entry(key.clone()).or_default().clone();
            let _mine = turn.lock().unwrap_or_else(PoisonError::into_inner);
            let unstored = self.unstored().runs.get(&key).cloned();
            let stored = match unstored {
                None => self.database.transact(Access::Read, |tables| tables.run(&key))?,
                run => run,
            };
            if let Some(kept) = stored.filter(|run| run.is_reusable_with(request.limit)) {
                return Ok::<_, GradingError>(kept);
            }
            let started = Instant::now();
            let run = self.runner.run(python, request, self.progress)?;
            let took = started.elapsed();
            let mut unstored = self.unstored();
            unstored.runs.insert(key, run.clone());
            unstored.work += took;
            if unstored.work >= MOST_UNSTORED_WORK {
                drop(unstored);
                self.store(None)?;
            }
            Ok(run)
        })?;
        Ok(request.program.with_own_name(run))
    }

    /// Stores the runs that are not stored yet, together with a row's findings if there are any.
    pub fn store(&self, findings: Option<(RowId, &Findings)>) -> Result<(), FileError> {
        let mut unstored = self.unstored();
        if findings.is_some() || !unstored.runs.is_empty() {
            self.database.transact(Access::Add, |tables| {
                unstored.runs.iter().try_for_each(|(key, run)| tables.store_run(key, run))?;
                findings.map_or(Ok(()), |(row, found)| tables.store_findings(row, &found.cache_key, &found.evidence))
            })?;
        }
        *unstored = UnstoredRuns::default();
        Ok(())
    }

    fn unstored(&self) -> MutexGuard<'_, UnstoredRuns> {
        self.unstored.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ProgramUnderTest<'_> {
    pub fn attempt(&self, case: &PreparedCase) -> Result<Attempt, GradingError> {
        self.attempt_with(case, &Technicalities::new())
    }

    pub fn limit(&self, case: &PreparedCase) -> Duration {
        self.runs.timeout.unwrap_or(case.time_limit())
    }

    /// Runs the program on a case, with the runner working around the given technicalities.
    pub fn attempt_with(&self, case: &PreparedCase, technicalities: &Technicalities) -> Result<Attempt, GradingError> {
        let limit = self.limit(case);
        let run = self
            .runs
            .run(self.python, RunRequest { program: self.program, maze: &case.bytes, technicalities, limit })?;
        Ok(Attempt::judge(run, case.expected()))
    }
}
