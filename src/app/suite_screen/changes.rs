//! Changes to the cases of a suite, each of which is one undo step.

use std::path::Path;

use crate::app::App;
use crate::app::command::Screen;
use crate::app::dialogs::{EditDetails, SeveralDetails};
use crate::app::files::saving;
use crate::app::jobs::Jobs;
use crate::editor::{CaseChange, Document, Opened, Origin};
use crate::generate::Dice;
use crate::generate::repair::{Remedy, twins};
use crate::maze::{Case, Visibility};
use crate::progress::{Cancelled, Progress};
use crate::suite::cases_catching;
use crate::suite::mistakes::Mistake;
use crate::words::{count, list};

/// Adds cases after the current one. A lone maze first becomes a suite.
pub fn add_cases(app: &mut App, cases: Vec<Case>) {
    start_suite(&mut app.editor.document, app.file.origin());
    app.editor.document.add_cases(cases);
}

/// Adds the cases of another document.
pub fn add_opened(app: &mut App, Opened { mut document, origin }: Opened) {
    start_suite(&mut document, &origin);
    app.shell.notices.about_file(&origin);
    add_cases(app, document.suite().cases.clone());
}

/// Makes a lone maze the first case of a suite, named after its file.
fn start_suite(document: &mut Document, origin: &Origin) {
    document.start_suite(&first_name(origin), origin.intended_by_file);
}

/// Returns the name that a lone maze gets in a suite, if it has none of its own.
fn first_name(origin: &Origin) -> String {
    origin.path.as_deref().and_then(Path::file_stem).map_or("first".into(), |stem| stem.to_string_lossy().into_owned())
}

/// Shows a maze that a program was graded on, with the message `about`. If the open suite lacks it, it is added.
pub fn show_case(app: &mut App, case: Case, mut about: String) {
    let document = &mut app.editor.document;
    if !document.is_suite() {
        return saving::ask_about_unsaved_work(app, move |app| {
            app.replace_document(Opened::untitled(case.maze));
            app.shell.notices.inform(format!("{about} F6 goes back to the grades."));
        });
    }
    if let Some(known) = document.suite().cases.iter().position(|known| known.maze == case.maze) {
        document.show(known);
    } else {
        document.add_cases(vec![case]);
        about += " This maze was added to the suite; Undo takes it out.";
    }
    app.shell.notices.inform(format!("{about} F6 goes back to the grades."));
    app.screen = Screen::Maze;
}

/// Adds the current case's twins right after it, unless the suite has them already.
pub fn add_twins(app: &mut App) {
    let mut parent = app.editor.document.case().clone();
    if parent.details.name.is_empty() {
        parent.details.name = first_name(app.file.origin());
    }
    let verdicts = app.editor.document.suite().info.verdicts();
    let make = move |progress: &_| twins(&parent, &verdicts, progress);
    app.shell.try_work("Making twins", Jobs::SLOW, make, |app, mut twins| {
        let document = &app.editor.document;
        twins.retain(|twin| !document.suite().cases.iter().any(|case| case.maze == twin.maze));
        if twins.is_empty() {
            return app.shell.notices.inform("The suite already has both twins of this case.");
        }
        for twin in &twins {
            app.suite.changed.record(document.maze(), &twin.maze);
        }
        let added = document.current() + 1..=document.current() + twins.len();
        add_cases(app, twins);
        let names = list(app.editor.document.suite().cases[added].iter().map(|case| &case.details.name));
        app.shell.notices.inform(format!("Added {names} to the suite."));
    });
}

/// Adds cases that catch these mistakes. If staff have chosen which cases students see, the new ones are hidden.
pub fn add_cases_catching(app: &mut App, mistakes: Vec<&'static Mistake>) {
    let make = move |_: &_| cases_catching(&mistakes, Dice::secret_seed());
    app.shell.work("Making cases", Jobs::SLOW, make, |app, mut cases| {
        let mut news = format!("Added {} to the suite", count(cases.len(), "case"));
        if app.editor.document.suite().cases.iter().any(|case| case.details.visibility != Visibility::Visible) {
            for case in &mut cases {
                case.details.visibility = Visibility::Hidden;
            }
            news += ", hidden from students";
        }
        add_cases(app, cases);
        app.shell.notices.inform(news + ".");
    });
}

/// Asks for the new name, notes and other details of these cases.
pub fn edit_details(app: &mut App, cases: Vec<usize>) {
    let document = &mut app.editor.document;
    let details = document.suite().cases[cases[0]].details.clone();
    let verdicts = document.suite().info.verdicts();
    if let [index] = cases[..] {
        document.show(index);
        let dialog = EditDetails { details, in_suite: document.is_suite(), verdicts };
        return app.shell.ask(dialog, |app, details| app.editor.document.set_details(details));
    }
    app.shell.ask(SeveralDetails::new(cases.len(), details, verdicts), move |app, change| {
        let mut changes = copies(&cases, &app.editor.document);
        for (place, CaseChange { case, .. }) in changes.iter_mut().enumerate() {
            change.apply(&mut case.details, place, cases.len());
        }
        app.editor.document.change_cases("change cases", changes);
    });
}

/// Applies the remedies to these cases, and then runs `then`.
pub fn fix(app: &mut App, cases: &[usize], mut remedies: Vec<Remedy>, then: impl FnOnce(&mut App) + 'static) {
    // Making another course's maze fair would move its ends to the handout's places.
    remedies.retain(|&remedy| remedy != Remedy::MakeFair || app.editor.document.format().is_none());
    let originals = copies(cases, &app.editor.document);
    let fix_all = move |progress: &Progress| -> Result<Vec<CaseChange>, Cancelled> {
        let total = originals.len();
        let mut changes = Vec::new();
        for (done, CaseChange { index, case: original }) in originals.into_iter().enumerate() {
            let mut case = original.clone();
            for remedy in &remedies {
                remedy.apply(&mut case, &progress.step_of(total))?;
            }
            progress.report(done + 1, total)?;
            if case != original {
                changes.push(CaseChange { index, case });
            }
        }
        Ok(changes)
    };
    app.shell.try_work("Fixing", Jobs::SLOW, fix_all, |app, changes| {
        app.shell.notices.inform(format!("Changed {}. Undo takes all of it back.", count(changes.len(), "case")));
        for CaseChange { index, case } in &changes {
            app.suite.changed.record(&app.editor.document.suite().cases[*index].maze, &case.maze);
        }
        app.editor.document.change_cases("fix cases", changes);
        then(app);
    });
}

fn copies(cases: &[usize], document: &Document) -> Vec<CaseChange> {
    cases.iter().map(|&index| CaseChange { index, case: document.suite().cases[index].clone() }).collect()
}
