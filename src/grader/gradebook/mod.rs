//! The gradebook: one SQLite file that stores a suite, the submissions, their runs and a person's decisions. Nothing
//! here runs a program. Marks are not stored, but are computed from the runs and the decisions.

mod database;
mod decisions;
mod earlier_marks;
mod enrolling;
#[allow(clippy::module_inception)]
mod gradebook;
mod gradebook_row;
mod grading_plan;
#[cfg(feature = "gui")]
mod groups;
mod history;
mod marking_rules;
mod marks_export;
mod options;
#[cfg(feature = "gui")]
mod remembered_export;
mod stored;
mod tables;
mod teams;
mod version1;

pub(super) use database::{Access, Database, file_beside};
#[cfg(feature = "gui")]
pub use database::{EXTENSION, is_gradebook};
pub use decisions::{Change, RowId, TechnicalityDecision};
pub use gradebook::Gradebook;
#[cfg(feature = "gui")]
pub use gradebook::SuiteLikeness;
pub use gradebook_row::{Findings, GradebookRow};
pub use grading_plan::{GradingBlocker, GradingRequest, GradingStart, plan_grading};
#[cfg(feature = "gui")]
pub use groups::{Group, GroupKind};
pub use history::Direction;
pub(super) use options::CacheKey;
pub use options::GradingOptions;
