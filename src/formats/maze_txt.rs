//! `maze.txt` and `answer-maze.txt`, byte for byte as graders expect them.

use std::path::Path;

use super::packing::{canonical_bytes, has_open_side, has_spaced_edge};
use super::{ReadOptions, ends};
use crate::fs::disk;
use crate::maze::{Maze, Verdict};

pub const MAZE_FILE: &str = "maze.txt";
pub const ANSWER_FILE: &str = "answer-maze.txt";

/// What `maze.txt`, or another course's format, cannot say about a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Loss {
    /// The ends are not the handout's, and the file marks neither.
    #[error("maze.txt does not mark the ends, so the entrance and exit would go back to the handout's places")]
    MovedEnds,
    /// A side has no wall, and would be read as a margin.
    #[error("a side of this maze is wholly open, so maze.txt would read back as a smaller maze")]
    OpenSide,
    /// A wall stands on an end, and a reader would look for the ends elsewhere.
    #[error("a wall stands on the entrance or the exit, so maze.txt would not show where the ends are")]
    HiddenEnds,
    /// Every second column is open, and would be read as the spaces between cells.
    #[error("every second column of this maze is open, so maze.txt would read back as a narrower maze")]
    SpacedColumns,
    /// The maze has a minotaur, and the course's format has none.
    #[error("this maze has a minotaur, and the format has no symbol for one")]
    Minotaur,
    /// A wall or a minotaur stands where the course's format puts a marker.
    #[error("a wall or a minotaur stands on the entrance or the exit, where the format puts a marker")]
    CoveredMarker,
    /// The course's format has gaps for its ends, and the maze's ends are not those gaps.
    #[error(
        "the format shows the ends as the only two gaps in the border, with the entrance leftmost, and this maze's ends are not like that"
    )]
    EndsAreNotGaps,
    /// The course's format does not show the ends, and they are not where its sample has them.
    #[error("the format does not show where the ends are, and this maze does not have them where the sample does")]
    EndsOutOfPlace,
    /// A number in the header of the course's format could mean several things, which differ for this maze.
    #[error("the sample does not settle what a number in its header means, and for this maze it matters")]
    UnsettledHeader,
    /// The file had further symbols, such as keys or costs, and they have no place now that the size has changed.
    #[error("the file has further symbols, such as keys or costs, which have no place in a maze of another size")]
    OtherSymbols,
    /// The maze has further symbols, such as keys or costs, that the format does not have.
    #[error("this maze has further symbols, such as keys or costs, which the format does not have")]
    ForeignSymbols,
    /// The text in the course's format would be read as another maze, or as none.
    #[error("in this format the text would not read back as the same maze")]
    Misread,
}

/// The canonical bytes of `maze.txt`, unless they would read back as another maze.
///
/// ```
/// use mazewright::{Maze, Size};
///
/// assert_eq!(mazewright::to_maze_txt(&Maze::bordered(Size::new(3, 3)?)), Ok(b"###\n   \n###\n".to_vec()));
/// # Ok::<(), mazewright::SizeError>(())
/// ```
pub fn to_maze_txt(maze: &Maze) -> Result<Vec<u8>, Loss> {
    let bytes = to_case_txt(maze)?;
    if ends::from_handout_form(maze, &ReadOptions::default()) == Ok(maze.ends()) {
        Ok(bytes)
    } else {
        Err(Loss::HiddenEnds)
    }
}

/// Like [`to_maze_txt`], for a student's program, which takes the handout's ends even where they are walls.
pub fn to_case_txt(maze: &Maze) -> Result<Vec<u8>, Loss> {
    if !maze.has_handout_ends() {
        return Err(Loss::MovedEnds);
    }
    let bytes = canonical_bytes(maze);
    let loss = if has_open_side(maze) {
        Loss::OpenSide
    } else if has_spaced_edge(maze) {
        Loss::SpacedColumns
    } else {
        return Ok(bytes);
    };
    let reads_back = super::read_with_handout_ends(&bytes).is_ok_and(|reading| reading.maze == *maze);
    if reads_back { Ok(bytes) } else { Err(loss) }
}

/// The answer file: the verdict and, where asked for, the route's moves on a second line.
pub fn answer_text(verdict: Verdict, moves: Option<usize>) -> String {
    moves.map_or_else(|| format!("{verdict}\n"), |moves| format!("{verdict}\n{moves}\n"))
}

/// Whether it is what a program in its folder gets for `maze.txt`. On some disks `Maze.txt` is.
pub fn is_maze_txt(path: &Path) -> bool {
    let name = disk::file_name(path);
    let is_same = || same_file::is_same_file(path, path.with_file_name(MAZE_FILE)).unwrap_or(false);
    name == MAZE_FILE || (name.eq_ignore_ascii_case(MAZE_FILE) && is_same())
}
