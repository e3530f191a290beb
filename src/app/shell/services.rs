use std::collections::VecDeque;
use std::fmt::Display;
use std::path::PathBuf;

use egui::{Context, Id, Modal};

use super::notices::Notices;
use super::open_dialog::{AfterFrame, DialogWithCallback, OpenDialog};
use super::paths::PathRequest;
use super::settings::Preferences;
use super::task::Task;
use crate::app::App;
use crate::app::dialogs::Dialog;
use crate::app::jobs::Jobs;
use crate::app::kit::theme;
use crate::progress::Progress;

/// The next step of a workflow. It runs on the window's thread, before the screen is drawn.
pub type Callback = Box<dyn FnOnce(&mut App)>;

/// The services that all screens share. Each question and each piece of slow work ends in a callback, which never runs
/// if the user cancels.
pub struct Shell {
    pub ctx: Context,
    pub jobs: Jobs,
    pub notices: Notices,
    pub preferences: Preferences,
    callbacks: VecDeque<Callback>,
    /// The last one is on top.
    dialogs: Vec<Box<dyn OpenDialog>>,
    tasks: VecDeque<Task>,
    pub(super) has_file_dialogs: bool,
    pub(super) path_request: Option<PathRequest>,
}

impl Shell {
    pub fn new(ctx: &Context, settings_folder: Option<PathBuf>, has_file_dialogs: bool) -> Self {
        let waker = ctx.clone();
        Self {
            ctx: ctx.clone(),
            jobs: Jobs::new(move || waker.request_repaint()),
            notices: Notices::default(),
            preferences: Preferences::new(settings_folder),
            callbacks: VecDeque::new(),
            dialogs: Vec::new(),
            tasks: VecDeque::new(),
            has_file_dialogs,
            path_request: None,
        }
    }

    /// Runs `callback` before the screen is next drawn. It is for code that has only a part of the `App` at hand.
    pub fn defer(&mut self, callback: impl FnOnce(&mut App) + 'static) {
        self.callbacks.push_back(Box::new(callback));
        self.ctx.request_repaint();
    }

    /// Returns the next callback that is ready. All others wait for slow work, since the document must not change under it.
    pub fn next_callback(&mut self) -> Option<Callback> {
        if let Some(task) = self.tasks.front_mut() {
            let callback = task.poll()?;
            self.tasks.pop_front();
            return Some(callback);
        }
        self.callbacks.pop_front()
    }

    /// Whether something has the user's attention, so that keys and strokes must not reach the document.
    pub fn is_blocking(&self) -> bool {
        !self.dialogs.is_empty() || self.is_working() || self.path_request.is_some()
    }

    /// Whether no workflow is under way, so that the window may start one of its own.
    pub fn is_idle(&self) -> bool {
        !self.is_blocking() && self.callbacks.is_empty()
    }

    pub fn is_working(&self) -> bool {
        !self.tasks.is_empty()
    }

    pub fn has_unfinished_dialog(&self) -> bool {
        self.dialogs.last().is_some_and(|dialog| dialog.must_be_finished())
    }

    #[cfg(test)]
    pub fn dialog_title(&self) -> Option<&str> {
        self.dialogs.last().map(|dialog| dialog.title())
    }

    /// Shows a dialog, and gives its answer to `answered`.
    pub fn ask<D: Dialog + 'static>(&mut self, dialog: D, answered: impl FnOnce(&mut App, D::Answer) + 'static) {
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        self.notices.end_news();
        self.dialogs.push(Box::new(DialogWithCallback { dialog, answered }));
        self.ctx.request_repaint();
    }

    pub fn close_dialogs(&mut self) {
        self.dialogs.clear();
    }

    /// Runs `work`, in the background if it covers many `cells`, and gives its result to `done`.
    pub fn work<T: Send + 'static>(
        &mut self,
        label: &'static str,
        cells: usize,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        done: impl FnOnce(&mut App, T) + 'static,
    ) {
        self.tasks.push_back(Task::new(label, self.jobs.start(cells, work), done));
        self.ctx.request_repaint();
    }

    /// Runs work that can fail. An error is shown to the user, and then `done` does not run.
    pub fn try_work<T: Send + 'static, E: Display + Send + 'static>(
        &mut self,
        label: &'static str,
        cells: usize,
        work: impl FnOnce(&Progress) -> Result<T, E> + Send + 'static,
        done: impl FnOnce(&mut App, T) + 'static,
    ) {
        self.work(label, cells, work, |app, result| match result {
            Ok(value) => done(app, value),
            Err(error) => app.shell.notices.error(error),
        });
    }

    pub fn save_settings(&mut self) {
        if let Err(error) = self.preferences.save() {
            self.notices.error(format!("The settings will not be remembered. {error}"));
        }
    }

    /// Draws what lies over the screen: the news, and then the progress box or the top dialog.
    pub fn show_overlays(&mut self) {
        let ctx = &self.ctx.clone();
        self.notices.show_news(ctx);
        if let Some(task) = self.tasks.front() {
            let is_cancelled = task.show(ctx);
            if is_cancelled {
                self.tasks.clear();
                self.callbacks.clear();
            }
        } else if self.path_request.is_some() {
            let modal = Modal::new(Id::unique("picker")).frame(theme::dialog_frame(ctx));
            modal.show(ctx, |ui| ui.label("Waiting for the file dialog…"));
        } else if let Some(dialog) = self.dialogs.pop() {
            match dialog.show(ctx) {
                AfterFrame::StillOpen(dialog) => self.dialogs.push(dialog),
                AfterFrame::Closed(callback) => self.defer(callback),
                AfterFrame::Cancelled => ctx.request_repaint(),
            }
        }
    }
}
