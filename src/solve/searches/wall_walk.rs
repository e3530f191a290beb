use std::sync::Arc;

use crate::maze::{Cell, Direction, Maze, Plane, Pos, Size, Verdict};

/// A walk from the entrance with the right hand on the wall, wound to one of its moves. The maze's edge is a wall too.
pub struct WallWalk {
    moves: Vec<Move>,
    pub end: WalkEnd,
    moves_made: usize,
    walker: Pos,
    trodden: Arc<Plane>,
}

struct Move {
    direction: Direction,
    onto_new_ground: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkEnd {
    Exit,
    Minotaur,
    /// The entrance has no open neighbour.
    WalledIn,
    /// The walk would repeat for ever. It followed the outer wall, and the exit is in that wall.
    RoundTheOuterWall,
    /// The walk would repeat for ever, but an end is away from the outer wall, where a hand may never get to it.
    RoundInALoop,
}

impl WalkEnd {
    pub fn proves(self) -> Option<Verdict> {
        match self {
            Self::Exit => Some(Verdict::Alive),
            Self::WalledIn | Self::RoundTheOuterWall => Some(Verdict::Stuck),
            Self::Minotaur | Self::RoundInALoop => None,
        }
    }
}

impl WallWalk {
    /// Wound to its start. The entrance must not be a wall.
    pub fn of(maze: &Maze) -> Self {
        let size = maze.size();
        let ends = maze.ends();
        let mut trodden = Plane::of_cells(size, [ends.entrance]);
        let at_start = Arc::new(trodden.clone());
        let mut moves: Vec<Move> = Vec::new();
        let mut pos = ends.entrance;
        let mut hand = edge_beside(size, pos)
            .or_else(|| Direction::ALL.into_iter().find(|&side| open_step(maze, pos, side).is_none()))
            .unwrap_or(Direction::South);
        // Each move has exactly one move that leads to it, so the first to come again is the first of all.
        let end = loop {
            if maze.get(pos) == Cell::Minotaur {
                break WalkEnd::Minotaur;
            }
            if pos == ends.exit {
                break WalkEnd::Exit;
            }
            let mut ways = std::iter::successors(Some(hand), |&way| Some(right_of(way).opposite())).take(4);
            let Some((direction, next)) = ways.find_map(|way| Some((way, open_step(maze, pos, way)?))) else {
                break WalkEnd::WalledIn;
            };
            if pos == ends.entrance && moves.first().is_some_and(|first| first.direction == direction) {
                let ends_on_edge = edge_beside(size, ends.entrance).is_some() && edge_beside(size, ends.exit).is_some();
                break if ends_on_edge { WalkEnd::RoundTheOuterWall } else { WalkEnd::RoundInALoop };
            }
            moves.push(Move { direction, onto_new_ground: !trodden.get(next) });
            trodden.set(next, true);
            pos = next;
            hand = right_of(direction);
        };
        Self { moves, end, moves_made: 0, walker: ends.entrance, trodden: at_start }
    }

    pub fn moves(&self) -> usize {
        self.moves.len()
    }

    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    pub fn walker(&self) -> Pos {
        self.walker
    }

    pub fn trodden(&self) -> &Arc<Plane> {
        &self.trodden
    }

    /// Winds to just after this many `moves`, at a cost that follows the moves passed over.
    pub fn wind_to(&mut self, moves: usize) {
        const INSIDE: &str = "a walk stays inside its maze";
        let moves = moves.min(self.moves.len());
        if moves == self.moves_made {
            return;
        }
        let trodden = Arc::make_mut(&mut self.trodden);
        while self.moves_made < moves {
            self.walker = trodden.size().step(self.walker, self.moves[self.moves_made].direction).expect(INSIDE);
            trodden.set(self.walker, true);
            self.moves_made += 1;
        }
        while self.moves_made > moves {
            self.moves_made -= 1;
            let undone = &self.moves[self.moves_made];
            trodden.set(self.walker, !undone.onto_new_ground);
            self.walker = trodden.size().step(self.walker, undone.direction.opposite()).expect(INSIDE);
        }
    }
}

fn edge_beside(size: Size, pos: Pos) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&side| size.step(pos, side).is_none())
}

fn open_step(maze: &Maze, pos: Pos, direction: Direction) -> Option<Pos> {
    maze.size().step(pos, direction).filter(|&next| maze.get(next) != Cell::Wall)
}

fn right_of(heading: Direction) -> Direction {
    match heading {
        Direction::North => Direction::East,
        Direction::East => Direction::South,
        Direction::South => Direction::West,
        Direction::West => Direction::North,
    }
}
