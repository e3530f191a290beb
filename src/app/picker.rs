//! Asking for a path: through the desktop's dialog on a thread of its own or, where there is none, by typing.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use super::App;
use super::dialogs::{Question, TypedPath};
use crate::formats::disk;
use crate::workspace::{Job, Jobs};

/// With no dialog service, rfd answers just as it does for Cancel. Its log message is the only difference.
static SERVICE_FAILED: AtomicBool = AtomicBool::new(false);

pub struct Picker {
    native: bool,
    request: Option<Request>,
    showing: Option<Job<Option<PathBuf>>>,
}

pub struct Request {
    pub title: &'static str,
    pub kind: Kind,
    then: WithPath,
}

type WithPath = Box<dyn FnOnce(&mut App, PathBuf) + Send>;

pub enum Kind {
    Open,
    Folder,
    /// With the name to suggest, whose extension is added to a name typed without one.
    Save(String),
}

impl Picker {
    pub fn new(native: bool) -> Self {
        Self { native, request: None, showing: None }
    }

    pub fn is_open(&self) -> bool {
        self.request.is_some()
    }
}

impl Request {
    /// Hands the path on. `confirmed` says that whoever chose it has already been asked about overwriting.
    pub fn finish(self, app: &mut App, mut path: PathBuf, mut confirmed: bool) {
        app.settings.folder = std::path::absolute(disk::folder_of(&path)).ok().filter(|folder| folder.is_dir());
        let Kind::Save(suggested) = &self.kind else { return (self.then)(app, path) };
        if path.extension().is_none() && !path.is_dir() {
            path.set_extension(disk::extension(Path::new(suggested)));
            confirmed = false;
        }
        if confirmed || !path.is_file() {
            return (self.then)(app, path);
        }
        let question = Question::new("Replace the file?", format!("{} already exists.", path.display()));
        app.show_dialog(question.choice("Replace", move |app| (self.then)(app, path)));
    }
}

impl App {
    pub(super) fn pick(
        &mut self,
        title: &'static str,
        kind: Kind,
        then: impl FnOnce(&mut Self, PathBuf) + Send + 'static,
    ) {
        let request = Request { title, kind, then: Box::new(then) };
        if self.picker.native {
            self.picker.request = Some(request);
            self.ctx.request_repaint();
        } else {
            self.show_dialog(TypedPath::new(request, self.settings.folder.as_deref()));
        }
    }

    pub(super) fn poll_picker(&mut self, frame: &eframe::Frame) {
        let picker = &mut self.picker;
        let Some(request) = &picker.request else { return };
        let showing = picker.showing.get_or_insert_with(|| {
            let start = self
                .settings
                .folder
                .clone()
                .filter(|folder| folder.is_dir())
                .or(std::env::current_dir().ok())
                .unwrap_or_default();
            let mut dialog = rfd::FileDialog::new().set_title(request.title).set_directory(&start).set_parent(frame);
            if cfg!(target_os = "linux") {
                // Zenity opens on "Recent" unless the folder is also given as the name. The portal ignores that.
                dialog = dialog.set_file_name(start.join("").to_string_lossy());
            }
            let (dialog, show): (_, fn(_) -> _) = match &request.kind {
                Kind::Open => (dialog, rfd::FileDialog::pick_file),
                Kind::Folder => (dialog, rfd::FileDialog::pick_folder),
                Kind::Save(name) => (dialog.set_file_name(name), rfd::FileDialog::save_file),
            };
            self.jobs.start(Jobs::SLOW, move |_| show(dialog))
        });
        let Some(answer) = showing.poll() else { return };
        picker.showing = None;
        match (picker.request.take(), answer) {
            (Some(request), Ok(Some(path))) => request.finish(self, path, true),
            (Some(request), answer) if answer.is_err() || SERVICE_FAILED.swap(false, Ordering::Relaxed) => {
                picker.native = false;
                self.pick(request.title, request.kind, request.then);
            }
            _ => {}
        }
    }
}

pub fn watch_for_missing_service() {
    struct Watcher;
    impl log::Log for Watcher {
        fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
            metadata.target().starts_with("rfd")
        }

        fn log(&self, record: &log::Record<'_>) {
            if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
                SERVICE_FAILED.store(true, Ordering::Relaxed);
            }
        }

        fn flush(&self) {}
    }
    if log::set_logger(&Watcher).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}
