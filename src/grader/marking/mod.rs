//! Turns runs into outcomes, marks and items for review. Nothing here starts a process or touches a file.

mod assessment;
mod attempt;
mod doubt;
mod doubting;
mod evidence;
mod failure_cause;
#[cfg(feature = "gui")]
mod faults;
mod marker;
mod notes;
mod python2;
mod review;
mod scheme;
mod status;
#[cfg(test)]
mod tests;

pub use assessment::Assessment;
pub use attempt::{Attempt, CaseOutcome};
pub use doubt::{Doubt, DoubtKind};
pub use evidence::{
    Counterexample, CounterexampleSource, Diagnosis, Evidence, Retry, TECHNICALITIES_SHOWN_BY_RUNNING, Trial,
};
pub use failure_cause::ENVIRONMENT_ERRORS;
#[cfg(feature = "gui")]
pub use faults::faults;
pub use marker::{ComputedMark, Marker};
pub use notes::{StaffNote, Unmarked};
pub use python2::shows_python2;
pub use review::ReviewItem;
pub use scheme::{Criterion, Scheme, Tier, total};
pub use status::{MarkStatus, PersonsCheck, status};
