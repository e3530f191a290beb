//! The steps from a download to an open gradebook.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::background_grading::BackgroundGrading;
use super::gradebook_view::GradebookView;
use crate::app::command::Screen;
use crate::app::dialogs::Question;
use crate::app::jobs::Jobs;
use crate::app::kit::widgets::sentence;
use crate::app::{App, suite_screen};
use crate::fs::{FileError, disk};
use crate::generate::Dice;
use crate::grader::{
    Change, Download, Gradebook, GradingBlocker, GradingOptions, GradingRequest, GradingStart, Interpreter,
    plan_grading,
};
use crate::plan::{Plan, Step};
use crate::suite::{Allowed, PreparedSuite, SuitePlan, new_suite};

const REPLACING: &str = "Replacing the gradebook's suite marks everyone again. Undo brings the old one back.";

/// Shows the set-up, with this download in it.
pub fn set_up_download(app: &mut App, path: PathBuf) {
    app.grades.keep_draft(&mut app.shell);
    app.grades.setting_up = true;
    read_download(app, path);
}

pub fn read_download(app: &mut App, path: PathBuf) {
    let set_up = &mut app.grades.set_up;
    set_up.switch_download(&path);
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
    app.grades.set_up.choose_gradebook(path);
    take_options_of_gradebook(app);
}

/// Copies the options of an existing gradebook into the set-up, so that late work is run as the rest was.
fn take_options_of_gradebook(app: &mut App) {
    let set_up = &app.grades.set_up;
    let Some(gradebook_path) = set_up.gradebook_path.clone().filter(|_| set_up.gradebook_exists) else { return };
    app.shell.work(
        "Opening the gradebook",
        Jobs::SLOW,
        move |_| GradingOptions::defaults_for(&gradebook_path),
        |app, options| {
            // If the gradebook cannot be opened, grading will say what is wrong with it.
            if let Ok(options) = options {
                app.grades.set_up.take_options_of_gradebook(options);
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
    let text = "These grades are not stored in a gradebook, so going on drops your decisions.";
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

/// Grades the set-up's download. If that would leave the open gradebook without the user's choice, it asks first.
pub fn start(app: &mut App) {
    let Some(open) = app.grades.set_up.gradebook_to_ask_about() else { return find_suite_and_grade(app) };
    let text = format!(
        "Late work belongs in {}, where it gets the same mazes, rubric and decisions as the rest of the class. Grade \
         another class or assignment separately.",
        disk::file_name(&open)
    );
    let question = Question::new("Add this to the open gradebook?", text);
    app.shell.ask(question.or("Grade it separately", None).or("Add it", Some(open)), |app, open| {
        let Some(open) = open else { return find_suite_and_grade(app) };
        app.grades.set_up.choose_gradebook(open);
        find_suite_and_grade(app);
    });
}

/// Grades the set-up's download on the open suite. With no suite open, it uses the gradebook's or makes a new one.
fn find_suite_and_grade(app: &mut App) {
    ask_about_unkept_decisions(app, |app| {
        let set_up = &app.grades.set_up;
        if app.editor.document.is_suite() || set_up.on_lone_maze {
            return prepare_open_suite(app, grade);
        }
        let gradebook_path = set_up.gradebook_path.clone().filter(|_| set_up.gradebook_exists);
        let find = move |_: &_| match gradebook_path {
            Some(gradebook_path) => {
                Gradebook::open(&gradebook_path).map(|gradebook| gradebook.suite).map_err(|error| error.to_string())
            }
            None => SuitePlan::of(&new_suite(Dice::secret_seed()))
                .apply(Allowed::EVERYTHING)
                .map(Arc::new)
                .map_err(|error| error.to_string()),
        };
        app.shell.try_work("Making a suite", Jobs::SLOW, find, grade);
    });
}

/// Checks the open suite and gives it to `then`, unless it is for another course.
fn prepare_open_suite(app: &mut App, then: impl FnOnce(&mut App, Arc<PreparedSuite>) + 'static) {
    match app.editor.document.suite().info.check_is_for_handout() {
        Ok(()) => suite_screen::prepare(app, Box::new(then)),
        Err(error) => app.shell.notices.error(format!("Not graded: {error}")),
    }
}

/// Plans to grade the set-up's download on `suite`, and goes on to the plan's questions.
fn grade(app: &mut App, suite: Arc<PreparedSuite>) {
    let set_up = &app.grades.set_up;
    if let Err(error) = Interpreter::parse(&set_up.options.command).and_then(|command| command.check_installed()) {
        return app.shell.notices.error(sentence(&error.to_string()));
    }
    let own_command = set_up.own_command(&app.shell.preferences.settings.interpreter);
    app.shell.preferences.settings.interpreter.clone_from(&own_command);
    app.shell.save_settings();
    let downloads = Vec::from_iter(set_up.download.clone());
    let request = GradingRequest {
        suite: PreparedSuite::clone(&suite),
        downloads,
        options: set_up.options.clone(),
        replaces_rubric: false,
    };
    let (path, mains) = (set_up.gradebook_path.clone(), set_up.mains.clone());
    let secrets = app.file.origin().paths();
    let plan = move |_: &_| plan_grading(path.as_deref(), request, &own_command, &secrets);
    app.shell.try_work("Opening the gradebook", Jobs::SLOW, plan, |app, plan| match plan.blockers().first() {
        Some(GradingBlocker::UnagreedCommand(command)) => {
            ask_about_command(app, command.clone(), |app| grade(app, suite))
        }
        _ => answer_blockers(app, plan, mains),
    });
}

/// Shows a gradebook's command. If the user agrees to it, it becomes their own, and `then` is called. Enter cancels.
fn ask_about_command(app: &mut App, command: String, then: impl FnOnce(&mut App) + 'static) {
    let text = format!("{} Go on only if you trust it.", GradingBlocker::UnagreedCommand(command.clone()));
    let question = Question::new("Run the gradebook's command?", text).listing(vec![command.clone()]);
    app.shell.ask(question.or("Run this command", ()), |app, ()| {
        app.shell.preferences.settings.interpreter = command;
        app.shell.save_settings();
        then(app);
    });
}

/// Asks about the plan's next blocker, and starts grading once none is left.
fn answer_blockers(app: &mut App, plan: Plan<GradingStart, GradingBlocker>, mains: HashMap<String, String>) {
    enum Answer {
        GoOn,
        KeepSuite(Arc<PreparedSuite>),
    }
    let blocked = match plan.next_step() {
        Step::Ready(start) => return apply_and_run(app, start, mains),
        Step::Blocked(blocked) => blocked,
    };
    let question = match blocked.blocker() {
        blocker @ GradingBlocker::NotContained(_) => uncontained_question(blocker.to_string(), Answer::GoOn),
        blocker @ GradingBlocker::OtherSuite(change) => Question::new("Which suite?", format!("{blocker} {REPLACING}"))
            .safely("Keep the gradebook's", Answer::KeepSuite(change.own.clone()))
            .or("Replace it", Answer::GoOn),
        blocker @ (GradingBlocker::OtherPeople(_) | GradingBlocker::MostSubmissions { .. }) => {
            let (text, students) = match blocker {
                GradingBlocker::OtherPeople(students) => (
                    "This download would put other people in the place of the students below.".to_owned(),
                    students.clone(),
                ),
                _ => (blocker.to_string(), Vec::new()),
            };
            let text = format!("{text} If it is another class or assignment, cancel and choose another gradebook.");
            Question::new("Replace the submissions?", text).listing(students).or("Replace them", Answer::GoOn)
        }
        blocker @ GradingBlocker::OtherSystem { .. } => {
            let text = format!("{blocker} If it is another class, cancel and choose another gradebook.");
            Question::new("Add these students?", text).or("Add them", Answer::GoOn)
        }
        blocker => {
            let text = format!("{blocker} With the options that you have now, everyone's mark can change.");
            Question::new("Grade everyone again?", text).or("Grade everyone again", Answer::GoOn)
        }
    };
    app.shell.ask(question, |app, answer| match answer {
        Answer::GoOn => answer_blockers(app, blocked.go_on(), mains),
        Answer::KeepSuite(own) => grade(app, own),
    });
}

/// Returns the question whether to run programs uncontained. Enter cancels.
fn uncontained_question<A>(reason: String, go_on: A) -> Question<A> {
    let text = format!("{reason} Go on only if you trust them, or on a computer that holds nothing of value.");
    Question::new("Run the programs with all your rights?", text).or("Run them uncontained", go_on)
}

/// Calls `then`, which runs more of the open gradebook's programs. It asks first if the command is not the user's
/// own, or if the programs would not be contained.
pub fn ask_if_uncontained(app: &mut App, then: impl FnOnce(&mut App) + 'static) {
    let options = app.grades.gradebook().map(|gradebook| gradebook.options.clone()).unwrap_or_default();
    if !options.is_command_agreed(&app.shell.preferences.settings.interpreter) {
        return ask_about_command(app, options.command, |app| ask_if_uncontained(app, then));
    }
    if options.contained {
        return then(app);
    }
    let reason = "This gradebook's programs are run uncontained, so they could read or change any file that you can.";
    app.shell.ask(uncontained_question(reason.to_owned(), ()), |app, ()| then(app));
}

/// Starts the runs that the open gradebook lacks.
pub fn run_what_is_missing(app: &mut App) {
    if let Some(marks) = &mut app.grades.marks {
        let own_command = &app.shell.preferences.settings.interpreter;
        marks.running =
            Some(BackgroundGrading::start(&marks.gradebook, own_command, app.file.origin().paths(), &app.shell.jobs));
    }
}

/// Marks the open gradebook's submissions by the open suite. It asks first if the two suites differ.
pub fn mark_by_open_suite(app: &mut App) {
    app.grades.setting_up = false;
    let plan_and_ask = |app: &mut App, suite| {
        let Some(gradebook) = app.grades.gradebook() else { return };
        let plan = gradebook.plan_other_suite(Arc::unwrap_or_clone(suite));
        let go_on = |app: &mut App, plan: Plan<_, _>| apply_and_run(app, plan.accept_all(), HashMap::new());
        if plan.blockers().is_empty() {
            return go_on(app, plan);
        }
        let differences: Vec<String> = plan.blockers().iter().map(GradingBlocker::to_string).collect();
        let text = format!("{} {REPLACING}", differences.join(" "));
        let question = Question::new("Mark by the open suite?", text).or("Replace it", ());
        app.shell.ask(question, move |app, ()| go_on(app, plan));
    };
    ask_if_uncontained(app, move |app| prepare_open_suite(app, plan_and_ask));
}

/// Stores the request and the main files that the user chose in the roster, and then runs what is missing.
fn apply_and_run(app: &mut App, start: GradingStart, mains: HashMap<String, String>) {
    if let Some(marks) = &mut app.grades.marks {
        marks.running = None;
    }
    let apply = move |progress: &_| -> Result<Gradebook, FileError> {
        let (mut gradebook, _) = start.apply(progress)?;
        let mut changes = Vec::new();
        for row in &gradebook.rows {
            if let Some(file) = mains.get(&row.submission.program) {
                changes.push(Change::Main { row: row.id, file: Some(file.clone()) });
            }
        }
        if !changes.is_empty() {
            gradebook.decide(changes)?;
        }
        Ok(gradebook)
    };
    app.shell.try_work("Opening the gradebook", Jobs::SLOW, apply, show_and_run);
}

/// Shows a gradebook, and starts the runs that it lacks.
fn show_and_run(app: &mut App, gradebook: Gradebook) {
    show(app, gradebook);
    run_what_is_missing(app);
}

fn show(app: &mut App, gradebook: Gradebook) {
    if let Some(path) = gradebook.path() {
        app.shell.preferences.settings.remember(path);
        app.shell.save_settings();
    }
    app.grades.show_gradebook(GradebookView::new(gradebook, &app.shell.jobs));
    app.screen = Screen::Grades;
}
