//! Works out how a student's matrix represents the maze.

use std::collections::BTreeMap;

use super::recording::{CellSymbol, MatrixSnapshot};
use crate::maze::{Cell, Maze, Pos, Size};

/// The orientation and padding of a student's matrix, and the values that it uses for walls and corridors.
#[derive(Clone, Debug)]
pub struct MatrixLayout {
    pub size: Size,
    /// Whether the matrix's first index is the column.
    pub is_transposed: bool,
    /// The number of extra cells on each side of the maze.
    pub margin: usize,
    pub wall: CellSymbol,
    pub corridor: CellSymbol,
}

impl MatrixLayout {
    /// Returns the layout that the handout describes.
    pub fn handout(size: Size) -> Self {
        Self { size, is_transposed: false, margin: 0, wall: CellSymbol::Number(-1), corridor: CellSymbol::Number(0) }
    }

    /// Returns the layout under which the fewest cells are wrong. An unusual layout must fit all or nearly all cells,
    /// because a misread maze can resemble one.
    pub fn of(matrix: &MatrixSnapshot, maze: &Maze) -> Self {
        let handout = Self::handout(maze.size());
        let text = |text: &str| CellSymbol::Text(text.to_owned());
        let as_in_file = Self { wall: text("#"), corridor: text(" "), ..handout.clone() };
        let mut best = handout.clone();
        let mut fewest = best.misread(matrix, maze).count();
        for (is_transposed, margin) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let placed = |layout: &Self| Self { is_transposed, margin, ..layout.clone() };
            let inferred = placed(&handout).with_most_common_symbols(matrix, maze);
            let allowed = if is_transposed || margin > 0 { 0 } else { maze.size().cells() };
            let views = [(placed(&handout), allowed), (placed(&as_in_file), allowed)];
            for (layout, allowed) in views.into_iter().chain(inferred.map(|layout| (layout, allowed / 5))) {
                let misread = layout.misread(matrix, maze).count();
                if misread < fewest && misread <= allowed && (margin == 0 || matrix.height() == layout.shape().0) {
                    (best, fewest) = (layout, misread);
                }
            }
        }
        best
    }

    /// Returns the number of rows and columns that the matrix should have.
    pub fn shape(&self) -> (usize, usize) {
        let last = self.in_matrix(Pos::new(self.size.height(), self.size.width()));
        (last.row + self.margin, last.col + self.margin)
    }

    /// Converts a position in the maze to one in the matrix.
    pub fn in_matrix(&self, pos: Pos) -> Pos {
        self.transposed_if_needed(Pos::new(pos.row + self.margin, pos.col + self.margin))
    }

    /// Converts a position in the matrix to one in the maze. It returns `None` for a position outside the maze.
    pub fn in_maze(&self, pos: Pos) -> Option<Pos> {
        let pos =
            self.transposed_if_needed(Pos::new(pos.row.checked_sub(self.margin)?, pos.col.checked_sub(self.margin)?));
        self.size.contains(pos).then_some(pos)
    }

    /// Returns the cells of the maze that are missing or wrong in `matrix`. A program may store any value for a
    /// minotaur, mark the entrance and the exit, and close a gap in the border.
    pub fn misread<'a>(&'a self, matrix: &'a MatrixSnapshot, maze: &'a Maze) -> impl Iterator<Item = Pos> {
        self.size.positions().filter(|&pos| {
            let Some(held) = matrix.get(self.in_matrix(pos)) else { return true };
            match maze.get(pos) {
                Cell::Wall => *held != self.wall,
                Cell::Minotaur => false,
                Cell::Corridor if maze.ends().contains(pos) => *held == self.wall || *held == self.usual_minotaur(),
                Cell::Corridor => *held != self.corridor && !(self.size.on_border(pos) && *held == self.wall),
            }
        })
    }

    /// Returns the usual value for a minotaur: 2 in a matrix of numbers, and `M` in one of characters.
    pub fn usual_minotaur(&self) -> CellSymbol {
        match self.wall {
            CellSymbol::Number(_) => CellSymbol::Number(2),
            CellSymbol::Text(_) => CellSymbol::Text("M".to_owned()),
        }
    }

    fn transposed_if_needed(&self, pos: Pos) -> Pos {
        if self.is_transposed { Pos::new(pos.col, pos.row) } else { pos }
    }

    fn with_most_common_symbols(self, matrix: &MatrixSnapshot, maze: &Maze) -> Option<Self> {
        let held = |cell: Cell| {
            let cells = self.size.positions().filter(|&pos| maze.get(pos) == cell);
            most_common(cells.filter_map(|pos| matrix.get(self.in_matrix(pos))))
        };
        let (wall, corridor) = (held(Cell::Wall)?, held(Cell::Corridor)?);
        (wall != corridor).then_some(Self { wall, corridor, ..self })
    }
}

pub fn most_common<'a>(symbols: impl Iterator<Item = &'a CellSymbol>) -> Option<CellSymbol> {
    let mut counts = BTreeMap::new();
    for symbol in symbols {
        *counts.entry(symbol).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol.clone())
}
