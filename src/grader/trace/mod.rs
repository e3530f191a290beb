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
mod recording;
mod report;
mod roles;
#[cfg(test)]
mod tests;
mod trace;
mod tracer;
mod tracing;
mod unwatched;
mod view;

pub use pasted::PastedPour;
pub use report::{trace_json, trace_section, trace_text};
pub use trace::{FaultStage, Trace, TracedPour};
pub use tracer::{TraceError, Tracer};
pub use tracing::{time_limit_for_tracing, trace_on_case};
