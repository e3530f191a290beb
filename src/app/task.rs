//! Work that the user waits for. The window stays alive and shows progress, but the document is held still.

use std::time::{Duration, Instant};

use egui::{Context, Id, Modal, ProgressBar};

use super::App;
use crate::progress::Progress;
use crate::workspace::Job;

/// What to do in the window with a result or an answer.
pub type Then = Box<dyn FnOnce(&mut App) + Send>;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(150);
const REFRESH: Duration = Duration::from_millis(150);

pub struct Task {
    label: &'static str,
    job: Job<Then>,
    started: Instant,
}

impl App {
    /// Runs `work`, in the background if it covers many `cells`, and gives its result to `then` unless cancelled.
    pub(super) fn work<T: Send + 'static>(
        &mut self,
        label: &'static str,
        cells: usize,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        let job = self.jobs.start(cells, move |progress| -> Then {
            let result = work(progress);
            Box::new(move |app| then(app, result))
        });
        self.task = Some(Task { label, job, started: Instant::now() });
        self.poll_task();
    }

    pub(super) fn poll_task(&mut self) {
        if let Some(result) = self.task.as_ref().and_then(|task| task.job.poll()) {
            self.task = None;
            match result {
                Ok(then) => then(self),
                Err(broken) => self.notices.error(broken),
            }
            self.ctx.request_repaint();
        }
    }

    pub(super) fn show_task(&mut self, ctx: &Context) {
        let Some(task) = &self.task else { return };
        ctx.request_repaint_after(REFRESH);
        if task.started.elapsed() < PATIENCE {
            return;
        }
        let modal = Modal::new(Id::unique("task")).frame(super::theme::dialog_frame(ctx)).show(ctx, |ui| {
            ui.set_width(300.0);
            ui.label(format!("{}…", task.label));
            // An animation redraws at full rate, and without a GPU that takes a core from the work.
            ui.visuals_mut().extreme_bg_color = ui.visuals().widgets.inactive.bg_fill;
            let done = task.job.progress.fraction();
            ui.add(if done > 0.0 {
                ProgressBar::new(done).show_percentage()
            } else {
                ProgressBar::new(0.0).animate(true)
            });
            ui.button("Cancel").clicked()
        });
        if modal.inner || ctx.input(|input| input.key_pressed(egui::Key::Escape)) {
            self.task = None;
        }
    }
}
