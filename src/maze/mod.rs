//! Mazes and cases as plain data. Nothing here searches, reads a file or draws.

mod case;
mod cell;
mod further_symbols;
mod geometry;
mod grid;
#[cfg(feature = "gui")]
mod key;
mod matrix;
pub(crate) mod plane;
mod verdict_in_name;

pub use case::{Case, Details, Visibility};
pub use cell::{Cell, Verdict};
pub use further_symbols::{FurtherSymbols, SymbolCell};
pub use geometry::{Area, CORNERS, Direction, Ends, Pos, Size, SizeError};
#[cfg(feature = "gui")]
pub use grid::Tile;
pub use grid::{EndsError, Maze};
#[cfg(feature = "gui")]
pub use key::MazeKey;
pub use matrix::{Matrix, Value};
pub use plane::Plane;
#[cfg(feature = "gui")]
pub use verdict_in_name::name_with_verdict;
pub use verdict_in_name::verdict_in_name;
