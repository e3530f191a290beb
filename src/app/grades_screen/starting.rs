//! The slow steps between a set-up and an open gradebook.

use std::path::PathBuf;
use std::sync::Arc;

use super::set_up::SetUp;
use crate::app::action::{Action, GradesAction};
use crate::app::dialogs::Question;
use crate::app::kit::widgets::sentence;
use crate::app::shell::Shell;
use crate::formats::FileError;
use crate::generate::Dice;
use crate::gradebook::{Change, Class, Gradebook, Likeness};
use crate::roster::Download;
use crate::runner::Interpreter;
use crate::suite::{PreparedSuite, new_suite};
use crate::words::{count, list};
use crate::workspace::Jobs;

pub fn read_download(set_up: &SetUp, path: PathBuf, shell: &mut Shell) {
    let (command, layout) = (set_up.options.command.clone(), set_up.layout);
    shell.work("Reading the download", Jobs::SLOW, move |progress| {
        let interpreter = match Interpreter::parse(&command) {
            Ok(interpreter) => interpreter,
            Err(error) => return Action::Fail(sentence(&error.to_string())),
        };
        match Download::read(&path, layout, &|name| interpreter.is_program(name), progress) {
            Ok(download) => GradesAction::DownloadRead(Box::new(download)).into(),
            Err(error) => Action::fail(error),
        }
    });
}

/// Where no suite is open: the one that the book has, or else a new one.
pub fn find_a_suite(set_up: &SetUp, shell: &mut Shell) {
    let book = set_up.book.clone().filter(|_| set_up.book_exists);
    shell.work("Making a suite", Jobs::SLOW, move |_| {
        let suite = match book {
            Some(book) => Gradebook::open(&book).map(|gradebook| gradebook.suite).map_err(Action::fail),
            None => PreparedSuite::new(&new_suite(Dice::fresh_seed()), true).map(Arc::new).map_err(Action::fail),
        };
        suite.map_or_else(|failure| failure, |suite| GradesAction::Grade(suite).into())
    });
}

/// Late work is run as the rest of the book's was.
pub fn read_options_of_book(set_up: &SetUp, shell: &mut Shell) {
    let Some(book) = set_up.book.clone().filter(|_| set_up.book_exists) else { return };
    shell.work("Opening the gradebook", Jobs::SLOW, move |_| match Gradebook::open(&book) {
        Ok(gradebook) => GradesAction::TakeOptions(gradebook.options).into(),
        // Grade will make it, or say what is wrong with it.
        Err(_) => Action::NOTHING,
    });
}

/// A book may hold the only copy of its suite, so that is not replaced unasked.
pub fn check_suite(set_up: &SetUp, suite: Arc<PreparedSuite>, shell: &mut Shell) {
    let book = set_up.book.clone();
    shell.work("Opening the gradebook", Jobs::SLOW, move |_| match book.and_then(|book| Gradebook::open(&book).ok()) {
        Some(gradebook) if gradebook.likeness_to(&suite.to_suite()) != Likeness::Same => {
            GradesAction::AskWhichSuite { own: gradebook.suite, other: suite }.into()
        }
        _ => GradesAction::GradeRegardless(suite).into(),
    });
}

pub fn which_suite(own: Arc<PreparedSuite>, other: Arc<PreparedSuite>) -> Question {
    let text = format!(
        "This gradebook was marked by a suite of {}, with other cases or rules than the open one. \
         Replacing it marks everyone in the book again, and cannot be undone.",
        count(own.cases.len(), "case")
    );
    Question::new("Which suite?", text)
        .safely("Keep the gradebook's", GradesAction::GradeRegardless(own))
        .or("Replace it", GradesAction::GradeRegardless(other))
}

/// Asks first if the book would lose a maze or its rubric.
pub fn remark(gradebook: &Gradebook, suite: Arc<PreparedSuite>, shell: &mut Shell) {
    let own = &gradebook.suite;
    let lost = own.cases.iter().filter(|case| suite.cases.iter().all(|other| other.maze != case.maze)).count();
    let mut differences = Vec::new();
    differences
        .extend((lost > 0).then(|| format!("lacks {lost} of the gradebook's {}", count(own.cases.len(), "case"))));
    differences.extend((own.info != suite.info).then(|| "has other settings".to_owned()));
    if differences.is_empty() {
        return shell.send(GradesAction::Remark(suite));
    }
    let text = format!(
        "The open suite {}. Replacing the gradebook's suite marks everyone again, and cannot be undone.",
        list(differences)
    );
    shell.ask(Question::new("Mark by the open suite?", text).or("Replace it", GradesAction::Remark(suite)));
}

pub fn start(set_up: &SetUp, suite: Arc<PreparedSuite>, shell: &mut Shell) {
    if let Err(error) = Interpreter::parse(&set_up.options.command).and_then(|command| command.check_installed()) {
        return shell.notices.error(sentence(&error.to_string()));
    }
    let downloads = Vec::from_iter(set_up.download.clone());
    let class = Class { suite: Arc::unwrap_or_clone(suite), downloads, options: set_up.options.clone() };
    let (book, mains) = (set_up.book.clone(), set_up.mains.clone());
    show(shell, true, move || {
        let (mut gradebook, _) = Gradebook::start(book.as_deref(), class)?;
        let chosen = gradebook.rows.iter().filter_map(|row| Some((row.id, mains.get(&row.hand_in.program)?.clone())));
        let changes: Vec<Change> = chosen.map(|(row, file)| Change::Main { row, file: Some(file) }).collect();
        if !changes.is_empty() {
            gradebook.decide(changes)?;
        }
        Ok(gradebook)
    });
}

/// Shows the gradebook that `open` gives, and with `run` goes on to run what it lacks.
pub fn show(shell: &mut Shell, run: bool, open: impl FnOnce() -> Result<Gradebook, FileError> + Send + 'static) {
    shell.work("Opening the gradebook", Jobs::SLOW, move |_| match open() {
        Ok(gradebook) => GradesAction::ShowBook { gradebook: Box::new(gradebook), run }.into(),
        Err(error) => Action::fail(error),
    });
}
