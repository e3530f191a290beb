//! Other ways through a maze, which are there to be watched. No verdict that is reported comes from them.

mod orders;
mod search;

mod wall_walk;

pub use search::{MazeSearch, PYTHON_LIMIT, Passable, SearchPath, Strategy};

pub use wall_walk::{WalkEnd, WallWalk};

#[cfg(test)]
mod tests;
