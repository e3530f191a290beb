//! The mistake-catching set: one drawing of each motif.

use super::mistakes::{self, Mistake};
use super::motifs::MOTIFS;
use super::scattered::has_solid_border;
use crate::generate::Dice;
use crate::maze::Case;
use crate::suite::{Suite, SuiteInfo};

/// Returns a fair suite in which every known mistake fails at least two cases. Those have solid borders unless the
/// mistake needs gaps, and one has no minotaur unless the mistake needs that.
pub fn new_suite(seed: u64) -> Suite {
    let dice = &mut Dice::new(seed);
    let info = SuiteInfo::ready_made("Mistake-catching set", seed);
    loop {
        let cases: Vec<Case> = MOTIFS.iter().map(|motif| motif.draw(dice)).collect();
        let is_caught = |mistake| catching(mistake, &cases).nth(1).is_some() && best_catch(mistake, &cases).is_some();
        if mistakes::ALL.iter().all(is_caught) {
            return Suite { info, cases };
        }
    }
}

/// Small cases of a new suite that between them catch all of `mistakes`.
#[cfg(feature = "gui")]
pub fn cases_catching(mistakes: &[&Mistake], seed: u64) -> Vec<Case> {
    let cases = new_suite(seed).cases;
    let mut chosen = Vec::new();
    for mistake in mistakes {
        if best_catch(mistake, &chosen).is_none() {
            chosen.extend(best_catch(mistake, &cases).cloned());
        }
    }
    chosen
}

/// Returns the smallest case that catches `mistake` and counts in the tier that the mistake should cost.
fn best_catch<'a>(mistake: &Mistake, cases: &'a [Case]) -> Option<&'a Case> {
    catching(mistake, cases).find(|case| mistake.needs_minotaur || !case.maze.has_minotaur())
}

/// The drawn cases that count as catching `mistake`, the smallest first.
fn catching<'a>(mistake: &Mistake, cases: &'a [Case]) -> impl Iterator<Item = &'a Case> {
    let mut cases: Vec<&Case> =
        cases.iter().filter(|case| mistake.needs_gaps || has_solid_border(&case.maze)).collect();
    cases.sort_by_key(|case| case.maze.size().cells());
    cases.into_iter().filter(|case| mistake.answer(&case.maze) != case.details.intended)
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use std::sync::LazyLock;

    use super::*;
    use crate::maze::{Cell, Maze, Verdict};
    use crate::solve::{Fairness, SweptSolve};
    use crate::suite::scattered::small_maze;

    static SUITES: LazyLock<Vec<Suite>> = LazyLock::new(|| (0..4).map(new_suite).collect());

    fn fails(mistake: &Mistake, maze: &Maze) -> bool {
        mistake.answer(maze) != Some(crate::solve(maze).verdict())
    }

    fn solid_mazes(suite: &Suite) -> impl Iterator<Item = &Maze> {
        suite.cases.iter().map(|case| &case.maze).filter(|maze| maze.gaps().len() == 2)
    }

    #[test]
    fn new_suites_differ_by_seed_and_suit_a_program_that_follows_the_handout() {
        assert_ne!(SUITES[1].cases, SUITES[2].cases);
        assert_eq!(SUITES[1], new_suite(1));
        assert_eq!(SUITES[1].info.name, SUITES[2].info.name);
        for suite in SUITES.iter() {
            assert!(suite.cases.len() <= 60);
            for case in &suite.cases {
                assert!(Fairness::of(&case.maze).is_fair());
                assert_eq!(Some(SweptSolve::of(&case.maze).answer), case.details.intended);
            }
            for verdict in Verdict::iter() {
                assert!(solid_mazes(suite).filter(|maze| crate::solve(maze).verdict() == verdict).count() >= 10);
            }
        }
    }

    #[test]
    fn a_mistake_is_caught_twice_and_with_solid_borders_unless_it_needs_gaps() {
        for suite in SUITES.iter() {
            for mistake in mistakes::ALL {
                let by_solid = solid_mazes(suite).filter(|maze| fails(mistake, maze)).take(2).count();
                assert_eq!(by_solid, if mistake.needs_gaps { 0 } else { 2 }, "{}", mistake.id);
                assert!(
                    suite.cases.iter().filter(|case| fails(mistake, &case.maze)).nth(1).is_some(),
                    "{}",
                    mistake.id
                );
            }
        }
    }

    #[test]
    fn a_mistake_that_needs_no_minotaur_is_caught_without_one() {
        for suite in SUITES.iter() {
            for mistake in mistakes::ALL.iter().filter(|mistake| !mistake.needs_minotaur) {
                let mut mazes = suite.cases.iter().map(|case| &case.maze).filter(|maze| !maze.has_minotaur());
                let counts = |maze: &Maze| mistake.needs_gaps || maze.gaps().len() == 2;
                assert!(mazes.any(|maze| counts(maze) && fails(mistake, maze)), "{}", mistake.id);
            }
        }
    }

    #[test]
    fn no_small_fair_maze_with_a_solid_border_shows_a_mistake_that_needs_gaps() {
        let dice = &mut Dice::new(1);
        let drawn = std::iter::repeat_with(|| small_maze(dice));
        for maze in drawn.filter(|maze| maze.gaps().len() == 2 && Fairness::of(maze).is_fair()).take(3000) {
            for mistake in mistakes::ALL.iter().filter(|mistake| mistake.needs_gaps) {
                assert!(!fails(mistake, &maze), "{} shows on\n{maze}", mistake.id);
            }
        }
    }

    #[test]
    fn a_program_that_ignores_the_minotaur_passes_every_case_that_is_not_dead() {
        let cases = SUITES.iter().flat_map(|suite| &suite.cases);
        for case in cases.filter(|case| case.details.intended != Some(Verdict::Dead)) {
            for read_as in [Cell::Wall, Cell::Corridor] {
                let mut misread = case.maze.clone();
                for pos in case.maze.minotaurs().positions() {
                    misread.set(pos, read_as);
                }
                assert_eq!(Some(SweptSolve::of(&misread).answer), case.details.intended, "{}", case.details.name);
            }
        }
    }

    #[test]
    fn trying_one_side_of_the_minotaur_is_caught_whichever_side_comes_first() {
        let mistake = mistakes::ALL.iter().find(|mistake| mistake.id == "minotaur-one-way-on").unwrap();
        for suite in SUITES.iter() {
            for order in mistake.move_orders() {
                let wrong = |maze: &Maze| mistake.answer_in_order(maze, order) != Some(crate::solve(maze).verdict());
                assert!(solid_mazes(suite).any(wrong), "{order:?}");
            }
        }
    }
}
