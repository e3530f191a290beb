//! How the matrix that reaches the first pour differs from the maze.

use super::finding::Finding;
use super::recording::{Call, Mend, Snapshot, Symbol};
use super::trace::FaultStage;
use super::view::View;
use crate::maze::{Cell, Ends, Maze, Pos};
use crate::words::count;

pub struct Misreading {
    pub kind: Kind,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It is a matrix of the maze, and cells of it are wrong or missing. Nobody means that.
    Cells,
    /// It may be some other table altogether.
    Unrecognised,
    /// It has more rows or columns, is turned, or has other values than the pour. A program may allow for these.
    Form,
    /// A minotaur looks like something else. A program may keep its place apart.
    Minotaur,
}

pub fn wrong_cells(matrix: &Snapshot, view: &View, maze: &Maze) -> Option<Misreading> {
    let size = maze.size();
    let cell = view.misread(matrix, maze).next()?;
    let kind = maze.get(cell);
    let message = match matrix.get(view.in_matrix(cell)) {
        Some(held) => {
            let right = if kind == Cell::Wall { &view.wall } else { &view.corridor };
            let total = count(view.misread(matrix, maze).count(), "cell");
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
    let has_walls = matrix.height() == 0 || matrix.positions().any(|pos| matrix.get(pos) == Some(&view.wall));
    Some(Misreading::new(if has_walls { Kind::Cells } else { Kind::Unrecognised }, Some(cell), message))
}

/// What is unusual in a matrix whose cells are right. `source` and `dest` are the first pour's.
pub fn oddities(matrix: &Snapshot, view: &View, maze: &Maze, source: &Symbol, dest: &Symbol) -> Vec<Misreading> {
    let mut found = Vec::new();
    let mut form = |cell, message| found.push(Misreading::new(Kind::Form, cell, message));
    let (height, width) = view.shape();
    let entrance = maze.ends().entrance;
    if matrix.height() > height {
        form(None, format!("The matrix has {} rows, but the maze has {}.", matrix.height(), maze.size().height()));
    } else if let Some(row) = (0..height).find(|&row| matrix.row_length(row) > width) {
        let length = matrix.row_length(row);
        let last = view.in_maze(Pos::new(row, width - 1));
        form(
            last,
            format!("Row {row} of the matrix has {length} cells, but the maze is {} wide.", maze.size().width()),
        );
    } else if view.is_transposed {
        form(Some(entrance), "The matrix has the maze's columns as its rows.".to_owned());
    } else if *source != view.corridor && (*source == view.wall || *source == Symbol::Number(0)) {
        let held = &view.corridor;
        form(Some(entrance), format!("The matrix holds {held} for a corridor, but the first pour is over {source}."));
    } else if *dest == view.wall {
        form(Some(Pos::default()), format!("The matrix holds {dest} for a wall, and that is also the paint."));
    }
    for cell in maze.minotaurs().positions().take(1) {
        let looks = [(&view.corridor, "a corridor"), (&view.wall, "a wall"), (dest, "paint")];
        let held = matrix.get(view.in_matrix(cell));
        let like =
            looks.into_iter().find(|(symbol, _)| Some(*symbol) == held).map(|(_, like)| format!("as for {like}"));
        let is_text = matches!((held, &view.wall), (Some(Symbol::Text(_)), Symbol::Number(_)));
        if let Some((held, how)) = held.zip(like.or(is_text.then(|| "which is not a number".to_owned()))) {
            let message = format!("The maze has a minotaur at {cell}, but the matrix holds {held} there, {how}.");
            found.push(Misreading::new(Kind::Minotaur, Some(cell), message));
        }
    }
    found
}

/// Walls up what lies past the last column, but for the exit, which moves out to the new edge. Unlike a true matrix,
/// this suits a program that has measured the width already. None if no row is too long.
pub fn with_surplus_walled(calls: &[Call], view: &View) -> Option<Mend> {
    let (_, width) = view.shape();
    let exit = view.in_matrix(Ends::handout(view.size).exit);
    let mut mend = Mend::default();
    for matrix in calls.iter().filter_map(|call| call.before.as_ref()).filter(|matrix| matrix.row_length(0) > width) {
        let walled = Snapshot::from_fn(matrix.height(), matrix.row_length(0), |pos| {
            let copied = if pos.col < width { Some(pos) } else { Some(exit).filter(|exit| exit.row == pos.row) };
            copied.and_then(|pos| matrix.get(pos)).unwrap_or(&view.wall).clone()
        });
        mend.matrices.push((matrix.clone(), walled));
    }
    (!mend.matrices.is_empty()).then_some(mend)
}

/// Puts a true matrix in place of the first one, and of each that differs from it in its minotaur alone.
pub fn true_matrix(calls: &[Call], view: &View, maze: &Maze, source: &Symbol, kind: Kind) -> Mend {
    let mut right = View { is_transposed: false, ..view.clone() };
    if *source == Symbol::Number(0) && (view.corridor != *source || kind == Kind::Form) {
        right = View { margin: view.margin, ..View::handout(view.size) };
    }
    let mut mend = Mend::default();
    let Some(first) = calls.first().and_then(|call| call.before.as_ref()) else { return mend };
    let minotaur = view.usual_minotaur();
    for matrix in calls.iter().filter_map(|call| call.before.as_ref()) {
        let mut changes = first.positions().filter(|&pos| matrix.get(pos) != first.get(pos));
        let change = changes.next();
        if changes.next().is_some() || mend.matrices.iter().any(|(wrong, _)| wrong == matrix) {
            continue;
        }
        let is_made_over = change.is_some_and(|pos| first.get(pos) == Some(&minotaur));
        let for_minotaur = change.filter(|_| is_made_over).and_then(|pos| matrix.get(pos).cloned());
        if change.is_some() && !is_made_over {
            continue;
        }
        let (height, width) = right.shape();
        let mended = Snapshot::from_fn(height, width, |pos| match right.in_maze(pos).map(|pos| maze.get(pos)) {
            Some(Cell::Corridor) => right.corridor.clone(),
            Some(Cell::Minotaur) => for_minotaur.clone().unwrap_or(right.usual_minotaur()),
            Some(Cell::Wall) | None => right.wall.clone(),
        });
        mend.matrices.push((matrix.clone(), mended));
    }
    mend
}

impl Misreading {
    fn new(kind: Kind, cell: Option<Pos>, message: String) -> Self {
        Self { kind, finding: Finding { cell, pour: Some(0), ..Finding::new(FaultStage::Read, message) } }
    }
}
