//! Brings a maze whose ends lie elsewhere on its border into the handout's form.

use crate::maze::{Area, Cell, Direction, Ends, Maze, Plane, Pos, Size, SizeError};
use crate::solve::{route, solve};

/// One lane round the maze is often enough. Two always are, since the corridors can then wind past each other.
const MARGINS: [usize; 2] = [3, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FitError {
    #[error(
        "the {0} at {1} is inside the maze, where no corridor from outside can reach it. Move it to the border first."
    )]
    Inside(&'static str, Pos),
    #[error("the entrance and the exit touch, so each cannot have a corridor of its own. Move one of them first.")]
    Touching,
    #[error("with a margin, {0}.")]
    Size(#[from] SizeError),
}

/// The maze inside a margin of wall, with a corridor from each of the handout's ends to the old one. The two
/// corridors never touch, so the verdict stays.
pub fn fit(maze: &Maze) -> Result<Maze, FitError> {
    if maze.has_handout_ends() {
        return Ok(maze.clone());
    }
    if let Some((end, pos)) = maze.ends().named().into_iter().find(|&(_, pos)| !maze.size().on_border(pos)) {
        return Err(FitError::Inside(end, pos));
    }
    for margin in MARGINS {
        let size = Size::new(maze.size().width() + 2 * margin, maze.size().height() + 2 * margin)?;
        let Some(corridors) = corridors(maze, size, margin) else { continue };
        let inner = |pos: Pos| maze.size().offset(pos, (-(margin as isize), -(margin as isize)));
        let fitted = Maze::from_fn(size, |pos| {
            inner(pos).map_or(if corridors.get(pos) { Cell::Corridor } else { Cell::Wall }, |pos| maze.get(pos))
        });
        debug_assert_eq!(solve(&fitted).verdict(), solve(maze).verdict());
        return Ok(fitted);
    }
    Err(FitError::Touching)
}

fn corridors(maze: &Maze, size: Size, margin: usize) -> Option<Plane> {
    let (ends, old) = (Ends::handout(size), maze.ends());
    let lane = |depth: usize| Area { rows: depth..size.height() - depth, cols: depth..size.width() - depth }.outline();
    // From just outside an old end, straight out to the lane at `depth`.
    let spoke = |end: Pos, depth: usize| -> Option<Vec<Pos>> {
        let way = [Direction::West, Direction::East, Direction::North, Direction::South]
            .into_iter()
            .find(|&way| maze.size().step(end, way).is_none())?;
        let moved = Pos::new(end.row + margin, end.col + margin);
        Some(std::iter::successors(size.step(moved, way), |&pos| size.step(pos, way)).take(margin - depth).collect())
    };
    let dig = |cells: Plane, avoid: &Plane, entrance: Pos, exit: Pos| {
        let way = route(&Maze::from_corridors(cells.clear_of(avoid)).with_ends(Ends { entrance, exit }))?;
        Some(Plane::of_cells(size, way.cells()))
    };
    let depth = margin - 2;
    let (inward, outward) = (spoke(old.entrance, depth)?, spoke(old.exit, 1)?);
    let lead_in = (1..=depth).flat_map(|at| [Pos::new(at, 1), Pos::new(depth, at)]).chain([ends.entrance]);
    let reserved = Plane::of_cells(size, outward.iter().copied().chain(size.step(ends.exit, Direction::West)));
    let first = dig(
        Plane::of_cells(size, lane(depth).chain(lead_in).chain(inward.clone())),
        &reserved,
        ends.entrance,
        inward[0],
    )?;
    let second =
        dig(Plane::of_cells(size, lane(1).chain(outward.clone()).chain([ends.exit])), &first, outward[0], ends.exit)?;
    Some(first.combine(&second, |a, b| a | b))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mazes, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_two_border_cells_apart_fit_with_the_same_verdict(maze in mazes(9), picks: [prop::sample::Index; 2]) {
            let border: Vec<Pos> = maze.size().border().collect();
            let [entrance, exit] = picks.map(|pick| *pick.get(&border));
            let maze = maze.with_ends(Ends { entrance, exit });
            match fit(&maze) {
                Ok(fitted) => prop_assert!(fitted.has_handout_ends() && solve(&fitted).verdict() == solve(&maze).verdict()),
                Err(error) => prop_assert!(error == FitError::Touching && entrance.distance(exit) <= 1, "{maze:?}"),
            }
        }
    }
}
