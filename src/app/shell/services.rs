use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Id, Key, Modal, Popup};

use super::notices::Notices;
use super::picker::{Picked, Picker};
use super::preferences::Preferences;
use super::task::Task;
use crate::app::action::{Action, FileAction, Next, PathKind, PathRequest};
use crate::app::dialogs::{Dialog, Question, Reply, TypedPath};
use crate::app::kit::theme;
use crate::app::output::Output;
use crate::formats::disk;
use crate::progress::Progress;
use crate::workspace::Jobs;

/// Whatever is asked of the shell comes back, sooner or later, as an [`Action`] in its queue.
pub struct Shell {
    pub ctx: Context,
    pub jobs: Jobs,
    pub notices: Notices,
    pub preferences: Preferences,
    queue: VecDeque<Action>,
    /// The last is on top.
    dialogs: Vec<Box<dyn Dialog>>,
    task: Option<Task>,
    has_file_dialogs: bool,
    path_request: Option<PathRequest>,
    picker: Option<Picker>,
}

impl Shell {
    pub fn new(ctx: &Context, settings_folder: Option<PathBuf>, has_file_dialogs: bool) -> Self {
        let waker = ctx.clone();
        Self {
            ctx: ctx.clone(),
            jobs: Jobs::new(move || waker.request_repaint()),
            notices: Notices::default(),
            preferences: Preferences::new(settings_folder),
            queue: VecDeque::new(),
            dialogs: Vec::new(),
            task: None,
            has_file_dialogs,
            path_request: None,
            picker: None,
        }
    }

    pub fn send(&mut self, action: impl Into<Action>) {
        self.queue.push_back(action.into());
        self.ctx.request_repaint();
    }

    /// Puts `actions` ahead of all that wait, in their order.
    pub fn send_first(&mut self, actions: Vec<Action>) {
        for action in actions.into_iter().rev() {
            self.queue.push_front(action);
        }
    }

    /// Nothing comes while the user waits for work, since the document must hold still.
    pub fn next_action(&mut self) -> Option<Action> {
        if let Some(task) = &self.task {
            let result = task.poll()?;
            self.task = None;
            return Some(result);
        }
        self.queue.pop_front()
    }

    /// Whether something has the user's attention, so that keys and strokes must not reach the document.
    pub fn is_blocking(&self) -> bool {
        !self.dialogs.is_empty() || self.task.is_some() || self.path_request.is_some()
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some()
    }

    pub fn is_asking(&self) -> bool {
        self.dialogs.last().is_some_and(|dialog| dialog.is_question())
    }

    pub fn ask(&mut self, dialog: impl Dialog + 'static) {
        self.ctx.memory_mut(|memory| memory.stop_text_input());
        self.notices.end_news();
        self.dialogs.push(Box::new(dialog));
        self.ctx.request_repaint();
    }

    pub fn close_dialogs(&mut self) {
        self.dialogs.clear();
    }

    /// Runs `work`, in the background if it covers many `cells`. Its action follows unless the user cancels.
    pub fn work(&mut self, label: &'static str, cells: usize, work: impl FnOnce(&Progress) -> Action + Send + 'static) {
        self.task = Some(Task::new(label, self.jobs.start(cells, work)));
        self.ctx.request_repaint();
    }

    pub fn ask_for_path<A: Into<Action>>(
        &mut self,
        title: &'static str,
        kind: PathKind,
        action: impl Fn(PathBuf) -> A + Send + Sync + 'static,
    ) {
        self.request_path(PathRequest { title, kind, action: Arc::new(move |path| action(path).into()) });
    }

    /// Hands a chosen path on, after asking about a file there that nobody has asked about.
    pub fn use_path(&mut self, request: PathRequest, mut path: PathBuf, mut confirmed: bool) {
        let folder = std::path::absolute(disk::folder_of(&path)).ok();
        self.preferences.settings.folder = folder.filter(|folder| folder.is_dir());
        if let PathKind::Save(suggested) = &request.kind {
            if path.extension().is_none() && !path.is_dir() {
                path.set_extension(disk::extension(Path::new(suggested)));
                confirmed = false;
            }
            if !confirmed && path.is_file() {
                let question = Question::new("Replace the file?", format!("{} already exists.", path.display()));
                return self.ask(question.or("Replace", (request.action)(path)));
            }
        }
        self.send((request.action)(path));
    }

    pub fn offer_to_write(&mut self, output: Output, done: Action) {
        let clashes = output.clashes();
        if clashes.is_empty() {
            return self.write(output, done);
        }
        let text = format!("This would replace {}.", crate::words::list(clashes.iter().map(|path| path.display())));
        self.ask(Question::new("Replace the files?", text).or("Replace", Action::write(output, done)));
    }

    pub fn write(&mut self, output: Output, done: Action) {
        self.work("Writing", Jobs::SLOW, move |progress| match output.write(progress) {
            Ok(()) => done,
            Err(error) => Action::fail(error),
        });
    }

    pub fn show_folder(&mut self, folder: &Path) {
        if let Err(error) = opener::open(folder) {
            self.notices.error(format!("{} is written, but no file manager opened it: {error}.", folder.display()));
        }
    }

    pub fn save_settings(&mut self) {
        if let Err(error) = self.preferences.save() {
            self.notices.error(format!("The settings will not be remembered. {error}"));
        }
    }

    pub fn poll_picker(&mut self, frame: &eframe::Frame) {
        let Some(request) = self.path_request.clone() else { return };
        let picker = self.picker.get_or_insert_with(|| {
            Picker::open(request.title, &request.kind, &self.preferences.start_folder(), frame, &self.jobs)
        });
        let Some(picked) = picker.poll() else { return };
        self.picker = None;
        self.path_request = None;
        match picked {
            Picked::Path(path) => self.send(Action::PathChosen { request, path, confirmed: true }),
            Picked::Several(paths) => self.send(FileAction::GoOn(Next::Open(paths))),
            Picked::Cancelled => {}
            Picked::NoService => {
                self.has_file_dialogs = false;
                self.request_path(request);
            }
        }
    }

    /// Whatever lies over the screen: news, and one of the progress box, the file dialog's stand-in and a dialog.
    pub fn show_overlays(&mut self) {
        let ctx = &self.ctx.clone();
        self.notices.show_news(ctx);
        if let Some(task) = &self.task {
            if task.show(ctx) {
                self.task = None;
                self.queue.clear();
            }
        } else if self.path_request.is_some() {
            let modal = Modal::new(Id::unique("picker")).frame(theme::dialog_frame(ctx));
            modal.show(ctx, |ui| ui.label("Waiting for the file dialog…"));
        } else if let Some(mut dialog) = self.dialogs.pop() {
            match show_dialog(ctx, &mut *dialog) {
                Reply::Waiting => self.dialogs.push(dialog),
                Reply::Cancelled => self.send(dialog.cancel()),
                Reply::Answered(action) => self.send(action),
            }
        }
    }

    fn request_path(&mut self, request: PathRequest) {
        if self.has_file_dialogs {
            self.path_request = Some(request);
            self.ctx.request_repaint();
        } else {
            self.ask(TypedPath::new(request, self.preferences.start_folder()));
        }
    }
}

fn show_dialog(ctx: &Context, dialog: &mut dyn Dialog) -> Reply {
    let menu_open = Popup::is_any_open(ctx);
    let modal = Modal::new(Id::unique(("dialog", dialog.title()))).frame(theme::dialog_frame(ctx)).show(ctx, |ui| {
        ui.set_width(dialog.width().min(ctx.content_rect().width() - 60.0));
        ui.heading(dialog.title());
        ui.add_space(6.0);
        dialog.show(ui)
    });
    match modal.inner {
        Reply::Waiting if !menu_open && ctx.input(|input| input.key_pressed(Key::Escape)) => Reply::Cancelled,
        reply => reply,
    }
}
