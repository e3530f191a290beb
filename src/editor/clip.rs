use super::Point;
use crate::formats::{self, ReadError};
use crate::maze::{Area, Cell, Maze, Pos, Size};

/// A rectangle of cells on its way somewhere. Unlike a maze it may be a single cell. It prints as maze text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// Each as long as the first, in the characters of `maze.txt`.
    rows: Vec<String>,
}

impl Clip {
    pub fn of(maze: &Maze, area: &Area) -> Self {
        Self { rows: area.rows.clone().map(|row| maze.row_text(row)[area.cols.clone()].to_owned()).collect() }
    }

    /// Plain rows are taken as they are, margins and all. Anything else is read as a file would be.
    pub fn parse(text: &str) -> Result<Self, ReadError> {
        let rows: Vec<&str> = text.trim_matches(['\r', '\n']).lines().take(Size::MAX_SIDE + 1).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        let plain = rows.iter().all(|row| row.bytes().all(|symbol| Cell::from_symbol(symbol).is_some()));
        if plain && width > 0 && width.max(rows.len()) <= Size::MAX_SIDE {
            return Ok(Self { rows: rows.into_iter().map(|row| format!("{row:width$}")).collect() });
        }
        let maze = formats::read_with_handout_ends(text.as_bytes())?.maze;
        Ok(Self::of(&maze, &maze.size().area()))
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The cells that it covers with its top left at `corner`.
    pub fn area_at(&self, corner: Point, size: Size) -> Area {
        let far_corner =
            Point { row: corner.row + self.height() as isize - 1, col: corner.col + self.width() as isize - 1 };
        corner.span(far_corner, size)
    }

    pub fn cells_at(&self, corner: Point, size: Size) -> impl Iterator<Item = (Pos, Cell)> {
        self.area_at(corner, size).positions().filter_map(move |pos| {
            let row = &self.rows[(pos.row as isize - corner.row) as usize];
            Some((pos, Cell::from_symbol(row.as_bytes()[(pos.col as isize - corner.col) as usize])?))
        })
    }
}

impl std::fmt::Display for Clip {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for row in &self.rows {
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}
