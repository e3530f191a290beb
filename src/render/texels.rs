//! The cells of a scene as a grid of colours.

use super::{Ink, Palette, Rgb, Scene};
use crate::maze::Area;
use crate::maze::plane::TILE;

/// At level `n` a texel covers 2^n cells each way. Past this one the sums below would overflow.
pub const MAX_LEVEL: u32 = 6;

pub struct Texels {
    pub width: usize,
    pub height: usize,
    pub colours: Vec<Rgb>,
}

/// Red, green and blue side by side, so that one addition sums all three.
const CHANNEL_BITS: u32 = 20;
const HAS_ROUTE: u64 = 1 << 62;
const HAS_MINOTAUR: u64 = 1 << 63;

impl Texels {
    /// The colours of every cell, a row at a time, without ever holding them all.
    pub fn rows(scene: &Scene, palette: Palette, with_route: bool) -> impl Iterator<Item = Vec<Rgb>> {
        let size = scene.maze.size();
        (0..size.height()).step_by(TILE).flat_map(move |top| {
            let band = Area { rows: top..(top + TILE).min(size.height()), cols: 0..size.width() };
            Self::of(scene, palette, &band, 0, with_route)
                .colours
                .chunks(size.width())
                .map(<[Rgb]>::to_vec)
                .collect::<Vec<_>>()
        })
    }

    /// Each texel is the mean of its cells, which keeps a distant maze from shimmering. A minotaur takes its whole
    /// texel, and so does the route if `with_route`. `area` starts on a multiple of both 8 and the texel's side.
    pub fn of(scene: &Scene, palette: Palette, area: &Area, level: u32, with_route: bool) -> Self {
        let side = 1 << level;
        let (width, height) = (area.cols.len().div_ceil(side), area.rows.len().div_ceil(side));
        let per_tile = (TILE >> level).max(1);
        let stride = width.next_multiple_of(per_tile);
        let mut sums = vec![0u64; stride * height.next_multiple_of(per_tile)];
        let open = scene.maze.open();
        let mut tiles = open.tiles_of(area);
        for y in (0..area.rows.len()).step_by(TILE) {
            for (x, (tile, inside)) in (0..area.cols.len()).step_by(TILE).zip(&mut tiles) {
                let sums = &mut sums[(y >> level) * stride + (x >> level)..];
                scene.inks(tile, inside, |ink, mask| {
                    let colour =
                        palette.fill(ink).0.iter().fold(0, |sum, &channel| sum << CHANNEL_BITS | u64::from(channel));
                    count(mask, level, stride, |at, cells| sums[at] += cells * colour);
                });
                let route = scene
                    .route
                    .as_ref()
                    .filter(|_| with_route)
                    .map_or(0, |route| route.tiles()[tile] & open.tiles()[tile]);
                for (mask, flag) in [(route, HAS_ROUTE), (scene.standing(tile), HAS_MINOTAUR)] {
                    if mask & inside != 0 {
                        count(mask & inside, level, stride, |at, cells| sums[at] |= if cells > 0 { flag } else { 0 });
                    }
                }
            }
        }

        let (minotaur, route) = (palette.fill(Ink::Minotaur), palette.fill(Ink::Route));
        let mut colours = Vec::with_capacity(width * height);
        for (y, row) in sums.chunks(stride).take(height).enumerate() {
            let rows = side.min(area.rows.len() - y * side);
            colours.extend(row[..width].iter().enumerate().map(|(x, &sum)| {
                let cells = rows * side.min(area.cols.len() - x * side);
                let mean = |channel: u32| {
                    let total = (sum >> (channel * CHANNEL_BITS)) as u32 & ((1 << CHANNEL_BITS) - 1);
                    (if cells == side * side { total >> (2 * level) } else { total / cells as u32 }) as u8
                };
                match sum {
                    HAS_MINOTAUR.. => minotaur,
                    HAS_ROUTE.. => route,
                    _ => Rgb([mean(2), mean(1), mean(0)]),
                }
            }));
        }
        Self { width, height, colours }
    }
}

/// Tells `each` how many cells of `mask` fall in each texel of a tile, and where that texel is.
#[inline]
fn count(mut mask: u64, level: u32, stride: usize, mut each: impl FnMut(usize, u64)) {
    const PAIRS: u64 = 0x5555_5555_5555_5555;
    const FOURS: u64 = 0x3333_3333_3333_3333;
    match level {
        0 => {
            while mask != 0 {
                let bit = mask.trailing_zeros() as usize;
                each(bit / TILE * stride + bit % TILE, 1);
                mask &= mask - 1;
            }
        }
        1 => {
            let pairs = (mask & PAIRS) + (mask >> 1 & PAIRS);
            let squares = [pairs & FOURS, pairs >> 2 & FOURS].map(|half| half + (half >> 8));
            for (y, x) in (0..16).map(|texel| (texel / 4, texel % 4)) {
                each(y * stride + x, squares[x % 2] >> (y * 16 + x / 2 * 4) & 0xf);
            }
        }
        2 => {
            for (y, x) in (0..4).map(|texel| (texel / 2, texel % 2)) {
                each(y * stride + x, u64::from((mask >> (y * 32 + x * 4) & 0x0f0f_0f0f).count_ones()));
            }
        }
        _ => each(0, u64::from(mask.count_ones())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Cell, Maze, Pos, Size};

    #[test]
    fn every_level_is_the_mean_of_its_cells_and_keeps_the_minotaur() {
        let size = Size::new(77, 69).unwrap();
        let mut maze =
            Maze::from_fn(
                size,
                |pos| if (pos.row * 7 + pos.col * pos.col) % 5 < 2 { Cell::Wall } else { Cell::Corridor },
            );
        let minotaur = Pos::new(66, 3);
        maze.set(minotaur, Cell::Minotaur);
        for level in 0..=MAX_LEVEL {
            let texels = Texels::of(&Scene::plain(&maze), Palette::Print, &size.area(), level, true);
            for (index, colour) in texels.colours.iter().enumerate() {
                let texel = Pos::new(index / texels.width, index % texels.width);
                let cells: Vec<Pos> =
                    size.positions().filter(|p| Pos::new(p.row >> level, p.col >> level) == texel).collect();
                let mean = cells.iter().filter(|&&pos| maze.get(pos) == Cell::Corridor).count() * 255 / cells.len();
                let expected =
                    if cells.contains(&minotaur) { Palette::Print.fill(Ink::Minotaur) } else { Rgb([mean as u8; 3]) };
                assert_eq!(*colour, expected, "level {level}, {texel}");
            }
        }
    }
}
