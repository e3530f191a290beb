use std::sync::Arc;

use super::Replay;
use super::hand_on_wall::HandOnWall;
use super::pours::{Pours, SweptPours};
use super::searches::Searches;
use crate::solve::{Analysis, Strategy};

/// The ways of solving that can be replayed on any maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Method {
    #[default]
    Pours,
    Sweeps,
    Recursion,
    Queue,
    AStar,
    HandOnWall,
}

impl Method {
    #[cfg(feature = "gui")]
    pub fn title(self) -> &'static str {
        match self {
            Self::Pours => Pours::TITLE,
            Self::Sweeps => SweptPours::TITLE,
            Self::Recursion => Searches::title_of(Strategy::Recursion),
            Self::Queue => Searches::title_of(Strategy::Queue),
            Self::AStar => Searches::title_of(Strategy::AStar),
            Self::HandOnWall => HandOnWall::TITLE,
        }
    }

    /// Its line in a menu.
    #[cfg(feature = "gui")]
    pub fn label(self) -> &'static str {
        match self {
            Self::Pours => "Pour by pour",
            Self::Sweeps => "Sweep by sweep",
            Self::Recursion => "A recursive fill",
            Self::Queue => "A queue",
            Self::AStar => "A* search",
            Self::HandOnWall => "A hand on the wall",
        }
    }

    #[cfg(feature = "gui")]
    pub fn about(self) -> &'static str {
        match self {
            Self::Pours => "The paint-bucket solve, with a bucket that never stops early.",
            Self::Sweeps => "The handout's own fill, to compare with the matrix that a student's program prints.",
            Self::Recursion => "A fill that calls itself, with its depth and where Python's limit would stop it.",
            Self::Queue => "Breadth-first search, which visits the nearest cells first.",
            Self::AStar => "A search that tries first the cells that seem to lie on the shortest route.",
            Self::HandOnWall => "A walk with the right hand on the wall, which does not always find the way.",
        }
    }

    /// Whether [`Self::replay`] returns at once, however large the maze.
    #[cfg(feature = "gui")]
    pub fn is_instant(self) -> bool {
        self != Self::Sweeps
    }

    pub fn replay(self, analysis: Arc<Analysis>) -> Arc<dyn Replay> {
        match self {
            Self::Pours => Arc::new(Pours::new(analysis)),
            Self::Sweeps => Arc::new(SweptPours::new(analysis)),
            Self::Recursion => Arc::new(Searches::new(&analysis, Strategy::Recursion)),
            Self::Queue => Arc::new(Searches::new(&analysis, Strategy::Queue)),
            Self::AStar => Arc::new(Searches::new(&analysis, Strategy::AStar)),
            Self::HandOnWall => Arc::new(HandOnWall::new(&analysis)),
        }
    }
}
