//! Fair mazes for trying a program beyond its suite. They never vary, so that its runs on them can be kept.

use std::collections::HashSet;
use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::fair_pours::is_fair_with;
use super::motifs::MOTIFS;
use super::prepared::PreparedCase;
use super::scattered::small_maze;
use crate::generate::{Algorithm, Dice, Recipe};
use crate::maze::{Case, Cell, Maze, Pos, Verdict};

/// Far from the seeds that people give to new suites.
const SEED: u64 = u64::MAX;
const DRAWINGS_OF_A_MOTIF: usize = 3;
const SMALL_MAZES_OF_A_VERDICT: usize = 40;
/// Larger than any motif, with no long corridor: these tell deep recursion from trouble with size alone.
const LARGE_ROOMS: usize = 38;
const LARGE_MAZES: usize = 2;

/// All different, and the smallest first.
pub fn fresh_cases() -> &'static [PreparedCase] {
    static CASES: LazyLock<Vec<PreparedCase>> = LazyLock::new(|| {
        let prepared = |maze| PreparedCase::new(Case::new("fresh", maze), "fresh".to_owned()).ok();
        let mut cases: Vec<PreparedCase> = fresh_mazes().into_iter().filter_map(prepared).collect();
        let mut seen = HashSet::new();
        cases.retain(|case| is_fair_with(&case.maze, case.expected()) && seen.insert(case.bytes.clone()));
        cases.sort_by_key(|case| case.maze.size().cells());
        cases
    });
    &CASES
}

fn fresh_mazes() -> Vec<Maze> {
    let dice = &mut Dice::new(SEED);
    let mut mazes = Vec::new();
    for _ in 0..DRAWINGS_OF_A_MOTIF {
        mazes.extend(MOTIFS.iter().map(|motif| motif.draw(dice).maze));
    }
    let near_misses: Vec<Maze> = mazes.iter().flat_map(with_one_gap_closed).collect();
    mazes.extend(near_misses);
    for verdict in Verdict::iter() {
        // Whether a sweep gets further through the cell above the entrance depends on its style, not on a mistake.
        let drawn = std::iter::repeat_with(|| small_maze(dice)).filter(|maze| maze.get(Pos::new(0, 0)) == Cell::Wall);
        mazes.extend(drawn.filter(|maze| is_fair_with(maze, verdict)).take(SMALL_MAZES_OF_A_VERDICT));
    }
    let large = |seed| Recipe { algorithm: Algorithm::Kruskal, seed, ..Recipe::new(LARGE_ROOMS, LARGE_ROOMS) };
    let drawn = (0..).filter_map(|seed| large(seed).generate().ok());
    mazes.extend(drawn.filter(|maze| is_fair_with(maze, Verdict::Alive)).take(LARGE_MAZES));
    mazes
}

/// These tell a program that wraps round through facing gaps from one that takes a gap for the exit.
fn with_one_gap_closed(maze: &Maze) -> Vec<Maze> {
    let mut mazes = Vec::new();
    for gap in maze.gaps() {
        let is_alone = maze.size().neighbours(gap).filter(|&near| maze.get(near) != Cell::Wall).count() == 1;
        if is_alone && !maze.ends().contains(gap) {
            let mut closed = maze.clone();
            closed.set(gap, Cell::Wall);
            mazes.push(closed);
        }
    }
    mazes
}
