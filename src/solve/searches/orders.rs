//! The order in which each strategy visits cells. All try the neighbours up, down, right and then left.

use std::collections::VecDeque;

use crate::maze::{Direction, Plane, Pos};
use crate::solve::field::{Field, Spot};

/// What [`Field::of_plane`] gives the cells of its plane.
const UNVISITED: u8 = 1;
/// A visited cell holds this plus the move that entered it.
const VISITED: u8 = 2;

/// The cells that a search visited, and how it came to each. It takes five bytes a cell.
pub struct Visits {
    field: Field,
    order: Vec<Spot>,
}

impl Visits {
    /// A search that has visited `start`, which is on `ground`.
    pub fn starting_at(start: Pos, ground: Plane) -> Self {
        let mut field = Field::of_plane(ground);
        let start = field.spot(start);
        field[start] = VISITED;
        Self { field, order: vec![start] }
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    pub fn cell(&self, index: usize) -> Pos {
        self.field.pos(self.order[index])
    }

    /// The cell from which a visited cell was entered. The start has none.
    pub fn came_from(&self, pos: Pos) -> Option<Pos> {
        self.spot_before(self.field.spot(pos)).map(|spot| self.field.pos(spot))
    }

    /// Visits all the ground as a recursive fill does, and tells `each` how many calls deep every visit is.
    /// The way back stands in for the call stack.
    pub fn depth_first(&mut self, mut each: impl FnMut(usize)) {
        let mut spot = self.order[0];
        let mut depth = 1;
        each(depth);
        loop {
            if let Some((next, direction)) = self.unvisited_beside(spot).next() {
                self.visit(next, direction);
                spot = next;
                depth += 1;
                each(depth);
            } else if let Some(before) = self.spot_before(spot) {
                spot = before;
                depth -= 1;
            } else {
                return;
            }
        }
    }

    pub fn breadth_first(&mut self, exit: Pos) {
        let mut spot = self.order[0];
        let mut queue = VecDeque::new();
        while spot != self.field.spot(exit) {
            queue.extend(self.unvisited_beside(spot));
            let Some(next) = self.visit_first_of(|| queue.pop_front()) else { return };
            spot = next;
        }
    }

    /// A* with the Manhattan distance. A move towards the exit leaves the estimate of the whole route as it is, and
    /// any other adds two. So two stacks do the work of a heap.
    pub fn a_star(&mut self, exit: Pos) {
        let mut spot = self.order[0];
        let mut best = Vec::new();
        let mut two_longer = Vec::new();
        while spot != self.field.spot(exit) {
            let distance = self.field.pos(spot).distance(exit);
            for (next, direction) in self.unvisited_beside(spot) {
                let is_nearer = self.field.pos(next).distance(exit) < distance;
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
            spot = next;
        }
    }

    /// Takes waiting cells until one is still unvisited, and visits it.
    fn visit_first_of(&mut self, mut take: impl FnMut() -> Option<(Spot, Direction)>) -> Option<Spot> {
        loop {
            let (spot, direction) = take()?;
            if self.field[spot] == UNVISITED {
                self.visit(spot, direction);
                return Some(spot);
            }
        }
    }

    fn visit(&mut self, spot: Spot, entered_by: Direction) {
        self.field[spot] = VISITED + entered_by as u8;
        self.order.push(spot);
    }

    fn unvisited_beside(&self, spot: Spot) -> impl Iterator<Item = (Spot, Direction)> + use<> {
        let around = self.field.around(spot).map(|next| (self.field[next] == UNVISITED).then_some(next));
        around.into_iter().zip(Direction::ALL).filter_map(|(next, direction)| Some((next?, direction)))
    }

    fn spot_before(&self, spot: Spot) -> Option<Spot> {
        let entered_by = Direction::ALL[usize::from(self.field[spot] - VISITED)];
        (spot != self.order[0]).then(|| self.field.step(spot, entered_by.opposite()))
    }
}
