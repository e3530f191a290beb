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

    /// Returns the barrier as one line to draw. Where two cells touch only at a corner, a wall joins them, and a cell
    /// that would then stick out of the line is left out.
    pub fn as_line(&self, maze: &Maze) -> Plane {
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
        for pos in self.cells.positions() {
            if maze.get(pos) == Cell::Wall && sticks_out(&joined, pos) {
                joined.set(pos, false);
            }
        }
        joined
    }

    fn of_end(end: Pos, size: Size) -> Self {
        Self { cells: Plane::of_cells(size, [end]), count: 1 }
    }
}

/// Returns whether `pos` hangs on one cell of `line`, and joins it neither to another cell nor to the maze's edge.
fn sticks_out(line: &Plane, pos: Pos) -> bool {
    let size = line.size();
    let mut sides = size.neighbours(pos).filter(|&near| line.get(near));
    let (Some(holder), None) = (sides.next(), sides.next()) else { return false };
    let corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)].into_iter().filter_map(|corner| size.offset(pos, corner));
    let touches_no_other = corners.filter(|&corner| line.get(corner)).all(|corner| corner.distance(holder) == 1);
    touches_no_other && (!size.on_border(pos) || size.on_border(holder))
}
