use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Direction, Maze, Pos};
use crate::progress::{Cancelled, Progress};

/// The cells of the cheapest way from the entrance to the exit, walls or not, from the exit back.
/// `price` is that of entering a cell by a move, or `None` where the way must not go.
pub fn cheapest(
    maze: &Maze,
    progress: &Progress,
    price: impl Fn(Pos, Direction) -> Option<u32>,
) -> Result<Option<Vec<Pos>>, Cancelled> {
    let (size, ends) = (maze.size(), maze.ends());
    let index = |pos: Pos| pos.row * size.width() + pos.col;
    let mut best = vec![u32::MAX; size.cells()];
    let mut came = vec![Direction::North; size.cells()];
    // Free moves are most moves, and they skip the heap.
    let mut free = std::collections::VecDeque::from([(0, ends.entrance)]);
    let mut heap = BinaryHeap::new();
    best[index(ends.entrance)] = 0;
    while let Some((cost, pos)) = free.pop_front().or_else(|| heap.pop().map(|Reverse(entry)| entry)) {
        progress.check()?;
        if pos == ends.exit {
            let back = |&pos: &Pos| size.step(pos, came[index(pos)].opposite()).filter(|_| pos != ends.entrance);
            return Ok(Some(std::iter::successors(Some(pos), back).collect()));
        }
        if cost > best[index(pos)] {
            continue;
        }
        for direction in Direction::ALL {
            let Some(next) = size.step(pos, direction).filter(|&next| best[index(next)] > cost) else { continue };
            let Some(total) = price(next, direction).map(|price| cost.saturating_add(price)) else { continue };
            if total < best[index(next)] {
                best[index(next)] = total;
                came[index(next)] = direction;
                if total == cost { free.push_back((total, next)) } else { heap.push(Reverse((total, next))) }
            }
        }
    }
    Ok(None)
}
