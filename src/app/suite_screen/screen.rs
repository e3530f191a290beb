use std::path::Path;

use egui::{CentralPanel, Panel, Ui};

use super::gallery::Gallery;
use super::mistakes::Mistakes;
use super::{exports, toolbar};
use crate::app::action::{Action, FileAction, Next, PathKind, Purpose, SuiteAction};
use crate::app::command::{Screen, State, SuiteCommand, WindowCommand};
use crate::app::dialogs::SuiteSettings;
use crate::app::kit::{Controls, theme};
use crate::app::shell::Shell;
use crate::editor::Document;
use crate::generate::Dice;
use crate::grading::cases_catching;
use crate::maze::{Case, Maze};
use crate::workspace::{Jobs, Origin, Survey};

#[derive(Default)]
pub struct SuiteScreen {
    tab: Tab,
    survey: Survey,
    gallery: Gallery,
    mistakes: Mistakes,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Gallery,
    Mistakes,
}

impl SuiteScreen {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        origin: &Origin,
        jobs: &Jobs,
        controls: &mut Controls,
    ) -> Option<SuiteAction> {
        let page = CentralPanel::no_frame().frame(theme::page_frame(ui));
        if !document.is_suite() {
            page.show(ui, |ui| toolbar::first_steps(ui, controls));
            return None;
        }
        self.survey.follow(document, jobs);
        let name = &document.suite().info.name;
        let title = if name.is_empty() { origin.title(document) } else { name.clone() };
        Panel::top("suite").frame(theme::panel_frame(ui, 16, 8)).show(ui, |ui| toolbar::toolbar(ui, &title, controls));
        let page = page.show(ui, |ui| match self.tab {
            Tab::Gallery => self.gallery.show(ui, document, &self.survey, jobs, controls),
            Tab::Mistakes => self.mistakes.show(ui, document, jobs),
        });
        page.inner
    }

    pub fn state(&self, command: SuiteCommand, document: &Document) -> State {
        use SuiteCommand::*;
        let cases = document.suite().cases.len();
        match command {
            New | AddEmpty | AddFromFile | Duplicate => State::ENABLED,
            Start | AddToSaved => State::enabled_if(!document.is_suite()),
            EditCase | Settings | Export | ExportGradescope => State::enabled_if(document.is_suite()),
            Remove => State::enabled_if(cases > 1),
            MoveEarlier | PreviousCase => State::enabled_if(document.current() > 0),
            MoveLater | NextCase => State::enabled_if(document.current() + 1 < cases),
            Gallery => State { enabled: document.is_suite(), ..State::switch(self.tab == Tab::Gallery) },
            Mistakes => State { enabled: document.is_suite(), ..State::switch(self.tab == Tab::Mistakes) },
        }
    }

    pub fn run(&mut self, command: SuiteCommand, document: &mut Document, shell: &mut Shell) {
        let show_suite = Action::run(WindowCommand::Show(Screen::Suite));
        match command {
            SuiteCommand::New => shell.send(FileAction::Leave(Next::NewSuite)),
            SuiteCommand::Start => shell.send(Action::from(SuiteAction::Add(Vec::new())).then(show_suite)),
            SuiteCommand::AddToSaved => {
                // The maze goes along into the suite, so no work is dropped.
                let case = document.case().clone();
                shell.ask_for_path("Add this maze to a suite", PathKind::File, move |path| {
                    FileAction::open(path, SuiteAction::Add(vec![case.clone()]))
                });
            }
            SuiteCommand::AddEmpty => {
                shell.send(SuiteAction::Add(vec![Case::new("", Maze::bordered(document.maze().size()))]));
            }
            SuiteCommand::AddFromFile => {
                shell.ask_for_path("Add a maze or a suite", PathKind::File, SuiteAction::AddFrom)
            }
            SuiteCommand::Duplicate => shell.send(SuiteAction::Add(vec![document.case().clone()])),
            SuiteCommand::Remove => document.remove_case(),
            SuiteCommand::MoveEarlier => document.move_case(-1),
            SuiteCommand::MoveLater => document.move_case(1),
            SuiteCommand::PreviousCase => document.show(document.current() - 1),
            SuiteCommand::NextCase => document.show(document.current() + 1),
            SuiteCommand::EditCase => shell.send(SuiteAction::Edit(document.current())),
            SuiteCommand::Settings => shell.ask(SuiteSettings(document.suite().info.clone())),
            SuiteCommand::Gallery | SuiteCommand::Mistakes => {
                self.tab = if command == SuiteCommand::Gallery { Tab::Gallery } else { Tab::Mistakes };
                shell.send(show_suite);
            }
            SuiteCommand::Export => shell.send(SuiteAction::Prepare(Purpose::Export)),
            SuiteCommand::ExportGradescope => shell.send(SuiteAction::Prepare(Purpose::Gradescope)),
        }
    }

    pub fn perform(&mut self, action: SuiteAction, document: &mut Document, origin: &Origin, shell: &mut Shell) {
        match action {
            SuiteAction::Select(case) => document.show(case),
            SuiteAction::Edit(case) => {
                document.show(case);
                shell.send(Action::run(WindowCommand::Show(Screen::Maze)));
            }
            SuiteAction::Add(cases) => add(cases, document, origin),
            SuiteAction::AddFrom(path) => shell.work("Opening", Jobs::SLOW, move |_| {
                Action::with_suite_from(&path, |suite| SuiteAction::Add(suite.cases).into())
            }),
            SuiteAction::ShowGraded { case, mut about } => {
                if let Some(known) = document.suite().cases.iter().position(|known| known.maze == case.maze) {
                    document.show(known);
                } else {
                    add(vec![case], document, origin);
                    about += " This maze was added to the suite; Undo takes it out.";
                }
                shell.notices.inform(format!("{about} F6 goes back to the grades."));
                shell.send(SuiteAction::Edit(document.current()));
            }
            SuiteAction::SetInfo(info) => document.set_info(info),
            SuiteAction::Catch(mistakes) => shell.work("Making a case", Jobs::SLOW, move |_| {
                SuiteAction::Add(cases_catching(&mistakes, Dice::fresh_seed())).into()
            }),
            SuiteAction::Prepare(purpose) => exports::prepare(document.suite().clone(), purpose, shell),
            SuiteAction::Prepared { purpose, exam } => exports::check(exam, purpose, shell),
            SuiteAction::Accepted { purpose, exam } => exports::go_on(exam, purpose, shell),
            SuiteAction::ExportTo { exam, folder } => exports::to_folder(exam, folder, shell),
            SuiteAction::ExportGradescopeTo { exam, path } => exports::to_gradescope(exam, path, shell),
        }
    }
}

/// A lone maze becomes the first case of a suite, named after its file.
fn add(cases: Vec<Case>, document: &mut Document, origin: &Origin) {
    let stem = origin.path.as_deref().and_then(Path::file_stem).map(|stem| stem.to_string_lossy());
    document.start_suite(stem.as_deref().unwrap_or("first"));
    document.add_cases(cases);
}
