use std::time::Duration;

use strum::IntoEnumIterator;

use crate::formats::{CourseFormat, Loss, to_case_txt, to_text};
use crate::maze::{Case, Details, Maze, Verdict, Visibility};
use crate::solve::{Fairness, route, sweeps_allowed};
use crate::suite::{Suite, SuiteInfo};

const USUAL_SECONDS: f64 = 10.0;
/// The cells that a slow Python visits in a second, in each of the four pours of a `DEAD` solve.
const VISITS_A_SECOND: f64 = 400_000.0;

/// A suite that can be set: every case written out, with its answer worked out.
#[derive(Clone, Debug)]
pub struct PreparedSuite {
    pub info: SuiteInfo,
    pub cases: Vec<PreparedCase>,
    /// A line for each unfair case that was let through.
    pub unfair: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct PreparedCase {
    pub details: Details,
    pub maze: Maze,
    /// The case's name as a file name that no other case has.
    pub folder: String,
    /// The maze as text, in the suite's format.
    pub bytes: Vec<u8>,
    pub fairness: Fairness,
    /// The moves of the reported route.
    pub moves: Option<usize>,
    /// The moves of the shortest route when minotaurs are ignored.
    pub moves_through: Option<usize>,
}

impl PreparedSuite {
    /// Where in `cases` they are.
    pub fn smallest_of_each_verdict(&self) -> Vec<usize> {
        let smallest = |verdict| {
            let alike = (0..self.cases.len()).filter(|&index| self.cases[index].expected() == verdict);
            alike.min_by_key(|&index| self.cases[index].bytes.len())
        };
        Verdict::iter().filter_map(smallest).collect()
    }

    pub fn to_suite(&self) -> Suite {
        Suite { info: self.info.clone(), cases: self.cases.iter().map(PreparedCase::to_case).collect() }
    }
}

impl PreparedCase {
    pub fn new(case: Case, folder: String) -> Result<Self, Loss> {
        Ok(Self { details: case.details, folder, ..Self::unnamed(case.maze)? })
    }

    /// Like [`Self::new`], in `format` if there is one. The handout's fairness does not apply to another course.
    pub fn in_format(case: Case, folder: String, format: Option<&CourseFormat>) -> Result<Self, Loss> {
        if format.is_none() {
            CourseFormat::default().check_symbols(&case)?;
            return Self::new(case, folder);
        }
        let bytes = to_text(&case, format)?;
        let mut prepared = Self { details: case.details, folder, ..Self::with_bytes(case.maze, bytes) };
        prepared.fairness.findings.clear();
        Ok(prepared)
    }

    /// For a maze that is in no suite.
    pub fn unnamed(maze: Maze) -> Result<Self, Loss> {
        let bytes = to_case_txt(&maze)?;
        Ok(Self::with_bytes(maze, bytes))
    }

    fn with_bytes(maze: Maze, bytes: Vec<u8>) -> Self {
        let moves = |maze: &Maze| route(maze).map(|route| route.moves().len());
        let (moves, moves_through) = (moves(&maze), moves(&maze.without_minotaurs()));
        Self {
            fairness: Fairness::of(&maze),
            details: Details::default(),
            maze,
            folder: String::new(),
            bytes,
            moves,
            moves_through,
        }
    }

    pub fn to_case(&self) -> Case {
        Case { details: self.details.clone(), maze: self.maze.clone() }
    }

    pub fn is_hidden(&self) -> bool {
        self.details.visibility == Visibility::Hidden
    }

    pub fn name(&self) -> &str {
        if self.details.name.is_empty() { &self.folder } else { &self.details.name }
    }

    pub fn expected(&self) -> Verdict {
        self.fairness.verdict
    }

    /// The default time limit. It grows with the work that the handout's sweeps do.
    pub fn time_limit(&self) -> Duration {
        let size = self.maze.size();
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
