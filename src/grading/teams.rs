//! Whether files that seem to have one owner are several students' work. Merging them would leave some unmarked.

use std::collections::BTreeSet;

use super::canvas::CanvasName;
use super::python::{self, Student};
use super::submissions::{PACKAGE_FILE, is_variation};
use super::upload::Entry;

/// Whether a folder is a section of the class: its files name different teams, or it has only folders, which hold
/// programs of the same name and are not one student's `basic` and `advanced`.
pub fn is_section(files: &[Entry], level: usize) -> bool {
    let programs = || files.iter().filter(|file| file.bytes.is_some()).map(|file| &file.parts[level + 1..]);
    let mut names = BTreeSet::new();
    let repeats = programs().filter_map(<[_]>::last).any(|name| name != PACKAGE_FILE && !names.insert(name));
    let in_own_folders = programs().all(|parts| parts.len() > 1 && !is_variation(&parts[0]));
    let is_plain_folder =
        files.iter().all(|file| file.parts.len() > level + 1 && CanvasName::parse(&file.parts[level]).is_none());
    is_plain_folder && (name_different_teams(files) || (repeats && in_own_folders))
}

/// Whether loose files only look like one student's Canvas downloads, as `lab_3_2026_a.py` and `lab_3_2026_b.py` do.
pub fn are_strangers(files: &[Entry], level: usize) -> bool {
    let mut attachments = BTreeSet::new();
    let shares_attachment = files
        .iter()
        .filter_map(|file| CanvasName::parse(&file.parts[level]))
        .any(|download| !attachments.insert(download.attachment));
    files.iter().all(|file| file.parts.len() == level + 1) && (shares_attachment || name_different_teams(files))
}

/// A file that another imports may be borrowed, header and all, so it does not count.
fn name_different_teams(files: &[Entry]) -> bool {
    let programs: Vec<_> = files
        .iter()
        .filter_map(|file| Some((file.parts.last()?, String::from_utf8_lossy(file.bytes.as_ref()?))))
        .collect();
    let is_imported = |name: &str| programs.iter().any(|(_, text)| python::imports(text, name));
    let teams = programs.iter().filter(|(name, _)| !is_imported(name)).map(|(_, text)| python::students(text));
    let teams: Vec<_> = teams.filter(|team| !team.is_empty()).collect();
    let is_same = |a: &Student, b: &Student| a.name == b.name || (a.id.is_some() && a.id == b.id);
    teams.iter().any(|team| !team.iter().any(|a| teams[0].iter().any(|b| is_same(a, b))))
}
