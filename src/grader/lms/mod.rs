//! A download from a course system to a list of submissions.
//!
//! The names at the top of a download give its layout, whose reader sorts them into a claim for each owner. Only then
//! are files read, one claim at a time, so that every limit and every failure belongs to one submission.

mod arrangement;
mod claim;
mod clutter;
mod contents;
mod download;
mod entry;
mod header;
mod layout;
pub mod marks_export;
mod names;
mod plain;
mod programs;
mod row;
mod single;
mod submission;
mod systems;
#[cfg(test)]
mod tests;
mod trouble;

pub use download::Download;
pub use layout::DownloadLayout;
pub use programs::{VARIATION_WORDS, is_variation};
pub use submission::{File, Student, Submission};
