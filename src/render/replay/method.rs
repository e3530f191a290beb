use std::sync::Arc;

use super::Replay;
use super::pours::{Pours, SweptPours};
use crate::solve::Analysis;

/// The ways of solving that can be replayed on any maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Method {
    #[default]
    Pours,
    Sweeps,
}

impl Method {
    pub const ALL: [Self; 2] = [Self::Pours, Self::Sweeps];

    pub fn title(self) -> &'static str {
        match self {
            Self::Pours => Pours::TITLE,
            Self::Sweeps => SweptPours::TITLE,
        }
    }

    /// Its line in a menu.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pours => "Pour by pour",
            Self::Sweeps => "Sweep by sweep",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Pours => "The paint-bucket solve, with a bucket that never stops early.",
            Self::Sweeps => "The handout's own fill, to compare with the matrix that a student's program prints.",
        }
    }

    /// Whether [`Self::replay`] returns at once, however large the maze.
    pub fn is_instant(self) -> bool {
        self == Self::Pours
    }

    pub fn replay(self, analysis: Arc<Analysis>) -> Arc<dyn Replay> {
        match self {
            Self::Pours => Arc::new(Pours::new(analysis)),
            Self::Sweeps => Arc::new(SweptPours::new(analysis)),
        }
    }
}
