//! The canvas, where the maze is shown and drawn.

mod chunks;
mod fitted_scene;
mod hover;
mod input;
mod overlay;
mod view;
mod widget;

pub use fitted_scene::FittedScene;
pub use input::Mode;
pub use view::CanvasView;
pub use widget::{Canvas, Decor};
