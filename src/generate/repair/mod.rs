//! Small changes that give a maze a verdict, or make it fair.

#[cfg(feature = "gui")]
mod candidates;
#[cfg(feature = "gui")]
mod case;
mod cheapest;
mod fair;
mod fit;
#[cfg(feature = "gui")]
mod openings;
mod place;
mod verdict;

#[cfg(feature = "gui")]
pub use candidates::{FixGoal, candidates};
#[cfg(feature = "gui")]
pub use case::{Remedy, twins};
pub use fair::make_fair;
#[cfg(feature = "gui")]
pub use fit::FitError;
pub use fit::fit;
pub use place::{MinotaurAt, place_minotaur};
pub use verdict::{harmless_cells, inner_chokepoints, make};

use crate::maze::{Maze, Plane};

/// The cells that differ between two mazes of one size.
pub fn changes(old: &Maze, new: &Maze) -> Plane {
    let differ = |a: u64, b: u64| a ^ b;
    old.open().combine(new.open(), differ).combine(&old.minotaurs().combine(new.minotaurs(), differ), |a, b| a | b)
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use strum::IntoEnumIterator;

    use proptest::prelude::*;

    use super::*;
    use crate::generate::Recipe;
    use crate::progress::Progress;
    use crate::solve::Fairness;
    use crate::testing::{mazes_with_any_ends, seeded};
    use crate::{Verdict, solve};

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn any_maze_can_be_given_any_verdict(maze in mazes_with_any_ends(14), verdict in 0..3usize) {
            let (verdict, before) = (Verdict::VARIANTS[verdict], solve(&maze).verdict());
            let made = make(&maze, verdict, &Progress::default()).unwrap();
            prop_assert_eq!((solve(&made).verdict(), made.ends()), (verdict, maze.ends()));
            prop_assert!(before != verdict || made == maze);
            prop_assert!(verdict != Verdict::Stuck || changes(&maze, &made).count() <= 4);
        }

        #[test]
        fn any_maze_can_be_made_fair_with_its_verdict(maze in mazes_with_any_ends(14)) {
            let (before, made) = (Fairness::of(&maze), make_fair(&maze, &Progress::default()).unwrap());
            let after = Fairness::of(&made);
            prop_assert!(after.is_fair() && after.verdict == before.verdict, "{after:?} {made:?}");
            prop_assert!(!before.is_fair() || made == maze);
        }
    }

    #[test]
    fn ordinary_mazes_need_few_changes() {
        for (seed, from) in (0..30).zip(Verdict::iter().cycle()) {
            let maze = Recipe { seed, verdict: Some(from), ..Recipe::new(30, 30) }.generate().unwrap();
            let fair = changes(&maze, &make_fair(&maze, &Progress::default()).unwrap()).count();
            assert!(fair <= 8, "seed {seed}: {fair} cells");
            for to in Verdict::iter() {
                assert!(changes(&maze, &make(&maze, to, &Progress::default()).unwrap()).count() <= 3, "seed {seed}");
            }
        }
    }
}
