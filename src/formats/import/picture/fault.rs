//! What can be wrong with a picture, or worth saying about it, and the words for each.

use super::grid::{Grid, GridKind};
use crate::formats::{ReadError, Warning};
use crate::maze::{Ends, EndsError, Pos, SizeError};
use crate::words;

const IN_THE_EDITOR: &str = "Open it in the editor, where you can set the grid and the colours";

#[derive(Clone, Debug, PartialEq)]
pub enum PictureFault {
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
pub enum PictureQuestion {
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

impl PictureFault {
    pub fn question(&self) -> PictureQuestion {
        match *self {
            Self::LightOrDark { .. } => PictureQuestion::WallColour,
            Self::UnknownColours { possible_ends, .. } | Self::RedAtAnEnd { possible_ends } => {
                PictureQuestion::Colours { possible_ends }
            }
            _ => PictureQuestion::Grid,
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

impl From<PictureFault> for ReadError {
    fn from(fault: PictureFault) -> Self {
        let correctable = |cause: &str, remedy: &str| Self::new(cause, remedy).needing_choices();
        match fault {
            PictureFault::Damaged(why) => {
                Self::new(format!("this picture is damaged ({why})"), "Save or download it again")
            }
            PictureFault::TooLarge { width, height } => Self::new(
                format!(
                    "a picture of {width}x{height} pixels is too large: the limits are 10,001 cells a side and 128 million pixels"
                ),
                "Use a smaller picture",
            ),
            PictureFault::Animated => Self::new("this is an animation", "Save the frame that shows the maze as a PNG"),
            PictureFault::OfASolve => Self::new(
                "this is a picture of a solve, with layers and words on it",
                "Open the maze file, or a plain PNG of it",
            ),
            PictureFault::Size(error) => error.into(),
            PictureFault::NotedEnds(error) => Self::new(error.to_string(), "Export the picture again"),
            PictureFault::PaintedOver(pos) => correctable(
                &format!("the cell at {pos} is not clearly dark (wall), light (corridor) or red (minotaur)"),
                "Export the picture again",
            ),
            PictureFault::OneColour => Self::new(
                "this picture is all of one colour, and not clearly dark (wall) and light (corridor)",
                "Use a picture that shows the maze's walls",
            ),
            PictureFault::Photograph => correctable(
                "this looks like a photograph: it has many shades, and no flat colours for wall and corridor",
                "Use a drawing or a screenshot of the maze",
            ),
            PictureFault::NotStraight => correctable(
                "most lines in this picture are curved or slanted, as in a round maze or a photograph",
                "Use an upright picture of a maze on a square grid, cropped to the maze, or open it in the editor",
            ),
            PictureFault::NoGrid => correctable("no even grid with an outer wall fits this picture", IN_THE_EDITOR),
            PictureFault::MaybePixels => correctable(
                "no even grid fits this picture, unless its cells are as small as pixels",
                "If they are, give --entrance R,C and --exit R,C; if not, open it in the editor and set the grid",
            ),
            PictureFault::UnclearCell { x, y } => correctable(
                &format!("the picture is neither clearly wall nor clearly corridor near the pixel at x {x}, y {y}"),
                IN_THE_EDITOR,
            ),
            PictureFault::TwoGrids(grids) => {
                let [first, second] = (*grids).map(|grid| {
                    let squares = if grid.kind == GridKind::Rooms { "rooms" } else { "cells" };
                    format!("{}x{} {squares}", grid.across.count, grid.down.count)
                });
                correctable(&format!("two grids fit this picture: {first} and {second}"), IN_THE_EDITOR)
            }
            PictureFault::LightOrDark { coloured_cells } => {
                let mut cause = "it is not clear whether the walls are the dark cells or the light cells".to_owned();
                if !coloured_cells.is_empty() {
                    cause += &format!(", in a picture with {coloured_cells}");
                }
                correctable(&cause, "Open it in the editor, which asks you")
            }
            PictureFault::UnknownColours { cells, possible_ends } => correctable(
                &format!("this picture has {cells}, and it is not clear what the colours mean"),
                &remedy_for_colours(possible_ends),
            ),
            PictureFault::RedAtAnEnd { possible_ends } => correctable(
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
                    GridKind::Cells => format!("{pixels} a cell"),
                    GridKind::Rooms => format!("thin walls between {}x{} rooms", grid.across.count, grid.down.count),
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
