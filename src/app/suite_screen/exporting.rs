//! Giving the open suite to a grader: the check of its cases, and then the export.

use std::path::PathBuf;
use std::sync::Arc;

use super::changes;
use crate::app::App;
use crate::app::dialogs::{ExportSuite, Question};
use crate::app::files::{exporting, outside_changes};
use crate::app::jobs::Jobs;
use crate::app::shell::PathKind;
use crate::fs::Tree;
use crate::generate::repair::Remedy;
use crate::grader::{Autograder, Scheme};
use crate::suite::{Blocker, ExportPlan, PreparedSuite, ReadyExport, SuitePlan};
use crate::words::count;

type SuiteCallback = Box<dyn FnOnce(&mut App, Arc<PreparedSuite>)>;

/// Checks and solves the open suite, asks about any case that could cost a student marks, and gives it to `then`.
pub fn prepare(app: &mut App, then: SuiteCallback) {
    outside_changes::when_up_to_date(app, |app| check(app, then));
}

fn check(app: &mut App, then: SuiteCallback) {
    enum Answer {
        Fix,
        UseAsTheyAre(Arc<PreparedSuite>),
    }
    let suite = app.editor.document.suite().clone();
    app.shell.work(
        "Checking the cases",
        Jobs::SLOW,
        move |_| SuitePlan::of(&suite),
        |app, plan| {
            let lines = plan.blockers().iter().map(Blocker::to_string).collect();
            let mut cases: Vec<usize> = plan.blockers().iter().map(|blocker| blocker.case).collect();
            cases.dedup();
            let text = format!(
                "Students could get a wrong mark on {}. Fixing makes each maze fair and gives it its intended verdict, \
             in one undo step.",
                count(cases.len(), "case")
            );
            let question = Question::new("Some cases need a look", text).listing(lines).cancelled_by("Go back");
            let question = question.or("Fix them and go on", Answer::Fix);
            let question = match plan {
                SuitePlan::Ready(suite) => return then(app, Arc::new(suite)),
                SuitePlan::Blocked(blocked) => {
                    question.or("Use them as they are", Answer::UseAsTheyAre(Arc::new(blocked.use_as_it_is())))
                }
                SuitePlan::Impossible(_) => question,
            };
            app.shell.ask(question, move |app, answer| match answer {
                Answer::Fix => {
                    changes::fix(app, &cases, vec![Remedy::MakeAsIntended, Remedy::MakeFair], |app| check(app, then))
                }
                Answer::UseAsTheyAre(suite) => then(app, suite),
            });
        },
    );
}

pub fn export_to_folder(app: &mut App) {
    prepare(
        app,
        Box::new(|app, suite| {
            let cases = suite.cases.len();
            let dialog = ExportSuite::new(suite, app.suite.export_choices, app.shell.jobs.clone());
            app.shell.ask(dialog, move |app, (tree, choices)| {
                app.suite.export_choices = choices;
                app.shell.ask_for_path("Export the suite into a folder", PathKind::Folder, move |app, folder| {
                    ask_before_replacing(app, tree, folder.clone(), move |app, export| {
                        outside_changes::unless_changed_meanwhile(app, move |app| write(app, export, cases, folder));
                    });
                });
            });
        }),
    );
}

/// Plans the export, and gives it to `then` once the user has agreed to lose any files that it replaces.
fn ask_before_replacing(
    app: &mut App,
    tree: Arc<Tree>,
    folder: PathBuf,
    then: impl FnOnce(&mut App, ReadyExport) + 'static,
) {
    let source = app.file.origin().path.clone();
    let plan = move |_: &_| ExportPlan::new(tree, &folder, source.as_deref());
    app.shell.try_work("Checking the folder", Jobs::SLOW, plan, |app, plan| match plan {
        ExportPlan::Ready(export) => then(app, export),
        ExportPlan::Replaces(replacement) => {
            let question = Question::new("Replace the files?", format!("This would {}.", replacement.in_words()));
            app.shell.ask(question.or("Replace", ()), |app, ()| then(app, replacement.confirm()));
        }
    });
}

fn write(app: &mut App, export: ReadyExport, cases: usize, folder: PathBuf) {
    app.shell.try_work(
        "Writing",
        Jobs::SLOW,
        move |progress| export.write(progress),
        move |app, ()| {
            app.shell.notices.inform(format!("Exported {} to {}.", count(cases, "case"), folder.display()));
            if app.suite.export_choices.open_afterwards
                && let Err(error) = opener::open(&folder)
            {
                app.shell
                    .notices
                    .error(format!("{} is written, but no file manager opened it: {error}.", folder.display()));
            }
        },
    );
}

pub fn export_to_gradescope(app: &mut App) {
    prepare(
        app,
        Box::new(|app, suite| {
            let kind = PathKind::Save("autograder.zip".to_owned());
            app.shell.ask_for_path("Export a Gradescope autograder", kind, |app, path| {
                app.shell.notices.warn(Scheme::of(&suite).untested_tiers());
                let make = move |_: &_| Autograder::default().zip(&suite);
                app.shell.work("Exporting", Jobs::SLOW, make, |app, bytes| {
                    outside_changes::unless_changed_meanwhile(app, |app| exporting::write_file(app, path, bytes));
                });
            });
        }),
    );
}
