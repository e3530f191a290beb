use std::sync::Arc;

use super::Search;
use crate::maze::{Plane, Pos, Size};

/// The way from the entrance to a search's latest cell. For a recursive fill, these are the calls that are open.
pub struct Trail {
    pub cells: Arc<Plane>,
    pub length: usize,
    tip: Option<Pos>,
}

impl Trail {
    pub fn empty(size: Size) -> Self {
        Self { cells: Arc::new(Plane::empty(size)), length: 0, tip: None }
    }

    /// Moves to where `search` is wound. Only the cells beyond the fork of the old way and the new are touched.
    pub fn follow(&mut self, search: &Search) {
        let tip = search.latest();
        if tip == self.tip {
            return;
        }
        let cells = Arc::make_mut(&mut self.cells);
        let fork = search.way_back(tip).find(|&pos| cells.get(pos));
        for pos in search.way_back(self.tip).take_while(|&pos| Some(pos) != fork) {
            cells.set(pos, false);
            self.length -= 1;
        }
        for pos in search.way_back(tip).take_while(|&pos| Some(pos) != fork) {
            cells.set(pos, true);
            self.length += 1;
        }
        self.tip = tip;
    }
}
