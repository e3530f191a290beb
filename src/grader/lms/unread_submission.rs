//! Records which entries of a download belong to which student, before any of their files are read.

use std::collections::{BTreeMap, BTreeSet};

use super::download_entry::DownloadEntry;
use super::submission::SubmissionDoubt;

/// The entries at the top of a download, grouped into submissions. A course system's own files are not included.
#[derive(Default)]
pub struct EntriesByOwner {
    pub submissions: Vec<UnreadSubmission>,
    /// The entries whose names match no student.
    pub unmatched: Vec<DownloadEntry>,
    pub warnings: Vec<String>,
}

/// A submission whose files have not been read yet.
#[derive(Default)]
pub struct UnreadSubmission {
    pub owner: String,
    pub id: Option<String>,
    pub late: bool,
    /// The attempts, keyed by a time that sorts as text, so that the last is the newest.
    pub attempts: BTreeMap<String, SubmissionAttempt>,
    pub remarks: Vec<String>,
    pub doubts: Vec<SubmissionDoubt>,
}

/// The key in [`UnreadSubmission::attempts`] for a course system that keeps only one attempt.
pub const ONLY_ATTEMPT: &str = "";

/// Everything that a student submitted at one time.
pub struct SubmissionAttempt {
    /// The name of the entry that identifies the attempt if it has no program.
    pub top_entry: String,
    pub parts: Vec<SubmittedPart>,
}

/// A file or folder that was submitted.
#[derive(Clone)]
pub struct SubmittedPart {
    pub entry: DownloadEntry,
    /// The name that the student gave it. It is `None` for a folder that the course system made to hold the student's
    /// files.
    pub name: Option<String>,
    /// The name of the entry at the top of the download that is this part or holds it.
    pub top_entry: String,
    pub attachment: Option<String>,
}

impl UnreadSubmission {
    pub fn new(owner: &str, id: Option<&str>) -> Self {
        Self { owner: owner.to_owned(), id: id.map(str::to_owned), ..Self::default() }
    }

    /// Returns the attempt that was made at `time`, and adds it if it is new.
    pub fn attempt(&mut self, time: &str, top_entry: &str) -> &mut SubmissionAttempt {
        self.attempts
            .entry(time.to_owned())
            .or_insert_with(|| SubmissionAttempt { top_entry: top_entry.to_owned(), parts: Vec::new() })
    }

    /// Returns the names of the entries at the top of the download that hold its files.
    pub fn top_entries(&self) -> BTreeSet<&str> {
        self.attempts.values().flat_map(|attempt| &attempt.parts).map(|part| part.top_entry.as_str()).collect()
    }

    pub fn add(&mut self, time: &str, part: SubmittedPart) {
        self.attempt(time, &part.top_entry).parts.push(part);
    }
}

impl SubmittedPart {
    /// Makes a part from an entry at the top of the download. `name` is the student's name for it, if that is known.
    pub fn new(entry: &DownloadEntry, name: Option<&str>) -> Self {
        let name = match name {
            None if entry.holds_files() => None,
            name => Some(name.unwrap_or(&entry.name).to_owned()),
        };
        Self { entry: entry.clone(), name, top_entry: entry.name.clone(), attachment: None }
    }

    /// Records that this part was found inside `top_entry`.
    pub fn inside(self, top_entry: &DownloadEntry) -> Self {
        Self { top_entry: top_entry.name.clone(), ..self }
    }
}
