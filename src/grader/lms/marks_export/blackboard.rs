//! Blackboard: a Grade Center upload, with every cell quoted.

use csv::QuoteStyle;

use super::assignment::Assignment;
use super::files::{cell, has_comments, sheet};
use super::recipients::Recipient;

const COMMENT_HEADINGS: [&str; 4] = ["Grading Notes", "Notes Format", "Feedback to Learner", "Feedback Format"];
const TEXT_FORMAT: &str = "SMART_TEXT";

pub fn marks(recipients: &[Recipient<'_>], assignment: &Assignment) -> Vec<u8> {
    // Empty comments would replace any that were typed into Blackboard.
    let with_comments = has_comments(recipients);
    let mut header = vec![cell("Username"), cell(&assignment.heading)];
    if with_comments {
        header.extend(COMMENT_HEADINGS.map(cell));
    }
    let lines = recipients.iter().map(|Recipient { person, row, points }| {
        let mut line = vec![cell(&person.key), points.to_string()];
        if with_comments {
            line.extend(["", TEXT_FORMAT, &row.comment(), TEXT_FORMAT].map(cell));
        }
        line
    });
    sheet([header].into_iter().chain(lines), QuoteStyle::Always)
}
