//! Putting the minotaur in the way at a chosen part of the maze.

use std::collections::VecDeque;

use super::cheapest::cheapest;
use crate::maze::{Cell, Maze, Pos, Verdict};
#[cfg(feature = "gui")]
use crate::maze::{Ends, Plane};
use crate::progress::{Cancelled, Progress};
use crate::solve::solve;

/// A move up or left costs a sweep, so the cheapest route is one that the handout's fill can follow.
const BACKWARD_PRICE: u32 = 64;
/// The start and the end are this many times nearer to their end of the route than its length.
const NEAR: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::Display, clap::ValueEnum)]
#[strum(serialize_all = "lowercase")]
pub enum MinotaurAt {
    Start,
    /// At least a quarter of the open cells lie on each side.
    Middle,
    End,
}

/// Makes an `ALIVE` maze without a minotaur `DEAD`. Ways round the minotaur are walled up.
/// `None` if this maze has no such place.
pub fn place_minotaur(maze: &Maze, at: MinotaurAt, progress: &Progress) -> Result<Option<Maze>, Cancelled> {
    let price = |pos, way: crate::maze::Direction| {
        maze.open().get(pos).then_some(if way.is_backward() { BACKWARD_PRICE } else { 1 })
    };
    let Some(mut route) = cheapest(maze, progress, price)? else { return Ok(None) };
    route.reverse();
    let branches = Branches::of(maze, &route);
    let open = maze.open().count();
    let rooms = (1..route.len() - 1).filter(|&step| route[step].row % 2 == 1 && route[step].col % 2 == 1);
    let step = rooms.min_by_key(|&step| match at {
        MinotaurAt::Start => step.abs_diff(route.len() / NEAR),
        MinotaurAt::Middle => branches.cells_before[step].abs_diff(open / 2),
        MinotaurAt::End => step.abs_diff(route.len() - route.len() / NEAR),
    });
    let Some(step) = step else { return Ok(None) };

    let mut placed = maze.clone();
    placed.set(route[step], Cell::Minotaur);
    branches.wall_up_ways_round(&mut placed, step);
    let solution = solve(&placed);
    let safe = solution.added_in(0);
    let smaller_side = safe.min(solution.painted().saturating_sub(safe + 1));
    let is_balanced = at != MinotaurAt::Middle || 4 * smaller_side >= placed.open().count();
    Ok((solution.verdict() == Verdict::Dead && is_balanced).then_some(placed))
}

/// Returns versions of `maze` in which every route passes its one minotaur, which stays where it is. Each opens a way
/// through the minotaur that follows `old_route` where it can, and walls up the ways round it.
#[cfg(feature = "gui")]
pub(super) fn lead_through_minotaur(
    maze: &Maze,
    old_route: &Plane,
    progress: &Progress,
) -> Result<Vec<Maze>, Cancelled> {
    /// The prices of a wall, in moves off the old route. One gives few changes, and the other a short detour.
    const WALL_PRICES: [u32; 2] = [400, 12];
    let (size, ends) = (maze.size(), maze.ends());
    let Some(minotaur) = maze.minotaurs().positions().next() else { return Ok(Vec::new()) };
    if maze.minotaur_count() > 1 || ends.contains(minotaur) {
        return Ok(Vec::new());
    }
    // Returns the cells from `end` to the minotaur, keeping clear of `avoided`.
    let leg = |end: Pos, avoided: &[Pos], wall_price: u32| {
        let clear = Plane::of_area(size, &size.area()).clear_of(&Plane::of_cells(size, avoided.iter().copied()));
        cheapest(&maze.clone().with_ends(Ends { entrance: minotaur, exit: end }), progress, |pos, _| {
            match maze.get(pos) {
                _ if !clear.get(pos) => None,
                Cell::Wall if size.on_border(pos) && pos != end => None,
                Cell::Wall => Some(wall_price << u32::from(super::openings::is_post(pos))),
                Cell::Corridor | Cell::Minotaur => Some(u32::from(!old_route.get(pos))),
            }
        })
    };
    let mut found = Vec::new();
    for wall_price in WALL_PRICES {
        // The leg that is dug first can stand in the other's way, so each gets a turn.
        for (first_end, second_end) in [(ends.entrance, ends.exit), (ends.exit, ends.entrance)] {
            let Some(mut way) = leg(first_end, &[second_end], wall_price)? else { continue };
            way.pop();
            let step = way.len();
            let Some(second) = leg(second_end, &way, wall_price)? else { continue };
            way.extend(second.into_iter().rev());
            let mut led = maze.clone();
            for &pos in way.iter().filter(|&&pos| pos != minotaur) {
                led.set(pos, Cell::Corridor);
            }
            Branches::of(&led, &way).wall_up_ways_round(&mut led, step);
            found.push(led);
        }
    }
    Ok(found)
}

/// For each open cell, the nearest cell of a route.
struct Branches {
    width: usize,
    roots: Vec<Option<Root>>,
    /// For each step of the route, the cells that branch off before it.
    cells_before: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Root {
    step: u32,
    distance: u32,
}

impl Branches {
    fn of(maze: &Maze, route: &[Pos]) -> Self {
        let size = maze.size();
        let mut branches =
            Self { width: size.width(), roots: vec![None; size.cells()], cells_before: vec![0; route.len() + 1] };
        let mut queue: VecDeque<(Pos, Root)> =
            (0..).zip(route).map(|(step, &pos)| (pos, Root { step, distance: 0 })).collect();
        while let Some((pos, root)) = queue.pop_front() {
            let slot = &mut branches.roots[pos.row * size.width() + pos.col];
            if slot.is_none() {
                *slot = Some(root);
                branches.cells_before[root.step as usize + 1] += 1;
                let further = Root { distance: root.distance + 1, ..root };
                queue.extend(size.neighbours(pos).filter(|&near| maze.open().get(near)).map(|near| (near, further)));
            }
        }
        for step in 1..=route.len() {
            branches.cells_before[step] += branches.cells_before[step - 1];
        }
        branches
    }

    /// Where ground from before `step` touches ground from after it, the cell further from the route becomes wall.
    fn wall_up_ways_round(&self, maze: &mut Maze, step: usize) {
        let root = |pos: Pos| self.roots[pos.row * self.width + pos.col];
        for pos in maze.size().positions() {
            let Some(own) = root(pos).filter(|own| (own.step as usize) < step) else { continue };
            for near in maze.size().neighbours(pos) {
                let Some(other) = root(near).filter(|other| other.step as usize >= step) else { continue };
                if maze.get(pos) == Cell::Corridor && maze.get(near) == Cell::Corridor {
                    maze.set(if own.distance > other.distance { pos } else { near }, Cell::Wall);
                }
            }
        }
    }
}
