//! The files behind the document, and the questions that keep work from being lost. Each workflow has one file.

pub mod examples;
pub mod exporting;
mod format;
mod open_file;
pub mod opening;
pub mod outside_changes;
pub mod recovering;
mod recovery;
pub mod saving;
mod watcher;

pub use open_file::{OpenFile, run};
pub use watcher::Watcher;
