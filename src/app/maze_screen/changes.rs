//! Commands that change the whole maze in one undo step.

use super::canvas::Canvas;
use super::evidence::MazeEvidence;
use crate::app::App;
use crate::app::command::{Command, CommandState, MazeCommand};
use crate::app::dialogs::Resize;
use crate::app::jobs::Jobs;
use crate::editor::{Editor, Reshape};
use crate::generate::{self, Dice, repair};
use crate::maze::{Area, Maze, Verdict};
use crate::words::count;

pub fn state(command: MazeCommand, editor: &Editor, canvas: &Canvas, evidence: &MazeEvidence) -> CommandState {
    use MazeCommand::*;
    let analysis = evidence.analyst.current();
    CommandState::enabled_if(match command {
        Make(verdict) => analysis.is_some_and(|analysis| analysis.verdict() != verdict),
        MakeFair => analysis.is_some_and(|analysis| !analysis.fairness.is_fair()),
        HandoutEnds | FitToHandout => !editor.maze().has_handout_ends(),
        InsertRows | InsertColumns | DeleteRows | DeleteColumns => target(editor, canvas).is_some(),
        FillIn | Resize | Turn(_) | AddBorder => true,
    })
}

pub fn change_maze(app: &mut App, command: MazeCommand) {
    let maze = app.editor.maze().clone();
    let Area { rows, cols } = target(&app.editor, &app.maze.canvas).unwrap_or(Area { rows: 0..0, cols: 0..0 });
    match command {
        MazeCommand::FillIn => fill_in(app),
        MazeCommand::Make(verdict) => make_verdict(app, verdict, |_| {}),
        MazeCommand::MakeFair => {
            let fix = move |progress: &_| repair::make_fair(&maze, progress);
            app.shell.try_work("Fixing", Jobs::SLOW, fix, move |app, fixed| show_fix(app, command, fixed));
        }
        MazeCommand::FitToHandout => {
            let cells = maze.size().cells();
            let fit = move |_: &_| repair::fit(&maze).map_err(|error| format!("The maze cannot be fitted: {error}"));
            app.shell.try_work("Fitting", cells, fit, |app, fitted| replace(app, "fit to handout", fitted));
        }
        MazeCommand::Resize => app.shell.ask(Resize::new(maze.size()), reshape),
        MazeCommand::Turn(turn) => reshape(app, Reshape::Turn(turn)),
        MazeCommand::AddBorder => reshape(app, Reshape::AddBorder),
        MazeCommand::HandoutEnds => reshape(app, Reshape::HandoutEnds),
        MazeCommand::InsertRows => reshape(app, Reshape::SpliceRows(rows.start..rows.start, rows.len())),
        MazeCommand::InsertColumns => reshape(app, Reshape::SpliceColumns(cols.start..cols.start, cols.len())),
        MazeCommand::DeleteRows => reshape(app, Reshape::SpliceRows(rows, 0)),
        MazeCommand::DeleteColumns => reshape(app, Reshape::SpliceColumns(cols, 0)),
    }
}

/// Changes the maze so that it has this verdict, and then runs `then`.
pub fn make_verdict(app: &mut App, verdict: Verdict, then: impl FnOnce(&mut App) + 'static) {
    let maze = app.editor.maze().clone();
    let fix = move |progress: &_| repair::make_keeping_fair(&maze, verdict, progress);
    app.shell.try_work("Fixing", Jobs::SLOW, fix, move |app, fixed| {
        show_fix(app, MazeCommand::Make(verdict), fixed);
        then(app);
    });
}

fn fill_in(app: &mut App) {
    let maze = app.editor.maze().clone();
    let area = app.editor.selection().cloned().unwrap_or(maze.size().area());
    let (seed, cells) = (Dice::fresh_seed(), maze.size().cells());
    let fill = move |progress: &_| generate::fill_in(&maze, &area, seed, progress);
    app.shell.try_work("Filling in", cells, fill, move |app, filled| {
        if filled == *app.editor.maze() {
            return app.shell.notices.inform("There are no closed rooms to join here.");
        }
        replace(app, "fill in", filled);
        app.shell.notices.inform(format!("Filled in with seed {seed}. For another maze, undo and fill in again."));
    });
}

fn reshape(app: &mut App, reshape: Reshape) {
    let (maze, label) = (app.editor.maze().clone(), reshape.label());
    let cells = if let Reshape::Resize { size, .. } = reshape { size.cells() } else { maze.size().cells() };
    let apply = move |_: &_| reshape.apply(&maze).map_err(|error| format!("Not changed: {error}."));
    app.shell.try_work("Reshaping", cells, apply, move |app, reshaped| replace(app, label, reshaped));
}

/// Puts `maze` on the canvas, as one undo step with this label.
pub fn replace(app: &mut App, label: &'static str, maze: Maze) {
    app.editor.select(None);
    app.editor.document.set_maze(label, maze);
}

/// Takes the maze that `command` has fixed, and points out the cells that changed.
fn show_fix(app: &mut App, command: MazeCommand, fixed: Maze) {
    let label = Command::from(command).info().label;
    let changes = repair::changes(app.editor.maze(), &fixed);
    if fixed.ends() != app.editor.maze().ends() {
        app.shell.notices.warn(vec![format!(
            "{label} moved the entrance and exit to the handout's places, so the route is another. \
             To keep it, undo and choose Fit to handout."
        )]);
    }
    replace(app, label, fixed);
    app.shell.notices.inform(format!("{label} changed {}, outlined in violet.", count(changes.count(), "cell")));
    app.maze.canvas.point_out(app.editor.maze(), changes);
}

/// Returns the cells that row and column commands work on: the selection, or else the cell pointed at.
fn target(editor: &Editor, canvas: &Canvas) -> Option<Area> {
    let pointed = canvas.pointed().filter(|&pos| editor.maze().size().contains(pos));
    editor.selection().cloned().or(pointed.map(Area::of_cell))
}
