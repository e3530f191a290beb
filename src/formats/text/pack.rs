//! Rows of `#`, space and `M` to bit planes, eight cells at a time.

use crate::formats::{Form, ReadOptions, Reading};
use crate::maze::plane::{LEFT_COLUMN, TILE};
use crate::maze::{Cell, Maze, Plane, Pos, Size};

/// Builds a maze row by row.
pub struct Packer {
    open: Plane,
    minotaurs: Plane,
    row: usize,
}

/// Reads a file that is exactly what writing its maze gives. Any other needs the careful reader.
pub fn read_canonical(bytes: &[u8], options: &ReadOptions) -> Option<Reading> {
    let line = memchr::memchr(b'\n', bytes)? + 1;
    if !options.meanings.is_empty() || !bytes.len().is_multiple_of(line) {
        return None;
    }
    let mut packer = Packer::new(Size::new(line - 1, bytes.len() / line).ok()?);
    bytes.chunks(line).try_for_each(|row| packer.push(row.strip_suffix(b"\n")?).then_some(()))?;
    let maze = packer.finish();
    if has_open_side(&maze) && !options.exact {
        return None;
    }
    let spaced = line > 5
        && bytes.starts_with(b"# # #")
        && bytes.chunks(line).all(|row| row[..line - 1].iter().skip(1).step_by(2).all(|&c| c == b' '));
    let mut reading = Reading::new(maze, Form::MazeTxt);
    reading.warnings.extend(spaced.then(super::legend::spaced_warning));
    Some(reading)
}

/// Whether some side is all spaces, and so could be a margin.
pub fn has_open_side(maze: &Maze) -> bool {
    let (width, height) = (maze.size().width(), maze.size().height());
    let blank = |row, col| maze.get(Pos::new(row, col)) == Cell::Corridor;
    [0, height - 1].into_iter().any(|row| (0..width).all(|col| blank(row, col)))
        || [0, width - 1].into_iter().any(|col| (0..height).all(|row| blank(row, col)))
}

impl Packer {
    pub fn new(size: Size) -> Self {
        Self { open: Plane::empty(size), minotaurs: Plane::empty(size), row: 0 }
    }

    /// Adds the next row, which has the maze's width. Returns whether it held only the three characters.
    pub fn push(&mut self, row: &[u8]) -> bool {
        let (groups, rest) = row.as_chunks::<TILE>();
        let mut last = [Cell::Wall.symbol(); TILE];
        last[..rest.len()].copy_from_slice(rest);
        let (shift, mut wrong) = (self.row % TILE * TILE, 0);
        let tiles = self.open.band_mut(self.row).iter_mut().zip(self.minotaurs.band_mut(self.row));
        for ((open, minotaurs), group) in tiles.zip(groups.iter().chain([&last])) {
            // Of the three characters, only '#' has bit 1 set and only 'M' has bit 6.
            let bytes = u64::from_le_bytes(*group);
            let (walls, herd) = (bytes >> 1 & LEFT_COLUMN, bytes >> 6 & LEFT_COLUMN);
            let [wall, space, minotaur] = Cell::ALL.map(|cell| u64::from(cell.symbol()));
            wrong |= bytes ^ (space * LEFT_COLUMN + walls * (wall - space) + herd * (minotaur - space)) | walls & herd;
            *open |= gather(walls ^ LEFT_COLUMN) << shift;
            if herd != 0 {
                *minotaurs |= gather(herd) << shift;
            }
        }
        self.row += 1;
        wrong == 0
    }

    pub fn finish(self) -> Maze {
        Maze::from_planes(self.open, self.minotaurs)
    }
}

/// The lowest bit of each of eight bytes, as one byte.
#[inline]
fn gather(bits: u64) -> u64 {
    bits.wrapping_mul(0x0102_0408_1020_4080) >> 56
}
