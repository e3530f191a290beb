//! Dijkstra's search for a few kinds of price. Its way of breaking ties decides the mazes of released seeds: among
//! cells of one cost it goes in reading order, and follows all free moves from each before it takes the next.

use std::collections::VecDeque;

use crate::maze::{Direction, Maze, Pos, Size};
use crate::progress::{Cancelled, Progress};

const TILE: usize = 8;

/// The cells of the cheapest way from the entrance to the exit, walls or not, from the exit back.
/// `price` is that of entering a cell by a move, or `None` where the way must not go.
pub fn cheapest(
    maze: &Maze,
    progress: &Progress,
    price: impl Fn(Pos, Direction) -> Option<u32>,
) -> Result<Option<Vec<Pos>>, Cancelled> {
    let (size, ends) = (maze.size(), maze.ends());
    let mut best = TiledGrid::new(size, u32::MAX);
    let mut came = TiledGrid::new(size, Direction::North);
    let mut waiting = Waiting::default();
    let mut free = VecDeque::new();
    let mut same_cost = Vec::new();
    *best.at(ends.entrance) = 0;
    waiting.add(ends.entrance, 0, 0);
    while let Some(cost) = waiting.take_cheapest(&mut same_cost) {
        for &start in &same_cost {
            progress.check()?;
            if *best.at(start.into()) == cost {
                free.push_back(start);
            }
            while let Some(pos) = free.pop_front().map(Pos::from) {
                if pos == ends.exit {
                    let back = |&pos: &Pos| size.step(pos, came.at(pos).opposite()).filter(|_| pos != ends.entrance);
                    return Ok(Some(std::iter::successors(Some(pos), back).collect()));
                }
                for direction in Direction::ALL {
                    let Some(next) = size.step(pos, direction).filter(|&next| *best.at(next) > cost) else { continue };
                    let Some(price) = price(next, direction) else { continue };
                    let total = cost.saturating_add(price);
                    if total < *best.at(next) {
                        *best.at(next) = total;
                        *came.at(next) = direction;
                        if price == 0 { free.push_back(next.into()) } else { waiting.add(next, price, total) }
                    }
                }
            }
        }
    }
    Ok(None)
}

/// A position in four bytes, which sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Packed(u32);

impl From<Pos> for Packed {
    fn from(pos: Pos) -> Self {
        Self((pos.row << 16 | pos.col) as u32)
    }
}

impl From<Packed> for Pos {
    fn from(Packed(bits): Packed) -> Self {
        Self::new((bits >> 16) as usize, (bits & 0xffff) as usize)
    }
}

/// A value for each cell. They lie in square tiles, so that the front of a search stays in the processor's cache.
struct TiledGrid<T> {
    tiles: Vec<[[T; TILE]; TILE]>,
    across: usize,
}

impl<T: Copy> TiledGrid<T> {
    fn new(size: Size, value: T) -> Self {
        let across = size.width().div_ceil(TILE);
        Self { tiles: vec![[[value; TILE]; TILE]; across * size.height().div_ceil(TILE)], across }
    }

    #[inline]
    fn at(&mut self, pos: Pos) -> &mut T {
        &mut self.tiles[pos.row / TILE * self.across + pos.col / TILE][pos.row % TILE][pos.col % TILE]
    }
}

/// The cells that were reached at a price. Those of one price come in order of cost, so plain queues do for a heap.
#[derive(Default)]
struct Waiting(Vec<Queue>);

struct Queue {
    price: u32,
    cells: VecDeque<(u32, Packed)>,
}

impl Waiting {
    #[inline]
    fn add(&mut self, pos: Pos, price: u32, cost: u32) {
        let entry = (cost, pos.into());
        match self.0.iter_mut().find(|queue| queue.price == price) {
            Some(queue) => queue.cells.push_back(entry),
            None => self.0.push(Queue { price, cells: [entry].into() }),
        }
    }

    /// Puts all cells of the lowest cost in `taken`, in reading order, and returns that cost.
    fn take_cheapest(&mut self, taken: &mut Vec<Packed>) -> Option<u32> {
        let lowest = self.0.iter().filter_map(|queue| queue.cells.front()).map(|&(cost, _)| cost).min()?;
        taken.clear();
        for queue in &mut self.0 {
            while let Some((_, cell)) = queue.cells.pop_front_if(|(cost, _)| *cost == lowest) {
                taken.push(cell);
            }
        }
        taken.sort_unstable();
        Some(lowest)
    }
}
