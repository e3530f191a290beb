//! Suites that tell right programs from wrong ones: known mistakes, new suites, their score and their export.

pub mod answer_file;
mod course_suite;
mod data;
pub mod export;
mod export_plan;
pub mod exported;
mod fair_pours;
pub mod files;
#[cfg(feature = "gui")]
pub mod folder;
mod fresh;
mod likely;
pub mod listing;
mod manifest;
#[cfg(feature = "gui")]
pub mod maze_export;
mod maze_or_suite;
pub mod mistakes;
mod motifs;
mod new_suite;
mod plan;
mod predictions;
mod prepared;
mod ron;
mod scattered;
mod score;
mod shapings;
mod shrink;
pub mod students;
mod surroundings;
mod technicality;
mod text_file;

pub use self::ron::to_ron;
pub use course_suite::course_suite;
pub use data::{Marking, Rubric, Suite, SuiteInfo};
pub use export_plan::ExportPlan;
#[cfg(feature = "gui")]
pub use export_plan::ReadyExport;
pub use fresh::fresh_cases;
pub use likely::MistakeFinder;
#[cfg(feature = "gui")]
pub use maze_or_suite::options_for_file;
pub use maze_or_suite::{MazeOrSuite, read_contents, read_file, read_path, read_path_like, text_needing_choices};
#[cfg(feature = "gui")]
pub use new_suite::cases_catching;
pub use new_suite::new_suite;
pub use plan::{Allowed, Blocker, Problem, SuiteError, SuitePlan};
pub use prepared::{PreparedCase, PreparedSuite};
pub use scattered::has_solid_border;
pub use score::Score;
pub use shrink::shrink;
pub use technicality::{Technicalities, Technicality};
pub use text_file::{TextLoss, plan_text};
