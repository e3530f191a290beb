//! What surrounds the document while the window is open: its file, its solve, its replay and background work.

mod analyst;
pub mod examples;
mod job;
mod origin;
mod player;
pub mod settings;

pub use analyst::Analyst;
pub use job::{Job, Jobs};
pub use origin::{Format, Origin, Refusal, Snapshot, Stamp, load};
pub use player::Player;
