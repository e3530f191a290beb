//! D2L Brightspace: a grades import, which may have no column for names.

use csv::QuoteStyle;

use super::assignment::Assignment;
use super::files::{cell, sheet};
use super::recipients::Recipient;

pub fn marks(recipients: &[Recipient<'_>], key_heading: Option<&str>, assignment: &Assignment) -> Vec<u8> {
    let item = format!("{} Points Grade", assignment.title);
    let header = [key_heading.unwrap_or("Username"), &item, "End-of-Line Indicator"].map(cell).to_vec();
    let lines = recipients
        .iter()
        .map(|Recipient { person, points, .. }| vec![cell(&person.key), points.to_string(), "#".to_owned()]);
    sheet([header].into_iter().chain(lines), QuoteStyle::Necessary)
}
