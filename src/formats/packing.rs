//! Rows of `#`, space and `M` to bit planes, and back.

use std::io::{BufRead, Read};

use crate::formats::{CourseFormat, Form, ReadOptions, Reading};
use crate::maze::plane::TILE;
use crate::maze::{Cell, Maze, Plane, Pos, Size};

/// Builds a maze row by row.
pub struct Packer {
    open: Plane,
    /// The minotaurs, once there is one.
    minotaurs: Option<Plane>,
    row: usize,
    /// For each column, a bit for each open cell in the current band of eight rows. Whole rows of bytes are
    /// treated alike, so the compiler does that in vectors.
    columns: Vec<u8>,
}

/// Reads a file of `length` bytes that is exactly what writing its maze gives. Any other needs the careful reader.
/// It holds one row at a time: on a large maze, getting memory for all the text takes longer than the solve.
pub fn read_canonical(mut file: impl BufRead, length: usize, options: &ReadOptions) -> Option<Reading> {
    let mut row = Vec::new();
    let line = (&mut file).take(Size::MAX_SIDE as u64 + 1).read_until(b'\n', &mut row).ok()?;
    if !options.meanings.is_empty() || line == 0 || !length.is_multiple_of(line) {
        return None;
    }
    let size = Size::new(line - 1, length / line).ok()?;
    let mut packer = Packer::new(size);
    for index in 0..size.height() {
        if index > 0 {
            file.read_exact(&mut row).ok()?;
        }
        let cells = row.strip_suffix(b"\n")?;
        if !packer.push(cells) {
            return None;
        }
    }
    let maze = packer.finish();
    let has_minotaur_on_given_end =
        [options.entrance, options.exit].into_iter().flatten().any(|pos| maze.get(pos) == Cell::Minotaur);
    let may_need_repair = !options.exact && (has_open_side(&maze) || has_spaced_edge(&maze));
    if !file.fill_buf().ok()?.is_empty() || may_need_repair || has_minotaur_on_given_end {
        return None;
    }
    let minotaur = CourseFormat::default().minotaur.filter(|_| maze.has_minotaur());
    let format = Some(CourseFormat { minotaur, ..CourseFormat::default() }.into());
    Some(Reading { format, ..Reading::new(maze, Form::MazeTxt) })
}

/// The rows, whatever they leave unsaid.
pub fn canonical_bytes(maze: &Maze) -> Vec<u8> {
    let size = maze.size();
    let mut bytes = Vec::with_capacity(size.cells() + size.height() + 8);
    for row in 0..size.height() {
        maze.append_row(row, Cell::symbol, &mut bytes);
        bytes.push(b'\n');
    }
    bytes
}

/// Whether some side is all spaces, and so could be a margin.
pub fn has_open_side(maze: &Maze) -> bool {
    let (width, height) = (maze.size().width(), maze.size().height());
    let blank = |row, col| maze.get(Pos::new(row, col)) == Cell::Corridor;
    [0, height - 1].into_iter().any(|row| (0..width).all(|col| blank(row, col)))
        || [0, width - 1].into_iter().any(|col| (0..height).all(|row| blank(row, col)))
}

/// Whether every second cell of the top or the bottom row is a space, and so could only separate cells.
pub fn has_spaced_edge(maze: &Maze) -> bool {
    let (width, height) = (maze.size().width(), maze.size().height());
    let is_spaced = |row| (1..width).step_by(2).all(|col| maze.get(Pos::new(row, col)) == Cell::Corridor);
    is_spaced(0) || is_spaced(height - 1)
}

impl Packer {
    pub fn new(size: Size) -> Self {
        let columns = vec![0; size.width().next_multiple_of(TILE)];
        Self { open: Plane::empty(size), minotaurs: None, row: 0, columns }
    }

    /// Adds the next row, which has the maze's width. Returns whether it held only the three characters.
    pub fn push(&mut self, row: &[u8]) -> bool {
        let [wall, space, minotaur] = [Cell::Wall, Cell::Corridor, Cell::Minotaur].map(Cell::symbol);
        let bit = 1 << (self.row % TILE);
        let mut others = 0;
        for (column, &c) in self.columns.iter_mut().zip(row) {
            *column |= if c == wall { 0 } else { bit };
            others |= u8::from(c != wall) & u8::from(c != space);
        }
        if others != 0 {
            for col in memchr::memchr_iter(minotaur, row) {
                self.minotaurs.get_or_insert_with(|| Plane::empty(self.open.size())).set(Pos::new(self.row, col), true);
            }
            others = row.iter().fold(0, |any, &c| any | u8::from((c != wall) & (c != space) & (c != minotaur)));
        }
        if self.row % TILE == TILE - 1 || self.row == self.open.size().height() - 1 {
            for (tile, columns) in self.open.band_mut(self.row).iter_mut().zip(self.columns.as_chunks_mut().0) {
                *tile = transposed(u64::from_le_bytes(std::mem::take(columns)));
            }
        }
        self.row += 1;
        others == 0
    }

    pub fn finish(self) -> Maze {
        match self.minotaurs {
            Some(minotaurs) => Maze::from_planes(self.open, minotaurs),
            None => Maze::from_corridors(self.open),
        }
    }
}

/// Swaps a tile's rows and columns: within squares of 2 cells a side, then of 4, then of 8.
#[inline]
fn transposed(mut tile: u64) -> u64 {
    for (distance, corners) in [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)] {
        let unlike = (tile ^ tile >> distance) & corners;
        tile ^= unlike | unlike << distance;
    }
    tile
}
