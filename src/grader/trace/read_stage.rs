//! Whether what is odd in a matrix is a fault, or is meant.

use super::controls::control;
use super::misreading::{Kind, Misreading, oddities, true_matrix, with_surplus_walled, wrong_cells};
use super::observed::{Observed, RunTraced, Watched, is_right};
use crate::maze::Verdict;

impl Observed<'_> {
    pub fn misreadings(&self, watched: &Watched) -> Vec<Misreading> {
        let Watched { first_matrix, view, pours, .. } = watched;
        let maze = &self.case.maze;
        // A file that is read twice may be empty the second time.
        let matrices = self.recording.calls.iter().filter_map(|call| call.before.as_ref());
        let mut loaded = [first_matrix].into_iter().chain(matrices.filter(|matrix| matrix.height() == 0));
        if let Some(wrong) = loaded.find_map(|matrix| wrong_cells(matrix, view, maze)) {
            return vec![wrong];
        }
        let mut found = oddities(first_matrix, view, maze, &pours[0].source, &pours[0].dest);
        let knows = self.attempt.verdict() == Some(Verdict::Dead) || self.tells_minotaurs_apart();
        found.retain(|oddity| oddity.kind != Kind::Minotaur || !knows);
        found
    }

    /// Whether it puts something else in a minotaur's cell between pours, or loads it in two ways.
    fn tells_minotaurs_apart(&self) -> bool {
        let (Some(watched), Some(minotaur)) = (&self.watched, self.case.maze.minotaurs().positions().next()) else {
            return false;
        };
        let cell = watched.view.in_matrix(minotaur);
        let mut explained = vec![watched.first_matrix.get(cell)];
        self.recording.calls.iter().any(|call| {
            let is_new = call.before.as_ref().is_some_and(|matrix| !explained.contains(&matrix.get(cell)));
            explained.extend(call.end.after.as_ref().map(|matrix| matrix.get(cell)));
            is_new
        })
    }

    pub fn knows_of_minotaurs<E>(&self, run: RunTraced<'_, E>) -> Result<bool, E> {
        for verdict in [Verdict::Dead, Verdict::Stuck] {
            let other = Observed::new(control(verdict), run)?;
            if other.attempt.verdict() == Some(Verdict::Dead) || other.tells_minotaurs_apart() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn true_matrix_helps<E>(&self, kind: Kind, run: RunTraced<'_, E>) -> Result<bool, E> {
        if !self.is_right_with_true_matrix(kind, run)? {
            return Ok(false);
        }
        match kind {
            Kind::Cells => Ok(true),
            Kind::Minotaur => Ok(!self.knows_of_minotaurs(run)?),
            // A program that the change only upsets says STUCK, which may happen to be right.
            Kind::Form | Kind::Unrecognised if self.case.expected() != Verdict::Alive => {
                Observed::new(control(Verdict::Alive), run)?.is_right_with_true_matrix(kind, run)
            }
            Kind::Form | Kind::Unrecognised => Ok(true),
        }
    }

    fn is_right_with_true_matrix<E>(&self, kind: Kind, run: RunTraced<'_, E>) -> Result<bool, E> {
        let Some(Watched { view, pours, .. }) = &self.watched else { return Ok(false) };
        let calls = &self.recording.calls;
        if is_right(self.case, &true_matrix(calls, view, &self.case.maze, &pours[0].source, kind), run)? {
            return Ok(true);
        }
        with_surplus_walled(calls, view).map_or(Ok(false), |mend| is_right(self.case, &mend, run))
    }
}
