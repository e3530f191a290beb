use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::{Jobs, Stamp};

const INTERVAL: Duration = Duration::from_millis(500);

/// Looks at one file from a thread, so that the window can sleep until the file changes. Unlike the system's
/// change events, polling also works on network folders and survives an editor that saves by renaming.
pub struct Watcher {
    path: PathBuf,
    changed: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(path: &Path, jobs: &Jobs) -> Self {
        let watcher = Self { path: path.to_owned(), changed: Arc::new(AtomicBool::new(true)) };
        let path = path.to_owned();
        let flag = Arc::downgrade(&watcher.changed);
        let jobs = jobs.clone();
        let mut reported = Stamp::of(&path);
        let mut last = reported;
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(INTERVAL);
                let Some(changed) = flag.upgrade() else { return };
                let now = Stamp::of(&path);
                // Only a file that has stopped changing is worth reading.
                if now == last && now != reported {
                    reported = now;
                    changed.store(true, Ordering::Relaxed);
                    jobs.wake();
                }
                last = now;
            }
        });
        watcher
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file may have changed since this was last asked.
    pub fn may_have_changed(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }
}
