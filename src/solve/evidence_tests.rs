//! The barrier and the flips against their definitions, by brute force with the handout's plain bucket.

use proptest::prelude::*;
use strum::VariantArray;

use super::{Analysis, Flips, flood_fill};
use crate::maze::{Cell, Ends, Matrix, Maze, Pos, Size, Value, Verdict};
use crate::testing::{mazes_with_any_ends, seeded};

fn connects(maze: &Maze) -> bool {
    let Ends { entrance, exit } = maze.ends();
    if maze.get(entrance) != Cell::Corridor {
        return false;
    }
    let mut matrix = Matrix::from(maze);
    flood_fill(&mut matrix, entrance.row, entrance.col, Value::Corridor, Value::Paint);
    matrix.get(exit) == Some(Value::Paint)
}

fn verdict(maze: &Maze) -> Verdict {
    if connects(maze) {
        Verdict::Alive
    } else if connects(&maze.without_minotaurs()) {
        Verdict::Dead
    } else {
        Verdict::Stuck
    }
}

fn check(maze: &Maze) {
    let analysis = Analysis::of(maze);
    let now = verdict(maze);
    let flips = Flips::of(maze, now, analysis.route.as_ref());
    for pos in maze.size().positions() {
        let mut changed = maze.clone();
        match maze.get(pos) {
            Cell::Wall => changed.set(pos, Cell::Corridor),
            Cell::Corridor => changed.set(pos, Cell::Wall),
            Cell::Minotaur => {}
        }
        assert_eq!(flips.verdict_at(pos), Some(verdict(&changed)).filter(|&then| then != now), "{pos} of {maze:?}");
    }

    let Some(barrier) = &analysis.barrier else { return assert_eq!(now, Verdict::Alive, "{maze:?}") };
    let line = analysis.barrier_line.as_ref().unwrap();
    let drawn = Maze::from_fn(maze.size(), |pos| if line.get(pos) { Cell::Wall } else { Cell::Corridor });
    assert!(!connects(&drawn.with_ends(maze.ends())), "the drawn line has a gap in {maze:?}");
    assert!(line.positions().all(|pos| maze.get(pos) != Cell::Corridor), "{maze:?}");

    let mut alone = Maze::filled(maze.size(), Cell::Corridor).with_ends(maze.ends());
    for pos in barrier.cells.positions() {
        let may_stand = maze.get(pos) == Cell::Wall || (now == Verdict::Dead && maze.get(pos) == Cell::Minotaur);
        assert!(may_stand, "{pos} of {maze:?}");
        alone.set(pos, Cell::Wall);
    }
    assert!(!connects(&alone), "{maze:?}");
    for pos in barrier.cells.positions() {
        alone.set(pos, Cell::Corridor);
        assert!(connects(&alone), "{pos} can be spared in {maze:?}");
        alone.set(pos, Cell::Wall);
    }
}

fn index(size: Size, pos: Pos) -> u32 {
    (pos.row * size.width() + pos.col) as u32
}

#[test]
fn every_3x3_maze() {
    let size = Size::new(3, 3).unwrap();
    for number in 0..3usize.pow(9) {
        check(&Maze::from_fn(size, |pos| Cell::VARIANTS[number / 3usize.pow(index(size, pos)) % 3]));
    }
}

#[test]
fn every_3x4_maze_with_one_minotaur() {
    let size = Size::new(3, 4).unwrap();
    for walls in 0..1u32 << 12 {
        let maze =
            Maze::from_fn(size, |pos| if walls >> index(size, pos) & 1 == 1 { Cell::Wall } else { Cell::Corridor });
        for pos in maze.open().positions() {
            let mut maze = maze.clone();
            maze.set(pos, Cell::Minotaur);
            check(&maze);
        }
    }
}

#[test]
fn the_flips_are_stepped_through_in_reading_order_and_round() {
    let maze = crate::read(b"#####\n  M  \n#####\n").unwrap().maze;
    let flips = Flips::of(&maze, Verdict::Dead, None);
    let at = |col| Some(Pos::new(1, col));
    assert_eq!([None, at(1), at(4)].map(|pos| flips.after(pos)), [at(0), at(3), at(0)]);
    assert_eq!([None, at(3), at(0)].map(|pos| flips.before(pos)), [at(4), at(1), at(4)]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn larger_mazes_with_any_ends(maze in mazes_with_any_ends(18)) {
        check(&maze);
    }
}
