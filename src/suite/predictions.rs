//! What each known mistake predicts for a maze, worked out on first use and then shared between threads.

use std::sync::{LazyLock, OnceLock};

use super::mistakes::{self, Answer, Mistake, MoveOrder};
use crate::maze::{Maze, Verdict};

/// A mistake, in a program that tries its moves in one order.
pub struct Candidate {
    pub mistake: &'static Mistake,
    order: MoveOrder,
    /// Its place among all the candidates.
    index: usize,
}

/// In the catalogue's order.
pub static CANDIDATES: LazyLock<Vec<Candidate>> = LazyLock::new(|| {
    let mut candidates = Vec::new();
    for mistake in mistakes::ALL {
        for order in mistake.move_orders() {
            candidates.push(Candidate { mistake, order, index: candidates.len() });
        }
    }
    candidates
});

pub struct Predictions {
    pub maze: Maze,
    pub expected: Verdict,
    answers: Vec<OnceLock<Answer>>,
}

impl Predictions {
    pub fn new(maze: &Maze, expected: Verdict) -> Self {
        Self { maze: maze.clone(), expected, answers: vec![OnceLock::new(); CANDIDATES.len()] }
    }

    pub fn of(&self, candidate: &Candidate) -> Answer {
        *self.answers[candidate.index].get_or_init(|| candidate.mistake.answer_in_order(&self.maze, candidate.order))
    }

    pub fn catches(&self, candidate: &Candidate) -> bool {
        self.of(candidate) != Some(self.expected)
    }

    pub fn cells(&self) -> usize {
        self.maze.size().cells()
    }
}
