//! Mazes, cases and suites as plain data. Nothing here searches, reads a file or draws.

mod case;
mod cell;
mod claim;
mod geometry;
mod grid;
mod key;
mod matrix;
pub(crate) mod plane;

pub use case::{Case, Details, Marking, Rubric, Suite, SuiteInfo, Technicalities, Technicality, Visibility};
pub use cell::{Cell, Verdict};
pub use claim::{name_with_verdict, verdict_in_name};
pub use geometry::{Area, CORNERS, Direction, Ends, Pos, Size, SizeError};
pub use grid::{EndsError, Maze, Tile};
pub use key::MazeKey;
pub use matrix::{Matrix, Value};
pub use plane::Plane;
