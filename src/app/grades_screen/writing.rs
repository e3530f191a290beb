//! Writing reports and exporting marks, from a snapshot of the gradebook.

use crate::app::App;
use crate::app::dialogs::{MarksExportAnswer, MarksExportDialog, Question};
use crate::app::files::exporting;
use crate::app::jobs::Jobs;
use crate::app::shell::PathKind;
use crate::grader::{ClassList, Gradebook, MarksExport};
use crate::grader::{csv_report, feedback_pages, staff_page};

/// Returns the open gradebook with all that has been stored in it, also by other programs.
fn snapshot(app: &mut App) -> Option<Gradebook> {
    app.grades.reload(&mut app.shell);
    app.grades.gradebook().cloned()
}

pub fn write_csv(app: &mut App) {
    write_report(app, "grades.csv", csv_report);
}

pub fn write_staff_page(app: &mut App) {
    write_report(app, "grades.html", |gradebook| staff_page(gradebook).into());
}

fn write_report(app: &mut App, name: &str, make: fn(&Gradebook) -> Vec<u8>) {
    app.shell.ask_for_path("Save the report", PathKind::Save(name.to_owned()), move |app, path| {
        let Some(gradebook) = snapshot(app) else { return };
        app.shell.work(
            "Writing",
            Jobs::SLOW,
            move |_| make(&gradebook),
            |app, bytes| exporting::write_file(app, path, bytes),
        );
    });
}

pub fn write_feedback(app: &mut App) {
    app.shell.ask_for_path("Save the report", PathKind::Folder, |app, folder| {
        let Some(gradebook) = snapshot(app) else { return };
        let make = move |_: &_| feedback_pages(&gradebook);
        app.shell.work("Writing", Jobs::SLOW, make, |app, tree| {
            exporting::ask_before_replacing(app, tree.clashes(&folder), |app| {
                let news = format!("Wrote {}.", folder.display());
                let write = move |progress: &_| tree.write(&folder, progress);
                app.shell.try_work("Writing", Jobs::SLOW, write, |app, ()| app.shell.notices.inform(news));
            });
        });
    });
}

/// Asks which course system the marks are for, and writes the file that it imports.
pub fn export_marks(app: &mut App, request: MarksExport) {
    let Some(gradebook) = snapshot(app) else { return };
    let dialog = MarksExportDialog::new(gradebook.clone(), request, app.shell.jobs.clone());
    app.shell.ask(dialog, move |app, answer| match answer {
        MarksExportAnswer::ChooseClassList(mut request) => {
            app.grades.marks_export = Some(request.clone());
            app.shell.ask_for_path("Choose the class list", PathKind::File, |app, path| {
                match ClassList::read(&path) {
                    Ok(list) => request.class_list = Some(list),
                    Err(error) => app.shell.notices.error(error),
                }
                export_marks(app, request);
            });
        }
        MarksExportAnswer::Confirm(request, changes) => {
            if let Some(marks) = &mut app.grades.marks {
                marks.change(&mut app.shell, |gradebook| gradebook.decide(changes));
            }
            export_marks(app, request);
        }
        MarksExportAnswer::Save { request, bytes } => {
            let name = format!("for-{}.{}", request.system.code(), request.kind.extension());
            let class_list = request.class_list.clone().filter(|_| request.system.class_list_can_be_reused());
            app.grades.marks_export = Some(MarksExport { class_list, ..request.clone() });
            app.shell.ask_for_path("Save the file to import", PathKind::Save(name), move |app, path| {
                if gradebook.is_outdated().is_ok_and(|is_outdated| is_outdated) {
                    let text = "The gradebook changed while you were choosing, so some marks may be different now.";
                    let question = Question::new("Nothing was exported", text).safely("Export again…", ());
                    return app.shell.ask(question, |app, ()| export_marks(app, request));
                }
                // The marks of a read-only gradebook can still be exported.
                let _ = gradebook.remember_marks_export(&request);
                exporting::write_file(app, path, bytes);
            });
        }
    });
}
