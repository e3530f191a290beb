//! The choices that a reader can be given, and how they place the ends.

use super::{Form, Meaning, ReadError, Reading, Warning};
use crate::maze::{Cell, Ends, Pos};
use crate::words;

/// How to read a file. The default repairs what it safely can and decides the rest from the evidence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Repair nothing, and refuse what is not rectangular.
    pub exact: bool,
    /// Where the ends are, unless `entrance` or `exit` says.
    pub ends: EndsFrom,
    /// The entrance, whatever the file says.
    pub entrance: Option<Pos>,
    /// The exit, whatever the file says.
    pub exit: Option<Pos>,
    /// Characters whose meaning is given and not guessed.
    pub meanings: Vec<(char, Meaning)>,
}

/// Where a reader looks for the entrance and the exit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EndsFrom {
    /// The file's markers, and the handout's places in a file without any.
    #[default]
    File,
    /// The handout's places, even in a file with markers.
    Handout,
    /// The border's two gaps. The leftmost, then topmost, is the entrance.
    Gaps,
}

impl ReadOptions {
    pub(super) fn meaning_of(&self, symbol: char) -> Option<Meaning> {
        self.meanings.iter().rev().find(|(given, _)| *given == symbol).map(|&(_, meaning)| meaning)
    }

    /// Whether these options settle an end, so that the file need not.
    pub(super) fn gives(&self, end: Meaning) -> bool {
        self.ends != EndsFrom::File || if end == Meaning::Entrance { self.entrance } else { self.exit }.is_some()
    }

    pub(super) fn place_ends(&self, reading: &mut Reading) -> Result<(), ReadError> {
        let maze = &mut reading.maze;
        let found = match self.ends {
            EndsFrom::File => maze.ends(),
            EndsFrom::Handout => Ends::handout(maze.size()),
            EndsFrom::Gaps => match maze.gaps()[..] {
                [entrance, exit] => Ends { entrance, exit },
                ref gaps => {
                    let cause =
                        format!("the border has {}, and two are needed as the ends", words::count(gaps.len(), "gap"));
                    return Err(
                        ReadError::new(cause, "Name the ends with --entrance R,C and --exit R,C").needing_choices()
                    );
                }
            },
        };
        let ends = Ends { entrance: self.entrance.unwrap_or(found.entrance), exit: self.exit.unwrap_or(found.exit) };
        maze.set_ends(ends).map_err(|error| {
            ReadError::new(error.to_string(), "Give ends as row,column, both counted from 0").needing_choices()
        })?;

        let walled = ends.named().into_iter().filter(|&(_, pos)| maze.get(pos) == Cell::Wall);
        let walled: Vec<String> = walled.map(|(end, pos)| format!("the {end} ({pos})")).collect();
        if walled.is_empty() {
            return Ok(());
        }
        let message = format!("a wall stands on {}, so the maze is STUCK", words::list(walled));
        let advice = "; if the ends are elsewhere, give them with --entrance R,C and --exit R,C";
        reading.warnings.push(Warning::new("blocked-end", message).advising(advice));
        if reading.form != Form::Ron
            && let [first, second] = maze.gaps()[..]
        {
            let message = format!("the border has two gaps, at {first} and at {second}");
            reading
                .warnings
                .push(Warning::new("gaps-elsewhere", message).advising("; --ends gaps makes them the ends"));
        }
        Ok(())
    }
}
