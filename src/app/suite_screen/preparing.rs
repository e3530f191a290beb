//! Before a suite is exported or graded on: its trouble, its answers, and where they go.

use std::path::PathBuf;
use std::sync::Arc;

use crate::app::action::{Action, GradesAction, PathKind, Purpose, SuiteAction};
use crate::app::dialogs::{ExportSuite, Question};
use crate::app::kit::widgets::sentence;
use crate::app::output::Output;
use crate::app::shell::Shell;
use crate::formats::folder::Tree;
use crate::gradebook::gradescope::Autograder;
use crate::grading::Scheme;
use crate::maze::Suite;
use crate::repair::Remedy;
use crate::solve::Fairness;
use crate::suite::PreparedSuite;
use crate::words::count;
use crate::workspace::Jobs;

pub fn check(suite: Suite, purpose: Purpose, shell: &mut Shell) {
    shell.work("Checking the cases", Jobs::SLOW, move |_| {
        let mut cases = Vec::new();
        let mut lines = Vec::new();
        for (index, case) in suite.cases.iter().enumerate() {
            let name = if case.details.name.is_empty() { "This maze" } else { &case.details.name };
            let Fairness { verdict, findings, .. } = Fairness::of(&case.maze);
            let before = lines.len();
            if let Some(intended) = case.details.mismatch(verdict) {
                lines.push(format!("{name}: It is meant to be {intended}, but is {verdict}."));
            }
            lines.extend(findings.iter().map(|finding| format!("{name}: {finding}")));
            if lines.len() > before {
                cases.push(index);
            }
        }
        if cases.is_empty() {
            SuiteAction::Prepare(purpose)
        } else {
            SuiteAction::FoundTrouble { purpose, cases, lines }
        }
        .into()
    });
}

pub fn ask_about_trouble(purpose: Purpose, cases: Vec<usize>, lines: Vec<String>) -> Question {
    let text = format!(
        "Students could get a wrong mark on {}. Mending makes each maze fair and what it is meant to be, in one undo step.",
        count(cases.len(), "case")
    );
    let mend = SuiteAction::Mend { cases, remedies: vec![Remedy::MakeAsIntended, Remedy::MakeFair] };
    Question::new("Some cases need a look", text)
        .listing(lines)
        .or("Mend them and go on", Action::from(mend).then(SuiteAction::Check(purpose)))
        .or("Use them as they are", SuiteAction::Prepare(purpose))
        .or_else("Go back", Action::NOTHING)
}

pub fn prepare(suite: Suite, purpose: Purpose, shell: &mut Shell) {
    shell.work("Solving the cases", Jobs::SLOW, move |_| match PreparedSuite::new(&suite, true) {
        Ok(suite) => SuiteAction::Prepared { purpose, suite: Arc::new(suite) }.into(),
        Err(error) => Action::Fail(sentence(&error.to_string())),
    });
}

pub fn go_on(suite: Arc<PreparedSuite>, purpose: Purpose, shell: &mut Shell) {
    match purpose {
        Purpose::Export => shell.ask(ExportSuite::new(suite, shell.jobs.clone())),
        Purpose::Gradescope => {
            let kind = PathKind::Save("autograder.zip".to_owned());
            shell.ask_for_path("Export a Gradescope autograder", kind, move |path| SuiteAction::ExportGradescopeTo {
                suite: suite.clone(),
                path,
            });
        }
        Purpose::Grading => shell.send(GradesAction::Grade(suite)),
    }
}

pub fn export(tree: Arc<Tree>, cases: usize, open_afterwards: bool, shell: &mut Shell) {
    shell.ask_for_path("Export the suite into a folder", PathKind::Folder, move |folder| {
        let mut done = Action::Inform(format!("Exported {} to {}.", count(cases, "case"), folder.display()));
        if open_afterwards {
            done = done.then(Action::ShowFolder(folder.clone()));
        }
        Action::offer_to_write(Output::Folder { folder, tree: tree.clone() }, done)
    });
}

pub fn export_to_gradescope(suite: Arc<PreparedSuite>, path: PathBuf, shell: &mut Shell) {
    shell.work("Exporting", Jobs::SLOW, move |_| {
        Action::write_file(path, Autograder::default().zip(&suite))
            .then(Action::Warn(Scheme::of(&suite).untested_tiers()))
    });
}
