//! The Maze screen: the canvas, the tools, and the verdict with its evidence.

mod canvas;
mod changes;
mod editing;
mod evidence;
mod panels;
mod pictures;
mod screen;

pub use screen::MazeScreen;
