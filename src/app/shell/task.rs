//! Work that the user waits for. The window keeps drawing and shows progress, but the document cannot be edited.

use std::time::{Duration, Instant};

use egui::{Context, Id, Key, Modal, ProgressBar};

use super::Callback;
use crate::app::App;
use crate::app::jobs::Job;
use crate::app::kit::{theme, widgets};
use crate::progress::Progress;

/// The time after which the progress box appears.
const PATIENCE: Duration = Duration::from_millis(150);
const REFRESH: Duration = Duration::from_millis(150);

/// A job with the callback that takes its result. Dropping it cancels the job.
pub struct Task {
    label: &'static str,
    started: Instant,
    progress: Progress,
    poll: Box<dyn FnMut() -> Option<Callback>>,
}

impl Task {
    pub fn new<T: 'static>(label: &'static str, job: Job<T>, done: impl FnOnce(&mut App, T) + 'static) -> Self {
        let progress = job.progress.clone();
        let mut done = Some(done);
        let poll = move || -> Option<Callback> {
            let result = job.poll()?;
            let done = done.take()?;
            Some(Box::new(move |app| match result {
                Ok(value) => done(app, value),
                Err(broken) => app.shell.notices.error(broken),
            }))
        };
        Self { label, started: Instant::now(), progress, poll: Box::new(poll) }
    }

    /// Returns the callback once the work has ended.
    pub fn poll(&mut self) -> Option<Callback> {
        (self.poll)()
    }

    /// Shows the progress box, and returns whether the user cancelled the work.
    pub fn show(&self, ctx: &Context) -> bool {
        ctx.request_repaint_after(REFRESH);
        if self.started.elapsed() < PATIENCE {
            return false;
        }
        let modal = Modal::new(Id::unique("task")).frame(theme::dialog_frame(ctx)).show(ctx, |ui| {
            ui.set_width(300.0);
            ui.label(widgets::strong(format!("{}…", self.label)));
            ui.visuals_mut().extreme_bg_color = theme::track_colour(ui);
            // An animated bar redraws at full rate, which without a GPU takes a core from the work. So it is animated
            // only until progress is known.
            let done = self.progress.fraction();
            let bar = ProgressBar::new(done);
            ui.add(if done > 0.0 { bar.show_percentage() } else { bar.animate(true) });
            ui.button("Cancel").clicked()
        });
        modal.inner || ctx.input(|input| input.key_pressed(Key::Escape))
    }
}
