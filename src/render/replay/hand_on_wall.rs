//! A walk with a hand on the wall as a replay.

use super::{Replay, ReplayPart, Segment};
use crate::maze::{Cell, Maze, Verdict};
use crate::render::{Caption, Ink, Scene};
use crate::solve::{Analysis, WalkEnd, WallWalk};
use crate::words::grouped;

const STEPS_A_SECOND: f64 = 10.0;
const SHORTEST_WALK: f64 = 1.0;
const LONGEST_WALK: f64 = 20.0;

pub struct HandOnWall {
    maze: Maze,
    /// The true one, which the walk may fail to prove.
    verdict: Verdict,
}

struct WalkPart {
    maze: Maze,
    verdict: Verdict,
    walk: WallWalk,
    is_finished: bool,
}

impl HandOnWall {
    pub const TITLE: &str = "Hand on the wall";

    pub fn new(analysis: &Analysis) -> Self {
        Self { maze: analysis.maze.clone(), verdict: analysis.verdict() }
    }
}

impl Replay for HandOnWall {
    fn title(&self) -> &'static str {
        Self::TITLE
    }

    fn part_count(&self) -> usize {
        usize::from(self.maze.get(self.maze.ends().entrance) != Cell::Wall)
    }

    fn segment(&self, _: usize) -> Segment {
        Segment { label: "walk".to_owned(), ink: Ink::Safe }
    }

    fn load(&self, _: usize) -> Box<dyn ReplayPart> {
        let walk = WallWalk::of(&self.maze);
        Box::new(WalkPart { maze: self.maze.clone(), verdict: self.verdict, walk, is_finished: false })
    }
}

impl ReplayPart for WalkPart {
    /// Even a walk of no moves has a start, at which its end is not yet told.
    fn steps(&self) -> usize {
        self.walk.moves().max(1)
    }

    fn seconds(&self) -> f64 {
        (self.steps() as f64 / STEPS_A_SECOND).clamp(SHORTEST_WALK, LONGEST_WALK)
    }

    fn wind_to(&mut self, step: usize) {
        self.walk.wind_to(step);
        self.is_finished = step == self.steps();
    }

    fn scene(&self) -> Scene {
        Scene {
            fills: vec![(Ink::Safe, self.walk.trodden().clone())],
            walker: Some(self.walk.walker()).filter(|&pos| self.maze.get(pos) != Cell::Minotaur),
            ..Scene::plain(&self.maze)
        }
    }

    fn caption(&self) -> Caption {
        let made = grouped(self.walk.moves_made());
        let heading = format!("{}: step {made} of {}", HandOnWall::TITLE, grouped(self.walk.moves()));
        let text = if self.is_finished { self.outcome() } else { self.text_without_verdict() };
        Caption { heading, text, legend: vec![(Ink::Safe, "Walked".to_owned())] }
    }

    fn text_without_verdict(&self) -> String {
        "The walker keeps the right hand on the wall, and remembers nothing.".to_owned()
    }
}

impl WalkPart {
    fn outcome(&self) -> String {
        let happened = match self.walk.end {
            WalkEnd::Exit => "The walker reaches the exit without meeting a minotaur",
            WalkEnd::Minotaur => "The walker meets a minotaur",
            WalkEnd::WalledIn => "The walker cannot make one move",
            WalkEnd::RoundTheOuterWall => "The walker would go round for ever, and the outer wall led to no exit",
            WalkEnd::RoundInALoop => "The walker would go round for ever",
        };
        match self.walk.end.proves() {
            Some(verdict) => format!("{happened}: {verdict}."),
            None => format!("{happened}, which proves no verdict. A full search finds the maze {}.", self.verdict),
        }
    }
}
