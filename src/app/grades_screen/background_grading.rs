//! Runs a grading session on another thread, and passes its results to the window.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crate::app::jobs::{Job, Jobs};
use crate::grader::{Findings, Gradebook, GradingError, GradingSession, RowId};

/// How long to wait before estimating the time that is left.
const FIRST_ESTIMATE: Duration = Duration::from_secs(2);

/// Grading that is in progress. Dropping this value stops it.
pub struct BackgroundGrading {
    job: Job<Result<Vec<String>, GradingError>>,
    found: Receiver<(RowId, Findings)>,
    started: Instant,
}

/// The results that have arrived since the last poll.
pub struct GradingUpdate {
    pub found: Vec<(RowId, Findings)>,
    /// Set once grading has ended: its warnings if it finished, or the reason why it stopped.
    pub ending: Option<Result<Vec<String>, String>>,
}

impl BackgroundGrading {
    pub fn start(gradebook: &Gradebook, own_command: &str, secrets: Vec<PathBuf>, jobs: &Jobs) -> Self {
        let session = GradingSession::new(gradebook, own_command, secrets);
        let (sender, found) = mpsc::channel();
        let waker = jobs.clone();
        let job = jobs.start(Jobs::SLOW, move |progress| {
            session.run(progress, |row, findings| {
                // Sending fails once grading has been stopped. The findings are already stored, so nothing is lost.
                let _ = sender.send((row, findings));
                waker.wake();
            })
        });
        Self { job, found, started: Instant::now() }
    }

    pub fn poll(&self) -> GradingUpdate {
        let ending = self.job.poll().map(|result| match result {
            Ok(result) => result.map_err(|error| error.to_string()),
            Err(broken) => Err(broken.to_string()),
        });
        GradingUpdate { ending, found: self.found.try_iter().collect() }
    }

    pub fn fraction(&self) -> f32 {
        self.job.progress.fraction()
    }

    pub fn time_left(&self) -> String {
        let (elapsed, done) = (self.started.elapsed(), self.fraction());
        if elapsed < FIRST_ESTIMATE || done <= 0.0 {
            return "Starting".to_owned();
        }
        let seconds = elapsed.as_secs_f32() * (1.0 - done) / done;
        if seconds < 55.0 {
            format!("About {} s left", (seconds / 5.0).ceil().max(1.0) * 5.0)
        } else {
            format!("About {} min left", (seconds / 60.0).ceil())
        }
    }
}
