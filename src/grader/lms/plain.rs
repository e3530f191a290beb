//! A download that no course system made, where each file, folder or zip is one student's.

use std::path::Path;

use super::claim::{Claim, ONLY_ATTEMPT, Part, Sorting};
use super::contents::{IsProgram, Kind};
use super::entry::Entry;
use super::layout::DownloadLayout;
use super::row::Row;
use super::{header, names};
use crate::fs::disk;

/// How many folders round a class are looked through.
pub const MAX_WRAPPERS: usize = 4;

/// What a student hands in by mistake, in place of a program.
const ESSAYS: [&str; 6] = ["pdf", "doc", "docx", "odt", "pages", "rtf"];

/// A loose file that is no program, such as a README, is nobody's submission.
pub fn is_submission(entry: &Entry, is_program: IsProgram) -> bool {
    Kind::of(entry, &entry.name, is_program) != Kind::Data
}

pub fn claim(entry: &Entry) -> Claim {
    let owner = if entry.is_folder() { &entry.name } else { names::stem(&entry.name) };
    let mut claim = Claim::new(owner, None);
    claim.add(ONLY_ATTEMPT, Part::new(entry, None));
    claim
}

pub fn read(entries: &[Entry], is_program: IsProgram) -> Sorting {
    // Beside a program of the same name, it is that student's report.
    let is_alone = |entry: &Entry| {
        entries.iter().filter(|other| names::stem(&other.name) == names::stem(&entry.name)).count() == 1
    };
    let is_essay =
        |entry: &Entry| ESSAYS.contains(&disk::extension(Path::new(&entry.name)).as_str()) && is_alone(entry);
    let (submissions, strays): (Vec<Entry>, _) =
        entries.iter().cloned().partition(|entry| is_submission(entry, is_program) || is_essay(entry));
    Sorting { claims: submissions.iter().map(claim).collect(), strays, warnings: Vec::new() }
}

/// The only submission among `entries`, if it is a folder or zip, which may then be a wrapper round the class.
pub fn lone_holder<'a>(entries: &'a [Entry], is_program: IsProgram) -> Option<&'a Entry> {
    let mut submissions = entries.iter().filter(|entry| is_submission(entry, is_program));
    submissions.next().filter(|first| first.holds_files() && submissions.next().is_none())
}

/// A row for each entry of `section`, which is in `folder`, if each one that has a program names a team of its own.
pub fn split(section: &Entry, folder: &Path, layout: DownloadLayout, is_program: IsProgram) -> Option<Vec<Row>> {
    let mut folder = folder.join(&section.name);
    let mut entries = section.children().ok()?;
    for _ in 0..MAX_WRAPPERS {
        let Some(wrapper) = lone_holder(&entries, is_program) else { break };
        folder.push(&wrapper.name);
        entries = wrapper.children().ok()?;
    }
    let mut rows: Vec<Row> = Vec::new();
    for claim in read(&entries, is_program).claims {
        let row = Row::read(claim, &folder, layout, is_program);
        let team = &row.submission.students;
        let is_unsigned = team.is_empty() && !row.submission.programs.is_empty();
        let is_shared = rows.iter().any(|other| header::share_a_member(team, &other.submission.students));
        if row.names_different_teams || is_unsigned || is_shared {
            return None;
        }
        rows.push(row);
    }
    Some(rows)
}
