/// What one square of a maze holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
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
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize, strum::Display,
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
    pub(crate) const ALL: [Self; 3] = [Self::Wall, Self::Corridor, Self::Minotaur];

    /// The cell's character in `maze.txt`.
    pub(crate) const fn symbol(self) -> u8 {
        match self {
            Self::Wall => b'#',
            Self::Corridor => b' ',
            Self::Minotaur => b'M',
        }
    }

    pub(crate) fn from_symbol(symbol: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|cell| cell.symbol() == symbol)
    }
}

impl Verdict {
    pub(crate) const ALL: [Self; 3] = [Self::Alive, Self::Dead, Self::Stuck];

    /// In any letter case.
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.to_string().eq_ignore_ascii_case(word))
    }
}
