//! The tracer finds where a student's program first goes wrong: in reading the maze, in its flood fill, or in deciding
//! the verdict.
//!
//! `tracer.py` records each call of the student's flood fill, which is called a pour. `diagnosis` compares each pour
//! with a true one, which is what a correct flood fill would paint. It tests a suspected fault by running the program
//! again with a true matrix or a true fill in place of the student's own. No mark depends on a trace.

mod decide_stage;
mod diagnosis;
mod fill_stage;
mod matrix_layout;
mod misreading;
mod packed_cells;
#[cfg(feature = "gui")]
mod pasted_pour;
mod pours;
mod read_stage;
mod recording;
mod report;
mod roles;
#[cfg(test)]
mod tests;
#[allow(clippy::module_inception)]
mod trace;
mod trace_finding;
mod traced_run;
mod tracer;
mod without_pours;

pub use diagnosis::{time_limit_for_tracing, trace_on_case};
#[cfg(feature = "gui")]
pub use pasted_pour::PastedPour;
pub use report::{trace_json, trace_section, trace_text};
#[cfg(feature = "gui")]
pub use trace::TracedPour;
pub use trace::{FaultStage, Trace};
#[cfg(feature = "gui")]
pub use tracer::TraceError;
pub use tracer::{TracedProgram, trace_program};
