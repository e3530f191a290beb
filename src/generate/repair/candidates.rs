//! The ways to fix a maze that someone drew, with those that keep the author's idea first.
//!
//! The generator does not use this, so it can change without changing the maze of any seed.

use super::fair::straighten;
use super::openings::open_walls;
use super::place::lead_through_minotaur;
use super::verdict::block_with_minotaur;
use super::{changes, inner_chokepoints, make, make_fair};
use crate::maze::{Cell, Maze, Plane, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Fairness, route, solve};

/// The most cells of a maze in which several ways are searched for. A larger maze gets only one.
const MOST_CELLS: usize = 1_000_000;
const MOST_CANDIDATES: usize = 6;
/// Changing this many cells is as bad as losing the whole route.
const CHANGES_A_ROUTE: usize = 20;
/// However short the route is, changing one cell is as bad as losing this many of its cells.
const LEAST_PRICE_OF_A_CHANGE: usize = 4;

/// What a fix is to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FixGoal {
    /// The maze becomes fair, and keeps its verdict.
    Fair,
    /// The maze gets this verdict. If it was fair, it stays fair.
    Verdict(Verdict),
}

/// Returns at least one maze that meets the goal. Those that leave the minotaur in place come first, and among them
/// those that keep most of the route with the fewest changes.
pub fn candidates(maze: &Maze, goal: FixGoal, progress: &Progress) -> Result<Vec<Maze>, Cancelled> {
    let before = Fairness::of(maze);
    let (verdict, must_be_fair) = match goal {
        FixGoal::Fair => (before.verdict, true),
        FixGoal::Verdict(verdict) => (verdict, before.is_fair()),
    };
    let meets_goal = |maze: &Maze| solve(maze).verdict() == verdict && (!must_be_fair || Fairness::of(maze).is_fair());
    let quickest = make(maze, verdict, progress)?;
    let mut found = vec![if must_be_fair { make_fair(&quickest, progress)? } else { quickest.clone() }];
    if found[0] == *maze || maze.size().cells() > MOST_CELLS {
        return Ok(found);
    }

    let old_route = route_cells(maze).unwrap_or_else(|| Plane::empty(maze.size()));
    let mut drafts = vec![quickest];
    match verdict {
        Verdict::Alive => {
            drafts = vec![maze.clone()];
            if maze.has_handout_ends() {
                drafts.extend(straighten(maze, progress)?.filter(meets_goal));
            }
        }
        _ if verdict == before.verdict => {}
        Verdict::Dead => {
            drafts.extend(lead_through_minotaur(maze, &old_route, progress)?);
            let empty = maze.without_minotaurs();
            if before.verdict == Verdict::Alive {
                drafts.push(block_with_minotaur(&empty, Some(maze.minotaurs())));
                drafts.extend(plugged(&empty, Cell::Minotaur));
            }
        }
        Verdict::Stuck => drafts.extend(plugged(maze, Cell::Wall)),
    }
    for draft in drafts {
        let fixed = if meets_goal(&draft) {
            vec![draft]
        } else {
            open_walls(&draft, verdict, must_be_fair, &old_route, progress)?
        };
        for fixed in fixed {
            if !found.contains(&fixed) && meets_goal(&fixed) {
                found.push(fixed);
            }
        }
    }

    let price_of_a_change = (old_route.count() / CHANGES_A_ROUTE).max(LEAST_PRICE_OF_A_CHANGE);
    found.sort_by_cached_key(|fixed| {
        let moves_minotaur = !maze.minotaurs().without(fixed.minotaurs()).is_empty();
        let lost = route_cells(fixed).map_or(0, |route| old_route.without(&route).count());
        let price = lost + price_of_a_change * changes(maze, fixed).count();
        (moves_minotaur, !fixed.has_minotaur(), price)
    });
    found.truncate(MOST_CANDIDATES);
    Ok(found)
}

/// Returns the first of the [`candidates`].
pub fn best_candidate(maze: &Maze, goal: FixGoal, progress: &Progress) -> Result<Maze, Cancelled> {
    Ok(candidates(maze, goal, progress)?.swap_remove(0))
}

fn route_cells(maze: &Maze) -> Option<Plane> {
    route(maze).map(|route| Plane::of_cells(maze.size(), route.cells()))
}

/// Returns the maze with `plug` on a cell that every route passes: once early in the route, and once late.
fn plugged(maze: &Maze, plug: Cell) -> Vec<Maze> {
    let cells = inner_chokepoints(&maze.without_minotaurs());
    let places = [1, 3].into_iter().filter_map(|quarters| cells.get(cells.len() * quarters / 4));
    let with_plug = |&pos| {
        let mut maze = maze.clone();
        maze.set(pos, plug);
        maze
    };
    places.map(with_plug).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use strum::VariantArray;

    use super::*;
    use crate::generate::Recipe;
    use crate::maze::Pos;
    use crate::testing::{mazes_with_any_ends, seeded};

    fn generated(seed: u64, rooms: usize, verdict: Verdict, fair: bool) -> Maze {
        Recipe { seed, verdict: Some(verdict), fair, ..Recipe::new(rooms, rooms) }.generate().unwrap()
    }

    fn best(maze: &Maze, goal: FixGoal) -> Maze {
        best_candidate(maze, goal, &Progress::default()).unwrap()
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn every_candidate_meets_the_goal(maze in mazes_with_any_ends(12), goal in 0..4usize) {
            let before = Fairness::of(&maze);
            let verdict = Verdict::VARIANTS.get(goal).copied();
            let found = candidates(&maze, verdict.map_or(FixGoal::Fair, FixGoal::Verdict), &Progress::default()).unwrap();
            prop_assert!(!found.is_empty());
            for fixed in found {
                let after = Fairness::of(&fixed);
                prop_assert_eq!(after.verdict, verdict.unwrap_or(before.verdict));
                prop_assert!(after.is_fair() || (verdict.is_some() && !before.is_fair()));
                prop_assert!(verdict.is_none() || fixed.ends() == maze.ends());
            }
        }
    }

    #[test]
    fn a_fair_maze_stays_fair_and_keeps_its_minotaur_whatever_it_is_made() {
        let small = (0..45).map(|seed| (seed, Verdict::VARIANTS[seed as usize % 3], 12));
        for (seed, from, rooms) in small.chain([(976_408, Verdict::Dead, 150)]) {
            let maze = generated(seed, rooms, from, true);
            for &to in Verdict::VARIANTS {
                let made = best(&maze, FixGoal::Verdict(to));
                let after = Fairness::of(&made);
                assert!(after.is_fair() && after.verdict == to, "seed {seed}: {:?}", after.findings);
                // Every route passes in front of a minotaur that is this close to an end.
                let guards_end = |pos: Pos| maze.ends().named().iter().any(|&(_, end)| pos.distance(end) <= 2);
                if to != Verdict::Alive || !maze.minotaurs().positions().any(guards_end) {
                    assert!(maze.minotaurs().without(made.minotaurs()).is_empty(), "seed {seed}, from {from} to {to}");
                }
                assert!(changes(&maze, &made).count() <= 8, "seed {seed}, from {from} to {to}");
            }
        }
    }

    #[test]
    fn making_a_maze_fair_keeps_more_of_its_route_than_the_generator_does() {
        let (mut lost_here, mut lost_by_generator) = (0, 0);
        for seed in 0..40 {
            let maze = generated(seed, 10, Verdict::VARIANTS[seed as usize % 2], false);
            let lost = |fixed: &Maze| route_cells(&maze).unwrap().without(&route_cells(fixed).unwrap()).count();
            let fixed = best(&maze, FixGoal::Fair);
            assert_eq!(fixed.minotaurs(), maze.minotaurs(), "seed {seed}");
            lost_here += lost(&fixed);
            lost_by_generator += lost(&make_fair(&maze, &Progress::default()).unwrap());
        }
        assert!(3 * lost_here < 2 * lost_by_generator, "{lost_here} against {lost_by_generator}");
    }
}
