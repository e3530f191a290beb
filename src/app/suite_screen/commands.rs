//! What the Suite menu's commands and the screen's own messages do.

use super::changes;
use super::listing::CaseFilter;
use super::screen::SuiteTab;
use crate::app::App;
use crate::app::command::{Screen, SuiteCommand};
use crate::app::dialogs::SuiteSettings;
use crate::app::files::{opening, saving};
use crate::app::jobs::Jobs;
use crate::app::shell::PathKind;
use crate::editor::Opened;
use crate::generate::Dice;
use crate::generate::repair::Remedy;
use crate::maze::{Case, Maze, Visibility};
use crate::suite::Suite;
use crate::suite::course_suite;
use crate::suite::mistakes::Mistake;
use crate::suite::new_suite;

/// What the user did on the Suite screen, other than running a command.
#[derive(Clone)]
pub enum SuiteMessage {
    Select(usize),
    /// Shows a case on the Maze screen.
    Edit(usize),
    RemoveSelected,
    Rename {
        case: usize,
        name: String,
    },
    SetVisibility(usize, Visibility),
    /// Lists only the cases of this kind.
    Filter(CaseFilter),
    Fix {
        cases: Vec<usize>,
        remedy: Remedy,
    },
    /// Adds cases that catch these mistakes.
    Catch(Vec<&'static Mistake>),
    CleanFiles,
    DismissErrors,
    DismissWarnings,
}

pub fn handle(app: &mut App, message: SuiteMessage) {
    match message {
        SuiteMessage::Select(case) => app.editor.document.show(case),
        SuiteMessage::Edit(case) => {
            app.editor.document.show(case);
            app.screen = Screen::Maze;
        }
        SuiteMessage::RemoveSelected => app.run(SuiteCommand::Remove),
        SuiteMessage::Fix { cases, remedy } => changes::fix(app, &cases, vec![remedy], |_| {}),
        SuiteMessage::Rename { case, name } => app.editor.document.rename_case(case, &name),
        SuiteMessage::SetVisibility(case, visibility) => app.editor.document.set_visibility(&[case], visibility),
        SuiteMessage::Filter(filter) => app.suite.listing.filter = filter,
        SuiteMessage::Catch(mistakes) => changes::add_cases_catching(app, mistakes),
        SuiteMessage::DismissErrors => app.shell.notices.dismiss_errors(),
        SuiteMessage::DismissWarnings => app.shell.notices.warn(Vec::new()),
        SuiteMessage::CleanFiles => saving::clean_folder(app),
    }
}

pub fn run(app: &mut App, command: SuiteCommand) {
    let document = &mut app.editor.document;
    let selected = app.suite.selected(document, app.screen);
    match command {
        SuiteCommand::New => saving::ask_about_unsaved_work(app, |app| {
            app.shell.work("Making the suite", Jobs::SLOW, |_| new_suite(Dice::secret_seed()), open_new_suite);
        }),
        SuiteCommand::NewCourse => saving::ask_about_unsaved_work(app, |app| {
            let make = |progress: &_| course_suite(Dice::secret_seed(), progress);
            app.shell.try_work("Making the suite", Jobs::SLOW, make, open_new_suite);
        }),
        SuiteCommand::Start => {
            changes::add_cases(app, Vec::new());
            app.screen = Screen::Suite;
        }
        SuiteCommand::AddToSaved => add_to_saved_suite(app),
        SuiteCommand::AddEmpty => {
            let empty = Maze::bordered(document.maze().size());
            let empty = document.format().map_or(empty.clone(), |format| format.with_required_ends(&empty));
            changes::add_cases(app, vec![Case::new("", empty)]);
        }
        SuiteCommand::AddFromFile => app.shell.ask_for_paths("Add mazes or a suite", PathKind::Files, |app, paths| {
            opening::read(app, &paths, changes::add_opened);
        }),
        SuiteCommand::Duplicate => {
            let copies = selected.iter().map(|&index| document.suite().cases[index].clone()).collect();
            changes::add_cases(app, copies);
        }
        SuiteCommand::AddTwins => changes::add_twins(app),
        SuiteCommand::Rename => app.suite.gallery.start_renaming(document.current(), document.case()),
        SuiteCommand::Show => document.set_visibility(&selected, Visibility::Visible),
        SuiteCommand::Hide => document.set_visibility(&selected, Visibility::Hidden),
        SuiteCommand::ShowOnly => document.show_only(&selected),
        SuiteCommand::Cards(size) => {
            app.shell.preferences.settings.cards = size;
            app.shell.save_settings();
        }
        SuiteCommand::Details => changes::edit_details(app, selected),
        SuiteCommand::Fix(remedy) => changes::fix(app, &selected, vec![remedy], |_| {}),
        SuiteCommand::Remove => document.remove_cases(&selected),
        SuiteCommand::MoveEarlier => document.move_case(-1),
        SuiteCommand::MoveLater => document.move_case(1),
        SuiteCommand::PreviousCase => document.show(app.suite.neighbour(document, -1).unwrap_or_default()),
        SuiteCommand::NextCase => document.show(app.suite.neighbour(document, 1).unwrap_or_default()),
        SuiteCommand::EditCase => app.screen = Screen::Maze,
        SuiteCommand::Settings => {
            let info = document.suite().info.clone();
            app.shell
                .ask(SuiteSettings { info, is_for_gradebook: false }, |app, info| app.editor.document.set_info(info));
        }
        SuiteCommand::Gallery | SuiteCommand::Mistakes => {
            app.suite.tab = if command == SuiteCommand::Gallery { SuiteTab::Gallery } else { SuiteTab::Mistakes };
            app.screen = Screen::Suite;
        }
    }
}

fn open_new_suite(app: &mut App, suite: Suite) {
    app.replace_document(Opened::of_new_suite(suite));
}

/// Opens a suite and adds the maze on the canvas to it. The maze goes along, so no unsaved work is dropped.
fn add_to_saved_suite(app: &mut App) {
    app.shell.ask_for_path("Add this maze to a suite", PathKind::File, |app, path| {
        opening::read(app, &[path], |app, opened| {
            let case = app.editor.document.case().clone();
            app.replace_document(opened);
            changes::add_cases(app, vec![case]);
        });
    });
}
