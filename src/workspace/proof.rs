//! The second opinion on the maze on the canvas: its plan, the step on show, and the last location query.

use std::sync::Arc;

use super::{Job, Jobs};
use crate::logic::{Certainty, Error, Plan, plan_watched};
use crate::maze::{Maze, Plane, Pos};
use crate::render::{Ink, Scene};

const STEPS_A_SECOND: f64 = 8.0;
/// A long plan is walked faster, so that it takes no longer than this.
const LONGEST_WALK: f64 = 12.0;

pub struct Proof {
    pub maze: Maze,
    pub planning: Option<Job<Result<Plan, Error>>>,
    pub plan: Option<Result<Arc<Plan>, String>>,
    /// With the fraction of the next step while walking.
    pub step: f64,
    pub walking: bool,
    /// The walker's moves are the plan's, where they would be unknown.
    pub following: bool,
    /// The cell that the user asked about.
    pub cell: Option<Pos>,
    query: Option<Query>,
}

struct Query {
    asked: (Pos, usize, bool),
    job: Job<Result<Certainty, Error>>,
    answer: Option<Certainty>,
}

impl Proof {
    pub fn start(maze: &Maze, jobs: &Jobs) -> Self {
        let subject = maze.clone();
        let planning = Some(jobs.start(Jobs::SLOW, move |progress| plan_watched(&subject, false, progress)));
        Self {
            maze: maze.clone(),
            planning,
            plan: None,
            step: 0.0,
            walking: true,
            following: false,
            cell: None,
            query: None,
        }
    }

    pub fn tick(&mut self, seconds: f64, jobs: &Jobs) {
        if let Some(result) = self.planning.as_ref().and_then(Job::poll) {
            let result =
                result.map_err(|broken| broken.to_string()).and_then(|plan| plan.map_err(|error| error.to_string()));
            (self.plan, self.planning) = (Some(result.map(Arc::new)), None);
        }
        let Some(plan) = self.walkable().cloned() else { return };
        let steps = plan.actions().len() as f64;
        if self.walking {
            self.step = (self.step + seconds * STEPS_A_SECOND.max(steps / LONGEST_WALK)).min(steps);
            self.walking = self.step < steps;
        }
        let asked = self.cell.filter(|_| !self.walking).map(|cell| (cell, self.step as usize, self.following));
        self.query.take_if(|query| Some(query.asked) != asked);
        if let Some(asked @ (cell, steps, following)) = asked {
            let maze = self.maze.clone();
            let ask = || Query {
                asked,
                answer: None,
                job: jobs.start(Jobs::SLOW, move |progress| plan.locate(&maze, steps, following, cell, progress)),
            };
            let query = self.query.get_or_insert_with(ask);
            query.answer = query.answer.or_else(|| query.job.poll()?.ok()?.ok());
        }
    }

    /// The plan, if it has a walker to show.
    pub fn walkable(&self) -> Option<&Arc<Plan>> {
        self.plan.as_ref()?.as_ref().ok().filter(|plan| !plan.reach.is_empty())
    }

    pub fn answer(&self) -> Option<Certainty> {
        self.query.as_ref()?.answer
    }

    /// The cells of the plan up to the step on show. The walker is on the last.
    pub fn walked(&self) -> Vec<Pos> {
        let actions = self.walkable().map_or(&[][..], |plan| &plan.actions()[..self.step as usize]);
        let mut actions = actions.iter();
        std::iter::successors(Some(self.maze.ends().entrance), |&pos| self.maze.size().step(pos, *actions.next()?))
            .collect()
    }

    pub fn scene(&self) -> Option<Scene> {
        let (plan, walked, size) = (self.walkable()?, self.walked(), self.maze.size());
        let possible = if self.following { &walked[walked.len() - 1..] } else { &plan.reach[self.step as usize][..] };
        let fills = vec![(Ink::Safe, Arc::new(Plane::of_cells(size, possible.iter().copied())))];
        Some(Scene { fills, route: Some(Arc::new(Plane::of_cells(size, walked))), ..Scene::plain(&self.maze) })
    }
}
