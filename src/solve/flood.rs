//! The fast fill: paint spreads through a whole 8x8 tile at once, then spills into the neighbouring tiles.

use crate::maze::plane::{LEFT_COLUMN, Patch, RIGHT_COLUMN};
use crate::maze::{Plane, Pos};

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
    seeds: Vec<Patch>,
}

impl Flood {
    pub fn new(ground: Plane) -> Self {
        Self { dry: ground, seeds: Vec::new() }
    }

    /// Marks the dry cells of `patch` as starting points for the next run.
    #[inline]
    pub fn seed(&mut self, patch: Patch) {
        if patch.mask & self.dry.tiles()[patch.tile] != 0 {
            self.seeds.push(patch);
        }
    }

    /// Spreads from the seeds until nothing more is connected. `painted` sees each cell once.
    pub fn run(&mut self, mut painted: impl FnMut(Patch)) {
        let stride = self.dry.stride();
        while let Some(Patch { tile, mask }) = self.seeds.pop() {
            let dry = &mut self.dry.tiles_mut()[tile];
            let wet = Patch { tile, mask: spread(mask & *dry, *dry) };
            if wet.mask != 0 {
                *dry ^= wet.mask;
                painted(wet);
                wet.spill(stride).into_iter().for_each(|spill| self.seed(spill));
            }
        }
    }
}

/// The cells of `dry` that are connected to `wet` inside one tile.
#[inline]
fn spread(mut wet: u64, dry: u64) -> u64 {
    loop {
        let grown = wet | dry & (wet << 8 | wet >> 8 | (wet << 1) & !LEFT_COLUMN | (wet >> 1) & !RIGHT_COLUMN);
        if grown == wet {
            return wet;
        }
        wet = grown;
    }
}
