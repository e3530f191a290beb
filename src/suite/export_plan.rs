//! Puts an export into a folder that may hold an earlier export and other people's files.
//!
//! The new files are first written into a hidden folder, which leaves the earlier export whole. While they are then
//! moved into place, the folder holds the file [`UNFINISHED`] and has no manifest or list of answers. So after a kill
//! the folder is the earlier export, the new one, or one that is refused when read.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::formats::MAZE_FILE;
use crate::fs::{FileError, Tree, disk};
use crate::progress::Progress;
use crate::suite::exported::CASES;
use crate::suite::exported::MANIFEST;
use crate::suite::exported::{self, ANSWERS, UNFINISHED};
use crate::suite::{listing, students};
use crate::words::list;

const STAGING: &str = ".mazewright-export";

/// What exporting into a folder would do. Making a plan changes nothing.
#[derive(Clone)]
pub enum ExportPlan {
    /// No file would be lost.
    Ready(ReadyExport),
    /// Files would be replaced or deleted, or answers would lie beside the mazes for students, so a person must agree.
    Replaces(Replacement),
}

/// An export that waits for a person to agree to the loss of these files.
#[derive(Clone)]
pub struct Replacement {
    /// The files that would be written over.
    pub replaced: Vec<PathBuf>,
    /// The files of the earlier export that the new one does not have.
    pub deleted: Vec<PathBuf>,
    /// Whether the folder would still hold mazes that are named like those that students get.
    is_beside_numbered_mazes: bool,
    export: ReadyExport,
}

/// An export with no question left to ask.
#[derive(Clone)]
pub struct ReadyExport {
    folder: PathBuf,
    tree: Arc<Tree>,
    /// The files to delete, by their paths inside the folder.
    obsolete: BTreeSet<PathBuf>,
}

/// One change to the folder. Paths are relative to it.
enum ExportStep<'a> {
    MoveIn(&'a Path),
    Delete(&'a Path),
    DeleteStaging,
}

impl ExportPlan {
    /// Plans to write `tree` into `folder`. `source` is where the suite was read from, and is never deleted.
    /// An error means that something is in the way which an export may not remove.
    pub fn new(tree: Arc<Tree>, folder: &Path, source: Option<&Path>) -> Result<Self, FileError> {
        Self::replacing(exported::written_files(folder), tree, folder, source)
    }

    /// Like [`Self::new`], for the folder that students get. A numbered maze that is there already is deleted too, since
    /// its case may have been hidden since.
    pub fn for_students(tree: Arc<Tree>, folder: &Path, source: Option<&Path>) -> Result<Self, FileError> {
        if let Some(source) = source {
            students::check_is_apart(folder, source)?;
        }
        let earlier = &exported::written_files(folder) | &numbered_mazes(folder)?;
        Self::replacing(earlier, tree, folder, source)
    }

    fn replacing(
        earlier: BTreeSet<PathBuf>,
        tree: Arc<Tree>,
        folder: &Path,
        source: Option<&Path>,
    ) -> Result<Self, FileError> {
        let new_files: BTreeSet<PathBuf> = tree.entries().map(|(path, _)| path.to_owned()).collect();
        for file in &new_files {
            if let Some(obstacle) = obstacle_to(folder, file) {
                return Err(FileError::new(
                    &obstacle,
                    "this is in the export's way. Move it, or choose another folder.",
                ));
            }
        }
        // A person has already agreed to lose the files of an export that was stopped.
        let given_up = exported::unfinished_files(folder);
        let exists = |file: &Path| folder.join(file).symlink_metadata().is_ok();
        let is_source = |file: &Path| source.is_some_and(|source| is_same_file(source, &folder.join(file)));
        let mut obsolete = &(&earlier | &given_up) - &new_files;
        obsolete.retain(|file| exists(file) && obstacle_to(folder, file).is_none() && !is_source(file));
        if new_files.contains(Path::new(MANIFEST)) {
            refuse_other_cases(folder, &(&new_files | &obsolete))?;
        }

        let to_ask_about = |files: &BTreeSet<PathBuf>| -> Vec<PathBuf> {
            files.difference(&given_up).filter(|file| exists(file)).map(|file| folder.join(file)).collect()
        };
        let (replaced, deleted) = (to_ask_about(&new_files), to_ask_about(&obsolete));
        // If the numbered mazes are the suite itself, this is not the students' folder.
        let is_beside_numbered_mazes = !source.is_some_and(|source| is_same_file(source, folder))
            && !numbered_mazes(folder)?.is_subset(&(&new_files | &obsolete));
        let export = ReadyExport { folder: folder.to_owned(), tree, obsolete };
        if replaced.is_empty() && deleted.is_empty() && !is_beside_numbered_mazes {
            return Ok(Self::Ready(export));
        }
        Ok(Self::Replaces(Replacement { replaced, deleted, is_beside_numbered_mazes, export }))
    }
}

impl Replacement {
    /// Returns the export, for when a person has agreed.
    pub fn confirm(self) -> ReadyExport {
        self.export
    }

    /// Such as `replace out/a.txt, and delete the earlier export's out/b.txt`.
    pub fn in_words(&self) -> String {
        let mut parts = Vec::new();
        for (action, files) in [("replace", &self.replaced), ("delete the earlier export's", &self.deleted)] {
            if !files.is_empty() {
                parts.push(format!("{action} {}", list(files.iter().map(|file| file.display()))));
            }
        }
        if self.is_beside_numbered_mazes {
            let folder = self.export.folder.display();
            parts.push(format!(
                "put the answers and any hidden cases in {folder}, which seems to hold the mazes for students"
            ));
        }
        parts.join(", and ")
    }
}

impl ReadyExport {
    /// Writes the export. A cancel or a full disk leaves the folder as it was.
    pub fn write(&self, progress: &Progress) -> Result<(), FileError> {
        let existed = self.folder.exists();
        let failed = |error| FileError::writing(&self.folder, &error);
        fs::create_dir_all(&self.folder).map_err(failed)?;
        let _lock = lock(&self.folder).map_err(failed)?;
        if let Err(error) = self.stage(progress) {
            let _ = self.take(&ExportStep::DeleteStaging);
            if !existed {
                let _ = fs::remove_dir(&self.folder);
            }
            return Err(failed(error));
        }
        for step in self.steps() {
            self.take(&step).map_err(|error| {
                FileError::new(&self.folder, format!("the export is unfinished: {error}. Fix that, and export again."))
            })?;
        }
        Ok(())
    }

    fn stage(&self, progress: &Progress) -> io::Result<()> {
        self.take(&ExportStep::DeleteStaging)?;
        let staging = self.folder.join(STAGING);
        let total = self.tree.entries().count();
        for (done, (file, bytes)) in self.tree.entries().enumerate() {
            let path = staging.join(file);
            fs::create_dir_all(disk::folder_of(&path))?;
            fs::write(path, bytes)?;
            progress.report(done + 1, total).map_err(io::Error::other)?;
        }
        let files = self.tree.entries().map(|(file, _)| file).chain(self.obsolete.iter().map(PathBuf::as_path));
        fs::write(staging.join(UNFINISHED), exported::unfinished_note(files))
    }

    fn steps(&self) -> Vec<ExportStep<'_>> {
        // Scripts take a folder with one of these lists for a whole export, so the lists go first and come back last.
        let is_list = |file: &&Path| *file == Path::new(MANIFEST) || *file == Path::new(ANSWERS);
        let (new_lists, new_files): (Vec<_>, Vec<_>) = self.tree.entries().map(|(file, _)| file).partition(is_list);
        let (old_lists, old_files): (Vec<_>, Vec<_>) = self.obsolete.iter().map(PathBuf::as_path).partition(is_list);
        let mut steps = vec![ExportStep::MoveIn(Path::new(UNFINISHED))];
        steps.extend(new_lists.iter().copied().chain(old_lists).chain(old_files).map(ExportStep::Delete));
        steps.extend(new_files.into_iter().chain(new_lists).map(ExportStep::MoveIn));
        steps.extend([ExportStep::DeleteStaging, ExportStep::Delete(Path::new(UNFINISHED))]);
        steps
    }

    fn take(&self, step: &ExportStep<'_>) -> io::Result<()> {
        let unless_missing = |result: io::Result<()>| match result {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        };
        match step {
            ExportStep::MoveIn(file) => {
                let path = self.folder.join(file);
                fs::create_dir_all(disk::folder_of(&path))?;
                fs::rename(self.folder.join(STAGING).join(file), path)
            }
            ExportStep::Delete(file) => {
                unless_missing(fs::remove_file(self.folder.join(file)))?;
                for parent in folders_above(file) {
                    // This removes only a folder that is now empty.
                    let _ = fs::remove_dir(self.folder.join(parent));
                }
                Ok(())
            }
            ExportStep::DeleteStaging => unless_missing(fs::remove_dir_all(self.folder.join(STAGING))),
        }
    }
}

/// Returns the names of the files in `folder` that are named like those that students get.
fn numbered_mazes(folder: &Path) -> Result<BTreeSet<PathBuf>, FileError> {
    let paths = if folder.is_dir() { disk::list(folder)? } else { Vec::new() };
    let names = paths.iter().map(|path| disk::file_name(path));
    Ok(names.filter(|name| students::is_file_name(name)).map(PathBuf::from).collect())
}

/// Keeps a second export out of the folder until the result is dropped. Not every system can lock a folder.
fn lock(folder: &Path) -> io::Result<Option<fs::File>> {
    let Ok(handle) = fs::File::open(folder) else { return Ok(None) };
    match handle.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(io::Error::other("another export is writing there. Wait for it")),
        _ => Ok(Some(handle)),
    }
}

/// Returns a folder that stands where `file` must go, or a file or a link that stands where one of its folders must go.
fn obstacle_to(folder: &Path, file: &Path) -> Option<PathBuf> {
    let is_folder = |path: &Path| path.symlink_metadata().ok().map(|metadata| metadata.is_dir());
    let path = folder.join(file);
    if is_folder(&path) == Some(true) {
        return Some(path);
    }
    folders_above(file).map(|parent| folder.join(parent)).find(|parent| is_folder(parent) == Some(false))
}

/// A maze that stayed in `cases` would become a case of the new export, and one that no export wrote may not be deleted.
fn refuse_other_cases(folder: &Path, handled: &BTreeSet<PathBuf>) -> Result<(), FileError> {
    if !folder.join(CASES).is_dir() {
        return Ok(());
    }
    for entry in disk::list(&folder.join(CASES))? {
        let maze = if entry.is_dir() { entry.join(MAZE_FILE) } else { entry };
        let is_handled = maze.strip_prefix(folder).is_ok_and(|file| handled.contains(file));
        if !is_handled && maze.is_file() && listing::is_maze_file(&maze) {
            let message = "no export wrote this maze, and it would become a case of the new one. \
                           Move it, or choose another folder.";
            return Err(FileError::new(&maze, message));
        }
    }
    Ok(())
}

fn folders_above(file: &Path) -> impl Iterator<Item = &Path> {
    file.ancestors().skip(1).filter(|parent| !parent.as_os_str().is_empty())
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(false)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::maze::Case;
    use crate::suite::Suite;
    use crate::suite::files::read_with_files;
    use crate::suite::{Allowed, SuitePlan, export};

    fn tree(names: &[&str], maze: &str, flat: bool) -> Arc<Tree> {
        let maze = crate::read(maze.as_bytes()).unwrap().maze;
        let cases = names.iter().map(|name| Case::new(*name, maze.clone())).collect();
        let suite = SuitePlan::of(&Suite { cases, ..Suite::default() }).apply(Allowed::EVERYTHING).unwrap();
        Arc::new(if flat { export::flat_tree(&suite) } else { export::tree(&suite, &Progress::default()).unwrap() })
    }

    fn confirmed(tree: &Arc<Tree>, folder: &Path) -> ReadyExport {
        match ExportPlan::new(tree.clone(), folder, None).unwrap() {
            ExportPlan::Ready(export) => export,
            ExportPlan::Replaces(replacement) => replacement.confirm(),
        }
    }

    /// Whether the files in `folder`, apart from the staging folder, are exactly those of `tree`.
    fn holds(folder: &Path, tree: &Tree) -> bool {
        let mut files = BTreeMap::new();
        for path in glob::glob(&format!("{}/**/*", folder.display())).unwrap().map(Result::unwrap) {
            if path.is_file() && !path.starts_with(folder.join(STAGING)) {
                files.insert(path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap());
            }
        }
        files == tree.entries().map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
    }

    #[test]
    fn an_export_that_stops_after_any_step_is_whole_or_refused_and_the_next_one_recovers() {
        let progress = &Progress::default();
        for (old_is_flat, new_is_flat) in [(false, false), (false, true), (true, false), (true, true)] {
            let old = tree(&["a", "b"], "#####\n     \n#####\n", old_is_flat);
            let new = tree(&["b", "c"], "#####\n  M  \n#####\n", new_is_flat);
            let next = tree(&["d"], "#####\n  #  \n#####\n", old_is_flat);
            for steps_taken in 0.. {
                let root = tempfile::tempdir().unwrap();
                let folder = root.path();
                confirmed(&old, folder).write(progress).unwrap();
                let export = confirmed(&new, folder);
                export.stage(progress).unwrap();
                let steps = export.steps();
                steps[..steps_taken].iter().for_each(|step| export.take(step).unwrap());

                match read_with_files(&[folder.to_owned()], &mut |_| {}) {
                    Ok(_) => assert!(holds(folder, &old) || holds(folder, &new), "after {steps_taken} steps"),
                    Err(error) => assert!(error.to_string().contains("did not finish"), "{error}"),
                }
                confirmed(&next, folder).write(progress).unwrap();
                assert!(holds(folder, &next) && !folder.join(STAGING).exists(), "after {steps_taken} steps");
                if steps_taken == steps.len() {
                    break;
                }
            }
        }
    }
}
