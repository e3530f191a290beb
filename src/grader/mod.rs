//! Grading a class: from a course system's download to runs, marks, a gradebook and reports.

mod gradebook;
mod gradescope;
mod grading_session;
mod lms;
mod marking;
mod report;
mod runner;
mod trace;

pub use gradebook::{
    Change, Direction, Gradebook, GradebookRow, GradingBlocker, GradingOptions, GradingRequest, GradingStart,
    TechnicalityDecision, plan_grading,
};
#[cfg(feature = "gui")]
pub use gradebook::{EXTENSION, Findings, Group, GroupKind, RowId, SuiteLikeness, is_gradebook};
pub use gradescope::{Autograder, DEFAULT_BUDGET, Pythons};
#[cfg(feature = "gui")]
pub use grading_session::GradingError;
pub use grading_session::GradingSession;
#[cfg(feature = "gui")]
pub use lms::Submission;
#[cfg(feature = "gui")]
pub use lms::marks_export::ClassListNeed;
pub use lms::marks_export::{
    ClassList, ExportBlocker, ExportTarget, FileKind, MarksExport, MarksExportError, MarksExportFile, is_exported_csv,
    is_feedback_zip,
};
pub use lms::{Download, DownloadLayout};
#[cfg(feature = "gui")]
pub use marking::{Attempt, CaseOutcome, DoubtKind, faults};
pub use marking::{MarkStatus, Scheme};
pub use report::{
    csv_report, feedback_pages, json_report, staff_page, starts_csv_report, starts_feedback_page, starts_staff_page,
    table_report,
};
pub use runner::Interpreter;
#[cfg(feature = "gui")]
pub use trace::{FaultStage, PastedPour, Trace, TraceError, TracedPour};
pub use trace::{TracedProgram, trace_json, trace_program, trace_text};
