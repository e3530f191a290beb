//! Names a program's mistake, but only once the mistake's model has predicted the program on fresh mazes.
//! A wrong name sends a student looking in the wrong place, so a single wrong prediction rules a model out.

use std::sync::LazyLock;

use strum::IntoEnumIterator;

use super::fresh::fresh_cases;
use super::mistakes::{Answer, Mistake, leaks_slowly};
use super::predictions::{CANDIDATES, Candidate, Predictions};
use super::prepared::PreparedCase;
use super::scattered::has_solid_border;
use crate::maze::Verdict;

const MOST_NAMES: usize = 3;
/// Enough for the course's largest size.
const MOST_MODELLED_CELLS: usize = 100_000;
/// Larger fresh mazes are slow to sweep, so they are kept for programs that fail only on large ones.
const USUAL_FRESH_CELLS: usize = 800;
/// The fresh mazes on which a model must be wrong, and the fewest that will do where there are no more.
const FAILURES_WANTED: usize = 6;
const FAILURES_NEEDED: usize = 3;
/// The fresh mazes of each verdict on which it must be right. A different mistake most often gives itself away on
/// a verdict that the model sometimes misses.
const PASSES_OF_A_MISSED_VERDICT: usize = 4;
const PASSES_OF_ANOTHER_VERDICT: usize = 2;
/// More for a mistake about gaps, since a suite has few cases that bear on it.
const PASSES_WITH_GAPS: usize = 7;

struct Fresh {
    case: &'static PreparedCase,
    has_solid_border: bool,
    predictions: Predictions,
}

static FRESH: LazyLock<Vec<Fresh>> = LazyLock::new(|| {
    let fresh = |case: &'static PreparedCase| Fresh {
        case,
        has_solid_border: has_solid_border(&case.maze),
        predictions: Predictions::new(&case.maze, case.expected()),
    };
    fresh_cases().iter().filter(|case| !leaks_slowly(&case.maze)).map(fresh).collect()
});

/// Keeps the models' answers to one suite. It is cheap to make, and threads can share it.
pub struct MistakeFinder {
    /// The cases that count as evidence, each with its place in the suite. The smallest come first, to rule out
    /// most models cheaply.
    cases: Vec<(usize, Predictions)>,
}

impl MistakeFinder {
    pub fn new(cases: &[PreparedCase]) -> Self {
        let mut modelled = Vec::new();
        for (index, case) in cases.iter().enumerate() {
            // A program without a mistake may fail an unfair case.
            if case.fairness.is_fair() && case.maze.size().cells() <= MOST_MODELLED_CELLS {
                modelled.push((index, Predictions::new(&case.maze, case.expected())));
            }
        }
        modelled.sort_by_key(|(_, case)| case.cells());
        Self { cases: modelled }
    }

    /// The known mistakes that explain `answers`, of which there is one for each case. There are several only where
    /// no fresh maze tells them apart. `run` gives the program's answer to a fresh maze.
    pub fn likely_mistakes<E>(
        &self,
        answers: &[Answer],
        mut run: impl FnMut(&PreparedCase) -> Result<Answer, E>,
    ) -> Result<Vec<&'static Mistake>, E> {
        let Some((_, smallest_failed)) = self.cases.iter().find(|(index, case)| answers[*index] != Some(case.expected))
        else {
            return Ok(Vec::new());
        };
        let fits =
            |candidate: &&Candidate| self.cases.iter().all(|(index, case)| case.of(candidate) == answers[*index]);
        let mut candidates: Vec<&Candidate> = CANDIDATES.iter().filter(fits).collect();
        if candidates.is_empty() {
            return Ok(Vec::new());
        }
        let mut untried = self.fresh_up_to(USUAL_FRESH_CELLS.max(2 * smallest_failed.cells()));
        candidates.retain(|candidate| gives_several_verdicts(candidate, &untried));

        while let Some(index) = most_telling(&candidates, &untried) {
            let fresh = untried.remove(index);
            let answer = run(fresh.case)?;
            candidates.retain(|candidate| fresh.predictions.of(candidate) == answer);
        }
        let mut mistakes: Vec<&'static Mistake> = candidates.iter().map(|candidate| candidate.mistake).collect();
        mistakes.dedup_by_key(|mistake| mistake.id);
        if mistakes.is_empty() || mistakes.len() > MOST_NAMES {
            return Ok(Vec::new());
        }

        // Those left agree on every untried maze, so the first speaks for all.
        let Some(checks) = confirming(candidates[0], &untried) else { return Ok(Vec::new()) };
        for fresh in checks {
            if run(fresh.case)? != fresh.predictions.of(candidates[0]) {
                return Ok(Vec::new());
            }
        }
        Ok(mistakes)
    }

    fn fresh_up_to(&self, cells: usize) -> Vec<&'static Fresh> {
        let in_suite = |fresh: &Fresh| self.cases.iter().any(|(_, case)| case.maze == fresh.case.maze);
        FRESH.iter().filter(|fresh| fresh.predictions.cells() <= cells && !in_suite(fresh)).collect()
    }
}

/// The maze that leaves the fewest candidates whatever the answer, unless they agree on all.
fn most_telling(candidates: &[&Candidate], untried: &[&Fresh]) -> Option<usize> {
    let most_left = |fresh: &Fresh| {
        let predicting =
            |answer| candidates.iter().filter(|candidate| fresh.predictions.of(candidate) == answer).count();
        Verdict::iter().map(|verdict| predicting(Some(verdict))).fold(predicting(None), usize::max)
    };
    let (left, index) = untried.iter().enumerate().map(|(index, fresh)| (most_left(fresh), index)).min()?;
    (left < candidates.len()).then_some(index)
}

/// The mazes that put `candidate` to the test, both where it is wrong and where it is right, if there are enough.
fn confirming<'a>(candidate: &Candidate, untried: &[&'a Fresh]) -> Option<Vec<&'a Fresh>> {
    let (failed, mut passed): (Vec<&Fresh>, Vec<&Fresh>) =
        untried.iter().partition(|fresh| fresh.predictions.catches(candidate));
    if failed.len() < FAILURES_NEEDED {
        return None;
    }
    if candidate.mistake.needs_gaps {
        // Every mistake about gaps is right on a solid border, so that would confirm none of them.
        passed.retain(|fresh| !fresh.has_solid_border);
    }
    let mut checks = spread(&failed, FAILURES_WANTED);
    for verdict in Verdict::iter() {
        let has_verdict = |fresh: &&Fresh| fresh.case.expected() == verdict;
        let passes: Vec<&Fresh> = passed.iter().copied().filter(has_verdict).collect();
        let is_missed = failed.iter().any(has_verdict);
        let wanted = match (is_missed, candidate.mistake.needs_gaps) {
            (true, true) => PASSES_WITH_GAPS,
            (true, false) => PASSES_OF_A_MISSED_VERDICT,
            (false, _) => PASSES_OF_ANOTHER_VERDICT,
        };
        checks.extend(spread(&passes, wanted));
    }
    Some(checks)
}

/// Returns false for a model that gives one word, or a crash, on every ordinary maze. Many faults look like that.
fn gives_several_verdicts(candidate: &Candidate, mazes: &[&Fresh]) -> bool {
    let solid = mazes.iter().filter(|fresh| fresh.has_solid_border);
    let mut verdicts = solid.filter_map(|fresh| fresh.predictions.of(candidate));
    let first = verdicts.next();
    verdicts.any(|verdict| Some(verdict) != first)
}

/// Up to `wanted` of `mazes` at even steps, the largest among them.
fn spread<'a>(mazes: &[&'a Fresh], wanted: usize) -> Vec<&'a Fresh> {
    let count = wanted.min(mazes.len());
    (1..=count).map(|step| mazes[step * mazes.len() / count - 1]).collect()
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use super::*;
    use crate::maze::Verdict::{Alive, Dead, Stuck};
    use crate::maze::{Cell, Maze, Size};
    use crate::suite::{Allowed, SuitePlan, mistakes, new_suite};

    struct Finding {
        names: Vec<&'static str>,
        runs: usize,
    }

    static NEW_SUITE: LazyLock<Vec<PreparedCase>> =
        LazyLock::new(|| SuitePlan::of(&new_suite(5)).apply(Allowed { unfair: false, mismatch: false }).unwrap().cases);

    fn find(finder: &MistakeFinder, cases: &[PreparedCase], program: impl Fn(&Maze) -> Answer) -> Finding {
        let answers: Vec<Answer> = cases.iter().map(|case| program(&case.maze)).collect();
        let mut seen: Vec<Maze> = cases.iter().map(|case| case.maze.clone()).collect();
        let Ok(likely) = finder.likely_mistakes(&answers, |case| {
            assert!(case.fairness.is_fair() && !seen.contains(&case.maze));
            seen.push(case.maze.clone());
            Ok::<_, Infallible>(program(&case.maze))
        });
        Finding { names: likely.iter().map(|mistake| mistake.id).collect(), runs: seen.len() - cases.len() }
    }

    fn right(maze: &Maze) -> Answer {
        Some(crate::solve(maze).verdict())
    }

    fn three_cases() -> Vec<PreparedCase> {
        let chosen = ["alive-plain", "dead-going-left", "stuck-plain"];
        NEW_SUITE.iter().filter(|case| chosen.contains(&case.name())).cloned().collect()
    }

    #[test]
    fn each_model_is_named_unless_its_answers_cannot_tell_the_cause() {
        let finder = MistakeFinder::new(&NEW_SUITE);
        let mut withheld = Vec::new();
        for mistake in mistakes::ALL {
            let Finding { names, runs } = find(&finder, &NEW_SUITE, |maze| mistake.answer(maze));
            if names.is_empty() {
                withheld.push(mistake.id);
            } else {
                assert!(names.contains(&mistake.id) && (8..=25).contains(&runs), "{}: {names:?} {runs}", mistake.id);
            }
        }
        assert_eq!(
            withheld,
            ["never-right", "lines-stripped", "line-ends-stripped", "exit-never-painted", "exit-one-row-up"]
        );
    }

    #[test]
    fn nothing_is_run_for_a_right_program_one_word_a_crash_or_no_fitting_model() {
        let finder = MistakeFinder::new(&NEW_SUITE);
        let programs: [fn(&Maze) -> Answer; 6] = [
            right,
            |_| None,
            |_| Some(Alive),
            |_| Some(Dead),
            |_| Some(Stuck),
            |maze| right(maze).filter(|_| maze.size().width() % 3 == 0),
        ];
        for program in programs {
            let Finding { names, runs } = find(&finder, &NEW_SUITE, program);
            assert_eq!((names, runs), (vec![], 0));
        }
    }

    #[test]
    fn three_mazes_are_enough() {
        let cases = three_cases();
        let finding = find(&MistakeFinder::new(&cases), &cases, |maze| right(&maze.without_minotaurs()));
        assert_eq!(finding.names, ["minotaur-as-floor"]);
    }

    #[test]
    fn a_model_that_fits_only_the_suite_is_not_named() {
        let cases = three_cases();
        let finder = MistakeFinder::new(&cases);
        let in_suite = |maze: &Maze| cases.iter().any(|case| case.maze == *maze);
        let right_elsewhere = |maze: &Maze| if in_suite(maze) { right(&maze.without_minotaurs()) } else { right(maze) };
        assert!(find(&finder, &cases, right_elsewhere).names.is_empty());
        let also_wrong_elsewhere = |maze: &Maze| match right(maze) {
            Some(Stuck) if in_suite(maze) || maze.size().cells() < 100 => Some(Stuck),
            _ => Some(Alive),
        };
        assert!(find(&finder, &cases, also_wrong_elsewhere).names.is_empty());
    }

    #[test]
    fn a_crash_on_every_large_maze_is_not_taken_for_deep_recursion() {
        let program = |maze: &Maze| right(maze).filter(|_| maze.size().cells() < 2500);
        assert!(find(&MistakeFinder::new(&NEW_SUITE), &NEW_SUITE, program).names.is_empty());
    }

    #[test]
    fn huge_and_unfair_cases_are_not_modelled() {
        let huge = Maze::bordered(Size::new(401, 401).unwrap());
        let unfair = Maze::filled(Size::new(5, 5).unwrap(), Cell::Wall);
        let cases = [huge, unfair].map(|maze| PreparedCase::unnamed(maze).unwrap());
        assert!(MistakeFinder::new(&cases).cases.is_empty());
    }
}
