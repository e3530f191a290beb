//! The files that course systems import.
//!
//! Rows are first matched to the people that a system knows. Only then does its writer see them, so that the rules on
//! who gets which mark are the same for all.

mod assignment;
mod blackboard;
mod canvas;
mod class_list;
mod coursys;
mod d2l;
mod error;
mod files;
mod matching;
mod moodle;
mod recipients;
mod request;
mod system;
mod warnings;

pub use class_list::ClassList;
pub use error::MarksExportError;
pub use files::is_feedback_zip;
pub use request::{MarksExport, MarksExportFile};
pub use system::{FileKind, Need, System};
