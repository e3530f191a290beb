//! What the grading commands and the screen's own messages do.

use std::path::PathBuf;

use super::{starting, writing};
use crate::app::command::{GradesCommand, Screen};
use crate::app::dialogs::{DecideMarks, DecideTechnicality, SuiteSettings};
use crate::app::files::opening;
use crate::app::maze_screen::Comparison;
use crate::app::shell::PathKind;
use crate::app::{App, maze_screen, suite_screen};
use crate::editor::Opened;
use crate::fs::disk;
use crate::grader::{Change, EXTENSION, Gradebook, Group, GroupKind, SuiteLikeness};
use crate::maze::Case;
use crate::suite::SuiteInfo;

/// What the user did on the Grades screen, other than running a command.
pub enum GradesMessage {
    ChooseDownload(PathKind),
    /// Reads a download with the set-up's layout and command.
    ReadDownload(PathBuf),
    ChooseGradebook,
    SetGradebook(PathBuf),
    OpenGradebook(PathBuf),
    CloseSetUp,
    Start,
    Stop,
    Decide(Vec<Change>),
    AskAbout(Group),
    /// Shows a maze that a program failed, with a message about it.
    ShowCase {
        case: Case,
        about: String,
    },
    /// Replays a program's pours on the Maze screen.
    Compare(Box<Comparison>),
}

pub fn handle(app: &mut App, message: GradesMessage) {
    if matches!(message, GradesMessage::ChooseDownload(_) | GradesMessage::Start) {
        // An error about the last attempt would seem to be about this one.
        app.shell.notices.dismiss_errors();
    }
    app.grades.keep_draft(&mut app.shell);
    match message {
        GradesMessage::ChooseDownload(kind) => {
            app.shell.ask_for_path("Programs to grade", kind, starting::read_download)
        }
        GradesMessage::ReadDownload(path) => starting::read_download(app, path),
        GradesMessage::ChooseGradebook => {
            let name =
                app.grades.set_up.gradebook_path.as_deref().map_or(format!("class.{EXTENSION}"), disk::file_name);
            app.shell.ask_for_path("Keep the grades in", PathKind::Save(name), starting::set_gradebook);
        }
        GradesMessage::SetGradebook(path) => starting::set_gradebook(app, path),
        GradesMessage::OpenGradebook(path) => starting::open_gradebook(app, path),
        GradesMessage::CloseSetUp => app.grades.setting_up = false,
        GradesMessage::Start => starting::start(app),
        GradesMessage::Stop => app.run(GradesCommand::Stop),
        GradesMessage::Decide(changes) => decide(app, changes),
        GradesMessage::AskAbout(group) => ask_about(app, &group),
        GradesMessage::ShowCase { case, about } => suite_screen::show_case(app, case, about),
        GradesMessage::Compare(comparison) => maze_screen::compare(app, *comparison),
    }
}

pub fn run(app: &mut App, command: GradesCommand) {
    app.grades.keep_draft(&mut app.shell);
    app.grades.reload(&mut app.shell);
    match (command, &mut app.grades.marks) {
        (GradesCommand::SetUp, _) => {
            app.grades.setting_up = true;
            app.screen = Screen::Grades;
            // More work may have been submitted since the download was read.
            if let Some(download) = app.grades.set_up.download.as_ref().filter(|download| download.path.exists()) {
                starting::read_download(app, download.path.clone());
            }
        }
        (GradesCommand::OpenGradebook, _) => {
            app.shell.ask_for_path("Open a gradebook", PathKind::File, starting::open_gradebook)
        }
        (GradesCommand::GoOn, Some(_)) => starting::ask_if_uncontained(app, starting::run_what_is_missing),
        (GradesCommand::RunFailuresAgain, Some(_)) => starting::ask_if_uncontained(app, |app| {
            if let Some(marks) = &mut app.grades.marks {
                marks.change(&mut app.shell, Gradebook::forget_failed_runs);
            }
            starting::run_what_is_missing(app);
        }),
        (GradesCommand::Stop, Some(marks)) => marks.running = None,
        (GradesCommand::Rubric, Some(marks)) => {
            app.shell
                .ask(SuiteSettings { info: marks.gradebook.suite.info.clone(), is_for_gradebook: true }, set_rules);
        }
        (GradesCommand::UseOpenSuite, _) => starting::mark_by_open_suite(app),
        (GradesCommand::OpenItsSuite, Some(marks)) => {
            let suite = marks.gradebook.suite.to_suite();
            opening::open_new(app, Opened::of_new_suite(suite));
        }
        (GradesCommand::MarksExport, Some(marks)) => {
            let request = app.grades.marks_export.clone().unwrap_or_else(|| marks.gradebook.usual_marks_export());
            writing::export_marks(app, request);
        }
        (GradesCommand::WriteCsv, _) => writing::write_csv(app),
        (GradesCommand::WriteStaffPage, _) => writing::write_staff_page(app),
        (GradesCommand::WriteFeedback, _) => writing::write_feedback(app),
        (_, None) => {}
    }
}

fn decide(app: &mut App, changes: Vec<Change>) {
    if let Some(marks) = &mut app.grades.marks {
        marks.change(&mut app.shell, |gradebook| gradebook.decide(changes));
    }
}

fn ask_about(app: &mut App, group: &Group) {
    let Some(gradebook) = app.grades.gradebook() else { return };
    if let GroupKind::Technicality(technicality) = group.kind {
        return app.shell.ask(DecideTechnicality::new(gradebook, technicality, group.rows.len()), decide);
    }
    let rows = gradebook.rows.iter().filter(|row| group.rows.contains(&row.id)).cloned().collect();
    app.shell.ask(DecideMarks::new(&group.kind, rows), decide);
}

/// Changes the gradebook's rules, and the open suite's too if it is the same suite.
fn set_rules(app: &mut App, info: SuiteInfo) {
    if app.grades.likeness(&app.editor.document) == SuiteLikeness::Same {
        app.editor.document.set_info(info.clone());
    }
    if let Some(marks) = &mut app.grades.marks {
        marks.change(&mut app.shell, |gradebook| gradebook.set_rules(info));
    }
}
