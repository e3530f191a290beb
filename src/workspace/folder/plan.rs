use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use super::members::Folder;
use crate::formats::{FileError, disk};
use crate::workspace::Stamp;

/// What saving a folder would do. Nothing is touched until it is carried out.
pub struct SavePlan {
    pub(super) writes: Vec<Write>,
    pub(super) renames: Vec<Rename>,
    /// The files and folders of cases that were removed.
    pub removals: Vec<PathBuf>,
    /// Files to be replaced that another program has changed.
    pub changed_by_others: Vec<PathBuf>,
    /// What the files have no place for, such as "points".
    pub losses: BTreeSet<&'static str>,
    /// The folder afterwards. Members that are to be written have no stamp yet.
    pub(super) saved: Folder,
}

pub(super) struct Write {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

pub(super) struct Rename {
    pub from: PathBuf,
    pub to: PathBuf,
}

impl SavePlan {
    pub(super) fn new(folder: &Folder) -> Self {
        Self {
            writes: Vec::new(),
            renames: Vec::new(),
            removals: Vec::new(),
            changed_by_others: Vec::new(),
            losses: BTreeSet::new(),
            saved: Folder { members: Vec::new(), path: folder.path.clone(), is_export: folder.is_export },
        }
    }

    /// Such as `wrote 3 files, and renamed 1`.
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

    /// Each file is written whole or not at all. Nothing is deleted until all the rest has worked.
    pub fn carry_out(mut self) -> Result<Folder, FileError> {
        for Write { path, bytes } in &self.writes {
            disk::create_folder(disk::folder_of(path))?;
            disk::write(path, bytes)?;
        }
        for Rename { from, to } in &self.renames {
            fs::rename(from, to).map_err(|error| FileError::writing(to, &error))?;
        }
        for path in &self.removals {
            let removed = if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) };
            removed.map_err(|error| FileError::new(path, format!("not deleted: {error}. Delete it by hand.")))?;
        }
        for member in &mut self.saved.members {
            member.stamp = member.stamp.or_else(|| Stamp::of(&member.path));
        }
        Ok(self.saved)
    }
}
