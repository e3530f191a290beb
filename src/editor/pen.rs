//! Which cells a tool covers, and which of those it may change.

use super::{Point, Tool};
use crate::maze::{Area, Cell, Maze, Plane, Pos, Size, Tile};
use crate::solve::region;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub cell: Cell,
    /// The side of the square brush.
    pub size: usize,
    /// The border and the ends are left alone.
    pub locked: bool,
    /// Painting a minotaur adds one, where it would move the only one.
    pub several: bool,
    /// The brush and the line draw walls only from post to post.
    pub snap: bool,
}

impl Default for Pen {
    fn default() -> Self {
        Self { cell: Cell::Wall, size: 1, locked: true, several: false, snap: false }
    }
}

impl Pen {
    pub const MAX_SIZE: usize = 25;

    pub fn moves_the_minotaur(&self) -> bool {
        self.cell == Cell::Minotaur && !self.several
    }

    pub fn snaps(&self, tool: Tool) -> bool {
        self.snap && self.cell == Cell::Wall && matches!(tool, Tool::Brush | Tool::Line)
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

    /// Paints a line, and returns whether the lock held any of it back.
    pub fn stroke(&self, maze: &mut Maze, from: Point, to: Point) -> bool {
        let size = maze.size();
        let covered = from.line(to).flat_map(|point| self.footprint(size, point).positions());
        self.put(maze, covered.map(|pos| (pos, self.cell)))
    }

    /// Paints a set of cells a tile at a time, since a box or a bucket may cover millions.
    pub fn fill(&self, maze: &mut Maze, mut cells: Plane) {
        if self.locked {
            for pos in maze.size().border().chain([maze.ends().entrance, maze.ends().exit]) {
                cells.set(pos, false);
            }
        }
        for patch in cells.patches() {
            let old = maze.tile(patch.tile);
            let paint = |bits: u64, on: bool| if on { bits | patch.mask } else { bits & !patch.mask };
            let open = paint(old.open, self.cell != Cell::Wall);
            let minotaurs = paint(old.minotaurs, self.cell == Cell::Minotaur);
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
            for pos in size.border() {
                like.set(pos, false);
            }
        }
        region(&like, pos)
    }
}
