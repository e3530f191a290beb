//! Puts the ends of a new maze where another course has them.

use super::repair::make;
use super::{Dice, GenerateError};
use crate::maze::{Ends, Maze, Pos, Size, Verdict};
use crate::progress::Progress;

const TRIES: usize = 200;

/// Where a course's sample has its two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndPlaces {
    pub entrance: EndPlace,
    pub exit: EndPlace,
    /// Whether only gaps show the ends. The entrance must then be the leftmost, and after that the topmost.
    pub are_gaps: bool,
}

/// The place of one end in a sample. A negative row or column counts from the far side, where -1 is the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndPlace {
    pub row: i32,
    pub col: i32,
    /// Whether every maze must have the end at this very place.
    pub is_fixed: bool,
}

impl EndPlaces {
    /// Returns `maze`, which is `ALIVE` and has the handout's ends, with a route between ends that are like the sample's.
    pub(super) fn apply(self, maze: &Maze, dice: &mut Dice, progress: &Progress) -> Result<Maze, GenerateError> {
        let size = maze.size();
        for tried in 0..TRIES {
            let mut choose = |place: EndPlace| place.choose(size, self.are_gaps, tried > 0, dice);
            let (Some(entrance), Some(exit)) = (choose(self.entrance), choose(self.exit)) else { break };
            let is_in_order = !self.are_gaps || (entrance.col, entrance.row) < (exit.col, exit.row);
            // An end at one of the handout's places would make the file look like the handout's.
            let is_distinct = tried > TRIES / 2 || ![entrance, exit].iter().any(|&end| maze.ends().contains(end));
            if entrance.distance(exit) >= 2
                && is_in_order
                && (is_distinct || self.entrance.is_fixed || self.exit.is_fixed)
            {
                return Ok(make(&maze.with_ends_opened(Ends { entrance, exit }), Verdict::Alive, progress)?);
            }
        }
        Err(GenerateError::NoRoomForEnds)
    }
}

impl EndPlace {
    /// Returns this very place, if a maze of `size` has it.
    pub fn in_maze_of(self, size: Size) -> Option<Pos> {
        let index = |index: i32, side: usize| usize::try_from(if index < 0 { index + side as i32 } else { index }).ok();
        Some(Pos::new(index(self.row, size.height())?, index(self.col, size.width())?))
            .filter(|&pos| size.contains(pos))
    }

    /// An end in the border goes anywhere on its side. One inside goes to the nearest room, or to any if it `may_wander`.
    fn choose(self, size: Size, is_gap: bool, may_wander: bool, dice: &mut Dice) -> Option<Pos> {
        let is_edge = |index: i32| index == 0 || index == -1;
        let is_corner = is_edge(self.row) && is_edge(self.col);
        if self.is_fixed || (is_corner && !is_gap) {
            return self.in_maze_of(size);
        }
        let is_free = may_wander || is_edge(self.row) || is_edge(self.col);
        let mut pick = |index: i32, side: usize, stays_on_edge: bool| {
            let from_near_side = if index < 0 { index.unsigned_abs() as usize - 1 } else { index as usize };
            let distance = if stays_on_edge {
                0
            } else if is_free {
                2 * dice.below(side / 2) + 1
            } else {
                (from_near_side | 1).min(side - 2)
            };
            if index < 0 { side - 1 - distance } else { distance }
        };
        let row = pick(self.row, size.height(), is_edge(self.row) && !is_corner);
        Some(Pos::new(row, pick(self.col, size.width(), is_edge(self.col))))
    }
}
