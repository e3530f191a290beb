//! Many cases from one recipe.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{GenerateError, Recipe};
use crate::maze::{Case, Size, Verdict};
use crate::progress::Progress;

/// How many mazes in a row may be repeats before a batch gives up.
const MOST_REPEATS: usize = 1000;

/// The most cells that several mazes may have together. A suite with more would not fit in a file.
const MOST_CELLS: usize = 256 << 20;

/// Some cases for each size with each verdict. No two have the same maze.
#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// Its own size and verdict do not count. The first case has its seed, and each further one the next.
    pub recipe: Recipe,
    /// Rooms across and down.
    pub sizes: Vec<[usize; 2]>,
    /// `None` is a maze with no minotaur.
    pub verdicts: Vec<Option<Verdict>>,
    /// How many mazes each size has with each verdict.
    pub each: usize,
}

impl Batch {
    /// The most mazes that can be asked for, of one size and verdict.
    pub const MOST_EACH: usize = 10_000;

    pub fn count(&self) -> usize {
        self.sizes.len() * self.verdicts.len() * self.each
    }

    pub fn cases(&self, progress: &Progress) -> Result<Vec<Case>, GenerateError> {
        let sizes = self.sizes.iter().filter_map(|&[across, down]| Size::of_rooms(across, down).ok());
        let cells = sizes.map(Size::cells).sum::<usize>().saturating_mul(self.verdicts.len() * self.each);
        if self.each > 1 && cells > MOST_CELLS {
            return Err(GenerateError::TooMany);
        }
        let done = AtomicUsize::new(0);
        let make = |index: usize| {
            let case = self.case(index, index, progress)?;
            progress.report(done.fetch_add(1, Ordering::Relaxed) + 1, self.count())?;
            Ok(case)
        };
        let cases: Result<Vec<Case>, GenerateError> =
            (0..self.count()).into_par_iter().with_max_len(1).map(make).collect();
        let mut cases = cases?;
        let mut seen = HashSet::new();
        let mut spare_seeds = self.count()..;
        for (index, case) in cases.iter_mut().enumerate().filter(|_| self.each > 1) {
            let mut retries = spare_seeds.by_ref().take(MOST_REPEATS);
            while !seen.insert(case.maze.checksum()) {
                *case = self.case(index, retries.next().ok_or(GenerateError::TooFew)?, progress)?;
            }
        }
        Ok(cases)
    }

    /// Makes the case at `index`, from the seed that is `seed_offset` past the recipe's.
    fn case(&self, index: usize, seed_offset: usize, progress: &Progress) -> Result<Case, GenerateError> {
        let kind = index / self.each;
        let (rooms, verdict) = (self.sizes[kind / self.verdicts.len()], self.verdicts[kind % self.verdicts.len()]);
        let recipe = Recipe { rooms, verdict, seed: self.recipe.seed.wrapping_add(seed_offset as u64), ..self.recipe };
        let maze = recipe.generate_with_progress(&progress.step_of(self.count()))?;
        let mut case = Case::new(Case::name_for(maze.size(), verdict), maze);
        if self.each > 1 {
            case.details.name += &format!("-{}", crate::words::numbered(index % self.each, self.each));
        }
        case.details.intended = Some(verdict.unwrap_or(Verdict::Alive));
        Ok(case)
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
