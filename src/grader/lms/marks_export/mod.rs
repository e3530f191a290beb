//! Exports marks as the files that course systems import.
//!
//! The gradebook supplies a plain list of marks, [`ClassMarks`]. Each mark is matched to a student that the course
//! system knows, and only then does the system write its file. So every system has the same rules on who gets a mark.
//! The result is a plan, whose blockers say what the import would get wrong.

mod assignment;
mod class_list;
mod export;
mod export_blocker;
mod export_target;
mod marks;
mod matching;
mod points;
mod recipients;

pub use class_list::ClassList;
pub use export::{ClassListNeed, MarksExport, MarksExportError, MarksExportFile};
pub use export_blocker::ExportBlocker;
pub(super) use export_blocker::ExportRemarks;
pub use export_target::{ExportTarget, FileKind, is_exported_csv};
pub use marks::{ClassMarks, StudentMark, is_feedback_zip};
pub(super) use marks::{FEEDBACK_PAGE_NAME, PreparedMarks};
