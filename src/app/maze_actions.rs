//! Commands that change the whole maze in one undo step.

use super::App;
use crate::editor::Reshape;
use crate::maze::{Area, Maze, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::repair;
use crate::words::count;
use crate::workspace::Jobs;

impl App {
    pub(super) fn make(&mut self, verdict: Verdict) {
        let label = match verdict {
            Verdict::Alive => "Make ALIVE",
            Verdict::Dead => "Make DEAD",
            Verdict::Stuck => "Make STUCK",
        };
        self.repair(label, move |maze, progress| repair::make(maze, verdict, progress));
    }

    pub(super) fn make_fair(&mut self) {
        match (self.analyst.current().is_some_and(|analysis| analysis.fairness.is_fair()), self.origin.unclean) {
            (false, _) => self.repair("Make fair", repair::make_fair),
            (true, true) => {
                self.notices.inform("The maze is fair, but its file needed repair. Saving writes it clean.")
            }
            (true, false) => self.notices.inform("This maze is fair already."),
        }
    }

    pub(super) fn reshape(&mut self, reshape: Reshape) {
        let (maze, label) = (self.editor.maze().clone(), reshape.label());
        let cells = if let Reshape::Resize { size, .. } = reshape { size.cells() } else { maze.size().cells() };
        self.work(
            "Reshaping",
            cells,
            move |_| reshape.apply(&maze),
            move |app, reshaped| match reshaped {
                Ok(maze) => app.replace_maze(label, maze),
                Err(error) => app.notices.error(format!("Not changed: {error}.")),
            },
        );
    }

    pub(super) fn fit(&mut self) {
        let maze = self.editor.maze().clone();
        self.work(
            "Fitting",
            maze.size().cells(),
            move |_| repair::fit(&maze),
            |app, fitted| match fitted {
                Ok(maze) => app.replace_maze("fit to handout", maze),
                Err(error) => app.notices.error(format!("The maze cannot be fitted: {error}")),
            },
        );
    }

    pub(super) fn replace_maze(&mut self, label: &'static str, maze: Maze) {
        self.editor.select(None);
        self.editor.document.set_maze(label, maze);
    }

    /// The cells that row and column commands work on: the selection, or else the one pointed at.
    pub(super) fn target(&self) -> Option<Area> {
        let pointed = self.canvas.pointed().filter(|&pos| self.editor.maze().size().contains(pos));
        self.editor.selection().cloned().or(pointed.map(|pos| Area::spanning(pos, pos)))
    }

    fn repair(
        &mut self,
        label: &'static str,
        repair: impl FnOnce(&Maze, &Progress) -> Result<Maze, Cancelled> + Send + 'static,
    ) {
        let maze = self.editor.maze().clone();
        self.work(
            "Mending",
            Jobs::SLOW,
            move |progress| repair(&maze, progress),
            move |app, mended| {
                let Ok(mended) = mended else { return };
                let changes = repair::changes(app.editor.maze(), &mended);
                if mended.ends() != app.editor.maze().ends() {
                    app.notices.warn(vec![format!("{label} moved the entrance and exit to the handout's places, so the route is another. To keep it, undo and choose Fit to handout.")]);
                }
                app.replace_maze(label, mended);
                app.notices.inform(format!("{label} changed {}, outlined in violet.", count(changes.count(), "cell")));
                changes.positions().take(1).for_each(|pos| app.canvas.view.reveal(&Area::spanning(pos, pos)));
                app.canvas.changed = Some((app.editor.maze().clone(), changes));
            },
        );
    }
}
