//! The steps from a download to an open gradebook.

use std::path::PathBuf;
use std::sync::Arc;

use super::background_grading::BackgroundGrading;
use super::gradebook_view::GradebookView;
use crate::app::command::Screen;
use crate::app::dialogs::Question;
use crate::app::jobs::Jobs;
use crate::app::kit::widgets::sentence;
use crate::app::{App, suite_screen};
use crate::fs::FileError;
use crate::generate::Dice;
use crate::grader::gradebook::{Change, Gradebook, GradingRequest, SuiteLikeness};
use crate::grader::lms::Download;
use crate::grader::runner::Interpreter;
use crate::suite::{PreparedSuite, new_suite};
use crate::words::{count, list};

/// Shows the set-up, with this download in it.
pub fn set_up_download(app: &mut App, path: PathBuf) {
    app.grades.keep_draft(&mut app.shell);
    app.grades.setting_up = true;
    read_download(app, path);
}

pub fn read_download(app: &mut App, path: PathBuf) {
    let set_up = &mut app.grades.set_up;
    set_up.turn_to(&path);
    let (command, layout) = (set_up.options.command.clone(), set_up.layout);
    let read = move |progress: &_| {
        let interpreter = Interpreter::parse(&command).map_err(|error| sentence(&error.to_string()))?;
        Download::read(&path, layout, &|name| interpreter.is_program(name), progress).map_err(|error| error.to_string())
    };
    app.shell.try_work("Reading the download", Jobs::SLOW, read, |app, download| {
        let is_new = app.grades.set_up.download.is_none();
        app.grades.set_up.take_download(download);
        if is_new {
            take_options_of_gradebook(app);
        }
    });
}

/// Chooses the gradebook that the set-up's grades will be kept in.
pub fn set_gradebook(app: &mut App, path: PathBuf) {
    app.grades.set_up.set_book(Some(path));
    take_options_of_gradebook(app);
}

/// Copies the options of an existing gradebook into the set-up, so that late work is run as the rest was.
fn take_options_of_gradebook(app: &mut App) {
    let set_up = &app.grades.set_up;
    let Some(book) = set_up.book.clone().filter(|_| set_up.book_exists) else { return };
    app.shell.work(
        "Opening the gradebook",
        Jobs::SLOW,
        move |_| Gradebook::open(&book),
        |app, opened| {
            // If it cannot be opened, grading will say what is wrong with it.
            if let Ok(gradebook) = opened {
                app.grades.set_up.options = gradebook.options;
            }
        },
    );
}

/// Runs `then` once no decisions would be lost by closing the grades, or the user has chosen to drop them.
pub fn ask_about_unkept_decisions(app: &mut App, then: impl FnOnce(&mut App) + 'static) {
    enum Answer {
        Show,
        Drop,
    }
    app.grades.keep_draft(&mut app.shell);
    if !app.grades.has_unkept_decisions() {
        return then(app);
    }
    let text = "The grades that you have are in no gradebook, so going on drops your decisions.";
    let question =
        Question::new("Keep the grades?", text).safely("Show them", Answer::Show).or("Drop them", Answer::Drop);
    app.shell.ask(question, |app, answer| match answer {
        Answer::Show => {
            app.grades.setting_up = false;
            app.screen = Screen::Grades;
        }
        Answer::Drop => then(app),
    });
}

pub fn open_gradebook(app: &mut App, path: PathBuf) {
    ask_about_unkept_decisions(app, |app| {
        app.shell.try_work("Opening the gradebook", Jobs::SLOW, move |_| Gradebook::open(&path), show);
    });
}

/// Grades the set-up's download on the open suite. With no suite open, it uses the gradebook's or makes a new one.
pub fn start(app: &mut App) {
    ask_about_unkept_decisions(app, |app| {
        let set_up = &app.grades.set_up;
        if app.editor.document.is_suite() || set_up.on_lone_maze {
            return suite_screen::prepare(app, Box::new(choose_suite));
        }
        let book = set_up.book.clone().filter(|_| set_up.book_exists);
        let find = move |_: &_| match book {
            Some(book) => Gradebook::open(&book).map(|gradebook| gradebook.suite).map_err(|error| error.to_string()),
            None => PreparedSuite::new(&new_suite(Dice::fresh_seed()), true)
                .map(Arc::new)
                .map_err(|error| error.to_string()),
        };
        app.shell.try_work("Making a suite", Jobs::SLOW, find, choose_suite);
    });
}

/// Asks which suite to grade on, if the gradebook has another. It may hold the only copy of that one.
fn choose_suite(app: &mut App, suite: Arc<PreparedSuite>) {
    if let Some(marks) = &mut app.grades.marks {
        marks.running = None;
    }
    let (book, open) = (app.grades.set_up.book.clone(), suite.to_suite());
    let find_other_suite = move |_: &_| {
        let gradebook = Gradebook::open(&book?).ok()?;
        (gradebook.likeness_to(&open) != SuiteLikeness::Same).then_some(gradebook.suite)
    };
    app.shell.work("Opening the gradebook", Jobs::SLOW, find_other_suite, |app, own| {
        let Some(own) = own else { return grade(app, suite) };
        let text = format!(
            "This gradebook was marked by a suite of {}, with other cases or rules than the open one. \
             Replacing it marks everyone in the book again, and cannot be undone.",
            count(own.cases.len(), "case")
        );
        app.shell.ask(
            Question::new("Which suite?", text).safely("Keep the gradebook's", own).or("Replace it", suite),
            grade,
        );
    });
}

fn grade(app: &mut App, suite: Arc<PreparedSuite>) {
    let set_up = &app.grades.set_up;
    if let Err(error) = Interpreter::parse(&set_up.options.command).and_then(|command| command.check_installed()) {
        return app.shell.notices.error(sentence(&error.to_string()));
    }
    let downloads = Vec::from_iter(set_up.download.clone());
    let class = GradingRequest { suite: Arc::unwrap_or_clone(suite), downloads, options: set_up.options.clone() };
    let (book, mains) = (set_up.book.clone(), set_up.mains.clone());
    let enrol = move |_: &_| -> Result<Gradebook, FileError> {
        let (mut gradebook, _) = Gradebook::start(book.as_deref(), class)?;
        let chosen =
            gradebook.rows.iter().filter_map(|row| Some((row.id, mains.get(&row.submission.program)?.clone())));
        let changes: Vec<Change> = chosen.map(|(row, file)| Change::Main { row, file: Some(file) }).collect();
        if !changes.is_empty() {
            gradebook.decide(changes)?;
        }
        Ok(gradebook)
    };
    app.shell.try_work("Opening the gradebook", Jobs::SLOW, enrol, show_and_run);
}

/// Marks the open gradebook's submissions by the open suite. It asks first if the gradebook would lose a maze or its rubric.
pub fn mark_by_open_suite(app: &mut App) {
    app.grades.setting_up = false;
    suite_screen::prepare(
        app,
        Box::new(|app, suite| {
            let Some(gradebook) = app.grades.gradebook() else { return };
            let own = &gradebook.suite;
            let lost = own.cases.iter().filter(|case| suite.cases.iter().all(|other| other.maze != case.maze)).count();
            let mut differences = Vec::new();
            if lost > 0 {
                differences.push(format!("lacks {lost} of the gradebook's {}", count(own.cases.len(), "case")));
            }
            if own.info != suite.info {
                differences.push("has other settings".to_owned());
            }
            if differences.is_empty() {
                return replace_suite(app, suite);
            }
            let text = format!(
                "The open suite {}. Replacing the gradebook's suite marks everyone again, and cannot be undone.",
                list(differences)
            );
            app.shell.ask(Question::new("Mark by the open suite?", text).or("Replace it", suite), replace_suite);
        }),
    );
}

fn replace_suite(app: &mut App, suite: Arc<PreparedSuite>) {
    let Some(marks) = &mut app.grades.marks else { return };
    marks.running = None;
    let gradebook = marks.gradebook.clone();
    let replace = move |_: &_| gradebook.with_suite(Arc::unwrap_or_clone(suite));
    app.shell.try_work("Opening the gradebook", Jobs::SLOW, replace, show_and_run);
}

/// Shows a gradebook, and goes on to run what it lacks.
fn show_and_run(app: &mut App, gradebook: Gradebook) {
    show(app, gradebook);
    if let Some(marks) = &mut app.grades.marks {
        marks.running = Some(BackgroundGrading::start(&marks.gradebook, app.file.origin().paths(), &app.shell.jobs));
    }
}

fn show(app: &mut App, gradebook: Gradebook) {
    if let Some(path) = gradebook.path() {
        app.shell.preferences.settings.remember(path);
        app.shell.save_settings();
    }
    app.grades.show_gradebook(GradebookView::new(gradebook));
    app.screen = Screen::Grades;
}
