//! The SAT planner's result for the maze on the canvas, and the user's last question about where the walker is.

use std::sync::Arc;

use crate::app::jobs::{Job, Jobs};
use crate::logic::{Certainty, Error, Plan, plan_with_progress};
use crate::maze::{Maze, Pos};
use crate::render::replay::PlanWalk;

pub struct Proof {
    pub maze: Maze,
    pub state: ProofState,
    /// Whether to assume that the walker follows the plan. Otherwise its moves are unknown.
    pub following: bool,
    /// The cell that the user asked about.
    pub cell: Option<Pos>,
    query: Option<Query>,
}

pub enum ProofState {
    Planning(Job<Result<Plan, Error>>),
    Proved(Arc<Plan>),
    Refused(String),
}

struct Query {
    subject: QuerySubject,
    job: Job<Result<Certainty, Error>>,
    answer: Option<Certainty>,
}

#[derive(Clone, Copy, PartialEq)]
struct QuerySubject {
    cell: Pos,
    step: usize,
    following: bool,
}

impl Proof {
    pub fn start(maze: &Maze, jobs: &Jobs) -> Self {
        let snapshot = maze.clone();
        let job = jobs.start(Jobs::SLOW, move |progress| plan_with_progress(&snapshot, false, progress));
        Self { maze: maze.clone(), state: ProofState::Planning(job), following: false, cell: None, query: None }
    }

    /// Takes the planner's result if it is ready. Returns whether planning ended just now.
    pub fn poll(&mut self) -> bool {
        let ProofState::Planning(job) = &self.state else { return false };
        self.state = match job.poll() {
            None => return false,
            Some(Ok(Ok(plan))) => ProofState::Proved(Arc::new(plan)),
            Some(Ok(Err(error))) => ProofState::Refused(error.to_string()),
            Some(Err(broken)) => ProofState::Refused(broken.to_string()),
        };
        true
    }

    pub fn walk(&self) -> Option<PlanWalk> {
        let ProofState::Proved(plan) = &self.state else { return None };
        PlanWalk::new(self.maze.clone(), plan.clone(), self.following)
    }

    /// Works out whether the walker is in [`Self::cell`] at this step. `step` is `None` while the walk is playing.
    pub fn ask_at(&mut self, step: Option<usize>, jobs: &Jobs) {
        let (ProofState::Proved(plan), Some(cell), Some(step)) = (&self.state, self.cell, step) else {
            self.query = None;
            return;
        };
        let following = self.following;
        let subject = QuerySubject { cell, step, following };
        self.query.take_if(|query| query.subject != subject);
        let query = self.query.get_or_insert_with(|| {
            let plan = plan.clone();
            let maze = self.maze.clone();
            let job = jobs.start(Jobs::SLOW, move |progress| plan.locate(&maze, step, following, cell, progress));
            Query { subject, job, answer: None }
        });
        if let Some(Ok(Ok(answer))) = query.job.poll() {
            query.answer = Some(answer);
        }
    }

    pub fn answer(&self) -> Option<Certainty> {
        self.query.as_ref()?.answer
    }
}
