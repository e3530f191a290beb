//! The course-size set: the course's six sizes with each verdict.

use strum::IntoEnumIterator;

use super::fair_pours::is_fair_with;
use super::{Suite, SuiteInfo};
use crate::generate::{Dice, GenerateError, Recipe, Sets};
use crate::maze::{Case, Cell, Maze, Pos, Size, Verdict};
use crate::progress::Progress;
use crate::solve::region;

/// The sizes whose `ALIVE` and `STUCK` mazes have a minotaur. Those of the other sizes test `alive_or_stuck`.
const ROOMS_WITH_HARMLESS_MINOTAUR: [[usize; 2]; 2] = [[30, 30], [100, 100]];

/// Returns the course's six sizes with each verdict, fair, and with the minotaur of a `DEAD` maze in the middle.
pub fn course_suite(seed: u64, progress: &Progress) -> Result<Suite, GenerateError> {
    let dice = &mut Dice::new(seed);
    let total = Size::COURSE_ROOMS.len() * Verdict::iter().count();
    let mut cases = Vec::new();
    for [across, down] in Size::COURSE_ROOMS.map(<[usize; 2]>::from) {
        for verdict in Verdict::iter() {
            progress.report(cases.len(), total)?;
            let recipe = Recipe { seed: dice.seed(), verdict: Some(verdict), fair: true, ..Recipe::new(across, down) };
            let maze = match verdict {
                Verdict::Dead => dead_maze(across, down, dice)?,
                _ if ROOMS_WITH_HARMLESS_MINOTAUR.contains(&[across, down]) => recipe.generate()?,
                _ => recipe.generate()?.without_minotaurs(),
            };
            let mut case = Case::new(Case::name_for(maze.size(), Some(verdict)), maze);
            case.details.intended = Some(verdict);
            cases.push(case);
        }
    }
    Ok(Suite { info: SuiteInfo::ready_made("Course-size set", seed), cases })
}

/// Returns a `DEAD` maze whose route goes only down and right, with the minotaur halfway. In a square maze, any longer
/// route leaves too few sweeps for a pour from the exit or from the minotaur.
fn dead_maze(across: usize, down: usize, dice: &mut Dice) -> Result<Maze, GenerateError> {
    loop {
        let mut steps = [vec![(0, 1); across - 1], vec![(1, 0); down - 1]].concat();
        dice.shuffle(&mut steps);
        let mut route = vec![Pos::new(1, 1)];
        for (rows, cols) in steps {
            let Pos { row, col } = route[route.len() - 1];
            route.extend([1, 2].map(|cells| Pos::new(row + cells * rows, col + cells * cols)));
        }
        let mut maze = Recipe { seed: dice.seed(), ..Recipe::new(across, down) }.generate()?;
        make_only_route(&mut maze, &route, dice);
        maze.set(route[route.len() / 2], Cell::Minotaur);
        let has_a_quarter = |end| 4 * region(&maze.corridors(), end).count() >= maze.open().count();
        if has_a_quarter(maze.ends().entrance) && has_a_quarter(maze.ends().exit) && is_fair_with(&maze, Verdict::Dead)
        {
            return Ok(maze);
        }
    }
}

/// Opens `route` in a maze of rooms, and walls up one doorway in each loop that this makes.
fn make_only_route(maze: &mut Maze, route: &[Pos], dice: &mut Dice) {
    let size = maze.size();
    let is_doorway = |pos: &Pos| (pos.row + pos.col) % 2 == 1 && !size.on_border(*pos);
    let mut others: Vec<Pos> = maze.open().positions().filter(is_doorway).filter(|pos| !route.contains(pos)).collect();
    dice.shuffle(&mut others);
    let mut joined = Sets::new(size.cells());
    for doorway in route.iter().copied().filter(is_doorway).chain(others) {
        let index = doorway.row * size.width() + doorway.col;
        let to_room = if doorway.row % 2 == 1 { 1 } else { size.width() };
        let is_needed = joined.join(index - to_room, index + to_room);
        maze.set(doorway, if is_needed { Cell::Corridor } else { Cell::Wall });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_course_set_is_fair_and_has_alive_and_stuck_mazes_with_and_without_a_minotaur() {
        let cases = course_suite(u64::MAX, &Progress::default()).unwrap().cases;
        assert!(cases.iter().all(|case| is_fair_with(&case.maze, case.details.intended.unwrap())));
        let minotaurs = |name| cases.iter().find(|case| case.details.name == name).unwrap().maze.minotaur_count();
        assert_eq!(["10x10-alive", "10x10-stuck", "150x150-alive", "150x150-stuck"].map(minotaurs), [0; 4]);
        assert_eq!(["30x30-alive", "30x30-stuck", "150x150-dead"].map(minotaurs), [1; 3]);
    }
}
