use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use crate::app::action::{Action, FileAction, GradesAction, MazeAction};
use crate::app::shell::Shell;
use crate::formats::picture::{self, Image};
use crate::formats::{FileError, disk};
use crate::gradebook::is_book;
use crate::progress::Progress;
use crate::workspace::{self, Jobs, Opened, Stamp};

/// Opens a file or a folder. `opened` follows if that works.
pub fn open(path: &Path, opened: Action, shell: &mut Shell) {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    if path.is_dir() {
        return open_together(vec![path], opened, shell);
    }
    if let Some(action) = beside_the_document(&path) {
        return shell.send(action);
    }
    let stamp = Stamp::of(&path);
    shell.work("Opening", stamp.map_or(0, Stamp::length), move |progress| {
        open_file(path, stamp, opened, progress).unwrap_or_else(|error| Action::Fail(format!("Not opened. {error}")))
    });
}

/// A gradebook or a program opens without taking the document's place.
pub fn beside_the_document(path: &Path) -> Option<Action> {
    if is_book(path) {
        return Some(GradesAction::OpenBook(path.to_owned()).into());
    }
    (disk::extension(path) == "py" && path.is_file()).then(|| MazeAction::OpenProgram(path.to_owned()).into())
}

/// Opens a folder, or several files, as a suite that is saved in place.
pub fn open_together(paths: Vec<PathBuf>, opened: Action, shell: &mut Shell) {
    shell.work("Opening", Jobs::SLOW, move |_| {
        Action::with_suite_from(&paths, |read| Action::adopt(Opened::of_files(&paths, read)).then(opened))
    });
}

pub fn open_pasted(pasted: Arc<ColorImage>, shell: &mut Shell) {
    shell.work("Pasting", pasted.pixels().len(), move |_| {
        let rgba = pasted.pixels().iter().flat_map(|colour| colour.to_srgba_unmultiplied()).collect();
        match Image::from_rgba(pasted.width(), pasted.height(), rgba) {
            Ok(image) => import_picture("Pasted picture".to_owned(), image, Action::NOTHING),
            Err(error) => Action::Fail(format!("Not pasted: {error}")),
        }
    });
}

fn import_picture(name: String, image: Image, opened: Action) -> Action {
    FileAction::ImportPicture { name, image: Box::new(image), opened: Box::new(opened) }.into()
}

fn open_file(path: PathBuf, stamp: Option<Stamp>, opened: Action, progress: &Progress) -> Result<Action, FileError> {
    let bytes = disk::read_watched(&path, progress)?;
    progress.lose_count();
    if picture::is_picture(&bytes) {
        let image = Image::decode(&bytes).map_err(|error| FileError::new(&path, error))?;
        return Ok(import_picture(disk::file_name(&path), image, opened));
    }
    Ok(match workspace::load(&path, stamp, &bytes).map_err(|error| FileError::new(&path, error))? {
        Some(document) => Action::adopt(document).then(opened),
        None => FileAction::Import { path, bytes, opened: Box::new(opened) }.into(),
    })
}
