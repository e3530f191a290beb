use std::path::{Path, PathBuf};

use super::folder_saving;
use crate::app::action::{Action, FileAction, Next, PathKind};
use crate::app::command::{MazeCommand, Screen, WindowCommand};
use crate::app::dialogs::Question;
use crate::app::kit::widgets::sentence;
use crate::app::output::Output;
use crate::app::shell::Shell;
use crate::editor::Document;
use crate::formats::{self, Loss, answer_text, claim, disk, grader};
use crate::maze::{Case, Maze, Verdict, name_with_verdict};
use crate::solve::solve;
use crate::workspace::{Format, Origin, Refusal, Snapshot, Stamp};

const OTHER_FORMATS: [&str; 10] = ["png", "svg", "gif", "bmp", "jpg", "jpeg", "csv", "lay", "map", "tmx"];

pub fn save(document: &Document, origin: &Origin, next: Next, shell: &mut Shell) {
    if let Some(folder) = &origin.folder {
        return folder_saving::plan(document, folder.clone(), next, shell);
    }
    let format = origin.format;
    let fits = format == Format::Ron || !document.is_suite();
    let Some(path) = origin.path.clone().filter(|_| fits) else { return save_as(document, origin, None, next, shell) };
    if Stamp::of(&path).is_none_or(|stamp| Some(stamp) == origin.stamp) {
        return check_name(document, path, format, next, shell);
    }
    let text = format!("Another program changed {} after you opened it.", origin.name());
    let question = Question::new("The file has changed", text)
        .safely("Save As…", FileAction::SaveAs { format: None, next: next.clone() })
        .or("Overwrite", FileAction::SaveTo { path, format, next });
    shell.ask(question);
}

pub fn save_as(document: &Document, origin: &Origin, format: Option<Format>, next: Next, shell: &mut Shell) {
    let mut name = origin.path.clone().unwrap_or(grader::MAZE_FILE.into());
    if document.is_suite() && (origin.format != Format::Ron || origin.path.is_none()) {
        name = PathBuf::from("suite.ron");
    } else if format == Some(Format::Ron) {
        name.set_extension("ron");
    }
    shell.ask_for_path("Save as", PathKind::Save(disk::file_name(&name)), move |path| {
        if OTHER_FORMATS.contains(&disk::extension(&path).as_str()) {
            return Action::fail("Not saved: Save writes .txt and .ron files. For a picture, use File, Export.");
        }
        let path = std::path::absolute(&path).unwrap_or(path);
        FileAction::SaveTo { format: Format::of(&path), path, next: next.clone() }.into()
    });
}

/// Saves, unless the path's name claims another verdict than the maze has.
pub fn check_name(document: &Document, path: PathBuf, format: Format, next: Next, shell: &mut Shell) {
    let Some(claim) = claim::in_names(&path).filter(|_| !document.is_suite()) else {
        return save_to(document, path, format, next, shell);
    };
    let maze = document.maze().clone();
    shell.work("Solving", maze.size().cells(), move |_| match solve(&maze).verdict() {
        verdict if verdict == claim => FileAction::SaveWhateverTheName { path, format, next }.into(),
        verdict => FileAction::NameDisagrees { path, claim, verdict, next }.into(),
    });
}

pub fn ask_about_name(path: PathBuf, claim: Verdict, verdict: Verdict, next: Next) -> Question {
    let format = Format::of(&path);
    let name = disk::file_name(&path);
    let text = format!("This maze is {verdict}, but the name {} says {claim}.", path.display());
    let fitting = path.with_file_name(name_with_verdict(&name, verdict));
    let question = Question::new("The name disagrees", text);
    let question = if fitting.exists() || fitting == path {
        question.safely("Choose another name…", FileAction::SaveAs { format: Some(format), next: next.clone() })
    } else {
        question.safely("Use a name that fits", FileAction::SaveTo { path: fitting, format, next: next.clone() })
    };
    let save = |next| FileAction::SaveWhateverTheName { path: path.clone(), format, next };
    let mend = Action::run(WindowCommand::Show(Screen::Maze)).then(Action::run(MazeCommand::Make(claim)));
    question
        .or("Mend the maze", mend.then(FileAction::SaveTo { path: path.clone(), format, next: next.clone() }))
        .or("Save anyway", save(next))
}

/// After a suite is saved, names its cases that are not what they are meant to be.
pub fn warn_of_mismatches(document: &Document, shell: &mut Shell) {
    let snapshot = Snapshot::of(document);
    shell.work("Checking the cases", snapshot.cells(), move |_| {
        let is_wrong =
            |case: &&Case| case.details.intended.is_some_and(|intended| intended != solve(&case.maze).verdict());
        let wrong = snapshot.suite.cases.iter().filter(|_| snapshot.is_suite).filter(is_wrong);
        match crate::words::list(wrong.map(|case| &case.details.name)) {
            names if names.is_empty() => Action::NOTHING,
            names => Action::Warn(vec![format!("Saved, but not as meant: {names}.")]),
        }
    });
}

pub fn save_to(document: &Document, path: PathBuf, format: Format, next: Next, shell: &mut Shell) {
    let snapshot = Snapshot::of(document);
    shell.work("Saving", snapshot.cells(), move |progress| {
        let bytes = match snapshot.encode(format) {
            Ok(bytes) => bytes,
            Err(refusal) => return FileAction::SaveRefused { refusal, path, next }.into(),
        };
        let origin = match Origin::write(&path, format, &bytes, progress) {
            Ok(origin) => origin,
            Err(error) => return Action::fail(error),
        };
        let maze = &snapshot.suite.cases[0].maze;
        let has_answer = format == Format::MazeTxt && grader::owns_answer(&path);
        let answer = if has_answer { grader::refreshed_answer(&claim::answer_to_refresh(&path), maze) } else { None };
        FileAction::Saved { revision: snapshot.revision, origin: Box::new(origin), answer, next }.into()
    });
}

pub fn offer_ron(refusal: Refusal, origin: &Origin, path: PathBuf, next: Next) -> Question {
    let text = format!("{} A .ron document keeps everything.", sentence(&refusal.to_string()));
    let mut question = Question::new("Something would be lost", text)
        .safely("Save as .ron…", FileAction::SaveAs { format: Some(Format::Ron), next });
    if refusal == Refusal::Maze(Loss::MovedEnds) {
        question = question.or("Fit to handout", Action::run(MazeCommand::FitToHandout));
    }
    if refusal != Refusal::Suite && origin.path.as_ref() != Some(&path) {
        question = question.or("Save the cells only", FileAction::SaveCellsOnly(path));
    }
    question
}

/// The copy is not the document, so the document stays unsaved.
pub fn save_cells_only(maze: &Maze, path: PathBuf, shell: &mut Shell) {
    let maze = maze.clone();
    shell.work("Saving", maze.size().cells(), move |_| Action::write_file(path, formats::canonical_bytes(&maze)));
}

pub fn offer_answer(maze_path: &Path, answer: String, next: Next) -> Question {
    let path = claim::answer_to_refresh(maze_path);
    let in_one_line = answer.trim().replace('\n', ", ");
    let text = format!("{} is not the answer to the maze just saved, which is {in_one_line}.", path.display());
    let refresh = Action::write(
        Output::File { path, bytes: answer.into() },
        Action::from(FileAction::AnswerRefreshed).then(FileAction::GoOn(next.clone())),
    );
    Question::new("Refresh the answer file?", text).or("Refresh", refresh).or_else("Leave it", FileAction::GoOn(next))
}

pub fn write_answer(document: &Document, origin: &Origin, shell: &mut Shell) {
    let Some(maze_path) = origin.path.as_deref().filter(|_| !document.is_modified()) else {
        return save(document, origin, Next::WriteAnswer, shell);
    };
    if !grader::owns_answer(maze_path) {
        return shell.notices.error(
            "Not written: the answer-maze.txt in this folder belongs to its maze.txt. \
             Export this maze for a grader, into another folder.",
        );
    }
    let path = grader::answer_beside(maze_path);
    let maze = document.maze().clone();
    shell.work("Solving", maze.size().cells(), move |_| {
        Action::write_file(path, answer_text(solve(&maze).verdict(), None).into())
    });
}

pub fn export_for_grader(maze: &Maze, shell: &mut Shell) {
    let maze = maze.clone();
    shell.ask_for_path("Export into a folder", PathKind::Folder, move |folder| {
        let done = format!("Exported maze.txt and expected/answer-maze.txt to {}.", folder.display());
        Action::offer_to_write(Output::ForGrader { folder, maze: maze.clone() }, Action::Inform(done))
    });
}
