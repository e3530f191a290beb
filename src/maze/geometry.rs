use std::fmt;
use std::ops::Range;

/// The offsets to the four cells that touch a cell only at a corner.
pub const CORNERS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// A cell's place, counted from 0 with row 0 on top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// Rows above this cell.
    pub row: usize,
    /// Columns left of this cell.
    pub col: usize,
}

/// One move. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, strum::Display)]
pub enum Direction {
    /// Up a row.
    North,
    /// Down a row.
    South,
    /// Right a column.
    East,
    /// Left a column.
    West,
}

/// A maze's width and height in cells, each known to be within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

/// A side was outside [`Size::MIN_SIDE`] to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a maze of {width}x{height} cells is too {}: the smallest is 3x3 and the largest 10,001x10,001",
    if self.is_too_large() { "large" } else { "small" })]
pub struct SizeError {
    width: usize,
    height: usize,
}

/// Where the walker starts and where it must get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ends {
    /// Where every pour is made.
    pub entrance: Pos,
    /// The way out.
    pub exit: Pos,
}

/// A rectangle of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Pos {
    /// The cell at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}

impl Direction {
    /// The four moves.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::South => Self::North,
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }

    /// The change in row and in column.
    pub(crate) fn delta(self) -> (isize, isize) {
        match self {
            Self::North => (-1, 0),
            Self::South => (1, 0),
            Self::East => (0, 1),
            Self::West => (0, -1),
        }
    }

    /// Up or left: against the order in which the handout's sweeps visit cells.
    pub(crate) fn is_backward(self) -> bool {
        matches!(self, Self::North | Self::West)
    }
}

impl Size {
    /// The fewest cells on a side.
    pub const MIN_SIDE: usize = 3;
    /// The most cells on a side.
    pub const MAX_SIDE: usize = 10_001;

    /// The rooms across and down of the course's six test mazes.
    pub(crate) const COURSE_ROOMS: [(usize, usize); 6] =
        [(10, 10), (10, 50), (50, 10), (30, 30), (100, 100), (150, 150)];

    /// A size in cells.
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width, height })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// The size of a maze of `across` by `down` rooms, with a wall's thickness around each.
    pub fn of_rooms(across: usize, down: usize) -> Result<Self, SizeError> {
        let cells = |rooms: usize| rooms.saturating_mul(2).saturating_add(1);
        Self::new(cells(across), cells(down))
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// Whether `pos` is a cell of a maze this size.
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    /// The cell one move from `pos`, unless the move leaves the maze.
    pub fn step(self, pos: Pos, direction: Direction) -> Option<Pos> {
        self.offset(pos, direction.delta())
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.area().positions()
    }

    pub(crate) fn offset(self, pos: Pos, (rows, cols): (isize, isize)) -> Option<Pos> {
        let moved = Pos::new(pos.row.checked_add_signed(rows)?, pos.col.checked_add_signed(cols)?);
        self.contains(moved).then_some(moved)
    }

    pub(crate) fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(pos, direction))
    }

    pub(crate) fn cells(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn area(self) -> Area {
        Area { rows: 0..self.height, cols: 0..self.width }
    }

    pub(crate) fn on_border(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row == self.height - 1 || pos.col == self.width - 1
    }

    pub(crate) fn border(self) -> impl Iterator<Item = Pos> {
        self.area().outline()
    }
}

#[cfg(feature = "gui")]
impl Size {
    /// Returns the size in the course's unit, such as `10x10 rooms`. A maze with an even side has no whole number of
    /// rooms, so its size is in cells.
    pub(crate) fn in_words(self) -> String {
        self.in_rooms().unwrap_or_else(|| format!("{self} cells"))
    }

    /// Returns the size in both units, such as `10x10 rooms (21x21 cells)`.
    pub(crate) fn in_full(self) -> String {
        self.in_rooms().map_or_else(|| self.in_words(), |rooms| format!("{rooms} ({self} cells)"))
    }

    /// Returns the rooms across and down, unless a side has an even number of cells.
    pub(crate) fn rooms(self) -> Option<(usize, usize)> {
        (self.width % 2 == 1 && self.height % 2 == 1).then_some((self.width / 2, self.height / 2))
    }

    fn in_rooms(self) -> Option<String> {
        self.rooms().map(|(across, down)| format!("{across}x{down} rooms"))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl SizeError {
    pub(crate) fn is_too_large(&self) -> bool {
        self.width.max(self.height) > Size::MAX_SIDE
    }
}

impl Ends {
    /// The ends as the handout has them: `(1, 0)` and `(height-2, width-1)`.
    pub fn handout(size: Size) -> Self {
        Self { entrance: Pos::new(1, 0), exit: Pos::new(size.height - 2, size.width - 1) }
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        pos == self.entrance || pos == self.exit
    }

    pub(crate) fn named(self) -> [(&'static str, Pos); 2] {
        [("entrance", self.entrance), ("exit", self.exit)]
    }
}

impl Area {
    pub fn of_cell(pos: Pos) -> Self {
        Self::spanning(pos, pos)
    }

    /// The smallest area that holds both cells.
    pub fn spanning(a: Pos, b: Pos) -> Self {
        Self { rows: a.row.min(b.row)..a.row.max(b.row) + 1, cols: a.col.min(b.col)..a.col.max(b.col) + 1 }
    }

    pub fn including(&self, pos: Pos) -> Self {
        let stretch = |range: &Range<usize>, index: usize| range.start.min(index)..range.end.max(index + 1);
        Self { rows: stretch(&self.rows, pos.row), cols: stretch(&self.cols, pos.col) }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    pub fn corner(&self) -> Pos {
        Pos::new(self.rows.start, self.cols.start)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        self.rows.flat_map(move |row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }

    /// The outermost cells, each once, in reading order.
    pub fn outline(self) -> impl Iterator<Item = Pos> {
        let Self { rows, cols } = self;
        rows.clone().flat_map(move |row| {
            let whole = row == rows.start || row + 1 == rows.end;
            let stride = if whole { 1 } else { cols.len().saturating_sub(1).max(1) };
            cols.clone().step_by(stride).map(move |col| Pos::new(row, col))
        })
    }
}
