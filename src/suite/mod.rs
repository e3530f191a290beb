//! Suites that tell right programs from wrong ones: known mistakes, new suites, their score and their export.

pub mod export;
mod export_plan;
#[cfg(feature = "gui")]
pub mod folder;
mod fresh;
mod likely;
pub mod mistakes;
mod motifs;
mod new_suite;
mod plan;
mod predictions;
mod prepared;
mod scattered;
mod score;
mod shapings;
mod shrink;
mod surroundings;

pub use export_plan::{ExportPlan, ReadyExport};
pub use fresh::fresh_cases;
pub use likely::MistakeFinder;
pub use new_suite::{cases_catching, new_suite};
pub use plan::{Allowed, Blocker, Problem, SuiteError, SuitePlan};
pub use prepared::{PreparedCase, PreparedSuite};
pub use scattered::has_solid_border;
pub use score::Score;
pub use shrink::shrink;
