//! Work that the user waits for. The window stays alive and shows progress, but the document is held still.

use std::time::{Duration, Instant};

use egui::{Context, Id, Key, Modal, ProgressBar};

use crate::app::action::Action;
use crate::app::kit::{theme, widgets};
use crate::workspace::Job;

/// Work that ends sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(150);
const REFRESH: Duration = Duration::from_millis(150);

pub struct Task {
    label: &'static str,
    job: Job<Action>,
    started: Instant,
}

impl Task {
    pub fn new(label: &'static str, job: Job<Action>) -> Self {
        Self { label, job, started: Instant::now() }
    }

    pub fn poll(&self) -> Option<Action> {
        Some(self.job.poll()?.unwrap_or_else(Action::fail))
    }

    /// Returns whether the user cancelled it.
    pub fn show(&self, ctx: &Context) -> bool {
        ctx.request_repaint_after(REFRESH);
        if self.started.elapsed() < PATIENCE {
            return false;
        }
        let modal = Modal::new(Id::unique("task")).frame(theme::dialog_frame(ctx)).show(ctx, |ui| {
            ui.set_width(300.0);
            ui.label(widgets::strong(format!("{}…", self.label)));
            ui.visuals_mut().extreme_bg_color = ui.visuals().widgets.inactive.bg_fill;
            // An animation redraws at full rate, and without a GPU that takes a core from the work.
            let done = self.job.progress.fraction();
            let bar = ProgressBar::new(done);
            ui.add(if done > 0.0 { bar.show_percentage() } else { bar.animate(true) });
            ui.button("Cancel").clicked()
        });
        modal.inner || ctx.input(|input| input.key_pressed(Key::Escape))
    }
}
