//! The state of the My program tab, which shows a student's own pours on the canvas.

use std::path::Path;

use super::changes;
use super::evidence::MazeEvidence;
use crate::app::command::{CommandState, ProgramCommand, Screen, SideTab};
use crate::app::files::opening;
use crate::app::kit::Preview;
use crate::app::kit::widgets::sentence;
use crate::app::maze_screen::Comparison;
use crate::app::maze_screen::my_program::{MyProgram, Traced};
use crate::app::shell::{PathKind, Shell};
use crate::app::{App, suite_screen};
use crate::editor::{Document, Opened};
use crate::grader::{FaultStage, GradingOptions};
use crate::maze::{Case, Maze};

#[derive(Default)]
pub struct ProgramTab {
    pub program: Option<MyProgram>,
    pub comparison: Option<Comparison>,
    /// Why the last run gave nothing.
    pub failure: Option<String>,
    pub is_uncontained: bool,
    /// The index of one of the program's pours, with a picture of what a correct fill would give.
    pub true_pour: Option<(usize, Preview)>,
    /// Whether the comparison has yet to be shown. It is shown once its maze is on the canvas and solved.
    is_new: bool,
}

impl ProgramTab {
    pub fn state(&self, command: ProgramCommand) -> CommandState {
        match command {
            ProgramCommand::Choose => CommandState::ENABLED,
            ProgramCommand::Run | ProgramCommand::FindBreakingMaze => CommandState::enabled_if(self.program.is_some()),
            ProgramCommand::Stop => {
                CommandState::enabled_if(self.program.as_ref().is_some_and(|own| own.running.is_some()))
            }
        }
    }

    pub fn run(&mut self, command: ProgramCommand, maze: &Maze, options: &GradingOptions, shell: &mut Shell) {
        match (command, &mut self.program) {
            (ProgramCommand::Choose, _) => {
                shell.ask_for_path("Open your program", PathKind::File, |app, path| open_program(app, &path))
            }
            (ProgramCommand::Run, Some(program)) => program.run(Some(maze.clone()), options.clone(), &shell.jobs),
            (ProgramCommand::FindBreakingMaze, Some(program)) => program.run(None, options.clone(), &shell.jobs),
            (ProgramCommand::Stop, Some(program)) => program.running = None,
            (_, None) => {}
        }
    }

    pub fn follow(&mut self, document: &Document, evidence: &mut MazeEvidence, shell: &mut Shell) {
        match self.program.as_mut().and_then(|program| program.follow(document.maze(), &shell.jobs)) {
            Some(Ok(traced)) => self.take_traced(traced, document, shell),
            Some(Err(failure)) => {
                self.take(None);
                self.failure = Some(sentence(&failure));
                evidence.player.close();
            }
            None => {}
        }
        let is_ready =
            |comparison: &&Comparison| evidence.analyst.current().is_some_and(|solved| solved.maze == comparison.maze);
        if let Some(comparison) = self.comparison.as_ref().filter(|_| self.is_new).filter(is_ready) {
            self.is_new = false;
            evidence.show_tab(SideTab::Program);
            evidence.player.close();
            if let Some(pour) = comparison.shown_pour {
                self.show_pour(pour, evidence);
            }
        }
    }

    /// Shows the end of one of the program's pours, with the cells that it missed marked.
    pub fn show_pour(&self, pour: usize, evidence: &mut MazeEvidence) {
        if let Some(comparison) = &self.comparison {
            evidence.proof = None;
            evidence.player.borrow(comparison.replay.clone());
            evidence.player.seek(pour as f64 + 1.0);
        }
    }

    fn take_traced(&mut self, traced: Traced, document: &Document, shell: &mut Shell) {
        let Traced { mut comparison, is_uncontained, was_searching } = traced;
        self.is_uncontained = is_uncontained;
        match comparison.as_mut().filter(|_| was_searching) {
            // The program failed on no maze, so the open maze stays.
            Some(right) if right.stage == FaultStage::None => {
                right.maze = document.maze().clone();
                right.pours.clear();
                right.shown_pour = None;
            }
            Some(wrong) => {
                let maze = wrong.maze.clone();
                shell.defer(|app| show_failing_maze(app, maze));
            }
            None => {}
        }
        self.take(comparison);
    }

    fn take(&mut self, comparison: Option<Comparison>) {
        self.comparison = comparison;
        self.failure = None;
        self.true_pour = None;
        self.is_new = true;
    }
}

pub fn open_program(app: &mut App, path: &Path) {
    if app.editor.document.format().is_some() {
        let error = "Not opened: programs are run only for the handout's assignment, and the open maze is in another \
            course's format. Open a maze.txt first.";
        return app.shell.notices.error(error);
    }
    let program = MyProgram::new(path, &app.shell.jobs);
    app.maze.program = ProgramTab { program: Some(program), ..ProgramTab::default() };
    app.maze.evidence.player.close();
    app.maze.evidence.show_tab(SideTab::Program);
    app.screen = Screen::Maze;
}

/// Shows pours that do not come from the open program.
pub fn compare(app: &mut App, comparison: Comparison) {
    show_failing_maze(app, comparison.maze.clone());
    app.maze.program.program = None;
    app.maze.program.take(Some(comparison));
}

/// Brings up a maze that a program fails on. It never takes the place of a suite's case or of a maze that has a file.
fn show_failing_maze(app: &mut App, maze: Maze) {
    if *app.editor.maze() == maze {
        app.screen = Screen::Maze;
    } else if app.editor.document.is_suite() {
        suite_screen::show_case(app, Case::new("counterexample", maze), "It fails on this maze.".to_owned());
    } else if app.file.origin().path.is_some() {
        opening::open_new(app, Opened::untitled(maze));
    } else {
        changes::replace(app, "show the fault", maze);
        app.screen = Screen::Maze;
        app.shell.notices.inform("It fails on this maze. Undo brings back the one before.");
    }
}
