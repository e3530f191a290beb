//! Generators that join separate parts until one is left.

use super::Dice;
use super::lattice::{Lattice, Room};
use crate::maze::Direction;
use crate::progress::Cancelled;

/// Union-find. An entry is its parent's index, or for a root the negated size of its set.
pub struct Sets(Vec<i32>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self(vec![-1; count])
    }

    pub fn find(&mut self, mut item: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[item]) {
            if self.0[parent] >= 0 {
                self.0[item] = self.0[parent];
            }
            item = parent;
        }
        item
    }

    /// Returns whether the two were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        let (large, small) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
        if a != b {
            self.0[large] += self.0[small];
            self.0[small] = large as i32;
        }
        a != b
    }
}

pub fn kruskal(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    // The shuffle jumps about this list, so it is kept small: a column's lowest bit says which wall of the room.
    let mut walls = Vec::with_capacity(2 * lattice.count());
    lattice.rooms().for_each(|Room { row, col }| walls.extend([[row, 2 * col], [row, 2 * col + 1]]));
    dice.shuffle(&mut walls);
    let mut sets = Sets::new(lattice.count());
    for [row, wall] in walls {
        let room = Room { row, col: wall / 2 };
        let direction = if wall % 2 == 0 { Direction::East } else { Direction::South };
        let parted = lattice.step(room, direction).filter(|&near| sets.join(lattice.index(room), lattice.index(near)));
        if let Some(near) = parted {
            lattice.link(room, near)?;
        }
    }
    Ok(())
}

pub fn eller(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let across = usize::from(lattice.across);
    let mut sets = Sets::new(across);
    for row in 0..lattice.down {
        let last = row + 1 == lattice.down;
        let room = |row, col: usize| Room { row, col: col as u16 };
        for col in 1..across {
            if (last || dice.one_in(2)) && sets.join(col - 1, col) {
                lattice.link(room(row, col - 1), room(row, col))?;
            }
        }
        // In a random order, the first room of each set must lead down and the others may.
        let mut order: Vec<usize> = (0..across).filter(|_| !last).collect();
        dice.shuffle(&mut order);
        let mut below = Sets::new(across);
        let mut first_down = vec![None; across];
        for col in order {
            let first = *first_down[sets.find(col)].get_or_insert(col);
            if first == col || dice.one_in(3) {
                below.join(first, col);
                lattice.link(room(row, col), room(row + 1, col))?;
            }
        }
        sets = below;
    }
    Ok(())
}
