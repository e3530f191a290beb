//! How a student's matrix stands for the maze: which way round it is, and what it holds for each kind of cell.

use std::collections::BTreeMap;

use super::recording::{Snapshot, Symbol};
use crate::maze::{Cell, Maze, Pos, Size};

#[derive(Clone, Debug)]
pub struct View {
    pub size: Size,
    /// Its first index is the column.
    pub is_transposed: bool,
    /// The cells that it has all round the maze.
    pub margin: usize,
    pub wall: Symbol,
    pub corridor: Symbol,
}

impl View {
    pub fn handout(size: Size) -> Self {
        Self { size, is_transposed: false, margin: 0, wall: Symbol::Number(-1), corridor: Symbol::Number(0) }
    }

    /// The view that explains most cells. An unusual one has to explain nearly all, since a misreading can look like it.
    pub fn of(matrix: &Snapshot, maze: &Maze) -> Self {
        let handout = Self::handout(maze.size());
        let text = |text: &str| Symbol::Text(text.to_owned());
        let as_in_file = Self { wall: text("#"), corridor: text(" "), ..handout.clone() };
        let mut best = handout.clone();
        let mut fewest = best.misread(matrix, maze).count();
        for (is_transposed, margin) in [(false, 0), (false, 1), (true, 0), (true, 1)] {
            let placed = |view: &Self| Self { is_transposed, margin, ..view.clone() };
            let learnt = placed(&handout).with_commonest_symbols(matrix, maze);
            let allowed = if is_transposed || margin > 0 { 0 } else { maze.size().cells() };
            let views = [(placed(&handout), allowed), (placed(&as_in_file), allowed)];
            for (view, allowed) in views.into_iter().chain(learnt.map(|view| (view, allowed / 5))) {
                let misread = view.misread(matrix, maze).count();
                if misread < fewest && misread <= allowed && (margin == 0 || matrix.height() == view.shape().0) {
                    (best, fewest) = (view, misread);
                }
            }
        }
        best
    }

    /// The rows and columns that the matrix should have.
    pub fn shape(&self) -> (usize, usize) {
        let last = self.in_matrix(Pos::new(self.size.height(), self.size.width()));
        (last.row + self.margin, last.col + self.margin)
    }

    pub fn in_matrix(&self, pos: Pos) -> Pos {
        self.turned(Pos::new(pos.row + self.margin, pos.col + self.margin))
    }

    pub fn in_maze(&self, pos: Pos) -> Option<Pos> {
        let pos = self.turned(Pos::new(pos.row.checked_sub(self.margin)?, pos.col.checked_sub(self.margin)?));
        self.size.contains(pos).then_some(pos)
    }

    /// The cells that are missing or hold something else. A program may do as it likes with a minotaur, mark an
    /// end, and close a gap in the border.
    pub fn misread<'a>(&'a self, matrix: &'a Snapshot, maze: &'a Maze) -> impl Iterator<Item = Pos> {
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

    /// What the handout, or else the file, has for a minotaur.
    pub fn usual_minotaur(&self) -> Symbol {
        match self.wall {
            Symbol::Number(_) => Symbol::Number(2),
            Symbol::Text(_) => Symbol::Text("M".to_owned()),
        }
    }

    fn turned(&self, pos: Pos) -> Pos {
        if self.is_transposed { Pos::new(pos.col, pos.row) } else { pos }
    }

    fn with_commonest_symbols(self, matrix: &Snapshot, maze: &Maze) -> Option<Self> {
        let held = |cell: Cell| {
            let cells = self.size.positions().filter(|&pos| maze.get(pos) == cell);
            commonest(cells.filter_map(|pos| matrix.get(self.in_matrix(pos))))
        };
        let (wall, corridor) = (held(Cell::Wall)?, held(Cell::Corridor)?);
        (wall != corridor).then_some(Self { wall, corridor, ..self })
    }
}

pub fn commonest<'a>(symbols: impl Iterator<Item = &'a Symbol>) -> Option<Symbol> {
    let mut counts = BTreeMap::new();
    for symbol in symbols {
        *counts.entry(symbol).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(symbol, _)| symbol.clone())
}
