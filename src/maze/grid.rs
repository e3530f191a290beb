use std::fmt;
use std::sync::Arc;

use super::plane::{LEFT_COLUMN, TILE};
use super::{Cell, Ends, Plane, Pos, Size};

/// A grid of cells with an entrance and an exit. Clones share their cells until one is changed.
///
/// It prints as the rows of `maze.txt`.
///
/// ```
/// use mazewright::{Cell, Maze, Pos, Size};
///
/// let mut maze = Maze::bordered(Size::new(5, 3)?);
/// maze.set(Pos::new(1, 2), Cell::Minotaur);
/// assert_eq!(maze.to_string(), "#####\n  M  \n#####\n");
/// # Ok::<(), mazewright::SizeError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Maze {
    /// Every cell that is not a wall, minotaurs included.
    open: Arc<Plane>,
    minotaurs: Arc<Plane>,
    /// The number of cells in `minotaurs`. On a large maze, counting them takes about as long as a pour.
    minotaur_count: usize,
    ends: Ends,
}

/// The contents of one 8x8 tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg(feature = "gui")]
pub struct Tile {
    pub open: u64,
    pub minotaurs: u64,
}

/// An end was put outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {end} at {pos} is outside this {size} maze")]
pub struct EndsError {
    end: &'static str,
    pos: Pos,
    size: Size,
}

impl Maze {
    /// A maze made wholly of `cell`, with the handout's ends.
    pub fn filled(size: Size, cell: Cell) -> Self {
        let plane = |on: bool| if on { Plane::of_area(size, &size.area()) } else { Plane::empty(size) };
        Self::from_planes(plane(cell != Cell::Wall), plane(cell == Cell::Minotaur))
    }

    /// An empty room with a wall all round, open at the handout's entrance and exit.
    pub fn bordered(size: Size) -> Self {
        let mut maze = Self::filled(size, Cell::Corridor);
        let ends = maze.ends;
        for pos in size.border() {
            if !ends.contains(pos) {
                maze.set(pos, Cell::Wall);
            }
        }
        maze
    }

    /// A maze with the handout's ends, each of whose cells `cell_at` gives.
    pub fn from_fn(size: Size, mut cell_at: impl FnMut(Pos) -> Cell) -> Self {
        let (mut open, mut minotaurs) = (Plane::empty(size), Plane::empty(size));
        for pos in size.positions() {
            let cell = cell_at(pos);
            open.set(pos, cell != Cell::Wall);
            if cell == Cell::Minotaur {
                minotaurs.set(pos, true);
            }
        }
        Self::from_planes(open, minotaurs)
    }

    /// The width and height.
    pub fn size(&self) -> Size {
        self.open.size()
    }

    /// The entrance and the exit.
    pub fn ends(&self) -> Ends {
        self.ends
    }

    /// Moves the entrance and the exit. No cell changes.
    pub fn set_ends(&mut self, ends: Ends) -> Result<(), EndsError> {
        let size = self.size();
        if let Some((end, pos)) = ends.named().into_iter().find(|&(_, pos)| !size.contains(pos)) {
            return Err(EndsError { end, pos, size });
        }
        self.ends = ends;
        Ok(())
    }

    /// The cell at `pos`. Everything outside the maze is wall.
    #[inline]
    pub fn get(&self, pos: Pos) -> Cell {
        if !self.size().contains(pos) || !self.open.get(pos) {
            Cell::Wall
        } else if self.minotaurs.get(pos) {
            Cell::Minotaur
        } else {
            Cell::Corridor
        }
    }

    /// Changes the cell at `pos`.
    ///
    /// # Panics
    /// If `pos` is outside the maze.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        assert!(self.size().contains(pos), "{pos} is outside a {} maze", self.size());
        self.minotaur_count += usize::from(cell == Cell::Minotaur);
        self.minotaur_count -= usize::from(self.minotaurs.get(pos));
        for (plane, on) in [(&mut self.open, cell != Cell::Wall), (&mut self.minotaurs, cell == Cell::Minotaur)] {
            if plane.get(pos) != on {
                Arc::make_mut(plane).set(pos, on);
            }
        }
    }

    /// `minotaurs` must be a subset of `open`.
    pub(crate) fn from_planes(open: Plane, minotaurs: Plane) -> Self {
        let (ends, minotaur_count) = (Ends::handout(open.size()), minotaurs.count());
        Self { open: Arc::new(open), minotaurs: Arc::new(minotaurs), minotaur_count, ends }
    }

    /// Returns a maze with these corridors, the handout's ends and no minotaur.
    pub(crate) fn from_corridors(corridors: Plane) -> Self {
        let size = corridors.size();
        let (open, minotaurs) = (Arc::new(corridors), Arc::new(Plane::empty(size)));
        Self { open, minotaurs, minotaur_count: 0, ends: Ends::handout(size) }
    }

    /// For ends that are known to lie inside the maze.
    pub(crate) fn with_ends(mut self, ends: Ends) -> Self {
        self.set_ends(ends).expect("the caller keeps the ends inside the maze");
        self
    }

    /// The maze with its ends moved and their gaps with them: old ones in the border close, and the new ones open.
    pub(crate) fn with_ends_opened(&self, ends: Ends) -> Self {
        let mut maze = self.clone().with_ends(ends);
        for (old, new) in [(self.ends.entrance, ends.entrance), (self.ends.exit, ends.exit)] {
            if !ends.contains(old) && self.size().on_border(old) {
                maze.set(old, Cell::Wall);
            }
            if maze.get(new) == Cell::Wall {
                maze.set(new, Cell::Corridor);
            }
        }
        maze
    }

    pub(crate) fn open(&self) -> &Arc<Plane> {
        &self.open
    }

    pub(crate) fn minotaurs(&self) -> &Arc<Plane> {
        &self.minotaurs
    }

    pub(crate) fn minotaur_count(&self) -> usize {
        self.minotaur_count
    }

    pub(crate) fn has_minotaur(&self) -> bool {
        self.minotaur_count > 0
    }

    pub(crate) fn corridors(&self) -> Plane {
        self.open.without(&self.minotaurs)
    }

    /// Returns the cells that are not walls, without copying them unless a snapshot shares them.
    pub(crate) fn into_open(self) -> Plane {
        Arc::unwrap_or_clone(self.open)
    }

    pub(crate) fn without_minotaurs(&self) -> Self {
        Self { minotaurs: Arc::new(Plane::empty(self.size())), minotaur_count: 0, ..self.clone() }
    }

    /// Returns a number that tells this maze from others. It is the same in every release, so it can be stored.
    pub(crate) fn checksum(&self) -> u64 {
        let Ends { entrance, exit } = self.ends;
        let numbers = [self.size().width(), entrance.row, entrance.col, exit.row, exit.col];
        let cells = (0..self.size().height()).flat_map(|row| self.row_text(row).into_bytes()).map(usize::from);
        // This is the FNV-1a hash.
        let step = |sum: u64, number: usize| (sum ^ number as u64).wrapping_mul(0x100_0000_01b3);
        numbers.into_iter().chain(cells).fold(0xcbf2_9ce4_8422_2325, step)
    }

    pub(crate) fn has_handout_ends(&self) -> bool {
        self.ends == Ends::handout(self.size())
    }

    /// The border cells that are not wall, leftmost and then topmost first.
    pub(crate) fn gaps(&self) -> Vec<Pos> {
        let mut gaps: Vec<Pos> = self.size().border().filter(|&pos| self.open.get(pos)).collect();
        gaps.sort_by_key(|pos| (pos.col, pos.row));
        gaps
    }

    #[cfg(feature = "gui")]
    pub(crate) fn tile(&self, index: usize) -> Tile {
        Tile { open: self.open.tiles()[index], minotaurs: self.minotaurs.tiles()[index] }
    }

    /// Replaces a tile with one taken from a maze of the same size, and returns the old one.
    #[cfg(feature = "gui")]
    pub(crate) fn replace_tile(&mut self, index: usize, tile: Tile) -> Tile {
        let old = self.tile(index);
        self.minotaur_count += tile.minotaurs.count_ones() as usize;
        self.minotaur_count -= old.minotaurs.count_ones() as usize;
        for (plane, mask) in [(&mut self.open, tile.open), (&mut self.minotaurs, tile.minotaurs)] {
            if plane.tiles()[index] != mask {
                Arc::make_mut(plane).tiles_mut()[index] = mask;
            }
        }
        old
    }

    /// Appends a byte for each cell of `row`, eight at a time.
    pub(crate) fn append_row(&self, row: usize, byte_for: impl Fn(Cell) -> u8, out: &mut Vec<u8>) {
        let [wall, corridor, minotaur] =
            [Cell::Wall, Cell::Corridor, Cell::Minotaur].map(|cell| u64::from(byte_for(cell)));
        let unpack = |tile: u64| BYTE_PER_BIT[(tile >> (row % TILE * TILE)) as u8 as usize];
        let start = out.len();
        let band = self.open.band(row);
        out.resize(start + band.len() * TILE, 0);
        let (groups, _) = out[start..].as_chunks_mut::<TILE>();
        for ((group, &open), &minotaurs) in groups.iter_mut().zip(band).zip(self.minotaurs.band(row)) {
            let bytes = (wall * LEFT_COLUMN) ^ (unpack(open) * (wall ^ corridor));
            *group = (bytes ^ (unpack(minotaurs) * (corridor ^ minotaur))).to_le_bytes();
        }
        out.truncate(start + self.size().width());
    }

    pub(crate) fn row_text(&self, row: usize) -> String {
        let mut bytes = Vec::new();
        self.append_row(row, Cell::symbol, &mut bytes);
        String::from_utf8(bytes).expect("cell symbols are ASCII")
    }
}

/// Entry `n` has byte `i` set to 1 where `n` has bit `i` set.
static BYTE_PER_BIT: [u64; 256] = {
    let mut table = [0; 256];
    let mut n = 1;
    while n < 256 {
        table[n] = table[n >> 1] << 8 | (n & 1) as u64;
        n += 1;
    }
    table
};

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.size().height() {
            writeln!(f, "{}", self.row_text(row))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} from {} to {}\n{self}", self.size(), self.ends.entrance, self.ends.exit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_number_of_minotaurs_follows_every_change() {
        let mut maze = Maze::filled(Size::new(9, 3).unwrap(), Cell::Minotaur);
        let changes = [(0, Cell::Minotaur, 27), (0, Cell::Wall, 26), (8, Cell::Corridor, 25), (0, Cell::Minotaur, 26)];
        for (col, cell, left) in changes {
            maze.set(Pos::new(1, col), cell);
            assert_eq!(maze.minotaur_count(), left);
        }
        assert!(!maze.without_minotaurs().has_minotaur());

        #[cfg(feature = "gui")]
        {
            let index = maze.open().patch(Pos::new(0, 0)).tile;
            let old = maze.replace_tile(index, Tile { open: 1, minotaurs: 1 });
            assert_eq!(maze.minotaur_count(), 3);
            maze.replace_tile(index, old);
            assert_eq!(maze.minotaur_count(), 26);
        }
    }
}
