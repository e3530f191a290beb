use std::collections::VecDeque;

use super::byte_grid::{ByteGrid, CellIndex};
use crate::maze::{Cell, Direction, Maze, Pos};

/// A way from the entrance to the exit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Pos,
    moves: Vec<Direction>,
    minotaurs: Vec<Pos>,
}

impl Route {
    /// The moves, from the entrance on.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The minotaurs on the route, in the order met.
    pub fn minotaurs(&self) -> &[Pos] {
        &self.minotaurs
    }

    /// The cells walked on, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let after_each_move = self.moves.iter().scan(self.start, |pos, direction| {
            let (rows, cols) = direction.delta();
            *pos = Pos::new(pos.row.wrapping_add_signed(rows), pos.col.wrapping_add_signed(cols));
            Some(*pos)
        });
        std::iter::once(self.start).chain(after_each_move)
    }
}

/// A cell that the search may still enter.
const UNSEEN: u8 = 0b1000;
const MINOTAUR: u8 = 0b0100;
/// Once a cell is entered, these bits hold the move that did it.
const MOVE: u8 = 0b0011;

/// The reported route: the fewest minotaurs and, among those, the fewest moves. `None` if the maze is `STUCK`.
///
/// ```
/// let maze = mazewright::read(b"#####\n  M  \n#####\n")?.maze;
/// let route = mazewright::route(&maze).expect("there is a way through the minotaur");
/// assert_eq!((route.moves().len(), route.minotaurs().len()), (4, 1));
/// # Ok::<(), mazewright::ReadError>(())
/// ```
pub fn route(maze: &Maze) -> Option<Route> {
    let ends = maze.ends();
    if maze.get(ends.entrance) == Cell::Wall || maze.get(ends.exit) == Cell::Wall {
        return None;
    }
    let mut grid = ByteGrid::new(maze, |cell| match cell {
        Cell::Wall => 0,
        Cell::Corridor => UNSEEN,
        Cell::Minotaur => UNSEEN | MINOTAUR,
    });
    let start = grid.index_of(ends.entrance);
    let goal = grid.index_of(ends.exit);
    grid[start] &= !UNSEEN;
    if !search(&mut grid, start, goal) {
        return None;
    }

    let mut moves = Vec::new();
    let mut minotaurs = Vec::new();
    let mut index = goal;
    loop {
        if grid[index] & MINOTAUR != 0 {
            minotaurs.push(grid.pos(index));
        }
        if index == start {
            break;
        }
        let direction = Direction::ALL[usize::from(grid[index] & MOVE)];
        moves.push(direction);
        index = grid.step(index, direction.opposite());
    }
    moves.reverse();
    minotaurs.reverse();
    Some(Route { start: ends.entrance, moves, minotaurs })
}

/// A cell that the search has entered and has yet to go on from.
struct Reached {
    index: CellIndex,
    distance: u32,
}

/// Marks cells with the move that entered them, and returns whether it got to `goal`.
///
/// Dijkstra's order without a heap. Each pass covers the cells that cost one more minotaur, breadth first. The
/// minotaurs that it starts from were found in order of distance, so merging two queues keeps that order.
fn search(grid: &mut ByteGrid, start: CellIndex, goal: CellIndex) -> bool {
    let mut pass_starts = VecDeque::from([Reached { index: start, distance: 0 }]);
    let mut next_pass_starts = VecDeque::new();
    let mut corridors: VecDeque<Reached> = VecDeque::new();
    while grid[goal] & UNSEEN != 0 {
        let nearest = match (pass_starts.front(), corridors.front()) {
            (Some(pass_start), Some(corridor)) if pass_start.distance > corridor.distance => corridors.pop_front(),
            (Some(_), _) => pass_starts.pop_front(),
            (None, Some(_)) => corridors.pop_front(),
            (None, None) => {
                std::mem::swap(&mut pass_starts, &mut next_pass_starts);
                pass_starts.pop_front()
            }
        };
        let Some(Reached { index, distance }) = nearest else { return false };
        for (direction, next) in (0u8..).zip(grid.around(index)) {
            let byte = grid[next];
            if byte & UNSEEN != 0 {
                grid[next] = byte & MINOTAUR | direction;
                let queue = if byte & MINOTAUR == 0 { &mut corridors } else { &mut next_pass_starts };
                queue.push_back(Reached { index: next, distance: distance + 1 });
            }
        }
    }
    true
}
