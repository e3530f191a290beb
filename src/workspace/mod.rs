//! What surrounds the document while the window is open: its file, its solve, its replay and background work.

mod analyst;
pub mod examples;
mod file_save;
pub mod folder;
mod job;
mod my_program;
mod origin;
mod player;
mod proof;
mod recovery;
pub mod settings;
mod settling;
mod stamp;
mod survey;
mod watcher;

pub use analyst::Analyst;
pub use file_save::{FileSave, SaveBlocker, plan_file_save};
pub use job::{Job, Jobs};
pub use my_program::{Comparison, MyProgram, Traced};
pub use origin::{Format, Opened, Origin, OutsideChange, Refusal, Snapshot, load};
pub use player::Player;
pub use proof::{Proof, ProofState};
pub use recovery::Recovery;
pub use settling::Settling;
pub use stamp::Stamp;
pub use survey::{Checked, Survey};
pub use watcher::Watcher;
