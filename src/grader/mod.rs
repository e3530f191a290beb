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
    Change, EXTENSION, Findings, Gradebook, GradebookRow, GradingBlocker, GradingOptions, GradingRequest, GradingStart,
    Group, GroupKind, RowId, SuiteLikeness, TechnicalityDecision, is_gradebook, plan_grading,
};
pub use gradescope::{Autograder, DEFAULT_BUDGET, Pythons};
pub use grading_session::{GradingError, GradingSession};
pub use lms::marks_export::{
    ClassList, ClassListNeed, ExportBlocker, ExportTarget, FileKind, MarksExport, MarksExportError, MarksExportFile,
    is_exported_csv, is_feedback_zip,
};
pub use lms::{Download, DownloadLayout, Submission};
pub use marking::{Attempt, CaseOutcome, DoubtKind, MarkStatus, Scheme, faults};
pub use report::{
    csv_report, feedback_pages, json_report, staff_page, starts_csv_report, starts_feedback_page, starts_staff_page,
    table_report,
};
pub use runner::Interpreter;
pub use trace::{
    FaultStage, PastedPour, Trace, TraceError, TracedPour, TracedProgram, trace_json, trace_program, trace_text,
};
