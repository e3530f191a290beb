use super::Route;
use super::byte_grid::{ByteGrid, CellIndex};
use crate::maze::{Cell, Maze, Pos};

const GROUND: u8 = 1;
const ROUTE: u8 = 2;
/// A cell further along the route that has been reached from an earlier one without following it.
const SKIPPED_TO: u8 = 3;

/// The cells where one more minotaur would turn `ALIVE` into `DEAD`, in order from the entrance, both ends included.
/// `route` is the maze's reported route. A maze that is not `ALIVE` has none.
///
/// Every chokepoint lies on that route. Walk it, and from each cell flood the side ground, noting where the flood
/// rejoins the route further on. A cell is a chokepoint if no flood so far has rejoined beyond it.
pub fn chokepoints(maze: &Maze, route: &Route) -> Vec<Pos> {
    if !route.minotaurs().is_empty() {
        return Vec::new();
    }
    let mut grid = ByteGrid::new(maze, |cell| if cell == Cell::Corridor { GROUND } else { 0 });
    for pos in route.cells() {
        let index = grid.index_of(pos);
        grid[index] = ROUTE;
    }
    let mut found = Vec::new();
    let mut rejoins_ahead = 0usize;
    let mut stack: Vec<CellIndex> = Vec::new();
    for pos in route.cells() {
        let index = grid.index_of(pos);
        if grid[index] == SKIPPED_TO {
            rejoins_ahead -= 1;
        }
        grid[index] = 0;
        if rejoins_ahead == 0 {
            found.push(pos);
        }
        stack.push(index);
        while let Some(index) = stack.pop() {
            for near in grid.around(index) {
                match grid[near] {
                    GROUND => {
                        grid[near] = 0;
                        stack.push(near);
                    }
                    ROUTE => {
                        grid[near] = SKIPPED_TO;
                        rejoins_ahead += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::testing::{mazes_with_any_ends, seeded};
    use crate::{Cell, Verdict, route, solve};

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn they_are_the_cells_where_a_minotaur_kills(maze in mazes_with_any_ends(10)) {
            let kills = |&pos: &_| {
                let mut with = maze.clone();
                with.set(pos, Cell::Minotaur);
                solve(&maze).verdict() == Verdict::Alive && solve(&with).verdict() == Verdict::Dead
            };
            let mut found = route(&maze).map_or(Vec::new(), |route| super::chokepoints(&maze, &route));
            found.sort();
            prop_assert_eq!(found, maze.size().positions().filter(kills).collect::<Vec<_>>());
        }
    }
}
