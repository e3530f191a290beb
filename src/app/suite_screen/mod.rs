//! The Suite screen: a card for each case, and the mistakes that the suite catches.

mod card;
mod changed_cells;
mod changes;
mod commands;
mod gallery;
mod listing;
mod mistakes;
mod preparing;
mod screen;
mod selection;
mod strip;
mod survey;
mod thumbnails;
mod toolbar;

pub use changes::{add_cases, show_case};
pub use commands::{SuiteMessage, handle, run};
pub use preparing::{prepare, prepare_cases};
pub use screen::SuiteScreen;
