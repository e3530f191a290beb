//! The maze on the screen.

mod chip;
mod chunks;
mod hover;
mod input;
mod overlay;
mod rulers;
mod stage;
mod view;
mod widget;

pub use input::Mode;
pub use stage::Stage;
pub use view::View;
pub use widget::{Canvas, Decor};
