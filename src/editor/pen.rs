//! Which cells a tool covers, and which of those it may change.

use crate::maze::{Area, Cell, Maze, Plane, Pos, Size, Tile};
use crate::solve::region;

/// The cell under the pointer, which may be outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    pub row: isize,
    pub col: isize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub cell: Cell,
    /// The side of the square brush.
    pub size: usize,
    /// The border and the ends are left alone.
    pub locked: bool,
    /// Painting a minotaur adds one, where it would move the only one.
    pub several: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { cell: Cell::Wall, size: 1, locked: true, several: false }
    }
}

impl Pen {
    pub const MAX_SIZE: usize = 25;

    pub fn moves_the_minotaur(&self) -> bool {
        self.cell == Cell::Minotaur && !self.several
    }

    pub fn protects(&self, maze: &Maze, pos: Pos) -> bool {
        self.locked && (maze.size().on_border(pos) || maze.ends().contains(pos))
    }

    /// The cells under the brush when it is at `point`.
    pub fn footprint(&self, size: Size, point: Point) -> Area {
        let side = if self.moves_the_minotaur() { 1 } else { self.size as isize };
        let corner = Point { row: point.row - (side - 1) / 2, col: point.col - (side - 1) / 2 };
        corner.span(Point { row: corner.row + side - 1, col: corner.col + side - 1 }, size)
    }

    /// Sets cells, and returns whether the lock held any back.
    pub fn put(&self, maze: &mut Maze, cells: impl Iterator<Item = (Pos, Cell)>) -> bool {
        let mut held = false;
        for (pos, cell) in cells {
            if !self.protects(maze, pos) {
                maze.set(pos, cell);
            } else if maze.get(pos) != cell {
                held = true;
            }
        }
        held
    }

    pub fn stroke(&self, maze: &mut Maze, from: Point, to: Point) -> bool {
        let size = maze.size();
        self.put(
            maze,
            from.line(to).flat_map(|point| self.footprint(size, point).positions()).map(|pos| (pos, self.cell)),
        )
    }

    /// Paints a set of cells a tile at a time, since a box or a bucket may cover millions.
    pub fn fill(&self, maze: &mut Maze, mut cells: Plane) {
        if self.locked {
            maze.size().border().chain([maze.ends().entrance, maze.ends().exit]).for_each(|pos| cells.set(pos, false));
        }
        for patch in cells.patches() {
            let old = maze.tile(patch.tile);
            let paint = |bits: u64, on: bool| if on { bits | patch.mask } else { bits & !patch.mask };
            let (open, minotaurs) =
                (paint(old.open, self.cell != Cell::Wall), paint(old.minotaurs, self.cell == Cell::Minotaur));
            maze.replace_tile(patch.tile, Tile { open, minotaurs });
        }
    }

    /// The cells like the one at `pos` and connected to it. Nothing flows through a locked border.
    pub fn bucket(&self, maze: &Maze, pos: Pos) -> Plane {
        let size = maze.size();
        let mut like = match maze.get(pos) {
            Cell::Wall => Plane::of_area(size, &size.area()).without(maze.open()),
            Cell::Corridor => maze.corridors(),
            Cell::Minotaur => (**maze.minotaurs()).clone(),
        };
        if self.locked {
            size.border().for_each(|pos| like.set(pos, false));
        }
        region(&like, pos)
    }
}

impl Point {
    pub fn inside(self, size: Size) -> Option<Pos> {
        size.offset(Pos::default(), (self.row, self.col))
    }

    /// The part of the box between two corners that lies in the maze. It may be empty.
    pub fn span(self, other: Self, size: Size) -> Area {
        let range = |a: isize, b: isize, limit: usize| {
            let clamp = |value: isize| value.clamp(0, limit as isize) as usize;
            clamp(a.min(b))..clamp(a.max(b) + 1)
        };
        Area { rows: range(self.row, other.row, size.height()), cols: range(self.col, other.col, size.width()) }
    }

    /// `to`, moved into this point's row or column, whichever is nearer.
    pub fn straighten(self, to: Self) -> Self {
        if (to.row - self.row).abs() > (to.col - self.col).abs() {
            Self { col: self.col, ..to }
        } else {
            Self { row: self.row, ..to }
        }
    }

    /// The cells from here to `to`, each sharing a side with the one before. Paint cannot cross a corner, so a
    /// corridor with a diagonal step would be closed.
    pub fn line(self, to: Self) -> impl Iterator<Item = Self> {
        let (rows, cols) = (to.row - self.row, to.col - self.col);
        std::iter::successors(Some(self), move |&at| {
            let (down, across) = ((at.row - self.row).abs(), (at.col - self.col).abs());
            let column_next = (2 * across + 1) * rows.abs() < (2 * down + 1) * cols.abs();
            let next = if column_next {
                Self { col: at.col + cols.signum(), ..at }
            } else {
                Self { row: at.row + rows.signum(), ..at }
            };
            (at != to).then_some(next)
        })
    }
}

impl From<Pos> for Point {
    fn from(pos: Pos) -> Self {
        Self { row: pos.row as isize, col: pos.col as isize }
    }
}
