//! The cells where opening a wall, or walling a corridor, changes the verdict.

use std::sync::Arc;

use super::{Route, chokepoints, region, route};
#[cfg(feature = "gui")]
use crate::maze::Pos;
use crate::maze::{Maze, Plane, Verdict};

/// The flips that give each of the two other verdicts.
#[derive(Clone, Debug)]
pub struct Flips(pub [FlipsTo; 2]);

#[derive(Clone, Debug)]
pub struct FlipsTo {
    pub verdict: Verdict,
    pub cells: Arc<Plane>,
    pub count: usize,
}

impl Flips {
    /// `reported` is the maze's reported route.
    ///
    /// Opening a wall can only help, and does if it joins the entrance's ground to the exit's. Walling a corridor
    /// can only harm, and does if every route passes it.
    pub fn of(maze: &Maze, verdict: Verdict, reported: Option<&Route>) -> Self {
        let to = |verdict, cells: Plane| FlipsTo { verdict, count: cells.count(), cells: Arc::new(cells) };
        Self(match verdict {
            Verdict::Alive => {
                let unsafe_without = on_every_safe_route(maze, reported);
                let stuck_without = if maze.has_minotaur() { on_every_route(maze) } else { unsafe_without.clone() };
                [to(Verdict::Dead, unsafe_without.without(&stuck_without)), to(Verdict::Stuck, stuck_without)]
            }
            Verdict::Dead => [
                to(Verdict::Alive, walls_that_join_the_ends(maze, &maze.corridors())),
                to(Verdict::Stuck, on_every_route(maze)),
            ],
            Verdict::Stuck => {
                let safe = walls_that_join_the_ends(maze, &maze.corridors());
                let fatal = walls_that_join_the_ends(maze, maze.open()).without(&safe);
                [to(Verdict::Alive, safe), to(Verdict::Dead, fatal)]
            }
        })
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|flips| flips.count).sum()
    }

    /// The verdict that changing this cell gives, if that is another.
    #[cfg(feature = "gui")]
    pub fn verdict_at(&self, pos: Pos) -> Option<Verdict> {
        self.0.iter().find(|flips| flips.cells.get(pos)).map(|flips| flips.verdict)
    }

    /// The next flip in reading order, or the first after the last.
    #[cfg(feature = "gui")]
    pub fn after(&self, pos: Option<Pos>) -> Option<Pos> {
        self.positions().filter(|&flip| pos.is_none_or(|pos| flip > pos)).min().or_else(|| self.positions().min())
    }

    #[cfg(feature = "gui")]
    pub fn before(&self, pos: Option<Pos>) -> Option<Pos> {
        self.positions().filter(|&flip| pos.is_none_or(|pos| flip < pos)).max().or_else(|| self.positions().max())
    }

    #[cfg(feature = "gui")]
    fn positions(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().flat_map(|flips| flips.cells.positions())
    }
}

/// The walls that would join the ends through `ground`, if they were opened.
fn walls_that_join_the_ends(maze: &Maze, ground: &Plane) -> Plane {
    let size = maze.size();
    let mut walls = Plane::of_area(size, &size.area()).without(maze.open());
    for end in [maze.ends().entrance, maze.ends().exit] {
        let mut out_of_touch = walls.clear_of(&region(ground, end));
        out_of_touch.set(end, false);
        walls = walls.without(&out_of_touch);
    }
    walls
}

/// The corridors that every route passes, whether it meets minotaurs or not.
fn on_every_route(maze: &Maze) -> Plane {
    let harmless = maze.without_minotaurs();
    on_every_safe_route(&harmless, route(&harmless).as_ref()).without(maze.minotaurs())
}

/// The cells that every safe route passes.
fn on_every_safe_route(maze: &Maze, route: Option<&Route>) -> Plane {
    Plane::of_cells(maze.size(), route.map_or(Vec::new(), |route| chokepoints(maze, route)))
}
