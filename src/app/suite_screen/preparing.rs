//! The check of the open suite's cases before they are exported or graded on.

use std::sync::Arc;

use super::changes;
use crate::app::App;
use crate::app::dialogs::Question;
use crate::app::files::outside_changes;
use crate::app::jobs::Jobs;
use crate::generate::repair::Remedy;
use crate::suite::{Blocker, PreparedSuite, SuitePlan};
use crate::words::count;

type SuiteCallback = Box<dyn FnOnce(&mut App, Arc<PreparedSuite>)>;

/// Checks and solves the open suite, asks about any case that could cost a student marks, and gives it to `then`.
pub fn prepare(app: &mut App, then: SuiteCallback) {
    outside_changes::when_up_to_date(app, |app| prepare_cases(app, app.editor.document.suite().indices(), then));
}

/// Like [`prepare`], for only the cases at the `chosen` indices, once the document is known to be up to date.
pub fn prepare_cases(app: &mut App, chosen: Vec<usize>, then: SuiteCallback) {
    enum Answer {
        Fix,
        UseAsTheyAre(Arc<PreparedSuite>),
    }
    let suite = app.editor.document.suite().only(&chosen);
    app.shell.work(
        "Checking the cases",
        Jobs::SLOW,
        move |_| SuitePlan::of(&suite),
        |app, plan| {
            let lines = plan.blockers().iter().map(Blocker::to_string).collect();
            let mut cases: Vec<usize> = plan.blockers().iter().map(|blocker| chosen[blocker.case]).collect();
            cases.dedup();
            let fixing = match app.editor.document.format() {
                Some(_) => "gives each maze its intended verdict",
                None => "makes each maze fair and gives it its intended verdict",
            };
            let text = format!(
                "Students could get a wrong mark on {}. Fixing {fixing}, in one undo step.",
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
                Answer::Fix => changes::fix(app, &cases, vec![Remedy::MakeAsIntended, Remedy::MakeFair], |app| {
                    prepare_cases(app, chosen, then)
                }),
                Answer::UseAsTheyAre(suite) => then(app, suite),
            });
        },
    );
}
