//! Everything that is found by searching a maze. No function here recurses, and each is linear in the cells.

mod analysis;
mod bucket;
mod explain;
mod field;
mod flood;
mod replay;
mod route;
mod staged;

pub use analysis::Analysis;
pub use bucket::flood_fill;
pub use explain::{caption, why};
pub use flood::region;
pub use replay::{Frame, Pour};
pub use route::{Route, route};
pub use staged::{Solution, Stage, Trace, solve, solve_traced};
