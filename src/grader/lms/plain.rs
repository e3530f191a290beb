//! Reads a download that did not come from a course system. Each file, folder or zip in it is one submission.

use std::path::Path;

use super::download_entry::DownloadEntry;
use super::names;
use super::submission_files::{EntryKind, IsProgram};
use super::unread_submission::{EntriesByOwner, ONLY_ATTEMPT, SubmittedPart, UnreadSubmission};
use crate::fs::disk;

/// The most wrappers that are opened to find the class. A wrapper is a folder or zip that holds the whole class.
pub const MAX_WRAPPERS: usize = 4;

/// Kinds of document that a student may submit by mistake in place of a program.
const DOCUMENT_EXTENSIONS: [&str; 6] = ["pdf", "doc", "docx", "odt", "pages", "rtf"];

/// Returns true if the entry is a program or may hold one. A loose README, for example, is not a submission.
pub fn is_submission(entry: &DownloadEntry, is_program: IsProgram) -> bool {
    EntryKind::of(entry, &entry.name, is_program) != EntryKind::Data
}

/// Makes a submission from one entry, and takes the owner from the entry's name.
pub fn unread_submission(entry: &DownloadEntry) -> UnreadSubmission {
    let owner = if entry.is_folder() { &entry.name } else { names::stem(&entry.name) };
    let mut unread = UnreadSubmission::new(owner, None);
    unread.add(ONLY_ATTEMPT, SubmittedPart::new(entry, None));
    unread
}

pub fn read(entries: &[DownloadEntry], is_program: IsProgram) -> EntriesByOwner {
    // A document that has the same name as a program is that student's report, and not another submission.
    let is_alone = |entry: &DownloadEntry| {
        entries.iter().filter(|other| names::stem(&other.name) == names::stem(&entry.name)).count() == 1
    };
    let is_document = |entry: &DownloadEntry| {
        let is_misnamed_program = names::has_extension(names::stem(&entry.name), "py");
        is_misnamed_program
            || (DOCUMENT_EXTENSIONS.contains(&disk::extension(Path::new(&entry.name)).as_str()) && is_alone(entry))
    };
    let (submissions, unmatched): (Vec<DownloadEntry>, _) =
        entries.iter().cloned().partition(|entry| is_submission(entry, is_program) || is_document(entry));
    EntriesByOwner { submissions: submissions.iter().map(unread_submission).collect(), unmatched, warnings: Vec::new() }
}

/// Returns the only submission among `entries`, if it is a folder or zip. It may be a wrapper.
pub fn only_container<'a>(entries: &'a [DownloadEntry], is_program: IsProgram) -> Option<&'a DownloadEntry> {
    let mut submissions = entries.iter().filter(|entry| is_submission(entry, is_program));
    submissions.next().filter(|first| first.holds_files() && submissions.next().is_none())
}
