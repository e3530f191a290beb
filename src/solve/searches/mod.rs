//! Other ways through a maze, which are there to be watched. No verdict that is reported comes from them.

mod orders;
mod search;
mod trail;
mod wall_walk;

pub use search::{Ground, PYTHON_LIMIT, Search, Strategy};
pub use trail::Trail;
pub use wall_walk::{WalkEnd, WallWalk};

#[cfg(test)]
mod tests;
