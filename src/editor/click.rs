use super::Point;
use super::stroke::{Grip, Stroke};
use crate::generate::repair::changes;
use crate::maze::{Maze, Plane, Verdict};
use crate::solve::solve;

/// A click that has not been made. It holds all that it needs, so that another thread can try it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Click {
    pub(super) maze: Maze,
    pub(super) grip: Grip,
    pub(super) at: Point,
}

/// What a click would do.
pub struct Outcome {
    pub maze: Maze,
    pub changed: Plane,
    /// Only if it is not the verdict that the maze has now.
    pub new_verdict: Option<Verdict>,
}

impl Click {
    /// `None` if it would change nothing.
    pub fn outcome(&self) -> Option<Outcome> {
        let maze = Stroke::begin(&self.maze, self.grip, self.at.into()).draft;
        if maze == self.maze {
            return None;
        }
        let verdict = solve(&maze).verdict();
        let new_verdict = (verdict != solve(&self.maze).verdict()).then_some(verdict);
        Some(Outcome { changed: changes(&self.maze, &maze), maze, new_verdict })
    }
}
