//! The state of *Try it yourself*, and what the user can do while it is on.

use egui::{Key, Modifiers};

use crate::app::command::{Command, FileCommand, Screen, SuiteCommand, ViewCommand, WindowCommand};
use crate::app::shell::Shell;
use crate::maze::{Maze, Pos, Value, Verdict};
use crate::render::Scene;
use crate::solve::{Pour, Practice, RefusedPour};
use crate::words::count;

const SECONDS_A_WAVE: f64 = 0.04;
const SHORTEST_POUR: f64 = 0.5;
const LONGEST_POUR: f64 = 2.0;

pub struct PracticeMode {
    pub practice: Practice,
    pub colour: Value,
    /// Why the last attempt to pour did not count.
    pub refusal: Option<RefusedPour>,
    /// The verdict that the student has named since the last pour.
    pub named: Option<Verdict>,
    /// The number of hints that the student has asked for since the last pour.
    pub hints_given: usize,
    flowing: Option<FlowingPour>,
}

struct FlowingPour {
    pour: Pour,
    seconds: f64,
}

#[derive(Clone, Copy)]
pub enum PracticeMessage {
    Choose(Value),
    PourAt(Pos),
    Undo,
    StartAgain,
    CopyCalls,
    Name(Verdict),
    Hint,
}

impl PracticeMode {
    pub fn new(maze: &Maze) -> Self {
        Self::of(Practice::new(maze), Value::Paint)
    }

    fn of(practice: Practice, colour: Value) -> Self {
        Self { practice, colour, refusal: None, named: None, hints_given: 0, flowing: None }
    }

    /// Whether a command can run in this mode. The others would change the maze, or could give its verdict away.
    pub fn allows(command: Command) -> bool {
        use ViewCommand::{CopyMatrix, Fit, Grid, Numbers, Practise, Rulers, ZoomIn, ZoomOut};
        use WindowCommand::{About, Glossary, Manual, Palette, Quit, Shortcuts, Show, Theme, Undo};
        matches!(
            command,
            Command::Window(
                Show(Screen::Maze) | Undo | Theme(_) | Palette | Shortcuts | Manual | Glossary | About | Quit
            ) | Command::File(FileCommand::Open | FileCommand::OpenFolder | FileCommand::Example(_))
                | Command::View(Practise | ZoomIn | ZoomOut | Fit | Grid | Rulers | Numbers | CopyMatrix)
                | Command::Suite(SuiteCommand::NextCase | SuiteCommand::PreviousCase)
        )
    }

    /// Takes the keys that mean something else outside this mode: a digit chooses its colour, and Enter pours.
    pub fn take_keys(&mut self, shell: &mut Shell) {
        let ctx = shell.ctx.clone();
        let was_pressed = |key| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        for (key, colour) in [Key::Num0, Key::Num1, Key::Num2].into_iter().zip(Practice::COLOURS) {
            if was_pressed(key) {
                self.handle(PracticeMessage::Choose(colour), shell);
            }
        }
        if ctx.memory(|memory| memory.focused().is_none()) && was_pressed(Key::Enter) {
            self.pour(self.entrance(), shell);
        }
    }

    /// Lets the paint flow for `seconds`. If another maze is on the canvas, it starts again with that one.
    pub fn follow(&mut self, maze: &Maze, seconds: f64) {
        if self.practice.maze() != maze {
            *self = Self::new(maze);
        }
        let Some(FlowingPour { pour, seconds: flowed }) = &mut self.flowing else { return };
        *flowed += seconds;
        let waves = pour.waves() as f64;
        let share = *flowed / (waves * SECONDS_A_WAVE).clamp(SHORTEST_POUR, LONGEST_POUR);
        pour.wind_to((share * waves).ceil() as usize);
        if share >= 1.0 {
            self.flowing = None;
        }
    }

    pub fn is_flowing(&self) -> bool {
        self.flowing.is_some()
    }

    pub fn has_poured(&self) -> bool {
        self.practice.stages().len() > 0
    }

    pub fn entrance(&self) -> Pos {
        self.practice.maze().ends().entrance
    }

    pub fn scene(&self) -> Scene {
        match &self.flowing {
            Some(flowing) => Scene::of_pour(self.practice.maze(), &flowing.pour),
            None => Scene::of_matrix(self.practice.maze(), self.practice.matrix()),
        }
    }

    pub fn handle(&mut self, message: PracticeMessage, shell: &mut Shell) {
        match message {
            PracticeMessage::Choose(colour) => {
                self.colour = colour;
                self.refusal = None;
            }
            PracticeMessage::PourAt(pos) => self.pour(pos, shell),
            PracticeMessage::Undo => {
                self.practice.undo();
                *self = Self::of(self.practice.clone(), self.colour);
            }
            PracticeMessage::StartAgain => *self = Self::new(self.practice.maze()),
            PracticeMessage::CopyCalls => {
                shell.ctx.copy_text(self.practice.calls());
                shell.notices.inform(format!("Copied {}.", count(self.practice.stages().len(), "call")));
            }
            PracticeMessage::Name(verdict) => {
                self.named = Some(verdict);
                self.flowing = None;
            }
            PracticeMessage::Hint => self.hints_given += 1,
        }
    }

    fn pour(&self, at: Pos, shell: &mut Shell) {
        let (mut practice, colour) = (self.practice.clone(), self.colour);
        let cells = practice.maze().size().cells();
        let pour = move |_: &_| practice.pour(at, colour).map(|pour| (practice, pour));
        shell.work("Pouring", cells, pour, |app, poured| {
            let Some(mode) = &mut app.maze.practice else { return };
            match poured {
                Ok((practice, pour)) => {
                    *mode =
                        Self { flowing: Some(FlowingPour { pour, seconds: 0.0 }), ..Self::of(practice, mode.colour) }
                }
                Err(refusal) => mode.refusal = Some(refusal),
            }
        });
    }
}
