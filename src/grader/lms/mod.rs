//! Exchanges files with course systems such as Canvas and Moodle: downloads come in, and marks go out.
//!
//! A download is read in two steps. First, the names at its top show its layout and who owns each entry. Then the
//! files are read one submission at a time, so that a limit or a failure affects only that submission.
//!
//! A guess about a submission becomes a [`SubmissionDoubt`], which can send its mark to review and does nothing else.
//!
//! Everything that is particular to one course system is in its own file in `systems/`.

mod course_system;
mod download;
mod download_entry;
mod download_layout;
mod found_layout;
mod left_out_reason;
mod loaded_submission;
pub mod marks_export;
mod names;
mod own_program;
mod plain;
mod programs;
mod stored_files;
mod submission;
mod submission_files;
mod systems;
#[cfg(test)]
mod tests;
mod unread_submission;

pub use download::Download;
pub use download_entry::{CLUTTER_NAMES, ENVIRONMENT_FOLDERS, ENVIRONMENT_MARKERS};
pub use download_layout::DownloadLayout;
pub use names::OTHER_ARCHIVES;
pub use stored_files::StoredFiles;
pub use submission::{File, Student, Submission, SubmissionDoubt};
pub use submission_files::{MAX_DATA_BYTES, MAX_FILES, MAX_PROGRAM_BYTES};
