//! Many cases from one recipe.

use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{GenerateError, Recipe};
use crate::maze::{Case, Verdict};
use crate::progress::Progress;

/// A case for each size with each verdict.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// Its own size and verdict do not count. The first case has its seed, and each further one the next.
    pub recipe: Recipe,
    /// Rooms across and down.
    pub sizes: Vec<[usize; 2]>,
    /// `None` is a maze with no minotaur.
    pub verdicts: Vec<Option<Verdict>>,
}

impl Batch {
    pub fn count(&self) -> usize {
        self.sizes.len() * self.verdicts.len()
    }

    pub fn cases(&self, progress: &Progress) -> Result<Vec<Case>, GenerateError> {
        let done = AtomicUsize::new(0);
        let make = |index: usize| {
            let rooms = self.sizes[index / self.verdicts.len()];
            let verdict = self.verdicts[index % self.verdicts.len()];
            let recipe = Recipe { rooms, verdict, seed: self.recipe.seed.wrapping_add(index as u64), ..self.recipe };
            let maze = recipe.generate_with_progress(&progress.step_of(self.count()))?;
            progress.report(done.fetch_add(1, Ordering::Relaxed) + 1, self.count())?;
            let mut case = Case::new(Case::name_for(maze.size(), verdict), maze);
            case.details.intended = Some(verdict.unwrap_or(Verdict::Alive));
            Ok(case)
        };
        (0..self.count()).into_par_iter().with_max_len(1).map(make).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Algorithm;
    use crate::generate::repair::MinotaurAt;
    use crate::solve::{Analysis, route};

    fn dead(algorithm: Algorithm, seed: u64, at: MinotaurAt) -> Analysis {
        let braid = if seed.is_multiple_of(2) { 0.0 } else { 0.5 };
        let recipe = Recipe {
            algorithm,
            seed,
            braid,
            verdict: Some(Verdict::Dead),
            fair: seed < 2,
            minotaur_at: Some(at),
            ..Recipe::new(16, 11)
        };
        let analysis = Analysis::of(&recipe.generate().unwrap_or_else(|error| panic!("{algorithm} {seed}: {error}")));
        assert!(analysis.verdict() == Verdict::Dead && (analysis.fairness.is_fair() || !recipe.fair));
        analysis
    }

    #[test]
    fn the_minotaur_stands_where_it_is_wanted() {
        for &algorithm in Algorithm::ALL {
            for seed in 0..4 {
                let middle = dead(algorithm, seed, MinotaurAt::Middle);
                let sides = [middle.safe.count(), middle.past[0].count() - 1];
                assert!(sides.iter().all(|side| 4 * side >= middle.maze.open().count()), "{algorithm} {seed}");
                let share = |at| {
                    let route = route(&dead(algorithm, seed, at).maze).unwrap();
                    route.cells().position(|pos| pos == route.minotaurs()[0]).unwrap() as f64
                        / route.moves().len() as f64
                };
                assert!(share(MinotaurAt::Start) < 0.2 && share(MinotaurAt::End) > 0.8, "{algorithm} {seed}");
            }
        }
    }
}
