//! What lies round a cell if the minotaur stands on it. Motifs describe their situations in these terms.

use crate::maze::{CORNERS, Direction, Maze, Plane, Pos};
use crate::solve::region;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Neighbour {
    Wall,
    /// Reached from the entrance without passing the minotaur.
    Safe,
    /// Reached in that way from the exit only.
    WayOut,
    /// Reached from neither end.
    Pocket,
}

pub struct Surroundings {
    pos: Pos,
    corridors: Plane,
    safe: Plane,
    way_out: Plane,
}

impl Surroundings {
    pub fn of(maze: &Maze, pos: Pos) -> Self {
        let mut corridors = maze.corridors();
        corridors.set(pos, false);
        let safe = region(&corridors, maze.ends().entrance);
        let way_out = region(&corridors, maze.ends().exit);
        Self { pos, corridors, safe, way_out }
    }

    pub fn has(&self, direction: Direction, neighbour: Neighbour) -> bool {
        self.at(direction.delta()) == neighbour
    }

    pub fn sides(&self, neighbour: Neighbour) -> usize {
        Direction::ALL.into_iter().filter(|&direction| self.has(direction, neighbour)).count()
    }

    pub fn corners(&self, neighbour: Neighbour) -> usize {
        CORNERS.into_iter().filter(|&offset| self.at(offset) == neighbour).count()
    }

    pub fn is_in_a_room(&self) -> bool {
        self.pos.row % 2 == 1 && self.pos.col % 2 == 1
    }

    fn at(&self, offset: (isize, isize)) -> Neighbour {
        match self.corridors.size().offset(self.pos, offset) {
            Some(near) if self.safe.get(near) => Neighbour::Safe,
            Some(near) if self.way_out.get(near) => Neighbour::WayOut,
            Some(near) if self.corridors.get(near) => Neighbour::Pocket,
            _ => Neighbour::Wall,
        }
    }
}
