//! CourSys: marks as CSV, or marks with comments and pages as JSON.

use base64::prelude::{BASE64_STANDARD, Engine};
use csv::QuoteStyle;
use serde::Serialize;

use super::files::{PAGE_NAME, cell, sheet};
use super::matching::is_coursys_group;
use super::recipients::Recipient;
use crate::grader::gradebook::Gradebook;
use crate::grader::report::Feedback;

#[derive(Serialize)]
struct Marks<'a> {
    marks: Vec<Mark<'a>>,
}

/// It names no marking component, since one that the teacher has not set up would reject the file.
#[derive(Serialize)]
struct Mark<'a> {
    #[serde(flatten)]
    owner: Owner<'a>,
    the_mark: f64,
    #[serde(skip_serializing_if = "String::is_empty")]
    overall_comment: String,
    attach_type: &'static str,
    attach_filename: &'static str,
    attach_data: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Owner<'a> {
    Userid(&'a str),
    Group(&'a str),
}

/// A header would need the activity's short name, and none is needed.
pub fn marks(recipients: &[Recipient<'_>]) -> Vec<u8> {
    let lines = recipients.iter().map(|Recipient { person, points, .. }| vec![cell(&person.key), points.to_string()]);
    sheet(lines, QuoteStyle::Necessary)
}

pub fn marks_and_feedback(gradebook: &Gradebook, recipients: &[Recipient<'_>]) -> Vec<u8> {
    let feedback = Feedback::new(gradebook);
    let marks = recipients.iter().map(|Recipient { person, row, points }| Mark {
        owner: if is_coursys_group(&row.submission) { Owner::Group(&person.key) } else { Owner::Userid(&person.key) },
        the_mark: *points,
        overall_comment: row.comment(),
        attach_type: "text/html",
        attach_filename: PAGE_NAME,
        attach_data: BASE64_STANDARD.encode(feedback.page(row)),
    });
    serde_json::to_vec(&Marks { marks: marks.collect() }).expect("strings and numbers always serialize")
}
