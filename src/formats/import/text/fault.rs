//! Every reason to refuse a text, each with its way out.

use super::symbols::{self, named};
use crate::formats::{Meaning, ReadError};
use crate::maze::Pos;
use crate::words;

/// A line and a column of the file, both counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

pub enum TextFault {
    NoMaze,
    TooManyLines(usize),
    SecondMaze,
    /// Something that only `--exact` forbids.
    NotExact(Inexact),

    TiledMap,
    RoomCodes,
    RoomRecords,

    MapSize,
    MapHeight {
        stated: usize,
        found: usize,
    },
    MapWidth(usize),
    MapWithoutEnds,

    EmptyLinesOrRows,
    RowCutShort,
    RowTooLong {
        length: usize,
        width: usize,
    },
    RowTooShort {
        length: usize,
        width: usize,
    },
    /// A short row that padding would give a gap. `as_exit` is that gap, if naming it as the exit is a way out.
    RowOpensBorder {
        as_exit: Option<Pos>,
        has_two_gaps: bool,
    },
    BetweenCells,
    EdgesIndentedDifferently,
    RowIndentedLess,
    TextBeside,
    HalfCell,
    Tab,
    Invisible(char),

    NotACell(String),
    ValueMissing,
    TooManyValues,
    UnevenValues {
        count: usize,
        width: usize,
    },
    EndsLine,
    OutsideBrackets,
    RowNotClosed,
    ListNotClosed,
    ListNotOpened,

    /// `as_cells` has the characters that, as walls, would make the drawing readable a character a cell.
    OutOfLine {
        symbol: char,
        as_cells: Option<String>,
    },
    PartOfWall,
    NoBottomWall,
    CrowdedRoom,
    /// A mark in this room stands where an underscore would show the wall below it.
    MarkHidesFloor(Pos),

    WallUnclear(Vec<char>),
    Stray(Stray),
    /// The minotaur's symbol occurs only on an end that the options give.
    MinotaurOrMarker {
        symbol: char,
        end: Meaning,
    },
    SecondEnd {
        end: Meaning,
        first: Place,
    },
    OneEnd {
        symbol: char,
        marked: Meaning,
        missing: Meaning,
    },
}

pub enum Inexact {
    OtherLine,
    Length { length: usize, width: usize },
    Symbol(char),
}

/// A symbol with no meaning.
pub struct Stray {
    pub symbol: char,
    /// Those that have none either.
    pub others: Vec<char>,
    pub wall: char,
    pub corridor: char,
    /// The ends that such symbols may be meant to mark.
    pub ends: Vec<(Meaning, Pos)>,
}

const REDRAW: &str = "Have the program that made it print the maze, with '#' for wall or with '+--+' and '|'";
const FIX_MAP: &str = "Make the header and the rows agree";
const FIX_BRACKETS: &str = "Put each row in one pair of brackets";

impl TextFault {
    pub fn at(self, place: Place) -> ReadError {
        ReadError::from(self).at(place.line, place.column)
    }

    /// Whether a meaning for a symbol, or a place for an end, is a way out.
    fn choices_help(&self) -> bool {
        matches!(
            self,
            Self::RowOpensBorder { .. }
                | Self::MinotaurOrMarker { .. }
                | Self::OutOfLine { as_cells: Some(_), .. }
                | Self::MapWithoutEnds
                | Self::WallUnclear(_)
                | Self::Stray(_)
                | Self::SecondEnd { .. }
                | Self::OneEnd { .. }
        )
    }

    fn cause(&self) -> String {
        let lengths = |length, width| format!("this row has {length} characters, but the maze is {width} wide");
        match self {
            Self::NoMaze => "no maze was found in this file".into(),
            Self::TooManyLines(most) => format!("the file is too large: it has over {}", words::count(*most, "line")),
            Self::SecondMaze => "a second maze seems to start here".into(),
            Self::NotExact(Inexact::OtherLine) => "this line is not a row of the maze".into(),
            Self::NotExact(Inexact::Symbol(c)) => format!("{} is not a character of maze.txt", named(*c)),
            Self::NotExact(Inexact::Length { length, width })
            | Self::RowTooLong { length, width }
            | Self::RowTooShort { length, width } => lengths(length, width),
            Self::TiledMap => "this is a Tiled map, and not a square one with a single CSV layer".into(),
            Self::RoomCodes => "this file has a hex digit or a number for the walls of each room, not cells".into(),
            Self::RoomRecords => "this file has a record for each room, not a grid of cells".into(),
            Self::MapSize => "the map's width or height is not a number".into(),
            Self::MapHeight { stated, found } => format!("the header gives {stated} rows, and {found} follow"),
            Self::MapWidth(width) => format!("this row is not {width} cells wide, as the header says"),
            Self::MapWithoutEnds => "a Moving AI map marks no entrance or exit".into(),
            Self::EmptyLinesOrRows => "empty lines part all the rows, and without them the maze has no way in or out, \
                                       so they may be rows of corridor that lost their spaces"
                .into(),
            Self::RowCutShort => "this line of walls seems to be a row that was cut short".into(),
            Self::RowOpensBorder { .. } => "this row is too short, and padding it would open the border".into(),
            Self::BetweenCells => "this stands between two cells, where every other row has a space".into(),
            Self::EndsLine => {
                "this line of four numbers may give the entrance and the exit, and does not fit as a row".into()
            }
            Self::MarkHidesFloor(_) => "this mark hides whether its room has a wall below it".into(),
            Self::MinotaurOrMarker { symbol, end } => {
                format!(
                    "{} stands only on the {}, so it may be a minotaur or just a marker",
                    named(*symbol),
                    end.name()
                )
            }
            Self::EdgesIndentedDifferently => "the first and last rows are indented differently".into(),
            Self::RowIndentedLess => "this row is indented less than the others".into(),
            Self::HalfCell => "this cell is half wall, and in every other row two characters make a cell".into(),
            Self::TextBeside => "this text stands beside the maze, outside its walls".into(),
            Self::Tab => "a tab stands in this row, and editors disagree on its width".into(),
            Self::Invisible(c) => format!("{} stands in this row", named(*c)),
            Self::NotACell(value) => format!("{:?} is not a cell", value.chars().take(12).collect::<String>()),
            Self::ValueMissing => "a value is missing before this one".into(),
            Self::TooManyValues => "this row is too large: it has over 10,001 cells".into(),
            Self::UnevenValues { count, width } => format!("this row has {count} values, and the others have {width}"),
            Self::OutsideBrackets => "this stands outside the brackets of any row".into(),
            Self::RowNotClosed => "a row starts here before the last one is closed".into(),
            Self::ListNotClosed => "the matrix ends before its last closing bracket".into(),
            Self::ListNotOpened => "this bracket closes nothing".into(),
            Self::OutOfLine { symbol, .. } => {
                format!("{} is out of line with the rooms of this drawing with thin walls", named(*symbol))
            }
            Self::PartOfWall => "only part of a wall is drawn here".into(),
            Self::NoBottomWall => "no wall is drawn below this row of rooms".into(),
            Self::CrowdedRoom => "this is a second mark in one room".into(),
            Self::WallUnclear(kinds) => {
                format!("the border does not show what is wall in this file, which is drawn with {}", names(kinds))
            }
            Self::Stray(Stray { symbol, others, .. }) => match others.len() {
                0 => format!("{} has no meaning in this maze", named(*symbol)),
                1 => format!("{} has no meaning in this maze, nor has {}", named(*symbol), names(others)),
                _ => format!("{} has no meaning in this maze, nor have {}", named(*symbol), names(others)),
            },
            Self::SecondEnd { end, first } => {
                let Place { line, column } = first;
                format!("a second {} is marked here; the first is at line {line}, column {column}", end.name())
            }
            Self::OneEnd { symbol, marked, missing } => {
                let (marked, missing) = (marked.name(), missing.name());
                format!("{} marks the {marked}, but no single cell is marked as the {missing}", named(*symbol))
            }
        }
    }

    fn remedy(&self) -> String {
        match self {
            Self::NoMaze => "A maze is rows of '#' for wall and space for corridor".into(),
            Self::TooManyLines(_) | Self::TooManyValues => "Use a maze of at most 10,001 cells a side".into(),
            Self::SecondMaze => "Keep one maze in each file".into(),
            Self::NotExact(_) => "Fix the file, or leave out --exact to have it repaired".into(),
            Self::TiledMap => "In Tiled, keep only the layer of walls, set the map's orientation to orthogonal and \
                               its tile layer format to CSV, and save it as .tmx"
                .into(),
            Self::RoomCodes | Self::RoomRecords => REDRAW.into(),
            Self::MapSize | Self::MapHeight { .. } | Self::MapWidth(_) => FIX_MAP.into(),
            Self::MapWithoutEnds => "Give them with --entrance R,C and --exit R,C".into(),
            Self::EmptyLinesOrRows => "Delete the empty lines, or fill them with spaces".into(),
            Self::RowCutShort => "Make it as wide as the maze, or delete it if it is no row".into(),
            Self::RowTooLong { .. } => "Delete the extra characters".into(),
            Self::RowTooShort { .. } => "Add the missing cells".into(),
            Self::EdgesIndentedDifferently | Self::RowIndentedLess => "Indent all rows alike".into(),
            Self::RowOpensBorder { as_exit, has_two_gaps } => {
                let mut remedy = "Put back the missing wall. If the gap is meant, fill the row with spaces".to_owned();
                if let Some(Pos { row, col }) = as_exit {
                    remedy += &format!(", or give --exit {row},{col}");
                }
                if *has_two_gaps {
                    remedy += ", or give --ends gaps";
                }
                remedy
            }
            Self::BetweenCells => "Line this row up with the others. If the spaces are corridors, give --exact".into(),
            Self::EndsLine => "Delete it and give the ends with --entrance R,C and --exit R,C. If it is a row, make \
                               it as long as the others"
                .into(),
            Self::MarkHidesFloor(Pos { row, col }) => format!(
                "Put '_' or a space in its place. If it marks an end, then give --entrance {row},{col} or --exit {row},{col}"
            ),
            Self::MinotaurOrMarker { symbol, .. } => {
                format!("Give --corridor {symbol} if it is a marker, or --minotaur {symbol} if it is a minotaur")
            }
            Self::HalfCell => "Draw each cell with two of the same character".into(),
            Self::TextBeside => "Replace all such text with spaces".into(),
            Self::Tab => "Replace it with spaces".into(),
            Self::Invisible(_) => "Delete it".into(),
            Self::NotACell(_) | Self::ValueMissing => "Give each cell one whole number or one character".into(),
            Self::UnevenValues { .. } => "Give every row the same number".into(),
            Self::OutsideBrackets | Self::RowNotClosed | Self::ListNotOpened => FIX_BRACKETS.into(),
            Self::ListNotClosed => "Copy the whole matrix".into(),
            Self::OutOfLine { as_cells: None, .. } => "Line it up with the other rows".into(),
            Self::OutOfLine { as_cells: Some(walls), .. } => {
                format!(
                    "Line it up with the other rows. If each character is a cell, say which are which with --wall and \
                     --corridor, such as --wall '{walls}' if all of those are walls"
                )
            }
            Self::PartOfWall => "Draw all of it, or none".into(),
            Self::NoBottomWall => "Copy the whole drawing".into(),
            Self::CrowdedRoom => "Leave one mark in each room".into(),
            Self::WallUnclear(kinds) => format!("Say which are which with {}", flags_for(kinds)),
            Self::Stray(stray) => stray.remedy(),
            Self::SecondEnd { end, .. } => format!("Remove one, or choose with --{} R,C", end.name()),
            Self::OneEnd { missing, .. } => format!("Mark it too, or give it with --{} R,C", missing.name()),
        }
    }
}

impl Stray {
    fn remedy(&self) -> String {
        let (wall, corridor) = (named(self.wall), named(self.corridor));
        let flags = flags_for(&[&[self.symbol], &self.others[..]].concat());
        let mut remedy = format!("If it is a typo, put {wall} for wall or {corridor} for corridor; ");
        if !self.ends.is_empty() {
            let ends = self.ends.iter().map(|(end, pos)| format!("--{} {},{}", end.name(), pos.row, pos.col));
            remedy += &format!("if it marks an end, give {}; ", ends.collect::<Vec<_>>().join(" "));
        }
        remedy + &format!("if not, say what it means with {flags}")
    }
}

fn names(symbols: &[char]) -> String {
    words::list(symbols.iter().map(|&c| named(c)))
}

fn flags_for(symbols: &[char]) -> String {
    const FLAGS: &str = "--wall CHARS, --corridor CHARS or --minotaur CHARS";
    match symbols.iter().find_map(|&c| symbols::long_number(c)) {
        Some(number) => format!("{FLAGS}, with a comma after each number, as in '{number},'"),
        None => FLAGS.to_owned(),
    }
}

impl From<TextFault> for ReadError {
    fn from(fault: TextFault) -> Self {
        let error = Self::new(fault.cause(), fault.remedy());
        if fault.choices_help() { error.needing_choices() } else { error }
    }
}
