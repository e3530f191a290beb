//! A maze as the picture paints it, before its colours have a meaning; and what its shape says about it.

use super::hue::Hue;
use crate::formats::packing::Packer;
use crate::maze::{Cell, Direction, Maze, Pos, Size};

/// Enough cells to judge a maze's texture by.
const SAMPLE_CELLS: usize = 3_000_000;
/// The most open cells in an outer wall.
const MOST_DOORS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Wall,
    Corridor,
    Mark(Hue),
}

#[derive(Clone)]
pub struct Sketch {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<Paint>,
}

impl Paint {
    pub fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_))
    }
}

impl Sketch {
    pub fn at(&self, pos: Pos) -> Paint {
        self.cells[pos.row * self.size.width() + pos.col]
    }

    pub fn set(&mut self, pos: Pos, paint: Paint) {
        self.cells[pos.row * self.size.width() + pos.col] = paint;
    }

    pub fn is_wall(&self, pos: Pos) -> bool {
        self.at(pos) == Paint::Wall
    }

    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().filter_map(move |way| self.size.step(pos, way))
    }

    pub fn marks(&self) -> impl Iterator<Item = Pos> {
        let width = self.size.width();
        let marked = self.cells.iter().enumerate().filter(|(_, paint)| paint.is_mark());
        marked.map(move |(index, _)| Pos::new(index / width, index % width))
    }

    pub fn cells_of(&self, hue: Hue) -> impl Iterator<Item = Pos> {
        self.marks().filter(move |&pos| self.at(pos) == Paint::Mark(hue))
    }

    /// Counts the open cells of the border.
    pub fn gaps(&self) -> usize {
        self.size.border().filter(|&pos| !self.is_wall(pos)).count()
    }

    /// Whether a wall goes all round, but for a few doors.
    pub fn is_walled(&self) -> bool {
        self.gaps() <= MOST_DOORS && self.corners().into_iter().all(|pos| self.is_wall(pos))
    }

    /// Whether the border may be a margin, or an outer wall that has the corridor's colour. A given end on a plain
    /// corridor cell rules out the second.
    pub fn may_be_inverted(&self, given_ends: &[Pos]) -> bool {
        let is_plain = |pos: Pos| self.size.contains(pos) && self.at(pos) == Paint::Corridor;
        if !self.corners().into_iter().all(is_plain) {
            return false;
        }
        let doors = self.size.border().filter(|&pos| !is_plain(pos)).count();
        let door_runs = crate::formats::ends::gaps(&self.inverted().to_maze(Cell::Corridor)).len();
        let is_margin = self.gaps() == self.size.border().count();
        is_margin || ((doors <= MOST_DOORS || door_runs <= 2) && !given_ends.iter().any(|&end| is_plain(end)))
    }

    fn inverted(&self) -> Self {
        let opposite = |&paint: &Paint| if paint == Paint::Corridor { Paint::Wall } else { Paint::Corridor };
        Self { size: self.size, cells: self.cells.iter().map(opposite).collect() }
    }

    fn corners(&self) -> [Pos; 4] {
        let (right, bottom) = (self.size.width() - 1, self.size.height() - 1);
        [Pos::new(0, 0), Pos::new(0, right), Pos::new(bottom, 0), Pos::new(bottom, right)]
    }

    /// Whether a closed border has a second wall inside it, so that it may be a dark margin.
    pub fn has_double_border(&self) -> bool {
        let (width, height) = (self.size.width(), self.size.height());
        let is_shut_across = |row| (0..width).filter(|&col| !self.is_wall(Pos::new(row, col))).count() <= 1;
        let is_shut_down = |col| (0..height).filter(|&row| !self.is_wall(Pos::new(row, col))).count() <= 1;
        let sides = [is_shut_across(1), is_shut_across(height - 2), is_shut_down(1), is_shut_down(width - 2)];
        sides.into_iter().filter(|&is_shut| is_shut).count() > self.gaps()
    }

    /// Whether it is rooms with a post at every corner, as generators make.
    pub fn is_of_rooms(&self) -> bool {
        let is_right = |pos: Pos| pos.row % 2 != pos.col % 2 || self.is_wall(pos) == pos.row.is_multiple_of(2);
        self.size.width().min(self.size.height()) >= 5 && self.size.positions().all(is_right)
    }

    /// Whether at least half the walls inside the border stand alone, so that they are not the pixels of lines.
    pub fn is_scattered(&self) -> bool {
        let inner = || self.size.positions().filter(|&pos| self.is_wall(pos) && !self.size.on_border(pos));
        let stands_alone =
            |&pos: &Pos| self.neighbours(pos).all(|near| !self.is_wall(near) || self.size.on_border(near));
        inner().filter(stands_alone).count() * 2 >= inner().count()
    }

    /// Whether every open cell can be reached from every other.
    pub fn is_connected(&self) -> bool {
        let mut rest = self.clone();
        let mut waiting: Vec<Pos> = self.size.positions().find(|&pos| !self.is_wall(pos)).into_iter().collect();
        while let Some(pos) = waiting.pop() {
            rest.set(pos, Paint::Wall);
            waiting.extend(rest.neighbours(pos).filter(|&near| !rest.is_wall(near)));
        }
        rest.cells.iter().all(|&paint| paint == Paint::Wall)
    }

    /// Whether a fair share of the corridors, and of the walls, is one cell wide. If not, the grid may be too fine.
    pub fn is_fine_grained(&self) -> bool {
        [true, false].into_iter().all(|wall| {
            let differs = |pos, way| self.size.step(pos, way).is_none_or(|next| self.is_wall(next) != wall);
            let mut all = 0;
            let mut thin = 0;
            for pos in self.size.positions().take(SAMPLE_CELLS).filter(|&pos| self.is_wall(pos) == wall) {
                let is_thin = |way: Direction| differs(pos, way) && differs(pos, way.opposite());
                all += 1;
                thin += usize::from(is_thin(Direction::North) || is_thin(Direction::West));
            }
            thin * 20 > all
        })
    }

    /// The maze, with `red` for red and corridor for other colours.
    pub fn to_maze(&self, red: Cell) -> Maze {
        let symbol = |paint: &Paint| match paint {
            Paint::Wall => Cell::Wall.symbol(),
            Paint::Mark(Hue::Red) => red.symbol(),
            _ => Cell::Corridor.symbol(),
        };
        let mut packer = Packer::new(self.size);
        for row in self.cells.chunks(self.size.width()) {
            packer.push(&row.iter().map(symbol).collect::<Vec<u8>>());
        }
        packer.finish()
    }
}
