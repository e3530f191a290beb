//! Caverns from a cellular automaton, with a tunnel that makes sure the ends are joined.

use super::Dice;
use super::lattice::{Lattice, Room};
use crate::maze::Area;
use crate::progress::Cancelled;
use crate::solve::region;

const ROCK_PERCENT: usize = 46;
const SMOOTHINGS: usize = 3;
/// A cell becomes rock if at least this many of the nine round it are.
const CROWD: u8 = 5;

pub fn caves(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let size = lattice.open.size();
    let (width, height) = (size.width(), size.height());
    let mut rock: Vec<u8> =
        size.positions().map(|pos| u8::from(size.on_border(pos) || dice.below(100) < ROCK_PERCENT)).collect();
    let mut before = rock.clone();
    for pass in 0..SMOOTHINGS {
        std::mem::swap(&mut rock, &mut before);
        for row in 1..height - 1 {
            lattice.progress.report(pass * height + row, SMOOTHINGS * height)?;
            let [above, level, below] = [row - 1, row, row + 1].map(|row| before[row * width..][..width].windows(3));
            for (cell, ((a, b), c)) in rock[row * width + 1..].iter_mut().zip(above.zip(level).zip(below)) {
                *cell = u8::from(a.iter().chain(b).chain(c).sum::<u8>() >= CROWD);
            }
        }
    }
    for pos in (Area { rows: 1..height - 1, cols: 1..width - 1 }).positions() {
        lattice.open.set(pos, rock[pos.row * width + pos.col] == 0);
    }

    let mut room = Room::default();
    lattice.enter(room);
    loop {
        let (rows_left, cols_left) = (lattice.down - 1 - room.row, lattice.across - 1 - room.col);
        let next = match usize::from(rows_left) + usize::from(cols_left) {
            0 => break,
            left if dice.below(left) < rows_left.into() => Room { row: room.row + 1, ..room },
            _ => Room { col: room.col + 1, ..room },
        };
        lattice.link(room, next)?;
        room = next;
    }
    lattice.open = region(&lattice.open, room.cell());
    Ok(())
}
