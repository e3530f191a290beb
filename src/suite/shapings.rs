//! Ways to turn a plain maze into a test case. Each returns `None` if this maze does not suit it.

use super::surroundings::Surroundings;
use crate::generate::Dice;
use crate::generate::repair::{harmless_cells, inner_chokepoints};
use crate::maze::{Cell, Direction, Maze, Pos};
use crate::solve::{region, route};

fn put(maze: &mut Maze, dice: &mut Dice, cells: impl IntoIterator<Item = Pos>, cell: Cell) -> Option<()> {
    let inner = |&pos: &Pos| !maze.size().on_border(pos) && maze.get(pos) == Cell::Corridor;
    let pos = dice.pick(&cells.into_iter().filter(inner).collect::<Vec<_>>())?;
    maze.set(pos, cell);
    Some(())
}

pub fn minotaur_off_route(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, harmless_cells(maze).positions(), Cell::Minotaur)
}

/// Puts the minotaur on any inner corridor whose surroundings pass `test`.
pub fn minotaur_where(maze: &mut Maze, dice: &mut Dice, test: fn(&Surroundings) -> bool) -> Option<()> {
    let cells = maze.corridors().positions().filter(|&pos| !maze.size().on_border(pos)).collect();
    minotaur_among(maze, dice, cells, test)
}

/// The same, on a cell that every route passes.
pub fn minotaur_on_route_where(maze: &mut Maze, dice: &mut Dice, test: fn(&Surroundings) -> bool) -> Option<()> {
    minotaur_among(maze, dice, inner_chokepoints(maze), test)
}

fn minotaur_among(
    maze: &mut Maze,
    dice: &mut Dice,
    mut cells: Vec<Pos>,
    test: fn(&Surroundings) -> bool,
) -> Option<()> {
    dice.shuffle(&mut cells);
    let pos = cells.into_iter().find(|&pos| test(&Surroundings::of(maze, pos)))?;
    put(maze, dice, [pos], Cell::Minotaur)
}

/// Puts the minotaur on a cell with walls at all its sides.
pub fn minotaur_walled_in(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let size = maze.size();
    let enclosed = |&pos: &Pos| !size.on_border(pos) && size.neighbours(pos).all(|near| maze.get(near) == Cell::Wall);
    maze.set(dice.pick(&size.positions().filter(enclosed).collect::<Vec<_>>())?, Cell::Minotaur);
    Some(())
}

/// Keeps only a maze that has a route already.
pub fn has_route(maze: &mut Maze, _: &mut Dice) -> Option<()> {
    route(maze).map(|_| ())
}

pub fn minotaur_on_shortest_route(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let shortest = route(maze)?;
    put(maze, dice, shortest.cells(), Cell::Minotaur)?;
    (route(maze)?.moves().len() > shortest.moves().len()).then_some(())
}

pub fn minotaur_on_route(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, inner_chokepoints(maze), Cell::Minotaur)
}

/// Walls off the route somewhere in its later part, and past any minotaur on it.
pub fn wall_on_route(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let cells = inner_chokepoints(&maze.without_minotaurs());
    let after =
        cells.iter().position(|&pos| maze.get(pos) == Cell::Minotaur).map_or(cells.len() / 3, |index| index + 2);
    put(maze, dice, cells.into_iter().skip(after), Cell::Wall)
}

pub fn add_inner_wall(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.corridors().positions(), Cell::Wall)
}

/// Opens a wall inside the entrance's ground and one inside the exit's.
pub fn add_loops(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    for (_, end) in maze.ends().named() {
        let (ground, size) = (region(maze.open(), end), maze.size());
        let joins = |&pos: &Pos| {
            let open: Vec<Pos> = size.neighbours(pos).filter(|&near| maze.open().get(near)).collect();
            !size.on_border(pos)
                && !maze.open().get(pos)
                && open.len() == 2
                && open.iter().all(|&near| ground.get(near))
        };
        maze.set(dice.pick(&size.positions().filter(joins).collect::<Vec<_>>())?, Cell::Corridor);
    }
    Some(())
}

pub fn minotaur_at_entrance(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().entrance, Direction::East), Cell::Minotaur)
}

pub fn minotaur_at_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().exit, Direction::West), Cell::Minotaur)
}

pub fn wall_at_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().exit, Direction::West), Cell::Wall)
}

pub fn wall_at_entrance(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().entrance, Direction::East), Cell::Wall)
}

/// Gaps that would lead to the exit if the maze wrapped round at its top or its right.
pub fn gaps_up_and_right(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    facing_gaps(maze, dice, Direction::North)?;
    facing_gaps(maze, dice, Direction::East)
}

/// The same at its bottom or its left. One maze cannot have all four, or the two grounds would have to cross.
pub fn gaps_down_and_left(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    facing_gaps(maze, dice, Direction::South)?;
    facing_gaps(maze, dice, Direction::West)
}

/// Opens the border where the safe ground meets its `side`, and straight across from there by the exit's ground.
fn facing_gaps(maze: &mut Maze, dice: &mut Dice, side: Direction) -> Option<()> {
    let size = maze.size();
    let safe = region(&maze.corridors(), maze.ends().entrance);
    let way_out = region(&maze.corridors(), maze.ends().exit);
    let across = |pos: Pos| match side {
        Direction::North | Direction::South => Pos::new(size.height() - 1 - pos.row, pos.col),
        Direction::East | Direction::West => Pos::new(pos.row, size.width() - 1 - pos.col),
    };
    let joins = |&gap: &Pos| {
        size.step(gap, side).is_none()
            && size.step(gap, side.opposite()).is_some_and(|inside| safe.get(inside) && way_out.get(across(inside)))
    };
    let gap = dice.pick(&size.border().filter(joins).collect::<Vec<_>>())?;
    maze.set(gap, Cell::Corridor);
    maze.set(across(gap), Cell::Corridor);
    Some(())
}

/// Walls up the cell in front of each end, and leads round it along the border.
pub fn sideways_ends(maze: &mut Maze, _: &mut Dice) -> Option<()> {
    at_both_ends(maze, &[(0, 1)], &[(1, 0), (2, 0)])
}

/// Leads the way from each end through the top or the bottom row.
pub fn route_along_border(maze: &mut Maze, _: &mut Dice) -> Option<()> {
    at_both_ends(maze, &[(0, 2), (1, 1)], &[(-1, 1), (-1, 2), (-1, 3)])
}

/// Sets cells at these rows and columns from the entrance, and the same turned half round at the exit.
fn at_both_ends(maze: &mut Maze, walls: &[(isize, isize)], corridors: &[(isize, isize)]) -> Option<()> {
    for (end, sign) in [(maze.ends().entrance, 1), (maze.ends().exit, -1)] {
        for (offsets, cell) in [(walls, Cell::Wall), (corridors, Cell::Corridor)] {
            for (rows, cols) in offsets {
                maze.set(maze.size().offset(end, (rows * sign, cols * sign))?, cell);
            }
        }
    }
    Some(())
}

/// Redraws the maze as a short route along the top and the right, and one dead end that coils through the rest.
pub fn long_dead_end(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let (size, ends, by_rows) = (maze.size(), maze.ends(), dice.one_in(2));
    let (last_row, last_col) = (size.height() - 2, size.width() - 2);
    *maze = Maze::from_fn(size, |pos @ Pos { row, col }| {
        let (along, across, far) =
            if by_rows { (col, row.wrapping_sub(2), last_col - 2) } else { (row.wrapping_sub(2), col, last_row - 2) };
        let in_coil =
            row >= 3 && col <= last_col - 2 && (across % 2 == 1 || along == if across % 4 == 2 { far } else { 1 });
        let open = row == 1 || col == last_col || (row, col) == (2, 1) || in_coil;
        if ends.contains(pos) || (open && !size.on_border(pos)) { Cell::Corridor } else { Cell::Wall }
    });
    Some(())
}
