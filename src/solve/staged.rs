//! The paint-bucket solve, in rounds.
//!
//! The handout repaints the whole region three times a round. Only the counts of those pours matter here, and they
//! follow from what each round adds, so the fill just carries on from the minotaurs it touched. No cell is visited
//! twice, however many rounds there are.

use std::fmt;

use super::flood::Flood;
use crate::maze::plane::Patch;
use crate::maze::{Cell, Maze, Value, Verdict};

/// The verdict, and the pours that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    verdict: Verdict,
    /// Round 0 is the first pour. It is empty if a minotaur stands on the entrance, and absent if a wall does.
    rounds: Vec<Round>,
}

/// One pour at the entrance. It prints as `pour 1 over 0: 48 cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The number that is painted over.
    pub source: Value,
    /// The number that is poured.
    pub dest: Value,
    /// How many cells change.
    pub cells: usize,
}

/// The cells that each round added to the paint, fallen minotaurs included.
#[derive(Clone, Debug, Default)]
pub struct RoundCells {
    patches: Vec<Patch>,
    round_ends: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Round {
    /// The minotaurs that fell at the start of this round.
    minotaurs: usize,
    /// All the cells painted by its end, earlier rounds included.
    painted: usize,
}

/// Solves a maze as the handout does, with any number of minotaurs, in time linear in its cells.
///
/// ```
/// use mazewright::Verdict;
///
/// let solution = mazewright::solve(&mazewright::read(b"#####\n  M  \n#####\n")?.maze);
/// assert_eq!(solution.verdict(), Verdict::Dead);
/// assert_eq!(solution.stages().last().unwrap().to_string(), "pour 1 over 0: 5 cells");
/// # Ok::<(), mazewright::ReadError>(())
/// ```
pub fn solve(maze: &Maze) -> Solution {
    run(maze, None)
}

/// Returns the same as [`solve`]. With no minotaur it paints over the maze itself, because on a large maze the memory
/// for a copy takes longer to get than the pour.
pub fn solve_in_place(maze: Maze) -> Solution {
    let ends = maze.ends();
    if maze.get(ends.entrance) == Cell::Wall || maze.has_minotaur() {
        return solve(&maze);
    }
    let is_exit_open = maze.get(ends.exit) == Cell::Corridor;
    let mut paint = Flood::new(maze.into_open());
    let open_cells = paint.dry.count();
    paint.seed(paint.dry.patch(ends.entrance));
    paint.run(|_| {});
    let verdict = if is_exit_open && !paint.dry.get(ends.exit) { Verdict::Alive } else { Verdict::Stuck };
    Solution { verdict, rounds: vec![Round { minotaurs: 0, painted: open_cells - paint.dry.count() }] }
}

pub fn solve_with_cells(maze: &Maze) -> (Solution, RoundCells) {
    let mut round_cells = RoundCells::default();
    let solution = run(maze, Some(&mut round_cells));
    (solution, round_cells)
}

fn run(maze: &Maze, mut round_cells: Option<&mut RoundCells>) -> Solution {
    let ends = maze.ends();
    let open = maze.open();
    if maze.get(ends.entrance) == Cell::Wall {
        return Solution { verdict: Verdict::Stuck, rounds: Vec::new() };
    }
    let mut paint = Flood::new(maze.corridors());
    paint.seed(open.patch(ends.entrance));
    paint.run(|_| {});

    // The first pour is usually the only one, so it does no bookkeeping: its cells are read off the planes.
    let first_pour_in = |paint: &Flood, tile: usize| {
        let mask = open.tiles()[tile] ^ maze.minotaurs().tiles()[tile] ^ paint.dry.tiles()[tile];
        Patch { tile, mask }
    };
    let tiles = 0..open.tiles().len();
    let planes = open.tiles().iter().zip(maze.minotaurs().tiles()).zip(paint.dry.tiles());
    let mut painted = planes.map(|((open, minotaurs), dry)| (open ^ minotaurs ^ dry).count_ones() as usize).sum();
    let mut rounds = vec![Round { minotaurs: 0, painted }];
    if let Some(round_cells) = round_cells.as_deref_mut() {
        round_cells
            .patches
            .extend(tiles.clone().map(|tile| first_pour_in(&paint, tile)).filter(|patch| patch.mask != 0));
        round_cells.end_round();
    }
    if maze.get(ends.exit) == Cell::Corridor && !paint.dry.get(ends.exit) {
        return Solution { verdict: Verdict::Alive, rounds };
    }

    // A second fill runs through the minotaurs, since those that touch fall together. Its dry cells still stand.
    let mut standing = Flood::new((**maze.minotaurs()).clone());
    let touch = |standing: &mut Flood, wet: Patch| {
        for near in wet.surroundings(open.stride()) {
            standing.seed(near);
        }
    };
    standing.seed(open.patch(ends.entrance));
    for tile in tiles {
        let wet = first_pour_in(&paint, tile);
        if wet.mask != 0 {
            touch(&mut standing, wet);
        }
    }
    loop {
        let mut minotaurs = 0;
        standing.run(|fallen| {
            minotaurs += fallen.mask.count_ones() as usize;
            paint.dry.add(&[fallen]);
            paint.seed(fallen);
        });
        if minotaurs == 0 {
            return Solution { verdict: Verdict::Stuck, rounds };
        }
        paint.run(|wet| {
            painted += wet.mask.count_ones() as usize;
            touch(&mut standing, wet);
            if let Some(round_cells) = round_cells.as_deref_mut() {
                round_cells.patches.push(wet);
            }
        });
        rounds.push(Round { minotaurs, painted });
        if let Some(round_cells) = round_cells.as_deref_mut() {
            round_cells.end_round();
        }
        if open.get(ends.exit) && !paint.dry.get(ends.exit) && !standing.dry.get(ends.exit) {
            return Solution { verdict: Verdict::Dead, rounds };
        }
    }
}

impl Solution {
    /// The assignment's answer.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// Every pour, in order. There is none if a wall stands on the entrance.
    pub fn stages(&self) -> impl ExactSizeIterator<Item = Stage> {
        (0..self.stage_count()).map(|index| self.stage(index))
    }

    pub(crate) fn stage_count(&self) -> usize {
        (self.rounds.len() * 3).saturating_sub(2 + self.skipped_stages())
    }

    pub(crate) fn stage(&self, index: usize) -> Stage {
        let round = self.round_of(index);
        let before = || self.rounds[round - 1].painted;
        let (source, dest, cells) = match (index + self.skipped_stages()) % 3 {
            0 => (Value::Corridor, Value::Paint, self.rounds[round].painted),
            1 => (Value::Paint, Value::Minotaur, before()),
            _ => (Value::Minotaur, Value::Corridor, before() + self.rounds[round].minotaurs),
        };
        Stage { source, dest, cells }
    }

    pub(crate) fn round_of(&self, stage: usize) -> usize {
        (stage + self.skipped_stages()).div_ceil(3)
    }

    /// The rounds, counting the first pour as round 0.
    pub(crate) fn round_count(&self) -> usize {
        self.rounds.len()
    }

    pub(crate) fn fallen_in(&self, round: usize) -> usize {
        self.rounds[round].minotaurs
    }

    pub(crate) fn added_in(&self, round: usize) -> usize {
        let Some(this) = self.rounds.get(round) else { return 0 };
        let before = if round == 0 { 0 } else { self.rounds[round - 1].painted };
        this.painted - before
    }

    pub(crate) fn painted(&self) -> usize {
        self.rounds.last().map_or(0, |round| round.painted)
    }

    /// With a minotaur on the entrance there is no first pour, and no paint to recolour.
    fn skipped_stages(&self) -> usize {
        if self.rounds.first().is_some_and(|first| first.painted == 0) { 2 } else { 0 }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pour {} over {}: {} cells", self.dest, self.source, self.cells)
    }
}

impl RoundCells {
    /// What the given rounds added. Rounds that never ran added nothing.
    pub fn added(&self, rounds: std::ops::Range<usize>) -> &[Patch] {
        let start_of = |round: usize| self.round_ends[..round.min(self.round_ends.len())].last().map_or(0, |&end| end);
        &self.patches[start_of(rounds.start)..start_of(rounds.end)]
    }

    fn end_round(&mut self) {
        self.round_ends.push(self.patches.len());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{mazes, seeded};

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn solving_in_place_gives_the_same_solution(maze in mazes(20)) {
            for maze in [maze.without_minotaurs(), maze] {
                prop_assert_eq!(solve(&maze), solve_in_place(maze));
            }
        }
    }
}
