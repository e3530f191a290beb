//! Seeded maze generators.
//!
//! A recipe gives the same maze on every platform and in every release. So the order in which this folder, and the
//! repairs that it calls, draw random numbers and break ties is part of the contract. Pinned seeds guard it.

mod batch;
#[cfg(feature = "gui")]
mod blank;
mod caves;
mod dice;
mod end_places;
#[cfg(feature = "gui")]
mod fill_in;
mod lattice;
mod layouts;
pub(crate) mod repair;
mod sets;
mod walks;

use std::str::FromStr;

pub use batch::Batch;
#[cfg(feature = "gui")]
pub use blank::Blank;
pub use dice::Dice;
pub use end_places::{EndPlace, EndPlaces};
#[cfg(feature = "gui")]
pub use fill_in::fill_in;
use lattice::Lattice;
pub(crate) use sets::Sets;

use crate::generate::repair::{MinotaurAt, harmless_cells, inner_chokepoints, make, make_fair, place_minotaur};
use crate::maze::{Cell, Maze, Pos, Size, SizeError, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Fairness, region};

/// How many layouts are tried for one that has room for the minotaur where it is wanted.
const LAYOUTS_TRIED: usize = 60;

/// A way to lay out a maze. All but `Caves` give a perfect maze: one with a single way between any two rooms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Algorithm {
    /// Long winding corridors.
    #[default]
    Backtracker,
    /// Many short dead ends.
    Prim,
    /// Short corridors with no bias.
    Kruskal,
    /// Every perfect maze equally likely.
    Wilson,
    /// As `Wilson`, by a plain random walk.
    AldousBroder,
    /// Built a row at a time.
    Eller,
    /// Winding, like `Backtracker`.
    HuntAndKill,
    /// Between `Backtracker` and `Prim`.
    GrowingTree,
    /// An open top row, and no dead end that faces north.
    Sidewinder,
    /// An open top row and right column.
    BinaryTree,
    /// Long straight walls.
    RecursiveDivision,
    /// Open caverns.
    Caves,
    /// In to the middle and out again.
    Spiral,
}

/// Everything that decides a generated maze.
///
/// ```
/// use mazewright::{Recipe, Verdict};
///
/// let mut recipe = Recipe::new(30, 30);
/// recipe.seed = 7;
/// recipe.verdict = Some(Verdict::Dead);
/// recipe.fair = true;
/// assert_eq!(mazewright::solve(&recipe.generate()?).verdict(), Verdict::Dead);
/// # Ok::<(), mazewright::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Recipe {
    /// Rooms across and down. The maze has twice as many cells each way, and one more.
    pub rooms: [usize; 2],
    /// How to lay it out.
    pub algorithm: Algorithm,
    /// The same seed gives the same maze.
    pub seed: u64,
    /// The share of dead ends, from 0 to 1, that are opened into loops.
    pub braid: f64,
    /// With a verdict the maze gets a minotaur, if there is room for one. Without, it is `ALIVE` and has none.
    pub verdict: Option<Verdict>,
    /// Whether a student who follows the handout must get it right.
    pub fair: bool,
    /// For `DEAD`. Without it, the dice choose among the chokepoints.
    pub(crate) minotaur_at: Option<MinotaurAt>,
    /// Whether an `ALIVE` or `STUCK` maze gets a minotaur that does no harm.
    pub(crate) harmless_minotaur: bool,
    /// Where another course has its ends. Without it, they are the handout's.
    pub(crate) ends: Option<EndPlaces>,
}

/// Why a recipe cannot be followed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// Too many or too few rooms.
    #[error("{0}. Ask for 1 to 5,000 rooms a side.")]
    Size(#[from] SizeError),
    /// The braid is not a share.
    #[error("a braid of {0} is not a share of the dead ends. Give a number from 0 to 1.")]
    Braid(f64),
    /// No algorithm has this name.
    #[error("there is no algorithm called {0:?}. `mazewright generate --list` names them.")]
    Algorithm(String),
    /// No layout that was tried has a place for the minotaur where it is wanted.
    #[error("no layout of this kind and size has room for the minotaur there. Ask for more rooms, or another place.")]
    NoPlace,
    /// The maze is too small to have its ends where another course has them.
    #[error("a maze of this size has no room for the ends where the format has them. Ask for more rooms.")]
    NoRoomForEnds,
    /// More different mazes were asked for than could be found.
    #[error("there are too few different mazes of this kind and size. Ask for fewer mazes, or for more rooms.")]
    TooFew,
    /// The mazes together are larger than a suite can be.
    #[error("these mazes together are too large for one suite. Ask for fewer mazes, or for fewer rooms.")]
    TooMany,
    /// The work was cancelled.
    #[error("cancelled")]
    Cancelled,
}

impl Recipe {
    /// A plain backtracker maze of `across` by `down` rooms, with seed 0.
    pub fn new(across: usize, down: usize) -> Self {
        Self {
            rooms: [across, down],
            algorithm: Algorithm::default(),
            seed: 0,
            braid: 0.0,
            verdict: None,
            fair: false,
            minotaur_at: None,
            harmless_minotaur: true,
            ends: None,
        }
    }

    /// The maze, with a closed border and the handout's ends.
    pub fn generate(&self) -> Result<Maze, GenerateError> {
        self.generate_with_progress(&Progress::default())
    }

    pub(crate) fn generate_with_progress(&self, progress: &Progress) -> Result<Maze, GenerateError> {
        let size = Size::of_rooms(self.rooms[0], self.rooms[1])?;
        if !(0.0..=1.0).contains(&self.braid) {
            return Err(GenerateError::Braid(self.braid));
        }
        let dice = &mut Dice::new(self.seed);
        if let (Some(at), Some(Verdict::Dead)) = (self.minotaur_at, self.verdict) {
            for _ in 0..LAYOUTS_TRIED {
                let placed = place_minotaur(&self.lay_out(size, dice, progress)?, at, progress)?;
                if let Some(maze) = placed.filter(|maze| !self.fair || Fairness::of(maze).is_fair()) {
                    return Ok(maze);
                }
            }
            return Err(GenerateError::NoPlace);
        }
        let mut maze = self.lay_out(size, dice, progress)?;
        if let Some(verdict) = self.verdict {
            maze = make(&give_verdict(maze, verdict, self.harmless_minotaur, dice), verdict, progress)?;
        }
        Ok(if self.fair { make_fair(&maze, progress)? } else { maze })
    }

    /// The walls alone. They come first, so that the minotaur is placed on the maze as it will stay.
    fn lay_out(&self, size: Size, dice: &mut Dice, progress: &Progress) -> Result<Maze, GenerateError> {
        let mut lattice = Lattice::new(size, progress);
        self.algorithm.carve(&mut lattice, dice)?;
        lattice.braid(self.braid, dice)?;
        let maze = lattice.into_maze();
        if let Some(ends) = self.ends {
            return ends.apply(&maze, dice, progress);
        }
        Ok(if self.fair && self.verdict != Some(Verdict::Stuck) { make_fair(&maze, progress)? } else { maze })
    }
}

/// Gives an `ALIVE` maze without a minotaur the verdict, at a place that the dice choose.
fn give_verdict(mut maze: Maze, verdict: Verdict, harmless_minotaur: bool, dice: &mut Dice) -> Maze {
    if verdict != Verdict::Alive {
        let cells = inner_chokepoints(&maze);
        let mut middle = cells[cells.len() / 5..cells.len() - cells.len() / 8].to_vec();
        // A wall looks at home between two rooms, and a minotaur inside one.
        let looks_natural = |pos: &Pos| (pos.row % 2 == 1 && pos.col % 2 == 1) == (verdict == Verdict::Dead);
        if middle.iter().any(looks_natural) {
            middle.retain(looks_natural);
        }
        if let Some(pos) = dice.pick(&middle) {
            maze.set(pos, if verdict == Verdict::Dead { Cell::Minotaur } else { Cell::Wall });
        }
    }
    if verdict != Verdict::Dead && harmless_minotaur {
        let mut harmless = harmless_cells(&maze);
        for pos in maze.size().border().chain([maze.ends().entrance, maze.ends().exit]) {
            harmless.set(pos, false);
        }
        let reachable = harmless.combine(&region(maze.open(), maze.ends().entrance), |a, b| a & b);
        let places =
            if reachable.is_empty() || (verdict == Verdict::Stuck && dice.one_in(3)) { harmless } else { reachable };
        if let Some(pos) = places.positions().nth(dice.below(places.count().max(1))) {
            maze.set(pos, Cell::Minotaur);
        }
    }
    maze
}

impl Algorithm {
    /// Every algorithm. A later release may add more.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::AldousBroder,
        Self::Eller,
        Self::HuntAndKill,
        Self::GrowingTree,
        Self::Sidewinder,
        Self::BinaryTree,
        Self::RecursiveDivision,
        Self::Caves,
        Self::Spiral,
    ];

    /// Returns the name that the window shows.
    #[cfg(feature = "gui")]
    pub(crate) fn title(self) -> String {
        if self == Self::AldousBroder {
            return "Aldous-Broder".to_owned();
        }
        let name = self.to_string().replace('-', " ");
        name[..1].to_uppercase() + &name[1..]
    }

    /// Opens the rooms and walls of `lattice` by this algorithm.
    fn carve(self, lattice: &mut Lattice<'_>, dice: &mut Dice) -> Result<(), Cancelled> {
        match self {
            Self::Backtracker => walks::backtracker(lattice, dice),
            Self::Prim => walks::prim(lattice, dice),
            Self::Kruskal => sets::kruskal(lattice, dice),
            Self::Wilson => walks::wilson(lattice, dice),
            Self::AldousBroder => walks::aldous_broder(lattice, dice),
            Self::Eller => sets::eller(lattice, dice),
            Self::HuntAndKill => walks::hunt_and_kill(lattice, dice),
            Self::GrowingTree => walks::growing_tree(lattice, dice),
            Self::Sidewinder => layouts::sidewinder(lattice, dice),
            Self::BinaryTree => layouts::binary_tree(lattice, dice),
            Self::RecursiveDivision => layouts::division(lattice, dice),
            Self::Caves => caves::caves(lattice, dice),
            Self::Spiral => layouts::spiral(lattice, dice),
        }
    }
}

impl FromStr for Algorithm {
    type Err = GenerateError;

    fn from_str(name: &str) -> Result<Self, GenerateError> {
        let wanted = name.to_lowercase().replace(['_', ' '], "-");
        Self::ALL
            .iter()
            .copied()
            .find(|algorithm| algorithm.to_string() == wanted)
            .ok_or(GenerateError::Algorithm(name.to_owned()))
    }
}

impl From<Cancelled> for GenerateError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use proptest::prelude::*;

    use super::*;
    use crate::solve::{Fairness, Statistics};
    use crate::testing::seeded;

    fn recipes() -> impl Strategy<Value = Recipe> {
        let parts = (1..14usize, 1..14usize, prop::sample::select(Algorithm::ALL), any::<u64>());
        parts.prop_map(|(across, down, algorithm, seed)| Recipe { algorithm, seed, ..Recipe::new(across, down) })
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn perfect_mazes_are_spanning_trees(recipe in recipes()) {
            let (maze, rooms) = (recipe.generate().unwrap(), recipe.rooms[0] * recipe.rooms[1]);
            let statistics = Statistics::of(&maze);
            prop_assert_eq!((statistics.sealed_regions, maze.gaps()), (0, vec![maze.ends().entrance, maze.ends().exit]));
            if recipe.algorithm != Algorithm::Caves {
                prop_assert!(maze.size().positions().all(|pos| pos.row % 2 == 0 || pos.col % 2 == 0 || maze.open().get(pos)));
                prop_assert_eq!((statistics.loops, maze.open().count()), (0, 2 * rooms - 1 + 2));
            }
        }

        #[test]
        fn the_verdict_and_fairness_asked_for_are_met(recipe in recipes(), verdict in 0..3usize, fair: bool, braid in 0..3u8) {
            let verdict = Verdict::VARIANTS[verdict];
            let maze = Recipe { verdict: Some(verdict), fair, braid: f64::from(braid) / 2.0, ..recipe }.generate().unwrap();
            let fairness = Fairness::of(&maze);
            prop_assert!(fairness.verdict == verdict && (fairness.is_fair() || !fair), "{fairness:?}");
        }
    }

    #[test]
    fn a_full_braid_leaves_no_dead_end() {
        let statistics = Statistics::of(&Recipe { braid: 1.0, ..Recipe::new(12, 12) }.generate().unwrap());
        assert!(statistics.dead_ends == 0 && statistics.loops > 5, "{statistics:?}");
    }
}
