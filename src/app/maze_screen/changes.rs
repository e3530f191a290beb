//! Commands that change the whole maze in one undo step.

use super::MazeScreen;
use super::canvas::Canvas;
use super::fix_options::FixOptions;
use crate::app::App;
use crate::app::command::{Command, CommandState, MazeCommand};
use crate::app::dialogs::Resize;
use crate::app::jobs::Jobs;
use crate::editor::{Editor, Reshape};
use crate::generate::repair::{self, FixGoal};
use crate::generate::{self, Dice};
use crate::maze::{Area, Maze, Verdict};
use crate::solve::route;

pub fn state(command: MazeCommand, editor: &Editor, screen: &MazeScreen) -> CommandState {
    use MazeCommand::*;
    let analysis = screen.evidence.analyst.current();
    CommandState::enabled_if(match command {
        Make(verdict) => analysis.is_some_and(|analysis| analysis.verdict() != verdict),
        MakeFair => analysis.is_some_and(|analysis| !analysis.fairness.is_fair()),
        NextOption => screen.fix.as_ref().is_some_and(|fix| fix.mazes.len() > 1 && fix.is_current(&editor.document)),
        HandoutEnds | FitToHandout => !editor.maze().has_handout_ends(),
        InsertRows | InsertColumns | DeleteRows | DeleteColumns => target(editor, &screen.canvas).is_some(),
        FillIn | Resize | Turn(_) | AddBorder => true,
    })
}

pub fn change_maze(app: &mut App, command: MazeCommand) {
    let maze = app.editor.maze().clone();
    let Area { rows, cols } = target(&app.editor, &app.maze.canvas).unwrap_or(Area { rows: 0..0, cols: 0..0 });
    match command {
        MazeCommand::FillIn => fill_in(app),
        MazeCommand::Make(verdict) => make_verdict(app, verdict, |_| {}),
        MazeCommand::MakeFair => fix(app, command, FixGoal::Fair, |_| {}),
        MazeCommand::NextOption => {
            if let Some(fix) = app.maze.fix.take() {
                app.editor.undo();
                take_option(app, FixOptions { chosen: (fix.chosen + 1) % fix.mazes.len(), ..fix });
            }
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
    fix(app, MazeCommand::Make(verdict), FixGoal::Verdict(verdict), then);
}

/// Finds the ways to meet `goal`, takes the best, and then runs `then`.
fn fix(app: &mut App, command: MazeCommand, goal: FixGoal, then: impl FnOnce(&mut App) + 'static) {
    let (before, revision) = (app.editor.maze().clone(), app.editor.document.revision());
    let label = Command::from(command).info().label;
    let search = move |progress: &_| {
        let moves_before = route(&before).map(|route| route.moves().len());
        let options = |mazes| FixOptions {
            label,
            before: before.clone(),
            moves_before,
            mazes,
            chosen: 0,
            cells_changed: 0,
            revision,
        };
        repair::candidates(&before, goal, progress).map(options)
    };
    app.shell.try_work("Fixing", Jobs::SLOW, search, |app, options| {
        take_option(app, options);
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

/// Puts the chosen option on the canvas, and points out the cells that changed.
fn take_option(app: &mut App, fix: FixOptions) {
    let (label, fixed) = (fix.label, fix.mazes[fix.chosen].clone());
    let changes = repair::changes(&fix.before, &fixed);
    if fixed.ends() != fix.before.ends() {
        app.shell.notices.warn(vec![format!(
            "{label} moved the entrance and exit to the handout's places, so the route is another. \
             To keep it, undo and choose Fit to handout."
        )]);
    }
    app.suite.changed.record(&fix.before, &fixed);
    replace(app, label, fixed);
    app.maze.fix = Some(FixOptions { cells_changed: changes.count(), revision: app.editor.document.revision(), ..fix });
    app.maze.canvas.point_out(app.editor.maze(), changes);
}

/// Returns the cells that row and column commands work on: the selection, or else the cell pointed at.
fn target(editor: &Editor, canvas: &Canvas) -> Option<Area> {
    let pointed = canvas.pointed().filter(|&pos| editor.maze().size().contains(pos));
    editor.selection().cloned().or(pointed.map(Area::of_cell))
}
