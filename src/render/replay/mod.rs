//! Everything that plays on the canvas, behind one interface. To add a kind, implement [`Replay`] and [`Part`].

mod hand_on_wall;
mod interface;
mod method;
mod plan_walk;
mod pours;
mod searches;
mod student_pours;

pub use interface::{Part, Replay, Segment};
pub use method::Method;
pub use plan_walk::PlanWalk;
pub use student_pours::{StudentPour, StudentPours};

#[cfg(test)]
mod tests;
