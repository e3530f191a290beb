//! Aiming at a verdict. The ends never move.

use super::cheapest::cheapest;
use crate::maze::{Cell, Maze, Plane, Pos, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::{chokepoints, route, solve};

/// Opening one wall is better than losing the minotaur, which is better than opening two.
const WALL_PRICE: u32 = 2;
const MINOTAUR_PRICE: u32 = 3;
const BORDER_PRICE: u32 = 1000;

/// The maze with few cells changed, so that its verdict is `goal`.
pub fn make(maze: &Maze, goal: Verdict, progress: &Progress) -> Result<Maze, Cancelled> {
    Ok(match (solve(maze).verdict(), goal) {
        (now, _) if now == goal => maze.clone(),
        (_, Verdict::Alive) => open_a_way(maze, true, progress)?,
        (_, Verdict::Stuck) => wall_off(maze),
        (Verdict::Stuck, Verdict::Dead) => make(&open_a_way(maze, false, progress)?, goal, progress)?,
        (_, Verdict::Dead) if maze.minotaur_count() > 1 => block_with_minotaur(maze, None),
        (_, Verdict::Dead) => block_with_minotaur(&maze.without_minotaurs(), None),
    })
}

/// The chokepoints other than the ends.
pub fn inner_chokepoints(maze: &Maze) -> Vec<Pos> {
    let mut cells = route(maze).map_or(Vec::new(), |route| chokepoints(maze, &route));
    cells.retain(|&pos| !maze.ends().contains(pos));
    cells
}

/// The corridors that are neither on the reported route nor next to it.
pub fn harmless_cells(maze: &Maze) -> Plane {
    let route = route(maze);
    maze.corridors().clear_of(&Plane::of_cells(maze.size(), route.iter().flat_map(|route| route.cells())))
}

/// Adds the one minotaur that makes an `ALIVE` maze `DEAD`: as close as can be to `near`, or else halfway along.
pub(super) fn block_with_minotaur(maze: &Maze, near: Option<&Plane>) -> Maze {
    let mut maze = maze.clone();
    let cells = inner_chokepoints(&maze);
    let close = near.and_then(|minotaurs| {
        let first = minotaurs.positions().next()?;
        cells.iter().copied().min_by_key(|&pos| (!minotaurs.get(pos), pos.distance(first)))
    });
    let minotaur = close.or(cells.get(cells.len() / 2).copied()).unwrap_or_else(|| narrow(&mut maze));
    maze.set(minotaur, Cell::Minotaur);
    maze
}

fn open_a_way(maze: &Maze, safe: bool, progress: &Progress) -> Result<Maze, Cancelled> {
    let way = cheapest(maze, progress, |pos, _| {
        Some(match maze.get(pos) {
            Cell::Wall if maze.size().on_border(pos) && !maze.ends().contains(pos) => BORDER_PRICE,
            Cell::Wall => WALL_PRICE,
            Cell::Minotaur if safe => MINOTAUR_PRICE,
            Cell::Minotaur | Cell::Corridor => 0,
        })
    })?;
    let mut opened = maze.clone();
    for pos in way.unwrap_or_default() {
        if safe || maze.get(pos) == Cell::Wall {
            opened.set(pos, Cell::Corridor);
        }
    }
    Ok(opened)
}

fn wall_off(maze: &Maze) -> Maze {
    let mut walled = maze.clone();
    let mut cells = inner_chokepoints(&maze.without_minotaurs());
    if cells.iter().any(|&pos| maze.get(pos) == Cell::Corridor) {
        cells.retain(|&pos| maze.get(pos) == Cell::Corridor);
    }
    let plug = cells.get(cells.len() / 2).copied().unwrap_or_else(|| narrow(&mut walled));
    walled.set(plug, Cell::Wall);
    walled
}

/// Walls in one end but for the cell by which the route leaves it, and returns that cell. Where the ends touch,
/// there is no such cell, and the exit itself is the chokepoint.
fn narrow(maze: &mut Maze) -> Pos {
    let cells: Vec<Pos> = route(maze).iter().flat_map(|route| route.cells()).collect();
    let [entrance, first, .., exit] = cells[..] else { return maze.ends().exit };
    let others = |end: Pos, kept: Pos| -> Vec<Pos> {
        maze.size().neighbours(end).filter(|&near| near != kept && maze.get(near) != Cell::Wall).collect()
    };
    let last = cells[cells.len() - 2];
    let (at_entrance, at_exit) = (others(entrance, first), others(exit, last));
    let (walls, kept) = if at_entrance.len() < at_exit.len() { (at_entrance, first) } else { (at_exit, last) };
    for pos in walls {
        maze.set(pos, Cell::Wall);
    }
    kept
}
