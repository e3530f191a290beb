//! The marks as the gradebook supplies them, and as a course system's writer receives them.

use std::path::Path;

use super::assignment::Assignment;
use super::recipients::Recipient;
use crate::fs::archive;
use crate::fs::csv::CsvCell;
use crate::grader::lms::Submission;
use crate::words::escaped;

pub const FEEDBACK_PAGE_NAME: &str = "feedback.html";

/// Everything that an export knows about a gradebook.
pub struct ClassMarks<'a> {
    /// One for each submission, including those that have no mark yet.
    pub marks: Vec<StudentMark<'a>>,
    /// The suite's full marks.
    pub out_of: f64,
    /// The most that the suite gives, with extra points.
    pub most_points: f64,
    /// The submissions to which a person gave more than that, perhaps by a typing error.
    pub too_high: Vec<String>,
}

/// The mark for one submission.
pub struct StudentMark<'a> {
    pub submission: &'a Submission,
    /// The final mark. If there is none, this is the reason, as a clause that follows "Not exported, because".
    pub points: Result<f64, String>,
    /// Everything that staff wrote for the student.
    pub comment: String,
    /// True if part of the comment was written for this submission alone.
    pub has_personal_comment: bool,
    /// Makes the feedback page as HTML. This is slow, so it is called only for files that hold the pages.
    pub feedback_page: Box<dyn Fn() -> String + 'a>,
}

/// Marks that have been matched to a course system's students, and are ready to be written.
pub struct PreparedMarks<'a> {
    pub recipients: Vec<Recipient<'a>>,
    /// The heading of the column that the students' keys belong in.
    pub key_heading: &'static str,
    /// The column that the marks go into. It has no title if the file names no assignment.
    pub assignment: Assignment,
}

impl PreparedMarks<'_> {
    pub fn has_comments(&self) -> bool {
        self.recipients.iter().any(|recipient| !recipient.mark.comment.is_empty())
    }

    /// Makes a zip of feedback pages. Each page's name is the result of `prefix` followed by [`FEEDBACK_PAGE_NAME`].
    /// The prefix must contain the student's key, so that no two names are the same.
    pub fn feedback_zip(&self, prefix: impl Fn(&Recipient<'_>) -> String) -> Vec<u8> {
        archive::zip(self.recipients.iter().map(|recipient| {
            (prefix(recipient) + FEEDBACK_PAGE_NAME, archive::PLAIN, (recipient.mark.feedback_page)())
        }))
    }
}

impl Recipient<'_> {
    /// Returns the comment that the class list has under `heading`, followed by the gradebook's comment, as HTML.
    /// A comment that an earlier import has already put there is not added again.
    pub fn comments_as_html(&self, heading: &str) -> CsvCell {
        let (listed, own) = (self.student.cell(heading), &self.mark.comment);
        let own_html = escaped(own).replace('\n', "<br>");
        // A class list may give a comment as HTML, or as text with other line breaks.
        let without_spaces = |text: &str| text.replace(char::is_whitespace, "");
        let is_listed = without_spaces(listed) == without_spaces(own) || listed.contains(&format!("<p>{own_html}</p>"));
        match (own.is_empty(), is_listed) {
            (false, false) => CsvCell::html(&format!("{listed}<p>{own_html}</p>")),
            (false, true) if !listed.contains("<p>") => CsvCell::html(&format!("<p>{own_html}</p>")),
            _ => CsvCell::html(listed),
        }
    }
}

/// Returns true for a zip that holds only exported feedback pages. A download has similar names, but other files.
pub fn is_feedback_zip(path: &Path) -> bool {
    let Ok(file) = std::fs::File::open(path) else { return false };
    let Ok(zip) = zip::ZipArchive::new(file) else { return false };
    zip.file_names().all(|name| name.is_ok_and(|name| name.ends_with(FEEDBACK_PAGE_NAME)))
}
