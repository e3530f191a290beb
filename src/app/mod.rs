//! The window. No maze rule lives here.
//!
//! A key, a menu or a button runs a `Command`, and a screen's panels return that screen's own messages. Questions and
//! slow work end in a callback, so a workflow such as saving reads from top to bottom in one file.

mod command;
mod dialogs;
mod export;
mod files;
mod grades_screen;
mod help;
mod jobs;
mod keys;
mod kit;
mod launch;
mod maze_screen;
mod shell;
mod suite_screen;
#[cfg(test)]
mod tests;
mod top_bar;
mod window;

pub use launch::{headless, launch};
use window::App;
