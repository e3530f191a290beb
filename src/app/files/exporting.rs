//! Writing files other than the document itself.

use std::path::PathBuf;

use super::{outside_changes, saving};
use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::jobs::Jobs;
use crate::formats::answer_text;
use crate::fs::disk;
use crate::solve::solve;
use crate::suite::answer_file;
use crate::words::list;

/// Writes a file and says so. The user must already have agreed to replace any file at `path`.
pub fn write_file(app: &mut App, path: PathBuf, bytes: Vec<u8>) {
    let write = move |progress: &_| disk::write_watched(&path, &bytes, progress).map(|()| path);
    app.shell.try_work("Writing", Jobs::SLOW, write, |app, path| {
        app.file.origin.read_intended_verdict();
        app.shell.notices.inform(format!("Wrote {}.", path.display()));
    });
}

/// Runs `write` at once if none of `paths` exists, and otherwise once the user has agreed to replace those that do.
pub fn ask_before_replacing(app: &mut App, mut paths: Vec<PathBuf>, write: impl FnOnce(&mut App) + 'static) {
    paths.retain(|path| path.symlink_metadata().is_ok());
    if paths.is_empty() {
        return write(app);
    }
    let text = format!("This would replace {}.", list(paths.iter().map(|path| path.display())));
    app.shell.ask(Question::new("Replace the files?", text).or("Replace", ()), |app, ()| write(app));
}

/// Writes `answer-maze.txt` beside the open maze's file.
pub fn write_answer(app: &mut App) {
    if app.editor.document.is_suite() {
        let error = "Not written: an answer-maze.txt belongs to one maze, and this is a suite. \
            Export the suite to get an answer for each case.";
        return app.shell.notices.error(error);
    }
    outside_changes::when_up_to_date(app, |app| {
        if app.file.origin.path.is_some() && !app.editor.document.is_modified() {
            return write_answer_of_saved_maze(app);
        }
        let text = "The answer is written beside the maze's file, so that file must hold this maze.";
        let question = Question::new("Save the maze first?", text).safely("Save", ());
        app.shell.ask(question, |app, ()| saving::save(app, Box::new(write_answer_of_saved_maze)));
    });
}

fn write_answer_of_saved_maze(app: &mut App) {
    let Some(maze_path) = app.file.origin.path.clone() else { return };
    if !answer_file::owns_answer(&maze_path) {
        return app.shell.notices.error(
            "Not written: the answer-maze.txt in this folder belongs to its maze.txt. \
             Export this maze for a grader, into another folder.",
        );
    }
    let maze = app.editor.maze().clone();
    app.shell.work(
        "Solving",
        maze.size().cells(),
        move |_| solve(&maze).verdict(),
        move |app, verdict| {
            let path = answer_file::answer_beside(&maze_path);
            if answer_file::in_answer(&path) == Some(verdict) {
                return app.shell.notices.inform(format!("{} already says {verdict}.", path.display()));
            }
            ask_before_replacing(app, vec![path.clone()], move |app| {
                write_file(app, path, answer_text(verdict, None).into())
            });
        },
    );
}
