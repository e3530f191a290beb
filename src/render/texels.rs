//! The cells of a scene as a grid of colours.

use std::sync::Arc;

use super::{Distance, Ink, Palette, Rgb, Scene};
use crate::maze::plane::TILE;
use crate::maze::{Area, Plane};

/// At level `n` a texel covers 2^n cells each way. Past this one the sums below would overflow.
#[cfg(feature = "gui")]
pub const MAX_LEVEL: u32 = 6;

pub struct Texels {
    pub width: usize,
    pub height: usize,
    pub colours: Vec<Rgb>,
}

/// Red, green and blue side by side, so that one addition sums all three.
const CHANNEL_BITS: u32 = 20;
/// What is thin or rare takes its whole texel, so that it shows from any distance. Earlier entries win.
const WHOLE_TEXELS: [Ink; 4] = [Ink::Minotaur, Ink::Barrier, Ink::FatalRoute, Ink::Route];
/// The flag of the first of those. The others have the bits below it, above the three channels.
const FIRST_FLAG: u64 = 1 << 63;

impl Texels {
    /// The colours of every cell, a row at a time, without ever holding them all.
    pub fn rows(scene: &Scene, palette: Palette, distance: Distance) -> impl Iterator<Item = Vec<Rgb>> {
        let size = scene.maze.size();
        (0..size.height()).step_by(TILE).flat_map(move |top| {
            let band = Area { rows: top..(top + TILE).min(size.height()), cols: 0..size.width() };
            Self::of(scene, palette, &band, 0, distance)
                .colours
                .chunks(size.width())
                .map(<[Rgb]>::to_vec)
                .collect::<Vec<_>>()
        })
    }

    /// Each texel is the mean of its cells, which keeps a distant maze from shimmering.
    /// `area` starts on a multiple of both 8 and the texel's side.
    pub fn of(scene: &Scene, palette: Palette, area: &Area, level: u32, distance: Distance) -> Self {
        let side = 1 << level;
        let (width, height) = (area.cols.len().div_ceil(side), area.rows.len().div_ceil(side));
        let per_tile = (TILE >> level).max(1);
        let stride = width.next_multiple_of(per_tile);
        let mut sums = vec![0u64; stride * height.next_multiple_of(per_tile)];
        let colouring = Colouring::new(scene, palette, distance);
        let mut tiles = scene.maze.open().tiles_of(area);
        for y in (0..area.rows.len()).step_by(TILE) {
            for (x, (tile, inside)) in (0..area.cols.len()).step_by(TILE).zip(&mut tiles) {
                let sums = &mut sums[(y >> level) * stride + (x >> level)..];
                let whole = colouring.colours(tile, inside, |Rgb(colour), mask| {
                    let colour = colour.iter().fold(0, |sum, &channel| sum << CHANNEL_BITS | u64::from(channel));
                    count(mask, level, stride, |at, cells| sums[at] += cells * colour);
                });
                for (rank, mask) in whole.into_iter().enumerate().filter(|&(_, mask)| mask != 0) {
                    count(mask, level, stride, |at, cells| sums[at] |= if cells > 0 { FIRST_FLAG >> rank } else { 0 });
                }
            }
        }

        let whole = WHOLE_TEXELS.map(|ink| palette.fill(ink));
        let mut colours = Vec::with_capacity(width * height);
        for (y, row) in sums.chunks(stride).take(height).enumerate() {
            let rows = side.min(area.rows.len() - y * side);
            colours.extend(row[..width].iter().enumerate().map(|(x, &sum)| {
                if let Some(&colour) = whole.get(sum.leading_zeros() as usize) {
                    return colour;
                }
                let cells = rows * side.min(area.cols.len() - x * side);
                let mean = |channel: u32| {
                    let total = (sum >> (channel * CHANNEL_BITS)) as u32 & ((1 << CHANNEL_BITS) - 1);
                    (if cells == side * side { total >> (2 * level) } else { total / cells as u32 }) as u8
                };
                Rgb([mean(2), mean(1), mean(0)])
            }));
        }
        Self { width, height, colours }
    }
}

/// Which colour each cell of a scene has from some distance.
struct Colouring<'a> {
    scene: &'a Scene,
    palette: Palette,
    is_close: bool,
    /// The colour of the walls beside each fill of the scene. It is empty if all walls have one colour.
    walls_beside: Vec<(Rgb, &'a Plane)>,
    other_walls: Rgb,
}

impl<'a> Colouring<'a> {
    fn new(scene: &'a Scene, palette: Palette, distance: Distance) -> Self {
        let is_close = distance == Distance::Close;
        // Walls fade to let the fills show. With no fills they are all that there is to see.
        let fade = if scene.fills.is_empty() { distance.fade() / 2.0 } else { distance.fade() };
        let fills = scene.fills.iter().filter(|_| !is_close);
        Self {
            scene,
            palette,
            is_close,
            walls_beside: fills.map(|(ink, cells)| (palette.faded_wall(*ink, fade), &**cells)).collect(),
            other_walls: palette.faded_wall(Ink::Floor, fade),
        }
    }

    /// Gives `each` the colours of a tile's cells, and returns its cells in each of [`WHOLE_TEXELS`].
    #[inline]
    fn colours(&self, tile: usize, inside: u64, mut each: impl FnMut(Rgb, u64)) -> [u64; 4] {
        let scene = self.scene;
        let open = scene.maze.open().tiles()[tile];
        let mut left = inside;
        // Colours the cells of `mask` that have no colour yet, and returns the cells that still have none.
        let mut cover = |colour, mask: u64| {
            if mask & left != 0 {
                each(colour, mask & left);
                left &= !mask;
            }
            left
        };
        let mut marked = 0;
        for (ink, plane) in scene.marks.iter().filter(|_| !self.is_close) {
            marked |= plane.tiles()[tile];
            cover(self.palette.fill(*ink), plane.tiles()[tile]);
        }
        let mut walls = inside & !open;
        for &(colour, fill) in &self.walls_beside {
            if walls != 0 {
                walls &= cover(colour, fill.grown_tile(tile) & walls);
            }
        }
        cover(self.other_walls, walls);
        scene.inks(tile, left, |ink, mask| each(self.palette.fill(ink), mask));

        // Close up, these lines are drawn on top of the cells instead.
        let line = |plane: &Option<Arc<Plane>>| match plane {
            Some(plane) if !self.is_close => plane.tiles()[tile],
            _ => 0,
        };
        [scene.standing(tile), line(&scene.barrier) & !open, line(&scene.fatal_route) & open, line(&scene.route) & open]
            .map(|mask| mask & inside & !marked)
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
            let texels = Texels::of(&Scene::plain(&maze), Palette::Print, &size.area(), level, Distance::Close);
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
