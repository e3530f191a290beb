//! Opening a file, a folder, a pasted picture or a new document.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::ColorImage;

use super::saving;
use crate::app::dialogs::{Import, ImportPicture};
use crate::app::jobs::Jobs;
use crate::app::{App, grades_screen, maze_screen};
use crate::editor::{Opened, load};
use crate::formats::CourseFormat;
use crate::formats::import::picture::{self, Image};
use crate::fs::{FileError, Stamp, disk};
use crate::grader::is_gradebook;
use crate::progress::Progress;
use crate::suite::{files, text_needing_choices};

/// Opens whatever the user chose: a maze, a suite, a folder, several mazes, a gradebook or a program.
pub fn open(app: &mut App, paths: Vec<PathBuf>) {
    match &paths[..] {
        // These two open beside the document, so no work is at risk.
        [path] if is_gradebook(path) => grades_screen::open_gradebook(app, path.clone()),
        [path] if disk::extension(path) == "py" && path.is_file() => maze_screen::open_program(app, &path.clone()),
        _ => saving::ask_about_unsaved_work(app, move |app| read(app, &paths, App::replace_document)),
    }
}

/// Opens a document that comes from no file.
pub fn open_new(app: &mut App, opened: Opened) {
    saving::ask_about_unsaved_work(app, |app| app.replace_document(opened));
}

pub fn open_pasted_picture(app: &mut App, pasted: Arc<ColorImage>) {
    let pixels = pasted.pixels().len();
    let convert = move |_: &Progress| {
        let rgba = pasted.pixels().iter().flat_map(|colour| colour.to_srgba_unmultiplied()).collect();
        Image::from_rgba(pasted.width(), pasted.height(), rgba).map_err(|error| format!("Not pasted: {error}"))
    };
    app.shell.try_work("Pasting", pixels, convert, |app, image| {
        app.shell.ask(ImportPicture::new("Pasted picture".to_owned(), image, app.shell.jobs.clone()), open_new);
    });
}

/// Reads a document and gives it to `done`. If the file does not settle how it is read, the import dialog asks first.
pub fn read(app: &mut App, paths: &[PathBuf], done: impl FnOnce(&mut App, Opened) + 'static) {
    read_like(app, paths, None, done);
}

/// Like [`read`], for files that may already have a `sample`, so that the user is not asked again.
pub fn read_like(
    app: &mut App,
    paths: &[PathBuf],
    sample: Option<CourseFormat>,
    done: impl FnOnce(&mut App, Opened) + 'static,
) {
    let paths: Vec<PathBuf> = paths.iter().map(|path| std::path::absolute(path).unwrap_or(path.clone())).collect();
    if paths.len() > 1 || paths[0].is_dir() {
        return read_cases(app, paths, sample, done);
    }
    let path = paths[0].clone();
    let stamp = Stamp::of(&path);
    let read = move |progress: &Progress| {
        read_file(&paths[0], stamp, progress).map_err(|error| format!("Not opened. {error}"))
    };
    app.shell.try_work("Opening", stamp.map_or(0, Stamp::length), read, move |app, contents| {
        let jobs = app.shell.jobs.clone();
        match contents {
            FileContents::Document(opened) => done(app, *opened),
            FileContents::OtherText(bytes) => app.shell.ask(Import::new(&path, stamp, bytes, jobs), done),
            FileContents::Picture(image) => {
                app.shell.ask(ImportPicture::new(disk::file_name(&path), image, jobs), done)
            }
        }
    });
}

/// Reads the cases of files and folders and gives them to `done`. It then shows what had to be repaired. If there is no
/// `sample` yet, the import dialog asks about the first file that needs one.
fn read_cases(
    app: &mut App,
    paths: Vec<PathBuf>,
    sample: Option<CourseFormat>,
    done: impl FnOnce(&mut App, Opened) + 'static,
) {
    let sources = paths.clone();
    let read = move |_: &Progress| {
        let mut warnings = Vec::new();
        match files::read_like(&sources, sample.as_ref(), &mut |warning| warnings.extend(warning.in_words())) {
            Ok(read) => Ok((read, warnings)),
            Err(error) => {
                let unclear_text = if sample.is_none() { text_needing_choices(error.path()) } else { None };
                Err((error, unclear_text))
            }
        }
    };
    app.shell.work("Opening", Jobs::SLOW, read, move |app, result| match result {
        Ok((read, warnings)) => {
            done(app, Opened::of_files(&paths, read));
            app.shell.notices.warn(warnings);
        }
        Err((error, None)) => app.shell.notices.error(error),
        Err((error, Some(bytes))) => {
            let dialog = Import::for_sample(error.path(), bytes, app.shell.jobs.clone());
            app.shell.ask(dialog, move |app, opened| match opened.document.format() {
                Some(format) => read_cases(app, paths, Some(format.clone()), done),
                None => app.shell.notices.error(format!(
                    "Not opened. {} gives no format to read other files in. Correct it, or open it alone and save it.",
                    disk::file_name(error.path())
                )),
            });
        }
    });
}

enum FileContents {
    Document(Box<Opened>),
    OtherText(Vec<u8>),
    Picture(Image),
}

fn read_file(path: &Path, stamp: Option<Stamp>, progress: &Progress) -> Result<FileContents, FileError> {
    let bytes = disk::read_watched(path, progress)?;
    progress.lose_count();
    if picture::is_picture(&bytes) {
        return Image::decode(&bytes).map(FileContents::Picture).map_err(|error| FileError::new(path, error));
    }
    Ok(match load(path, stamp, &bytes).map_err(|error| FileError::new(path, error))? {
        Some(opened) => FileContents::Document(Box::new(opened)),
        None => FileContents::OtherText(bytes),
    })
}
