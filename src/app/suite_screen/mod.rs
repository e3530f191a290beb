//! The Suite screen: a card for each case, the mistakes that the suite catches, and its exports.

mod card;
mod changed_cells;
mod changes;
mod commands;
mod exporting;
mod gallery;
mod listing;
mod mistakes;
mod screen;
mod selection;
mod strip;
mod survey;
mod thumbnails;
mod toolbar;

pub use changes::{add_cases, show_case};
pub use commands::{SuiteMessage, handle, run};
pub use exporting::prepare;
pub use screen::SuiteScreen;
