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

/// Toggles a wall. If the pen has the minotaur, it places that in a room or an open passage, and makes no wall.
/// `closing` closes a wall or removes a minotaur.
pub fn click(maze: &mut Maze, pos: Pos, pen: &Pen, closing: bool) {
    let is_room = Stops::Rooms.contains(maze.size(), pos);
    let is_between_rooms = Stops::Rooms.either_side(maze.size(), pos).is_some();
    let cell = maze.get(pos);
    if !is_room && !is_between_rooms {
        return;
    }
    if closing && cell == Cell::Minotaur {
        maze.set(pos, Cell::Corridor);
    } else if pen.cell == Cell::Minotaur && (is_room || cell != Cell::Wall) && !pen.protects(maze, pos) {
        if pen.moves_the_minotaur() {
            *maze = maze.without_minotaurs();
        }
        maze.set(pos, Cell::Minotaur);
    } else {
        along(maze, &[pos], closing || cell == Cell::Corridor);
    }
}

#[cfg(test)]
mod tests;
