//! Everything that is found by searching a maze. No function here recurses, and each is linear in the cells.

mod analysis;
mod barrier;
mod bucket;
mod byte_grid;
mod chokepoints;
#[cfg(test)]
mod evidence_tests;
mod explain;
mod fairness;
mod flips;
mod flood;
mod focus;
mod pour;
#[cfg(feature = "gui")]
mod practice;
mod route;
mod searches;
mod staged;
mod statistics;
mod sweeps;

pub use analysis::{Analysis, Extras};
pub use barrier::Barrier;
pub use bucket::flood_fill;
pub use chokepoints::chokepoints;
pub use explain::{call, caption, sweep_caption, why};
pub use fairness::{Fairness, Unfairness};
pub use flips::Flips;
pub use flood::region;
pub use pour::{MatrixState, Pour};
#[cfg(feature = "gui")]
pub use practice::{Judgement, Practice, RefusedPour, Standing};
pub use route::{Route, route};
pub use searches::{MazeSearch, PYTHON_LIMIT, Passable, SearchPath, Strategy, WalkEnd, WallWalk};
pub use staged::{RoundCells, Solution, Stage, solve, solve_in_place, solve_with_cells};
pub use statistics::Statistics;
pub use sweeps::{Sweeps, SweptSolve, sweeps_allowed};

#[cfg(test)]
mod tests;
