//! A download from a course system to a list of hand-ins.
//!
//! The names at the top of a download give its layout, whose reader sorts them into a claim for each owner. Only then
//! are files read, one claim at a time, so that every limit and every failure belongs to one hand-in.

mod arrangement;
mod claim;
mod clutter;
mod contents;
mod download;
mod entry;
mod hand_in;
mod header;
mod layout;
mod names;
mod plain;
mod programs;
mod row;
mod single;
mod systems;
#[cfg(test)]
mod tests;
mod trouble;

pub use download::Download;
pub use hand_in::{File, HandIn, Student};
pub use layout::Layout;
pub use programs::{VARIATION_WORDS, is_variation};
