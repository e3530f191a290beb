//! Refuses a plan that would be too large, before any formula is built.
//!
//! The search here only measures the formula. Verdicts and plans come from the SAT solver alone.

use super::Error;
use super::unrolled::is_walkable;
use crate::maze::{Maze, Plane};

/// The most variables that stand for a cell at a step. Each costs about 450 bytes.
pub const MAX_CELL_STEPS: usize = 2_000_000;

/// Refuses a maze that has more open cells than the budget, or whose shortest plan needs more cell-steps.
pub fn check(maze: &Maze) -> Result<(), Error> {
    let fits = maze.open().count() <= MAX_CELL_STEPS
        && cell_steps(maze, false).or_else(|| cell_steps(maze, true)).is_none_or(|needed| needed <= MAX_CELL_STEPS);
    if fits {
        return Ok(());
    }
    Err(Error::TooLarge("this maze is too large to plan by SAT: the budget is 2 million cell-steps. Use the paint bucket (`mazewright solve`) for it.".to_owned()))
}

/// Returns how many cell-steps it takes to unroll a walk as far as the exit, or `None` if no walk gets there.
///
/// A walker can step back and forth. So after some number of moves it can be in the cells at exactly that distance
/// from the entrance, and in all the cells where it could be two moves earlier.
fn cell_steps(maze: &Maze, through_minotaurs: bool) -> Option<usize> {
    let ends = maze.ends();
    if !is_walkable(maze, ends.entrance, through_minotaurs) {
        return None;
    }
    let mut seen = Plane::of_cells(maze.size(), [ends.entrance]);
    let mut frontier = vec![ends.entrance];
    let mut cells_by_parity = [0, 0];
    let mut total: usize = 0;
    let mut moves = 0;
    while !frontier.is_empty() {
        cells_by_parity[moves % 2] += frontier.len();
        total = total.saturating_add(cells_by_parity[moves % 2]);
        if frontier.contains(&ends.exit) {
            return Some(total);
        }
        for pos in std::mem::take(&mut frontier) {
            for near in maze.size().neighbours(pos) {
                if !seen.get(near) && is_walkable(maze, near, through_minotaurs) {
                    seen.set(near, true);
                    frontier.push(near);
                }
            }
        }
        moves += 1;
    }
    None
}

#[test]
fn the_count_is_exactly_what_the_planner_builds() {
    use crate::{Recipe, Verdict};
    for seed in 0..10 {
        for verdict in [Verdict::Alive, Verdict::Dead] {
            let mut recipe = Recipe::new(5, 4);
            recipe.seed = seed;
            recipe.verdict = Some(verdict);
            let maze = recipe.generate().unwrap();
            let built: usize = super::plan(&maze).unwrap().reach.iter().map(Vec::len).sum();
            assert_eq!(cell_steps(&maze, verdict == Verdict::Dead), Some(built));
        }
    }
}
