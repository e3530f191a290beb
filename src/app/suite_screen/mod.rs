//! The Suite screen: every case with its picture and its trouble, what the suite catches, and its exports.

mod card;
mod exports;
mod gallery;
mod mistakes;
mod screen;
mod thumbnails;
mod toolbar;

pub use screen::SuiteScreen;
