//! The look, and the small widgets that every screen and dialog is built from.

mod controls;
mod links;
mod preview;
pub mod shapes;
pub mod theme;
pub mod widgets;

pub use controls::Controls;
pub use links::linked_text;
pub use preview::Preview;
