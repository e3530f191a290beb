//! The handout's own way to pour: visit every cell in order, paint it in place if a neighbour has the new colour,
//! and stop after max(width, height) such sweeps.
//!
//! A sweep carries paint any distance down and right, but one cell up or left. So the sweep that paints a cell
//! follows from a search in which only moves up and left cost anything, and no sweep is ever run.

use std::ops::ControlFlow;

use super::byte_grid::{ByteGrid, CellIndex};
use super::{MatrixState, Pour};
use crate::maze::{Cell, Maze, Plane, Size, Value, Verdict};

/// How the handout's limit bears on a maze.
#[derive(Clone, Debug)]
pub struct Sweeps {
    /// The sweep that paints the exit. None does in a `STUCK` maze.
    pub needed: Option<usize>,
    /// The cells that are painted only after the last sweep allowed.
    pub late: Plane,
}

/// The handout's solve as a student's program runs it: one round at most, and every pour cut short.
#[derive(Clone, Debug)]
pub struct SweptSolve {
    /// The first wave of each is the entrance, and each further wave is one sweep.
    pub pours: Vec<Pour>,
    pub answer: Verdict,
}

pub fn sweeps_allowed(size: Size) -> usize {
    size.width().max(size.height())
}

impl Sweeps {
    /// Routes avoid minotaurs in an `ALIVE` maze, and cross them in any other.
    pub fn of(maze: &Maze, verdict: Verdict) -> Self {
        let mut grid = ByteGrid::new(maze, |cell| {
            u8::from(cell == Cell::Corridor || (cell == Cell::Minotaur && verdict != Verdict::Alive))
        });
        let start = grid.index_of(maze.ends().entrance);
        let exit = grid.index_of(maze.ends().exit);
        let size = maze.size();
        let mut sweeps = Self { needed: None, late: Plane::empty(size) };
        if std::mem::take(&mut grid[start]) != 0 {
            sweeps.needed = (start == exit).then_some(1);
            let first = grid.around(start).into();
            sweep(&mut grid, first, |number, grid, painted| {
                if painted.contains(&exit) {
                    sweeps.needed = Some(number);
                }
                if number > sweeps_allowed(size) {
                    for &index in painted {
                        sweeps.late.set(grid.pos(index), true);
                    }
                }
                ControlFlow::Continue(())
            });
        }
        sweeps
    }
}

impl SweptSolve {
    pub fn of(maze: &Maze) -> Self {
        let steps = [
            (Value::Corridor, Value::Paint),
            (Value::Paint, Value::Minotaur),
            (Value::Minotaur, Value::Corridor),
            (Value::Corridor, Value::Paint),
        ];
        let first = match maze.get(maze.ends().entrance) {
            Cell::Corridor => 0,
            Cell::Minotaur => 2,
            Cell::Wall => steps.len(),
        };
        let mut pours = Vec::new();
        let mut frame = MatrixState::as_loaded(maze);
        for (step, &(source, dest)) in steps.iter().enumerate().skip(first) {
            if source == Value::Paint && !paint_touches_a_minotaur(&frame) {
                break;
            }
            let mut pour = swept_pour(maze, frame, source, dest);
            pour.wind_to(usize::MAX);
            frame = pour.frame().clone();
            pours.push(pour);
            if dest == Value::Paint && frame.ones.get(maze.ends().exit) {
                return Self { pours, answer: if step == 0 { Verdict::Alive } else { Verdict::Dead } };
            }
        }
        Self { pours, answer: Verdict::Stuck }
    }
}

fn paint_touches_a_minotaur(frame: &MatrixState) -> bool {
    frame.ones.clear_of(&frame.twos) != *frame.ones
}

fn swept_pour(maze: &Maze, before: MatrixState, source: Value, dest: Value) -> Pour {
    let entrance = maze.ends().entrance;
    let ground = before.holding(maze, source);
    let mut wet = before.holding(maze, dest);
    // The handout does not ask where a neighbour's colour came from, so every cell that has it is a start.
    wet.set(entrance, true);
    let beside_wet = ground.without(&ground.clear_of(&wet));
    let mut grid = ByteGrid::of_plane(ground);
    let mut pour = Pour::new(source, dest, before);
    let start = grid.index_of(entrance);
    grid[start] = 0;
    pour.push_wave(std::iter::once(entrance));
    let first = beside_wet.positions().map(|pos| grid.index_of(pos)).collect();
    sweep(&mut grid, first, |number, grid, painted| {
        pour.push_wave(painted.iter().map(|&index| grid.pos(index)));
        if number < sweeps_allowed(maze.size()) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    pour
}

/// Paints the non-zero cells of `field`, starting from those of `first`, and gives `each` every sweep's cells.
fn sweep(
    grid: &mut ByteGrid,
    first: Vec<CellIndex>,
    mut each: impl FnMut(usize, &ByteGrid, &[CellIndex]) -> ControlFlow<()>,
) {
    let mut waiting = first;
    let mut painted = Vec::new();
    for number in 1.. {
        painted.clear();
        painted.extend(waiting.drain(..).filter(|&index| std::mem::take(&mut grid[index]) != 0));
        let mut done = 0;
        while let Some(&index) = painted.get(done) {
            let [north, south, east, west] = grid.around(index);
            painted.extend([south, east].into_iter().filter(|&near| std::mem::take(&mut grid[near]) != 0));
            waiting.extend([north, west].into_iter().filter(|&near| grid[near] != 0));
            done += 1;
        }
        if painted.is_empty() || each(number, grid, &painted).is_break() {
            break;
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use proptest::prelude::*;

    use super::*;
    use crate::generate::Recipe;
    use crate::maze::{Matrix, Pos};
    use crate::testing::{mazes_with_any_ends, seeded};

    /// One sweep, word for word, with rows or with columns as the outer loop.
    fn sweep_by_hand(matrix: &mut Matrix, source: Value, dest: Value, by_columns: bool) {
        let mut order: Vec<Pos> = matrix.size().positions().collect();
        order.sort_by_key(|pos| if by_columns { pos.col } else { pos.row });
        for pos in order {
            if matrix.get(pos) == Some(source)
                && matrix.size().neighbours(pos).any(|near| matrix.get(near) == Some(dest))
            {
                matrix.set(pos, dest);
            }
        }
    }

    fn check(maze: &Maze, by_columns: bool) {
        let verdict = crate::solve(maze).verdict();
        let ends = maze.ends();
        let size = maze.size();
        if verdict != Verdict::Stuck {
            let mut matrix =
                Matrix::from(&if verdict == Verdict::Alive { maze.clone() } else { maze.without_minotaurs() });
            matrix.set(ends.entrance, Value::Paint);
            let needed = (1..).find(|_| {
                sweep_by_hand(&mut matrix, Value::Corridor, Value::Paint, by_columns);
                matrix.get(ends.exit) == Some(Value::Paint)
            });
            assert_eq!(Sweeps::of(maze, verdict).needed, needed, "{maze:?}");
        }

        let mut matrix = Matrix::from(maze);
        for mut pour in SweptSolve::of(maze).pours {
            matrix.set(ends.entrance, pour.stage().dest);
            for sweep in 1..=sweeps_allowed(size) {
                sweep_by_hand(&mut matrix, pour.stage().source, pour.stage().dest, by_columns);
                pour.wind_to(1 + sweep);
                assert!(size.positions().all(|pos| Some(pour.frame().value(maze, pos)) == matrix.get(pos)), "{maze:?}");
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn random_grids_match_the_handout_word_for_word(maze in mazes_with_any_ends(14), by_columns: bool) {
            check(&maze, by_columns);
        }

        #[test]
        fn winding_mazes_do_too_and_the_fair_ones_get_the_right_answer(seed: u64, verdict in 0..3usize, by_columns: bool) {
            let maze = Recipe { seed, verdict: Some(Verdict::VARIANTS[verdict]), ..Recipe::new(7, 6) }.generate().unwrap();
            check(&maze, by_columns);
            let fair = crate::solve::Fairness::of(&maze).is_fair();
            prop_assert!(!fair || SweptSolve::of(&maze).answer == Verdict::VARIANTS[verdict]);
        }
    }
}
