//! The replay's clock: which pour is shown, and how far it has got.

use std::sync::Arc;

use super::{Job, Jobs};
use crate::solve::{Analysis, Pour, Stage, SweptSolve, caption, sweep_caption};

/// Seconds that a finished pour stays on show, so that its caption can be read.
const REST: f64 = 0.9;
const SECONDS_A_WAVE: f64 = 0.09;
/// A sweep changes far more cells than a wave does, and needs longer to take in.
const SWEEP_SLOWNESS: f64 = 4.0;
const SECONDS_A_POUR: (f64, f64) = (1.0, 5.0);

pub struct Player {
    pub speed: f64,
    /// The handout's own fill is shown, sweep by sweep, and not the paint bucket.
    sweeping: bool,
    swept: Option<SweptSolve>,
    sweeper: Option<Job<SweptSolve>>,
    analysis: Option<Arc<Analysis>>,
    /// Pours done, with the fraction of the next. `None` while the layers are shown instead.
    position: Option<f64>,
    /// The position at which playing stops.
    goal: Option<f64>,
    resting: f64,
    loaded: Option<(usize, Pour)>,
    loading: Option<Job<(usize, Pour)>>,
}

impl Default for Player {
    fn default() -> Self {
        Self {
            speed: 1.0,
            sweeping: false,
            swept: None,
            sweeper: None,
            analysis: None,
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
            *self = Self { speed: self.speed, sweeping: self.sweeping, analysis: analysis.cloned(), ..Self::default() };
        }
        self.load(jobs);
        if let (Some(position), Some(goal), Some(pour)) = (self.position, self.goal, self.pour()) {
            let slowness = if self.sweeping { SWEEP_SLOWNESS } else { 1.0 };
            let duration =
                (pour.waves() as f64 * SECONDS_A_WAVE * slowness).clamp(SECONDS_A_POUR.0, SECONDS_A_POUR.1 * slowness);
            let (passed, end) = (seconds * self.speed, position.floor() + 1.0);
            if self.resting > 0.0 {
                self.resting -= passed;
            } else {
                let next = (position + passed / duration).min(end);
                self.resting = if next == end { REST } else { 0.0 };
                (self.position, self.goal) = (Some(next), Some(goal).filter(|&goal| next < goal));
            }
            self.load(jobs);
        }
        let (stage, fraction) = (self.stage(), self.fraction());
        if let Some((_, pour)) = self.loaded.as_mut().filter(|(index, _)| Some(*index) == stage) {
            pour.wind_to((fraction * pour.waves() as f64 + 1e-6) as usize);
        }
    }

    pub fn is_sweeping(&self) -> bool {
        self.sweeping
    }

    pub fn switch_fill(&mut self) {
        *self = Self { speed: self.speed, sweeping: !self.sweeping, analysis: self.analysis.take(), ..Self::default() };
    }

    pub fn stages(&self) -> usize {
        if self.sweeping {
            return self.swept.as_ref().map_or(0, |swept| swept.pours.len());
        }
        self.analysis.as_ref().map_or(0, |analysis| analysis.solution.stage_count())
    }

    pub fn stage_at(&self, index: usize) -> Option<Stage> {
        let analysis = self.analysis.as_ref().filter(|_| index < self.stages())?;
        Some(self.swept.as_ref().map_or_else(|| analysis.solution.stage(index), |swept| swept.pours[index].stage()))
    }

    pub fn position(&self) -> Option<f64> {
        self.position
    }

    pub fn is_playing(&self) -> bool {
        self.goal.is_some()
    }

    /// The pour on show. A whole position is the end of one, not the start of the next.
    pub fn stage(&self) -> Option<usize> {
        self.position.map(|position| (position.ceil() as usize).saturating_sub(1))
    }

    pub fn pour(&self) -> Option<&Pour> {
        self.loaded.as_ref().filter(|(index, _)| Some(*index) == self.stage()).map(|(_, pour)| pour)
    }

    /// The pour on show or, while that is being worked out, the one before it.
    pub fn picture(&self) -> Option<&Pour> {
        self.position.and(self.loaded.as_ref()).map(|(_, pour)| pour)
    }

    /// A heading and a sentence for the pour on show.
    pub fn caption(&self) -> Option<(String, String)> {
        let (analysis, index, pour) = (self.analysis.as_ref()?, self.stage()?, self.pour()?);
        let Stage { source, dest, cells } = pour.stage();
        let [number, stages, done, cells] =
            [index + 1, self.stages(), pour.cells_changed(), cells].map(crate::words::grouped);
        if let Some(swept) = &self.swept {
            let (sweep, allowed) = (pour.wave().saturating_sub(1), analysis.fairness.sweeps_allowed);
            let heading =
                format!("Pour {number} of {stages}: {dest} over {source}, sweep {sweep} of {allowed}, {done} cells");
            return Some((heading, sweep_caption(swept, index, pour.wave(), &analysis.fairness)));
        }
        let heading = format!("Pour {number} of {stages}: {dest} over {source}, {done} of {cells} cells");
        Some((heading, caption(&analysis.solution, index, pour.wave() == pour.waves())))
    }

    pub fn seek(&mut self, position: f64) {
        self.position = (self.stages() > 0).then(|| position.clamp(0.0, self.stages() as f64));
        (self.goal, self.resting) = (None, 0.0);
    }

    pub fn close(&mut self) {
        (self.position, self.goal) = (None, None);
    }

    pub fn play_or_pause(&mut self) {
        if self.goal.take().is_none() {
            self.play(self.position.filter(|&at| at < self.stages() as f64).unwrap_or(0.0), self.stages() as f64);
        }
    }

    /// Plays to the end of the next pour. If that is already under way, jumps there.
    pub fn step_forward(&mut self) {
        let from = self.position.unwrap_or(0.0);
        if self.is_playing() { self.seek(from.floor() + 1.0) } else { self.play(from, from.floor() + 1.0) }
    }

    pub fn step_back(&mut self) {
        self.seek(self.position.map_or(self.stages() as f64, f64::ceil) - 1.0);
    }

    /// Moves by one wave of the pour on show.
    pub fn nudge(&mut self, forward: bool) {
        let (Some(stage), Some(pour)) = (self.stage(), self.pour()) else { return self.seek(0.0) };
        let wave = pour.wave() as f64 + if forward { 1.0 } else { -1.0 };
        let fraction = wave / pour.waves().max(1) as f64;
        // Just inside a pour is its start; exactly on the boundary would be the end of the one before.
        self.seek(stage as f64 + if wave == 0.0 { 1e-9 } else { fraction.clamp(0.0, 1.0 + 1e-9) });
    }

    fn play(&mut self, from: f64, to: f64) {
        self.seek(from);
        self.goal = self.position.and(Some(to.min(self.stages() as f64))).filter(|&goal| goal > from);
    }

    fn fraction(&self) -> f64 {
        self.position.zip(self.stage()).map_or(0.0, |(position, stage)| position - stage as f64)
    }

    fn load(&mut self, jobs: &Jobs) {
        if let Some(analysis) = self.analysis.clone().filter(|_| self.sweeping) {
            if self.swept.is_none() {
                let cells = analysis.maze.size().cells();
                self.swept = self
                    .sweeper
                    .get_or_insert_with(|| jobs.start(cells, move |_| SweptSolve::of(&analysis.maze)))
                    .poll()
                    .and_then(Result::ok);
            }
            if let (Some(swept), Some(index), None) = (&self.swept, self.stage(), self.pour()) {
                self.loaded = Some((index, swept.pours[index].clone()));
            }
            return;
        }
        self.collect();
        if let (Some(analysis), Some(index), None, None) =
            (self.analysis.clone(), self.stage(), self.pour(), &self.loading)
        {
            self.loading = Some(jobs.start(analysis.maze.size().cells(), move |_| {
                (index, Pour::of_stage(&analysis.maze, &analysis.solution, &analysis.trace, index))
            }));
            self.collect();
        }
    }

    fn collect(&mut self) {
        if let Some(result) = self.loading.as_ref().and_then(Job::poll) {
            (self.loaded, self.loading) = (result.ok(), None);
        }
    }
}
