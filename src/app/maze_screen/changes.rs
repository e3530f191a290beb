//! Commands that change the whole maze in one undo step.

use super::canvas::Canvas;
use super::evidence::Evidence;
use crate::app::action::{Action, MazeAction};
use crate::app::command::{Command, MazeCommand, State};
use crate::app::dialogs::Resize;
use crate::app::shell::Shell;
use crate::editor::{Editor, Reshape};
use crate::generate::{self, Dice};
use crate::maze::{Area, Maze};
use crate::repair;
use crate::words::count;
use crate::workspace::Jobs;

pub fn state(command: MazeCommand, editor: &Editor, canvas: &Canvas, evidence: &Evidence) -> State {
    use MazeCommand::*;
    let analysis = evidence.analyst.current();
    State::enabled_if(match command {
        Make(verdict) => analysis.is_some_and(|analysis| analysis.verdict() != verdict),
        MakeFair => analysis.is_some_and(|analysis| !analysis.fairness.is_fair()),
        HandoutEnds | FitToHandout => !editor.maze().has_handout_ends(),
        InsertRows | InsertColumns | DeleteRows | DeleteColumns => target(editor, canvas).is_some(),
        FillIn | Resize | Turn(_) | AddBorder => true,
    })
}

pub fn run(command: MazeCommand, editor: &Editor, canvas: &Canvas, shell: &mut Shell) {
    let maze = editor.maze().clone();
    let label = Command::from(command).info().label;
    let Area { rows, cols } = target(editor, canvas).unwrap_or(Area { rows: 0..0, cols: 0..0 });
    let repaired = move |result| match result {
        Ok(maze) => MazeAction::Repaired { label, maze }.into(),
        Err(_) => Action::NOTHING,
    };
    match command {
        MazeCommand::FillIn => fill_in(maze, editor.selection().cloned(), shell),
        MazeCommand::Make(verdict) => {
            shell.work("Mending", Jobs::SLOW, move |progress| {
                repaired(repair::make_keeping_fair(&maze, verdict, progress))
            });
        }
        MazeCommand::MakeFair => {
            shell.work("Mending", Jobs::SLOW, move |progress| repaired(repair::make_fair(&maze, progress)));
        }
        MazeCommand::FitToHandout => shell.work("Fitting", maze.size().cells(), move |_| match repair::fit(&maze) {
            Ok(maze) => MazeAction::Replace { label: "fit to handout", maze }.into(),
            Err(error) => Action::Fail(format!("The maze cannot be fitted: {error}")),
        }),
        MazeCommand::Resize => shell.ask(Resize::new(maze.size())),
        MazeCommand::Turn(turn) => reshape(Reshape::Turn(turn), maze, shell),
        MazeCommand::AddBorder => reshape(Reshape::AddBorder, maze, shell),
        MazeCommand::HandoutEnds => reshape(Reshape::HandoutEnds, maze, shell),
        MazeCommand::InsertRows => reshape(Reshape::SpliceRows(rows.start..rows.start, rows.len()), maze, shell),
        MazeCommand::InsertColumns => reshape(Reshape::SpliceColumns(cols.start..cols.start, cols.len()), maze, shell),
        MazeCommand::DeleteRows => reshape(Reshape::SpliceRows(rows, 0), maze, shell),
        MazeCommand::DeleteColumns => reshape(Reshape::SpliceColumns(cols, 0), maze, shell),
    }
}

fn fill_in(maze: Maze, selection: Option<Area>, shell: &mut Shell) {
    let area = selection.unwrap_or(maze.size().area());
    let seed = Dice::fresh_seed();
    shell.work("Filling in", maze.size().cells(), move |progress| {
        match generate::fill_in(&maze, &area, seed, progress) {
            Ok(filled) if filled == maze => Action::Inform("There are no closed rooms to join here.".to_owned()),
            Ok(maze) => Action::Sequence(vec![
                MazeAction::Replace { label: "fill in", maze }.into(),
                Action::Inform(format!("Filled in with seed {seed}. For another maze, undo and fill in again.")),
            ]),
            Err(_) => Action::NOTHING,
        }
    });
}

pub fn reshape(reshape: Reshape, maze: Maze, shell: &mut Shell) {
    let cells = if let Reshape::Resize { size, .. } = reshape { size.cells() } else { maze.size().cells() };
    shell.work("Reshaping", cells, move |_| match reshape.apply(&maze) {
        Ok(maze) => MazeAction::Replace { label: reshape.label(), maze }.into(),
        Err(error) => Action::Fail(format!("Not changed: {error}.")),
    });
}

pub fn replace(label: &'static str, maze: Maze, editor: &mut Editor) {
    editor.select(None);
    editor.document.set_maze(label, maze);
}

/// Takes the repaired maze, and points out the cells that changed.
pub fn show_repair(label: &'static str, maze: Maze, editor: &mut Editor, canvas: &mut Canvas, shell: &mut Shell) {
    let changes = repair::changes(editor.maze(), &maze);
    if maze.ends() != editor.maze().ends() {
        shell.notices.warn(vec![format!(
            "{label} moved the entrance and exit to the handout's places, so the route is another. \
             To keep it, undo and choose Fit to handout."
        )]);
    }
    replace(label, maze, editor);
    shell.notices.inform(format!("{label} changed {}, outlined in violet.", count(changes.count(), "cell")));
    canvas.point_out(editor.maze(), changes);
}

/// The cells that row and column commands work on: the selection, or else the one pointed at.
fn target(editor: &Editor, canvas: &Canvas) -> Option<Area> {
    let pointed = canvas.pointed().filter(|&pos| editor.maze().size().contains(pos));
    editor.selection().cloned().or(pointed.map(Area::of_cell))
}
