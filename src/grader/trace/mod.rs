//! Where a program first goes wrong, from a recording of its flood fill. A guess is tested by asking for another run.

mod cells;
mod controls;
mod decide_stage;
mod diagnosis;
mod fill_stage;
mod finding;
mod misreading;
mod observed;
mod pasted;
mod pours;
mod read_stage;
mod roles;
#[cfg(test)]
mod tests;
mod trace;
mod unwatched;
mod view;

pub use controls::control;
pub use diagnosis::diagnose;
pub use pasted::PastedPour;
pub use trace::{FaultStage, Trace, TracedPour};
