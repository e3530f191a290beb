//! The standard of fairness for the mazes that Mazewright makes for grading. It is stricter than [`Fairness`], because
//! a right program may also start the handout's sweeping fill at the exit or at the minotaur.

use crate::maze::{Ends, Maze, Verdict};
use crate::solve::{Fairness, Sweeps, sweeps_allowed};

/// Returns true if the maze has this verdict, and is fair wherever a program pours.
pub fn is_fair_with(maze: &Maze, verdict: Verdict) -> bool {
    crate::solve(maze).verdict() == verdict
        && Fairness::given(maze, verdict).is_fair()
        && allows_other_pours(maze, verdict)
}

/// Returns true if the handout's sweeps carry paint from the exit to the minotaur, and from the minotaur to the
/// entrance. The opposite directions are parts of the route that [`Fairness`] checks.
///
/// Only `DEAD` depends on these pours. A pour from the exit all the way to the entrance is not asked for: it takes at
/// least width + height - 4 sweeps, so only a maze under five cells wide or high would allow it.
pub fn allows_other_pours(maze: &Maze, verdict: Verdict) -> bool {
    let reaches = |entrance, exit| {
        let needed = Sweeps::of(&maze.clone().with_ends(Ends { entrance, exit }), Verdict::Dead).needed;
        needed.is_some_and(|needed| needed <= sweeps_allowed(maze.size()))
    };
    let Ends { entrance, exit } = maze.ends();
    verdict != Verdict::Dead || maze.minotaurs().positions().all(|at| reaches(exit, at) && reaches(at, entrance))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Progress;
    use crate::suite::{course_suite, fresh_cases, new_suite};

    type Place = (usize, usize);

    /// The handout's fill, word for word. It shares no code with the solver.
    fn poured(maze: &Maze, start: Place, through_minotaur: bool) -> Vec<Vec<u8>> {
        let (height, width) = (maze.size().height(), maze.size().width());
        let mut rows: Vec<Vec<u8>> = (0..height).map(|row| maze.row_text(row).into_bytes()).collect();
        rows[start.0][start.1] = b'.';
        let mut dry: Vec<Place> = (0..height).flat_map(|row| (0..width).map(move |col| (row, col))).collect();
        dry.retain(|&(row, col)| rows[row][col] == b' ' || (through_minotaur && rows[row][col] == b'M'));
        for _ in 0..height.max(width) {
            dry.retain(|&(row, col)| {
                let is_painted = touches(&rows, (row, col));
                if is_painted {
                    rows[row][col] = b'.';
                }
                !is_painted
            });
        }
        rows
    }

    fn touches(rows: &[Vec<u8>], (row, col): Place) -> bool {
        (row > 0 && rows[row - 1][col] == b'.')
            || (col > 0 && rows[row][col - 1] == b'.')
            || (row + 1 < rows.len() && rows[row + 1][col] == b'.')
            || (col + 1 < rows[0].len() && rows[row][col + 1] == b'.')
    }

    /// Returns the answers of four right programs, which differ in how they decide on `DEAD`.
    fn answers_of_right_programs(maze: &Maze) -> [Verdict; 4] {
        let (entrance, exit) = ((1, 0), (maze.size().height() - 2, maze.size().width() - 1));
        let has = |rows: &[Vec<u8>], (row, col): Place| rows[row][col] == b'.';
        let safe = poured(maze, entrance, false);
        if has(&safe, exit) {
            return [Verdict::Alive; 4];
        }
        let Some(minotaur) = maze.minotaurs().positions().next() else { return [Verdict::Stuck; 4] };
        let minotaur = (minotaur.row, minotaur.col);
        let (through, from_minotaur) = (poured(maze, entrance, true), poured(maze, minotaur, false));
        let is_dead = [
            has(&through, exit),
            touches(&safe, minotaur) && touches(&poured(maze, exit, false), minotaur),
            has(&through, minotaur) && has(&poured(maze, exit, true), minotaur),
            has(&from_minotaur, entrance) && has(&from_minotaur, exit),
        ];
        is_dead.map(|is_dead| if is_dead { Verdict::Dead } else { Verdict::Stuck })
    }

    #[track_caller]
    fn check(maze: &Maze) {
        assert_eq!(answers_of_right_programs(maze), [crate::solve(maze).verdict(); 4], "\n{maze}");
    }

    #[test]
    fn right_programs_pass_new_suites_wherever_they_pour() {
        (0..20).flat_map(|seed| new_suite(seed).cases).for_each(|case| check(&case.maze));
    }

    #[test]
    fn right_programs_pass_the_course_set_wherever_they_pour() {
        let cases = (0..3).flat_map(|seed| course_suite(seed, &Progress::default()).unwrap().cases);
        cases.filter(|case| case.maze.size().width() < 300).for_each(|case| check(&case.maze));
    }

    #[test]
    fn right_programs_pass_the_fresh_mazes_wherever_they_pour() {
        fresh_cases().iter().for_each(|case| check(&case.maze));
    }
}
