//! Saving the document. The core plans a save, each of its blockers becomes a question, and then the plan is applied.
//!
//! Each step takes `then`, which runs only if all of the work was saved.

use std::path::{Path, PathBuf};

use super::exporting;
use crate::app::command::{MazeCommand, Screen};
use crate::app::dialogs::Question;
use crate::app::jobs::Jobs;
use crate::app::kit::widgets::sentence;
use crate::app::shell::{Callback, PathKind};
use crate::app::{App, maze_screen};
use crate::editor::{FileSave, Format, Origin, Revision, SaveBlocker, Snapshot, plan_file_save};
use crate::formats::{self, Loss};
use crate::fs::disk;
use crate::maze::{Verdict, name_with_verdict};
use crate::plan::{Plan, Step};
use crate::suite::TextLoss;
use crate::suite::folder::{Folder, FolderBlocker, FolderSave, plan_folder_save};
use crate::words::list;

/// The extensions of files that are not written as a grid of text.
const NEVER_SAVED: [&str; 7] = ["png", "svg", "gif", "bmp", "jpg", "jpeg", "tmx"];
/// The extensions that would mislead on a `maze.txt`.
const OF_OTHER_COURSES: [&str; 3] = ["csv", "lay", "map"];

/// Runs `then` once the document has no unsaved work, or the user has chosen to discard it.
pub fn ask_about_unsaved_work(app: &mut App, then: impl FnOnce(&mut App) + 'static) {
    enum Answer {
        Save,
        Discard,
    }
    let document = &app.editor.document;
    if !document.is_modified() {
        return then(app);
    }
    let text = format!("{} has changes that are not saved.", app.file.origin.title(document));
    let question =
        Question::new("Save your changes?", text).safely("Save", Answer::Save).or("Discard", Answer::Discard);
    app.shell.ask(question, |app, answer| match answer {
        Answer::Save => save(app, Box::new(then)),
        Answer::Discard => then(app),
    });
}

pub fn save(app: &mut App, then: Callback) {
    let origin = &app.file.origin;
    let fits_its_file = origin.format == Format::Ron || !app.editor.document.is_suite();
    match (origin.folder.clone(), origin.path.clone()) {
        (Some(folder), _) if folder.path.is_dir() => save_folder(app, folder, then),
        (_, Some(path)) if fits_its_file => save_file(app, path, origin.format, then),
        _ => save_as(app, None, then),
    }
}

pub fn save_as(app: &mut App, format: Option<Format>, then: Callback) {
    let origin = &app.file.origin;
    let mut name = origin.path.clone().unwrap_or(formats::MAZE_FILE.into());
    if app.editor.document.is_suite() && (origin.format != Format::Ron || origin.path.is_none()) {
        name = PathBuf::from("suite.ron");
    } else if format == Some(Format::Ron) {
        name.set_extension("ron");
    }
    app.shell.ask_for_path("Save as", PathKind::Save(disk::file_name(&name)), |app, path| {
        let extension = disk::extension(&path);
        let misleads = OF_OTHER_COURSES.contains(&extension.as_str()) && app.editor.document.format().is_none();
        if misleads || NEVER_SAVED.contains(&extension.as_str()) {
            return app
                .shell
                .notices
                .error("Not saved: Save writes .txt and .ron files. For a picture, use File, Export.");
        }
        let format = Format::of(&path);
        save_file(app, std::path::absolute(&path).unwrap_or(path), format, then);
    });
}

fn save_file(app: &mut App, path: PathBuf, format: Format, then: Callback) {
    let snapshot = Snapshot::of(&app.editor.document);
    let (origin, target) = (app.file.origin.clone(), path.clone());
    let cells = snapshot.cells();
    let plan = move |_: &_| plan_file_save(&snapshot, &origin, &target, format);
    app.shell.work("Saving", cells, plan, move |app, plan| match plan {
        Ok(plan) => answer_file_blockers(app, plan, path, format, then),
        Err(refusal) => offer_ron(app, refusal, path, then),
    });
}

/// Asks about the plan's next blocker, and writes the file once none is left.
fn answer_file_blockers(
    app: &mut App,
    plan: Plan<FileSave, SaveBlocker>,
    path: PathBuf,
    format: Format,
    then: Callback,
) {
    enum Answer {
        GoOn,
        SaveAs,
        SaveUnder(PathBuf),
        FixMaze(Verdict),
        LeaveAnswerFile,
        UseFormat(Box<formats::CourseFormat>),
    }
    let blocked = match plan.next_step() {
        Step::Ready(save) => return write_file(app, save, then),
        Step::Blocked(blocked) => blocked,
    };
    let question = match blocked.blocker() {
        SaveBlocker::ChangedByOthers => {
            let text = format!("Another program changed {} after you opened it.", disk::file_name(&path));
            Question::new("The file has changed", text).safely("Save As…", Answer::SaveAs).or("Overwrite", Answer::GoOn)
        }
        SaveBlocker::DropsSizeLines(keeping) => {
            let text = format!(
                "{} gives the size of its maze. Another course's programs may need that. The handout's maze.txt has only the maze.",
                disk::file_name(&path)
            );
            Question::new("Keep the lines with the size?", text)
                .safely("Keep them", Answer::UseFormat(keeping.clone()))
                .or("Save a plain maze.txt", Answer::GoOn)
        }
        &SaveBlocker::NameSaysOtherVerdict { named, verdict } => {
            let text = format!("This maze is {verdict}, but the name {} says {named}.", path.display());
            let question = Question::new("The name disagrees", text);
            let fitting = path.with_file_name(name_with_verdict(&disk::file_name(&path), verdict));
            let question = if fitting.exists() || fitting == path {
                question.safely("Choose another name…", Answer::SaveAs)
            } else {
                question.safely("Use a name that fits", Answer::SaveUnder(fitting))
            };
            question.or("Fix the maze", Answer::FixMaze(named)).or("Save anyway", Answer::GoOn)
        }
        SaveBlocker::AnswerFileDisagrees { path, answer } => {
            let answer = answer.trim().replace('\n', ", ");
            let text = format!("The answer to this maze is {answer}, and {} says something else.", path.display());
            Question::new("Replace the answer file too?", text)
                .or("Save both", Answer::GoOn)
                .or("Save the maze only", Answer::LeaveAnswerFile)
        }
    };
    app.shell.ask(question, move |app, answer| match answer {
        Answer::GoOn => answer_file_blockers(app, blocked.go_on(), path, format, then),
        // This blocker is always the last.
        Answer::LeaveAnswerFile => write_file(app, blocked.go_on().accept_all().without_answer(), then),
        Answer::SaveAs => save_as(app, Some(format), then),
        Answer::UseFormat(keeping) => {
            app.editor.document.set_format(*keeping, false);
            save_file(app, path, format, then);
        }
        Answer::SaveUnder(other) => save_file(app, other, format, then),
        Answer::FixMaze(verdict) => {
            app.screen = Screen::Maze;
            maze_screen::make_verdict(app, verdict, move |app| save_file(app, path, format, then));
        }
    });
}

fn write_file(app: &mut App, save: FileSave, then: Callback) {
    let revision = app.editor.document.revision();
    app.shell.try_work(
        "Saving",
        save.bytes(),
        move |progress| save.write(progress),
        move |app, origin| {
            app.shell.notices.about_file(&origin);
            app.shell.notices.inform(format!("Saved {}.", origin.sources()[0].display()));
            app.file.set_origin(origin, &mut app.shell);
            finish(app, revision, then);
        },
    );
}

/// Explains what the text cannot hold, and offers the ways on.
fn offer_ron(app: &mut App, refusal: TextLoss, path: PathBuf, then: Callback) {
    enum Answer {
        SaveAsRon,
        FitToHandout,
        EditFormat,
        SaveCellsOnly,
    }
    let is_other_course = app.editor.document.format().is_some();
    let text = format!("{} A .ron document keeps everything.", sentence(&refusal.to_string()));
    let mut question = Question::new("Something would be lost", text).safely("Save as .ron…", Answer::SaveAsRon);
    if refusal == TextLoss::Maze(Loss::MovedEnds) {
        question = question.or("Fit to handout", Answer::FitToHandout);
    }
    let has_symbols = app.editor.document.case().details.symbols.is_some();
    if (is_other_course || has_symbols) && matches!(refusal, TextLoss::Maze(_)) {
        question = question.or("Edit the format…", Answer::EditFormat);
    } else if refusal != TextLoss::Suite && app.file.origin.path.as_ref() != Some(&path) {
        question = question.or("Save the cells only", Answer::SaveCellsOnly);
    }
    app.shell.ask(question, |app, answer| match answer {
        Answer::SaveAsRon => save_as(app, Some(Format::Ron), then),
        Answer::FitToHandout => {
            app.screen = Screen::Maze;
            app.run(MazeCommand::FitToHandout);
        }
        Answer::EditFormat => super::format::edit(app, Box::new(|app| save_file(app, path, Format::MazeTxt, then))),
        // That file is only a copy, so the document stays unsaved.
        Answer::SaveCellsOnly => {
            let (maze, format) = (app.editor.maze().clone(), app.editor.document.format().cloned());
            let cells = maze.size().cells();
            let write = move |_: &_| {
                format.map_or_else(|| Ok(formats::canonical_bytes(&maze)), |format| format.write(&maze, None))
            };
            app.shell.try_work("Saving", cells, write, |app, bytes| exporting::write_file(app, path, bytes));
        }
    });
}

/// Saves the open folder, and also rewrites the files that had to be repaired when they were read.
pub fn clean_folder(app: &mut App) {
    let Some(folder) = app.file.origin.folder.clone() else { return };
    let text = "These files had to be repaired to be read. Cleaning saves the folder, and writes each as its card shows it. \
        A title or other text in them is lost, so check the warnings first.";
    let name = |path: &Path| path.strip_prefix(&folder.path).unwrap_or(path).display().to_string();
    let names = folder.unclean_files().into_iter().map(name).collect();
    let question = Question::new("Clean the files?", text).listing(names).or("Clean them", ());
    app.shell.ask(question, move |app, ()| save_folder(app, folder.to_be_cleaned(), Box::new(|_| {})));
}

fn save_folder(app: &mut App, folder: Folder, then: Callback) {
    enum Answer {
        SaveAsRon,
        GoOn,
    }
    let suite = app.editor.document.suite().clone();
    let plan = move |progress: &_| plan_folder_save(&folder, &suite, progress);
    app.shell.try_work("Saving", Jobs::SLOW, plan, |app, plan| {
        if plan.blockers().is_empty() {
            return write_folder(app, plan.accept_all(), then);
        }
        let question =
            Question::new("Save the folder?", "A .ron suite keeps everything, and leaves the folder as it is.")
                .listing(plan.blockers().iter().map(FolderBlocker::to_string).collect())
                .safely("Save as .ron…", Answer::SaveAsRon)
                .or("Save the folder anyway", Answer::GoOn);
        app.shell.ask(question, |app, answer| match answer {
            Answer::SaveAsRon => save_as(app, Some(Format::Ron), then),
            Answer::GoOn => write_folder(app, plan.accept_all(), then),
        });
    });
}

fn write_folder(app: &mut App, save: FolderSave, then: Callback) {
    let revision = app.editor.document.revision();
    let (summary, holds_everything) = (save.in_words(), save.holds_everything());
    app.shell.try_work(
        "Saving",
        Jobs::SLOW,
        move |progress| save.write(progress),
        move |app, folder| {
            let was_unclean = app.file.origin.folder.as_ref().is_some_and(|old| !old.unclean_files().is_empty());
            if was_unclean && folder.unclean_files().is_empty() {
                app.shell.notices.warn(Vec::new());
            }
            app.shell.notices.inform(format!("Saved {}: {summary}.", folder.path.display()));
            app.file.set_origin(Origin { folder: Some(folder), ..app.file.origin.clone() }, &mut app.shell);
            finish(app, revision, move |app| {
                // The user has agreed to this loss, but what the files could not hold is still unsaved.
                if !holds_everything {
                    app.editor.document.mark_unsaved();
                }
                then(app);
            });
        },
    );
}

/// Marks the document as saved, and names any cases of a suite that do not match their intended verdicts.
fn finish(app: &mut App, revision: Revision, then: impl FnOnce(&mut App) + 'static) {
    app.editor.document.mark_saved(revision);
    let snapshot = Snapshot::of(&app.editor.document);
    app.shell.work(
        "Checking the cases",
        snapshot.cells(),
        move |_| snapshot.mismatched_cases(),
        |app, names| {
            if !names.is_empty() {
                let warning = format!("Saved, but these cases do not match their intended verdicts: {}.", list(names));
                app.shell.notices.warn(vec![warning]);
            }
            then(app);
        },
    );
}
