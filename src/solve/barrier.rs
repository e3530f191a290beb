//! The evidence for `STUCK` and `DEAD`.

use super::region;
use crate::maze::{Cell, Maze, Plane, Pos, Size, Verdict};

/// Cells that alone, in an otherwise empty grid, keep the entrance from the exit, with none to spare.
/// For `STUCK` they are walls, and for `DEAD` walls and minotaurs.
#[derive(Clone, Debug)]
pub struct Barrier {
    pub cells: Plane,
    pub count: usize,
}

impl Barrier {
    /// `reached` is the ground that a walker gets to: alive in a `DEAD` maze, and in any way in a `STUCK` one.
    ///
    /// The cells next to that ground fence it in. Those of them that can be seen from the exit, across an empty grid,
    /// each touch both sides, so none can be spared.
    pub fn of(maze: &Maze, verdict: Verdict, reached: &Plane) -> Option<Self> {
        if verdict == Verdict::Alive {
            return None;
        }
        let size = maze.size();
        let ends = maze.ends();
        if reached.is_empty() {
            return Some(Self::of_end(ends.entrance, size));
        }
        let everything = Plane::of_area(size, &size.area());
        let outside = everything.clear_of(reached);
        if !outside.get(ends.exit) || maze.get(ends.exit) == Cell::Wall {
            return Some(Self::of_end(ends.exit, size));
        }
        let beyond = region(&outside, ends.exit);
        let fence = everything.without(&outside).without(reached);
        let cells = fence.without(&fence.clear_of(&beyond));
        Some(Self { count: cells.count(), cells })
    }

    /// Its cells and, where two of them touch only at a corner, a wall that joins them. That draws as one line.
    pub fn with_corners(&self, maze: &Maze) -> Plane {
        let mut joined = self.cells.clone();
        for pos in self.cells.positions() {
            for across in [-1, 1] {
                let Some(next) = maze.size().offset(pos, (1, across)).filter(|&next| self.cells.get(next)) else {
                    continue;
                };
                let corners = [Pos::new(pos.row, next.col), Pos::new(next.row, pos.col)];
                let is_joined = corners.iter().any(|&corner| self.cells.get(corner));
                if let Some(corner) = corners.into_iter().find(|&corner| !is_joined && maze.get(corner) == Cell::Wall) {
                    joined.set(corner, true);
                }
            }
        }
        joined
    }

    fn of_end(end: Pos, size: Size) -> Self {
        Self { cells: Plane::of_cells(size, [end]), count: 1 }
    }
}
