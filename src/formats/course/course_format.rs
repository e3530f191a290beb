//! The value that describes a format. It is stored as it is, so its field names are part of the `.ron` format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::header;
use crate::formats::{ReadOptions, Warning, ends};
use crate::generate::{EndPlace, EndPlaces, Recipe};
use crate::maze::{Maze, Pos};

/// How one course writes its mazes. The default is the handout's `maze.txt`.
///
/// An end is shown by its marker if it has one, else by the header or footer, else by a gap. If the format has none of
/// these, the end must be where the sample has it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct CourseFormat {
    /// The text of a wall cell. Like the other symbols, it may be a number or two characters.
    pub wall: String,
    pub corridor: String,
    pub minotaur: Option<String>,
    pub entrance: Option<String>,
    pub exit: Option<String>,
    /// The text between two cells.
    pub separator: String,
    /// The text before the first cell of each row.
    pub row_start: String,
    /// The text after the last cell of each row.
    pub row_end: String,
    /// The lines above the maze, with fields such as `{width}` for their numbers.
    pub header: String,
    /// The lines below the maze, in the same form.
    pub footer: String,
    pub line_end: String,
    pub final_newline: bool,
    /// Whether the ends are the border's two gaps.
    pub ends_are_gaps: bool,
    /// The row and column of the sample's entrance. A negative number counts from the far side, where -1 is the last.
    pub entrance_at: (i32, i32),
    pub exit_at: (i32, i32),
    /// The further symbols that a maze may have, such as a key. Each comes after its cell as `maze.txt` has it.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub further: BTreeSet<(char, String)>,
    /// The checksum of the sample's maze, if the header or the footer has a number that is known only for that maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<u64>,
}

impl Default for CourseFormat {
    fn default() -> Self {
        Self {
            wall: "#".to_owned(),
            corridor: " ".to_owned(),
            minotaur: Some("M".to_owned()),
            entrance: None,
            exit: None,
            separator: String::new(),
            row_start: String::new(),
            row_end: String::new(),
            header: String::new(),
            footer: String::new(),
            line_end: "\n".to_owned(),
            final_newline: true,
            ends_are_gaps: false,
            entrance_at: (1, 0),
            exit_at: (-2, -1),
            further: BTreeSet::new(),
            sample: None,
        }
    }
}

impl CourseFormat {
    /// Completes a format that has its sample's symbols and lines, once the ends of the sample's `maze` are known.
    pub(in crate::formats) fn learn_ends_and_header(&mut self, maze: &Maze) {
        let (width, height) = (maze.size().width(), maze.size().height());
        if !maze.has_handout_ends() {
            let from_nearest_side =
                |index: usize, side: usize| index as i32 - if 2 * index < side { 0 } else { side as i32 };
            let place = |pos: Pos| (from_nearest_side(pos.row, height), from_nearest_side(pos.col, width));
            (self.entrance_at, self.exit_at) = (place(maze.ends().entrance), place(maze.ends().exit));
        }
        self.ends_are_gaps = ends::from_two_gaps(maze, &ReadOptions::default()) == Ok(maze.ends());
        [self.header, self.footer] = header::learn([&self.header, &self.footer], maze);
        let has_unknown = [&self.header, &self.footer].into_iter().any(|lines| header::has_unknown(lines));
        self.sample = has_unknown.then(|| maze.checksum());
    }

    /// Returns the format, or `None` if it is the handout's.
    pub fn unless_default(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    /// Returns true if `warning` only describes what this format keeps. Further symbols are still worth a warning.
    pub fn explains(&self, warning: &Warning) -> bool {
        let kept = ["line-ends", "no-final-newline", "skipped-text", "blank-lines", "spaced-columns"];
        kept.contains(&warning.code) || (warning.code == "read-as" && self.further.is_empty())
    }

    /// Returns `recipe` with the ends placed as the sample's are, and with a minotaur only if there is a symbol for one.
    pub fn adapt(&self, recipe: Recipe) -> Recipe {
        let harmless_minotaur = recipe.harmless_minotaur && self.minotaur.is_some();
        Recipe { ends: Some(self.end_places()), harmless_minotaur, fair: false, ..recipe }
    }

    /// Returns a blank `maze` with its ends moved to any places that the format requires.
    #[cfg(feature = "gui")]
    pub fn with_required_ends(&self, maze: &Maze) -> Maze {
        let (places, mut ends) = (self.end_places(), maze.ends());
        for (place, end) in [(places.entrance, &mut ends.entrance), (places.exit, &mut ends.exit)] {
            *end = place.in_maze_of(maze.size()).filter(|_| place.is_fixed).unwrap_or(*end);
        }
        if ends.entrance == ends.exit { maze.clone() } else { maze.with_ends_opened(ends) }
    }

    /// Returns true if the header or the footer gives the maze's size.
    #[cfg(feature = "gui")]
    pub(in crate::formats) fn gives_size(&self) -> bool {
        header::has_size(&self.header) || header::has_size(&self.footer)
    }

    /// Returns true if two files that have these formats belong to one course.
    pub fn is_like(&self, other: &Self) -> bool {
        [&self.wall, &self.corridor, &self.separator] == [&other.wall, &other.corridor, &other.separator]
            && (&self.entrance, &self.exit) == (&other.entrance, &other.exit)
    }

    /// Returns the markers of the entrance and the exit. One symbol for both does not tell them apart, so it is neither's.
    pub(super) fn markers(&self) -> [Option<&str>; 2] {
        if self.entrance == self.exit { [None; 2] } else { [self.entrance.as_deref(), self.exit.as_deref()] }
    }

    /// Returns, for the entrance and the exit, whether a marker or a number says where it is.
    fn names_ends(&self) -> [bool; 2] {
        let [entrance, exit] = self.markers();
        let lines = [self.header.as_str(), &self.footer].concat();
        [entrance.is_some() || lines.contains("{entrance_"), exit.is_some() || lines.contains("{exit_")]
    }

    /// Returns true if a file in this format says where both ends are, so that they can be anywhere.
    pub fn has_free_ends(&self) -> bool {
        self.names_ends() == [true; 2]
    }

    /// Returns where a generated maze gets its ends.
    pub fn end_places(&self) -> EndPlaces {
        let usual = Self::default();
        let are_handouts = (self.entrance_at, self.exit_at) == (usual.entrance_at, usual.exit_at);
        let place = |(row, col): (i32, i32), is_named: bool| EndPlace {
            row,
            col,
            is_fixed: are_handouts || !(is_named || self.ends_are_gaps),
        };
        let [entrance, exit] = self.names_ends();
        EndPlaces {
            entrance: place(self.entrance_at, entrance),
            exit: place(self.exit_at, exit),
            are_gaps: self.ends_are_gaps && !self.has_free_ends(),
        }
    }

    /// Returns a few words that tell this format from others, such as `walls '%', ends at two gaps`.
    pub fn name(&self) -> String {
        let ends = match self.markers() {
            [Some(entrance), Some(exit)] => format!("ends '{}' and '{}'", entrance.trim(), exit.trim()),
            _ if self.has_free_ends() => "ends given by numbers".to_owned(),
            _ if self.ends_are_gaps => "ends at two gaps".to_owned(),
            _ => "ends in fixed places".to_owned(),
        };
        format!("walls '{}', {ends}", self.wall.trim())
    }
}
