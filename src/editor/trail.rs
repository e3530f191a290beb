//! Following an unsteady pointer from room to room, or from post to post.

use super::{Point, Spot};
use crate::maze::{Pos, Size};

/// How far the pointer must get from the middle of a room to be in the next, which is 2 cells away. Coming back
/// takes as much, so a wobble of 0.4 either way cannot go to and fro.
const REACH: f32 = 1.4;

/// Every second cell of every second row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stops {
    /// At odd rows and columns, inside the border.
    Rooms,
    /// At even rows and columns.
    Posts,
}

/// The stop that the pointer counts as being at.
#[derive(Clone, Copy, Debug)]
pub struct Trail {
    stops: Stops,
    size: Size,
    at: Pos,
    pointer: Spot,
}

/// A move along one axis, and how far through the pointer's movement it falls due.
struct AxisMove {
    to: usize,
    due: f32,
}

impl Stops {
    pub fn nearest(self, size: Size, spot: Spot) -> Pos {
        Pos::new(self.nearest_along(size.height(), spot.row), self.nearest_along(size.width(), spot.col))
    }

    pub fn contains(self, size: Size, pos: Pos) -> bool {
        self.nearest(size, pos.into()) == pos
    }

    /// The two stops that `pos` lies between, if it does.
    pub fn either_side(self, size: Size, pos: Pos) -> Option<[Pos; 2]> {
        let stop = |offset| size.offset(pos, offset).filter(|&near| self.contains(size, near));
        let pair = |rows: isize, cols: isize| Some([stop((-rows, -cols))?, stop((rows, cols))?]);
        pair(0, 1).or(pair(1, 0))
    }

    fn nearest_along(self, side: usize, place: f32) -> usize {
        let first = usize::from(self == Self::Rooms);
        let last_index = (side - 1 - 2 * first) / 2;
        let index = ((place - 0.5 - first as f32) / 2.0).round().max(0.0) as usize;
        first + 2 * index.min(last_index)
    }
}

impl Trail {
    /// From halfway between two stops, it starts at the one that the pointer is heading for.
    pub fn new(stops: Stops, size: Size, from: Spot, heading_for: Spot) -> Self {
        let at = stops.nearest(size, from.towards(heading_for, REACH - 1.0));
        Self { stops, size, at, pointer: from }
    }

    /// The cells passed on the straight way to `to`, each sharing a side with the one before. The first is the stop
    /// that the trail was at.
    pub fn follow(&mut self, to: Spot) -> Vec<Pos> {
        let from = std::mem::replace(&mut self.pointer, to);
        let mut passed = vec![self.at];
        loop {
            let Pos { row, col } = self.at;
            let down = self.step(row, self.size.height(), from.row, to.row);
            let across = self.step(col, self.size.width(), from.col, to.col);
            self.at = match (down, across) {
                (Some(down), Some(across)) if down.due < across.due => Pos::new(down.to, col),
                (_, Some(across)) => Pos::new(row, across.to),
                (Some(down), None) => Pos::new(down.to, col),
                (None, None) => return passed,
            };
            passed.push(Pos::new(row.midpoint(self.at.row), col.midpoint(self.at.col)));
            passed.push(self.at);
        }
    }

    fn step(&self, at: usize, side: usize, from: f32, to: f32) -> Option<AxisMove> {
        let middle = at as f32 + 0.5;
        let sign = (to - middle).signum();
        let next = self.stops.nearest_along(side, middle + 2.0 * sign);
        let leaves = (to - middle).abs() > REACH && next != at;
        leaves.then(|| AxisMove { to: next, due: (middle + REACH * sign - from) / (to - from) })
    }
}

/// The cells that a wall snapped to the posts gains from a click: a post, or a wall with its two posts.
pub fn snapped_click(size: Size, at: Point) -> Vec<Pos> {
    let Some(pos) = at.inside(size) else { return Vec::new() };
    match Stops::Posts.either_side(size, pos) {
        Some([before, after]) => vec![before, pos, after],
        None if Stops::Posts.contains(size, pos) => vec![pos],
        None => Vec::new(),
    }
}
