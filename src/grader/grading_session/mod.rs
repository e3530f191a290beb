//! Decides which runs a gradebook still lacks, makes them, and stores what they show.
//!
//! For each submission, `collecting` runs the programs on every case, `retrying` runs the failed cases again to find
//! technicalities, and `diagnosing` looks for the cause of a failure. All of them make their runs through `runs`.

mod collecting;
mod diagnosing;
mod retrying;
mod runs;
mod session;

pub use collecting::MAX_PROGRAMS;
pub use session::{GradingError, GradingSession};
