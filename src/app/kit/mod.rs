//! The look, and the small widgets that every screen and dialog is built from.

mod controls;
mod preview;
pub mod shapes;
pub mod theme;
pub mod widgets;

pub use controls::Controls;
pub use preview::Preview;
