use strum::IntoEnumIterator;

/// What one square of a maze holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumIter, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Cell {
    /// `#`: nothing passes.
    Wall,
    /// A space: safe to walk on.
    Corridor,
    /// `M`: passable, and fatal.
    Minotaur,
}

/// The assignment's answer. It prints as the word that goes into `answer-maze.txt`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
    strum::Display,
    strum::EnumIter,
    strum::VariantArray,
)]
#[serde(rename_all = "UPPERCASE")]
#[strum(serialize_all = "UPPERCASE")]
pub enum Verdict {
    /// Some route from the entrance to the exit has no minotaur on it.
    Alive,
    /// A route exists, and every route has a minotaur on it.
    Dead,
    /// No route exists, even through minotaurs.
    Stuck,
}

impl Cell {
    /// The cell's character in `maze.txt`.
    pub(crate) const fn symbol(self) -> u8 {
        match self {
            Self::Wall => b'#',
            Self::Corridor => b' ',
            Self::Minotaur => b'M',
        }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn from_symbol(symbol: u8) -> Option<Self> {
        Self::iter().find(|cell| cell.symbol() == symbol)
    }
}

impl Verdict {
    /// In any letter case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::iter().find(|verdict| verdict.to_string().eq_ignore_ascii_case(word))
    }
}
