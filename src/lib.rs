//! Mazes whose answer is `ALIVE`, `DEAD` or `STUCK`: read, solve, generate and write them.
//!
//! ```
//! use mazewright::Verdict;
//!
//! let maze = mazewright::read(b"#####\n  M  \n#####\n")?.maze;
//! assert_eq!(mazewright::solve(&maze).verdict(), Verdict::Dead);
//! # Ok::<(), mazewright::ReadError>(())
//! ```
//!
//! What this page lists is the crate's whole promise to other programs.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gui")]
mod editor;
mod formats;
mod fs;
mod generate;
mod grader;
pub mod logic;
mod maze;
#[doc(hidden)]
pub mod measured;
mod plan;
mod progress;
mod render;
mod solve;
mod suite;
mod words;

pub use formats::{EndsFrom, Loss, Meaning, ReadError, ReadOptions, Reading, Warning, read, read_with, to_maze_txt};
pub use fs::FileError;
pub use generate::{Algorithm, GenerateError, Recipe};
pub use maze::{Cell, Direction, Ends, EndsError, Matrix, Maze, Pos, Size, SizeError, Value, Verdict};
pub use solve::{Route, Solution, Stage, flood_fill, route, solve};
pub use suite::read_file;

#[cfg(test)]
extern crate self as mazewright;
#[cfg(test)]
#[path = "../tests/it/strategies.rs"]
mod testing;
#[cfg(all(test, feature = "gui"))]
#[path = "../tests/it/toy.rs"]
mod toy;
