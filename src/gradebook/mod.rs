//! Decides what is left to run, keeps runs and a person's decisions, and reports the marks.

mod basis;
mod book;
mod class;
mod collecting;
mod decisions;
mod diagnosing;
mod enrolling;
mod error;
pub mod gradescope;
mod groups;
pub mod hand_back;
mod options;
pub mod report;
mod rescuing;
mod row;
mod runs;
mod session;
mod teams;
mod tracer;
mod tracing;

pub use book::{EXTENSION, is_book};
pub use class::{Class, Gradebook, Likeness};
pub use decisions::{Change, RowId, Ruling};
pub use error::Error;
pub use groups::{Group, GroupKind};
pub use options::GradingOptions;
pub use row::{Findings, Row};
pub use session::Session;
pub use tracer::{TraceError, Tracer};
