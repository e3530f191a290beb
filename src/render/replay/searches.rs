//! A recursive fill, a queue and A* as replays. Each keeps to the corridors first, and then goes through minotaurs.

use std::sync::Arc;

use super::{Replay, ReplayPart, Segment};
use crate::maze::{Maze, Plane, Verdict};
use crate::render::{Caption, Ink, Scene};
use crate::solve::{Analysis, MatrixState, MazeSearch, PYTHON_LIMIT, Passable, SearchPath, Strategy};
use crate::words::{count, grouped};

const STEPS_A_SECOND: f64 = 14.0;
const SHORTEST_SEARCH: f64 = 1.0;
const LONGEST_SEARCH: f64 = 15.0;

pub struct Searches {
    maze: Maze,
    strategy: Strategy,
    grounds: Vec<Passable>,
}

struct SearchPart {
    maze: Maze,
    strategy: Strategy,
    ground: Passable,
    is_last: bool,
    search: MazeSearch,
    /// A fill's open calls. For the other strategies it stays empty until they reach the exit, and is then the route.
    path: SearchPath,
    /// What a fill has painted when Python stops it.
    painted_in_python: Option<Arc<Plane>>,
}

impl Searches {
    pub fn new(analysis: &Analysis, strategy: Strategy) -> Self {
        Self { maze: analysis.maze.clone(), strategy, grounds: Passable::needed(&analysis.maze, &analysis.solution) }
    }

    pub fn title_of(strategy: Strategy) -> &'static str {
        match strategy {
            Strategy::Recursion => "Recursion",
            Strategy::Queue => "Queue",
            Strategy::AStar => "A*",
        }
    }
}

impl Replay for Searches {
    fn title(&self) -> &'static str {
        Self::title_of(self.strategy)
    }

    fn part_count(&self) -> usize {
        self.grounds.len()
    }

    fn segment(&self, part: usize) -> Segment {
        match self.grounds[part] {
            Passable::Corridors => Segment { label: "corridors".to_owned(), ink: Ink::Safe },
            Passable::ThroughMinotaurs => Segment { label: "through minotaurs".to_owned(), ink: Ink::PastOdd },
        }
    }

    fn load(&self, part: usize) -> Box<dyn ReplayPart> {
        let size = self.maze.size();
        let ground = self.grounds[part];
        let search = MazeSearch::of(&self.maze, self.strategy, ground);
        Box::new(SearchPart {
            maze: self.maze.clone(),
            strategy: self.strategy,
            ground,
            is_last: part + 1 == self.grounds.len(),
            path: SearchPath::empty(size),
            painted_in_python: search
                .python_stops_at
                .map(|step| Arc::new(Plane::of_cells(size, search.first_cells(step)))),
            search,
        })
    }
}

impl ReplayPart for SearchPart {
    fn steps(&self) -> usize {
        self.search.steps()
    }

    fn seconds(&self) -> f64 {
        (self.steps() as f64 / STEPS_A_SECOND).clamp(SHORTEST_SEARCH, LONGEST_SEARCH)
    }

    fn wind_to(&mut self, step: usize) {
        self.search.wind_to(step);
        if self.strategy == Strategy::Recursion || self.search.has_reached_exit() {
            self.path.follow(&self.search);
        }
    }

    fn scene(&self) -> Scene {
        let visited = self.search.visited();
        let mut scene = Scene::plain(&self.maze);
        if let Some(waiting) = self.search.waiting() {
            scene.fills.push((Ink::Front, waiting.clone()));
            let route = self.search.has_reached_exit().then(|| self.path.cells.clone());
            match self.ground {
                Passable::Corridors => scene.route = route,
                Passable::ThroughMinotaurs => scene.fatal_route = route,
            }
        } else if !self.is_finished() {
            scene.fills.push((Ink::Front, self.path.cells.clone()));
        }
        match self.painted_in_python.as_ref().filter(|_| self.python_has_stopped()) {
            Some(painted) => scene.fills.extend([(self.ink(), painted.clone()), (Ink::Late, visited.clone())]),
            None => scene.fills.push((self.ink(), visited.clone())),
        }
        scene.walker = self.search.latest().filter(|_| !self.is_finished());
        scene.frame = Some(MatrixState { ones: visited.clone(), twos: self.maze.minotaurs().clone() });
        scene
    }

    fn caption(&self) -> Caption {
        let title = Searches::title_of(self.strategy);
        let through = if self.ground == Passable::ThroughMinotaurs { ", through minotaurs" } else { "" };
        let mut heading =
            format!("{title}{through}: step {} of {}", grouped(self.search.step()), grouped(self.steps()));
        let mut legend = vec![(self.ink(), "Visited".to_owned())];
        if self.strategy == Strategy::Recursion {
            heading += &if self.is_finished() {
                format!(", greatest depth {}", grouped(self.search.deepest))
            } else {
                format!(", depth {}", grouped(self.path.length))
            };
            legend.push((Ink::Front, "Calls still open".to_owned()));
            if self.search.python_stops_at.is_some() {
                legend.push((Ink::Late, "After Python has stopped".to_owned()));
            }
        } else {
            legend.push((Ink::Front, "Waiting".to_owned()));
        }
        let text = if self.is_finished() { self.outcome() } else { self.what_happens() };
        Caption { heading, text, legend }
    }

    fn text_without_verdict(&self) -> String {
        if self.is_last { self.what_happens() } else { self.caption().text }
    }
}

impl SearchPart {
    fn is_finished(&self) -> bool {
        self.search.step() == self.steps()
    }

    fn python_has_stopped(&self) -> bool {
        self.search.python_stops_at.is_some_and(|step| self.search.step() >= step)
    }

    fn ink(&self) -> Ink {
        if self.ground == Passable::Corridors { Ink::Safe } else { Ink::PastOdd }
    }

    fn what_happens(&self) -> String {
        let rule = match self.strategy {
            Strategy::Recursion => "The fill paints a cell, then calls itself up, down, right and left.",
            Strategy::Queue => "The cell that has waited longest goes next, so the nearest come first.",
            Strategy::AStar => "The cell with the least sum of moves made and distance left goes next.",
        };
        self.python_limit().unwrap_or_else(|| rule.to_owned())
    }

    fn python_limit(&self) -> Option<String> {
        let step = self.search.python_stops_at.filter(|_| self.python_has_stopped())?;
        Some(format!("Python's limit of {} calls stops it at step {}.", grouped(PYTHON_LIMIT), grouped(step)))
    }

    fn outcome(&self) -> String {
        let verdict = self.ground.verdict(self.search.has_reached_exit());
        let reached = match self.strategy {
            Strategy::Recursion => "The paint reaches the exit".to_owned(),
            _ => format!("A route of {} reaches the exit", count(self.path.length.saturating_sub(1), "move")),
        };
        let outcome = match verdict {
            _ if !self.is_last => "The corridors end short of the exit, but a minotaur stands beside them.".to_owned(),
            Verdict::Alive => format!("{reached} without meeting a minotaur: {verdict}."),
            Verdict::Dead => format!("{reached}, but only through a minotaur: {verdict}."),
            Verdict::Stuck => format!("No cell is left to try, and the exit was not reached: {verdict}."),
        };
        match self.python_limit() {
            Some(limit) => format!("{outcome} {limit}"),
            None => outcome,
        }
    }
}
