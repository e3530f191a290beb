use std::sync::Arc;

use super::analyst::Analyst;
use super::player::Player;
use super::proof::Proof;
use crate::app::command::{CommandState, ReplayCommand, SideTab};
use crate::app::jobs::Jobs;
use crate::maze::{Maze, Verdict};
use crate::render::replay::Method;
use crate::render::{Distance, Layer, Layers, Scene};
use crate::solve::Extras;

/// The analysis, replay and proof of the maze on the canvas, and which of them is on show.
#[derive(Default)]
pub struct MazeEvidence {
    pub analyst: Analyst,
    pub player: Player,
    pub proof: Option<Proof>,
    pub layers: Layers,
    /// How far away the canvas shows the maze, which the legend follows.
    pub distance: Distance,
    pub numbers: bool,
    pub tab: SideTab,
}

impl MazeEvidence {
    /// Brings the solve, the replay and the proof up to date with `maze`, after `seconds` have passed.
    pub fn follow(&mut self, maze: &Maze, seconds: f64, jobs: &Jobs) {
        let mut extras = Extras { statistics: self.tab == SideTab::Statistics, ..self.layers.extras() };
        // In a small maze the flips are always counted, so that their layer can be left off the list when it is empty.
        extras.flips |= Jobs::is_quick(maze.size().cells());
        self.analyst.follow(maze, extras, jobs);
        self.player.tick(self.analyst.current(), seconds, jobs);
        self.proof.take_if(|proof| proof.maze != *maze);
        if self.proof.as_mut().is_some_and(Proof::poll) && self.tab == SideTab::Logic {
            self.walk_plan();
        }
        let resting_at = self.player.step().filter(|_| self.is_walking() && !self.player.is_playing());
        if let Some(proof) = &mut self.proof {
            proof.ask_at(resting_at, jobs);
        }
    }

    /// Whether the canvas shows the planner's walker. A click then asks about a cell and does not paint it.
    pub fn is_walking(&self) -> bool {
        self.proof.is_some() && self.player.is_borrowing()
    }

    pub fn walk_plan(&mut self) {
        if let Some(walk) = self.proof.as_ref().and_then(Proof::walk) {
            self.player.borrow(Arc::new(walk));
        }
    }

    pub fn stop_walking(&mut self) {
        if self.is_walking() {
            self.player.close();
        }
    }

    /// Switches a layer on or off. Only an `ALIVE` maze has chokepoints, so in any other their switch shows the one-
    /// cell changes.
    pub fn flip_layer(&mut self, layer: Layer) {
        let is_alive = self.analyst.latest().is_none_or(|analysis| analysis.verdict() == Verdict::Alive);
        self.layers.flip(if layer == Layer::Chokepoints && !is_alive { Layer::Flips } else { layer });
    }

    /// Switches the plain view on or off. During a replay, it ends the replay and switches it on.
    pub fn flip_plain_view(&mut self) {
        self.layers.plain = !self.layers.plain || self.player.position().is_some();
        self.player.close();
    }

    pub fn show_tab(&mut self, tab: SideTab) {
        self.tab = tab;
        if tab != SideTab::Logic {
            self.stop_walking();
        }
    }

    pub fn scene(&self, maze: &Maze) -> Scene {
        // While a large maze is being solved, it is drawn with the layers of the maze before.
        let latest = self.analyst.latest().filter(|latest| latest.maze.size() == maze.size());
        let scene = match (self.player.scene(), latest) {
            (Some(replay), _) => replay,
            (None, Some(analysis)) => Scene { maze: maze.clone(), ..Scene::layered(analysis, &self.layers) },
            (None, None) => Scene::plain(maze),
        };
        Scene { numbers: self.numbers && !self.is_walking(), ..scene }
    }

    pub fn state(&self, command: ReplayCommand) -> CommandState {
        match command {
            ReplayCommand::Method(method) => {
                CommandState::switch(self.player.method() == method && !self.player.is_borrowing())
            }
            ReplayCommand::Prove => CommandState::switch(self.is_walking()),
            _ => CommandState::enabled_if(self.player.part_count() > 0),
        }
    }

    pub fn run(&mut self, command: ReplayCommand, maze: &Maze, jobs: &Jobs) {
        let player = &mut self.player;
        match command {
            ReplayCommand::Play => player.play_or_pause(),
            ReplayCommand::NextPart => player.next_part(),
            ReplayCommand::PreviousPart => player.previous_part(),
            ReplayCommand::NextStep => player.next_step(),
            ReplayCommand::PreviousStep => player.previous_step(),
            ReplayCommand::ToStart => player.seek(0.0),
            ReplayCommand::ToEnd => player.seek(f64::INFINITY),
            ReplayCommand::Method(method) if player.is_borrowing() => player.choose(method),
            // Choosing the current method again goes back to the usual one.
            ReplayCommand::Method(method) if method == player.method() => player.choose(Method::default()),
            ReplayCommand::Method(method) => player.choose(method),
            ReplayCommand::Prove => {
                player.close();
                self.tab = SideTab::Logic;
                self.proof = Some(Proof::start(maze, jobs));
            }
        }
    }
}
