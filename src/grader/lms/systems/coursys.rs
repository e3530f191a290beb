//! CourSys: a folder named by userid or group slug, with a folder for each attempt if the activity keeps them.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::grader::lms::claim::{Claim, ONLY_ATTEMPT, Part, Sorting};
use crate::grader::lms::entry::Entry;

const SUMMARY: &str = "summary.csv";
const CLONE_SCRIPT: &str = "clone-all.sh";
const LATE: &str = "LATE.txt";
const MISSING: &str = "MISSING_FILE.txt";
static TIME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^\d{4}(-\d\d){5}$").expect("it is valid"));

/// Whether it has CourSys's summary or a note of lateness, or has only groups' folders or attempts' folders.
pub fn has_its_marks(entries: &[Entry]) -> bool {
    let folders: Vec<&Entry> = entries.iter().filter(|entry| entry.is_folder()).collect();
    let is_summary = |entry: &Entry| {
        entry.name == SUMMARY && entry.text().is_some_and(|text| text.to_lowercase().contains("last submission"))
    };
    let holds =
        |folder: &Entry, is_wanted: fn(&Entry) -> bool| folder.children().is_ok_and(|all| all.iter().any(is_wanted));
    !folders.is_empty()
        && (entries.iter().any(is_summary)
            || folders.iter().all(|folder| folder.name.starts_with("g-"))
            || folders.iter().all(|folder| holds(folder, is_attempt))
            || folders.iter().any(|folder| holds(folder, |child| child.name == LATE)))
}

pub fn read(entries: &[Entry]) -> Sorting {
    let mut sorting = Sorting::default();
    for entry in entries {
        if entry.is_folder() {
            sorting.claims.push(claim(entry));
        } else if ![SUMMARY, CLONE_SCRIPT].contains(&entry.name.as_str()) {
            sorting.strays.push(entry.clone());
        }
    }
    sorting
}

fn is_attempt(entry: &Entry) -> bool {
    entry.is_folder() && TIME.is_match(&entry.name)
}

fn claim(top: &Entry) -> Claim {
    let mut claim = Claim::new(&top.name, Some(&top.name));
    let children = top.children().unwrap_or_default();
    // A folder that is named like a time, but lies among the student's files, is one of them.
    let has_attempts =
        children.iter().any(is_attempt) && children.iter().all(|child| is_attempt(child) || is_note(child));
    let mut notes = children.clone();
    if has_attempts {
        let attempts: Vec<&Entry> = children.iter().filter(|child| is_attempt(child)).collect();
        for attempt in &attempts {
            claim.attempt(&attempt.name, &top.name).parts = parts(attempt, top);
        }
        notes.extend(attempts.last().and_then(|newest| newest.children().ok()).unwrap_or_default());
    } else {
        claim.attempt(ONLY_ATTEMPT, &top.name).parts = parts(top, top);
    }
    claim.late = notes.iter().any(|note| note.name == LATE);
    if notes.iter().any(|note| note.name == MISSING) {
        claim.remarks.push("CourSys says that a file is missing from the download.".to_owned());
    }
    claim
}

fn is_note(entry: &Entry) -> bool {
    [LATE, MISSING].contains(&entry.name.as_str())
}

fn parts(folder: &Entry, top: &Entry) -> Vec<Part> {
    // A folder that will not open is passed on whole, so that its row tells why.
    let Ok(children) = folder.children() else { return vec![Part::new(folder, None).inside(top)] };
    let own = children.iter().filter(|child| !is_note(child));
    own.map(|child| Part::new(child, Some(&child.name)).inside(top)).collect()
}
