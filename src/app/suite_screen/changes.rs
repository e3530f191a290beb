//! Changes to several cases, each one undo step.

use std::path::Path;

use crate::app::action::{Action, SuiteAction};
use crate::app::shell::Shell;
use crate::editor::{CaseChange, DetailsChange, Document};
use crate::maze::Case;
use crate::repair::{Remedy, variants};
use crate::words::count;
use crate::workspace::{Jobs, Origin};

/// A lone maze becomes the first case of a suite, named after its file.
pub fn add(cases: Vec<Case>, document: &mut Document, origin: &Origin) {
    let stem = origin.path.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy());
    document.start_suite(stem.as_deref().unwrap_or("first"), origin.claim);
    document.add_cases(cases);
}

pub fn add_variants(case: Case, shell: &mut Shell) {
    shell.work("Making variants", Jobs::SLOW, move |progress| match variants(&case, progress) {
        Ok(cases) => {
            let names = crate::words::list(cases.iter().map(|case| &case.details.name));
            Action::from(SuiteAction::Add(cases)).then(Action::Inform(format!("Added {names} to the suite.")))
        }
        Err(_) => Action::NOTHING,
    });
}

pub fn change_details(cases: &[usize], change: &DetailsChange, document: &mut Document) {
    let mut changes = copies(cases, document);
    for (place, CaseChange { case, .. }) in changes.iter_mut().enumerate() {
        change.apply(&mut case.details, place, cases.len());
    }
    document.change_cases("change cases", changes);
}

pub fn mend(cases: &[usize], remedies: Vec<Remedy>, document: &Document, shell: &mut Shell) {
    let originals = copies(cases, document);
    shell.work("Mending", Jobs::SLOW, move |progress| {
        let total = originals.len();
        let mut changes = Vec::new();
        for (done, CaseChange { index, case: original }) in originals.into_iter().enumerate() {
            let mut case = original.clone();
            let mended = remedies.iter().try_for_each(|remedy| remedy.apply(&mut case, &progress.step_of(total)));
            if mended.and(progress.report(done + 1, total)).is_err() {
                return Action::NOTHING;
            }
            if case != original {
                changes.push(CaseChange { index, case });
            }
        }
        let done = Action::Inform(format!("Changed {}. Undo takes all of it back.", count(changes.len(), "case")));
        Action::from(SuiteAction::Mended(changes)).then(done)
    });
}

fn copies(cases: &[usize], document: &Document) -> Vec<CaseChange> {
    cases.iter().map(|&index| CaseChange { index, case: document.suite().cases[index].clone() }).collect()
}
