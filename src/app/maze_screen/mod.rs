//! The Maze screen: the canvas, the tools, and the verdict with its evidence.

mod analyst;
mod canvas;
mod changes;
mod editing;
mod evidence;
mod fix_options;
mod inset;
mod minimap;
mod my_program;
mod panels;
mod pictures;
mod player;
mod practice;
mod presentation;
mod program;
mod proof;
mod screen;

pub use changes::{change_maze, make_verdict};
pub use editing::paste_text;
pub use my_program::Comparison;
pub use pictures::drawing;
pub use practice::{PracticeMessage, PracticeMode};
pub use program::{compare, open_program};
pub use screen::{MazeMessage, MazeScreen};
