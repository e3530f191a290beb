//! The symbols that another course's file has beside its plain walls and corridors, such as keys or step costs.

use super::{Maze, Pos};

/// A cell with a second symbol for its kind. It holds the row, the column, the cell as `maze.txt` has it, and the symbol.
pub type SymbolCell = (usize, usize, char, String);

/// The further symbols of one maze. They play no part in solving it, and are kept only to be written again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FurtherSymbols {
    /// The width and the height of the maze that they were read from.
    pub size: (usize, usize),
    pub cells: Vec<SymbolCell>,
}

impl FurtherSymbols {
    pub const MOST: usize = 1_000_000;

    /// Returns, in reading order, the symbols whose cells have not been painted over. It returns `None` if the maze now
    /// has another size, so that their places are not known.
    pub fn left_in(&self, maze: &Maze) -> Option<Vec<&SymbolCell>> {
        let is_left = |&&(row, col, kind, _): &&SymbolCell| {
            maze.size().contains(Pos::new(row, col)) && char::from(maze.get(Pos::new(row, col)).symbol()) == kind
        };
        (self.size == (maze.size().width(), maze.size().height())).then(|| {
            let mut left: Vec<&SymbolCell> = self.cells.iter().filter(is_left).collect();
            left.sort_by_key(|cell| (cell.0, cell.1));
            left.dedup_by_key(|cell| (cell.0, cell.1));
            left
        })
    }
}
