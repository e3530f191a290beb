//! Finds a small fair maze on which a program is wrong in the same way as on a large one.

use std::time::{Duration, Instant};

use super::fair_pours::is_fair_with;
use super::fresh::fresh_cases;
use super::mistakes::Mistake;
use super::prepared::PreparedCase;
use super::scattered::{LONGEST_SMALL_SIDE, has_solid_border, small_maze};
use crate::generate::Dice;
use crate::maze::{Cell, Maze, Pos, Size, Verdict};

const MAX_RUNS: usize = 300;
/// No new run starts after this long, since one of a looping program takes its whole time limit.
const MAX_TIME: Duration = Duration::from_secs(20);
const SMALL_DRAWS: usize = 20_000;
/// The small mazes to try that the likely mistake fails, and the others.
const SUSPECT_RUNS: usize = 15;
const BLIND_RUNS: usize = 45;
const FRESH_RUNS: usize = 40;

/// The result of shrinking a failed case.
pub struct Shrunk {
    pub maze: Maze,
    /// Whether the maze was cut from the failed case itself, and not from a new maze.
    pub is_part_of_case: bool,
}

/// Starts from a small new maze if it can, since cutting a maze down tends to stall. Then it cuts rows and columns
/// out, and walls up the cells that do not matter. Neither step opens a gap in the border. Students see the result,
/// so a hidden case is never cut down itself.
pub fn shrink<E>(
    failed: &PreparedCase,
    likely: Option<&Mistake>,
    mut fails_alike: impl FnMut(&PreparedCase) -> Result<bool, E>,
) -> Result<Option<Shrunk>, E> {
    let expected = failed.expected();
    let started = Instant::now();
    let mut runs = 0;
    let suits = |maze: &Maze| is_fair_with(maze, expected);
    let mut first_alike = |mazes: &mut dyn Iterator<Item = Maze>| -> Result<Option<Maze>, E> {
        for case in mazes.filter(suits).filter_map(|maze| PreparedCase::unnamed(maze).ok()) {
            runs += 1;
            if runs > MAX_RUNS || started.elapsed() > MAX_TIME {
                break;
            }
            if fails_alike(&case)? {
                return Ok(Some(case.maze));
            }
        }
        Ok(None)
    };

    let found = first_alike(&mut starting_points(failed, likely).into_iter())?;
    let Some(mut maze) = found.or(Some(failed.maze.clone()).filter(|maze| !failed.is_hidden() && suits(maze))) else {
        return Ok(None);
    };
    let is_part_of_case = maze == failed.maze || maze == with_gaps_closed(&failed.maze);
    loop {
        let Some(smaller) = first_alike(&mut cuts(&maze))? else { break };
        maze = smaller;
    }
    let inner: Vec<Pos> =
        maze.open().positions().filter(|&pos| !maze.ends().contains(pos)).take(LONGEST_SMALL_SIDE.pow(2)).collect();
    for pos in inner.into_iter().rev() {
        let mut walled = maze.clone();
        walled.set(pos, Cell::Wall);
        maze = first_alike(&mut std::iter::once(walled))?.unwrap_or(maze);
    }
    Ok(Some(Shrunk { maze, is_part_of_case }))
}

/// Mazes that would be better to cut down than `failed`, the best first. A solid border counts for more than size,
/// since a student can dismiss a maze with gaps as unlike the handout's.
fn starting_points(failed: &PreparedCase, likely: Option<&Mistake>) -> Vec<Maze> {
    let expected = failed.expected();
    let dice = &mut Dice::new(0);
    let small = (0..SMALL_DRAWS).map(|_| small_maze(dice)).filter(|maze| is_fair_with(maze, expected));
    let (mut solid, mut with_gaps): (Vec<Maze>, Vec<Maze>) = small.partition(has_solid_border);
    let is_smaller = |maze: &Maze| maze.size().cells() < failed.maze.size().cells();
    if failed.fairness.is_fair() && has_solid_border(&failed.maze) {
        solid.retain(is_smaller);
        return most_promising(solid, likely, expected);
    }

    let mut mazes = most_promising(solid, likely, expected);
    if !failed.is_hidden() {
        mazes.push(with_gaps_closed(&failed.maze));
    }
    // Random walls seldom give the situations that motifs do, and those are the larger of the fresh mazes.
    let drawn = fresh_cases().iter().filter(|case| case.maze.size().cells() > LONGEST_SMALL_SIDE.pow(2));
    let drawn = drawn.filter(|case| case.expected() == expected && has_solid_border(&case.maze));
    mazes.extend(drawn.take(FRESH_RUNS).map(|case| case.maze.clone()));
    with_gaps.retain(is_smaller);
    mazes.extend(most_promising(with_gaps, likely, expected));
    mazes
}

/// The simplest of `mazes` that the likely mistake fails, and then some of any kind.
fn most_promising(mazes: Vec<Maze>, likely: Option<&Mistake>, expected: Verdict) -> Vec<Maze> {
    let is_suspect = |maze: &&Maze| likely.is_some_and(|mistake| mistake.answer(maze) != Some(expected));
    let mut chosen: Vec<Maze> = mazes.iter().filter(is_suspect).cloned().collect();
    chosen.sort_by_cached_key(|maze| (maze.gaps().len(), maze.size().cells(), maze.to_string()));
    chosen.dedup();
    chosen.truncate(SUSPECT_RUNS);
    chosen.extend(mazes.into_iter().take(BLIND_RUNS));
    chosen
}

fn with_gaps_closed(maze: &Maze) -> Maze {
    let mut closed = maze.clone();
    for gap in maze.gaps() {
        if !maze.ends().contains(gap) {
            closed.set(gap, Cell::Wall);
        }
    }
    closed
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

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::suite::{mistakes, new_suite};

    /// Shrinks a case with gaps for a program whose mistake has not been named.
    fn counterexample(id: &str) -> Maze {
        let mistake = mistakes::ALL.iter().find(|mistake| mistake.id == id).unwrap();
        let case = new_suite(0).cases.into_iter().find(|case| case.details.name == "stuck-with-gaps").unwrap();
        let failed = PreparedCase::new(case, String::new()).unwrap();
        let answer = mistake.answer(&failed.maze);
        assert_ne!(answer, Some(Verdict::Stuck));
        let Ok(shrunk) = shrink(&failed, None, |case| Ok::<_, Infallible>(mistake.answer(&case.maze) == answer));
        let maze = shrunk.unwrap().maze;
        assert!(is_fair_with(&maze, Verdict::Stuck) && mistake.answer(&maze) == answer);
        maze
    }

    #[test]
    fn a_counterexample_has_a_solid_border_if_one_can() {
        assert_eq!(counterexample("index-minus-one").to_string(), "###\n # \n###\n");
    }

    #[test]
    fn a_mistake_that_needs_gaps_still_gets_a_small_one() {
        let maze = counterexample("row-minus-one");
        assert!(!has_solid_border(&maze) && maze.size().cells() <= 49, "{maze}");
    }

    #[test]
    fn no_part_of_a_hidden_case_becomes_a_counterexample() {
        let wall = "#".repeat(100);
        for top in [format!("{wall}#{wall}"), format!("{wall} {wall}")] {
            let text = format!("{top}\n{}\n{wall}#{wall}\n", " ".repeat(201));
            let maze = crate::formats::read_with_handout_ends(text.as_bytes()).unwrap().maze;
            let mut case = PreparedCase::unnamed(maze).unwrap();
            let shrunk_width = |case: &PreparedCase| {
                let is_long_corridor = |size: Size| size.height() == 3 && size.width() >= 190;
                let Ok(shrunk) = shrink(case, None, |case| Ok::<_, Infallible>(is_long_corridor(case.maze.size())));
                assert!(shrunk.iter().all(|shrunk| shrunk.is_part_of_case));
                shrunk.map(|shrunk| shrunk.maze.size().width())
            };
            assert!(shrunk_width(&case).is_some_and(|width| width < 201));
            case.details.visibility = crate::maze::Visibility::Hidden;
            assert_eq!(shrunk_width(&case), None);
        }
    }
}
