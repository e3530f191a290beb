//! What surrounds the document while the window is open: its file, its solve, its replay and background work.

mod analyst;
pub mod examples;
mod job;
mod origin;
mod player;
mod proof;
mod recovery;
pub mod settings;
mod watcher;

pub use analyst::Analyst;
pub use job::{Job, Jobs};
pub use origin::{Format, Origin, Refusal, Snapshot, Stamp, load};
pub use player::Player;
pub use proof::Proof;
pub use recovery::Recovery;
pub use watcher::Watcher;
