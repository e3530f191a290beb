//! The fast fill: paint spreads through a whole 8x8 tile at once, then spills into the neighbouring tiles.
//!
//! Tiles are taken a whole frontier at a time and not from a stack. Those of one frontier seldom depend on each other,
//! so the processor overlaps their work. Open ground and straight shafts, which would be slow that way, have short cuts.

use crate::maze::plane::{LEFT_COLUMN, Patch, RIGHT_COLUMN};
use crate::maze::{Plane, Pos};

const FULL: u64 = u64::MAX;

/// The cells of `ground` that are connected to `start`; none, if `start` is not one of them.
pub fn region(ground: &Plane, start: Pos) -> Plane {
    let mut flood = Flood::new(ground.clone());
    flood.seed(ground.patch(start));
    flood.run(|_| {});
    ground.without(&flood.dry)
}

/// A fill that can be resumed with more ground and more seeds.
pub struct Flood {
    /// The cells that paint may enter and has not entered yet.
    pub dry: Plane,
    next: Frontier,
    current: Frontier,
}

/// Patches to spread from. Adding one never branches on whether it is wanted, which no processor could predict.
#[derive(Default)]
struct Frontier {
    slots: Vec<Patch>,
    count: usize,
}

impl Frontier {
    /// Adds those of `patches` that have a dry cell.
    #[inline(always)]
    fn offer<const N: usize>(&mut self, patches: [Patch; N], dry: &[u64]) {
        if self.slots.len() < self.count + N {
            self.slots.resize(2 * (self.count + N), Patch::default());
        }
        let free = &mut self.slots[self.count..][..N];
        let mut added = 0;
        for patch in patches {
            free[added] = patch;
            added += usize::from(patch.mask & dry[patch.tile] != 0);
        }
        self.count += added;
    }
}

impl Flood {
    pub fn new(ground: Plane) -> Self {
        Self { dry: ground, next: Frontier::default(), current: Frontier::default() }
    }

    /// Marks the dry cells of `patch` as starting points for the next run.
    #[inline]
    pub fn seed(&mut self, patch: Patch) {
        self.next.offer([patch], self.dry.tiles());
    }

    /// Spreads from the seeds until nothing more is connected. `painted` sees each cell once.
    pub fn run(&mut self, mut painted: impl FnMut(Patch)) {
        let stride = self.dry.stride();
        let dry = self.dry.tiles_mut();
        let mut current = std::mem::take(&mut self.current);
        let mut next = std::mem::take(&mut self.next);
        while next.count > 0 {
            std::mem::swap(&mut current, &mut next);
            next.count = 0;
            for &Patch { tile, mask } in &current.slots[..current.count] {
                let mut seed = Patch { tile, mask: mask & dry[tile] };
                if seed.mask == 0 {
                    continue;
                }
                if dry[tile] == FULL {
                    cross_open_ground(tile, dry, stride, &mut next, &mut painted);
                    continue;
                }
                if current.count == 1 {
                    seed = follow_shaft(seed, dry, stride, &mut painted);
                }
                let wet = Patch { tile: seed.tile, mask: spread(seed.mask, dry[seed.tile]) };
                dry[wet.tile] ^= wet.mask;
                painted(wet);
                next.offer(wet.spill(stride), dry);
            }
        }
        self.current = current;
        self.next = next;
    }
}

/// Paints the whole row of full tiles that `tile` is in.
fn cross_open_ground(
    tile: usize,
    dry: &mut [u64],
    stride: usize,
    next: &mut Frontier,
    painted: &mut impl FnMut(Patch),
) {
    let first = tile - dry[..tile].iter().rev().take_while(|&&near| near == FULL).count();
    let end = tile + dry[tile..].iter().take_while(|&&near| near == FULL).count();
    dry[first..end].fill(0);
    for wet in (first..end).map(|tile| Patch { tile, mask: FULL }) {
        let [north, south, ..] = wet.spill(stride);
        painted(wet);
        next.offer([north, south], dry);
    }
    next.offer([Patch { tile: first - 1, mask: RIGHT_COLUMN }, Patch { tile: end, mask: LEFT_COLUMN }], dry);
}

/// Paints along columns that cross tile after tile with no side opening, and returns where that stops.
#[inline]
fn follow_shaft(mut seed: Patch, dry: &mut [u64], stride: usize, painted: &mut impl FnMut(Patch)) -> Patch {
    loop {
        // The seeds in the tile's top and bottom rows, each drawn out to a whole column.
        let columns = (seed.mask | seed.mask >> 56) & 0xff;
        let shaft = Patch { mask: columns * LEFT_COLUMN, ..seed };
        let [around, north, south, west, east] =
            shaft.surroundings(stride).map(|near| Patch { mask: near.mask & dry[near.tile], ..near });
        let is_shaft = around.mask == shaft.mask && seed.mask & !shaft.mask == 0 && west.mask | east.mask == 0;
        if !is_shaft || (north.mask == 0) == (south.mask == 0) {
            return seed;
        }
        dry[shaft.tile] ^= shaft.mask;
        painted(shaft);
        seed = if north.mask == 0 { south } else { north };
    }
}

/// The cells of `dry` that are connected to `wet` inside one tile.
#[inline(always)]
fn spread(mut wet: u64, dry: u64) -> u64 {
    let eastward = dry & !LEFT_COLUMN;
    let westward = dry & !RIGHT_COLUMN;
    loop {
        // Two turns settle most tiles, so the test below is usually right to predict an end.
        for _ in 0..2 {
            wet = slide(wet, eastward, |bits, by| bits << by) | slide(wet, westward, |bits, by| bits >> by);
            wet = slide(wet, dry, |bits, by| bits << (8 * by)) | slide(wet, dry, |bits, by| bits >> (8 * by));
        }
        if (wet << 1 & eastward | wet >> 1 & westward) & !wet == 0 {
            return wet;
        }
    }
}

/// Moves paint as far as it can go one way, in steps of 1, 2 and 4. `enterable` cells can be entered that way.
#[inline(always)]
fn slide(mut wet: u64, mut enterable: u64, shift: impl Fn(u64, u32) -> u64) -> u64 {
    for by in [1, 2, 4] {
        wet |= enterable & shift(wet, by);
        enterable &= shift(enterable, by);
    }
    wet
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Area, Cell, Matrix, Maze, Size, Value};
    use crate::testing::seeded;

    /// Column 2 of a plane three tiles high.
    fn shaft() -> Plane {
        Plane::of_area(Size::new(8, 24).unwrap(), &Area { rows: 0..24, cols: 2..3 })
    }

    #[test]
    fn paint_runs_both_ways_from_inside_a_shaft() {
        for row in 0..24 {
            assert_eq!(region(&shaft(), Pos::new(row, 2)), shaft(), "from row {row}");
        }
    }

    #[test]
    fn following_a_shaft_does_not_lose_another_seed_in_its_tile() {
        let mut ground = shaft();
        ground.set(Pos::new(3, 5), true);
        let top = ground.patch(Pos::new(0, 2));
        let apart = ground.patch(Pos::new(3, 5));
        let mut flood = Flood::new(ground);
        flood.seed(Patch { tile: top.tile, mask: top.mask | apart.mask });
        flood.run(|_| {});
        assert!(flood.dry.is_empty());
    }

    proptest! {
        #![proptest_config(seeded(600))]

        /// Boxes and long thin lines give the full tiles and the shafts that random cells never do.
        #[test]
        fn it_equals_the_plain_bucket_at_sizes_round_the_tile_edges(
            sides in [prop::sample::select(vec![7usize, 8, 9, 15, 16, 17, 31, 32, 33, 47, 48, 49]), prop::sample::select(vec![7usize, 8, 9, 23, 24, 25, 63, 64, 65])],
            boxes in prop::collection::vec((any::<[u8; 4]>(), 0..4u8), 1..12),
        ) {
            let size = Size::new(sides[0], sides[1]).unwrap();
            let pos = |row: u8, col: u8| Pos::new(usize::from(row) % size.height(), usize::from(col) % size.width());
            let mut maze = Maze::filled(size, Cell::Wall);
            for &([top, left, bottom, right], kind) in &boxes {
                let far = [pos(bottom, right), pos(bottom, left), pos(top, right), pos(bottom, left)][usize::from(kind)];
                Area::spanning(pos(top, left), far).positions().for_each(|pos| maze.set(pos, Cell::Corridor));
            }
            let ([top, left, ..], _) = boxes[0];
            let start = pos(top, left);
            let mut matrix = Matrix::from(&maze);
            let cells = crate::flood_fill(&mut matrix, start.row, start.col, Value::Corridor, Value::Paint);
            prop_assert_eq!(region(maze.open(), start), Plane::of_cells(size, size.positions().filter(|&pos| matrix.get(pos) == Some(Value::Paint))));
            let mut flood = Flood::new(maze.corridors());
            let mut seen = 0;
            flood.seed(maze.open().patch(start));
            flood.run(|wet| seen += wet.mask.count_ones() as usize);
            prop_assert_eq!(seen, cells);
        }
    }
}
