//! Matches the submissions of new downloads to a gradebook's existing rows, so that each student keeps their decisions.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::database::StoredRows;
use super::{GradebookRow, RowId};
use crate::fs::disk;
use crate::grader::lms::{Download, DownloadLayout, Submission};
use crate::words::naming;

/// A gradebook's rows after new downloads have been added.
pub struct Enrolment {
    /// The new downloads' submissions in their order, followed by the rows of other downloads.
    pub rows: Vec<GradebookRow>,
    /// How many of the rows come from these downloads.
    pub given: usize,
    /// The rows whose files are new to the gradebook.
    pub changed: Vec<RowId>,
    /// Warnings that name the students whose earlier work no longer counts.
    pub warnings: Vec<String>,
}

/// A test of whether a row is an earlier version of a submission. The path is that of the submission's download.
type MatchTest<'a> = &'a dyn Fn(&GradebookRow, &Path, &Submission) -> bool;

pub fn enrol(known: StoredRows, downloads: Vec<Download>) -> Enrolment {
    let places: Vec<PathBuf> = downloads.iter().map(|download| disk::real_path(&download.path)).collect();
    let earlier_copies: HashMap<&Path, Vec<PathBuf>> = (places.iter().zip(&downloads))
        .map(|(place, download)| (place.as_path(), earlier_copies(&known.present, download, &places)))
        .collect();
    let stays = |row: &&GradebookRow| !places.contains(&row.download);
    let staying: Vec<RowId> = known.present.iter().filter(stays).map(|row| row.id).collect();
    let present: Vec<RowId> = known.present.iter().map(|row| row.id).collect();
    let mut old: Vec<Option<GradebookRow>> = known.present.into_iter().chain(known.withdrawn).map(Some).collect();
    let mut last_id = old.iter().flatten().map(|row| row.id.0).max().unwrap_or(0);

    let fresh: Vec<(&PathBuf, Submission)> = (places.iter().zip(downloads))
        .flat_map(|(place, download)| download.submissions.into_iter().map(move |submission| (place, submission)))
        .collect();
    let mut earlier: Vec<Option<GradebookRow>> = vec![None; fresh.len()];
    let is_in_earlier_copy = |row: &GradebookRow, place: &Path, submission: &Submission| {
        earlier_copies[place].contains(&row.download) && has_same_owner(row, submission)
    };
    let is_renamed = |row: &GradebookRow, place: &Path, submission: &Submission| {
        row.download == place && has_same_owner(row, submission)
    };
    // The most reliable test comes first, and each row is matched at most once.
    let tests: [MatchTest<'_>; 5] = [&is_in_same_place, &has_same_id, &is_renamed, &is_in_earlier_copy, &was_moved];
    for test in tests {
        for ((place, submission), earlier) in fresh.iter().zip(&mut earlier).filter(|(_, earlier)| earlier.is_none()) {
            *earlier = old.iter_mut().find_map(|slot| slot.take_if(|row| test(row, place, submission)));
        }
    }

    let mut enrolment = Enrolment { rows: Vec::new(), given: fresh.len(), changed: Vec::new(), warnings: Vec::new() };
    let mut replaced = Vec::new();
    for ((place, submission), earlier) in fresh.into_iter().zip(earlier) {
        last_id += i64::from(earlier.is_none());
        let id = earlier.as_ref().map_or(RowId(last_id), |row| row.id);
        let mut row = GradebookRow::new(id, place.clone(), submission, None);
        match earlier {
            Some(earlier) if earlier.fingerprint == row.fingerprint => row.findings = earlier.findings,
            earlier => {
                replaced.extend(earlier.filter(|earlier| earlier.download != *place).as_ref().map(GradebookRow::label));
                enrolment.changed.push(id);
            }
        }
        enrolment.rows.push(row);
    }
    let (stay, gone): (Vec<GradebookRow>, Vec<GradebookRow>) =
        old.into_iter().flatten().partition(|row| staying.contains(&row.id));
    enrolment.rows.extend(stay);
    let withdrawn = gone.iter().filter(|row| present.contains(&row.id)).map(GradebookRow::label);
    enrolment.warnings.extend(naming(
        "No longer in their download, so no longer marked",
        withdrawn,
        "Grading a download that has them brings them back, with your decisions.",
    ));
    enrolment.warnings.extend(naming(
        "This download replaces what another one had for",
        replaced,
        "If these are other people, give this download a gradebook of its own.",
    ));
    enrolment
}

fn is_in_same_place(row: &GradebookRow, download: &Path, submission: &Submission) -> bool {
    row.download == download && row.submission.id == submission.id && entry(&row.submission) == entry(submission)
}

/// Returns true if both have the same id in the same course system. Anonymous marking in Canvas gives a code instead.
fn has_same_id(row: &GradebookRow, _: &Path, submission: &Submission) -> bool {
    let has_same_code = submission.layout == DownloadLayout::CANVAS
        && submission.owner.starts_with("anon_")
        && row.submission.owner == submission.owner;
    // A single late file does not show which system it came from, so its owner's name must match too.
    let layouts = [row.submission.layout, submission.layout];
    let is_late_file = layouts.contains(&DownloadLayout::CANVAS)
        && layouts.contains(&DownloadLayout::Files)
        && row.submission.owner == submission.owner;
    (layouts[0] == layouts[1] || is_late_file)
        && row.submission.id == submission.id
        && (submission.id.is_some() || has_same_code)
}

/// Returns true if both have the same owner and one has no id. Adding a file to a download can change its layout, and
/// so whether its submissions have ids.
fn has_same_owner(row: &GradebookRow, submission: &Submission) -> bool {
    row.submission.owner == submission.owner && (row.submission.id.is_none() || submission.id.is_none())
}

/// Returns true if the row's download no longer exists, and the submission has the same owner and file name.
fn was_moved(row: &GradebookRow, download: &Path, submission: &Submission) -> bool {
    let is_lone_file = download.file_name() == entry(submission);
    has_same_owner(row, submission)
        && entry(&row.submission) == entry(submission)
        && !is_lone_file
        && !row.download.exists()
}

/// Returns the gradebook's other downloads that are earlier copies of `download`. Another section could have the same
/// names, so most of a copy's submissions must also have the same files.
fn earlier_copies(known: &[GradebookRow], download: &Download, given: &[PathBuf]) -> Vec<PathBuf> {
    let mut by_download = HashMap::<&PathBuf, Vec<&GradebookRow>>::new();
    for row in known.iter().filter(|row| !given.contains(&row.download)) {
        by_download.entry(&row.download).or_default().push(row);
    }
    if by_download.is_empty() {
        return Vec::new();
    }
    let with_files = download.submissions.iter().filter(|submission| submission.files.count > 0);
    let fresh: HashSet<_> =
        with_files.map(|submission| (&submission.owner, submission.files.fingerprint.clone())).collect();
    by_download.retain(|_, rows| {
        let again = rows.iter().filter(|row| fresh.contains(&(&row.submission.owner, row.fingerprint.clone()))).count();
        again > 1 && again * 2 > rows.len()
    });
    by_download.into_keys().cloned().collect()
}

/// Returns the name of the submission's own file or folder.
fn entry(submission: &Submission) -> Option<&std::ffi::OsStr> {
    Path::new(&submission.program).file_name()
}
