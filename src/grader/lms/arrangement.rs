//! Finds a download's layout, and the folder inside it where the class begins.

use std::path::{Path, PathBuf};

use super::claim::Sorting;
use super::contents::IsProgram;
use super::entry::Entry;
use super::layout::DownloadLayout;
use super::plain::{self, MAX_WRAPPERS};
use super::systems::{blackboard, canvas, coursys, d2l, gradescope, moodle};

/// Those whose names are least likely to arise by accident are tried first.
const SYSTEMS: [DownloadLayout; 6] = [
    DownloadLayout::Moodle,
    DownloadLayout::Blackboard,
    DownloadLayout::D2l,
    DownloadLayout::Gradescope,
    DownloadLayout::Canvas,
    DownloadLayout::CourSys,
];

pub struct Arrangement {
    pub layout: DownloadLayout,
    /// The download's path, then any wrappers.
    pub folder: PathBuf,
    pub sorting: Sorting,
}

/// A folder where the class may begin.
struct Level {
    folder: PathBuf,
    entries: Vec<Entry>,
}

impl Arrangement {
    /// It has no claims if nothing fits.
    pub fn find(path: &Path, entries: Vec<Entry>, forced: Option<DownloadLayout>, is_program: IsProgram) -> Self {
        let levels = levels(path, entries, is_program);
        for level in &levels {
            for system in SYSTEMS {
                if forced.is_none_or(|forced| forced == system) && level.is_from(system, is_program) {
                    return level.read(system, forced.is_some(), is_program);
                }
            }
        }
        let innermost = levels.len() - 1;
        let is_class = match forced {
            Some(DownloadLayout::Folders | DownloadLayout::CourSys) => levels[innermost].count(Entry::holds_files) > 1,
            Some(_) => true,
            None => levels[innermost].count(|entry| plain::is_submission(entry, is_program)) > 1,
        };
        // Zipping a class's folder wraps it in one more. On disk, a lone folder is more likely a class of one.
        let level = match forced {
            None | Some(DownloadLayout::Folders | DownloadLayout::CourSys) if path.is_dir() => &levels[0],
            _ if is_class => &levels[innermost],
            _ => &levels[innermost.saturating_sub(1)],
        };
        match forced {
            Some(layout) => level.read(layout, true, is_program),
            None => level.read_as_plain(is_program),
        }
    }
}

/// The top of the download, and then each folder or zip that is alone in the one before.
fn levels(path: &Path, entries: Vec<Entry>, is_program: IsProgram) -> Vec<Level> {
    let mut levels = vec![Level { folder: path.to_owned(), entries }];
    for index in 0..MAX_WRAPPERS {
        let Some(wrapper) = plain::lone_holder(&levels[index].entries, is_program) else { break };
        let Ok(entries) = wrapper.children() else { break };
        levels.push(Level { folder: levels[index].folder.join(&wrapper.name), entries });
    }
    levels
}

impl Level {
    fn count(&self, is_wanted: impl Fn(&Entry) -> bool) -> usize {
        self.entries.iter().filter(|entry| is_wanted(entry)).count()
    }

    fn read(&self, layout: DownloadLayout, is_forced: bool, is_program: IsProgram) -> Arrangement {
        let entries = &self.entries;
        let sorting = match layout {
            DownloadLayout::Canvas => canvas::read(entries, is_forced),
            DownloadLayout::CourSys => coursys::read(entries),
            DownloadLayout::Moodle => moodle::read(entries),
            DownloadLayout::D2l => d2l::read(entries),
            DownloadLayout::Blackboard => blackboard::read(entries),
            DownloadLayout::Gradescope => gradescope::read(entries),
            DownloadLayout::Folders if self.count(Entry::holds_files) == 0 => Sorting::default(),
            DownloadLayout::Files if entries.iter().all(Entry::is_folder) => Sorting::default(),
            DownloadLayout::Folders | DownloadLayout::Files => plain::read(entries, is_program),
        };
        Arrangement { layout, folder: self.folder.clone(), sorting }
    }

    /// Whether at least half of the entries that matter have this system's names.
    fn is_from(&self, system: DownloadLayout, is_program: IsProgram) -> bool {
        // Any folder's name could be a CourSys userid.
        if system == DownloadLayout::CourSys {
            return coursys::has_its_marks(&self.entries);
        }
        let Sorting { claims, strays, .. } = self.read(system, false, is_program).sorting;
        let misfits = strays.iter().filter(|stray| plain::is_submission(stray, is_program)).count();
        !claims.is_empty() && self.entries.len() - strays.len() >= misfits
    }

    fn read_as_plain(&self, is_program: IsProgram) -> Arrangement {
        let submissions = self.count(|entry| plain::is_submission(entry, is_program));
        let layout = if self.count(Entry::holds_files) * 2 > submissions {
            DownloadLayout::Folders
        } else {
            DownloadLayout::Files
        };
        let mut arrangement = self.read(layout, false, is_program);
        for system in SYSTEMS.into_iter().filter(|&system| system != DownloadLayout::CourSys) {
            let Sorting { claims, warnings, .. } = self.read(system, false, is_program).sorting;
            if !claims.is_empty() {
                arrangement.sorting.warnings.push(format!(
                    "too few names are like those from {}, so each entry is a row. To group them, choose {}.",
                    system.title(),
                    system.choice()
                ));
            } else {
                arrangement.sorting.warnings.extend(warnings);
            }
        }
        arrangement
    }
}
