//! The few cells on which a verdict turns.

use super::{Barrier, Route};
use crate::maze::{Area, Maze, Plane, Pos, Size};

/// Cells shown on each side of the spot.
const REACH: usize = 6;
/// A barrier no wider or taller than this is a spot itself.
const SMALL_BARRIER: usize = 20;
/// Among more minotaurs than this, none is singled out.
const FEW_MINOTAURS: usize = 100;

/// The minotaur in the way, a barrier that closes in round an end, or a minotaur that only seems to be in the way.
pub fn focus(maze: &Maze, route: Option<&Route>, route_cells: &Plane, barrier: Option<&Barrier>) -> Option<Area> {
    let size = maze.size();
    if let Some(&minotaur) = route.and_then(|route| route.minotaurs().first()) {
        return Some(around(&Area::of_cell(minotaur), REACH, size));
    }
    if let Some(bounds) = barrier.and_then(small_bounds) {
        let ends = maze.ends();
        let end = [ends.entrance, ends.exit].into_iter().min_by_key(|end| end.distance(bounds.corner()))?;
        let with_end = if end.distance(bounds.corner()) <= 2 * SMALL_BARRIER { bounds.including(end) } else { bounds };
        return Some(around(&with_end, 3, size));
    }
    let evidence = barrier.map_or(route_cells, |barrier| &barrier.cells);
    let mut spots =
        maze.minotaurs().positions().take(FEW_MINOTAURS).map(|pos| around(&Area::of_cell(pos), REACH, size));
    spots.find(|spot| evidence.positions_in(spot).next().is_some())
}

fn small_bounds(barrier: &Barrier) -> Option<Area> {
    let mut cells = barrier.cells.positions();
    let mut bounds = Area::of_cell(cells.next()?);
    for pos in cells {
        bounds = bounds.including(pos);
        if bounds.rows.len().max(bounds.cols.len()) > SMALL_BARRIER {
            return None;
        }
    }
    Some(bounds)
}

/// A square with `margin` cells round `area`, pushed inside the maze.
fn around(area: &Area, margin: usize, size: Size) -> Area {
    let side = (area.rows.len().max(area.cols.len()) + 2 * margin).max(2 * REACH + 1);
    let middle = Pos::new(area.rows.start.midpoint(area.rows.end), area.cols.start.midpoint(area.cols.end));
    let range = |middle: usize, limit: usize| {
        let end = (middle.saturating_sub(side / 2) + side).min(limit);
        end.saturating_sub(side)..end
    };
    Area { rows: range(middle.row, size.height()), cols: range(middle.col, size.width()) }
}
