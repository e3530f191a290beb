use std::sync::Arc;

use super::focus::focus;
use super::{
    Barrier, Fairness, Flips, RoundCells, Route, Solution, Statistics, chokepoints, route, solve_with_cells, why,
};
use crate::maze::{Area, Maze, Plane, Verdict};
use crate::progress::{Cancelled, Progress};

/// A solve with all that the window and the pictures show of it.
#[derive(Clone, Debug)]
pub struct Analysis {
    /// The maze that this is true of.
    pub maze: Maze,
    pub solution: Solution,
    pub round_cells: RoundCells,
    pub route: Option<Route>,
    pub why: String,
    /// The route as far as its first minotaur.
    pub route_cells: Arc<Plane>,
    /// The route from that minotaur on.
    pub fatal_route_cells: Option<Arc<Plane>>,
    pub barrier: Option<Barrier>,
    /// The barrier as it is drawn.
    pub barrier_line: Option<Arc<Plane>>,
    /// The cells on which the verdict turns, where they are few.
    pub focus: Option<Area>,
    /// The cells of the first pour.
    pub safe: Arc<Plane>,
    /// The cells that odd and that even rounds added, so that neighbouring rounds can look different.
    pub past: [Arc<Plane>; 2],
    pub unreached: Arc<Plane>,
    pub unreached_count: usize,
    pub fairness: Fairness,
    pub late_count: usize,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    pub extras: Extras,
    pub chokepoints: Option<CellSet>,
    pub flips: Option<Flips>,
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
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
    pub flips: bool,
    pub statistics: bool,
}

impl Analysis {
    pub fn of(maze: &Maze) -> Self {
        Self::with_progress(maze, Extras::default(), &Progress::default())
            .expect("nobody else holds the means to cancel")
    }

    pub fn with_progress(maze: &Maze, extras: Extras, progress: &Progress) -> Result<Self, Cancelled> {
        let (solution, round_cells) = solve_with_cells(maze);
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
        safe.add(round_cells.added(0..1));
        for round in 1..solution.round_count() {
            let layer = if round % 2 == 1 { &mut odd } else { &mut even };
            layer.add(round_cells.added(round..round + 1));
        }
        let reached = safe.with(&odd).with(&even);
        let unreached = maze.open().without(&reached);
        let verdict = solution.verdict();
        let barrier = Barrier::of(maze, verdict, if verdict == Verdict::Dead { &safe } else { &reached });
        progress.check()?;
        let flips = extras.flips.then(|| Flips::of(maze, verdict, route.as_ref()));
        progress.check()?;
        let (route_cells, fatal_route_cells) = split_at_minotaur(maze, route.as_ref());
        Ok(Self {
            why: why(maze, &solution, route.as_ref(), barrier.as_ref()),
            focus: focus(maze, route.as_ref(), &route_cells, barrier.as_ref()),
            route_cells: Arc::new(route_cells),
            fatal_route_cells: fatal_route_cells.map(Arc::new),
            barrier_line: barrier.as_ref().map(|barrier| Arc::new(barrier.as_line(maze))),
            barrier,
            flips,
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
            round_cells,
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

/// The cells of the route up to its first minotaur and, if it has one, from there on.
fn split_at_minotaur(maze: &Maze, route: Option<&Route>) -> (Plane, Option<Plane>) {
    let mut before = Plane::empty(maze.size());
    let Some(route) = route else { return (before, None) };
    let mut cells = route.cells();
    for pos in cells.by_ref() {
        before.set(pos, true);
        if route.minotaurs().first() == Some(&pos) {
            return (before, Some(Plane::of_cells(maze.size(), cells.chain([pos]))));
        }
    }
    (before, None)
}
