use std::path::{Path, PathBuf};

use crate::app::action::{Action, FileAction};
use crate::app::shell::Shell;
use crate::formats::{FileError, disk};
use crate::workspace::{self, Jobs, Opened, Stamp};

/// Opens a file or a folder. `opened` follows if that works.
pub fn open(path: &Path, opened: Action, shell: &mut Shell) {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    if path.is_dir() {
        return open_together(vec![path], opened, shell);
    }
    let stamp = Stamp::of(&path);
    shell.work("Opening", stamp.map_or(0, Stamp::length), move |_| {
        open_file(path, stamp, opened).unwrap_or_else(|error| Action::Fail(format!("Not opened. {error}")))
    });
}

/// Opens a folder, or several files, as a suite that is saved in place.
pub fn open_together(paths: Vec<PathBuf>, opened: Action, shell: &mut Shell) {
    shell.work("Opening", Jobs::SLOW, move |_| {
        Action::with_suite_from(&paths, |read| Action::adopt(Opened::of_files(&paths, read)).then(opened))
    });
}

fn open_file(path: PathBuf, stamp: Option<Stamp>, opened: Action) -> Result<Action, FileError> {
    let bytes = disk::read(&path)?;
    Ok(match workspace::load(&path, stamp, &bytes).map_err(|error| FileError::new(&path, error))? {
        Some(document) => Action::adopt(document).then(opened),
        None => FileAction::Import { path, bytes, opened: Box::new(opened) }.into(),
    })
}
