//! Ways to turn a plain maze into a test case. Each returns `None` if this maze does not suit it.

use crate::generate::Dice;
use crate::maze::{Cell, Direction, Maze, Pos};
use crate::repair::{harmless_cells, inner_chokepoints};
use crate::solve::{region, route};

fn put(maze: &mut Maze, dice: &mut Dice, cells: impl IntoIterator<Item = Pos>, cell: Cell) -> Option<()> {
    let inner = |&pos: &Pos| !maze.size().on_border(pos) && maze.get(pos) == Cell::Corridor;
    let pos = dice.pick(&cells.into_iter().filter(inner).collect::<Vec<_>>())?;
    maze.set(pos, cell);
    Some(())
}

pub fn lurk(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, harmless_cells(maze).positions(), Cell::Minotaur)
}

pub fn entomb(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    lurk(maze, dice)?;
    let lair = maze.minotaurs().positions().next()?;
    maze.size().neighbours(lair).for_each(|near| maze.set(near, Cell::Wall));
    Some(())
}

pub fn block_shortest(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let shortest = route(maze)?;
    put(maze, dice, shortest.cells(), Cell::Minotaur)?;
    (route(maze)?.moves().len() > shortest.moves().len()).then_some(())
}

pub fn ambush(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, inner_chokepoints(maze), Cell::Minotaur)
}

/// Walls off the route somewhere in its later part, and past any minotaur on it.
pub fn plug(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let cells = inner_chokepoints(&maze.without_minotaurs());
    let after =
        cells.iter().position(|&pos| maze.get(pos) == Cell::Minotaur).map_or(cells.len() / 3, |index| index + 2);
    put(maze, dice, cells.into_iter().skip(after), Cell::Wall)
}

/// Walls up a corner of the route, with the minotaur on the cell before it.
pub fn ambush_at_a_wall(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let cells = inner_chokepoints(maze);
    let turns = |cells: &&[Pos]| cells[0].row != cells[2].row && cells[0].col != cells[2].col;
    let corner = dice.pick(&cells.windows(3).filter(turns).collect::<Vec<_>>())?;
    put(maze, dice, [corner[0]], Cell::Minotaur)?;
    put(maze, dice, [corner[1]], Cell::Wall)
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

pub fn haunt_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, region(maze.open(), maze.ends().exit).positions(), Cell::Minotaur)
}

pub fn guard_entrance(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().entrance, Direction::East), Cell::Minotaur)
}

pub fn guard_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().exit, Direction::West), Cell::Minotaur)
}

pub fn seal_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().exit, Direction::West), Cell::Wall)
}

pub fn false_exit(maze: &mut Maze, _: &mut Dice) -> Option<()> {
    maze.set(Pos::new(1, maze.size().width() - 1), Cell::Corridor);
    Some(())
}

/// Opens facing gaps in the border, which would be joined if the maze wrapped round.
pub fn breach(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let col = 1 + 2 * dice.below(maze.size().width() / 2);
    [0, maze.size().height() - 1].into_iter().for_each(|row| maze.set(Pos::new(row, col), Cell::Corridor));
    breach_sides(maze, dice)
}

pub fn breach_sides(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let row = 3 + 2 * dice.below(maze.size().height() / 2 - 1);
    [0, maze.size().width() - 1].into_iter().for_each(|col| maze.set(Pos::new(row, col), Cell::Corridor));
    Some(())
}

/// Walls up the cell in front of each end, and leads round it along the border.
pub fn sidestep(maze: &mut Maze, _: &mut Dice) -> Option<()> {
    at_both_ends(maze, &[(0, 1)], &[(1, 0), (2, 0)])
}

/// Leads the way from each end through the top or the bottom row.
pub fn skirt(maze: &mut Maze, _: &mut Dice) -> Option<()> {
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
pub fn coil(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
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
