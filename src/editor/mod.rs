//! The document, its history, and the tools that change it.

mod carry;
mod cases;
mod clip;
mod dig;
mod document;
mod edit;
mod file_save;
mod history;
mod origin;
mod pen;
mod pointer;
mod reshape;
mod selection;
mod stroke;
mod tools;
mod trail;

pub use cases::{CaseChange, DetailsChange};
pub use clip::Clip;
pub use document::Document;
pub use file_save::{FileSave, SaveBlocker, plan_file_save};
pub use history::Revision;
pub use origin::{Format, Opened, Origin, OutsideChange, Snapshot, load};
pub use pen::Pen;
pub use pointer::{Point, Spot};
pub use reshape::{Anchor, Edge, Reshape, Turn};
pub use stroke::{Click, ClickOutcome};
pub use tools::{Editor, Tool};

#[cfg(test)]
mod tests;
