//! The order in which each strategy visits cells. All try the neighbours up, down, right and then left.

use std::collections::VecDeque;

use crate::maze::{Direction, Plane, Pos};
use crate::solve::byte_grid::{ByteGrid, CellIndex};

/// What [`Field::of_plane`] gives the cells of its plane.
const UNVISITED: u8 = 1;
/// A visited cell holds this plus the move that entered it.
const VISITED: u8 = 2;

/// The cells that a search visited, and how it came to each. It takes five bytes a cell.
pub struct Visits {
    grid: ByteGrid,
    order: Vec<CellIndex>,
}

impl Visits {
    /// A search that has visited `start`, which is on `ground`.
    pub fn starting_at(start: Pos, ground: Plane) -> Self {
        let mut grid = ByteGrid::of_plane(ground);
        let start = grid.index_of(start);
        grid[start] = VISITED;
        Self { grid, order: vec![start] }
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    pub fn cell(&self, index: usize) -> Pos {
        self.grid.pos(self.order[index])
    }

    /// The cell from which a visited cell was entered. The start has none.
    pub fn came_from(&self, pos: Pos) -> Option<Pos> {
        self.index_before(self.grid.index_of(pos)).map(|index| self.grid.pos(index))
    }

    /// Visits all the ground as a recursive fill does, and tells `each` how many calls deep every visit is.
    /// The way back stands in for the call stack.
    pub fn depth_first(&mut self, mut each: impl FnMut(usize)) {
        let mut index = self.order[0];
        let mut depth = 1;
        each(depth);
        loop {
            if let Some((next, direction)) = self.unvisited_beside(index).next() {
                self.visit(next, direction);
                index = next;
                depth += 1;
                each(depth);
            } else if let Some(before) = self.index_before(index) {
                index = before;
                depth -= 1;
            } else {
                return;
            }
        }
    }

    pub fn breadth_first(&mut self, exit: Pos) {
        let mut index = self.order[0];
        let mut queue = VecDeque::new();
        while index != self.grid.index_of(exit) {
            queue.extend(self.unvisited_beside(index));
            let Some(next) = self.visit_first_of(|| queue.pop_front()) else { return };
            index = next;
        }
    }

    /// A* with the Manhattan distance. A move towards the exit leaves the estimate of the whole route as it is, and
    /// any other adds two. So two stacks do the work of a heap.
    pub fn a_star(&mut self, exit: Pos) {
        let mut index = self.order[0];
        let mut best = Vec::new();
        let mut two_longer = Vec::new();
        while index != self.grid.index_of(exit) {
            let distance = self.grid.pos(index).distance(exit);
            for (next, direction) in self.unvisited_beside(index) {
                let is_nearer = self.grid.pos(next).distance(exit) < distance;
                let stack = if is_nearer { &mut best } else { &mut two_longer };
                stack.push((next, direction));
            }
            let take_best = || {
                if best.is_empty() {
                    std::mem::swap(&mut best, &mut two_longer);
                }
                best.pop()
            };
            let Some(next) = self.visit_first_of(take_best) else { return };
            index = next;
        }
    }

    /// Takes waiting cells until one is still unvisited, and visits it.
    fn visit_first_of(&mut self, mut take: impl FnMut() -> Option<(CellIndex, Direction)>) -> Option<CellIndex> {
        loop {
            let (index, direction) = take()?;
            if self.grid[index] == UNVISITED {
                self.visit(index, direction);
                return Some(index);
            }
        }
    }

    fn visit(&mut self, index: CellIndex, entered_by: Direction) {
        self.grid[index] = VISITED + entered_by as u8;
        self.order.push(index);
    }

    fn unvisited_beside(&self, index: CellIndex) -> impl Iterator<Item = (CellIndex, Direction)> + use<> {
        let around = self.grid.around(index).map(|next| (self.grid[next] == UNVISITED).then_some(next));
        around.into_iter().zip(Direction::ALL).filter_map(|(next, direction)| Some((next?, direction)))
    }

    fn index_before(&self, index: CellIndex) -> Option<CellIndex> {
        let entered_by = Direction::ALL[usize::from(self.grid[index] - VISITED)];
        (index != self.order[0]).then(|| self.grid.step(index, entered_by.opposite()))
    }
}
