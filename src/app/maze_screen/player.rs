//! The replay's clock, which knows which part is on show and how far it has got.

use std::sync::Arc;

use crate::app::jobs::{Job, Jobs};
use crate::render::replay::{Method, Replay, ReplayPart};
use crate::render::{Caption, Scene};
use crate::solve::Analysis;

/// The seconds for which a finished part stays on show, so that its caption can be read.
const REST: f64 = 0.9;
/// The small offset that stands for the start of a part. A whole position stands for the end of the part before.
const JUST_INSIDE: f64 = 1e-9;

pub struct Player {
    pub speed: f64,
    method: Method,
    analysis: Option<Arc<Analysis>>,
    /// The replay by `method`, once it is worked out.
    own: Option<Arc<dyn Replay>>,
    preparing: Option<Job<Arc<dyn Replay>>>,
    /// A replay from elsewhere, such as the planner's. It plays in place of `own` until it is closed.
    borrowed: Option<Arc<dyn Replay>>,
    /// The number of parts played, with the fraction of the next. It is `None` while the layers are shown instead.
    position: Option<f64>,
    /// The position at which playing stops.
    goal: Option<f64>,
    resting: f64,
    loaded: Option<Loaded>,
    loading: Option<Job<Loaded>>,
}

struct Loaded {
    index: usize,
    part: Box<dyn ReplayPart>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            speed: 1.0,
            method: Method::default(),
            analysis: None,
            own: None,
            preparing: None,
            borrowed: None,
            position: None,
            goal: None,
            resting: 0.0,
            loaded: None,
            loading: None,
        }
    }
}

impl Player {
    /// Lets `seconds` pass. A change to the maze ends the replay.
    pub fn tick(&mut self, analysis: Option<&Arc<Analysis>>, seconds: f64, jobs: &Jobs) {
        if analysis.map(|new| &new.maze) != self.analysis.as_ref().map(|old| &old.maze) {
            self.analysis = analysis.cloned();
            self.choose(self.method);
        }
        self.prepare(jobs);
        self.load(jobs);
        self.advance(seconds * self.speed);
        self.load(jobs);
        if let (Some(step), Some(loaded)) = (self.step(), &mut self.loaded) {
            loaded.part.wind_to(step);
        }
    }

    pub fn method(&self) -> Method {
        self.method
    }

    pub fn choose(&mut self, method: Method) {
        *self = Self { speed: self.speed, method, analysis: self.analysis.take(), ..Self::default() };
    }

    /// Plays a replay of the same maze that comes from elsewhere. If another such replay is on show, its position is
    /// kept.
    pub fn borrow(&mut self, replay: Arc<dyn Replay>) {
        let replaces_another = self.borrowed.replace(replay).is_some();
        self.unload();
        if !replaces_another {
            self.play(0.0, f64::INFINITY);
        }
    }

    pub fn is_borrowing(&self) -> bool {
        self.borrowed.is_some()
    }

    pub fn replay(&self) -> Option<&Arc<dyn Replay>> {
        self.borrowed.as_ref().or(self.own.as_ref())
    }

    pub fn part_count(&self) -> usize {
        self.replay().map_or(0, |replay| replay.part_count())
    }

    pub fn position(&self) -> Option<f64> {
        self.position
    }

    pub fn is_playing(&self) -> bool {
        self.goal.is_some()
    }

    /// Returns how many steps of the current part have been played.
    pub fn step(&self) -> Option<usize> {
        let fraction = self.position? - self.part_index()? as f64;
        let steps = self.part()?.steps();
        Some(((fraction * steps as f64 + 1e-6) as usize).min(steps))
    }

    /// Returns the scene of the current part, or of the part before while the current one is being worked out.
    pub fn scene(&self) -> Option<Scene> {
        self.position?;
        Some(self.loaded.as_ref()?.part.scene())
    }

    pub fn caption(&self) -> Option<Caption> {
        Some(self.part()?.caption())
    }

    pub fn caption_without_verdict(&self) -> Option<Caption> {
        let part = self.part()?;
        Some(Caption { text: part.text_without_verdict(), ..part.caption() })
    }

    pub fn seek(&mut self, position: f64) {
        let parts = self.part_count();
        self.position = (parts > 0).then(|| position.clamp(0.0, parts as f64));
        self.goal = None;
        self.resting = 0.0;
    }

    /// Goes back to the layers.
    pub fn close(&mut self) {
        self.position = None;
        self.goal = None;
        if self.borrowed.take().is_some() {
            self.unload();
        }
    }

    pub fn play_or_pause(&mut self) {
        if self.goal.take().is_none() {
            let unfinished = self.position.filter(|&position| position < self.part_count() as f64);
            self.play(unfinished.unwrap_or(0.0), f64::INFINITY);
        }
    }

    /// Plays to the end of the next part. If that is already under way, jumps there.
    pub fn next_part(&mut self) {
        let from = self.position.unwrap_or(0.0);
        if self.is_playing() { self.seek(from.floor() + 1.0) } else { self.play(from, from.floor() + 1.0) }
    }

    pub fn previous_part(&mut self) {
        self.seek(self.position.map_or(self.part_count() as f64, f64::ceil) - 1.0);
    }

    pub fn next_step(&mut self) {
        self.step_by(1.0);
    }

    pub fn previous_step(&mut self) {
        self.step_by(-1.0);
    }

    fn step_by(&mut self, change: f64) {
        let (Some(index), Some(part), Some(step)) = (self.part_index(), self.part(), self.step()) else {
            return self.seek(0.0);
        };
        let wanted = step as f64 + change;
        let fraction = (wanted / part.steps().max(1) as f64).clamp(0.0, 1.0 + JUST_INSIDE);
        self.seek(index as f64 + if wanted == 0.0 { JUST_INSIDE } else { fraction });
    }

    /// Returns the index of the current part. A whole position is the end of one part, not the start of the next.
    pub fn part_index(&self) -> Option<usize> {
        self.position.map(|position| (position.ceil() as usize).saturating_sub(1))
    }

    fn part(&self) -> Option<&dyn ReplayPart> {
        let loaded = self.loaded.as_ref().filter(|loaded| Some(loaded.index) == self.part_index())?;
        Some(&*loaded.part)
    }

    fn play(&mut self, from: f64, to: f64) {
        self.seek(from);
        let goal = to.min(self.part_count() as f64);
        self.goal = (goal > from).then_some(goal);
    }

    fn advance(&mut self, seconds: f64) {
        let (Some(position), Some(goal), Some(part)) = (self.position, self.goal, self.part()) else { return };
        if self.resting > 0.0 {
            self.resting -= seconds;
            return;
        }
        let end = position.floor() + 1.0;
        let next = (position + seconds / part.seconds().max(f64::EPSILON)).min(end);
        self.resting = if next == end { REST } else { 0.0 };
        self.position = Some(next);
        self.goal = (next < goal).then_some(goal);
    }

    fn prepare(&mut self, jobs: &Jobs) {
        let (Some(analysis), None) = (self.analysis.clone(), &self.own) else { return };
        let method = self.method;
        let cells = if method.is_instant() { 0 } else { analysis.maze.size().cells() };
        let job = self.preparing.get_or_insert_with(|| jobs.start(cells, move |_| method.replay(analysis)));
        self.own = job.poll().and_then(Result::ok);
    }

    fn load(&mut self, jobs: &Jobs) {
        self.collect();
        if self.part().is_some() || self.loading.is_some() {
            return;
        }
        let (Some(analysis), Some(replay), Some(index)) = (&self.analysis, self.replay().cloned(), self.part_index())
        else {
            return;
        };
        let cells = analysis.maze.size().cells();
        self.loading = Some(jobs.start(cells, move |_| Loaded { index, part: replay.load(index) }));
        self.collect();
    }

    fn collect(&mut self) {
        if let Some(result) = self.loading.as_ref().and_then(Job::poll) {
            self.loaded = result.ok();
            self.loading = None;
        }
    }

    fn unload(&mut self) {
        self.loaded = None;
        self.loading = None;
    }
}
