//! Seeded random mazes. The crate's own unit tests include this file too.

use mazewright::{Cell, Ends, Maze, Pos, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Mazes of any density with the handout's ends. Sides past 8 and 16 cross the edges of tiles.
pub fn mazes(longest: usize) -> impl Strategy<Value = Maze> {
    (3..=longest, 3..=longest, 1u32..45, 0u32..25).prop_flat_map(|(width, height, walls, minotaurs)| {
        prop::collection::vec(0u32..100, width * height).prop_map(move |rolls| {
            Maze::from_fn(Size::new(width, height).unwrap(), |pos| match rolls[pos.row * width + pos.col] {
                roll if roll < walls => Cell::Wall,
                roll if roll < walls + minotaurs => Cell::Minotaur,
                _ => Cell::Corridor,
            })
        })
    })
}

pub fn mazes_with_any_ends(longest: usize) -> impl Strategy<Value = Maze> {
    (mazes(longest), any::<[u16; 4]>()).prop_map(|(mut maze, [a, b, c, d])| {
        let size = maze.size();
        let pos = |row: u16, col: u16| Pos::new(usize::from(row) % size.height(), usize::from(col) % size.width());
        maze.set_ends(Ends { entrance: pos(a, b), exit: pos(c, d) }).unwrap();
        maze
    })
}
