use crate::maze::Cell;

/// What a character in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
#[non_exhaustive]
pub enum Meaning {
    /// A wall.
    Wall,
    /// A corridor.
    Corridor,
    /// A minotaur.
    Minotaur,
    /// The corridor cell where the walker starts.
    Entrance,
    /// The corridor cell that leads out.
    Exit,
}

impl Meaning {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Corridor => "corridor",
            Self::Minotaur => "minotaur",
            Self::Entrance => "entrance",
            Self::Exit => "exit",
        }
    }

    pub(super) fn cell(self) -> Cell {
        match self {
            Self::Wall => Cell::Wall,
            Self::Minotaur => Cell::Minotaur,
            Self::Corridor | Self::Entrance | Self::Exit => Cell::Corridor,
        }
    }
}
