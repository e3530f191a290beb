//! Decides what is left to run, keeps runs and a person's decisions, and reports the marks.

mod cache_key;
mod class;
pub(super) mod collecting;
mod database;
mod decisions;
mod diagnosing;
mod enrolling;
mod error;
mod groups;
mod marks_export;
mod options;
mod retrying;
mod row;
mod runs;
mod session;
mod teams;

pub use class::{Class, Gradebook, Likeness};
pub use database::{EXTENSION, is_gradebook};
pub use decisions::{Change, RowId, Ruling};
pub use error::Error;
pub use groups::{Group, GroupKind};
pub use options::GradingOptions;
pub use row::{Findings, Row};
pub use session::Session;
