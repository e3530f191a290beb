use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::progress::Progress;

/// How often the bar is updated. Work that ends sooner than this shows no bar.
const TICK: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

/// Runs `work` with a progress bar on standard error, if that is a terminal. Until the work reports how far it has
/// come, a spinner stands in for the bar.
pub fn with_bar<T>(label: &'static str, work: impl FnOnce(&Progress) -> T) -> T {
    let progress = Progress::default();
    if !std::io::stderr().is_terminal() {
        return work(&progress);
    }
    let (done, waiting) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let watched = progress.clone();
        scope.spawn(move || {
            let bar = ProgressBar::hidden().with_message(label);
            bar.set_length(STEPS);
            while waiting.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                let steps = (watched.fraction() * STEPS as f32) as u64;
                let template =
                    if steps > 0 { "{msg} {wide_bar} {percent}% {elapsed}" } else { "{msg} {spinner} {elapsed}" };
                bar.set_style(ProgressStyle::with_template(template).expect("the templates are valid"));
                if bar.is_hidden() {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.set_position(steps);
            }
            bar.finish_and_clear();
        });
        let _until_done = done;
        work(&progress)
    })
}
