//! A scratch copy of a maze with a byte for each cell, for searches that go cell by cell.

use std::ops::{Index, IndexMut};

use crate::maze::{Cell, Direction, Maze, Plane, Pos};

/// A cell's number in a [`Field`]. The largest maze has fewer than 2^27 cells.
pub type CellIndex = u32;

/// A wall of zeros runs all round, so every cell of the maze has four neighbours.
pub struct ByteGrid {
    bytes: Vec<u8>,
    stride: u32,
}

impl ByteGrid {
    pub fn new(maze: &Maze, byte_for: impl Fn(Cell) -> u8) -> Self {
        let height = maze.size().height();
        let stride = maze.size().width() + 1;
        let mut bytes = Vec::with_capacity(stride * (height + 2) + 8);
        bytes.resize(stride, 0);
        for row in 0..height {
            maze.append_row(row, &byte_for, &mut bytes);
            bytes.push(0);
        }
        bytes.resize(stride * (height + 2), 0);
        Self { bytes, stride: stride as u32 }
    }

    /// 1 for the cells of `plane`, 0 for the rest.
    pub fn of_plane(plane: Plane) -> Self {
        Self::new(&Maze::from_corridors(plane), |cell| u8::from(cell == Cell::Corridor))
    }

    #[inline]
    pub fn index_of(&self, pos: Pos) -> CellIndex {
        (pos.row as u32 + 1) * self.stride + pos.col as u32
    }

    #[inline]
    pub fn pos(&self, index: CellIndex) -> Pos {
        Pos::new((index / self.stride - 1) as usize, (index % self.stride) as usize)
    }

    /// The neighbours in the order of [`Direction::ALL`].
    #[inline]
    pub fn around(&self, index: CellIndex) -> [CellIndex; 4] {
        [index - self.stride, index + self.stride, index + 1, index - 1]
    }

    #[inline]
    pub fn step(&self, index: CellIndex, direction: Direction) -> CellIndex {
        self.around(index)[direction as usize]
    }
}

impl Index<CellIndex> for ByteGrid {
    type Output = u8;

    #[inline]
    fn index(&self, index: CellIndex) -> &u8 {
        &self.bytes[index as usize]
    }
}

impl IndexMut<CellIndex> for ByteGrid {
    #[inline]
    fn index_mut(&mut self, index: CellIndex) -> &mut u8 {
        &mut self.bytes[index as usize]
    }
}
