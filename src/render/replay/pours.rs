//! The paint-bucket solve as a replay: with a true bucket, or with the handout's sweeps.

use std::sync::Arc;

use super::{Replay, ReplayPart, Segment};
use crate::maze::Value;
use crate::render::{Caption, Ink, Scene};
use crate::solve::{Analysis, Pour, Stage, SweptSolve, call, caption, sweep_caption};
use crate::words::{count, grouped};

const SECONDS_A_WAVE: f64 = 0.09;
const SHORTEST_POUR: f64 = 1.0;
const LONGEST_POUR: f64 = 5.0;
/// A sweep changes far more cells than a wave does, and needs longer to take in.
const SWEEP_SLOWNESS: f64 = 4.0;
/// The number of pours after which the first minotaur is gone.
const POURS_TO_FIRST_FALL: usize = 3;

pub struct Pours {
    analysis: Arc<Analysis>,
}

pub struct SweptPours {
    analysis: Arc<Analysis>,
    swept: Arc<SweptSolve>,
}

struct PourPart {
    analysis: Arc<Analysis>,
    /// The solve that the pour belongs to, if it is made by sweeps.
    swept: Option<Arc<SweptSolve>>,
    index: usize,
    pour: Pour,
}

impl Pours {
    pub const TITLE: &str = "Pours";

    pub fn new(analysis: Arc<Analysis>) -> Self {
        Self { analysis }
    }
}

impl Replay for Pours {
    fn title(&self) -> &'static str {
        Self::TITLE
    }

    fn part_count(&self) -> usize {
        self.analysis.solution.stage_count()
    }

    fn segment(&self, part: usize) -> Segment {
        segment(self.analysis.solution.stage(part))
    }

    fn load(&self, index: usize) -> Box<dyn ReplayPart> {
        let analysis = self.analysis.clone();
        let pour = Pour::of_stage(&analysis.maze, &analysis.solution, &analysis.round_cells, index);
        Box::new(PourPart { analysis, swept: None, index, pour })
    }
}

impl SweptPours {
    pub const TITLE: &str = "Sweeps";

    pub fn new(analysis: Arc<Analysis>) -> Self {
        Self { swept: Arc::new(SweptSolve::of(&analysis.maze)), analysis }
    }
}

impl Replay for SweptPours {
    fn title(&self) -> &'static str {
        Self::TITLE
    }

    fn part_count(&self) -> usize {
        self.swept.pours.len()
    }

    fn segment(&self, part: usize) -> Segment {
        segment(self.swept.pours[part].stage())
    }

    fn load(&self, index: usize) -> Box<dyn ReplayPart> {
        let mut pour = self.swept.pours[index].clone();
        pour.wind_to(0);
        Box::new(PourPart { analysis: self.analysis.clone(), swept: Some(self.swept.clone()), index, pour })
    }
}

impl ReplayPart for PourPart {
    fn steps(&self) -> usize {
        self.pour.waves()
    }

    fn seconds(&self) -> f64 {
        let slowness = if self.swept.is_some() { SWEEP_SLOWNESS } else { 1.0 };
        (self.steps() as f64 * SECONDS_A_WAVE * slowness).clamp(SHORTEST_POUR, LONGEST_POUR * slowness)
    }

    fn wind_to(&mut self, step: usize) {
        self.pour.wind_to(step);
    }

    fn scene(&self) -> Scene {
        Scene::of_pour(&self.analysis.maze, &self.pour)
    }

    fn caption(&self) -> Caption {
        let Self { analysis, index, pour, .. } = self;
        let stage = pour.stage();
        // The heading does not say how many pours follow, because that would give the verdict away.
        let heading = format!("Pour {}: {}", grouped(index + 1), call(analysis.maze.ends().entrance, stage));
        let changed = count(pour.cells_changed(), "cell");
        let (heading, text) = match &self.swept {
            Some(swept) => (
                format!("{heading} · sweep {} of {}", pour.wave().saturating_sub(1), analysis.fairness.sweeps_allowed),
                sweep_caption(swept, *index, pour.wave(), &analysis.fairness),
            ),
            None => (heading, caption(&analysis.solution, *index, pour.wave() == pour.waves())),
        };
        let legend = [Value::Wall, Value::Corridor, Value::Paint, Value::Minotaur].map(Ink::of_value);
        let mut legend = Vec::from(legend);
        legend.push((Ink::Front, "Just painted"));
        // Listing the ring before a minotaur has fallen would give the verdict away.
        if index + 1 >= POURS_TO_FIRST_FALL {
            legend.push((Ink::Fallen, "Where a minotaur stood"));
        }
        let legend = legend.into_iter().map(|(ink, name)| (ink, name.to_owned())).collect();
        Caption { heading: format!("{heading} · {changed}"), text, legend }
    }

    fn text_without_verdict(&self) -> String {
        let Self { analysis, index, .. } = self;
        match &self.swept {
            Some(swept) if index + 1 == swept.pours.len() => sweep_caption(swept, *index, 0, &analysis.fairness),
            None if index + 1 == analysis.solution.stage_count() => caption(&analysis.solution, *index, false),
            _ => self.caption().text,
        }
    }
}

/// What a pour is for.
fn segment(stage: Stage) -> Segment {
    match stage.dest {
        Value::Paint => Segment { label: "paint".to_owned(), ink: Ink::Safe },
        Value::Minotaur => Segment { label: "recolour".to_owned(), ink: Ink::Merged },
        Value::Corridor | Value::Wall => Segment { label: "clear".to_owned(), ink: Ink::PastOdd },
    }
}

impl Ink {
    /// Returns the ink of a number in the matrix, and its name in a legend.
    pub fn of_value(value: Value) -> (Self, &'static str) {
        match value {
            Value::Wall => (Self::Wall, "-1 wall"),
            Value::Corridor => (Self::Floor, "0 corridor"),
            Value::Paint => (Self::Safe, "1 paint"),
            Value::Minotaur => (Self::Merged, "2 minotaur"),
        }
    }
}
