//! The window. Panels queue [`Command`]s, `actions` runs them, and no maze rule lives here.

mod actions;
mod canvas;
mod command;
mod dialogs;
mod files;
mod launch;
mod panels;
mod picker;
mod shapes;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::path::PathBuf;

use egui::{CentralPanel, Context, Ui, ViewportCommand};

pub use launch::launch;

use crate::editor::{Document, Editor};
use crate::maze::Case;
use crate::render::{Layers, Scene};
use crate::workspace::settings::Settings;
use crate::workspace::{Analyst, Jobs, Origin, Player, examples};
use canvas::Canvas;
use command::Command;
use dialogs::Dialog;
use panels::notices::Notices;
use picker::Picker;
use task::Task;

/// What the window takes from the machine it runs on.
struct Environment {
    file: Option<PathBuf>,
    native_dialogs: bool,
}

pub(crate) struct App {
    editor: Editor,
    origin: Origin,
    analyst: Analyst,
    player: Player,
    layers: Layers,
    show_numbers: bool,
    settings: Settings,
    canvas: Canvas,
    notices: Notices,
    /// The last is on top.
    dialogs: Vec<Box<dyn Dialog>>,
    picker: Picker,
    task: Option<Task>,
    queue: Vec<Command>,
    jobs: Jobs,
    ctx: Context,
    title: String,
    /// The user has been asked about unsaved work, and the window may close.
    leaving: bool,
}

impl App {
    fn new(ctx: &Context, environment: Environment) -> Self {
        theme::install(ctx);
        let (example, waker) = (&examples::ALL[0], ctx.clone());
        let mut app = Self {
            editor: Editor::new(Document::of_case(Case::new("", example.maze()))),
            origin: Origin::unsaved(example.name),
            analyst: Analyst::default(),
            player: Player::default(),
            layers: Layers::default(),
            show_numbers: false,
            settings: Settings::default(),
            canvas: Canvas::default(),
            notices: Notices::default(),
            dialogs: Vec::new(),
            picker: Picker::new(environment.native_dialogs),
            task: None,
            queue: Vec::new(),
            jobs: Jobs::new(move || waker.request_repaint()),
            ctx: ctx.clone(),
            title: String::new(),
            leaving: false,
        };
        if let Some(file) = environment.file {
            app.open(file);
        }
        app
    }

    /// Whether something else has the user's attention, so that keys and strokes must not reach the document.
    fn is_blocked(&self) -> bool {
        !self.dialogs.is_empty() || self.task.is_some() || self.picker.is_open()
    }

    /// Brings the solve and the replay up to date with the maze.
    fn follow(&mut self, seconds: f32) {
        self.analyst.follow(self.editor.maze(), &self.jobs);
        self.player.tick(self.analyst.current(), seconds.into(), &self.jobs);
    }

    fn scene(&self) -> Scene {
        let maze = self.editor.maze();
        let bridge = self.analyst.latest().filter(|latest| latest.maze.size() == maze.size());
        let scene = match (self.player.picture(), bridge) {
            (Some(pour), _) => Scene::of_pour(maze, pour),
            (None, Some(analysis)) => Scene { maze: maze.clone(), ..Scene::layered(analysis, &self.layers) },
            (None, None) => Scene::plain(maze),
        };
        Scene { numbers: self.show_numbers, ..scene }
    }

    fn update_title(&mut self) {
        let mark = if self.editor.document.is_modified() { " *" } else { "" };
        let title = format!("{}{mark} - Mazewright", self.origin.name());
        if title != self.title {
            self.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.poll_picker(frame);
        self.poll_task();
        if ctx.input(|input| input.viewport().close_requested()) && !self.leaving {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.task.is_none() && !self.is_asking() {
                self.run(Command::Quit);
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // Input comes first, so that every panel of this frame shows its result.
        if self.is_blocked() {
            self.editor.release();
        } else {
            self.take_keys(ui.ctx());
            self.take_dropped_file(ui.ctx());
        }
        self.run_queue();
        self.canvas_input(ui.ctx());
        self.follow(ui.input(|input| input.stable_dt).min(0.1));

        panels::show(self, ui);
        CentralPanel::no_frame().show(ui, |ui| self.show_canvas(ui));
        self.show_dialogs(ui.ctx());
        self.show_task(ui.ctx());
        self.update_title();
        if self.player.is_playing() || !self.queue.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
