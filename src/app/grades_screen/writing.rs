//! Reports, from a snapshot of the gradebook.

use std::path::PathBuf;

use crate::app::action::{Action, GradesAction, PathKind, ReportKind};
use crate::app::output::Output;
use crate::app::shell::Shell;
use crate::gradebook::hand_back::{ClassList, HandBack};
use crate::gradebook::{Gradebook, report};
use crate::workspace::Jobs;

pub fn ask_where(report: ReportKind, shell: &mut Shell) {
    let kind = match report {
        ReportKind::Csv => PathKind::Save("grades.csv".to_owned()),
        ReportKind::StaffPage => PathKind::Save("grades.html".to_owned()),
        ReportKind::Feedback => PathKind::Folder,
    };
    shell.ask_for_path("Save the report", kind, move |path| GradesAction::WriteReport { report, path });
}

pub fn write(gradebook: Gradebook, kind: ReportKind, path: PathBuf, shell: &mut Shell) {
    shell.work("Writing", Jobs::SLOW, move |_| {
        let rows = &gradebook.rows;
        match kind {
            ReportKind::Csv => Action::write_file(path, report::csv(&gradebook, rows)),
            ReportKind::StaffPage => Action::write_file(path, report::staff_page(&gradebook, rows).into()),
            ReportKind::Feedback => {
                let done = Action::Inform(format!("Wrote {}.", path.display()));
                let tree = report::feedback_pages(&gradebook, rows).into();
                Action::offer_to_write(Output::Folder { folder: path, tree }, done)
            }
        }
    });
}

pub fn ask_for_class_list(request: HandBack, shell: &mut Shell) {
    shell.ask_for_path("Choose the class list", PathKind::File, move |path| match ClassList::read(&path) {
        Ok(list) => GradesAction::AskHowToHandBack(HandBack { class_list: Some(list), ..request.clone() }).into(),
        Err(error) => Action::fail(error).then(GradesAction::AskHowToHandBack(request.clone())),
    });
}

pub fn ask_where_to_hand_back(request: &HandBack, bytes: Vec<u8>, shell: &mut Shell) {
    let name = format!("for-{}.{}", request.system.code(), request.kind.extension());
    shell.ask_for_path("Save the file to import", PathKind::Save(name), move |path| {
        Action::write_file(path, bytes.clone())
    });
}
