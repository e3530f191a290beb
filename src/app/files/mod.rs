//! The files behind the document, and the questions that keep work from being lost. Each workflow has one file.

pub mod exporting;
mod open_file;
pub mod opening;
pub mod outside_changes;
pub mod recovering;
pub mod saving;

pub use open_file::{OpenFile, run};
