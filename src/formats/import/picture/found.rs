//! A maze whose cells came out clearly, and whether to believe it.

use std::ops::Range;

use super::grid::{Axis, Grid, GridKind};
use super::sketch::Sketch;
use super::tones::Tones;
use crate::maze::Pos;

/// A smaller picture can look like a maze with light walls by chance.
const FEWEST_LIGHT_CELLS: usize = 49;

/// All that it takes to read a picture's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PictureLayout {
    pub grid: Grid,
    pub tones: Tones,
}

#[derive(Clone)]
pub struct FoundMaze {
    pub layout: PictureLayout,
    pub sketch: Sketch,
}

impl FoundMaze {
    /// Whether the cells are too large, too few or too scattered to be the pixels of lines.
    pub fn is_plainly_cells(&self) -> bool {
        let size = self.sketch.size;
        self.layout.grid.across.pitch() >= 4.0 || size.width().max(size.height()) <= 40 || self.sketch.is_scattered()
    }

    /// Whether all these cells that lie outside `inner` are of one colour, so that they are its margin.
    pub fn is_only_a_margin_for(&self, inner: &Grid) -> bool {
        let covers = |axis: &Axis, span: &Range<f64>| {
            let outer_wall = if inner.kind == GridKind::Rooms { axis.pitch() * 0.6 } else { axis.line };
            span.end > axis.start - outer_wall + 0.5 && span.start < axis.end + outer_wall - 0.5
        };
        let is_outside = |&pos: &Pos| {
            let [xs, ys] = self.layout.grid.place_of(pos);
            !covers(&inner.across, &xs) || !covers(&inner.down, &ys)
        };
        let mut outside = self.sketch.size.positions().filter(is_outside).map(|pos| self.sketch.at(pos));
        outside.next().is_none_or(|first| outside.all(|paint| paint == first))
    }
}

/// Which colour is the wall, as far as the mazes that were found show it.
pub enum Walls {
    Sure(FoundMaze),
    /// It holds the reading that a person can start from.
    Doubtful(FoundMaze),
}

/// Chooses between dark walls and light walls. Both can fit, since corridors look like walls and a margin like the
/// outer wall. Light walls are the exception, so they need the shape of a maze as evidence.
pub fn choose_walls(dark: Option<FoundMaze>, light: Option<FoundMaze>, given_ends: &[Pos]) -> Option<Walls> {
    // What is nearly all light is paper, and not wall.
    let is_paper = |sketch: &Sketch| {
        sketch.size.positions().filter(|&pos| sketch.is_wall(pos)).count() * 10 > sketch.size.cells() * 7
    };
    let Some(light) = light.filter(|light| !is_paper(&light.sketch) || light.sketch.is_of_rooms()) else {
        return dark.map(Walls::Sure);
    };
    let has_doors = |found: &FoundMaze| found.sketch.gaps() > 0;
    let marks = |found: &FoundMaze| found.sketch.marks().count();
    let width = |found: &FoundMaze| found.layout.grid.across.end - found.layout.grid.across.start;
    // A lattice of rooms is better evidence of a maze than corridors that are all connected.
    let evidence = |found: &FoundMaze| (found.sketch.is_of_rooms(), found.sketch.is_connected());
    let by_light = |light: FoundMaze| {
        // An end on a light wall is a sign that light is the corridor after all.
        let has_walled_end = given_ends.iter().any(|&end| light.sketch.size.contains(end) && light.sketch.is_wall(end));
        let (is_of_rooms, is_connected) = evidence(&light);
        let is_a_maze = (is_of_rooms || is_connected) && light.sketch.size.cells() >= FEWEST_LIGHT_CELLS;
        if is_a_maze && !has_walled_end && light.sketch.gaps() <= 2 {
            Walls::Sure(light)
        } else {
            Walls::Doubtful(light)
        }
    };
    let Some(dark) = dark else { return Some(by_light(light)) };

    let dark_is_outside = width(&dark) > width(&light);
    // A margin has no doors, and no coloured cells.
    let (outer, inner) = if dark_is_outside { (&dark, &light) } else { (&light, &dark) };
    if has_doors(outer) || marks(outer) > marks(inner) {
        return Some(if dark_is_outside { Walls::Sure(dark) } else { by_light(light) });
    }
    let is_light = match (dark.layout.grid.kind, light.layout.grid.kind) {
        _ if !dark_is_outside && dark.sketch.is_of_rooms() => {
            if may_be_the_inside_of(&dark, &light, given_ends) {
                return Some(Walls::Doubtful(dark));
            }
            false
        }
        (GridKind::Rooms, _) => light.sketch.is_of_rooms(),
        _ if dark_is_outside && may_be_the_inside_of(&light, &dark, given_ends) => false,
        _ if evidence(&dark) != evidence(&light) => evidence(&light) > evidence(&dark),
        _ => return Some(if dark_is_outside { Walls::Doubtful(dark) } else { Walls::Sure(dark) }),
    };
    Some(match is_light {
        false => Walls::Sure(dark),
        // A wall that cuts a maze in two also joins all its walls, which then look like connected corridors.
        true if !dark_is_outside && !light.sketch.is_of_rooms() => Walls::Doubtful(dark),
        true => by_light(light),
    })
}

/// Whether `inner` may be only the inside of the closed maze `outer`, with wall and corridor swapped. The inside of a
/// lattice is a lattice too, with a door wherever a wall meets the border.
fn may_be_the_inside_of(inner: &FoundMaze, outer: &FoundMaze, given_ends: &[Pos]) -> bool {
    let doors = inner.sketch.gaps();
    let doors_are_not_the_ends = if given_ends.is_empty() {
        doors != 2 && outer.sketch.is_connected()
    } else {
        given_ends.iter().any(|&end| !inner.sketch.size.on_border(end))
    };
    let is_unmarked = inner.sketch.marks().next().is_none();
    doors > 0 && doors_are_not_the_ends && is_unmarked && outer.sketch.is_of_rooms()
}

/// Whether a whole line between rooms is bare where shrinking the picture may have dropped it.
fn has_lost_line(grid: &Grid, sketch: &Sketch) -> bool {
    let is_fragile = |axis: &Axis| axis.line < 1.25 && (axis.pitch() - axis.pitch().round()).abs() > 0.01;
    if !is_fragile(&grid.across) && !is_fragile(&grid.down) {
        return false;
    }
    let (width, height) = (sketch.size.width(), sketch.size.height());
    let is_lost = |lines: usize, length: usize, at: fn(usize, usize) -> Pos| {
        let walls_on = |line| (1..length).step_by(2).filter(|&step| sketch.is_wall(at(line, step))).count();
        (2..lines - 1).step_by(2).any(|line| walls_on(line) == 0)
    };
    is_lost(height, width, Pos::new) || is_lost(width, height, |col, row| Pos::new(row, col))
}

/// Whether the border has no door and meets no other wall, as a frame round a maze does.
fn is_framed(sketch: &Sketch) -> bool {
    let is_inner_wall = |pos| !sketch.size.on_border(pos) && sketch.is_wall(pos);
    sketch.gaps() == 0 && !sketch.size.border().any(|pos| sketch.neighbours(pos).any(is_inner_wall))
}

/// Whether cells that came out clearly make a maze, and not graph paper or one that is read too finely.
pub fn is_plausible(grid: &Grid, sketch: &Sketch) -> bool {
    match grid.kind {
        GridKind::Rooms => {
            let rooms = grid.across.count * grid.down.count;
            let doorways = sketch.size.positions().filter(|&pos| !sketch.is_wall(pos)).count().saturating_sub(rooms);
            // In a grid that is too fine, half the corners between rooms have no wall at them.
            let is_bare = |pos: Pos| sketch.neighbours(pos).all(|near| !sketch.is_wall(near));
            let bare = sketch.size.positions().filter(|&pos| pos.row % 2 + pos.col % 2 == 0 && is_bare(pos)).count();
            let corners = (grid.across.count - 1) * (grid.down.count - 1);
            doorways * 2 >= rooms && bare * 10 <= corners * 3 && !has_lost_line(grid, sketch) && !is_framed(sketch)
        }
        GridKind::Cells => {
            !sketch.has_double_border()
                && (sketch.is_fine_grained() || sketch.gaps() == 2 || sketch.marks().count() == 2)
        }
    }
}
