//! Programs that pour rightly, and then judge the minotaur by the cells round it.

use super::model::{Answer, Index, MistakeModel, PaintedCells, SIDES, SIDES_AND_CORNERS};
use crate::maze::Verdict::{Alive, Dead, Stuck};

/// What a program knows once the exit has stayed dry.
pub struct Minotaur<'a> {
    at: Index,
    model: &'a MistakeModel,
    from_entrance: PaintedCells,
    from_exit: PaintedCells,
}

/// `ALIVE` where that is right. Otherwise `DEAD` if the first minotaur passes `is_deadly`, and else `STUCK`.
pub fn judging(model: &MistakeModel, is_deadly: impl Fn(&Minotaur) -> bool) -> Answer {
    let from_entrance = model.fill(model.entrance, false)?;
    if from_entrance.has(model.exits[0]) {
        return Some(Alive);
    }
    let Some(&at) = model.minotaurs().first() else { return Some(Stuck) };
    let from_exit = model.fill(model.exits[0], false)?;
    Some(if is_deadly(&Minotaur { at, model, from_entrance, from_exit }) { Dead } else { Stuck })
}

impl Minotaur<'_> {
    /// The right test, where there is one minotaur.
    pub fn joins_the_paints(&self) -> bool {
        self.painted(&SIDES) > 0 && self.leading_out(&SIDES) > 0
    }

    pub fn open_sides(&self) -> usize {
        self.cells(&SIDES).filter(|&near| self.is_corridor(near)).count()
    }

    /// How many of the cells at `steps` the pour at the entrance reaches.
    pub fn painted(&self, steps: &[Index]) -> usize {
        self.cells(steps).filter(|&near| self.from_entrance.has(near)).count()
    }

    /// How many of the cells at `steps` a pour at the exit reaches.
    pub fn leading_out(&self, steps: &[Index]) -> usize {
        self.cells(steps).filter(|&near| self.from_exit.has(near)).count()
    }

    pub fn leads_out_straight_on(&self) -> bool {
        SIDES.iter().any(|&(rows, cols)| self.painted(&[(-rows, -cols)]) > 0 && self.leading_out(&[(rows, cols)]) > 0)
    }

    pub fn first_dry_side_leads_out(&self) -> bool {
        let mut sides = self.cells(&self.model.moves);
        let dry = sides.find(|&near| self.is_corridor(near) && !self.from_entrance.has(near));
        dry.is_some_and(|near| self.from_exit.has(near))
    }

    pub fn is_in_a_room(&self) -> bool {
        self.at.0 % 2 == 1 && self.at.1 % 2 == 1
    }

    pub fn is_by_the_border(&self) -> bool {
        let (row, col) = self.at;
        row <= 1 || col <= 1 || row >= self.model.height - 2 || col >= self.model.width - 2
    }

    fn cells(&self, steps: &[Index]) -> impl Iterator<Item = Index> {
        steps.iter().map(|step| (self.at.0 + step.0, self.at.1 + step.1))
    }

    fn is_corridor(&self, at: Index) -> bool {
        self.model.cell(at) == Some(b' ')
    }
}

/// Takes each corridor that touches a minotaur, at a side or a corner, for a minotaur too.
pub fn blocking_corners(mut model: MistakeModel) -> Answer {
    for (row, col) in model.minotaurs() {
        for (rows, cols) in SIDES_AND_CORNERS {
            let near = (row + rows, col + cols);
            if model.cell(near) == Some(b' ') {
                model.set(near, b'M')?;
            }
        }
    }
    model.answer()
}

/// Answers `DEAD` whenever a pour through the minotaur reaches the exit, and two of the minotaur's sides.
pub fn between_painted_cells(model: &MistakeModel) -> Answer {
    let paint = model.fill(model.entrance, true)?;
    let painted_sides =
        |&(row, col): &Index| SIDES.iter().filter(|step| paint.has((row + step.0, col + step.1))).count();
    if paint.has(model.exits[0]) && model.minotaurs().iter().any(|at| painted_sides(at) >= 2) {
        return Some(Dead);
    }
    model.answer()
}

/// Before its second pour, clears the cell whose row is the minotaur's column.
pub fn clearing_the_mirrored_cell(mut model: MistakeModel) -> Answer {
    if model.escapes(false)? {
        return Some(Alive);
    }
    for (row, col) in model.minotaurs() {
        model.set((col, row), b' ')?;
    }
    Some(if model.escapes(false)? { Dead } else { Stuck })
}
