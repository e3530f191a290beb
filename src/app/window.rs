//! The frame loop, and the one place where a command is handed to its owner.

use std::path::PathBuf;

use egui::{Context, Panel, Ui, ViewportCommand};

use super::command::{Command, CommandState, ProgramCommand, Screen, ViewCommand, WindowCommand};
use super::dialogs::{CommandPalette, GenerateDialog, Generated, Shortcuts};
use super::files::{self, OpenFile, opening, outside_changes, recovering, saving};
use super::grades_screen::{self, GradesScreen};
use super::help;
use super::keys::{self, KeyInput};
use super::kit::{Controls, theme};
use super::maze_screen::{self, MazeMessage, MazeScreen, PracticeMessage, PracticeMode};
use super::shell::Shell;
use super::suite_screen::{self, SuiteScreen};
use super::{launch, top_bar};
use crate::app::files::examples;
use crate::editor::{Editor, Opened};
use crate::fs::disk;
use crate::generate::Recipe;
use crate::grader::Direction;
use crate::grader::is_gradebook;
use crate::suite::{Suite, SuiteInfo};
use crate::words::count;

/// What the window needs to know about its machine. The folders are `None` if the user has no home folder.
#[derive(Default)]
pub struct Environment {
    pub file: Option<PathBuf>,
    pub has_file_dialogs: bool,
    pub settings_folder: Option<PathBuf>,
    pub data_folder: Option<PathBuf>,
}

pub struct App {
    pub shell: Shell,
    pub editor: Editor,
    pub file: OpenFile,
    pub screen: Screen,
    pub maze: MazeScreen,
    pub suite: SuiteScreen,
    pub grades: GradesScreen,
    pub title: String,
    last_recipe: Option<Recipe>,
    /// Whether the window has yet to look for work to recover.
    just_started: bool,
    /// Whether a dialog covered the screen in the last frame.
    was_covered: bool,
}

impl App {
    pub fn new(ctx: &Context, environment: Environment) -> Self {
        theme::install(ctx);
        let mut shell = Shell::new(ctx, environment.settings_folder, environment.has_file_dialogs);
        let settings = shell.preferences.load();
        shell.preferences.apply_theme(ctx);
        if let Some(file) = environment.file {
            shell.defer(|app| opening::open(app, vec![file]));
        }
        if let Err(damaged) = settings {
            shell.defer(|app| app.shell.notices.error(damaged));
        }
        let mut grades = GradesScreen::default();
        grades.set_up.options.command.clone_from(&shell.preferences.settings.interpreter);
        let Opened { document, origin } = examples::ALL[0].open();
        Self {
            shell,
            editor: Editor::new(document),
            file: OpenFile::new(origin, environment.data_folder.as_deref()),
            screen: Screen::Maze,
            maze: MazeScreen::default(),
            suite: SuiteScreen::default(),
            grades,
            title: String::new(),
            last_recipe: None,
            just_started: true,
            was_covered: false,
        }
    }

    fn run_callbacks(&mut self) {
        while let Some(callback) = self.shell.next_callback() {
            let case = self.editor.document.current();
            callback(self);
            if self.editor.document.current() != case {
                self.editor.select(None);
                self.maze.canvas.reset();
            }
        }
    }

    /// Puts a document in the window. The caller has already asked about any unsaved work in the old one.
    pub fn replace_document(&mut self, Opened { document, origin }: Opened) {
        self.screen = if document.is_suite() && self.maze.practice.is_none() { Screen::Suite } else { Screen::Maze };
        self.editor = Editor::new(document);
        self.maze.reset();
        self.suite.reset();
        self.shell.notices.about_file(&origin);
        self.file.set_origin(origin, &mut self.shell);
    }

    pub fn state(&self, command: Command) -> CommandState {
        if !command.is_offered_for(&self.editor.document.suite().info) {
            return CommandState::LEFT_OUT;
        }
        if self.maze.practice.is_some() && !PracticeMode::allows(command) {
            return CommandState::enabled_if(false);
        }
        // A command that works on the canvas is enabled only while the canvas is on show.
        let on_canvas =
            |state: CommandState| CommandState { enabled: state.enabled && self.screen == Screen::Maze, ..state };
        match command {
            Command::Window(command) => self.window_state(command),
            Command::File(command) => OpenFile::state(command, &self.shell),
            Command::Edit(command) => on_canvas(self.maze.edit_state(command, &self.editor)),
            Command::Maze(command) => on_canvas(self.maze.maze_state(command, &self.editor)),
            Command::View(ViewCommand::Present) => CommandState::enabled_if(self.screen != Screen::Grades),
            Command::View(command) => on_canvas(self.maze.view_state(command, &self.shell.preferences.settings)),
            Command::Replay(command) => on_canvas(self.maze.evidence.state(command)),
            Command::Suite(command) => {
                self.suite.state(command, &self.editor.document, self.screen, &self.shell.preferences.settings)
            }
            Command::Program(command @ ProgramCommand::Choose) => self.maze.program.state(command),
            Command::Program(command) => on_canvas(self.maze.program.state(command)),
            Command::Grades(command) => self.grades.state(command, &self.editor.document),
        }
    }

    /// Runs a command, if it is enabled.
    pub fn run(&mut self, command: impl Into<Command>) {
        use ViewCommand::{Escape, Fit, ZoomIn, ZoomOut};
        use WindowCommand::{Redo, Undo};
        let command = command.into();
        if !self.state(command).enabled {
            return;
        }
        let Self { shell, editor, .. } = self;
        if !matches!(command, Command::Window(Undo | Redo) | Command::View(Escape | ZoomIn | ZoomOut | Fit)) {
            editor.release();
        }
        match command {
            Command::Window(command) => self.run_window(command),
            Command::File(command) => files::run(self, command),
            Command::Edit(command) => self.maze.run_edit(command, editor, shell),
            Command::Maze(command) => maze_screen::change_maze(self, command),
            Command::View(command) => self.maze.run_view(command, editor, shell),
            Command::Replay(command) => self.maze.run_replay(command, editor, shell),
            Command::Suite(command) => suite_screen::run(self, command),
            Command::Program(command) => {
                let set_up = &self.grades.set_up;
                let own_command = set_up.own_command(&shell.preferences.settings.interpreter);
                let options = crate::grader::GradingOptions { command: own_command, ..set_up.options.clone() };
                self.maze.program.run(command, editor.maze(), &options, shell)
            }
            Command::Grades(command) => grades_screen::run(self, command),
        }
    }

    /// Whether Undo and Redo are about a person's decisions, and not about the document.
    fn is_deciding(&self) -> bool {
        self.screen == Screen::Grades && self.grades.shows_marks()
    }

    fn window_state(&self, command: WindowCommand) -> CommandState {
        let document = &self.editor.document;
        let step = |verb: &str, step: Option<&str>, enabled: bool| CommandState {
            label: step.map(|step| format!("{verb} {step}")),
            ..CommandState::enabled_if(enabled || step.is_some())
        };
        match command {
            WindowCommand::Show(screen) => CommandState::switch(self.screen == screen),
            WindowCommand::Undo if let Some(practice) = &self.maze.practice => {
                step("Undo", practice.has_poured().then_some("pour"), false)
            }
            WindowCommand::Undo if self.is_deciding() => step("Undo", self.grades.next_step(Direction::Undo), false),
            WindowCommand::Redo if self.is_deciding() => step("Redo", self.grades.next_step(Direction::Redo), false),
            WindowCommand::Undo => step("Undo", document.next_undo(), self.editor.in_gesture()),
            WindowCommand::Redo => step("Redo", document.next_redo(), false),
            WindowCommand::Theme(theme) => CommandState::switch(self.shell.preferences.settings.theme == theme),
            _ => CommandState::ENABLED,
        }
    }

    fn run_window(&mut self, command: WindowCommand) {
        let is_deciding = self.is_deciding();
        let Self { shell, editor, .. } = self;
        match command {
            WindowCommand::Show(screen) => self.screen = screen,
            WindowCommand::Undo if self.maze.practice.is_some() => {
                self.maze.handle(MazeMessage::Practice(PracticeMessage::Undo), editor, shell)
            }
            WindowCommand::Undo if is_deciding => self.grades.take_step(Direction::Undo, shell),
            WindowCommand::Redo if is_deciding => self.grades.take_step(Direction::Redo, shell),
            WindowCommand::Undo => editor.undo(),
            WindowCommand::Redo => editor.redo(),
            WindowCommand::Generate => shell
                .ask(GenerateDialog::new(self.last_recipe, &editor.document, shell.jobs.clone()), Self::take_generated),
            WindowCommand::Theme(theme) => {
                shell.preferences.settings.theme = theme;
                shell.preferences.apply_theme(&shell.ctx);
                shell.save_settings();
            }
            WindowCommand::Palette => {
                let palette = CommandPalette::new(&Controls::new(|command| self.state(command)));
                self.shell.ask(palette, Self::run);
            }
            WindowCommand::Shortcuts => shell.ask(Shortcuts, |_, ()| {}),
            WindowCommand::Manual => help::open_manual(shell),
            WindowCommand::Glossary => shell.ask(help::Glossary, |_, ()| {}),
            WindowCommand::About => shell.ask(help::about(), |_, ()| {}),
            WindowCommand::Quit => self.quit(),
        }
    }

    fn quit(&mut self) {
        grades_screen::ask_about_unkept_decisions(self, |app| {
            saving::ask_about_unsaved_work(app, |app| {
                app.file.is_quitting = true;
                app.shell.ctx.send_viewport_cmd(ViewportCommand::Close);
            });
        });
    }

    /// Adds generated mazes to the open suite. With no suite open they become a new document, which has no file.
    fn take_generated(&mut self, Generated { recipe, mut cases, format }: Generated) {
        self.last_recipe = Some(recipe);
        let made = format!("{} with seed {}.", recipe.algorithm.title(), recipe.seed);
        if self.editor.document.is_suite() {
            if cases.len() > 1 {
                self.screen = Screen::Suite;
            }
            self.shell.notices.inform(format!("{made} The suite has {}.", count(cases.len(), "new case")));
            return suite_screen::add_cases(self, cases);
        }
        let mut opened = match cases.len() {
            1 => Opened::untitled_in(cases.remove(0).maze, format),
            _ => Opened::of_new_suite(Suite { cases, info: SuiteInfo { format, ..SuiteInfo::default() } }),
        };
        opened.document.mark_unsaved();
        saving::ask_about_unsaved_work(self, |app| {
            app.replace_document(opened);
            app.shell.notices.inform(made);
        });
    }

    fn take_input(&mut self, ctx: &Context) {
        if self.shell.is_blocking() {
            return self.editor.release();
        }
        if self.maze.is_presenting() {
            return self.maze.steer_presentation(ctx, &mut self.editor);
        }
        if let Some(practice) = &mut self.maze.practice {
            practice.take_keys(&mut self.shell);
        }
        for input in keys::read(ctx, self.screen == Screen::Maze && self.maze.practice.is_none()) {
            self.shell.defer(|app| match input {
                // An earlier key of the same frame has opened a dialog.
                _ if app.shell.is_blocking() => {}
                KeyInput::Command(command) => app.run(command),
                KeyInput::PastedText(text) => maze_screen::paste_text(app, text),
                KeyInput::PastedPicture(picture) => opening::open_pasted_picture(app, picture),
            });
        }
        let dropped: Vec<PathBuf> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if let ([path], Screen::Grades) = (&dropped[..], self.screen)
            && !is_gradebook(path)
            && disk::extension(path) != "ron"
        {
            grades_screen::set_up_download(self, path.clone());
        } else if !dropped.is_empty() {
            opening::open(self, dropped);
        }
    }

    fn show_screen(&mut self, ui: &mut Ui) {
        let mut controls = Controls::new(|command| self.state(command));
        let Self { shell, editor, .. } = self;
        let document = &editor.document;
        let origin = self.file.origin();
        let cases = document.is_suite().then_some(document.suite().cases.len());
        if !self.maze.is_presenting() {
            Panel::top("top bar")
                .frame(theme::panel_frame(ui, 6, 4))
                .show(ui, |ui| top_bar::show(ui, cases, &mut controls));
        }
        match self.screen {
            Screen::Maze => {
                if let Some(message) = self.maze.show(ui, editor, origin, shell, &mut controls) {
                    shell.defer(|app| app.maze.handle(message, &mut app.editor, &mut app.shell));
                }
            }
            Screen::Suite => {
                for message in self.suite.show(ui, document, origin, shell, &mut controls) {
                    shell.defer(|app| suite_screen::handle(app, message));
                }
            }
            Screen::Grades => {
                shell.notices.show_banners(ui, false);
                if let Some(message) = self.grades.show(ui, document, shell, &mut controls) {
                    shell.defer(|app| grades_screen::handle(app, message));
                }
            }
        }
        for command in controls.into_clicked() {
            shell.defer(move |app| app.run(command));
        }
    }

    fn update_title(&mut self) {
        let mark = if self.editor.document.is_modified() { " *" } else { "" };
        // A file's name often says the verdict.
        let name = match self.maze.practice {
            Some(_) => "Try it yourself".to_owned(),
            None if self.maze.is_presenting() => "Presentation".to_owned(),
            None => self.file.origin().title(&self.editor.document),
        };
        let title = format!("{name}{mark} - Mazewright");
        if title != self.title {
            self.shell.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.shell.poll_picker(frame);
        self.grades.poll(&mut self.shell);
        self.run_callbacks();
        if !self.shell.is_working() && std::mem::take(&mut self.just_started) {
            recovering::offer_unsaved_work(self);
            launch::fit_window(ctx);
        }
        recovering::poll(self);
        outside_changes::poll(self);
        if ctx.input(|input| input.viewport().close_requested()) && !self.file.is_quitting {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if self.shell.has_unfinished_dialog() {
                self.shell.notices.inform("Finish or cancel this dialog first.");
            } else if !self.shell.is_working() {
                self.run(WindowCommand::Quit);
            }
        }
    }

    /// Closes any tooltip when a dialog opens. It would otherwise stay over the dialog until the pointer moves.
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        let is_covered = self.shell.is_blocking();
        if is_covered && !self.was_covered {
            input.events.insert(0, egui::Event::PointerGone);
        }
        self.was_covered = is_covered;
    }

    /// Returns the background colour, which shows between the panels at a fractional scale.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.grades.keep_draft(&mut self.shell);
        self.shell.save_settings();
        self.file.close(&self.editor.document);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // Input comes first, so that every panel of this frame shows its result.
        self.take_input(ui.ctx());
        self.run_callbacks();
        if self.screen == Screen::Maze {
            self.maze.update(&mut self.editor, &mut self.shell);
        } else {
            self.maze.practice = None;
        }
        self.show_screen(ui);
        self.shell.show_overlays();
        self.update_title();
        recovering::poll(self);
        if !self.maze.is_presenting() {
            self.shell.preferences.settings.window = (ui.ctx().content_rect().size() * ui.ctx().zoom_factor()).into();
        }
    }
}
