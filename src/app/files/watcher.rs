use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use walkdir::WalkDir;

use crate::app::jobs::Jobs;
use crate::fs::Stamp;

const INTERVAL: Duration = Duration::from_millis(500);

/// Looks at files and folders from a thread, so that the window can sleep until one changes. Unlike the system's
/// change events, polling also works on network folders and survives an editor that saves by renaming.
pub struct Watcher {
    changed: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(paths: Vec<PathBuf>, jobs: &Jobs) -> Self {
        let watcher = Self { changed: Arc::new(AtomicBool::new(true)) };
        let flag = Arc::downgrade(&watcher.changed);
        let jobs = jobs.clone();
        let mut reported = stamps(&paths);
        let mut last = reported.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(INTERVAL);
                let Some(changed) = flag.upgrade() else { return };
                let now = stamps(&paths);
                // Only a file that has stopped changing is worth reading.
                if now == last && now != reported {
                    reported.clone_from(&now);
                    changed.store(true, Ordering::Relaxed);
                    jobs.wake();
                }
                last = now;
            }
        });
        watcher
    }

    /// Whether a file may have changed since this was last asked. It is true the first time.
    pub fn may_have_changed(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }
}

/// Returns the stamp of each of these files, and of everything in these folders that is not hidden.
fn stamps(paths: &[PathBuf]) -> Vec<(PathBuf, Option<Stamp>)> {
    let mut stamps = Vec::new();
    for path in paths {
        let entries = WalkDir::new(path).sort_by_file_name().into_iter();
        let shown =
            entries.filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."));
        for entry in shown.flatten() {
            stamps.push((entry.path().to_owned(), Stamp::of(entry.path())));
        }
    }
    stamps
}
