//! The SAT planner's plan as a replay.

use std::sync::Arc;

use super::{Replay, ReplayPart, Segment};
use crate::logic::Plan;
use crate::maze::{Maze, Plane, Pos};
use crate::render::{Caption, Ink, Scene};
use crate::words::count;

const STEPS_A_SECOND: f64 = 8.0;
/// A long plan is walked faster, so that it takes no longer than this.
const LONGEST_WALK: f64 = 12.0;

#[derive(Clone)]
pub struct PlanWalk {
    maze: Maze,
    plan: Arc<Plan>,
    /// The walker's moves are the plan's, where they would be unknown.
    following: bool,
    step: usize,
}

impl PlanWalk {
    /// `None` for a plan with no walker to show.
    pub fn new(maze: Maze, plan: Arc<Plan>, following: bool) -> Option<Self> {
        (!plan.reach.is_empty()).then_some(Self { maze, plan, following, step: 0 })
    }

    /// The cells of the plan up to the step on show. The walker is on the last.
    fn walked(&self) -> Vec<Pos> {
        let mut pos = self.maze.ends().entrance;
        let mut cells = vec![pos];
        for &direction in &self.plan.actions()[..self.step] {
            pos = self.maze.size().step(pos, direction).expect("a plan stays inside its maze");
            cells.push(pos);
        }
        cells
    }
}

impl Replay for PlanWalk {
    fn title(&self) -> &'static str {
        "Logic"
    }

    fn part_count(&self) -> usize {
        1
    }

    fn segment(&self, _: usize) -> Segment {
        Segment { label: format!("a plan of {}", count(self.steps(), "move")), ink: Ink::Safe }
    }

    fn load(&self, _: usize) -> Box<dyn ReplayPart> {
        Box::new(self.clone())
    }
}

impl ReplayPart for PlanWalk {
    fn steps(&self) -> usize {
        self.plan.actions().len()
    }

    fn seconds(&self) -> f64 {
        (self.steps() as f64 / STEPS_A_SECOND).min(LONGEST_WALK)
    }

    fn wind_to(&mut self, step: usize) {
        self.step = step;
    }

    fn scene(&self) -> Scene {
        let size = self.maze.size();
        let walked = self.walked();
        let walker = walked[self.step];
        let possible = if self.following { &[walker][..] } else { &self.plan.reach[self.step] };
        Scene {
            fills: vec![(Ink::Safe, Arc::new(Plane::of_cells(size, possible.iter().copied())))],
            route: Some(Arc::new(Plane::of_cells(size, walked))),
            walker: Some(walker),
            ..Scene::plain(&self.maze)
        }
    }

    fn caption(&self) -> Caption {
        let text = if self.following {
            "The walker follows the plan that the SAT solver found."
        } else {
            "The line is the plan. Blue is every cell where a walker can be after this many moves."
        };
        Caption {
            heading: format!("Step {} of {}", self.step, self.steps()),
            text: text.to_owned(),
            legend: vec![(Ink::Safe, "Where the walker can be now".to_owned()), (Ink::Route, "The plan".to_owned())],
        }
    }
}
