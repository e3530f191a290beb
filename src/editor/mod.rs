//! The document, its history, and the tools that change it.

mod cases;
mod clip;
mod document;
mod edit;
mod history;
mod pen;
mod reshape;
mod selection;
mod tools;

pub use clip::Clip;
pub use document::{Document, Revision};
pub use pen::{Pen, Point};
pub use reshape::{Reshape, Turn};
pub use tools::{Editor, Tool};
