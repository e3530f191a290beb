use std::collections::VecDeque;

use super::field::{Field, Spot};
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
    let mut field = Field::new(maze, |cell| match cell {
        Cell::Wall => 0,
        Cell::Corridor => UNSEEN,
        Cell::Minotaur => UNSEEN | MINOTAUR,
    });
    let (start, goal) = (field.spot(ends.entrance), field.spot(ends.exit));
    field[start] &= !UNSEEN;
    search(&mut field, start, goal)?;

    let (mut moves, mut minotaurs, mut spot) = (Vec::new(), Vec::new(), goal);
    loop {
        if field[spot] & MINOTAUR != 0 {
            minotaurs.push(field.pos(spot));
        }
        if spot == start {
            break;
        }
        let direction = Direction::ALL[usize::from(field[spot] & MOVE)];
        moves.push(direction);
        spot = field.step(spot, direction.opposite());
    }
    moves.reverse();
    minotaurs.reverse();
    Some(Route { start: ends.entrance, moves, minotaurs })
}

/// Dijkstra's order without a heap. Each pass covers the cells that cost one more minotaur, breadth first. The
/// minotaurs that it starts from were found in order of distance, so merging two queues keeps that order.
fn search(field: &mut Field, start: Spot, goal: Spot) -> Option<()> {
    let (mut gates, mut next_gates) = (VecDeque::from([(start, 0u32)]), VecDeque::new());
    let mut queue: VecDeque<(Spot, u32)> = VecDeque::new();
    while field[goal] & UNSEEN != 0 {
        let (spot, distance) = match (gates.front(), queue.front()) {
            (Some(gate), Some(queued)) if gate.1 > queued.1 => queue.pop_front(),
            (Some(_), _) => gates.pop_front(),
            (None, Some(_)) => queue.pop_front(),
            (None, None) => {
                std::mem::swap(&mut gates, &mut next_gates);
                gates.pop_front()
            }
        }?;
        for (direction, next) in (0u8..).zip(field.around(spot)) {
            let byte = field[next];
            if byte & UNSEEN != 0 {
                field[next] = byte & MINOTAUR | direction;
                let line = if byte & MINOTAUR == 0 { &mut queue } else { &mut next_gates };
                line.push_back((next, distance + 1));
            }
        }
    }
    Some(())
}
