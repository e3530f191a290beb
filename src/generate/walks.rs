//! Generators that grow one tree from room to room.

use super::Dice;
use super::lattice::{Lattice, Room};
use crate::progress::Cancelled;

pub fn backtracker(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    grow(lattice, dice, |_, active| active - 1)
}

pub fn growing_tree(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    grow(lattice, dice, |dice, active| if dice.one_in(4) { dice.below(active) } else { active - 1 })
}

/// Carves on from whichever active room `choose` names, until none has a way left.
fn grow(
    lattice: &mut Lattice<'_>,
    dice: &mut Dice,
    choose: impl Fn(&mut Dice, usize) -> usize,
) -> Result<(), Cancelled> {
    let mut active = vec![lattice.begin(dice)];
    while !active.is_empty() {
        let index = choose(dice, active.len());
        match lattice.neighbour(active[index], dice, |near| !lattice.is_entered(near)) {
            Some(next) => {
                lattice.link(active[index], next)?;
                active.push(next);
            }
            None => {
                active.swap_remove(index);
            }
        }
    }
    Ok(())
}

pub fn prim(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let mut room = lattice.begin(dice);
    let mut frontier = Vec::new();
    loop {
        let around = crate::maze::Direction::ALL.into_iter().filter_map(|direction| lattice.step(room, direction));
        frontier.extend(around.filter(|&near| !lattice.is_entered(near)).map(|near| (room, near)));
        loop {
            if frontier.is_empty() {
                return Ok(());
            }
            let (from, to) = frontier.swap_remove(dice.below(frontier.len()));
            if !lattice.is_entered(to) {
                lattice.link(from, to)?;
                room = to;
                break;
            }
        }
    }
}

/// Starting in the first room means that the first unvisited room always touches the maze, so the hunt never
/// goes back over a row.
pub fn hunt_and_kill(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    for mut room in lattice.rooms() {
        if lattice.is_entered(room) {
            continue;
        }
        let known = lattice.neighbour(room, dice, |near| lattice.is_entered(near));
        if let Some(known) = known {
            lattice.link(room, known)?;
        }
        while let Some(next) = lattice.neighbour(room, dice, |near| !lattice.is_entered(near)) {
            lattice.link(room, next)?;
            room = next;
        }
    }
    Ok(())
}

pub fn aldous_broder(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let mut room = lattice.begin(dice);
    let mut left = lattice.count() - 1;
    while let Some(next) = lattice.neighbour(room, dice, |_| left > 0) {
        if !lattice.is_entered(next) {
            lattice.link(room, next)?;
            left -= 1;
        }
        lattice.tick()?;
        room = next;
    }
    Ok(())
}

/// Keeping only the last way out of each room erases the loops of a walk.
pub fn wilson(lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
    let mut way_out = vec![Room::default(); lattice.count()];
    lattice.begin(dice);
    for start in lattice.rooms() {
        let mut end = start;
        while let Some(next) = lattice.neighbour(end, dice, |_| !lattice.is_entered(end)) {
            way_out[lattice.index(end)] = next;
            lattice.tick()?;
            end = next;
        }
        let mut room = start;
        while room != end {
            let next = way_out[lattice.index(room)];
            lattice.link(room, next)?;
            room = next;
        }
    }
    Ok(())
}
