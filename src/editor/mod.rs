//! The document, its history, and the tools that change it.

mod carry;
mod cases;
mod click;
mod clip;
mod details_change;
mod dig;
mod document;
mod edit;
mod file_save;
mod floating;
mod history;
mod origin;
mod pen;
mod point;
mod reshape;
mod revision;
mod selection;
mod spot;
mod stroke;
mod tool;
mod tools;
mod trail;

pub use cases::CaseChange;
pub use click::{Click, Outcome};
pub use clip::Clip;
pub use details_change::DetailsChange;
pub use document::Document;
pub use file_save::{FileSave, SaveBlocker, plan_file_save};
pub use origin::{Format, Opened, Origin, OutsideChange, Refusal, Snapshot, load};
pub use pen::Pen;
pub use point::Point;
pub use reshape::{Anchor, Edge, Reshape, Turn};
pub use revision::Revision;
pub use spot::Spot;
pub use tool::Tool;
pub use tools::Editor;

#[cfg(test)]
mod tests;
