//! Making a maze fair without changing its verdict.

use super::cheapest::cheapest;
use super::verdict::block_with_minotaur;
use super::{changes, harmless_cells, make};
use crate::maze::{Cell, Ends, Maze, Plane, Pos, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Fairness, Sweeps, solve, sweeps_allowed};

/// Closing needless walls again costs a solve for each, so it is done only while cells times walls stay below this.
const PRUNING_BUDGET: usize = 20_000_000;

pub fn make_fair(maze: &Maze, progress: &Progress) -> Result<Maze, Cancelled> {
    let fairness = Fairness::of(maze);
    if fairness.is_fair() {
        return Ok(maze.clone());
    }
    let ends = Ends::handout(maze.size());
    let verdict = fairness.verdict;
    let mut floor = maze.with_ends_opened(ends).without_minotaurs();
    let mut minotaurs = maze.minotaurs().combine(floor.open(), |a, b| a & b);
    minotaurs.set(ends.entrance, false);
    minotaurs.set(ends.exit, false);
    if let Some(fixed) = fix(&floor, &minotaurs, verdict, progress)? {
        return Ok(fixed);
    }
    // With its border closed a maze has a chokepoint beside each end, whatever walls are opened inside.
    for pos in maze.size().border().filter(|&pos| !ends.contains(pos)) {
        floor.set(pos, Cell::Wall);
        minotaurs.set(pos, false);
    }
    Ok(fix(&floor, &minotaurs, verdict, progress)?.expect("a maze with a closed border can always be fixed"))
}

/// The fair maze with this verdict that is closest to `floor` with its `minotaurs`.
fn fix(floor: &Maze, minotaurs: &Plane, verdict: Verdict, progress: &Progress) -> Result<Option<Maze>, Cancelled> {
    let with = |maze: &Maze, minotaur: Option<Pos>| {
        let mut maze = maze.clone();
        if let Some(pos) = minotaur {
            maze.set(pos, Cell::Minotaur);
        }
        maze
    };
    let minotaur = minotaurs.positions().next();
    let mut candidates = Vec::new();
    match verdict {
        Verdict::Stuck => candidates.push(make(&with(floor, minotaur), verdict, progress)?),
        Verdict::Dead => {
            candidates.extend(straighten(floor, progress)?.map(|maze| block_with_minotaur(&maze, Some(minotaurs))))
        }
        Verdict::Alive => {
            candidates.extend(straighten(&with(floor, minotaur), progress)?);
            if let Some(minotaur) = minotaur
                && let Some(maze) = straighten(floor, progress)?
            {
                let moved = harmless_cells(&maze).positions().min_by_key(|&pos| pos.distance(minotaur));
                candidates.extend([with(&maze, moved), maze]);
            }
        }
    }
    let original = Maze::from_planes((**floor.open()).clone(), minotaurs.clone());
    let is_right = |maze: &Maze| solve(maze).verdict() == verdict && Fairness::given(maze, verdict).is_fair();
    let rank = |maze: &Maze| (minotaur.is_some() && !maze.has_minotaur(), changes(&original, maze).count());
    Ok(candidates.into_iter().filter(is_right).min_by_key(rank))
}

/// Opens few inner walls, so that a route clear of minotaurs stays within the handout's sweeps.
///
/// It trades walls against moves up and left at a rate, and searches for the dearest wall that still gives a route
/// within the limit.
pub(super) fn straighten(maze: &Maze, progress: &Progress) -> Result<Option<Maze>, Cancelled> {
    let size = maze.size();
    let allowed = sweeps_allowed(size);
    let clear = Plane::of_area(size, &size.area()).clear_of(maze.minotaurs());
    let within_limit = |maze: &Maze| Sweeps::of(maze, Verdict::Alive).needed.is_some_and(|needed| needed <= allowed);
    let attempt = |rate: i32| -> Result<Option<Maze>, Cancelled> {
        // Each step of the rate makes a wall about 1.4 times as dear.
        let higher_price = (2 + (rate.unsigned_abs() & 1)) << (rate.unsigned_abs() / 2);
        let (wall, back) = if rate < 0 { (2, higher_price) } else { (higher_price, 2) };
        let way = cheapest(maze, progress, |pos, direction| {
            let is_wall = !maze.open().get(pos);
            (clear.get(pos) && !(is_wall && size.on_border(pos)))
                .then(|| u32::from(is_wall) * wall + u32::from(direction.is_backward()) * back)
        })?;
        let opened = way.map(|way| {
            Maze::from_planes(
                maze.open().combine(&Plane::of_cells(size, way), |a, b| a | b),
                (**maze.minotaurs()).clone(),
            )
        });
        Ok(opened.filter(within_limit))
    };

    let (mut low, mut high) = (-28, 2 * size.cells().ilog2() as i32);
    let mut best = None;
    let rounds = (high - low).ilog2() as usize + 1;
    for round in 0.. {
        if low > high {
            break;
        }
        progress.report(round, rounds)?;
        let rate = (low + high).div_euclid(2);
        match attempt(rate)? {
            Some(opened) => {
                best = Some(opened);
                low = rate + 1;
            }
            None => high = rate - 1,
        }
    }

    let Some(mut best) = best else { return Ok(None) };
    let opened = changes(maze, &best);
    if opened.count() * size.cells() <= PRUNING_BUDGET {
        for pos in opened.positions() {
            best.set(pos, Cell::Wall);
            let fairness = Fairness::of(&best);
            if fairness.verdict != Verdict::Alive || !fairness.is_fair() {
                best.set(pos, Cell::Corridor);
            }
        }
    }
    Ok(Some(best))
}
