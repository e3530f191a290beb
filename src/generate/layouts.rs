//! Generators that follow a fixed plan.

use super::Dice;
use super::lattice::{Lattice, Room};
use crate::maze::Direction::{self, East, North, South, West};
use crate::maze::Plane;
use crate::progress::Cancelled;

pub fn binary_tree(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    for room in lattice.rooms() {
        let next = lattice.neighbour(room, dice, |near| near.row < room.row || near.col > room.col);
        if let Some(next) = next {
            lattice.link(room, next)?;
        }
    }
    Ok(())
}

pub fn sidewinder(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let mut run = 0;
    for room in lattice.rooms() {
        run += 1;
        if let Some(east) = lattice.step(room, East).filter(|_| room.row == 0 || dice.one_in(2)) {
            lattice.link(room, east)?;
        } else {
            let chosen = Room { col: room.col - dice.below(std::mem::take(&mut run)) as u16, ..room };
            if let Some(north) = lattice.step(chosen, North) {
                lattice.link(chosen, north)?;
            }
        }
    }
    Ok(())
}

/// Splits each chamber in two with a door between the halves, down to single rooms.
pub fn division(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let mut chambers = vec![(0..lattice.down, 0..lattice.across)];
    while let Some((rows, cols)) = chambers.pop() {
        if rows.len() * cols.len() == 1 {
            continue;
        }
        let by_rows = rows.len() > cols.len() || (rows.len() == cols.len() && dice.one_in(2));
        let (split, along) = if by_rows { (rows, cols) } else { (cols, rows) };
        let cut = split.start + 1 + dice.below(split.len() - 1) as u16;
        let door = along.start + dice.below(along.len()) as u16;
        let room = |at| if by_rows { Room { row: at, col: door } } else { Room { row: door, col: at } };
        lattice.link(room(cut - 1), room(cut))?;
        for half in [split.start..cut, cut..split.end] {
            chambers.push(if by_rows { (half, along.clone()) } else { (along.clone(), half) });
        }
    }
    Ok(())
}

/// Two arms wind inwards from the ends and meet in the middle. The seed chooses the way they turn.
pub fn spiral(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let turns: [Direction; 4] = if dice.one_in(2) { [East, South, West, North] } else { [South, East, North, West] };
    let mut arms = [(Room::default(), 0), (Room { row: lattice.down - 1, col: lattice.across - 1 }, 2)];
    for (room, _) in arms {
        lattice.enter(room);
    }
    let mut second_arm = Plane::of_cells(lattice.open.size(), [arms[1].0.cell()]);
    let mut moved = true;
    while std::mem::take(&mut moved) {
        for (index, (room, heading)) in arms.iter_mut().enumerate() {
            let free = |turn: usize| {
                Some((lattice.step(*room, turns[turn % 4]).filter(|&next| !lattice.is_entered(next))?, turn))
            };
            if let Some((next, turn)) = free(*heading).or_else(|| free(*heading + 1)) {
                lattice.link(*room, next)?;
                second_arm.set(next.cell(), index == 1);
                *room = next;
                *heading = turn;
                moved = true;
            }
        }
    }
    let tip = arms[0].0;
    let across = turns.into_iter().find_map(|way| lattice.step(tip, way).filter(|near| second_arm.get(near.cell())));
    if let Some(near) = across {
        lattice.link(tip, near)?;
    }
    Ok(())
}
