//! Finds differences between the maze and the matrix that the student's program made from it.

use super::matrix_layout::MatrixLayout;
use super::recording::{CellSymbol, FillCall, MatrixSnapshot, Substitution};
use super::trace::FaultStage;
use super::trace_finding::TraceFinding;
use crate::maze::{Cell, Ends, Maze, Pos};
use crate::words::count;

/// One difference between the matrix and the maze.
pub struct Misreading {
    pub kind: MisreadingKind,
    pub finding: TraceFinding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MisreadingKind {
    /// Some cells are wrong or missing. This is always a fault.
    WrongCells,
    /// The matrix has no walls, so it may be some other table.
    Unrecognised,
    /// The matrix has extra rows or columns, is transposed, or has values that do not suit the pour. The program may
    /// handle that correctly.
    UnusualForm,
    /// A minotaur's cell looks like another kind of cell. The program may store the minotaur's position elsewhere.
    Minotaur,
}

/// Returns the first cell that is wrong or missing in `matrix`, if there is one.
pub fn wrong_cells(matrix: &MatrixSnapshot, layout: &MatrixLayout, maze: &Maze) -> Option<Misreading> {
    let size = maze.size();
    let cell = layout.misread(matrix, maze).next()?;
    let kind = maze.get(cell);
    let message = match matrix.get(layout.in_matrix(cell)) {
        Some(held) => {
            let right = if kind == Cell::Wall { &layout.wall } else { &layout.corridor };
            let total = count(layout.misread(matrix, maze).count(), "cell");
            format!(
                "The maze has a {kind} at {cell}, but the matrix holds {held} there, not {right}. It differs in {total}."
            )
        }
        None if cell.row >= matrix.height() => {
            format!("The matrix has {}, but the maze has {}.", count(matrix.height(), "row"), size.height())
        }
        None => {
            let length = count(matrix.row_length(cell.row), "cell");
            format!("Row {} of the matrix has {length}, but the maze is {} wide.", cell.row, size.width())
        }
    };
    let has_walls = matrix.height() == 0 || matrix.positions().any(|pos| matrix.get(pos) == Some(&layout.wall));
    Some(Misreading::new(
        if has_walls { MisreadingKind::WrongCells } else { MisreadingKind::Unrecognised },
        Some(cell),
        message,
    ))
}

/// Returns what is unusual about a matrix whose cells are right. `source` and `dest` are those of the first pour.
pub fn unusual_features(
    matrix: &MatrixSnapshot,
    layout: &MatrixLayout,
    maze: &Maze,
    source: &CellSymbol,
    dest: &CellSymbol,
) -> Vec<Misreading> {
    let mut found = Vec::new();
    let mut form = |cell, message| found.push(Misreading::new(MisreadingKind::UnusualForm, cell, message));
    let (height, width) = layout.shape();
    let entrance = maze.ends().entrance;
    if matrix.height() > height {
        form(None, format!("The matrix has {} rows, but the maze has {}.", matrix.height(), maze.size().height()));
    } else if let Some(row) = (0..height).find(|&row| matrix.row_length(row) > width) {
        let length = matrix.row_length(row);
        let last = layout.in_maze(Pos::new(row, width - 1));
        form(
            last,
            format!("Row {row} of the matrix has {length} cells, but the maze is {} wide.", maze.size().width()),
        );
    } else if layout.is_transposed {
        form(Some(entrance), "The matrix has the maze's columns as its rows.".to_owned());
    } else if *source != layout.corridor && (*source == layout.wall || *source == CellSymbol::Number(0)) {
        let held = &layout.corridor;
        form(Some(entrance), format!("The matrix holds {held} for a corridor, but the first pour is over {source}."));
    } else if *dest == layout.wall {
        form(Some(Pos::default()), format!("The matrix holds {dest} for a wall, and that is also the paint."));
    }
    for cell in maze.minotaurs().positions().take(1) {
        let looks = [(&layout.corridor, "a corridor"), (&layout.wall, "a wall"), (dest, "paint")];
        let held = matrix.get(layout.in_matrix(cell));
        let like =
            looks.into_iter().find(|(symbol, _)| Some(*symbol) == held).map(|(_, like)| format!("as for {like}"));
        let is_text = matches!((held, &layout.wall), (Some(CellSymbol::Text(_)), CellSymbol::Number(_)));
        if let Some((held, how)) = held.zip(like.or(is_text.then(|| "which is not a number".to_owned()))) {
            let message = format!("The maze has a minotaur at {cell}, but the matrix holds {held} there, {how}.");
            found.push(Misreading::new(MisreadingKind::Minotaur, Some(cell), message));
        }
    }
    found
}

/// Returns a substitution that fills any extra columns with walls, and extends the exit through them. It returns `None`
/// if there are no extra columns.
///
/// Unlike [`true_matrix`], this keeps the matrix's width, so it works for a program that has already measured it.
pub fn wall_up_extra_columns(calls: &[FillCall], layout: &MatrixLayout) -> Option<Substitution> {
    let (_, width) = layout.shape();
    let exit = layout.in_matrix(Ends::handout(layout.size).exit);
    let mut substitution = Substitution::default();
    for matrix in calls.iter().filter_map(|call| call.before.as_ref()).filter(|matrix| matrix.row_length(0) > width) {
        let walled = MatrixSnapshot::from_fn(matrix.height(), matrix.row_length(0), |pos| {
            let copied = if pos.col < width { Some(pos) } else { Some(exit).filter(|exit| exit.row == pos.row) };
            copied.and_then(|pos| matrix.get(pos)).unwrap_or(&layout.wall).clone()
        });
        substitution.matrices.push((matrix.clone(), walled));
    }
    (!substitution.matrices.is_empty()).then_some(substitution)
}

/// Returns a substitution that replaces the first pour's matrix with a true one. It also replaces any later matrix that
/// differs from the first only in the minotaur's cell.
pub fn true_matrix(
    calls: &[FillCall],
    layout: &MatrixLayout,
    maze: &Maze,
    source: &CellSymbol,
    kind: MisreadingKind,
) -> Substitution {
    let mut right = MatrixLayout { is_transposed: false, ..layout.clone() };
    if *source == CellSymbol::Number(0) && (layout.corridor != *source || kind == MisreadingKind::UnusualForm) {
        right = MatrixLayout { margin: layout.margin, ..MatrixLayout::handout(layout.size) };
    }
    let mut substitution = Substitution::default();
    let Some(first) = calls.first().and_then(|call| call.before.as_ref()) else { return substitution };
    let minotaur = layout.usual_minotaur();
    for matrix in calls.iter().filter_map(|call| call.before.as_ref()) {
        let mut changes = first.positions().filter(|&pos| matrix.get(pos) != first.get(pos));
        let change = changes.next();
        if changes.next().is_some() || substitution.matrices.iter().any(|(wrong, _)| wrong == matrix) {
            continue;
        }
        let is_minotaur_replaced = change.is_some_and(|pos| first.get(pos) == Some(&minotaur));
        let for_minotaur = change.filter(|_| is_minotaur_replaced).and_then(|pos| matrix.get(pos).cloned());
        if change.is_some() && !is_minotaur_replaced {
            continue;
        }
        let (height, width) = right.shape();
        let corrected =
            MatrixSnapshot::from_fn(height, width, |pos| match right.in_maze(pos).map(|pos| maze.get(pos)) {
                Some(Cell::Corridor) => right.corridor.clone(),
                Some(Cell::Minotaur) => for_minotaur.clone().unwrap_or(right.usual_minotaur()),
                Some(Cell::Wall) | None => right.wall.clone(),
            });
        substitution.matrices.push((matrix.clone(), corrected));
    }
    substitution
}

impl Misreading {
    fn new(kind: MisreadingKind, cell: Option<Pos>, message: String) -> Self {
        Self { kind, finding: TraceFinding { cell, pour: Some(0), ..TraceFinding::new(FaultStage::Read, message) } }
    }
}
