use std::sync::Arc;

use super::{Fairness, Route, Solution, Statistics, Trace, chokepoints, route, solve_traced, why};
use crate::maze::{Maze, Plane, Verdict};
use crate::progress::{Cancelled, Progress};

/// A solve with all that the window and the pictures show of it.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The maze that this is true of.
    pub maze: Maze,
    pub solution: Solution,
    pub trace: Trace,
    pub route: Option<Route>,
    pub why: String,
    pub route_cells: Arc<Plane>,
    /// The cells of the first pour.
    pub safe: Arc<Plane>,
    /// The cells that odd and that even rounds added, so that neighbouring rounds can look different.
    pub past: [Arc<Plane>; 2],
    pub unreached: Arc<Plane>,
    pub unreached_count: usize,
    pub fairness: Fairness,
    pub late_count: usize,
    pub extras: Extras,
    pub chokepoints: Option<CellSet>,
    pub statistics: Option<Statistics>,
}

/// Cells with their number, which is too slow to count in each frame.
#[derive(Clone, Debug)]
pub struct CellSet {
    pub cells: Arc<Plane>,
    pub count: usize,
}

/// The results that are worked out only while somebody looks at them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extras {
    pub chokepoints: bool,
    pub statistics: bool,
}

impl Analysis {
    pub fn of(maze: &Maze) -> Self {
        Self::watched(maze, Extras::default(), &Progress::default()).expect("nobody else holds the means to cancel")
    }

    pub fn watched(maze: &Maze, extras: Extras, progress: &Progress) -> Result<Self, Cancelled> {
        let (solution, trace) = solve_traced(maze);
        progress.check()?;
        let route = if solution.verdict() == Verdict::Stuck { None } else { route(maze) };
        progress.check()?;
        let fairness = Fairness::given(maze, solution.verdict());
        progress.check()?;
        let chokepoints = extras.chokepoints.then(|| {
            let cells = route.as_ref().map_or(Vec::new(), |route| chokepoints(maze, route));
            CellSet { count: cells.len(), cells: Arc::new(Plane::of_cells(maze.size(), cells)) }
        });
        let mut safe = Plane::empty(maze.size());
        let mut odd = Plane::empty(maze.size());
        let mut even = Plane::empty(maze.size());
        safe.add(trace.added(0..1));
        for round in 1..solution.round_count() {
            let layer = if round % 2 == 1 { &mut odd } else { &mut even };
            layer.add(trace.added(round..round + 1));
        }
        let unreached = maze.open().without(&safe).without(&odd).without(&even);
        Ok(Self {
            why: why(maze, &solution, route.as_ref()),
            route_cells: Arc::new(Plane::of_cells(maze.size(), route.iter().flat_map(Route::cells))),
            safe: Arc::new(safe),
            past: [odd, even].map(Arc::new),
            unreached_count: unreached.without(maze.minotaurs()).count(),
            unreached: Arc::new(unreached),
            late_count: fairness.late.count(),
            statistics: extras.statistics.then(|| Statistics::of(maze)),
            fairness,
            extras,
            chokepoints,
            maze: maze.clone(),
            solution,
            trace,
            route,
        })
    }

    pub fn verdict(&self) -> Verdict {
        self.solution.verdict()
    }

    /// The rounds in which minotaurs fell.
    pub fn rounds_past(&self) -> usize {
        self.solution.round_count().saturating_sub(1)
    }
}
