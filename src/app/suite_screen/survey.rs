//! Works out the verdict and fairness of every case of a suite, in the background.

use std::collections::HashMap;

use crate::app::jobs::{Job, Jobs};
use crate::editor::{Document, Revision};
use crate::maze::{Maze, MazeKey, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::solve::{Fairness, Unfairness};

#[derive(Clone, Debug)]
pub struct Checked {
    pub verdict: Verdict,
    pub findings: Vec<Unfairness>,
}

type CheckedMazes = HashMap<MazeKey, Checked>;

/// The results for the cases of a suite. After an edit, only the mazes that changed are solved again.
#[derive(Default)]
pub struct Survey {
    known: CheckedMazes,
    revision: Option<Revision>,
    /// Whether the mazes are in another course's format, so that the handout's fairness does not apply.
    is_other_course: bool,
    running: Option<Job<Result<CheckedMazes, Cancelled>>>,
}

impl Survey {
    pub fn follow(&mut self, document: &Document, jobs: &Jobs) {
        if self.revision != Some(document.revision()) {
            self.revision = Some(document.revision());
            let mut old = std::mem::take(&mut self.known);
            let is_other_course = document.format().is_some();
            if std::mem::replace(&mut self.is_other_course, is_other_course) != is_other_course {
                old.clear();
            }
            let mut unknown = Vec::new();
            for case in &document.suite().cases {
                let key = MazeKey::of(&case.maze);
                if let Some(checked) = old.remove(&key) {
                    self.known.insert(key, checked);
                } else if !self.known.contains_key(&key) {
                    unknown.push(case.maze.clone());
                }
            }
            let cells = unknown.iter().map(|maze| maze.size().cells()).sum();
            self.running = Some(jobs.start(cells, move |progress| check_all(&unknown, is_other_course, progress)));
        }
        if let Some(result) = self.running.as_ref().and_then(Job::poll) {
            self.running = None;
            if let Ok(Ok(checked)) = result {
                self.known.extend(checked);
            }
        }
    }

    /// Returns the result for a maze, or `None` while it is being worked out.
    pub fn of(&self, maze: &Maze) -> Option<&Checked> {
        self.known.get(&MazeKey::of(maze))
    }
}

fn check_all(mazes: &[Maze], is_other_course: bool, progress: &Progress) -> Result<CheckedMazes, Cancelled> {
    let mut checked = HashMap::new();
    for maze in mazes {
        progress.check()?;
        let Fairness { verdict, findings, .. } = Fairness::of(maze);
        let findings = if is_other_course { Vec::new() } else { findings };
        checked.insert(MazeKey::of(maze), Checked { verdict, findings });
    }
    Ok(checked)
}
