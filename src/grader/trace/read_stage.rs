//! Decides whether something unusual in a student's matrix is a fault or is intended.

use super::misreading::{
    Misreading, MisreadingKind, true_matrix, unusual_features, wall_up_extra_columns, wrong_cells,
};
use super::traced_run::{FollowedPours, RunWithTracer, TracedRun, is_right, simple_case};
use crate::maze::Verdict;

impl TracedRun<'_> {
    /// Returns the differences between the matrix and the maze that could explain a wrong answer.
    pub fn misreadings(&self, followed: &FollowedPours) -> Vec<Misreading> {
        let FollowedPours { first_matrix, layout, pours, .. } = followed;
        let maze = &self.case.maze;
        // A file that is read twice may be empty the second time.
        let matrices = self.recording.calls.iter().filter_map(|call| call.before.as_ref());
        let mut loaded = [first_matrix].into_iter().chain(matrices.filter(|matrix| matrix.height() == 0));
        if let Some(wrong) = loaded.find_map(|matrix| wrong_cells(matrix, layout, maze)) {
            return vec![wrong];
        }
        let mut found = unusual_features(first_matrix, layout, maze, &pours[0].source, &pours[0].dest);
        let recognises_minotaurs = self.attempt.verdict() == Some(Verdict::Dead) || self.tells_minotaurs_apart();
        found.retain(|feature| feature.kind != MisreadingKind::Minotaur || !recognises_minotaurs);
        found
    }

    /// Returns true if the minotaur's cell gets a new value between two pours. That shows that the program knows where
    /// the minotaur is.
    fn tells_minotaurs_apart(&self) -> bool {
        let (Some(followed), Some(minotaur)) = (&self.followed, self.case.maze.minotaurs().positions().next()) else {
            return false;
        };
        let cell = followed.layout.in_matrix(minotaur);
        let mut explained = vec![followed.first_matrix.get(cell)];
        self.recording.calls.iter().any(|call| {
            let is_new = call.before.as_ref().is_some_and(|matrix| !explained.contains(&matrix.get(cell)));
            explained.extend(call.end.after.as_ref().map(|matrix| matrix.get(cell)));
            is_new
        })
    }

    /// Returns true if the program shows on a simple maze that it knows where the minotaur is.
    pub fn recognises_minotaurs<E>(&self, run: RunWithTracer<'_, E>) -> Result<bool, E> {
        for verdict in [Verdict::Dead, Verdict::Stuck] {
            let other = TracedRun::new(simple_case(verdict), run)?;
            if other.attempt.verdict() == Some(Verdict::Dead) || other.tells_minotaurs_apart() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns true if a true matrix makes the answer right, and not just by chance.
    pub fn true_matrix_helps<E>(&self, kind: MisreadingKind, run: RunWithTracer<'_, E>) -> Result<bool, E> {
        if !self.is_right_with_true_matrix(kind, run)? {
            return Ok(false);
        }
        match kind {
            MisreadingKind::WrongCells => Ok(true),
            MisreadingKind::Minotaur => Ok(!self.recognises_minotaurs(run)?),
            // If the substitution only confuses the program, it says STUCK, which may be right by chance. So check on
            // an ALIVE maze too.
            MisreadingKind::UnusualForm | MisreadingKind::Unrecognised if self.case.expected() != Verdict::Alive => {
                TracedRun::new(simple_case(Verdict::Alive), run)?.is_right_with_true_matrix(kind, run)
            }
            MisreadingKind::UnusualForm | MisreadingKind::Unrecognised => Ok(true),
        }
    }

    fn is_right_with_true_matrix<E>(&self, kind: MisreadingKind, run: RunWithTracer<'_, E>) -> Result<bool, E> {
        let Some(FollowedPours { layout, pours, .. }) = &self.followed else { return Ok(false) };
        let calls = &self.recording.calls;
        if is_right(self.case, &true_matrix(calls, layout, &self.case.maze, &pours[0].source, kind), run)? {
            return Ok(true);
        }
        wall_up_extra_columns(calls, layout).map_or(Ok(false), |substitution| is_right(self.case, &substitution, run))
    }
}
