//! Rooms and the thin walls between them, however they were drawn.

use crate::maze::{Cell, Maze, Pos, Size, SizeError};

/// A place where a wall may stand. Rows and columns count rooms, and go one past the last for the far border.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Above { row: usize, col: usize },
    LeftOf { row: usize, col: usize },
}

/// The maze of so many rooms. The corners between rooms are solid, whether or not they were drawn.
pub fn maze(across: usize, down: usize, has_wall: impl Fn(Side) -> bool) -> Result<Maze, SizeError> {
    Ok(Maze::from_fn(Size::of_rooms(across, down)?, |pos| {
        let (row, col) = (pos.row / 2, pos.col / 2);
        let is_wall = match (pos.row % 2, pos.col % 2) {
            (0, 0) => true,
            (0, _) => has_wall(Side::Above { row, col }),
            (_, 0) => has_wall(Side::LeftOf { row, col }),
            _ => false,
        };
        if is_wall { Cell::Wall } else { Cell::Corridor }
    }))
}

/// The cell of a room.
pub fn room(row: usize, col: usize) -> Pos {
    Pos::new(2 * row + 1, 2 * col + 1)
}
