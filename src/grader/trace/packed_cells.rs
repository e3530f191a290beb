use serde::{Deserialize, Serialize};

use crate::maze::{Plane, Pos, Size};

const CELLS_PER_DIGIT: usize = 4;

/// A set of maze cells in a compact form for storing. Each hexadecimal digit holds four cells, in reading order, and
/// trailing zeros are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PackedCells(String);

impl PackedCells {
    pub fn new(size: Size, cells: impl IntoIterator<Item = Pos>) -> Self {
        let mut digits = Vec::new();
        for pos in cells {
            let index = pos.row * size.width() + pos.col;
            digits.resize(digits.len().max(index / CELLS_PER_DIGIT + 1), 0);
            digits[index / CELLS_PER_DIGIT] |= 1 << (index % CELLS_PER_DIGIT);
        }
        Self(digits.into_iter().filter_map(|digit| char::from_digit(digit, 16)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self) -> usize {
        self.digits().map(|digit| digit.count_ones() as usize).sum()
    }

    /// Returns the cells in reading order.
    pub fn positions(&self, size: Size) -> impl Iterator<Item = Pos> {
        let bits = self.digits().flat_map(|digit| (0..CELLS_PER_DIGIT).map(move |bit| digit >> bit & 1 == 1));
        size.positions().zip(bits).filter_map(|(pos, is_in)| is_in.then_some(pos))
    }

    pub fn plane(&self, size: Size) -> Plane {
        Plane::of_cells(size, self.positions(size))
    }

    fn digits(&self) -> impl Iterator<Item = u32> {
        self.0.chars().map(|digit| digit.to_digit(16).unwrap_or(0))
    }
}
