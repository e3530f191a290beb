//! Working out a suite's answers for graders, and writing them.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::action::{Action, GradesAction, PathKind, Purpose, SuiteAction};
use crate::app::dialogs::Question;
use crate::app::kit::widgets::sentence;
use crate::app::output::Output;
use crate::app::shell::Shell;
use crate::grading::gradescope::{self, Python};
use crate::grading::{Exam, export};
use crate::maze::Suite;
use crate::words::count;
use crate::workspace::Jobs;

pub fn prepare(suite: Suite, purpose: Purpose, shell: &mut Shell) {
    shell.work("Solving the cases", Jobs::SLOW, move |_| match Exam::new(&suite, true) {
        Ok(exam) => SuiteAction::Prepared { purpose, exam: Arc::new(exam) }.into(),
        Err(error) => Action::Fail(sentence(&error.to_string())),
    });
}

/// Asks before going on with unfair cases.
pub fn check(exam: Arc<Exam>, purpose: Purpose, shell: &mut Shell) {
    let mut trouble = Vec::new();
    for case in &exam.questions {
        trouble.extend(case.fairness.findings.iter().map(|finding| format!("{}: {finding}", case.name())));
    }
    if trouble.is_empty() {
        return go_on(exam, purpose, shell);
    }
    let question = Question::new("Some cases are unfair", "Students who follow the handout could fail these cases.")
        .listing(trouble)
        .or("Use them anyway", SuiteAction::Accepted { purpose, exam })
        .or_else("Go back", Action::NOTHING);
    shell.ask(question);
}

pub fn go_on(exam: Arc<Exam>, purpose: Purpose, shell: &mut Shell) {
    match purpose {
        Purpose::Export => shell.ask_for_path("Export the suite into a folder", PathKind::Folder, move |folder| {
            SuiteAction::ExportTo { exam: exam.clone(), folder }
        }),
        Purpose::Gradescope => {
            let kind = PathKind::Save("autograder.zip".to_owned());
            shell.ask_for_path("Export a Gradescope autograder", kind, move |path| SuiteAction::ExportGradescopeTo {
                exam: exam.clone(),
                path,
            });
        }
        Purpose::Grading => shell.send(GradesAction::Grade(exam)),
    }
}

pub fn to_folder(exam: Arc<Exam>, folder: PathBuf, shell: &mut Shell) {
    shell.work("Exporting", Jobs::SLOW, move |progress| match export::tree(&exam, progress) {
        Ok(tree) => {
            let done = format!("Exported {} to {}.", count(exam.questions.len(), "case"), folder.display());
            Action::offer_to_write(Output::Folder { folder, tree }, Action::Inform(done))
        }
        Err(error) => Action::fail(error),
    });
}

pub fn to_gradescope(exam: Arc<Exam>, path: PathBuf, shell: &mut Shell) {
    shell
        .work("Exporting", Jobs::SLOW, move |_| Action::write_file(path, gradescope::zip(&exam, Python::Either, None)));
}
