//! Canvas: a gradebook import, and a zip of attachments for comments.

use csv::QuoteStyle;

use super::assignment::Assignment;
use super::files::{cell, feedback_zip, sheet};
use super::recipients::Recipient;
use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::grader::lms::DownloadLayout;

/// There is no `Points Possible` row, which would change the assignment's maximum.
pub fn marks(recipients: &[Recipient<'_>], assignment: &Assignment) -> Vec<u8> {
    let header = ["Student", "ID", "Section", &assignment.heading].map(cell).to_vec();
    let lines = recipients.iter().map(|Recipient { person, points, .. }| {
        vec![cell(&person.name), cell(&person.key), String::new(), points.to_string()]
    });
    sheet([header].into_iter().chain(lines), QuoteStyle::Necessary)
}

pub fn can_take_feedback(row: &GradebookRow) -> bool {
    row.submission.layout == DownloadLayout::Canvas
        && row.submission.id.is_some()
        && row.submission.attachment.is_some()
}

pub fn feedback(gradebook: &Gradebook, recipients: &[Recipient<'_>]) -> Vec<u8> {
    feedback_zip(gradebook, recipients, |Recipient { person, row, .. }| {
        // Canvas takes the first two numbers for the ids, so a group's name must not give it one.
        let letters: String = row.submission.owner.chars().filter(|c| c.is_alphabetic()).collect();
        let name = if letters.is_empty() { "group" } else { &letters };
        format!("{name}_{}_{}_", person.key, row.submission.attachment.as_deref().unwrap_or_default())
    })
}
