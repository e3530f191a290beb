//! Every colour and pattern that a maze is drawn in.

use crate::maze::{Cell, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

/// What a cell can be drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Floor,
    Wall,
    Minotaur,
    Route,
    /// The route past a minotaur.
    FatalRoute,
    /// A fence on its walls or, where cells are small, a dark line.
    Barrier,
    /// The arrows at the entrance and the exit.
    End,
    /// A cell whose change would give this verdict.
    Flip(Verdict),
    Safe,
    PastOdd,
    PastEven,
    Unreached,
    /// Paint that has taken the minotaur's colour.
    Merged,
    /// The ring that marks where a minotaur stood.
    Fallen,
    /// The cells that a pour has just reached.
    Front,
    Chokepoint,
    /// Ground that the handout's sweeps never get to.
    Late,
    /// A cell that a student's pour should have painted.
    Missed,
    /// A cell that a student's pour should have left alone.
    Extra,
    /// The cell that a message is about.
    PointedAt,
}

/// The marks that tell an ink apart without its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Hatch,
    BackHatch,
    Dot,
    Cross,
    Diamond,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Palette {
    #[default]
    Light,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    Dark,
    /// Black, white and greys.
    Print,
}

impl Palette {
    pub fn fill(self, ink: Ink) -> Rgb {
        self.pick(match ink {
            Ink::Floor => [0xfdfaf2, 0xc6c8ca, 0xffffff],
            Ink::Wall => [0x364252, 0x3e4859, 0x000000],
            Ink::Minotaur | Ink::Merged | Ink::Fallen => [0xdd3b1d, 0xdd3b1d, 0x585858],
            Ink::Route => [0x089a4e, 0x00803e, 0x484848],
            Ink::FatalRoute => [0xc93a14, 0xbb2f0c, 0x484848],
            Ink::Barrier => [0x171d27, 0x1c2745, 0x000000],
            // The arrows are not green, since the way out may not be safe.
            Ink::End => [0x364252, 0xd3d9e2, 0x000000],
            Ink::Flip(Verdict::Alive) => [0x12a55a, 0x0d9650, 0x707070],
            Ink::Flip(Verdict::Dead) => [0xe0481f, 0xd23c14, 0x707070],
            Ink::Flip(Verdict::Stuck) => [0x7437c4, 0x6a2cbb, 0x707070],
            Ink::Safe => [0xaed2f4, 0x8ab3e0, 0xd4d4d4],
            Ink::PastOdd => [0xffe3a3, 0xe2c888, 0xffffff],
            Ink::PastEven => [0xf7c566, 0xd2a450, 0xf4f4f4],
            Ink::Unreached => [0xf8f4ea, 0xc0c0be, 0xffffff],
            Ink::Front => [0x2f7fdb, 0x1f62b8, 0x808080],
            Ink::Chokepoint => [0xd5b8f5, 0xb69ad8, 0xe8e8e8],
            Ink::Late => [0xdb74a4, 0xab5683, 0xe8e8e8],
            Ink::Missed => [0x7437c4, 0x5a23a3, 0x484848],
            Ink::Extra => [0x4d0a24, 0x4d0a24, 0x000000],
            Ink::PointedAt => [0xf0a010, 0xf0a010, 0x707070],
        })
    }

    /// The colour of the pattern, figure or number on top of an ink.
    pub fn mark(self, ink: Ink) -> Rgb {
        self.pick(match ink {
            Ink::Floor | Ink::Unreached => [0x968d7b, 0x5d6169, 0x000000],
            Ink::Wall => [0x9aa6b6, 0x9aa6b6, 0xffffff],
            Ink::Barrier => [0xfffaf0, 0xfffaf0, 0xffffff],
            Ink::End => [0xeee8da, 0x12151a, 0xffffff],
            Ink::Minotaur | Ink::Merged | Ink::Fallen | Ink::Route | Ink::FatalRoute => [0xfff6e6, 0xfff6e6, 0xffffff],
            Ink::Front | Ink::Flip(_) | Ink::Missed | Ink::Extra | Ink::PointedAt => [0xffffff, 0xffffff, 0xffffff],
            Ink::Safe => [0x143d8f, 0x0c2763, 0x000000],
            Ink::PastOdd | Ink::PastEven => [0xc0841a, 0x8f5f0c, 0x000000],
            Ink::Chokepoint => [0x7437c4, 0x5a23a3, 0x000000],
            Ink::Late => [0x7a1242, 0x4f0a2b, 0x000000],
        })
    }

    /// Returns the colour of a wall that has taken a `share` of the colour of the `floor` beside it.
    pub fn faded_wall(self, floor: Ink, share: f32) -> Rgb {
        // Slate and amber would mix to mud.
        let is_amber = matches!(floor, Ink::PastOdd | Ink::PastEven) && share > 0.0;
        let wall = if is_amber { self.pick([0x7d4e0c, 0x63400d, 0x000000]) } else { self.fill(Ink::Wall) };
        wall.mixed(self.fill(floor), share)
    }

    /// What lies around the maze.
    pub fn paper(self) -> Rgb {
        self.pick([0xeee8da, 0x12151a, 0xffffff])
    }

    pub fn text(self) -> Rgb {
        self.pick([0x252d39, 0xe4e8ee, 0x000000])
    }

    #[cfg(feature = "gui")]
    pub fn verdict(self, verdict: Verdict) -> Rgb {
        self.pick(match verdict {
            Verdict::Alive => [0x12794a, 0x4fd08f, 0x000000],
            Verdict::Dead => [0xc53014, 0xff7a5c, 0x000000],
            Verdict::Stuck => [0x55627a, 0xb3bed0, 0x000000],
        })
    }

    fn pick(self, choices: [u32; 3]) -> Rgb {
        let [_, red, green, blue] = choices[self as usize].to_be_bytes();
        Rgb([red, green, blue])
    }
}

impl Ink {
    pub fn pattern(self) -> Pattern {
        match self {
            Self::PastOdd => Pattern::Hatch,
            Self::PastEven => Pattern::BackHatch,
            Self::Unreached => Pattern::Dot,
            Self::Late => Pattern::Cross,
            Self::Chokepoint => Pattern::Diamond,
            _ => Pattern::Plain,
        }
    }
}

impl Rgb {
    pub const BLACK: Self = Self([0; 3]);

    /// This colour with a `share` of `other`.
    fn mixed(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|at| (f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share) as u8))
    }
}

impl From<Cell> for Ink {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Wall => Self::Wall,
            Cell::Corridor => Self::Floor,
            Cell::Minotaur => Self::Minotaur,
        }
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}
