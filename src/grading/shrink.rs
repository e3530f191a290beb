//! Finds a small fair maze on which a program is wrong in the same way as on a large one.

use std::time::{Duration, Instant};

use super::mistakes::Mistake;
use super::{Attempt, Error, PreparedCase};
use crate::generate::Dice;
use crate::maze::{Case, Cell, Maze, Pos, Size, Verdict};
use crate::solve::Fairness;

const MAX_RUNS: usize = 250;
/// No new run starts after this long, since one of a looping program takes its whole time limit.
const MAX_TIME: Duration = Duration::from_secs(20);
const FRESH_RUNS: usize = 80;
const FRESH_DRAWS: usize = 20_000;
const LONGEST_FRESH_SIDE: usize = 9;

#[derive(Clone, Debug)]
pub struct Counterexample {
    pub maze: Maze,
    pub expected: Verdict,
    pub attempt: Attempt,
}

/// Tries small new mazes first, since cutting a maze down tends to stall. Then it cuts rows and columns out of the
/// best so far, and walls up the cells that do not matter.
pub fn shrink(
    failed: &PreparedCase,
    attempt: &Attempt,
    likely: Option<&Mistake>,
    run: impl Fn(&PreparedCase) -> Result<Attempt, Error>,
) -> Result<Option<Counterexample>, Error> {
    let (expected, started, mut runs) = (failed.expected(), Instant::now(), 0);
    let suits = |maze: &Maze| {
        Some(Fairness::of(maze)).is_some_and(|fairness| fairness.is_fair() && fairness.verdict == expected)
    };
    let mut first_alike = |mazes: &mut dyn Iterator<Item = Maze>| -> Result<Option<Maze>, Error> {
        for question in
            mazes.filter(suits).filter_map(|maze| PreparedCase::new(Case::new("", maze), String::new()).ok())
        {
            runs += 1;
            if runs > MAX_RUNS || started.elapsed() > MAX_TIME {
                break;
            }
            let again = run(&question)?;
            if (again.outcome, &again.got) == (attempt.outcome, &attempt.got) {
                return Ok(Some(question.case.maze));
            }
        }
        Ok(None)
    };

    let dice = &mut Dice::new(0);
    let mut fresh: Vec<Maze> = (0..FRESH_DRAWS).filter_map(|_| small_maze(dice)).filter(suits).collect();
    let mut suspects: Vec<Maze> = fresh
        .iter()
        .filter(|maze| likely.is_some_and(|mistake| mistake.answer(maze) == attempt.verdict()))
        .cloned()
        .collect();
    suspects.sort_by_key(|maze| (maze.gaps().len(), maze.size().cells()));
    suspects.dedup();
    suspects.truncate(FRESH_RUNS / 4);
    fresh.truncate(FRESH_RUNS);
    let found = first_alike(
        &mut suspects.into_iter().chain(fresh).filter(|maze| maze.size().cells() < failed.case.maze.size().cells()),
    )?;

    let Some(mut maze) = found.or(Some(failed.case.maze.clone()).filter(suits)) else { return Ok(None) };
    loop {
        let Some(smaller) = first_alike(&mut cuts(&maze))? else { break };
        maze = smaller;
    }
    let inner: Vec<Pos> =
        maze.open().positions().filter(|&pos| !maze.ends().contains(pos)).take(LONGEST_FRESH_SIDE.pow(2)).collect();
    for pos in inner.into_iter().rev() {
        let mut walled = maze.clone();
        walled.set(pos, Cell::Wall);
        maze = first_alike(&mut std::iter::once(walled))?.unwrap_or(maze);
    }
    Ok(Some(Counterexample { maze, expected, attempt: attempt.clone() }))
}

/// Random walls inside a border, sometimes with a minotaur or with more gaps.
fn small_maze(dice: &mut Dice) -> Option<Maze> {
    let mut side = || Size::MIN_SIDE + dice.below(LONGEST_FRESH_SIDE - Size::MIN_SIDE + 1);
    let mut maze = Maze::bordered(Size::new(side(), side()).ok()?);
    let (size, ends, leaky) = (maze.size(), maze.ends(), dice.one_in(3));
    for pos in size.positions().filter(|&pos| !ends.contains(pos)) {
        let open = if size.on_border(pos) { leaky && dice.one_in(5) } else { dice.chance(0.68) };
        maze.set(pos, if open { Cell::Corridor } else { Cell::Wall });
    }
    if !dice.one_in(4) {
        maze.set(Pos::new(1 + dice.below(size.height() - 2), 1 + dice.below(size.width() - 2)), Cell::Minotaur);
    }
    Some(maze)
}

/// The maze without a band of its inner rows or columns, the widest bands first.
fn cuts(maze: &Maze) -> impl Iterator<Item = Maze> {
    let (height, width) = (maze.size().height(), maze.size().width());
    let bands = (0..=height.max(width).ilog2()).rev().map(|power| 1usize << power);
    bands.flat_map(move |band| {
        let starts = move |length: usize| (1..length.saturating_sub(band)).step_by(band.div_ceil(2));
        let cuts =
            starts(height).map(move |at| [(at, band), (0, 0)]).chain(starts(width).map(move |at| [(0, 0), (at, band)]));
        cuts.filter_map(move |[rows, cols]| {
            let past = |index: usize, (at, band): (usize, usize)| if index < at { index } else { index + band };
            let size = Size::new(width - cols.1, height - rows.1).ok()?;
            Some(Maze::from_fn(size, |pos| maze.get(Pos::new(past(pos.row, rows), past(pos.col, cols)))))
        })
    })
}
