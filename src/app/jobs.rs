//! Work that may be too long for a frame.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::progress::Progress;

/// The most cells that are worked on inside a frame. This covers the course's largest size.
const INLINE_CELLS: usize = 100_000;

/// Starts jobs, and wakes the window when one ends.
#[derive(Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// Work that has been started. Dropping it cancels the work.
pub struct Job<T> {
    result: Receiver<T>,
    pub progress: Progress,
}

/// The error of a job whose work panicked.
#[derive(Debug, thiserror::Error)]
#[error("the work stopped on an internal error; your maze is unchanged")]
pub struct Broken;

impl Jobs {
    /// The number of cells to give for work that is slow or may block, whatever the maze's size.
    pub const SLOW: usize = usize::MAX;

    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Arc::new(wake) }
    }

    /// Whether work on this many cells runs at once.
    pub fn is_quick(cells: usize) -> bool {
        cells <= INLINE_CELLS
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    /// Runs `work` at once if it covers few `cells`, and on a thread of its own otherwise.
    pub fn start<T: Send + 'static>(&self, cells: usize, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Job<T> {
        let (sender, result) = mpsc::channel();
        let progress = Progress::default();
        let watched = progress.clone();
        // Sending fails only when the job was dropped, and then nobody wants the result.
        let run = move || drop(sender.send(work(&watched)));
        if Self::is_quick(cells) {
            run();
        } else {
            let jobs = self.clone();
            std::thread::spawn(move || {
                run();
                jobs.wake();
            });
        }
        Job { result, progress }
    }
}

impl<T> Job<T> {
    /// Returns the result if the work has ended. Do not call it again after that.
    pub fn poll(&self) -> Option<Result<T, Broken>> {
        match self.result.try_recv() {
            Ok(result) => Some(Ok(result)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Broken)),
        }
    }

    pub fn wait(&self) -> Result<T, Broken> {
        self.result.recv().map_err(|_| Broken)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// The number of frames for which a subject must stay the same before slow work on it starts.
const FRAMES: u32 = 4;

/// Delays slow work while its subject changes from frame to frame, since the result would only be thrown away.
pub struct Settling<T> {
    subject: Option<T>,
    frames: u32,
}

impl<T> Default for Settling<T> {
    fn default() -> Self {
        Self { subject: None, frames: 0 }
    }
}

impl<T: PartialEq> Settling<T> {
    /// Whether to start work on `subject`, which covers this many `cells`. If not, another frame is asked for.
    pub fn is_ready(&mut self, subject: T, cells: usize, jobs: &Jobs) -> bool {
        self.frames = if self.subject.as_ref() == Some(&subject) { self.frames + 1 } else { 0 };
        let ready = Jobs::is_quick(cells) || self.frames >= FRAMES;
        self.subject = (!ready).then_some(subject);
        if !ready {
            jobs.wake();
        }
        ready
    }
}
