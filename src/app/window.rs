//! The frame loop, and the one place where an action is handed to its owner.

use std::path::PathBuf;

use egui::{Context, Panel, Ui, ViewportCommand};

use super::action::{Action, FileAction, GradesAction, Next, SuiteAction};
use super::command::{Command, GradesCommand, ProgramCommand, Screen, State, ViewCommand, WindowCommand};
use super::dialogs::{CommandPalette, Generate, Question, Shortcuts};
use super::files::OpenFile;
use super::grades_screen::GradesScreen;
use super::kit::{Controls, theme};
use super::maze_screen::MazeScreen;
use super::shell::Shell;
use super::suite_screen::SuiteScreen;
use super::{keys, small_screen, top_bar};
use crate::editor::Editor;
use crate::formats::disk;
use crate::generate::Recipe;
use crate::gradebook::is_book;
use crate::maze::Case;
use crate::workspace::{Opened, examples};

/// What the window takes from the machine it runs on. A user may have no home folder.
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
    /// Nobody has looked for work to recover yet.
    just_started: bool,
    /// A dialog lay over the screen in the last frame.
    was_covered: bool,
}

impl App {
    pub fn new(ctx: &Context, environment: Environment) -> Self {
        theme::install(ctx);
        let mut shell = Shell::new(ctx, environment.settings_folder, environment.has_file_dialogs);
        let settings = shell.preferences.load();
        shell.preferences.apply_theme(ctx);
        if let Some(file) = environment.file {
            shell.send(FileAction::open(file, Action::NOTHING));
        }
        if let Err(damaged) = settings {
            shell.send(Action::fail(damaged));
        }
        let Opened { document, origin } = examples::ALL[0].open();
        Self {
            shell,
            editor: Editor::new(document),
            file: OpenFile::new(origin, environment.data_folder.as_deref()),
            screen: Screen::Maze,
            maze: MazeScreen::default(),
            suite: SuiteScreen::default(),
            grades: GradesScreen::default(),
            title: String::new(),
            last_recipe: None,
            just_started: true,
            was_covered: false,
        }
    }

    fn perform_waiting_actions(&mut self) {
        while let Some(action) = self.shell.next_action() {
            let case = self.editor.document.current();
            self.perform(action);
            if self.editor.document.current() != case {
                self.editor.select(None);
                self.maze.canvas.reset();
            }
        }
    }

    fn perform(&mut self, action: Action) {
        let Self { shell, editor, .. } = self;
        match action {
            Action::Run(command) => self.run(command),
            Action::Adopt(opened) => self.adopt(*opened),
            Action::Generated { recipe, cases } => self.take_generated(recipe, cases),
            Action::SetDetails(details) => editor.document.set_details(details),
            Action::OfferToWrite { output, done } => shell.offer_to_write(output, *done),
            Action::Write { output, done } => shell.write(output, *done),
            Action::PathChosen { request, path, confirmed } => shell.use_path(request, path, confirmed),
            Action::ShowFolder(folder) => shell.show_folder(&folder),
            Action::Inform(news) => shell.notices.inform(news),
            Action::Warn(warnings) => shell.notices.warn(warnings),
            Action::Fail(error) => shell.notices.error(error),
            Action::Sequence(actions) => shell.send_first(actions),
            Action::File(action) => self.file.perform(action, &mut editor.document, shell),
            Action::Maze(action) => self.maze.perform(action, editor, shell),
            Action::Suite(action) => self.suite.perform(action, &mut editor.document, self.file.origin(), shell),
            Action::Grades(action) => self.grades.perform(action, &mut editor.document, self.file.origin(), shell),
        }
    }

    fn state(&self, command: Command) -> State {
        // What works on the canvas must not work unseen.
        let on_canvas = |state: State| State { enabled: state.enabled && self.screen == Screen::Maze, ..state };
        match command {
            Command::Window(command) => self.window_state(command),
            Command::File(command) => OpenFile::state(command, &self.shell),
            Command::Edit(command) => on_canvas(self.maze.edit_state(command, &self.editor)),
            Command::Maze(command) => on_canvas(self.maze.maze_state(command, &self.editor)),
            Command::View(command) => on_canvas(self.maze.view_state(command, &self.shell.preferences.settings)),
            Command::Replay(command) => on_canvas(self.maze.evidence.state(command)),
            Command::Suite(command) => self.suite.state(command, &self.editor.document, self.screen),
            Command::Program(command @ ProgramCommand::Choose) => self.maze.program.state(command),
            Command::Program(command) => on_canvas(self.maze.program.state(command)),
            Command::Grades(command) => self.grades.state(command, &self.editor.document),
        }
    }

    fn run(&mut self, command: Command) {
        use ViewCommand::{Escape, Fit, ZoomIn, ZoomOut};
        use WindowCommand::{Redo, Undo};
        if !self.state(command).enabled {
            return;
        }
        let Self { shell, editor, .. } = self;
        if !matches!(command, Command::Window(Undo | Redo) | Command::View(Escape | ZoomIn | ZoomOut | Fit)) {
            editor.release();
        }
        match command {
            Command::Window(command) => self.run_window(command),
            Command::File(command) => self.file.run(command, &editor.document, shell),
            Command::Edit(command) => self.maze.run_edit(command, editor, shell),
            Command::Maze(command) => self.maze.run_maze(command, editor, shell),
            Command::View(command) => self.maze.run_view(command, editor, shell),
            Command::Replay(command) => self.maze.run_replay(command, editor, shell),
            Command::Suite(command) => self.suite.run(command, &mut editor.document, self.screen, shell),
            Command::Program(command) => {
                self.maze.program.run(command, editor.maze(), &self.grades.set_up.options, shell)
            }
            Command::Grades(command) => self.grades.run(command, self.file.origin(), shell),
        }
    }

    /// Whether Undo and Redo are about a person's decisions, and not about the document.
    fn is_deciding(&self) -> bool {
        self.screen == Screen::Grades && self.grades.shows_marks()
    }

    fn window_state(&self, command: WindowCommand) -> State {
        let document = &self.editor.document;
        let step = |verb: &str, step: Option<&str>, enabled: bool| State {
            label: step.map(|step| format!("{verb} {step}")),
            ..State::enabled_if(enabled || step.is_some())
        };
        match command {
            WindowCommand::Show(screen) => State::switch(self.screen == screen),
            WindowCommand::Undo if self.is_deciding() => step("Undo", self.grades.next_undo(), false),
            WindowCommand::Redo if self.is_deciding() => step("Redo", self.grades.next_redo(), false),
            WindowCommand::Undo => step("Undo", document.next_undo(), self.editor.in_gesture()),
            WindowCommand::Redo => step("Redo", document.next_redo(), false),
            WindowCommand::Theme(theme) => State::switch(self.shell.preferences.settings.theme == theme),
            _ => State::ENABLED,
        }
    }

    fn run_window(&mut self, command: WindowCommand) {
        let is_deciding = self.is_deciding();
        let Self { shell, editor, .. } = self;
        let in_suite = editor.document.is_suite();
        match command {
            WindowCommand::Show(screen) => self.screen = screen,
            WindowCommand::Undo if is_deciding => self.grades.undo(shell),
            WindowCommand::Redo if is_deciding => self.grades.redo(shell),
            WindowCommand::Undo => editor.undo(),
            WindowCommand::Redo => editor.redo(),
            WindowCommand::Generate => shell.ask(Generate::new(self.last_recipe, in_suite, shell.jobs.clone())),
            WindowCommand::Theme(theme) => {
                shell.preferences.settings.theme = theme;
                shell.preferences.apply_theme(&shell.ctx);
                shell.save_settings();
            }
            WindowCommand::Palette => {
                let palette = CommandPalette::new(&Controls::new(|command| self.state(command)));
                self.shell.ask(palette);
            }
            WindowCommand::Shortcuts => shell.ask(Shortcuts),
            WindowCommand::Quit if self.grades.has_unkept_decisions() => {
                let text = "These grades are in no gradebook, so quitting drops your decisions.";
                let question = Question::new("Keep the grades?", text)
                    .safely("Show them", Action::run(WindowCommand::Show(Screen::Grades)))
                    .or("Quit anyway", FileAction::Leave(Next::Quit));
                shell.ask(question);
            }
            WindowCommand::Quit => shell.send(FileAction::Leave(Next::Quit)),
        }
    }

    fn adopt(&mut self, Opened { document, origin }: Opened) {
        self.screen = if document.is_suite() { Screen::Suite } else { Screen::Maze };
        self.editor = Editor::new(document);
        self.maze.reset();
        self.suite = SuiteScreen::default();
        self.file.set_origin(origin, &mut self.shell);
    }

    fn take_generated(&mut self, recipe: Recipe, cases: Vec<Case>) {
        self.last_recipe = Some(recipe);
        let made = format!("{} with seed {}.", recipe.algorithm.title(), recipe.seed);
        if let ([case], false) = (&cases[..], self.editor.document.is_suite()) {
            self.editor.select(None);
            self.editor.document.set_maze("generate", case.maze.clone());
            self.maze.canvas.reset();
            self.screen = Screen::Maze;
            return self.shell.notices.inform(format!("{made} Undo brings back the maze before."));
        }
        if cases.len() > 1 {
            self.screen = Screen::Suite;
        }
        self.shell.notices.inform(format!("{made} The suite has {}.", crate::words::count(cases.len(), "new case")));
        self.shell.send(SuiteAction::Add(cases));
    }

    fn take_input(&mut self, ctx: &Context) {
        if self.shell.is_blocking() {
            return self.editor.release();
        }
        if self.maze.is_presenting() {
            return self.maze.steer_presentation(ctx);
        }
        for action in keys::actions(ctx, self.screen == Screen::Maze) {
            self.shell.send(action);
        }
        let dropped: Vec<PathBuf> =
            ctx.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if let ([path], Screen::Grades) = (&dropped[..], self.screen)
            && !is_book(path)
            && disk::extension(path) != "ron"
        {
            self.shell.send(Action::run(GradesCommand::SetUp).then(GradesAction::ReadDownload(path.clone())));
        } else if !dropped.is_empty() {
            self.shell.send(FileAction::Leave(Next::Open(dropped)));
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
        let action = match self.screen {
            Screen::Maze => self.maze.show(ui, editor, origin, shell, &mut controls).map(Action::from),
            Screen::Suite => {
                shell.notices.show_banners(ui, false);
                self.suite.show(ui, document, origin, shell, &mut controls)
            }
            Screen::Grades => {
                shell.notices.show_banners(ui, false);
                self.grades.show(ui, document, shell, &mut controls)
            }
        };
        if let Some(action) = action {
            shell.send(action);
        }
        for command in controls.into_clicked() {
            shell.send(Action::Run(command));
        }
    }

    fn update_title(&mut self) {
        let mark = if self.editor.document.is_modified() { " *" } else { "" };
        let title = format!("{}{mark} - Mazewright", self.file.origin().title(&self.editor.document));
        if title != self.title {
            self.shell.ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, frame: &mut eframe::Frame) {
        self.shell.poll_picker(frame);
        self.grades.keep_up(&mut self.shell);
        self.perform_waiting_actions();
        if !self.shell.is_working() && std::mem::take(&mut self.just_started) {
            self.file.look_for_unsaved_work(&mut self.shell);
            small_screen::fit_window(ctx);
        }
        self.file.keep_safe(&mut self.editor, &mut self.shell);
        if ctx.input(|input| input.viewport().close_requested()) && !self.file.is_leaving() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            if !self.shell.is_working() && !self.shell.is_asking() {
                self.run(WindowCommand::Quit.into());
            }
        }
    }

    /// A tooltip stays for as long as the pointer rests on its control, even over a dialog that a key has opened.
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        let is_covered = self.shell.is_blocking();
        if is_covered && !self.was_covered {
            input.events.insert(0, egui::Event::PointerGone);
        }
        self.was_covered = is_covered;
    }

    /// At a fractional scale this shows between the panels.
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
        self.perform_waiting_actions();
        if self.screen == Screen::Maze {
            self.maze.update(&mut self.editor, &mut self.shell);
        }
        self.show_screen(ui);
        self.shell.show_overlays();
        self.update_title();
        self.file.keep_safe(&mut self.editor, &mut self.shell);
        if !self.maze.is_presenting() {
            self.shell.preferences.settings.window = (ui.ctx().content_rect().size() * ui.ctx().zoom_factor()).into();
        }
    }
}
