//! The sheets and zips that the writers fill.

use std::path::Path;

use csv::QuoteStyle;

use super::recipients::Recipient;
use crate::formats::names;
use crate::fs::archive;
use crate::grader::gradebook::Gradebook;
use crate::grader::report::{Feedback, guard_inside};

pub const PAGE_NAME: &str = "feedback.html";

/// Text from a user, as a cell that no spreadsheet takes for a formula.
pub fn cell(text: &str) -> String {
    names::guarded(guard_inside(text))
}

/// UTF-8 with commas and no byte order mark, which every system takes.
pub fn sheet(lines: impl IntoIterator<Item = Vec<String>>, quotes: QuoteStyle) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().quote_style(quotes).from_writer(Vec::new());
    for line in lines {
        writer.write_record(line).expect("lines of one length always write into memory");
    }
    writer.into_inner().expect("memory always flushes")
}

pub fn has_comments(recipients: &[Recipient<'_>]) -> bool {
    recipients.iter().any(|recipient| !recipient.row.comment().is_empty())
}

/// `start_of` gives all of a page's name that comes before [`PAGE_NAME`]. It must hold the recipient's key.
pub fn feedback_zip(
    gradebook: &Gradebook,
    recipients: &[Recipient<'_>],
    start_of: impl Fn(&Recipient<'_>) -> String,
) -> Vec<u8> {
    let feedback = Feedback::new(gradebook);
    let page = |recipient| (start_of(recipient) + PAGE_NAME, archive::PLAIN, feedback.page(recipient.row));
    archive::zip(recipients.iter().map(page))
}

/// Tells a zip that was made here from a download, whose names are much alike.
pub fn is_feedback_zip(path: &Path) -> bool {
    let zip = std::fs::File::open(path).ok().and_then(|file| zip::ZipArchive::new(file).ok());
    zip.is_some_and(|zip| zip.file_names().all(|name| name.is_ok_and(|name| name.ends_with(PAGE_NAME))))
}
