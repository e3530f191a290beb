//! The reasons why an exported file could give students wrong marks, or erase something in the course system.

use crate::words::list;

/// One reason to hold an export back. Its message gives the cause and the remedy, and names no flag.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ExportBlocker {
    #[error("The class list has no assignment \"{title}\", so the marks would go into a new column. {}", offer(.listed))]
    UnlistedAssignment { title: String, listed: Vec<String> },
    #[error(
        "No assignment was named, and the only one on the class list, \"{0}\", already has marks. Name it if these \
         marks should replace them."
    )]
    ColumnHasMarks(String),
    /// The system would not put the marks into the assignment. This holds the system's own explanation.
    #[error("{0}")]
    UnusableColumn(&'static str),
    #[error(
        "The assignment is out of {maximum}, but these marks are out of {out_of}. Scale them, or change its points."
    )]
    OtherPoints { maximum: f64, out_of: f64 },
    #[error("{effect}, and these are above {maximum}: {}. Cap them, which drops their extra points.", list(.students))]
    AboveMaximum { effect: &'static str, maximum: f64, students: Vec<String> },
    #[error("You gave these a mark above the most that the suite gives: {}. Check them.", .0.join("; "))]
    AboveTheMost(Vec<String>),
    #[error("These students' marks are locked, so the import would skip them: {}. Unlock them.", .0.join("; "))]
    Locked(Vec<String>),
    #[error(
        "These students already have a mark, and the import would erase any comment that goes with it: {}. Give a \
         class list that includes the comments.",
        list(.0)
    )]
    MayEraseComments(Vec<String>),
    #[error(
        "Only the header comment in the program says whose these are: {}. Check that each is the right student.",
        .0.join("; ")
    )]
    MatchedByHeader(Vec<String>),
}

fn offer(listed: &[String]) -> String {
    if listed.is_empty() {
        return "Create the assignment, and export the class list again.".to_owned();
    }
    format!("It has {}.", list(listed.iter().map(|title| format!("\"{title}\""))))
}

/// What the steps of an export have to tell the user.
#[derive(Default)]
pub struct ExportRemarks {
    pub blockers: Vec<ExportBlocker>,
    /// Sentences that name the submissions that are not in the file, with the reason and the remedy.
    pub left_out: Vec<String>,
    pub warnings: Vec<String>,
}
