//! Growing a maze around what has been drawn.

use super::Dice;
use super::sets::Sets;
use crate::maze::{Area, Cell, Direction, Maze, Plane, Pos};
use crate::progress::{Cancelled, Progress};

/// Joins the closed rooms in `area` to each other and to the passages beside them.
///
/// It only opens walls, never one between two dug rooms, and never one whose sides are connected already. So there is
/// no new loop, and a route that was dug stays the only one.
pub fn fill_in(maze: &Maze, area: &Area, seed: u64, progress: &Progress) -> Result<Maze, Cancelled> {
    let dice = &mut Dice::new(seed);
    let mut rooms: Vec<Pos> =
        area.clone().positions().filter(|&pos| is_room(maze, pos) && !is_dug(maze, pos)).collect();
    let closed = Plane::of_cells(maze.size(), rooms.iter().copied());
    let mut connected = ConnectedMaze::of(maze, progress)?;
    dice.shuffle(&mut rooms);
    for &room in &rooms {
        connected.open_unless_it_loops(room);
    }

    // Walks make winding corridors, which are then joined wherever they are still apart.
    let mut unvisited = closed.clone();
    for (done, &start) in rooms.iter().enumerate() {
        progress.report(done, 2 * rooms.len())?;
        let mut next = Some(start).filter(|&room| unvisited.get(room));
        while let Some(room) = next {
            unvisited.set(room, false);
            let mut ways = ways_from(maze, room, dice);
            next = ways
                .find(|way| unvisited.get(way.room) && connected.open_unless_it_loops(way.wall))
                .map(|way| way.room);
        }
    }
    for (done, &room) in rooms.iter().enumerate() {
        progress.report(rooms.len() + done, 2 * rooms.len())?;
        for way in ways_from(maze, room, dice) {
            if area.contains(way.wall) && (closed.get(way.room) || is_dug(maze, way.room)) {
                connected.open_unless_it_loops(way.wall);
            }
        }
    }
    Ok(connected.maze)
}

/// A neighbouring room, and the wall before it.
struct Way {
    wall: Pos,
    room: Pos,
}

/// In an order that the dice choose.
fn ways_from<'a>(maze: &'a Maze, room: Pos, dice: &mut Dice) -> impl Iterator<Item = Way> + use<'a> {
    let mut directions = Direction::ALL;
    dice.shuffle(&mut directions);
    directions.into_iter().filter_map(move |direction| {
        let wall = maze.size().step(room, direction)?;
        let room = maze.size().step(wall, direction)?;
        is_room(maze, room).then_some(Way { wall, room })
    })
}

fn is_room(maze: &Maze, pos: Pos) -> bool {
    pos.row % 2 == 1 && pos.col % 2 == 1 && !maze.size().on_border(pos)
}

/// An end in the border does not count, since closed rooms start with those.
fn is_dug(maze: &Maze, room: Pos) -> bool {
    let size = maze.size();
    maze.open().get(room) && size.neighbours(room).any(|near| maze.open().get(near) && !size.on_border(near))
}

/// A maze that knows which of its open cells are connected. It goes by cells, as a drawing need not keep to rooms.
struct ConnectedMaze {
    maze: Maze,
    sets: Sets,
}

impl ConnectedMaze {
    fn of(maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let mut connected = Self { maze: maze.clone(), sets: Sets::new(maze.size().cells()) };
        for patch in maze.open().patches() {
            progress.report(0, 1)?;
            for pos in maze.open().cells_of(patch) {
                connected.join_to_neighbours(pos);
            }
        }
        Ok(connected)
    }

    /// Returns whether it opened the cell.
    fn open_unless_it_loops(&mut self, pos: Pos) -> bool {
        if self.maze.open().get(pos) {
            return false;
        }
        let mut met = [None; 4];
        for (index, near) in self.maze.size().neighbours(pos).enumerate() {
            if self.maze.open().get(near) {
                let set = Some(self.sets.find(self.index(near)));
                if met.contains(&set) {
                    return false;
                }
                met[index] = set;
            }
        }
        self.maze.set(pos, Cell::Corridor);
        self.join_to_neighbours(pos);
        true
    }

    fn join_to_neighbours(&mut self, pos: Pos) {
        for near in self.maze.size().neighbours(pos) {
            if self.maze.open().get(near) {
                self.sets.join(self.index(pos), self.index(near));
            }
        }
    }

    fn index(&self, pos: Pos) -> usize {
        pos.row * self.maze.size().width() + pos.col
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::generate::repair::changes;
    use crate::generate::{Blank, Recipe};
    use crate::maze::Size;
    use crate::solve::{Statistics, route};
    use crate::testing::{mazes_with_any_ends, seeded};

    fn filled(maze: &Maze, seed: u64) -> Maze {
        fill_in(maze, &maze.size().area(), seed, &Progress::default()).unwrap()
    }

    fn route_of(maze: &Maze) -> Vec<Pos> {
        route(maze).unwrap().cells().collect()
    }

    /// Pairs of open cells that share a side, less those that a tree for each region would have.
    fn loops(maze: &Maze) -> usize {
        let mut left = (**maze.open()).clone();
        let mut regions = 0;
        for pos in maze.open().positions() {
            if left.get(pos) {
                left = left.without(&crate::solve::region(maze.open(), pos));
                regions += 1;
            }
        }
        let sides = maze.open().positions().flat_map(|pos| maze.size().neighbours(pos));
        sides.filter(|&near| maze.open().get(near)).count() / 2 + regions - maze.open().count()
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn a_dug_route_becomes_the_route_of_a_perfect_maze(across in 1..12usize, down in 1..12usize, seed: u64, solid: bool) {
            let wanted = route_of(&Recipe { seed, ..Recipe::new(across, down) }.generate().unwrap());
            let size = Size::of_rooms(across, down).unwrap();
            let mut maze = if solid { Maze::filled(size, Cell::Wall) } else { Blank::ClosedRooms.maze(size) };
            for &pos in &wanted {
                maze.set(pos, Cell::Corridor);
            }
            let maze = filled(&maze, seed);
            prop_assert_eq!(route_of(&maze), wanted);
            prop_assert_eq!((Statistics::of(&maze).sealed_regions, maze.open().count()), (0, 2 * across * down + 1));
        }

        #[test]
        fn any_drawing_only_loses_walls_in_the_area_and_gains_no_loop(maze in mazes_with_any_ends(16), seed: u64, skip in 0..3usize) {
            let size = maze.size();
            let area = Area { rows: skip..size.height(), cols: 0..size.width() - skip };
            let after = fill_in(&maze, &area, seed, &Progress::default()).unwrap();
            prop_assert_eq!(loops(&after), loops(&maze));
            for pos in changes(&maze, &after).positions() {
                let is_post = pos.row % 2 == 0 && pos.col % 2 == 0;
                prop_assert!(maze.get(pos) == Cell::Wall && area.contains(pos) && !size.on_border(pos) && !is_post);
            }
        }
    }

    #[test]
    fn the_seed_decides_the_maze() {
        let closed = Blank::ClosedRooms.maze(Size::of_rooms(6, 6).unwrap());
        assert_eq!(filled(&closed, 1), filled(&closed, 1));
        assert_ne!(filled(&closed, 1), filled(&closed, 2));
    }

    #[test]
    fn a_wall_between_two_dug_rooms_stays() {
        let maze = crate::read(b"#####\n    #\n#####\n#    \n#####\n").unwrap().maze;
        assert_eq!(filled(&maze, 1), maze);
    }
}
