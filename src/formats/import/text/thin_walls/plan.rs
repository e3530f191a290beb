//! The walls and the marks that were found in a drawing, and how each kind of place in it is read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::drawing::WallDrawing;
use super::strokes::{is_bar, is_dash, is_stroke, may_be_post};
use crate::formats::import::lattice::{self, Side};
use crate::formats::import::text::fault::{Place, TextFault};
use crate::formats::import::text::notice::Notice;
use crate::formats::import::text::sheet::{Sheet, SheetKind, SheetRow, THIN_WALL};
use crate::formats::{Meaning, ReadError, ReadOptions, Warning};
use crate::maze::{Cell, Plane, Pos, Size};

pub struct RoomPlan<'a> {
    drawing: &'a WallDrawing<'a>,
    options: &'a ReadOptions,
    size: Size,
    /// The lines from one wall to the next.
    pitch: usize,
    /// Whether a wall across may be drawn on through a corner.
    fills_corners: bool,
    walls: Plane,
    /// By the row and column of their cells.
    marks: BTreeMap<(usize, usize), (char, Place)>,
    /// Rows of cells whose lines stop before the right wall.
    short_rows: BTreeSet<usize>,
    /// The numbers of lines of walls that stop early, and so may have lost one.
    short_levels: Vec<usize>,
}

impl<'a> RoomPlan<'a> {
    pub fn new(drawing: &'a WallDrawing<'a>, options: &'a ReadOptions, pitch: usize) -> Result<Self, ReadError> {
        let size = Size::of_rooms(drawing.rooms_across(), (drawing.height() - 1) / pitch)?;
        drawing.check_margins()?;
        let (marks, short_rows, short_levels) = Default::default();
        let fills_corners = !drawing.leaves_corners_empty();
        Ok(Self {
            drawing,
            options,
            size,
            pitch,
            fills_corners,
            walls: Plane::empty(size),
            marks,
            short_rows,
            short_levels,
        })
    }

    pub fn across(&self) -> usize {
        self.size.width() / 2
    }

    pub fn down(&self) -> usize {
        self.size.height() / 2
    }

    pub fn add_wall(&mut self, side: Side) {
        self.walls.set(cell_of(side), true);
    }

    /// Anything that could draw a corner may stand in one, as corners are solid anyway.
    fn check_corners(&self, y: usize) -> Result<(), ReadError> {
        let is_corner =
            |c: char| if is_dash(c) { self.fills_corners } else { c == ' ' || is_stroke(c) || may_be_post(c) };
        let mut columns = (0..=self.across()).map(|col| self.drawing.wall_column(col));
        columns.find(|&x| !is_corner(self.drawing.get(y, x))).map_or(Ok(()), |x| Err(self.drawing.out_of_line(y, x)))
    }

    /// Reads line `y` as the walls above a row of rooms.
    pub fn read_level(&mut self, y: usize, row: usize) -> Result<(), ReadError> {
        self.check_corners(y)?;
        let drawing = self.drawing;
        let ends_open = drawing.has_posts || drawing.get(y, drawing.right - 1) == ' ';
        if ends_open && drawing.line(y).length() <= drawing.right {
            self.short_levels.push(drawing.line(y).number);
        }
        let dashes = |y: usize, col: usize| drawing.room_columns(col).map(move |x| is_dash(drawing.get(y, x)));
        for col in 0..self.across() {
            let side = Side::Above { row, col };
            if !dashes(y, col).any(|dash| dash) {
                self.read_marks(y..y + 1, drawing.room_columns(col), cell_of(side))?;
                continue;
            }
            // Some drawings leave a space beside each post, as in `+ - +`. Then no wall is drawn in full.
            let is_like = |other: usize| dashes(y, col).eq(dashes(other, if col == 0 { self.across() - 1 } else { 0 }));
            let is_whole = dashes(y, col).all(|dash| dash) || [0, drawing.height() - 1].into_iter().any(is_like);
            let stray = drawing.room_columns(col).find(|&x| drawing.get(y, x) != ' ' && !is_dash(drawing.get(y, x)));
            if let Some(x) = stray {
                return Err(drawing.out_of_line(y, x));
            }
            if !is_whole {
                return Err(TextFault::PartOfWall.at(drawing.place(y, drawing.room_columns(col).start)));
            }
            self.add_wall(side);
        }
        Ok(())
    }

    /// Reads the walls beside a row of rooms, which takes these lines. With `has_corners`, the last has corners too.
    pub fn read_bars(&mut self, lines: Range<usize>, row: usize, has_corners: bool) -> Result<(), ReadError> {
        let drawing = self.drawing;
        let fills_corners = self.fills_corners;
        let is_blank = |c: char| c == ' ' || (has_corners && (c == '.' || c == ',' || (c == '_' && fills_corners)));
        if self.down() > 1 && lines.clone().all(|y| drawing.line(y).text.is_empty()) {
            return Err(TextFault::SecondMaze.at(drawing.place(lines.end.min(drawing.height() - 1), 0)));
        }
        for col in 0..=self.across() {
            let (side, x) = (Side::LeftOf { row, col }, drawing.wall_column(col));
            match lines.clone().filter(|&y| is_bar(drawing.get(y, x))).count() {
                0 if lines.clone().all(|y| is_blank(drawing.get(y, x))) => {}
                0 => self.read_marks(lines.clone(), x..x + 1, cell_of(side))?,
                bars if bars == lines.len() => self.add_wall(side),
                _ => return Err(TextFault::PartOfWall.at(drawing.place(lines.start, x))),
            }
        }
        if lines.clone().all(|y| drawing.line(y).length() <= drawing.right) {
            self.short_rows.insert(2 * row + 1);
        }
        Ok(())
    }

    /// Gives `cell` the mark in this part of the drawing, where no wall may be.
    pub fn read_marks(&mut self, lines: Range<usize>, columns: Range<usize>, cell: Pos) -> Result<(), ReadError> {
        let is_ground = |c: char| self.options.meaning_of(c) == Some(Meaning::Corridor);
        for (y, x) in lines.flat_map(|y| columns.clone().map(move |x| (y, x))) {
            let c = self.drawing.get(y, x);
            if c == ' ' {
                continue;
            }
            if is_stroke(c) || c == '\t' {
                return Err(self.drawing.out_of_line(y, x));
            }
            let place = self.drawing.place(y, x);
            let mark = self.marks.entry((cell.row, cell.col)).or_insert((c, place));
            if is_ground(mark.0) {
                *mark = (c, place);
            } else if mark.0 != c && !is_ground(c) {
                return Err(TextFault::CrowdedRoom.at(place));
            }
        }
        Ok(())
    }

    pub fn into_sheet(self, warnings: &mut Vec<Warning>) -> Result<Sheet<'static>, ReadError> {
        Notice::add(warnings, Notice::Padded, self.short_levels.iter().copied());
        let drawing = self.drawing;
        let maze = lattice::maze(self.across(), self.down(), |side| self.walls.get(cell_of(side)))?;
        let numbers: Vec<usize> =
            (0..self.size.height()).map(|row| drawing.line(row / 2 * self.pitch + row % 2).number).collect();
        let mut rows = Vec::new();
        for (row, &number) in numbers.iter().enumerate() {
            let symbol = |col: usize| if maze.get(Pos::new(row, col)) == Cell::Wall { THIN_WALL } else { ' ' };
            let mut symbols: Vec<char> = (0..self.size.width()).map(symbol).collect();
            for (&(_, col), &(mark, _)) in self.marks.range((row, 0)..(row + 1, 0)) {
                symbols[col] = mark;
            }
            // Left short, the row is padded and reported like any other.
            if self.short_rows.contains(&row) && !self.options.exact {
                symbols.pop();
            }
            rows.push(SheetRow { number, symbols: symbols.into_iter().collect() });
        }
        let marks = self.marks;
        let place = move |pos: Pos| {
            marks.get(&(pos.row, pos.col)).map_or(Place { line: numbers[pos.row], column: 1 }, |mark| mark.1)
        };
        Ok(Sheet { kind: SheetKind::Rooms, rows, width: self.size.width(), place: Box::new(place) })
    }
}

fn cell_of(side: Side) -> Pos {
    match side {
        Side::Above { row, col } => Pos::new(2 * row, 2 * col + 1),
        Side::LeftOf { row, col } => Pos::new(2 * row + 1, 2 * col),
    }
}
