//! Recognises a download's layout, and finds the folder inside it that holds the class.

use std::path::{Path, PathBuf};

use super::course_system::CourseSystem;
use super::download_entry::DownloadEntry;
use super::download_layout::DownloadLayout;
use super::plain::{self, MAX_WRAPPERS};
use super::submission::SubmissionDoubt;
use super::submission_files::IsProgram;
use super::systems;
use super::unread_submission::{EntriesByOwner, UnreadSubmission};

/// A download's layout, with its entries grouped as that layout says.
pub struct FoundLayout {
    pub layout: DownloadLayout,
    /// The folder that holds the class. This is the download's path, followed by any wrappers.
    pub folder: PathBuf,
    pub by_owner: EntriesByOwner,
}

/// A folder that may be the one that holds the class.
struct CandidateFolder {
    folder: PathBuf,
    entries: Vec<DownloadEntry>,
}

impl FoundLayout {
    /// Recognises the layout of `entries`, or uses the `forced` one. The result has no submissions if nothing fits.
    pub fn find(
        path: &Path,
        entries: Vec<DownloadEntry>,
        forced: Option<DownloadLayout>,
        is_program: IsProgram,
    ) -> Self {
        let levels = levels(path, entries, is_program);
        for level in &levels {
            for system in systems::in_recognition_order() {
                let layout = DownloadLayout::System(system);
                if forced.is_none_or(|forced| forced == layout) && level.is_from(system, is_program) {
                    return level.read(layout, forced.is_some(), is_program);
                }
            }
        }
        let innermost = levels.len() - 1;
        let is_class = match forced {
            Some(layout) if layout.has_plain_folders() => levels[innermost].count(DownloadEntry::holds_files) > 1,
            Some(_) => true,
            None => levels[innermost].count(|entry| plain::is_submission(entry, is_program)) > 1,
        };
        // Zipping a class's folder wraps it in one more folder. On disk, a folder that is alone is more likely to be a
        // class with one student.
        let level = if path.is_dir() && forced.is_none_or(DownloadLayout::has_plain_folders) {
            &levels[0]
        } else if is_class {
            &levels[innermost]
        } else {
            &levels[innermost.saturating_sub(1)]
        };
        match forced {
            Some(layout) => level.read(layout, true, is_program),
            None => level.read_as_plain(is_program),
        }
    }
}

/// Returns the top of the download, followed by each folder or zip that is the only submission in the one before.
fn levels(path: &Path, entries: Vec<DownloadEntry>, is_program: IsProgram) -> Vec<CandidateFolder> {
    let mut levels = vec![CandidateFolder { folder: path.to_owned(), entries }];
    for index in 0..MAX_WRAPPERS {
        let Some(wrapper) = plain::only_container(&levels[index].entries, is_program) else { break };
        let Ok(entries) = wrapper.children() else { break };
        levels.push(CandidateFolder { folder: levels[index].folder.join(&wrapper.name), entries });
    }
    levels
}

impl CandidateFolder {
    fn count(&self, is_wanted: impl Fn(&DownloadEntry) -> bool) -> usize {
        self.entries.iter().filter(|entry| is_wanted(entry)).count()
    }

    fn read(&self, layout: DownloadLayout, is_forced: bool, is_program: IsProgram) -> FoundLayout {
        let entries = &self.entries;
        let by_owner = match layout {
            DownloadLayout::System(system) => (system.group_by_owner)(entries, is_forced),
            DownloadLayout::Folders if self.count(DownloadEntry::holds_files) == 0 => EntriesByOwner::default(),
            DownloadLayout::Files if entries.iter().all(DownloadEntry::is_folder) => EntriesByOwner::default(),
            DownloadLayout::Folders | DownloadLayout::Files => plain::read(entries, is_program),
        };
        FoundLayout { layout, folder: self.folder.clone(), by_owner }
    }

    /// Returns true if the folder has the system's telltale files. For a system that has none, at least half of the
    /// possible submissions must be named as the system names them.
    fn is_from(&self, system: &CourseSystem, is_program: IsProgram) -> bool {
        if let Some(has_telltale_files) = system.has_telltale_files {
            return has_telltale_files(&self.entries);
        }
        let EntriesByOwner { submissions, unmatched, .. } = (system.group_by_owner)(&self.entries, false);
        let misfits = unmatched.iter().filter(|entry| plain::is_submission(entry, is_program)).count();
        !submissions.is_empty() && self.entries.len() - unmatched.len() >= misfits
    }

    /// Reads each entry as one submission, and warns if some names look like a course system's.
    fn read_as_plain(&self, is_program: IsProgram) -> FoundLayout {
        let submissions = self.count(|entry| plain::is_submission(entry, is_program));
        let layout = if self.count(DownloadEntry::holds_files) * 2 > submissions {
            DownloadLayout::Folders
        } else {
            DownloadLayout::Files
        };
        let mut found = self.read(layout, false, is_program);
        for system in systems::in_recognition_order() {
            if system.has_telltale_files.is_some() {
                continue;
            }
            let EntriesByOwner { submissions, warnings, .. } = (system.group_by_owner)(&self.entries, false);
            if !submissions.is_empty() {
                let remedy =
                    format!("To group them by student, choose {}.", DownloadLayout::System(system).name_and_flag());
                found.by_owner.warnings.push(format!(
                    "only a few names look as if they are from {}, so each entry is graded separately. {remedy}",
                    system.title
                ));
                for grouped in &submissions {
                    doubt_parts_of(grouped, &mut found.by_owner.submissions, &remedy);
                }
            } else {
                found.by_owner.warnings.extend(warnings);
            }
        }
        found
    }
}

/// Adds a doubt to each of the `separate` submissions that a course system would have `grouped` with another.
fn doubt_parts_of(grouped: &UnreadSubmission, separate: &mut [UnreadSubmission], remedy: &str) {
    let entries = grouped.top_entries();
    if entries.len() > 1 {
        let reason = format!("{} may be one student's work. {remedy}", crate::words::list(&entries));
        for unread in separate.iter_mut().filter(|unread| !unread.top_entries().is_disjoint(&entries)) {
            unread.doubts.push(SubmissionDoubt::UncertainOwner(reason.clone()));
        }
    }
}
