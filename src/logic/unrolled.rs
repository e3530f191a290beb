//! The physics unrolled step by step on one incremental solver, leaving out what the other axioms imply.
//!
//! "In exactly one place" follows from one start and one move a step. A cell with no predecessor at a step is false
//! by its successor axiom, so it gets no variable there.

use std::collections::BTreeMap;

use batsat::Lit;

use super::Error;
use super::budget::MAX_CELL_STEPS;
use super::sat::Sat;
use crate::maze::{Cell, Direction, Maze, Pos};
use crate::progress::Progress;

pub struct Unrolled<'a> {
    maze: &'a Maze,
    through_minotaurs: bool,
    progress: &'a Progress,
    pub sat: Sat,
    /// The cells that the walker can be in now, with their variables.
    pub now: BTreeMap<Pos, Lit>,
    /// For each step taken, a variable for each of [`Direction::ALL`].
    pub moves: Vec<[Lit; 4]>,
    cell_steps: usize,
}

pub fn is_walkable(maze: &Maze, pos: Pos, through_minotaurs: bool) -> bool {
    maze.get(pos) == Cell::Corridor || (through_minotaurs && maze.get(pos) == Cell::Minotaur)
}

impl<'a> Unrolled<'a> {
    /// With the walker at the entrance.
    pub fn new(maze: &'a Maze, through_minotaurs: bool, progress: &'a Progress, recording: bool) -> Self {
        let mut sat = Sat::new(progress, recording);
        let start = sat.fresh();
        sat.clause([start]);
        Self {
            maze,
            through_minotaurs,
            progress,
            sat,
            now: [(maze.ends().entrance, start)].into(),
            moves: Vec::new(),
            cell_steps: 1,
        }
    }

    pub fn step(&mut self) -> Result<(), Error> {
        let sat = &mut self.sat;
        let size = self.maze.size();
        let moves = [(); 4].map(|()| sat.fresh());
        sat.clause(moves);
        for (index, &first) in moves.iter().enumerate() {
            for &other in &moves[index + 1..] {
                sat.clause([!first, !other]);
            }
        }

        let mut next = BTreeMap::new();
        for (&pos, &here) in &self.now {
            for (direction, taken) in Direction::ALL.into_iter().zip(moves) {
                let target =
                    size.step(pos, direction).filter(|&near| is_walkable(self.maze, near, self.through_minotaurs));
                let there = target.map(|near| *next.entry(near).or_insert_with(|| sat.fresh()));
                sat.clause([!here, !taken].into_iter().chain(there));
            }
        }
        for (&pos, &there) in &next {
            let before = Direction::ALL
                .map(|direction| size.step(pos, direction.opposite()).and_then(|near| self.now.get(&near).copied()));
            for (taken, here) in moves.into_iter().zip(before) {
                sat.clause([!there, !taken].into_iter().chain(here));
            }
            // This follows from the clauses above, and lets a goal propagate backwards without a decision.
            sat.clause(before.into_iter().flatten().chain([!there]));
        }
        self.cell_steps += next.len();
        self.now = next;
        self.moves.push(moves);
        Ok(self.progress.report(self.cell_steps, MAX_CELL_STEPS)?)
    }
}
