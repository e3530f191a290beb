//! New suites. Each case comes from a motif: a situation that a right program must handle, drawn afresh for each
//! seed. Motifs describe mazes and not programs, so they also catch mistakes that the catalogue lacks.

use std::ops::RangeInclusive;

use super::mistakes::{self, Mistake};
use super::score::Score;
use super::shapings::*;
use crate::generate::{Algorithm, Dice, Recipe};
use crate::maze::Verdict::{Alive, Dead, Stuck};
use crate::maze::{Case, Details, Maze, Suite, SuiteInfo, Verdict};
use crate::progress::Progress;
use crate::solve::Fairness;

type Rooms = [RangeInclusive<usize>; 2];
type Shaping = fn(&mut Maze, &mut Dice) -> Option<()>;

struct Motif {
    name: &'static str,
    notes: &'static str,
    verdict: Verdict,
    rooms: Rooms,
    ground: Ground,
    shapings: &'static [Shaping],
    /// A drawing is kept only if it catches these. Drawing never ends if no maze can catch them all.
    catches: &'static [&'static str],
}

#[derive(Clone, Copy)]
enum Ground {
    Perfect,
    Winding,
    Looped,
    Caves,
}

const SMALL: Rooms = [4..=8, 4..=8];
const MEDIUM: Rooms = [8..=13, 8..=13];
const WIDE: Rooms = [11..=16, 5..=7];
const TALL: Rooms = [5..=7, 11..=16];
/// Big enough for a corridor of well over 1,000 cells, and no bigger.
const DEEP: Rooms = [27..=30, 27..=30];

const fn motif(
    name: &'static str,
    verdict: Verdict,
    (rooms, ground): (Rooms, Ground),
    shapings: &'static [Shaping],
    catches: &'static [&'static str],
    notes: &'static str,
) -> Motif {
    Motif { name, notes, verdict, rooms, ground, shapings, catches }
}

#[rustfmt::skip]
static MOTIFS: [Motif; 25] = {
    use Ground::*;
    [
        motif("alive-plain", Alive, (SMALL, Winding), &[], &["never-up", "never-left"], "No minotaur, and a route that goes up and left."),
        motif("alive-minotaur-aside", Alive, (MEDIUM, Perfect), &[lurk], &["minotaur-reachable"], "The minotaur can be reached, but need not be."),
        motif("alive-minotaur-walled-up", Alive, (SMALL, Perfect), &[skirt, entomb], &[], "The minotaur cannot be reached at all, and the route touches the top and bottom rows."),
        motif("alive-detour-wide", Alive, (WIDE, Looped), &[block_shortest], &["minotaur-on-shortest-route", "minotaur-on-first-route"], "The shortest route meets the minotaur; a longer one does not."),
        motif("alive-detour-tall", Alive, (TALL, Looped), &[block_shortest], &["minotaur-on-shortest-route", "minotaur-on-first-route", "sweeps-by-width"], "A detour in a maze taller than it is wide."),
        motif("alive-sideways-ends", Alive, (SMALL, Perfect), &[lurk, sidestep], &["exit-one-short", "entrance-one-in"], "Both ends are left along the border; the cells in front of them are wall."),
        motif("alive-last-sweep", Alive, (WIDE, Winding), &[], &["one-sweep-short"], "The exit is painted in the last sweep that the handout allows."),
        motif("alive-caves", Alive, ([34..=36, 32..=33], Caves), &[lurk], &[], "Open ground and not corridors, with over 2,000 cells to paint."),
        motif("alive-deep", Alive, (DEEP, Perfect), &[coil], &["deep-recursion"], "A dead end over 1,000 cells long."),
        motif("alive-50x10", Alive, ([50..=50, 10..=10], Perfect), &[lurk], &["sweeps-by-height"], "One of the course's sizes."),
        motif("dead-from-behind", Dead, (SMALL, Winding), &[ambush, breach], &["minotaur-unseen-left", "row-minus-one-in-sweep"], "The minotaur is met while going left."),
        motif("dead-at-a-corner", Dead, (WIDE, Winding), &[ambush], &["diagonal-moves", "minotaur-unseen-above", "sweeps-by-height"], "A diagonal step would slip past the minotaur."),
        motif("dead-at-the-entrance", Dead, (SMALL, Looped), &[guard_entrance], &[], "The minotaur stands right inside the entrance."),
        motif("dead-at-the-exit", Dead, (TALL, Looped), &[guard_exit], &[], "The minotaur stands right before the exit."),
        motif("dead-with-gaps", Dead, (MEDIUM, Perfect), &[ambush, breach], &["minotaur-unseen-below", "column-minus-one-in-sweep", "row-minus-one", "any-right-gap-is-exit", "past-the-edge"], "Other gaps in the border lead nowhere."),
        motif("dead-sideways-ends", Dead, (SMALL, Perfect), &[ambush, sidestep], &["minotaur-unseen-below", "exit-one-short", "entrance-one-in"], "The cells in front of both ends are wall."),
        motif("dead-last-sweep", Dead, (TALL, Winding), &[ambush], &["minotaur-unseen-above", "one-sweep-short"], "Every sweep that the handout allows is needed."),
        motif("dead-10x50", Dead, ([10..=10, 50..=50], Perfect), &[ambush], &["minotaur-unseen-left", "sweeps-by-width"], "One of the course's sizes."),
        motif("dead-one-corridor", Dead, ([2..=6, 1..=1], Perfect), &[ambush], &["column-minus-one"], "Three rows: the exit is in the entrance's row."),
        motif("stuck-plain", Stuck, (WIDE, Perfect), &[plug, add_loops], &["diagonal-moves"], "No minotaur, loops on both sides, and a wall that a diagonal step would get round."),
        motif("stuck-behind-minotaur", Stuck, (SMALL, Perfect), &[ambush_at_a_wall, breach_sides], &["dead-when-walled-in", "column-minus-one-in-sweep"], "Right behind the minotaur is a wall, and the way out starts across the corner."),
        motif("stuck-before-minotaur", Stuck, (TALL, Perfect), &[plug, haunt_exit, breach], &["dead-with-any-minotaur", "column-minus-one", "row-minus-one-in-sweep"], "The minotaur is on the exit's side of the wall."),
        motif("stuck-with-gaps", Stuck, (MEDIUM, Perfect), &[plug, breach], &["column-minus-one-in-sweep", "row-minus-one", "any-right-gap-is-exit", "past-the-edge"], "The paint reaches other gaps in the border, but not the exit."),
        motif("stuck-at-the-exit", Stuck, (SMALL, Looped), &[lurk, seal_exit, false_exit], &["dead-when-walled-in", "any-right-gap-is-exit"], "Everything is reached but the exit itself, a gap above it included."),
        motif("stuck-deep", Stuck, (DEEP, Perfect), &[coil, plug], &["deep-recursion"], "The paint runs down a corridor over 1,000 cells long."),
    ]
};

/// A fair suite in which every known mistake fails at least two cases.
pub fn new_suite(seed: u64) -> Suite {
    let dice = &mut Dice::new(seed);
    let info = SuiteInfo { notes: format!("Made from seed {seed}."), ..SuiteInfo::new(format!("Suite {seed}")) };
    loop {
        let suite = Suite { info: info.clone(), cases: MOTIFS.iter().map(|motif| motif.draw(dice)).collect() };
        let twice = |score: Score| score.answers.iter().all(|(_, answers)| score.catching(answers).len() >= 2);
        if Score::of(&suite, &Progress::default()).is_ok_and(twice) {
            return suite;
        }
    }
}

/// Small cases of a new suite that between them catch all of `mistakes`.
pub fn cases_catching(mistakes: &[&Mistake], seed: u64) -> Vec<Case> {
    let (mut cases, mut chosen) = (new_suite(seed).cases, Vec::new());
    cases.sort_by_key(|case| case.maze.size().cells());
    for mistake in mistakes {
        let catches = |case: &Case| mistake.answer(&case.maze) != Some(crate::solve(&case.maze).verdict());
        if !chosen.iter().any(catches) {
            chosen.extend(cases.iter().find(|case| catches(case)).cloned());
        }
    }
    chosen
}

impl Motif {
    fn draw(&self, dice: &mut Dice) -> Case {
        let maze = std::iter::repeat_with(|| self.attempt(dice)).flatten().next().expect("the attempts never end");
        Case {
            details: Details {
                name: self.name.to_owned(),
                notes: self.notes.to_owned(),
                intended: Some(self.verdict),
                ..Details::default()
            },
            maze,
        }
    }

    fn attempt(&self, dice: &mut Dice) -> Option<Maze> {
        let [across, down] = self.rooms.clone().map(|range| *range.start() + dice.below(range.count()));
        let perfect = [
            Algorithm::Backtracker,
            Algorithm::Kruskal,
            Algorithm::Wilson,
            Algorithm::HuntAndKill,
            Algorithm::RecursiveDivision,
            Algorithm::Eller,
        ];
        let (algorithm, braid) = match self.ground {
            Ground::Perfect => (dice.pick(&perfect)?, 0.0),
            Ground::Winding => (Algorithm::Backtracker, 0.0),
            Ground::Looped => (dice.pick(&perfect)?, 0.4),
            Ground::Caves => (Algorithm::Caves, 0.0),
        };
        let mut maze = Recipe { algorithm, braid, seed: dice.below(1 << 32) as u64, ..Recipe::new(across, down) }
            .generate()
            .ok()?;
        self.shapings.iter().try_for_each(|shaping| shaping(&mut maze, dice))?;
        let fairness = Fairness::of(&maze);
        let mut targets = mistakes::ALL.iter().filter(|mistake| self.catches.contains(&mistake.id));
        (fairness.is_fair()
            && fairness.verdict == self.verdict
            && targets.all(|mistake| mistake.answer(&maze) != Some(self.verdict)))
        .then_some(maze)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motifs_name_only_mistakes_that_exist() {
        for id in MOTIFS.iter().flat_map(|motif| motif.catches) {
            assert!(mistakes::ALL.iter().any(|mistake| mistake.id == *id), "{id}");
        }
    }

    #[test]
    fn new_suites_are_fair_differ_by_seed_and_name_each_mistake_from_its_answers() {
        assert_ne!(new_suite(1).cases, new_suite(2).cases);
        assert_eq!(new_suite(1), new_suite(1));
        for seed in 0..4 {
            let suite = new_suite(seed);
            let score = Score::of(&suite, &Progress::default()).unwrap();
            assert!(score.cases.iter().all(Fairness::is_fair));
            assert!(
                suite
                    .cases
                    .iter()
                    .zip(&score.cases)
                    .all(|(case, f)| crate::solve::SweptSolve::of(&case.maze).answer == f.verdict)
            );
            for (mistake, answers) in score.answers.iter().filter(|(_, answers)| answers.iter().any(Option::is_some)) {
                assert!(score.catching(answers).len() >= 2);
                assert!(score.likely(answers).iter().any(|likely| likely.id == mistake.id), "{}", mistake.id);
            }
        }
    }
}
