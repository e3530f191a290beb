//! How long work reports its progress and learns that nobody waits for it any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

/// A handle shared by a piece of work and whoever waits for it. Clones see the same state.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    state: Arc<ProgressState>,
    /// It is cancelled with the whole, but its reports are not the whole's.
    is_step: bool,
}

/// The work stopped because [`Progress::cancel`] was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

#[derive(Debug, Default)]
struct ProgressState {
    cancelled: AtomicBool,
    fraction_bits: AtomicU32,
}

impl Progress {
    /// Asks the work to stop at its next report.
    #[cfg(feature = "gui")]
    pub fn cancel(&self) {
        self.state.cancelled.store(true, Relaxed);
    }

    /// The share of the work last reported as done, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.state.fraction_bits.load(Relaxed))
    }

    /// The handle for one of so many `steps`. Only a lone step reports its own progress.
    pub(crate) fn step_of(&self, steps: usize) -> Self {
        Self { state: self.state.clone(), is_step: self.is_step || steps > 1 }
    }

    /// For work that goes on, but cannot tell how far it has come.
    #[cfg(feature = "gui")]
    pub(crate) fn lose_count(&self) {
        self.state.fraction_bits.store(0, Relaxed);
    }

    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.state.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    pub(crate) fn report(&self, done: usize, total: usize) -> Result<(), Cancelled> {
        let fraction = (done as f32 / total.max(1) as f32).min(1.0);
        if !self.is_step {
            self.state.fraction_bits.store(fraction.to_bits(), Relaxed);
        }
        self.check()
    }
}
