//! Reads mazes that Mazewright did not write: a `maze.txt` that needs repair, other programs' text, and pictures.

mod lattice;
pub mod picture;
pub mod text;
