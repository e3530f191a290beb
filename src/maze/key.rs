use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::Maze;

/// Names a maze in a cache without looking at its cells. A maze and its unchanged clones have equal keys.
/// The key holds the maze, so no other can come to lie at the same address.
#[derive(Clone, Debug)]
pub struct MazeKey(Maze);

impl MazeKey {
    pub fn of(maze: &Maze) -> Self {
        Self(maze.clone())
    }
}

impl PartialEq for MazeKey {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(self.0.open(), other.0.open())
            && Arc::ptr_eq(self.0.minotaurs(), other.0.minotaurs())
            && self.0.ends() == other.0.ends()
    }
}

impl Eq for MazeKey {}

impl Hash for MazeKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(self.0.open()).hash(state);
    }
}
