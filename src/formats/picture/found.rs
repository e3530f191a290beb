//! A maze whose cells came out clearly, and whether to believe it.

use super::grid::{Axis, Grid, Kind};
use super::sketch::Sketch;
use super::tones::Tones;
use crate::maze::Pos;

/// All that it takes to read a picture's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub grid: Grid,
    pub tones: Tones,
}

pub struct Found {
    pub layout: Layout,
    pub sketch: Sketch,
}

/// Chooses between dark walls and light walls. Both can fit, since corridors look like walls and a margin like the
/// outer wall; but a margin has no doors.
pub fn likelier(dark: Option<Found>, light: Option<Found>) -> Option<Found> {
    // What is nearly all light is paper, and not wall.
    let is_paper = |Found { sketch, .. }: &Found| {
        sketch.size.positions().filter(|&pos| sketch.is_wall(pos)).count() * 10 > sketch.size.cells() * 7
    };
    let Some(light) = light.filter(|light| !is_paper(light)) else { return dark };
    let has_doors = |found: &Found| found.sketch.gaps() > 0;
    let marks = |found: &Found| found.sketch.marks().count();
    let width = |found: &Found| found.layout.grid.across.end - found.layout.grid.across.start;
    let is_sound = |found: &Found| found.sketch.is_of_rooms() && found.sketch.is_connected();
    let is_light = match &dark {
        None => light.sketch.gaps() <= 2 && (has_doors(&light) || marks(&light) > 0),
        Some(dark) if width(dark) <= width(&light) => has_doors(&light) || marks(&light) > marks(dark),
        Some(dark) if has_doors(dark) || marks(dark) > marks(&light) => false,
        Some(dark) if dark.layout.grid.kind == Kind::Rooms => light.sketch.is_of_rooms(),
        Some(dark) => is_sound(&light) && !is_sound(dark),
    };
    if is_light { Some(light) } else { dark }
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
        Kind::Rooms => {
            let rooms = grid.across.count * grid.down.count;
            let doorways = sketch.size.positions().filter(|&pos| !sketch.is_wall(pos)).count().saturating_sub(rooms);
            // In a grid that is too fine, half the corners between rooms have no wall at them.
            let is_bare = |pos: Pos| sketch.neighbours(pos).all(|near| !sketch.is_wall(near));
            let bare = sketch.size.positions().filter(|&pos| pos.row % 2 + pos.col % 2 == 0 && is_bare(pos)).count();
            let corners = (grid.across.count - 1) * (grid.down.count - 1);
            doorways * 2 >= rooms && bare * 10 <= corners * 3 && !has_lost_line(grid, sketch) && !is_framed(sketch)
        }
        Kind::Cells => {
            !sketch.has_double_border()
                && (sketch.is_fine_grained() || sketch.gaps() == 2 || sketch.marks().count() == 2)
        }
    }
}
