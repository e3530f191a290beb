//! Private parts of the core, for the benchmarks alone. Nothing here is promised to other programs.

use crate::maze::{Maze, Pos};
use crate::progress::Progress;
use crate::solve::{self, Analysis, Extras, Fairness, Route};

pub fn check(maze: &Maze) -> impl Sized + use<> {
    Fairness::of(maze)
}

pub fn chokepoints(maze: &Maze, route: &Route) -> Vec<Pos> {
    solve::chokepoints(maze, route)
}

/// All that the window works out after an edit: verdict, layers, route, fairness, barrier and flips.
pub fn analyse(maze: &Maze) -> impl Sized + use<> {
    Analysis::watched(maze, Extras { flips: true, ..Extras::default() }, &Progress::default())
}
