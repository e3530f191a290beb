//! The Suite screen: every case with its picture and its trouble, what the suite catches, and its exports.

mod card;
mod changes;
mod gallery;
mod listing;
mod mistakes;
mod preparing;
mod screen;
mod selection;
mod thumbnails;
mod toolbar;
mod trouble;

pub use screen::SuiteScreen;
