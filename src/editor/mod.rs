//! The document, its history, and the tools that change it.

mod clip;
mod document;
mod edit;
mod history;
mod pen;
mod selection;
mod tools;

pub use clip::Clip;
pub use document::{Document, Revision};
pub use pen::{Pen, Point};
pub use tools::{Editor, Tool};
