//! One change to a suite. Applying it gives the change that takes it back.

use std::mem::{replace, size_of, size_of_val};

use crate::maze::{Case, Details, Ends, Maze, Suite, SuiteInfo, Tile};

/// What the history covers. A lone maze is a suite of one that does not call itself a suite.
#[derive(Clone, Debug)]
pub struct Content {
    pub suite: Suite,
    pub is_suite: bool,
    /// The case on the canvas.
    pub current: usize,
}

#[derive(Debug)]
pub enum Edit {
    Tiles { case: usize, tiles: Vec<(usize, Tile)>, ends: Ends },
    Shape { case: usize, maze: Maze },
    Details { case: usize, details: Details },
    Insert { at: usize, case: Case },
    Remove { at: usize },
    Move { from: usize, to: usize },
    Info(SuiteInfo),
    IsSuite(bool),
}

impl Edit {
    /// The least that turns `old` into `new`, if they differ.
    pub fn between(case: usize, old: &Maze, new: Maze) -> Option<Self> {
        if old.size() != new.size() {
            return Some(Self::Shape { case, maze: new });
        }
        let changed = (0..new.open().tiles().len()).map(|index| (index, new.tile(index)));
        let tiles: Vec<_> = changed.filter(|&(index, tile)| old.tile(index) != tile).collect();
        (!tiles.is_empty() || old.ends() != new.ends()).then(|| Self::Tiles { case, tiles, ends: new.ends() })
    }

    /// Makes the change, brings its case to the canvas, and returns the inverse.
    pub fn apply(self, content: &mut Content) -> Self {
        let cases = &mut content.suite.cases;
        let (inverse, shown) = match self {
            Self::Tiles { case, mut tiles, ends } => {
                let maze = &mut cases[case].maze;
                tiles.iter_mut().for_each(|(index, tile)| *tile = maze.replace_tile(*index, *tile));
                let old_ends = maze.ends();
                maze.set_ends(ends).expect("the ends come from a maze of this size");
                (Self::Tiles { case, tiles, ends: old_ends }, case)
            }
            Self::Shape { case, maze } => (Self::Shape { case, maze: replace(&mut cases[case].maze, maze) }, case),
            Self::Details { case, details } => {
                (Self::Details { case, details: replace(&mut cases[case].details, details) }, case)
            }
            Self::Insert { at, case } => {
                cases.insert(at, case);
                (Self::Remove { at }, at)
            }
            Self::Remove { at } => (Self::Insert { at, case: cases.remove(at) }, at.min(cases.len() - 1)),
            Self::Move { from, to } => {
                let case = cases.remove(from);
                cases.insert(to, case);
                (Self::Move { from: to, to: from }, to)
            }
            Self::Info(info) => (Self::Info(replace(&mut content.suite.info, info)), content.current),
            Self::IsSuite(is_suite) => (Self::IsSuite(replace(&mut content.is_suite, is_suite)), content.current),
        };
        content.current = shown;
        inverse
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Tiles { tiles, .. } => size_of_val(&tiles[..]),
                Self::Shape { maze, .. } | Self::Insert { case: Case { maze, .. }, .. } => {
                    2 * size_of_val(maze.open().tiles())
                }
                Self::Details { details, .. } => details.notes.len(),
                Self::Info(info) => info.notes.len(),
                Self::Remove { .. } | Self::Move { .. } | Self::IsSuite(_) => 0,
            }
    }
}
