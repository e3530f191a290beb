//! Suites that tell right programs from wrong ones, and the grading of programs with them.

mod attempt;
mod canvas;
mod containment;
mod exam;
pub mod export;
mod grade;
pub mod gradescope;
mod marks;
pub mod mistakes;
mod motifs;
mod process;
mod python;
pub mod report;
mod review;
mod runner;
mod score;
mod shapings;
mod shrink;
mod submissions;
mod teams;
mod upload;

pub use attempt::{Attempt, Outcome};
pub use exam::{Exam, PreparedCase};
pub use grade::{Grading, GradingOptions, Report, grade};
pub use motifs::{cases_catching, new_suite};
pub use score::Score;
pub use submissions::{Source, Submission};

use crate::formats::{FileError, Loss};
use crate::progress::Cancelled;
use crate::render::PictureError;

/// Why an export or a grading run cannot be done. None of these is ever a student's fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A line for each case, with its findings.
    #[error("these cases are unfair to students who follow the handout:\n{}", .0.join("\n"))]
    Unfair(Vec<String>),
    #[error("case {0:?} cannot be given to students: {1}. Make it fair in the editor, or remove it.")]
    Unwritable(String, Loss),
    #[error("{0}")]
    Setup(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}
