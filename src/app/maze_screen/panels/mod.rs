//! The panels round the canvas. Each borrows what it shows, and returns what the user did there.

mod case_bar;
mod fairness;
mod layers;
mod logic;
mod mismatch;
mod program;
mod replay_bar;
mod side;
mod statistics;
mod status;
mod timeline;
mod tool_rail;
mod verdict;

pub use case_bar::case_bar;
pub use mismatch::mismatch;
pub use replay_bar::{replay_bar, replay_bar_height};
pub use side::side;
pub use status::status;
pub use tool_rail::tool_rail;
