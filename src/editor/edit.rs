//! One change to a suite. Applying it gives the change that takes it back.

use std::mem::{replace, size_of, size_of_val};

use crate::maze::{Case, Details, Ends, Maze, Tile};
use crate::suite::{Suite, SuiteInfo};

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
    Tiles { case: usize, tiles: Vec<TileChange>, ends: Ends },
    Shape { case: usize, maze: Maze },
    Details { case: usize, details: Details },
    Insert { at: usize, case: Case },
    Remove { at: usize },
    Move { from: usize, to: usize },
    Info(SuiteInfo),
    IsSuite(bool),
}

#[derive(Debug)]
pub struct TileChange {
    index: usize,
    tile: Tile,
}

impl Edit {
    /// The least that turns `old` into `new`, if they differ.
    pub fn between(case: usize, old: &Maze, new: Maze) -> Option<Self> {
        if old.size() != new.size() {
            return Some(Self::Shape { case, maze: new });
        }
        let mut tiles = Vec::new();
        for index in 0..new.open().tiles().len() {
            let tile = new.tile(index);
            if tile != old.tile(index) {
                tiles.push(TileChange { index, tile });
            }
        }
        if tiles.is_empty() && old.ends() == new.ends() {
            return None;
        }
        Some(Self::Tiles { case, tiles, ends: new.ends() })
    }

    /// Makes the change, brings its case to the canvas, and returns the inverse.
    pub fn apply(self, content: &mut Content) -> Self {
        let cases = &mut content.suite.cases;
        match self {
            Self::Tiles { case, mut tiles, ends } => {
                content.current = case;
                let maze = &mut cases[case].maze;
                for change in &mut tiles {
                    change.tile = maze.replace_tile(change.index, change.tile);
                }
                let old_ends = maze.ends();
                maze.set_ends(ends).expect("the ends come from a maze of this size");
                Self::Tiles { case, tiles, ends: old_ends }
            }
            Self::Shape { case, maze } => {
                content.current = case;
                Self::Shape { case, maze: replace(&mut cases[case].maze, maze) }
            }
            Self::Details { case, details } => {
                content.current = case;
                Self::Details { case, details: replace(&mut cases[case].details, details) }
            }
            Self::Insert { at, case } => {
                cases.insert(at, case);
                content.current = at;
                Self::Remove { at }
            }
            Self::Remove { at } => {
                let case = cases.remove(at);
                content.current = at.min(cases.len() - 1);
                Self::Insert { at, case }
            }
            Self::Move { from, to } => {
                let case = cases.remove(from);
                cases.insert(to, case);
                content.current = to;
                Self::Move { from: to, to: from }
            }
            Self::Info(info) => Self::Info(replace(&mut content.suite.info, info)),
            Self::IsSuite(is_suite) => Self::IsSuite(replace(&mut content.is_suite, is_suite)),
        }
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
