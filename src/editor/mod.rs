//! The document, its history, and the tools that change it.

mod cases;
mod clip;
mod document;
mod edit;
mod floating;
mod history;
mod pen;
mod point;
mod reshape;
mod revision;
mod selection;
mod tools;

pub use clip::Clip;
pub use document::Document;
pub use pen::Pen;
pub use point::Point;
pub use reshape::{Anchor, Edge, Reshape, Turn};
pub use revision::Revision;
pub use tools::{Editor, Tool};

#[cfg(test)]
mod tests;
