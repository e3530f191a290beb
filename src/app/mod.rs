//! The window. Panels queue a `Command`, `actions` runs it, and no maze rule lives here.

mod actions;
mod canvas;
mod command;
mod dialogs;
mod files;
mod launch;
mod maze_actions;
mod panels;
mod picker;
mod preview;
mod safety;
mod shapes;
mod suite_actions;
mod task;
#[cfg(test)]
mod tests;
mod theme;
mod thumbnail;
mod widgets;

use std::path::PathBuf;

use egui::{CentralPanel, Context, Ui, ViewportCommand};

pub use launch::{headless, launch};

use crate::editor::{Document, Editor};
use crate::generate::Recipe;
use crate::grading::Plan;
use crate::maze::Case;
use crate::render::{Layer, Layers, Scene};
use crate::solve::Extras;
use crate::workspace::settings::Settings;
use crate::workspace::{Analyst, Jobs, Origin, Player, Proof, Recovery, Watcher, examples};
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
    /// Where settings and recovery copies go. A user may have no home folder.
    folders: Option<[PathBuf; 2]>,
}

pub(crate) struct App {
    editor: Editor,
    origin: Origin,
    analyst: Analyst,
    player: Player,
    proof: Option<Proof>,
    layers: Layers,
    show_numbers: bool,
    show_statistics: bool,
    settings: Settings,
    settings_folder: Option<PathBuf>,
    recovery: Option<Recovery>,
    watcher: Option<Watcher>,
    last_recipe: Option<Recipe>,
    side: panels::Side,
    thumbnails: Vec<thumbnail::Thumbnail>,
    plan: Plan,
    grades: Option<dialogs::Grades>,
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
    /// Nobody has looked for work to recover yet.
    just_started: bool,
    /// The user has been asked about unsaved work, and the window may close.
    leaving: bool,
}

impl App {
    fn new(ctx: &Context, environment: Environment) -> Self {
        theme::install(ctx);
        let (example, waker) = (&examples::ALL[0], ctx.clone());
        let [settings_folder, data_folder] = environment.folders.map_or([None, None], |folders| folders.map(Some));
        let mut app = Self {
            editor: Editor::new(Document::of_case(Case::new("", example.maze()))),
            origin: Origin::unsaved(example.name),
            analyst: Analyst::default(),
            player: Player::default(),
            proof: None,
            layers: Layers::default(),
            show_numbers: false,
            show_statistics: false,
            settings: Settings::default(),
            recovery: data_folder.as_deref().map(Recovery::new),
            settings_folder,
            watcher: None,
            last_recipe: None,
            side: panels::Side::Solve,
            thumbnails: Vec::new(),
            plan: Plan::default(),
            grades: None,
            canvas: Canvas::default(),
            notices: Notices::default(),
            dialogs: Vec::new(),
            picker: Picker::new(environment.native_dialogs),
            task: None,
            queue: Vec::new(),
            jobs: Jobs::new(move || waker.request_repaint()),
            ctx: ctx.clone(),
            title: String::new(),
            just_started: true,
            leaving: false,
        };
        let settings = app.settings_folder.as_deref().map(Settings::load).transpose();
        app.settings = settings.clone().ok().flatten().unwrap_or_default();
        app.apply_theme();
        if let Some(file) = environment.file {
            app.open(file);
        }
        if let Err(damaged) = settings {
            app.notices.error(damaged);
        }
        app
    }

    /// Whether something else has the user's attention, so that keys and strokes must not reach the document.
    fn is_blocked(&self) -> bool {
        !self.dialogs.is_empty() || self.task.is_some() || self.picker.is_open()
    }

    /// Brings the solve and the replay up to date with the maze.
    fn follow(&mut self, seconds: f32) {
        let extras = Extras { chokepoints: self.layers.is_on(Layer::Chokepoints), statistics: self.show_statistics };
        self.analyst.follow(self.editor.maze(), extras, &self.jobs);
        self.player.tick(self.analyst.current(), seconds.into(), &self.jobs);
        self.proof.take_if(|proof| proof.maze != *self.editor.maze());
        if let Some(proof) = &mut self.proof {
            proof.tick(seconds.into(), &self.jobs);
        }
    }

    /// The proof, while the canvas shows its walker. A click then asks about a cell and does not paint it.
    fn walk(&self) -> Option<&Proof> {
        let shown = self.side == panels::Side::Logic && self.player.position().is_none();
        self.proof.as_ref().filter(|proof| shown && proof.walkable().is_some())
    }

    fn scene(&self) -> Scene {
        if let Some(scene) = self.walk().and_then(Proof::scene) {
            return scene;
        }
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
        let title = format!("{}{mark} - Mazewright", self.origin.title(&self.editor.document));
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
        if self.task.is_none() && std::mem::take(&mut self.just_started) {
            self.offer_recovery();
            launch::fit_to_screen(ctx);
        }
        self.keep_safe();
        if ctx.input(|input| input.viewport().close_requested()) && !self.leaving {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.task.is_none() && !self.is_asking() {
                self.run(Command::Quit);
            }
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.save_settings();
        // Some ways of quitting skip the question about unsaved work. The copy must outlive those.
        if self.leaving || !self.editor.document.is_modified() {
            self.recovery.iter_mut().for_each(Recovery::clear);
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
        self.keep_safe();
        self.settings.window = (ui.ctx().content_rect().size() * ui.ctx().zoom_factor()).into();
        if self.player.is_playing() || self.walk().is_some_and(|proof| proof.walking) || !self.queue.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
