use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::progress::Progress;

/// Work that ends sooner than this shows no bar.
const TICK: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

/// Runs `work` with a progress bar on standard error, if that is a terminal.
pub fn with_bar<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let watched = progress.clone();
        scope.spawn(move || {
            let style =
                ProgressStyle::with_template("{msg} {wide_bar} {percent}% {elapsed}").expect("the template is valid");
            let bar = ProgressBar::new(STEPS).with_style(style).with_message(label);
            while waiting.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((watched.fraction() * STEPS as f32) as u64);
            }
            bar.finish_and_clear();
        });
        let _until_done = done;
        work(&progress)
    })
}
