//! Asking the user for a path, with the desktop's file dialog or else with a text field.

use std::path::{Path, PathBuf};

use super::picker::{Picked, Picker};
use super::{PathKind, Shell};
use crate::app::App;
use crate::app::dialogs::{Question, TypedPath};
use crate::fs::disk;

type PathsCallback = Box<dyn FnOnce(&mut App, Vec<PathBuf>)>;

pub(super) struct PathRequest {
    title: &'static str,
    kind: PathKind,
    chosen: PathsCallback,
    /// The desktop's dialog. It opens in the frame after the request, when the parent window is at hand.
    picker: Option<Picker>,
}

impl Shell {
    /// Asks for one path. If it is for saving, `chosen` runs only once the user has agreed to replace any file there.
    pub fn ask_for_path(
        &mut self,
        title: &'static str,
        kind: PathKind,
        chosen: impl FnOnce(&mut App, PathBuf) + 'static,
    ) {
        self.ask_for_paths(title, kind, |app, mut paths| chosen(app, paths.remove(0)));
    }

    /// Asks for one or more paths.
    pub fn ask_for_paths(
        &mut self,
        title: &'static str,
        kind: PathKind,
        chosen: impl FnOnce(&mut App, Vec<PathBuf>) + 'static,
    ) {
        let request = PathRequest { title, kind, chosen: Box::new(chosen), picker: None };
        if self.has_file_dialogs {
            self.path_request = Some(request);
            self.ctx.request_repaint();
        } else {
            let dialog = TypedPath::new(title, &request.kind, self.preferences.start_folder());
            self.ask(dialog, |app, path| request.finish(app, vec![path], false));
        }
    }

    pub fn poll_picker(&mut self, frame: &eframe::Frame) {
        let Some(mut request) = self.path_request.take() else { return };
        let picker = request.picker.get_or_insert_with(|| {
            Picker::open(request.title, &request.kind, &self.preferences.start_folder(), frame, &self.jobs)
        });
        match picker.poll() {
            None => self.path_request = Some(request),
            Some(Picked::Paths(paths)) => self.defer(|app| request.finish(app, paths, true)),
            Some(Picked::Cancelled) => {}
            Some(Picked::NoService) => {
                self.has_file_dialogs = false;
                self.ask_for_paths(request.title, request.kind, request.chosen);
            }
        }
    }
}

impl PathRequest {
    /// Hands the paths on. `is_replacing_confirmed` is true if the desktop's dialog has already asked about replacing.
    fn finish(self, app: &mut App, mut paths: Vec<PathBuf>, mut is_replacing_confirmed: bool) {
        let path = &mut paths[0];
        let folder = std::path::absolute(disk::folder_of(path)).ok();
        app.shell.preferences.settings.folder = folder.filter(|folder| folder.is_dir());
        if let PathKind::Save(suggested) = &self.kind {
            if path.extension().is_none() && !path.is_dir() {
                path.set_extension(disk::extension(Path::new(suggested)));
                is_replacing_confirmed = false;
            }
            if !is_replacing_confirmed && path.is_file() {
                let question = Question::new("Replace the file?", format!("{} already exists.", path.display()));
                return app.shell.ask(question.or("Replace", ()), |app, ()| (self.chosen)(app, paths));
            }
        }
        (self.chosen)(app, paths);
    }
}
