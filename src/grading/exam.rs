use std::time::Duration;

use super::Error;
use crate::formats::{names, to_maze_txt};
use crate::maze::{Case, Maze, Suite, Verdict};
use crate::solve::{Fairness, route, sweeps_allowed};

const USUAL_SECONDS: f64 = 10.0;
/// The cells that a slow Python visits in a second, in each of the four pours of a `DEAD` solve.
const VISITS_A_SECOND: f64 = 400_000.0;

/// A suite that can be set: every case written out, with its answer worked out.
#[derive(Clone, Debug)]
pub struct Exam {
    pub suite: Suite,
    /// One for each of the suite's cases.
    pub questions: Vec<PreparedCase>,
    /// A line for each unfair case that was let through.
    pub unfair: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct PreparedCase {
    pub case: Case,
    /// The case's name as a file name that no other case has.
    pub folder: String,
    pub bytes: Vec<u8>,
    pub fairness: Fairness,
    /// The moves of the reported route.
    pub moves: Option<usize>,
    /// The moves of the shortest route when minotaurs are ignored.
    pub moves_through: Option<usize>,
}

impl Exam {
    pub fn new(suite: &Suite, allow_unfair: bool) -> Result<Self, Error> {
        let folders = names::file_names(suite.cases.iter().map(|case| case.details.name.as_str()));
        let questions = suite.cases.iter().zip(folders).map(|(case, folder)| PreparedCase::new(case.clone(), folder));
        let questions: Vec<PreparedCase> = questions.collect::<Result<_, _>>()?;
        let unfair = questions.iter().filter(|question| !question.fairness.is_fair());
        let unfair: Vec<String> =
            unfair.map(|question| format!("  {}: {}", question.name(), question.fairness.codes())).collect();
        if unfair.is_empty() || allow_unfair {
            Ok(Self { suite: suite.clone(), questions, unfair })
        } else {
            Err(Error::Unfair(unfair))
        }
    }
}

impl PreparedCase {
    pub fn new(case: Case, folder: String) -> Result<Self, Error> {
        let bytes = to_maze_txt(&case.maze).map_err(|loss| Error::Unwritable(case.details.name.clone(), loss))?;
        let moves = |maze: &Maze| route(maze).map(|route| route.moves().len());
        let (moves, moves_through) = (moves(&case.maze), moves(&case.maze.without_minotaurs()));
        Ok(Self { fairness: Fairness::of(&case.maze), case, folder, bytes, moves, moves_through })
    }

    pub fn name(&self) -> &str {
        if self.case.details.name.is_empty() { &self.folder } else { &self.case.details.name }
    }

    pub fn expected(&self) -> Verdict {
        self.fairness.verdict
    }

    /// The default time limit. It grows with the work that the handout's sweeps do.
    pub fn time_limit(&self) -> Duration {
        let size = self.case.maze.size();
        Duration::from_secs_f64(
            (USUAL_SECONDS + (size.cells() * sweeps_allowed(size)) as f64 / VISITS_A_SECOND).floor(),
        )
    }

    /// What each accepted way of measuring "the shortest length" gives, or `None` where it asks for no number:
    /// the safe route, the reported route or the shortest through minotaurs, each in moves and in cells.
    pub fn lengths(&self) -> Vec<Option<usize>> {
        let safe = self.moves.filter(|_| self.expected() == Verdict::Alive);
        let through_if_alive = safe.and(self.moves_through);
        [safe, self.moves, self.moves_through, through_if_alive, safe.or(self.moves_through)]
            .into_iter()
            .flat_map(|moves| [moves, moves.map(|moves| moves + 1)])
            .collect()
    }
}
