//! The maze on the screen.

mod chunks;
mod input;
mod overlay;
mod rulers;
mod view;
mod widget;

pub use input::Mode;
pub use widget::{Canvas, Decor};
