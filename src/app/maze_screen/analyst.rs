use std::sync::Arc;

use crate::app::jobs::{Job, Jobs, Settling};
use crate::maze::{Maze, MazeKey};
use crate::progress::Cancelled;
use crate::solve::{Analysis, Extras};

/// Keeps the analysis of the maze on the canvas up to date. One runs at a time, and a newer edit cancels it.
#[derive(Default)]
pub struct Analyst {
    latest: Option<Arc<Analysis>>,
    is_current: bool,
    settling: Settling<MazeKey>,
    running: Option<Solving>,
}

struct Solving {
    maze: Maze,
    job: Job<Result<Analysis, Cancelled>>,
}

impl Analyst {
    pub fn follow(&mut self, maze: &Maze, extras: Extras, jobs: &Jobs) {
        self.collect(maze);
        let is_wanted = self.current().is_none_or(|current| current.extras != extras) && self.running.is_none();
        if is_wanted && self.settling.is_ready(MazeKey::of(maze), maze.size().cells(), jobs) {
            let snapshot = maze.clone();
            let job =
                jobs.start(maze.size().cells(), move |progress| Analysis::with_progress(&snapshot, extras, progress));
            self.running = Some(Solving { maze: maze.clone(), job });
            self.collect(maze);
        }
    }

    /// Returns the analysis of the maze on the canvas, unless it is still being worked out.
    pub fn current(&self) -> Option<&Arc<Analysis>> {
        self.latest.as_ref().filter(|_| self.is_current)
    }

    /// Returns the newest analysis, which may be of an earlier maze. Its layers may be drawn until the next is ready,
    /// but its verdict must not be shown.
    pub fn latest(&self) -> Option<&Arc<Analysis>> {
        self.latest.as_ref()
    }

    fn collect(&mut self, maze: &Maze) {
        if let Some(Solving { maze: subject, job }) = &self.running {
            if subject != maze {
                job.progress.cancel();
            }
            if let Some(result) = job.poll() {
                if let Ok(Ok(analysis)) = result {
                    self.latest = Some(Arc::new(analysis));
                }
                self.running = None;
            }
        }
        self.is_current = self.latest.as_ref().is_some_and(|latest| latest.maze == *maze);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Cell, Size, Verdict};

    #[test]
    fn an_older_mazes_verdict_is_never_current() {
        let (mut analyst, jobs) = (Analyst::default(), Jobs::new(|| {}));
        let mut maze = Maze::bordered(Size::new(400, 400).unwrap());
        for (cell, verdict) in
            [(Cell::Corridor, Verdict::Alive), (Cell::Minotaur, Verdict::Dead), (Cell::Wall, Verdict::Stuck)]
        {
            maze.set(maze.ends().exit, cell);
            analyst.follow(&maze, Extras::default(), &jobs);
            while analyst.current().is_none() {
                std::thread::yield_now();
                analyst.follow(&maze, Extras::default(), &jobs);
            }
            assert_eq!(analyst.current().unwrap().verdict(), verdict);
        }
    }
}
