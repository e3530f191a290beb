//! Mazes of walls strewn at random. They hold what a lattice of rooms cannot: even sizes, open ground, and walls
//! that meet only at a corner.

use crate::generate::Dice;
use crate::maze::{Cell, Maze, Pos, Size};

pub const LONGEST_SMALL_SIDE: usize = 9;
const OPEN_SHARE: f64 = 0.68;

/// Random walls inside a solid border.
pub fn scattered(size: Size, dice: &mut Dice) -> Maze {
    let mut maze = Maze::bordered(size);
    for pos in size.positions() {
        if !size.on_border(pos) && !dice.chance(OPEN_SHARE) {
            maze.set(pos, Cell::Wall);
        }
    }
    maze
}

/// Usually with a minotaur, and sometimes with more gaps. It may be unfair.
pub fn small_maze(dice: &mut Dice) -> Maze {
    let mut side = || Size::MIN_SIDE + dice.below(LONGEST_SMALL_SIDE - Size::MIN_SIDE + 1);
    let size = Size::new(side(), side()).expect("small sides are within the limits");
    let mut maze = scattered(size, dice);
    if dice.one_in(3) {
        for pos in size.border() {
            if dice.one_in(5) {
                maze.set(pos, Cell::Corridor);
            }
        }
    }
    if !dice.one_in(4) {
        maze.set(Pos::new(1 + dice.below(size.height() - 2), 1 + dice.below(size.width() - 2)), Cell::Minotaur);
    }
    maze
}

/// Whether the border is wall everywhere but at the two ends.
pub fn has_solid_border(maze: &Maze) -> bool {
    maze.gaps().into_iter().all(|gap| maze.ends().contains(gap))
}
