//! The desktop's file dialog, on a thread of its own.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::jobs::{Job, Jobs};

/// Whether rfd has found no dialog service. It then answers just as it does for Cancel, and only its log message
/// differs.
static SERVICE_FAILED: AtomicBool = AtomicBool::new(false);

/// What a file dialog asks for.
#[derive(Clone)]
pub enum PathKind {
    File,
    /// One file or several.
    Files,
    Folder,
    /// A file to write. This holds the name to suggest, whose extension is added to a name typed without one.
    Save(String),
}

pub struct Picker(Job<Vec<PathBuf>>);

pub enum Picked {
    /// At least one path.
    Paths(Vec<PathBuf>),
    Cancelled,
    NoService,
}

impl Picker {
    pub fn open(title: &str, kind: &PathKind, start: &Path, parent: &eframe::Frame, jobs: &Jobs) -> Self {
        let mut dialog = rfd::FileDialog::new().set_title(title).set_directory(start).set_parent(parent);
        if cfg!(target_os = "linux") {
            // Zenity opens on "Recent" unless the folder is also given as the name. The portal ignores that.
            dialog = dialog.set_file_name(start.join("").to_string_lossy());
        }
        let kind = kind.clone();
        Self(jobs.start(Jobs::SLOW, move |_| match kind {
            PathKind::File => Vec::from_iter(dialog.pick_file()),
            PathKind::Files => dialog.pick_files().unwrap_or_default(),
            PathKind::Folder => Vec::from_iter(dialog.pick_folder()),
            PathKind::Save(name) => Vec::from_iter(dialog.set_file_name(name).save_file()),
        }))
    }

    pub fn poll(&self) -> Option<Picked> {
        Some(match self.0.poll()? {
            Ok(paths) if !paths.is_empty() => Picked::Paths(paths),
            Ok(_) if !SERVICE_FAILED.swap(false, Ordering::Relaxed) => Picked::Cancelled,
            Ok(_) | Err(_) => Picked::NoService,
        })
    }
}

pub fn watch_for_missing_service() {
    struct LogListener;
    impl log::Log for LogListener {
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
    if log::set_logger(&LogListener).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}
