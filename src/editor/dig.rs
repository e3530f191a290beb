//! What Dig does to cells. It changes only rooms and the walls between two rooms.

use super::Pen;
use super::trail::Stops;
use crate::maze::{Cell, Maze, Pos};

/// Opens the rooms and walls along `trail`, or closes its walls. A minotaur stays.
pub fn along(maze: &mut Maze, trail: &[Pos], closing: bool) {
    for &pos in trail {
        let is_room = Stops::Rooms.contains(maze.size(), pos);
        match maze.get(pos) {
            Cell::Wall if !closing => maze.set(pos, Cell::Corridor),
            Cell::Corridor if closing && !is_room && !maze.ends().contains(pos) => maze.set(pos, Cell::Wall),
            _ => {}
        }
    }
}

/// Toggles a wall. In a room it places the minotaur, if the pen has one. `closing` closes a wall or removes a minotaur.
pub fn click(maze: &mut Maze, pos: Pos, pen: &Pen, closing: bool) {
    let is_room = Stops::Rooms.contains(maze.size(), pos);
    let is_wall = Stops::Rooms.either_side(maze.size(), pos).is_some();
    if closing && maze.get(pos) == Cell::Minotaur && (is_room || is_wall) {
        maze.set(pos, Cell::Corridor);
    } else if is_wall {
        along(maze, &[pos], closing || maze.get(pos) == Cell::Corridor);
    } else if is_room && pen.cell == Cell::Minotaur && !pen.protects(maze, pos) {
        if pen.moves_the_minotaur() {
            *maze = maze.without_minotaurs();
        }
        maze.set(pos, Cell::Minotaur);
    } else if is_room {
        along(maze, &[pos], closing);
    }
}

#[cfg(test)]
mod tests;
