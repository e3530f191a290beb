//! What Dig does to cells. It changes only rooms and the walls between two rooms.

use super::Pen;
use super::trail::Stops;
use crate::maze::{Cell, Maze, Pos};

/// Opens the rooms and walls along `trail`. With `closing` it closes the walls, or removes the minotaurs if the pen has
/// the minotaur.
pub fn along(maze: &mut Maze, trail: &[Pos], pen: &Pen, closing: bool) {
    let has_minotaur = pen.cell == Cell::Minotaur;
    for &pos in trail {
        let is_room = Stops::Rooms.contains(maze.size(), pos);
        match maze.get(pos) {
            Cell::Wall if !closing => maze.set(pos, Cell::Corridor),
            Cell::Minotaur if closing && has_minotaur => maze.set(pos, Cell::Corridor),
            Cell::Corridor if closing && !has_minotaur && !is_room && !maze.ends().contains(pos) => {
                maze.set(pos, Cell::Wall)
            }
            _ => {}
        }
    }
}

/// Toggles a wall. If the pen has the minotaur, it places that in a room or an open passage, and makes no wall.
/// `closing` removes a minotaur, or else does as in [`along`].
pub fn click(maze: &mut Maze, pos: Pos, pen: &Pen, closing: bool) {
    let is_room = Stops::Rooms.contains(maze.size(), pos);
    let is_between_rooms = Stops::Rooms.either_side(maze.size(), pos).is_some();
    let cell = maze.get(pos);
    if !is_room && !is_between_rooms {
        return;
    }
    if closing && cell == Cell::Minotaur {
        maze.set(pos, Cell::Corridor);
    } else if !closing && pen.cell == Cell::Minotaur && (is_room || cell != Cell::Wall) && !pen.protects(maze, pos) {
        if pen.moves_the_minotaur() {
            *maze = maze.without_minotaurs();
        }
        maze.set(pos, Cell::Minotaur);
    } else {
        along(maze, &[pos], pen, closing || cell == Cell::Corridor);
    }
}

#[cfg(test)]
mod tests;
