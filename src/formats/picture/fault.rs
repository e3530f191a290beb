//! What can be wrong with a picture, or worth saying about it, and the words for each.

use super::grid::{Grid, Kind};
use crate::formats::{ReadError, Warning};
use crate::maze::{EndsError, Pos, SizeError};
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
    UnknownColours(Pos),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    ReadAs { grid: Grid, has_dark_walls: bool },
    Minotaurs(usize),
    ColouredEnds { entrance: Pos, exit: Pos },
    DrawnRoute,
    UnclearCells(usize),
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
                "Use an upright picture of a maze on a square grid, cropped to the maze",
            ),
            Fault::NoGrid => correctable("no even grid with a wall round it fits this picture", IN_THE_EDITOR),
            Fault::MaybePixels => correctable(
                "no even grid fits this picture, unless its cells are as small as pixels",
                "If they are, give --entrance R,C and --exit R,C; if not, open it in the editor and set the grid",
            ),
            Fault::UnclearCell { x, y } => correctable(
                &format!("the picture is neither clearly wall nor clearly corridor near the pixel at x {x}, y {y}"),
                IN_THE_EDITOR,
            ),
            Fault::UnknownColours(pos) => correctable(
                &format!("the coloured cells, such as the one at {pos}, are not plainly ends, minotaurs or a route"),
                "Open it in the editor, where you can say what the colours mean",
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
                    Kind::Rooms => format!("thin walls round {}x{} rooms", grid.across.count, grid.down.count),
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
            Remark::ColouredEnds { entrance, exit } => Self::new(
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
