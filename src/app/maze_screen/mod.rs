//! The Maze screen: the canvas, the tools, and the verdict with its evidence.

mod canvas;
mod changes;
mod editing;
mod evidence;
mod inset;
mod minimap;
mod panels;
mod pictures;
mod presentation;
mod program;
mod screen;

pub use changes::{change_maze, make_verdict};
pub use editing::paste_text;
pub use program::{compare, open_program};
pub use screen::{MazeMessage, MazeScreen};
