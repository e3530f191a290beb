//! What can be wrong with a picture, or worth saying about it, and the words for each.

use super::grid::{Grid, Kind};
use crate::formats::{ReadError, Warning};
use crate::maze::{Ends, EndsError, Pos, SizeError};
use crate::words;

const IN_THE_EDITOR: &str = "Open it in the editor, where you can set the grid and the colours";

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Damaged(String),
    TooLarge { width: usize, height: usize },
    Animated,
    OfASolve,
    Size(SizeError),
    NotedEnds(EndsError),
    PaintedOver(Pos),
    OneColour,
    Photograph,
    NotStraight,
    NoGrid,
    MaybePixels,
    UnclearCell { x: usize, y: usize },
    TwoGrids(Box<[Grid; 2]>),
    LightOrDark { coloured_cells: String },
    UnknownColours { cells: String, possible_ends: Option<Ends> },
    RedAtAnEnd { possible_ends: Option<Ends> },
}

/// What a person can be asked about a picture that was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Is the grid that was guessed the right one?
    Grid,
    /// Are the walls dark or light?
    WallColour,
    /// Are the coloured cells these ends, or minotaurs, or only corridor?
    Colours { possible_ends: Option<Ends> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    ReadAs { grid: Grid, has_dark_walls: bool },
    Minotaurs(usize),
    ColouredEnds(Ends),
    MarkersOnGivenEnds,
    DrawnRoute,
    UnclearCells(usize),
}

impl Fault {
    pub fn question(&self) -> Question {
        match *self {
            Self::LightOrDark { .. } => Question::WallColour,
            Self::UnknownColours { possible_ends, .. } | Self::RedAtAnEnd { possible_ends } => {
                Question::Colours { possible_ends }
            }
            _ => Question::Grid,
        }
    }
}

fn remedy_for_colours(possible_ends: Option<Ends>) -> String {
    let Some(Ends { entrance, exit }) = possible_ends else {
        return "Open it in the editor, where you can say what the colours mean".to_owned();
    };
    format!(
        "If the two coloured cells are the ends, give --entrance {},{} --exit {},{}. Otherwise open the picture in the editor",
        entrance.row, entrance.col, exit.row, exit.col
    )
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        let correctable = |cause: &str, remedy: &str| Self::new(cause, remedy).needing_choices();
        match fault {
            Fault::Damaged(why) => Self::new(format!("this picture is damaged ({why})"), "Save or download it again"),
            Fault::TooLarge { width, height } => Self::new(
                format!(
                    "a picture of {width}x{height} pixels is too large: the limits are 10,001 cells a side and 128 million pixels"
                ),
                "Use a smaller picture",
            ),
            Fault::Animated => Self::new("this is an animation", "Save the frame that shows the maze as a PNG"),
            Fault::OfASolve => Self::new(
                "this is a picture of a solve, with layers and words on it",
                "Open the maze file, or a plain PNG of it",
            ),
            Fault::Size(error) => error.into(),
            Fault::NotedEnds(error) => Self::new(error.to_string(), "Export the picture again"),
            Fault::PaintedOver(pos) => correctable(
                &format!("the cell at {pos} is not clearly dark (wall), light (corridor) or red (minotaur)"),
                "Export the picture again",
            ),
            Fault::OneColour => Self::new(
                "this picture is all of one colour, and not clearly dark (wall) and light (corridor)",
                "Use a picture that shows the maze's walls",
            ),
            Fault::Photograph => correctable(
                "this looks like a photograph: it has many shades, and no flat colours for wall and corridor",
                "Use a drawing or a screenshot of the maze",
            ),
            Fault::NotStraight => correctable(
                "most lines in this picture are curved or slanted, as in a round maze or a photograph",
                "Use an upright picture of a maze on a square grid, cropped to the maze, or open it in the editor",
            ),
            Fault::NoGrid => correctable("no even grid with an outer wall fits this picture", IN_THE_EDITOR),
            Fault::MaybePixels => correctable(
                "no even grid fits this picture, unless its cells are as small as pixels",
                "If they are, give --entrance R,C and --exit R,C; if not, open it in the editor and set the grid",
            ),
            Fault::UnclearCell { x, y } => correctable(
                &format!("the picture is neither clearly wall nor clearly corridor near the pixel at x {x}, y {y}"),
                IN_THE_EDITOR,
            ),
            Fault::TwoGrids(grids) => {
                let [first, second] = (*grids).map(|grid| {
                    let squares = if grid.kind == Kind::Rooms { "rooms" } else { "cells" };
                    format!("{}x{} {squares}", grid.across.count, grid.down.count)
                });
                correctable(&format!("two grids fit this picture: {first} and {second}"), IN_THE_EDITOR)
            }
            Fault::LightOrDark { coloured_cells } => {
                let mut cause = "it is not clear whether the walls are the dark cells or the light cells".to_owned();
                if !coloured_cells.is_empty() {
                    cause += &format!(", in a picture with {coloured_cells}");
                }
                correctable(&cause, "Open it in the editor, which asks you")
            }
            Fault::UnknownColours { cells, possible_ends } => correctable(
                &format!("this picture has {cells}, and it is not clear what the colours mean"),
                &remedy_for_colours(possible_ends),
            ),
            Fault::RedAtAnEnd { possible_ends } => correctable(
                "a red cell at the entrance or the exit could be a minotaur, or only a marker of that end",
                &remedy_for_colours(possible_ends),
            ),
        }
    }
}

impl From<Remark> for Warning {
    fn from(remark: Remark) -> Self {
        match remark {
            Remark::ReadAs { grid, has_dark_walls } => {
                let pitch = (grid.across.pitch() * 10.0).round() / 10.0;
                let pixels = if pitch == 1.0 { "1 pixel".to_owned() } else { format!("{pitch} pixels") };
                let drawn = match grid.kind {
                    Kind::Cells => format!("{pixels} a cell"),
                    Kind::Rooms => format!("thin walls between {}x{} rooms", grid.across.count, grid.down.count),
                };
                let (wall, corridor) = if has_dark_walls { ("dark", "light") } else { ("light", "dark") };
                Self::new(
                    "read-as",
                    format!("read as a picture with {drawn}: {wall} as wall and {corridor} as corridor"),
                )
            }
            Remark::Minotaurs(count) => {
                Self::new("read-as", format!("read red as minotaur, in {}", words::count(count, "cell")))
            }
            Remark::MarkersOnGivenEnds => Self::new("read-as", "read the colour on each given end as its marker"),
            Remark::ColouredEnds(Ends { entrance, exit }) => Self::new(
                "read-as",
                format!("read the red and the green cell as the ends, at {entrance} and at {exit}"),
            ),
            Remark::DrawnRoute => Self::new("drawn-route", "read the coloured line as a drawn route, so as corridor"),
            Remark::UnclearCells(count) => Self::new(
                "unclear-cells",
                format!("the picture is neither clearly wall nor clearly corridor in {}", words::count(count, "cell")),
            ),
        }
    }
}
