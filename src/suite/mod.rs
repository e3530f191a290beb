//! Suites that tell right programs from wrong ones: known mistakes, new suites, their score and their export.

pub mod export;
mod fresh;
mod likely;
pub mod mistakes;
mod motifs;
mod new_suite;
mod predictions;
mod prepared;
mod scattered;
mod score;
mod shapings;
mod shrink;
mod surroundings;

pub use fresh::fresh_cases;
pub use likely::MistakeFinder;
pub use new_suite::{cases_catching, new_suite};
pub use prepared::{PreparedCase, PreparedSuite, SuiteError};
pub use scattered::has_solid_border;
pub use score::Score;
pub use shrink::shrink;
