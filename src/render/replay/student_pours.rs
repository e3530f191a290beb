//! A student's own pours as a replay, with the cells that each missed or should have left alone.

use std::sync::Arc;

use super::{Replay, ReplayPart, Segment};
use crate::maze::{Area, Maze, Plane, Pos, Value};
use crate::render::{Caption, Ink, Scene};
use crate::solve::MatrixState;
use crate::words::count;

const SECONDS_A_STEP: f64 = 0.09;

#[derive(Clone, Debug)]
pub struct StudentPour {
    /// Such as `1 over 0`.
    pub title: String,
    pub colour: Value,
    pub start: Option<Pos>,
    pub before: MatrixState,
    pub painted: Arc<Plane>,
    pub missed: Arc<Plane>,
    pub extra: Arc<Plane>,
    /// The cell that a message is about.
    pub pointed_at: Option<Pos>,
}

pub struct StudentPours {
    maze: Maze,
    pours: Vec<StudentPour>,
}

struct StudentPourPart {
    maze: Maze,
    index: usize,
    pour: StudentPour,
    /// The order of the student's own painting is not recorded, so the paint spreads outwards from the start.
    waves: Vec<Vec<Pos>>,
    step: usize,
}

impl StudentPours {
    pub const TITLE: &str = "My pours";

    pub fn new(maze: Maze, pours: Vec<StudentPour>) -> Self {
        Self { maze, pours }
    }

    /// What a true fill makes of the matrix that this pour was given.
    #[cfg(feature = "gui")]
    pub fn true_still(&self, index: usize) -> Scene {
        let own = &self.pours[index];
        let nothing = Arc::new(Plane::of_cells(self.maze.size(), []));
        let painted = Arc::new(own.painted.without(&own.extra).with(&own.missed));
        let pour = StudentPour { painted, missed: nothing.clone(), extra: nothing, pointed_at: None, ..own.clone() };
        Self::new(self.maze.clone(), vec![pour]).still(0).0
    }

    /// A pour at its end.
    pub fn still(&self, index: usize) -> (Scene, Caption) {
        let mut part = self.load(index);
        part.wind_to(part.steps());
        (part.scene(), part.caption())
    }
}

impl Replay for StudentPours {
    fn title(&self) -> &'static str {
        Self::TITLE
    }

    fn part_count(&self) -> usize {
        self.pours.len()
    }

    fn segment(&self, part: usize) -> Segment {
        let pour = &self.pours[part];
        Segment {
            label: pour.title.clone(),
            ink: if pour.colour == Value::Corridor { Ink::PastOdd } else { pour.ink() },
        }
    }

    fn load(&self, index: usize) -> Box<dyn ReplayPart> {
        let pour = self.pours[index].clone();
        Box::new(StudentPourPart { maze: self.maze.clone(), index, waves: pour.waves(), pour, step: 0 })
    }
}

impl StudentPour {
    fn ink(&self) -> Ink {
        match self.colour {
            Value::Paint => Ink::Safe,
            Value::Minotaur => Ink::Merged,
            Value::Corridor | Value::Wall => Ink::Floor,
        }
    }

    /// Paint that no path joins to the start comes last, all at once.
    fn waves(&self) -> Vec<Vec<Pos>> {
        let mut left = Plane::clone(&self.painted);
        let mut waves = Vec::new();
        let mut reached = Vec::from_iter(self.start);
        loop {
            reached.retain(|&pos| {
                let is_new = left.get(pos);
                left.set(pos, false);
                is_new
            });
            if reached.is_empty() {
                break;
            }
            let next = reached.iter().flat_map(|&pos| left.size().neighbours(pos)).collect();
            waves.push(std::mem::replace(&mut reached, next));
        }
        waves.push(left.positions().collect());
        waves
    }
}

impl ReplayPart for StudentPourPart {
    fn steps(&self) -> usize {
        self.waves.len()
    }

    fn seconds(&self) -> f64 {
        (self.steps() as f64 * SECONDS_A_STEP).clamp(1.0, 5.0)
    }

    fn wind_to(&mut self, step: usize) {
        self.step = step;
    }

    fn scene(&self) -> Scene {
        let Self { maze, pour, .. } = self;
        let wet = Plane::of_cells(maze.size(), self.waves[..self.step].iter().flatten().copied());
        let poured = |before: &Plane, value| {
            Arc::new(if pour.colour == value { before.with(&wet) } else { before.without(&wet) })
        };
        let frame = MatrixState {
            ones: poured(&pour.before.ones, Value::Paint),
            twos: poured(&pour.before.twos, Value::Minotaur),
        };
        let mut scene = Scene::of_matrix(maze, &frame);
        scene.marks.push((Ink::Extra, Arc::new(pour.extra.combine(&wet, |extra, wet| extra & wet))));
        if self.step == self.steps() {
            scene.marks.push((Ink::Missed, pour.missed.clone()));
            if let Some(pos) = pour.pointed_at {
                scene.marks.push((Ink::PointedAt, Arc::new(Plane::of_cells(maze.size(), [pos]))));
                scene.focus = Some(Area::of_cell(pos));
            }
        }
        scene
    }

    fn caption(&self) -> Caption {
        let pour = &self.pour;
        let mut legend = vec![(pour.ink(), format!("Painted ({})", count(pour.painted.count(), "cell")))];
        for (ink, name, cells) in [(Ink::Missed, "Missed", &pour.missed), (Ink::Extra, "Wrongly painted", &pour.extra)]
        {
            if !cells.is_empty() {
                legend.push((ink, format!("{name} ({})", count(cells.count(), "cell"))));
            }
        }
        legend.extend(pour.pointed_at.map(|pos| (Ink::PointedAt, format!("Look at {pos}"))));
        let mut sentences = Vec::new();
        if !pour.missed.is_empty() {
            sentences.push(format!("It missed {}, marked with a ring.", count(pour.missed.count(), "cell")));
        }
        if !pour.extra.is_empty() {
            sentences.push(format!("It wrongly painted {}, marked with a cross.", count(pour.extra.count(), "cell")));
        }
        let text = if sentences.is_empty() {
            "It paints the same cells as a true fill of its matrix.".to_owned()
        } else {
            sentences.join(" ")
        };
        Caption { heading: format!("Pour {}: {}", self.index + 1, pour.title), text, legend }
    }
}
