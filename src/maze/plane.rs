//! A set of cells, stored as one `u64` for each 8x8 tile.
//!
//! Bit `8 * row + column` of a tile is that cell. A ring of empty tiles surrounds the maze, so every tile of the
//! maze has four neighbours and a fill needs no test for the edge. Bits outside the maze are always 0.

use super::{Area, Pos, Size};

/// Cells along a tile's side.
pub const TILE: usize = 8;
pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

#[derive(Clone, PartialEq, Eq)]
pub struct Plane {
    size: Size,
    stride: usize,
    tiles: Vec<u64>,
}

/// Some cells of one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Patch {
    pub tile: usize,
    pub mask: u64,
}

impl Plane {
    pub fn empty(size: Size) -> Self {
        let stride = size.width().div_ceil(TILE) + 2;
        Self { size, stride, tiles: vec![0; stride * (size.height().div_ceil(TILE) + 2)] }
    }

    pub fn of_area(size: Size, area: &Area) -> Self {
        let mut plane = Self::empty(size);
        for (tile, inside) in plane.tiles_of(area) {
            plane.tiles[tile] = inside;
        }
        plane
    }

    pub fn of_cells(size: Size, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut plane = Self::empty(size);
        cells.into_iter().for_each(|pos| plane.set(pos, true));
        plane
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How far apart in [`Self::tiles`] a tile and the one below it are.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn tiles(&self) -> &[u64] {
        &self.tiles
    }

    /// The caller must leave bits outside the maze at 0.
    pub fn tiles_mut(&mut self) -> &mut [u64] {
        &mut self.tiles
    }

    #[inline]
    pub fn patch(&self, pos: Pos) -> Patch {
        debug_assert!(self.size.contains(pos));
        let tile = (pos.row / TILE + 1) * self.stride + pos.col / TILE + 1;
        Patch { tile, mask: 1 << (pos.row % TILE * TILE + pos.col % TILE) }
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        let Patch { tile, mask } = self.patch(pos);
        self.tiles[tile] & mask != 0
    }

    #[inline]
    pub fn set(&mut self, pos: Pos, on: bool) {
        let Patch { tile, mask } = self.patch(pos);
        self.tiles[tile] = self.tiles[tile] & !mask | if on { mask } else { 0 };
    }

    pub fn add(&mut self, patches: &[Patch]) {
        for patch in patches {
            self.tiles[patch.tile] |= patch.mask;
        }
    }

    pub fn count(&self) -> usize {
        self.tiles.iter().map(|tile| tile.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.tiles.iter().all(|&tile| tile == 0)
    }

    /// Combines two planes of one size tile by tile. `op` must map two zeros to zero.
    pub fn combine(&self, other: &Self, op: impl Fn(u64, u64) -> u64) -> Self {
        debug_assert_eq!(self.size, other.size);
        Self { tiles: self.tiles.iter().zip(&other.tiles).map(|(&a, &b)| op(a, b)).collect(), ..*self }
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }

    /// The cells of this plane that are neither in `other` nor next to one of its cells.
    pub fn clear_of(&self, other: &Self) -> Self {
        let mut clear = self.clone();
        for near in other.patches().flat_map(|patch| patch.surroundings(self.stride)) {
            clear.tiles[near.tile] &= !near.mask;
        }
        clear
    }

    pub fn with(&self, other: &Self) -> Self {
        self.combine(other, |a, b| a | b)
    }

    /// Returns the cells of one tile of the maze that are in this plane, or touch it at a side or a corner. Some of
    /// them may lie outside the maze.
    #[inline]
    pub fn grown_tile(&self, tile: usize) -> u64 {
        let widened = |tile: usize| {
            let row = &self.tiles[tile - 1..tile + 2];
            let [west, own, east] = [row[0], row[1], row[2]];
            let from_sides = (west & RIGHT_COLUMN) >> 7 | (east & LEFT_COLUMN) << 7;
            own | (own & !RIGHT_COLUMN) << 1 | (own & !LEFT_COLUMN) >> 1 | from_sides
        };
        let own = widened(tile);
        own | own << 8 | own >> 8 | widened(tile - self.stride) >> 56 | widened(tile + self.stride) << 56
    }

    /// The part of `size` that starts at `corner`.
    pub fn cut_out(&self, corner: Pos, size: Size) -> Self {
        let is_set = |pos: &Pos| self.get(Pos::new(corner.row + pos.row, corner.col + pos.col));
        Self::of_cells(size, size.positions().filter(is_set))
    }

    /// The tiles that hold any cell.
    pub fn patches(&self) -> impl Iterator<Item = Patch> {
        self.tiles.iter().enumerate().filter(|(_, mask)| **mask != 0).map(|(tile, &mask)| Patch { tile, mask })
    }

    /// Every cell, tile by tile.
    pub fn positions(&self) -> impl Iterator<Item = Pos> {
        self.patches().flat_map(|patch| self.cells_of(patch))
    }

    pub fn positions_in<'a>(&'a self, area: &Area) -> impl Iterator<Item = Pos> + use<'a> {
        let Area { rows, cols } = area.clone();
        let bands = (rows.start / TILE..rows.end.div_ceil(TILE))
            .map(move |band| rows.start.max(band * TILE)..rows.end.min((band + 1) * TILE));
        // The canvas looks for a few minotaurs in the whole maze each frame, and most bands have none.
        let used = bands.filter(|rows| self.band(rows.start).iter().fold(0, |any, tile| any | tile) != 0);
        let tiles = used.flat_map(move |rows| self.tiles_of(&Area { rows, cols: cols.clone() }));
        tiles.flat_map(|(tile, inside)| self.cells_of(Patch { tile, mask: self.tiles[tile] & inside }))
    }

    pub fn cells_of(&self, Patch { tile, mut mask }: Patch) -> impl Iterator<Item = Pos> + use<> {
        let corner = self.corner_of(tile);
        std::iter::from_fn(move || {
            let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(Pos::new(corner.row + bit / TILE, corner.col + bit % TILE))
        })
    }

    /// The top left cell of a tile of the maze.
    pub fn corner_of(&self, tile: usize) -> Pos {
        Pos::new((tile / self.stride - 1) * TILE, (tile % self.stride - 1) * TILE)
    }

    /// Each tile that overlaps `area`, with the mask of its cells inside the area.
    pub fn tiles_of(&self, area: &Area) -> impl Iterator<Item = (usize, u64)> + use<> {
        let Area { rows, cols } = area.clone();
        let stride = self.stride;
        let bits = |from: usize, to: usize| ((1u128 << to) - (1u128 << from)) as u64;
        let part = |range: &std::ops::Range<usize>, index: usize| {
            (range.start.saturating_sub(index * TILE), (range.end - index * TILE).min(TILE))
        };
        (rows.start / TILE..rows.end.div_ceil(TILE)).flat_map(move |y| {
            let ((top, bottom), cols) = (part(&rows, y), cols.clone());
            (cols.start / TILE..cols.end.div_ceil(TILE)).map(move |x| {
                let (left, right) = part(&cols, x);
                ((y + 1) * stride + x + 1, bits(top * TILE, bottom * TILE) & (bits(left, right) * LEFT_COLUMN))
            })
        })
    }

    /// The tiles across the maze that hold `row`.
    pub fn band(&self, row: usize) -> &[u64] {
        &self.tiles[(row / TILE + 1) * self.stride..][1..self.stride - 1]
    }

    pub fn band_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.tiles[(row / TILE + 1) * self.stride..][1..self.stride - 1]
    }
}

impl std::fmt::Debug for Plane {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.positions().map(|pos| (pos.row, pos.col))).finish()
    }
}

impl Patch {
    /// The cells of the four neighbouring tiles that are one move from this patch.
    #[inline]
    pub fn spill(self, stride: usize) -> [Self; 4] {
        let Self { tile, mask } = self;
        [
            Self { tile: tile - stride, mask: mask << 56 },
            Self { tile: tile + stride, mask: mask >> 56 },
            Self { tile: tile - 1, mask: (mask & LEFT_COLUMN) << 7 },
            Self { tile: tile + 1, mask: (mask & RIGHT_COLUMN) >> 7 },
        ]
    }

    /// This patch and every cell one move from it. Some of those may lie outside the maze.
    #[inline]
    pub fn surroundings(self, stride: usize) -> [Self; 5] {
        let Self { tile, mask } = self;
        let grown = mask | mask << 8 | mask >> 8 | (mask & !RIGHT_COLUMN) << 1 | (mask & !LEFT_COLUMN) >> 1;
        let [north, south, west, east] = self.spill(stride);
        [Self { tile, mask: grown }, north, south, west, east]
    }
}
