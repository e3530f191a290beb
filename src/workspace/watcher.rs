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
    stirred: Arc<AtomicBool>,
}

impl Watcher {
    pub fn new(path: &Path, jobs: &Jobs) -> Self {
        let watcher = Self { path: path.to_owned(), stirred: Arc::new(AtomicBool::new(true)) };
        let (path, stirred, jobs) = (path.to_owned(), Arc::downgrade(&watcher.stirred), jobs.clone());
        let (mut reported, mut last) = (Stamp::of(&path), Stamp::of(&path));
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(INTERVAL);
                let (Some(stirred), now) = (stirred.upgrade(), Stamp::of(&path)) else { return };
                // Only a file that has stopped changing is worth reading.
                if std::mem::replace(&mut last, now) == now && std::mem::replace(&mut reported, now) != now {
                    stirred.store(true, Ordering::Relaxed);
                    jobs.wake();
                }
            }
        });
        watcher
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether the file may have changed since this was last asked.
    pub fn stirred(&self) -> bool {
        self.stirred.swap(false, Ordering::Relaxed)
    }
}
