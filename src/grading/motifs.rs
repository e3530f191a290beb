//! New suites. Each case comes from a motif: a situation that a right program must handle, drawn afresh for each
//! seed. Motifs describe mazes and not programs, so they also catch mistakes that the catalogue lacks.

use std::ops::RangeInclusive;

use super::mistakes::{self, Mistake};
use super::score::Score;
use crate::generate::{Algorithm, Dice, Recipe};
use crate::maze::Verdict::{Alive, Dead, Stuck};
use crate::maze::{Case, Cell, Details, Direction, Maze, Pos, Suite, SuiteInfo, Verdict};
use crate::progress::Progress;
use crate::repair::{harmless_cells, inner_chokepoints};
use crate::solve::{Fairness, region, route};

type Rooms = [RangeInclusive<usize>; 2];
/// Changes a plain maze, or returns `None` if this one does not suit.
type Shaping = fn(&mut Maze, &mut Dice) -> Option<()>;

struct Motif {
    name: &'static str,
    notes: &'static str,
    verdict: Verdict,
    rooms: Rooms,
    ground: Ground,
    shapings: &'static [Shaping],
    /// A drawing is kept only if it catches these.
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
        motif("alive-minotaur-walled-up", Alive, (SMALL, Perfect), &[entomb], &[], "The minotaur cannot be reached at all."),
        motif("alive-detour-wide", Alive, (WIDE, Looped), &[block_shortest], &["minotaur-on-shortest-route", "minotaur-on-first-route"], "The shortest route meets the minotaur; a longer one does not."),
        motif("alive-detour-tall", Alive, (TALL, Looped), &[block_shortest], &["minotaur-on-shortest-route", "minotaur-on-first-route", "sweeps-by-width"], "A detour in a maze taller than it is wide."),
        motif("alive-sideways-ends", Alive, (SMALL, Perfect), &[lurk, sidestep], &["exit-one-short", "entrance-one-in"], "Both ends are left along the border; the cells in front of them are wall."),
        motif("alive-last-sweep", Alive, (WIDE, Winding), &[], &["one-sweep-short"], "The exit is painted in the last sweep that the handout allows."),
        motif("alive-caves", Alive, (MEDIUM, Caves), &[lurk], &[], "Open ground and not corridors."),
        motif("alive-deep", Alive, (DEEP, Perfect), &[coil], &["deep-recursion"], "A dead end over 1,000 cells long."),
        motif("alive-50x10", Alive, ([50..=50, 10..=10], Perfect), &[lurk], &["sweeps-by-height"], "One of the course's sizes."),
        motif("dead-from-behind", Dead, (SMALL, Winding), &[ambush, breach], &["minotaur-only-ahead", "row-minus-one-in-sweep"], "The minotaur is met while going up or left."),
        motif("dead-at-a-corner", Dead, (WIDE, Winding), &[ambush], &["diagonal-moves", "minotaur-only-ahead", "sweeps-by-height"], "A diagonal step would slip past the minotaur."),
        motif("dead-at-the-entrance", Dead, (SMALL, Looped), &[guard_entrance], &[], "The minotaur stands right inside the entrance."),
        motif("dead-at-the-exit", Dead, (TALL, Looped), &[guard_exit], &[], "The minotaur stands right before the exit."),
        motif("dead-with-gaps", Dead, (MEDIUM, Perfect), &[ambush, breach], &["column-minus-one-in-sweep", "row-minus-one", "any-right-gap-is-exit", "past-the-edge"], "Other gaps in the border lead nowhere."),
        motif("dead-sideways-ends", Dead, (SMALL, Perfect), &[ambush, sidestep], &["exit-one-short", "entrance-one-in"], "The cells in front of both ends are wall."),
        motif("dead-last-sweep", Dead, (TALL, Winding), &[ambush], &["one-sweep-short"], "Every sweep that the handout allows is needed."),
        motif("dead-10x50", Dead, ([10..=10, 50..=50], Perfect), &[ambush], &["sweeps-by-width"], "One of the course's sizes."),
        motif("dead-one-corridor", Dead, ([2..=6, 1..=1], Perfect), &[ambush], &["column-minus-one"], "Three rows: the exit is in the entrance's row."),
        motif("stuck-plain", Stuck, (SMALL, Perfect), &[plug], &["diagonal-moves"], "No minotaur, and a wall that a diagonal step would get round."),
        motif("stuck-behind-minotaur", Stuck, (WIDE, Perfect), &[ambush, plug], &["dead-when-walled-in"], "Passing the minotaur only leads to a wall."),
        motif("stuck-before-minotaur", Stuck, (TALL, Perfect), &[plug, haunt_exit, breach], &["dead-with-any-minotaur", "column-minus-one", "row-minus-one-in-sweep"], "The minotaur is on the exit's side of the wall."),
        motif("stuck-with-gaps", Stuck, (MEDIUM, Perfect), &[plug, breach], &["column-minus-one-in-sweep", "row-minus-one", "any-right-gap-is-exit", "past-the-edge"], "The paint reaches other gaps in the border, but not the exit."),
        motif("stuck-at-the-exit", Stuck, (SMALL, Looped), &[lurk, seal_exit], &["dead-when-walled-in"], "Everything is reached but the exit itself."),
        motif("stuck-deep", Stuck, (DEEP, Perfect), &[coil, plug], &["deep-recursion"], "The paint runs down a corridor over 1,000 cells long."),
    ]
};

/// A fair suite in which every known mistake fails at least two cases.
pub fn new_suite(seed: u64) -> Suite {
    let dice = &mut Dice::new(seed);
    let info =
        SuiteInfo { name: format!("Suite {seed}"), notes: format!("Made from seed {seed}."), ..SuiteInfo::default() };
    loop {
        let suite = Suite { info: info.clone(), cases: MOTIFS.iter().map(|motif| motif.draw(dice)).collect() };
        let twice = |score: Score| score.answers.iter().all(|(_, answers)| score.catching(answers).len() >= 2);
        if Score::of(&suite, &Progress::default()).is_ok_and(twice) {
            return suite;
        }
    }
}

/// The smallest case of a new suite that catches `mistake`.
pub fn case_catching(mistake: &Mistake, seed: u64) -> Case {
    let catching = new_suite(seed)
        .cases
        .into_iter()
        .filter(|case| mistake.answer(&case.maze) != Some(crate::solve(&case.maze).verdict()));
    catching.min_by_key(|case| case.maze.size().cells()).expect("a new suite catches every mistake")
}

impl Motif {
    fn draw(&self, dice: &mut Dice) -> Case {
        let maze = std::iter::repeat_with(|| self.attempt(dice)).flatten().next().expect("the attempts never end");
        Case {
            details: Details { name: self.name.to_owned(), notes: self.notes.to_owned(), ..Details::default() },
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

fn put(maze: &mut Maze, dice: &mut Dice, cells: impl IntoIterator<Item = Pos>, cell: Cell) -> Option<()> {
    let inner = |&pos: &Pos| !maze.size().on_border(pos) && maze.get(pos) == Cell::Corridor;
    let pos = dice.pick(&cells.into_iter().filter(inner).collect::<Vec<_>>())?;
    maze.set(pos, cell);
    Some(())
}

fn lurk(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, harmless_cells(maze).positions(), Cell::Minotaur)
}

fn entomb(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    lurk(maze, dice)?;
    let lair = maze.minotaurs().positions().next()?;
    maze.size().neighbours(lair).for_each(|near| maze.set(near, Cell::Wall));
    Some(())
}

fn block_shortest(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let shortest = route(maze)?;
    put(maze, dice, shortest.cells(), Cell::Minotaur)?;
    (route(maze)?.moves().len() > shortest.moves().len()).then_some(())
}

fn ambush(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, inner_chokepoints(maze), Cell::Minotaur)
}

/// Walls off the route somewhere in its later part, and past any minotaur on it.
fn plug(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let cells = inner_chokepoints(&maze.without_minotaurs());
    let after =
        cells.iter().position(|&pos| maze.get(pos) == Cell::Minotaur).map_or(cells.len() / 3, |index| index + 2);
    put(maze, dice, cells.into_iter().skip(after), Cell::Wall)
}

fn haunt_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, region(maze.open(), maze.ends().exit).positions(), Cell::Minotaur)
}

fn guard_entrance(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().entrance, Direction::East), Cell::Minotaur)
}

fn guard_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().exit, Direction::West), Cell::Minotaur)
}

fn seal_exit(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    put(maze, dice, maze.size().step(maze.ends().exit, Direction::West), Cell::Wall)
}

/// Opens facing gaps in the border, which would be joined if the maze wrapped round.
fn breach(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let (last_row, last_col) = (maze.size().height() - 1, maze.size().width() - 1);
    let (row, col) = (3 + 2 * dice.below(last_row / 2 - 1), 1 + 2 * dice.below(last_col / 2));
    let gaps = [(row, 0), (row, last_col), (0, col), (last_row, col)];
    gaps.into_iter().for_each(|(row, col)| maze.set(Pos::new(row, col), Cell::Corridor));
    Some(())
}

/// Walls up the cell in front of each end, and leads round it along the border.
fn sidestep(maze: &mut Maze, _: &mut Dice) -> Option<()> {
    for (end, sign) in [(maze.ends().entrance, 1), (maze.ends().exit, -1)] {
        for (rows, cols, cell) in [(0, 1, Cell::Wall), (1, 0, Cell::Corridor), (2, 0, Cell::Corridor)] {
            maze.set(maze.size().offset(end, (rows * sign, cols * sign))?, cell);
        }
    }
    Some(())
}

/// Redraws the maze as a short route along the top and the right, and one dead end that coils through the rest.
fn coil(maze: &mut Maze, dice: &mut Dice) -> Option<()> {
    let (size, ends, by_rows) = (maze.size(), maze.ends(), dice.one_in(2));
    let (last_row, last_col) = (size.height() - 2, size.width() - 2);
    *maze = Maze::from_fn(size, |pos @ Pos { row, col }| {
        let (along, across, far) =
            if by_rows { (col, row.wrapping_sub(2), last_col - 2) } else { (row.wrapping_sub(2), col, last_row - 2) };
        let in_coil =
            row >= 3 && col <= last_col - 2 && (across % 2 == 1 || along == if across % 4 == 2 { far } else { 1 });
        let open = row == 1 || col == last_col || (row, col) == (2, 1) || in_coil;
        if ends.contains(pos) || (open && !size.on_border(pos)) { Cell::Corridor } else { Cell::Wall }
    });
    Some(())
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
