//! Everything that is found by searching a maze. No function here recurses, and each is linear in the cells.

mod analysis;
mod barrier;
mod bucket;
mod chokepoints;
#[cfg(test)]
mod evidence_tests;
mod explain;
mod fairness;
mod field;
mod flips;
mod flood;
mod focus;
mod replay;
mod route;
mod searches;
mod staged;
mod statistics;
mod sweeps;

pub use analysis::{Analysis, Extras, WallTints};
pub use barrier::Barrier;
pub use bucket::flood_fill;
pub use chokepoints::chokepoints;
pub use explain::{caption, sweep_caption, why};
pub use fairness::{Fairness, Finding};
pub use flips::Flips;
pub use flood::region;
pub use replay::{Frame, Pour};
pub use route::{Route, route};
pub use searches::{Ground, PYTHON_LIMIT, Search, Strategy, Trail, WalkEnd, WallWalk};
pub use staged::{Solution, Stage, Trace, solve, solve_traced};
pub use statistics::Statistics;
pub use sweeps::{Sweeps, SweptSolve, sweeps_allowed};

#[cfg(test)]
mod tests;
