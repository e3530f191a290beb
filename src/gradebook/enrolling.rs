//! Fits the hand-ins of fresh downloads to the rows that a book has, so that each keeps its decisions.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::book::Rows;
use super::{Row, RowId};
use crate::formats::disk;
use crate::roster::{Download, HandIn, Layout};
use crate::runner::Fingerprint;
use crate::words::naming;

pub struct Enrolment {
    /// The downloads' hand-ins in their order, and then those of other downloads.
    pub rows: Vec<Row>,
    /// How many of the rows come from these downloads.
    pub given: usize,
    /// The rows whose files are new to the book.
    pub changed: Vec<RowId>,
    /// They name those whose earlier work no longer counts.
    pub warnings: Vec<String>,
}

/// Whether a row is an earlier state of a hand-in, which is in that download.
type Test<'a> = &'a dyn Fn(&Row, &Path, &HandIn) -> bool;

pub fn enrol(known: Rows, downloads: Vec<Download>) -> Enrolment {
    let places: Vec<PathBuf> = downloads.iter().map(|download| disk::real_path(&download.path)).collect();
    let earlier_copies: HashMap<&Path, Vec<PathBuf>> = (places.iter().zip(&downloads))
        .map(|(place, download)| (place.as_path(), earlier_copies(&known.present, download, &places)))
        .collect();
    let stays = |row: &&Row| !places.contains(&row.download);
    let staying: Vec<RowId> = known.present.iter().filter(stays).map(|row| row.id).collect();
    let present: Vec<RowId> = known.present.iter().map(|row| row.id).collect();
    let mut old: Vec<Option<Row>> = known.present.into_iter().chain(known.withdrawn).map(Some).collect();
    let mut last_id = old.iter().flatten().map(|row| row.id.0).max().unwrap_or(0);

    let fresh: Vec<(&PathBuf, HandIn)> = (places.iter().zip(downloads))
        .flat_map(|(place, download)| download.hand_ins.into_iter().map(move |hand_in| (place, hand_in)))
        .collect();
    let mut earlier: Vec<Option<Row>> = vec![None; fresh.len()];
    let is_in_earlier_copy = |row: &Row, place: &Path, hand_in: &HandIn| {
        earlier_copies[place].contains(&row.download) && has_same_owner(row, hand_in)
    };
    let is_renamed = |row: &Row, place: &Path, hand_in: &HandIn| row.download == place && has_same_owner(row, hand_in);
    // The surest comes first.
    let tests: [Test<'_>; 5] = [&is_in_same_place, &has_same_id, &is_renamed, &is_in_earlier_copy, &was_moved];
    for test in tests {
        for ((place, hand_in), earlier) in fresh.iter().zip(&mut earlier).filter(|(_, earlier)| earlier.is_none()) {
            *earlier = old.iter_mut().find_map(|slot| slot.take_if(|row| test(row, place, hand_in)));
        }
    }

    let mut enrolment = Enrolment { rows: Vec::new(), given: fresh.len(), changed: Vec::new(), warnings: Vec::new() };
    let mut replaced = Vec::new();
    for ((place, hand_in), earlier) in fresh.into_iter().zip(earlier) {
        last_id += i64::from(earlier.is_none());
        let id = earlier.as_ref().map_or(RowId(last_id), |row| row.id);
        let mut row = Row::new(id, place.clone(), hand_in, None);
        match earlier {
            Some(earlier) if earlier.fingerprint == row.fingerprint => row.findings = earlier.findings,
            earlier => {
                replaced.extend(earlier.filter(|earlier| earlier.download != *place).as_ref().map(Row::label));
                enrolment.changed.push(id);
            }
        }
        enrolment.rows.push(row);
    }
    let (stay, gone): (Vec<Row>, Vec<Row>) = old.into_iter().flatten().partition(|row| staying.contains(&row.id));
    enrolment.rows.extend(stay);
    let withdrawn = gone.iter().filter(|row| present.contains(&row.id)).map(Row::label);
    enrolment.warnings.extend(naming(
        "No longer in their download, so no longer marked",
        withdrawn,
        "Grading a download that has them brings them back, with your decisions.",
    ));
    enrolment.warnings.extend(naming(
        "This download replaces what another one had for",
        replaced,
        "If these are other people, give this download a book of its own.",
    ));
    enrolment
}

fn is_in_same_place(row: &Row, download: &Path, hand_in: &HandIn) -> bool {
    row.download == download && row.hand_in.id == hand_in.id && entry(&row.hand_in) == entry(hand_in)
}

/// Under anonymous marking, Canvas has a code in place of the id.
fn has_same_id(row: &Row, _: &Path, hand_in: &HandIn) -> bool {
    let has_same_code =
        hand_in.layout == Layout::Canvas && hand_in.owner.starts_with("anon_") && row.hand_in.owner == hand_in.owner;
    // One late file, named by itself, has no layout to show. Its name must then agree as well.
    let layouts = [row.hand_in.layout, hand_in.layout];
    let is_late_file =
        layouts.contains(&Layout::Canvas) && layouts.contains(&Layout::Files) && row.hand_in.owner == hand_in.owner;
    (layouts[0] == layouts[1] || is_late_file)
        && row.hand_in.id == hand_in.id
        && (hand_in.id.is_some() || has_same_code)
}

/// One more file can change a download's layout, and with it give or take the ids.
fn has_same_owner(row: &Row, hand_in: &HandIn) -> bool {
    row.hand_in.owner == hand_in.owner && (row.hand_in.id.is_none() || hand_in.id.is_none())
}

fn was_moved(row: &Row, download: &Path, hand_in: &HandIn) -> bool {
    let is_lone_file = download.file_name() == entry(hand_in);
    has_same_owner(row, hand_in) && entry(&row.hand_in) == entry(hand_in) && !is_lone_file && !row.download.exists()
}

/// The book's other downloads of the same class. Names alone could be another section's, so most of the hand-ins must
/// be there again with the same files.
fn earlier_copies(known: &[Row], download: &Download, given: &[PathBuf]) -> Vec<PathBuf> {
    let mut by_download = HashMap::<&PathBuf, Vec<&Row>>::new();
    for row in known.iter().filter(|row| !given.contains(&row.download)) {
        by_download.entry(&row.download).or_default().push(row);
    }
    if by_download.is_empty() {
        return Vec::new();
    }
    let with_files = download.hand_ins.iter().filter(|hand_in| !hand_in.files.is_empty());
    let fresh: HashSet<_> = with_files.map(|hand_in| (&hand_in.owner, Fingerprint::of_files(&hand_in.files))).collect();
    by_download.retain(|_, rows| {
        let again = rows.iter().filter(|row| fresh.contains(&(&row.hand_in.owner, row.fingerprint.clone()))).count();
        again > 1 && again * 2 > rows.len()
    });
    by_download.into_keys().cloned().collect()
}

/// The hand-in's own file or folder.
fn entry(hand_in: &HandIn) -> Option<&std::ffi::OsStr> {
    Path::new(&hand_in.program).file_name()
}
