//! The window. No maze rule lives here.
//!
//! Keys, panels, dialogs and finished work each give an `Action`, and `window` hands it to the part that owns it.

mod action;
mod command;
mod dialogs;
mod files;
mod grades_screen;
mod keys;
mod kit;
mod launch;
mod maze_screen;
mod output;
mod shell;
mod small_screen;
mod suite_screen;
#[cfg(test)]
mod tests;
mod top_bar;
mod window;

pub use launch::{headless, launch};
