//! Matches the submissions of new downloads to a gradebook's existing rows, so that each student keeps their decisions
//! and nobody gets another person's.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::database::StoreError;
use super::history::ClassState;
use super::stored::StoredSubmission;
use super::tables::{SubmissionVersion, Tables};
use super::{GradingBlocker, RowId};
use crate::fs::disk;
use crate::grader::lms::{Download, DownloadLayout, Submission};
use crate::words::{count, naming};

/// What adding some downloads does to a gradebook's rows.
pub struct Enrolment<'a> {
    arrivals: Vec<Arrival<'a>>,
    /// The rows that are in the class now.
    present: HashMap<RowId, &'a SubmissionVersion>,
    /// The rows that stay as they are, because they come from other downloads.
    staying: Vec<&'a SubmissionVersion>,
    /// The rows that leave the class, or had left it before.
    withdrawn: Vec<&'a SubmissionVersion>,
    /// The rows that keep a later submission than the one in these downloads.
    kept: Vec<&'a SubmissionVersion>,
    last_row: i64,
}

/// One submission of a new download.
struct Arrival<'a> {
    download: PathBuf,
    submission: &'a Submission,
    /// The same student's row, if the gradebook has one.
    earlier: Option<&'a SubmissionVersion>,
}

/// A test of whether a row is an earlier version of a submission.
type MatchTest<'a> = &'a dyn Fn(&SubmissionVersion, &Arrival<'_>) -> bool;

impl<'a> Enrolment<'a> {
    pub fn new(
        versions: &'a HashMap<i64, SubmissionVersion>,
        class: &ClassState,
        downloads: &'a [Download],
    ) -> Result<Self, StoreError> {
        let (present, withdrawn) = (named(versions, &class.present)?, named(versions, &class.withdrawn)?);
        let places: Vec<PathBuf> = downloads.iter().map(|download| disk::real_path(&download.path)).collect();
        let earlier_copies: HashMap<&Path, Vec<&Path>> = (places.iter().zip(downloads))
            .map(|(place, download)| (place.as_path(), earlier_copies(&present, download, &places)))
            .collect();

        let (mut arrivals, mut kept) = (Vec::new(), Vec::new());
        for (place, download) in places.iter().zip(downloads) {
            for submission in &download.submissions {
                let arrival = Arrival { download: place.clone(), submission, earlier: None };
                // To name one submission alone is to choose it.
                match later_version(versions, &present, &arrival).filter(|_| download.submissions.len() > 1) {
                    Some(later) => kept.push(later),
                    None => arrivals.push(arrival),
                }
            }
        }

        let is_in_earlier_copy = |row: &SubmissionVersion, arrival: &Arrival<'_>| {
            earlier_copies[arrival.download.as_path()].contains(&row.download.as_path()) && has_same_owner(row, arrival)
        };
        let is_renamed = |row: &SubmissionVersion, arrival: &Arrival<'_>| {
            row.download == arrival.download && has_same_owner(row, arrival)
        };
        // The most reliable test comes first, and each row is matched at most once.
        let tests: [MatchTest<'_>; 5] =
            [&is_in_same_place, &is_same_student, &is_renamed, &is_in_earlier_copy, &was_moved];
        let mut old: Vec<Option<&SubmissionVersion>> = present.iter().copied().chain(withdrawn).map(Some).collect();
        for test in tests {
            for arrival in arrivals.iter_mut().filter(|arrival| arrival.earlier.is_none()) {
                arrival.earlier = old.iter_mut().find_map(|slot| slot.take_if(|row| test(row, arrival)));
            }
        }

        let is_displaced = |row: &SubmissionVersion| {
            let mut newcomers = arrivals.iter().filter(|arrival| arrival.earlier.is_none());
            newcomers.any(|arrival| has_same_id(row, arrival) && !has_same_name(row, arrival))
        };
        let (staying, withdrawn) = old
            .into_iter()
            .flatten()
            .partition(|row| class.present.contains(&row.id) && !places.contains(&row.download) && !is_displaced(row));
        let last_row = versions.values().map(|version| version.row.0).max().unwrap_or(0);
        let present = present.into_iter().map(|row| (row.row, row)).collect();
        Ok(Self { arrivals, present, staying, withdrawn, kept, last_row })
    }

    /// Returns the reasons to think that the downloads belong to another class or another assignment.
    pub fn blockers(&self) -> Vec<GradingBlocker> {
        let takes_place_of = |row: &SubmissionVersion| {
            let newcomer = self.added().find(|arrival| has_same_id(row, arrival));
            let other = newcomer
                .map(|arrival| format!("{}, whose id {} now has", row.submission.label(), arrival.submission.owner));
            other.or_else(|| {
                self.added().any(|arrival| arrival.download == row.download).then(|| row.submission.label())
            })
        };
        let people: Vec<String> = self.dropped().filter_map(takes_place_of).collect();
        if !people.is_empty() {
            return [GradingBlocker::OtherPeople(people)].into_iter().chain(self.other_system()).collect();
        }
        let mut lost = HashMap::<&Path, usize>::new();
        for row in self.dropped().chain(self.replaced()) {
            *lost.entry(&row.download).or_default() += 1;
        }
        let size = |download: &Path| self.present.values().filter(|row| row.download == download).count();
        let is_most = lost.iter().any(|(download, &lost)| lost > 1 && lost * 2 > size(download));
        let blocker = GradingBlocker::MostSubmissions { lost: lost.values().sum(), of: self.present.len() };
        is_most.then_some(blocker).into_iter().chain(self.other_system()).collect()
    }

    /// Returns a blocker if students would be added from a course system that none of the class came from.
    fn other_system(&self) -> Option<GradingBlocker> {
        let system = |submission: &Submission| {
            matches!(submission.layout, DownloadLayout::System(_)).then(|| submission.layout.title())
        };
        let known: BTreeSet<_> = self.present.values().filter_map(|row| system(&row.submission)).collect();
        let new = self.added().filter_map(|arrival| system(arrival.submission)).find(|new| !known.contains(new))?;
        Some(GradingBlocker::OtherSystem { own: known.first()?, new })
    }

    /// Returns what changes, in phrases such as `added 2 submissions`.
    pub fn changes(&self) -> Vec<String> {
        let counts = [
            ("added", self.added().count()),
            ("replaced", self.replaced().count()),
            ("removed", self.dropped().count()),
        ];
        let changes = counts.into_iter().filter(|(_, number)| *number > 0);
        changes.map(|(verb, number)| format!("{verb} {}", count(number, "submission"))).collect()
    }

    /// Returns warnings that name the students of whom some work does not count.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let label = |row: &SubmissionVersion| row.submission.label();
        let from_elsewhere =
            |row: &&SubmissionVersion| self.arrivals.iter().all(|arrival| arrival.download != row.download);
        let warnings = [
            naming(
                "No longer in their download, so no longer marked",
                self.dropped().map(label),
                "To bring them back with your decisions, undo this grading, or grade a download that has them.",
            ),
            naming(
                "This download replaces what another one had for",
                self.replaced().filter(from_elsewhere).map(label),
                "To bring that back, undo this grading.",
            ),
            naming(
                "The gradebook keeps a later submission than this download has for",
                self.kept.iter().copied().map(label),
                "To go back to the earlier one, grade it alone.",
            ),
        ];
        warnings.into_iter().flatten()
    }

    /// Stores what is new, and sets the class's rows: first those of the new downloads, and then the others. Returns the
    /// number of the first.
    pub fn store(&self, tables: &Tables<'_>, class: &mut ClassState) -> Result<usize, StoreError> {
        let mut last_row = self.last_row;
        class.present.clear();
        for Arrival { download, submission, earlier } in &self.arrivals {
            let is_unchanged = |earlier: &&SubmissionVersion| {
                (&earlier.download, &earlier.fingerprint) == (download, &submission.files.fingerprint)
                    && StoredSubmission::from(&earlier.submission) == StoredSubmission::from(*submission)
            };
            last_row += i64::from(earlier.is_none());
            let row = earlier.map_or(RowId(last_row), |earlier| earlier.row);
            class.present.push(match earlier.filter(is_unchanged) {
                Some(earlier) => earlier.id,
                None => tables.store_version(row, download, submission, tables.store_files(&submission.files)?)?,
            });
        }
        class.present.extend(self.staying.iter().map(|row| row.id));
        class.withdrawn = self.withdrawn.iter().map(|row| row.id).collect();
        Ok(self.arrivals.len())
    }

    fn is_present(&self, row: &SubmissionVersion) -> bool {
        self.present.contains_key(&row.row)
    }

    /// Returns the submissions of the students who are not in the class now.
    fn added(&self) -> impl Iterator<Item = &Arrival<'a>> {
        self.arrivals.iter().filter(|arrival| !arrival.earlier.is_some_and(|row| self.is_present(row)))
    }

    /// Returns the rows of the class that get other files.
    fn replaced(&self) -> impl Iterator<Item = &'a SubmissionVersion> {
        let changed = |arrival: &Arrival<'a>| {
            arrival.earlier.filter(|row| row.fingerprint != arrival.submission.files.fingerprint)
        };
        self.arrivals.iter().filter_map(changed).filter(|row| self.is_present(row))
    }

    /// Returns the rows that leave the class.
    fn dropped(&self) -> impl Iterator<Item = &'a SubmissionVersion> {
        self.withdrawn.iter().copied().filter(|row| self.is_present(row))
    }
}

/// Returns the versions that have these ids.
pub fn named<'a>(
    versions: &'a HashMap<i64, SubmissionVersion>,
    ids: &[i64],
) -> Result<Vec<&'a SubmissionVersion>, StoreError> {
    ids.iter().map(|id| versions.get(id).ok_or_else(|| StoreError::damaged("a submission is missing"))).collect()
}

/// Returns the student's row if it once held these very files, and another download has replaced them since.
fn later_version<'a>(
    versions: &HashMap<i64, SubmissionVersion>,
    present: &[&'a SubmissionVersion],
    arrival: &Arrival<'_>,
) -> Option<&'a SubmissionVersion> {
    let files = &arrival.submission.files.fingerprint;
    let is_match = |old: &&SubmissionVersion| {
        old.fingerprint == *files && (is_in_same_place(old, arrival) || is_same_student(old, arrival))
    };
    versions.values().filter(is_match).find_map(|old| {
        let row = present.iter().copied().find(|row| row.row == old.row)?;
        (row.id > old.id && row.fingerprint != *files && row.download != arrival.download).then_some(row)
    })
}

/// Returns true if both are the same entry of the same download. An entry whose name holds its owner's stays the same
/// when another layout reads that name differently.
fn is_in_same_place(row: &SubmissionVersion, arrival: &Arrival<'_>) -> bool {
    let (old, new) = (&row.submission, arrival.submission);
    let names_owner = |submission: &Submission| {
        letters(&entry(submission).unwrap_or_default().to_string_lossy()).contains(&letters(&submission.owner))
    };
    row.download == arrival.download
        && entry(old) == entry(new)
        && ((old.id == new.id && has_same_name(row, arrival)) || (names_owner(old) && names_owner(new)))
}

/// Returns true if both have the same id and name. An id alone is not enough: Moodle reuses its participants' numbers.
fn is_same_student(row: &SubmissionVersion, arrival: &Arrival<'_>) -> bool {
    let (old, new) = (&row.submission, arrival.submission);
    // A single late file does not show which system it came from.
    let layouts = [old.layout, new.layout];
    let is_late_file = layouts.contains(&DownloadLayout::CANVAS) && layouts.contains(&DownloadLayout::Files);
    // Anonymous marking in Canvas gives a code in place of the name and the id.
    let is_code = new.layout == DownloadLayout::CANVAS && new.owner.starts_with("anon_") && old.owner == new.owner;
    old.id == new.id
        && (old.layout == new.layout || is_late_file)
        && (is_code || (new.id.is_some() && has_same_name(row, arrival)))
}

/// Returns true if both have the same id in the same course system.
fn has_same_id(row: &SubmissionVersion, arrival: &Arrival<'_>) -> bool {
    let (old, new) = (&row.submission, arrival.submission);
    old.id.is_some() && old.id == new.id && old.layout == new.layout
}

fn has_same_name(row: &SubmissionVersion, arrival: &Arrival<'_>) -> bool {
    letters(&row.submission.owner) == letters(&arrival.submission.owner)
}

/// Returns true if both have the same owner and one has no id. Adding a file to a download can change its layout, and
/// so whether its submissions have ids.
fn has_same_owner(row: &SubmissionVersion, arrival: &Arrival<'_>) -> bool {
    let (old, new) = (&row.submission, arrival.submission);
    old.owner == new.owner && (old.id.is_none() || new.id.is_none())
}

/// Returns true if the row's download no longer exists, and the submission has the same owner and file name.
fn was_moved(row: &SubmissionVersion, arrival: &Arrival<'_>) -> bool {
    let is_lone_file = arrival.download.file_name() == entry(arrival.submission);
    has_same_owner(row, arrival)
        && entry(&row.submission) == entry(arrival.submission)
        && !is_lone_file
        && !row.download.exists()
}

/// Returns the gradebook's other downloads that are earlier copies of `download`. Another section could have the same
/// names, so most of a copy's submissions must also have the same files.
fn earlier_copies<'a>(known: &[&'a SubmissionVersion], download: &Download, given: &[PathBuf]) -> Vec<&'a Path> {
    let mut by_download = HashMap::<&Path, Vec<&SubmissionVersion>>::new();
    for row in known.iter().filter(|row| !given.contains(&row.download)) {
        by_download.entry(&row.download).or_default().push(row);
    }
    let with_files = download.submissions.iter().filter(|submission| submission.files.count > 0);
    let fresh: HashSet<_> = with_files.map(|submission| (&submission.owner, &submission.files.fingerprint)).collect();
    by_download.retain(|_, rows| {
        let again = rows.iter().filter(|row| fresh.contains(&(&row.submission.owner, &row.fingerprint))).count();
        again > 1 && again * 2 > rows.len()
    });
    by_download.into_keys().collect()
}

/// Returns the name of the submission's own file or folder.
fn entry(submission: &Submission) -> Option<&std::ffi::OsStr> {
    Path::new(&submission.program).file_name()
}

/// Returns a name in lower case, without its spaces and punctuation.
fn letters(name: &str) -> String {
    name.to_lowercase().chars().filter(|symbol| symbol.is_alphanumeric()).collect()
}
