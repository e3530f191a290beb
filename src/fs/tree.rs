//! Writes a set of files and folders whole or not at all.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{FileError, disk};
use crate::progress::Progress;

/// Files to put in one folder, by their paths inside it.
#[derive(Default)]
pub struct Tree(Vec<(PathBuf, Vec<u8>)>);

impl Tree {
    pub fn add(&mut self, path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) {
        self.0.push((path.into(), bytes.into()));
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Path, &[u8])> {
        self.0.iter().map(|(path, bytes)| (path.as_path(), bytes.as_slice()))
    }

    /// What in `folder` writing would replace.
    pub fn clashes(&self, folder: &Path) -> Vec<PathBuf> {
        self.tops().into_iter().map(|top| folder.join(top)).filter(|path| path.symlink_metadata().is_ok()).collect()
    }

    /// Builds everything out of sight, then swaps it in. Whatever else the folder holds is left alone.
    pub fn write(&self, folder: &Path, progress: &Progress) -> Result<(), FileError> {
        let existed = folder.exists();
        self.swap_in(folder, progress).map_err(|error| {
            if !existed {
                // This removes only an empty folder, which is what a failure leaves.
                let _ = fs::remove_dir(folder);
            }
            FileError::writing(folder, &error)
        })
    }

    fn swap_in(&self, folder: &Path, progress: &Progress) -> io::Result<()> {
        fs::create_dir_all(folder)?;
        let staging = tempfile::Builder::new().prefix(".mazewright-").tempdir_in(folder)?;
        let (new, old) = (staging.path().join("new"), staging.path().join("old"));
        fs::create_dir(&old)?;
        for (done, (path, bytes)) in self.0.iter().enumerate() {
            fs::create_dir_all(disk::folder_of(&new.join(path)))?;
            fs::write(new.join(path), bytes)?;
            progress.report(done + 1, self.0.len()).map_err(io::Error::other)?;
        }
        let out = self.clashes(folder).into_iter().map(|path| (path.clone(), old.join(disk::file_name(&path))));
        let moves: Vec<_> = out.chain(self.tops().into_iter().map(|top| (new.join(top), folder.join(top)))).collect();
        for (done, (from, to)) in moves.iter().enumerate() {
            if let Err(error) = fs::rename(from, to) {
                if moves[..done].iter().rev().any(|(from, to)| fs::rename(to, from).is_err()) {
                    // The old files could not all be put back, so they must not go with the staging folder.
                    return Err(io::Error::other(format!(
                        "{error}; the old files are in {}",
                        staging.keep().display()
                    )));
                }
                return Err(error);
            }
        }
        Ok(())
    }

    fn tops(&self) -> std::collections::BTreeSet<&std::ffi::OsStr> {
        self.0.iter().filter_map(|(path, _)| path.iter().next()).collect()
    }
}
