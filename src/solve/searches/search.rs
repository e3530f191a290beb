use std::sync::Arc;

use super::orders::Visits;
use crate::maze::plane::Patch;
use crate::maze::{Cell, Maze, Plane, Pos, Size, Verdict};
use crate::solve::Solution;

/// The frames that Python allows by default.
pub const PYTHON_LIMIT: usize = 1000;
/// The program itself takes one frame. So a fill that it calls can paint a cell this deep, and the next call fails.
const DEEPEST_IN_PYTHON: usize = PYTHON_LIMIT - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// Paints all that it can reach, as a bucket does. The others stop at the exit.
    Recursion,
    Queue,
    AStar,
}

/// Where a search may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passable {
    Corridors,
    ThroughMinotaurs,
}

/// One search from the entrance, wound to one of its steps. A step visits one cell.
pub struct MazeSearch {
    visits: Visits,
    ground: Plane,
    exit: Pos,
    step: usize,
    visited: Arc<Plane>,
    /// The cells that have been seen from a visited one, and wait for their turn. A recursive fill keeps none.
    waiting: Option<Arc<Plane>>,
    /// The most calls that a recursive fill has open at once.
    pub deepest: usize,
    /// The last step that a recursive fill makes in Python, if the limit stops it.
    pub python_stops_at: Option<usize>,
}

impl Passable {
    /// The searches that settle a verdict. The second is made only if the first fails and touches a minotaur.
    pub fn needed(maze: &Maze, solution: &Solution) -> Vec<Self> {
        match maze.get(maze.ends().entrance) {
            Cell::Wall => Vec::new(),
            Cell::Minotaur => vec![Self::ThroughMinotaurs],
            Cell::Corridor if solution.round_count() > 1 => vec![Self::Corridors, Self::ThroughMinotaurs],
            Cell::Corridor => vec![Self::Corridors],
        }
    }

    /// What follows from the last of the searches [`Self::needed`].
    pub fn verdict(self, reached_exit: bool) -> Verdict {
        match (self, reached_exit) {
            (Self::Corridors, true) => Verdict::Alive,
            (Self::ThroughMinotaurs, true) => Verdict::Dead,
            (_, false) => Verdict::Stuck,
        }
    }
}

impl MazeSearch {
    /// Wound to its start. The entrance must be on the `ground`.
    pub fn of(maze: &Maze, strategy: Strategy, ground: Passable) -> Self {
        let ground = match ground {
            Passable::Corridors => maze.open().without(maze.minotaurs()),
            Passable::ThroughMinotaurs => (**maze.open()).clone(),
        };
        let exit = maze.ends().exit;
        let mut visits = Visits::starting_at(maze.ends().entrance, ground.clone());
        let mut deepest = 0;
        let mut python_stops_at = None;
        match strategy {
            Strategy::Recursion => {
                let mut steps = 0;
                visits.depth_first(|depth| {
                    steps += 1;
                    deepest = deepest.max(depth);
                    if depth == DEEPEST_IN_PYTHON {
                        python_stops_at.get_or_insert(steps);
                    }
                });
            }
            Strategy::Queue => visits.breadth_first(exit),
            Strategy::AStar => visits.a_star(exit),
        }
        let visited = Arc::new(Plane::empty(maze.size()));
        let waiting = (strategy != Strategy::Recursion).then(|| visited.clone());
        Self { visits, ground, exit, step: 0, visited, waiting, deepest, python_stops_at }
    }

    pub fn steps(&self) -> usize {
        self.visits.count()
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// Winds to just after `step` steps. Going forwards, the cost follows the steps passed over.
    pub fn wind_to(&mut self, step: usize) {
        let step = step.min(self.steps());
        if step == self.step {
            return;
        }
        let visited = Arc::make_mut(&mut self.visited);
        for index in step.min(self.step)..step.max(self.step) {
            visited.set(self.visits.cell(index), step > self.step);
        }
        self.wind_waiting_to(step);
        self.step = step;
    }

    /// Forwards, only the cells round the new visits change. Backwards, which is rare, all are found again.
    fn wind_waiting_to(&mut self, step: usize) {
        let Some(waiting) = &mut self.waiting else { return };
        if step < self.step {
            let unvisited = self.ground.without(&self.visited);
            *waiting = Arc::new(unvisited.without(&unvisited.clear_of(&self.visited)));
            return;
        }
        let waiting = Arc::make_mut(waiting).tiles_mut();
        for index in self.step..step {
            for Patch { tile, mask } in self.ground.patch(self.visits.cell(index)).surroundings(self.ground.stride()) {
                waiting[tile] = (waiting[tile] | mask) & self.ground.tiles()[tile] & !self.visited.tiles()[tile];
            }
        }
    }

    pub fn visited(&self) -> &Arc<Plane> {
        &self.visited
    }

    /// The cells of the first `steps` steps, wherever the search is wound to.
    pub fn first_cells(&self, steps: usize) -> impl Iterator<Item = Pos> {
        (0..steps).map(|index| self.visits.cell(index))
    }

    /// The cell of the latest step.
    pub fn latest(&self) -> Option<Pos> {
        Some(self.visits.cell(self.step.checked_sub(1)?))
    }

    pub fn has_reached_exit(&self) -> bool {
        self.visited.get(self.exit)
    }

    pub fn waiting(&self) -> Option<&Arc<Plane>> {
        self.waiting.as_ref()
    }

    /// The way by which the search came to a visited cell, from that cell back to the entrance.
    pub fn way_back(&self, from: Option<Pos>) -> impl Iterator<Item = Pos> {
        std::iter::successors(from, |&pos| self.visits.came_from(pos))
    }
}

/// The way from the entrance to a search's latest cell. For a recursive fill, these are the calls that are open.
pub struct SearchPath {
    pub cells: Arc<Plane>,
    pub length: usize,
    tip: Option<Pos>,
}

impl SearchPath {
    pub fn empty(size: Size) -> Self {
        Self { cells: Arc::new(Plane::empty(size)), length: 0, tip: None }
    }

    /// Moves to where `search` is wound. Only the cells beyond the fork of the old way and the new are touched.
    pub fn follow(&mut self, search: &MazeSearch) {
        let tip = search.latest();
        if tip == self.tip {
            return;
        }
        let cells = Arc::make_mut(&mut self.cells);
        let fork = search.way_back(tip).find(|&pos| cells.get(pos));
        for pos in search.way_back(self.tip).take_while(|&pos| Some(pos) != fork) {
            cells.set(pos, false);
            self.length -= 1;
        }
        for pos in search.way_back(tip).take_while(|&pos| Some(pos) != fork) {
            cells.set(pos, true);
            self.length += 1;
        }
        self.tip = tip;
    }
}
