use std::fmt;

use super::{Cell, Maze, Pos, Size};

/// A number in the handout's matrix. It prints as that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(i8)]
pub enum Value {
    /// -1
    Wall = -1,
    /// 0
    Corridor = 0,
    /// 1
    Paint = 1,
    /// 2
    Minotaur = 2,
}

/// A maze as a student's program holds it. It prints as Python prints a list of lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matrix {
    size: Size,
    values: Vec<Value>,
}

impl Matrix {
    /// The width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number at `pos`, or `None` outside the matrix.
    pub fn get(&self, pos: Pos) -> Option<Value> {
        self.size.contains(pos).then(|| self.values[pos.row * self.size.width() + pos.col])
    }

    pub(crate) fn set(&mut self, pos: Pos, value: Value) {
        self.values[pos.row * self.size.width() + pos.col] = value;
    }
}

impl From<&Maze> for Matrix {
    fn from(maze: &Maze) -> Self {
        let mut values = Vec::with_capacity(maze.size().cells());
        values.extend(maze.size().positions().map(|pos| Value::from(maze.get(pos))));
        Self { size: maze.size(), values }
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Wall => Self::Wall,
            Cell::Corridor => Self::Corridor,
            Cell::Minotaur => Self::Minotaur,
        }
    }
}

impl Value {
    pub(crate) fn numeral(self) -> &'static str {
        match self {
            Self::Wall => "-1",
            Self::Corridor => "0",
            Self::Paint => "1",
            Self::Minotaur => "2",
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.numeral())
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.values.chunks(self.size.width()).enumerate() {
            let numerals: Vec<&str> = row.iter().map(|value| value.numeral()).collect();
            write!(f, "{}[{}]", if index == 0 { "[" } else { ", " }, numerals.join(", "))?;
        }
        f.write_str("]")
    }
}
