use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::members::Folder;
use crate::fs::{FileError, Stamp, disk};
use crate::progress::Progress;
use crate::suite::Blocker;

/// The changes that save a folder. Nothing is touched until they are written.
pub struct FolderSave {
    pub(super) writes: Vec<Write>,
    pub(super) renames: Vec<Rename>,
    /// The files and folders of cases that were removed.
    pub(super) removals: Vec<PathBuf>,
    /// Files to be replaced that another program has changed.
    pub(super) changed_by_others: Vec<PathBuf>,
    /// What the files have no place for, such as "points".
    pub(super) losses: BTreeSet<&'static str>,
    /// What is wrong with the changed cases of an export.
    pub(super) case_blockers: Vec<Blocker>,
    /// The folder afterwards. Members that are to be written have no stamp yet.
    pub(super) saved: Folder,
}

/// Something that saving a folder would destroy or leave out.
#[derive(Debug, thiserror::Error)]
pub enum FolderBlocker {
    #[error("Another program changed {}. It would be replaced.", with_its_folder(.0))]
    ChangedByOthers(PathBuf),
    #[error("{} would be deleted.", with_its_folder(.0))]
    Removal(PathBuf),
    #[error("These files have no place for {}.", crate::words::list(.0))]
    NoPlaceFor(Vec<&'static str>),
    /// A changed case of an export could give students a wrong mark.
    #[error("{0}")]
    Case(Blocker),
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    NotAtAll(#[from] FileError),
    #[error("The folder is saved only in part. Keep your work with Save As, and open the folder again. {0}")]
    InPart(FileError),
}

pub(super) struct Write {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub(super) struct Rename {
    pub from: PathBuf,
    pub to: PathBuf,
}

impl FolderSave {
    pub(super) fn new(folder: &Folder) -> Self {
        Self {
            writes: Vec::new(),
            renames: Vec::new(),
            removals: Vec::new(),
            changed_by_others: Vec::new(),
            losses: BTreeSet::new(),
            case_blockers: Vec::new(),
            saved: Folder {
                members: Vec::new(),
                path: folder.path.clone(),
                is_export: folder.is_export,
                lists: folder.lists.clone(),
                format: folder.format,
                sample: folder.sample.clone(),
            },
        }
    }

    pub(super) fn blockers(&self) -> Vec<FolderBlocker> {
        let mut blockers = Vec::from_iter(self.changed_by_others.iter().cloned().map(FolderBlocker::ChangedByOthers));
        blockers.extend(self.removals.iter().cloned().map(FolderBlocker::Removal));
        blockers.extend(self.case_blockers.iter().cloned().map(FolderBlocker::Case));
        if !self.holds_everything() {
            blockers.push(FolderBlocker::NoPlaceFor(self.losses.iter().copied().collect()));
        }
        blockers
    }

    /// Whether the files have a place for everything in the suite.
    pub fn holds_everything(&self) -> bool {
        self.losses.is_empty()
    }

    /// Returns what the save does, such as `wrote 3 files and renamed 1 file`.
    pub fn in_words(&self) -> String {
        let mut parts = Vec::new();
        for (verb, files) in
            [("wrote", self.writes.len()), ("renamed", self.renames.len()), ("deleted", self.removals.len())]
        {
            if files > 0 {
                parts.push(format!("{verb} {}", crate::words::count(files, "file")));
            }
        }
        if parts.is_empty() { "no file had to change".to_owned() } else { crate::words::list(parts) }
    }

    /// Every file is ready before any is replaced, so a cancel or a full disk changes none.
    pub fn write(mut self, progress: &Progress) -> Result<Folder, SaveError> {
        let mut staged = Vec::new();
        for (done, Write { path, bytes }) in self.writes.iter().enumerate() {
            // A cancel is noticed by the write itself.
            let _ = progress.report(done, self.writes.len());
            disk::create_folder(disk::folder_of(path))?;
            staged.push(disk::stage(path, bytes, &progress.step_of(self.writes.len()))?);
        }
        self.commit(staged).map_err(SaveError::InPart)?;
        for member in &mut self.saved.members {
            member.stamp = member.stamp.or_else(|| Stamp::of(&member.path));
        }
        self.saved.stamp_lists();
        Ok(self.saved)
    }

    /// Nothing is deleted until all the rest has worked.
    fn commit(&self, staged: Vec<disk::Staged>) -> Result<(), FileError> {
        for file in staged {
            file.commit()?;
        }
        for Rename { from, to } in &self.renames {
            rename(from, to).map_err(|error| FileError::writing(to, &error))?;
        }
        for path in &self.removals {
            let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
            removed.map_err(|error| FileError::new(path, format!("not deleted: {error}. Delete it by hand.")))?;
        }
        Ok(())
    }
}

fn with_its_folder(path: &Path) -> String {
    format!("{}/{}", disk::file_name(disk::folder_of(path)), disk::file_name(path))
}

/// Some disks that ignore letter case pass over a rename that changes only capitals, so that goes by a third name.
fn rename(from: &Path, to: &Path) -> std::io::Result<()> {
    if !same_file::is_same_file(from, to).unwrap_or(false) {
        return fs::rename(from, to);
    }
    let between = to.with_file_name(format!("renaming-{}", disk::file_name(to)));
    fs::rename(from, &between)?;
    fs::rename(between, to)
}
