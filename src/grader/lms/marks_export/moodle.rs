//! Moodle: the offline grading worksheet, and a zip of feedback files.

use csv::QuoteStyle;

use super::files::{cell, feedback_zip, has_comments, sheet};
use super::recipients::Recipient;
use crate::grader::gradebook::Gradebook;
use crate::words::naming;

pub const MAY_BE_GROUPS: &str = "If this is group work, the download's numbers are groups', and Moodle would take \
    them for other students'. In that case give its grading worksheet as the class list.";
/// The date of a mark that has never been given.
const NEVER: &str = "-";

pub fn marks(recipients: &[Recipient<'_>]) -> Vec<u8> {
    let header = ["Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"].map(cell);
    // Empty comments would replace any that were typed into Moodle.
    let columns = header.len() - usize::from(!has_comments(recipients));
    let lines = recipients.iter().map(|Recipient { person, row, points }| {
        let date = match person.last_marked.as_str() {
            "" | NEVER => NEVER.to_owned(),
            date => cell(date),
        };
        [format!("Participant {}", person.key), cell(&person.name), points.to_string(), date, cell(&row.comment())]
    });
    sheet([header].into_iter().chain(lines).map(|line| line[..columns].to_vec()), QuoteStyle::Necessary)
}

/// They are not lowered to fit, since only the teacher can say what extra points are worth.
pub fn marks_too_large(recipients: &[Recipient<'_>], out_of: f64) -> Option<String> {
    let listed = recipients.iter().find_map(|recipient| recipient.person.maximum);
    let maximum = listed.unwrap_or(out_of);
    let above = recipients.iter().filter(|recipient| recipient.points > maximum);
    let highest = above.clone().map(|recipient| recipient.points).fold(maximum, f64::max);
    let what = match listed {
        Some(_) => format!("Moodle will skip these marks, which are above its maximum of {maximum}"),
        None => format!("Moodle skips marks above its maximum, and these are above {maximum}"),
    };
    let names = above.map(|recipient| recipient.person.label().to_owned());
    naming(&what, names, &format!("Make the assignment's maximum grade at least {highest}, or lower them."))
}

pub fn feedback(gradebook: &Gradebook, recipients: &[Recipient<'_>]) -> Vec<u8> {
    feedback_zip(gradebook, recipients, |Recipient { person, .. }| {
        // The number must be the second field, and the name no path.
        let name = person.name.replace(|c: char| !c.is_alphanumeric(), " ");
        let name = if name.trim().is_empty() { "Participant" } else { name.trim() };
        format!("{name}_{}_assignsubmission_file/", person.key)
    })
}
