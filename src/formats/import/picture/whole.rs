//! Sharp pictures whose cells are a whole number of pixels, down to one.

use super::grid::{Bounds, Grid, gcd};
use super::shades::{Shade, Shades};
use super::sketch::{Paint, Sketch};
use crate::maze::Size;

/// From this many pixels a cell, a mark may be a dot that does not fill its cell.
const DOT_SIDE: usize = 4;

/// Reads `bounds` with the largest cells that lose nothing.
pub fn read(shades: &Shades, bounds: &Bounds) -> Option<(Grid, Sketch)> {
    let is_unclear = |shade: &Shade| shade.level().is_some_and(|level| level.abs() >= 20 && (level - 100).abs() > 20);
    if shades.rows(bounds).any(|row| row.iter().any(is_unclear)) {
        return None;
    }
    let mut side = largest_side(shades, bounds, Shade::is_wall);
    if side > 1 && (side < DOT_SIDE || bounds.xs.len().min(bounds.ys.len()) / side < Size::MIN_SIDE) {
        side = largest_side(shades, bounds, Shade::paint);
    }
    let size = Size::new(bounds.xs.len() / side, bounds.ys.len() / side).ok()?;
    let mut cells: Vec<Paint> = Vec::with_capacity(size.cells());
    for (y, row) in shades.rows(bounds).enumerate() {
        if y % side == 0 {
            cells.extend(row.iter().step_by(side).map(|shade| shade.paint()));
        }
        for (x, shade) in row.iter().enumerate().filter(|(_, shade)| shade.level().is_none()) {
            cells[y / side * size.width() + x / side] = shade.paint();
        }
    }
    Some((Grid::filling(bounds, size.width(), size.height()), Sketch { size, cells }))
}

/// The side of the largest squares that each have one `kind` of pixel.
fn largest_side<T: PartialEq>(shades: &Shades, bounds: &Bounds, kind: impl Fn(Shade) -> T) -> usize {
    let mut side = gcd(bounds.xs.len(), bounds.ys.len());
    let mut above: &[Shade] = &[];
    for (y, row) in shades.rows(bounds).enumerate() {
        if side > 1 && row != above && !row.iter().map(|&shade| kind(shade)).eq(above.iter().map(|&shade| kind(shade)))
        {
            side = row.chunk_by(|&a, &b| kind(a) == kind(b)).fold(gcd(side, y), |side, run| gcd(side, run.len()));
        }
        above = row;
    }
    side
}
