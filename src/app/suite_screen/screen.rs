use egui::{CentralPanel, Panel, Ui};

use super::gallery::{Cards, Gallery};
use super::listing::{Entry, Listing};
use super::mistakes::Mistakes;
use super::{changes, preparing, toolbar, trouble};
use crate::app::action::{Action, FileAction, Next, PathKind, Purpose, SuiteAction};
use crate::app::command::{Screen, State, SuiteCommand, WindowCommand};
use crate::app::dialogs::{EditDetails, SeveralDetails, SuiteSettings};
use crate::app::kit::{Controls, theme};
use crate::app::shell::Shell;
use crate::editor::Document;
use crate::generate::Dice;
use crate::maze::{Case, Maze};
use crate::repair::Remedy;
use crate::suite::cases_catching;
use crate::workspace::{Jobs, Origin, Survey};

#[derive(Default)]
pub struct SuiteScreen {
    tab: Tab,
    survey: Survey,
    listing: Listing,
    gallery: Gallery,
    mistakes: Mistakes,
    /// The cases as the gallery last listed them, and how many the suite had then.
    listed: (Vec<usize>, usize),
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
        shell: &Shell,
        controls: &mut Controls,
    ) -> Option<Action> {
        let page = CentralPanel::no_frame().frame(theme::page_frame(ui));
        if !document.is_suite() {
            page.show(ui, |ui| toolbar::first_steps(ui, controls));
            return None;
        }
        let name = &document.suite().info.name;
        let title = if name.is_empty() { origin.title(document) } else { name.clone() };
        Panel::top("suite").frame(theme::panel_frame(ui, 16, 8)).show(ui, |ui| toolbar::toolbar(ui, &title, controls));
        if self.tab == Tab::Mistakes {
            return page.show(ui, |ui| self.mistakes.show(ui, document, &shell.jobs)).inner.map(Action::from);
        }

        self.survey.follow(document, &shell.jobs);
        let cases = &document.suite().cases;
        let entries: Vec<Entry<'_>> =
            cases.iter().map(|case| Entry { case, checked: self.survey.of(&case.maze) }).collect();
        let shown = self.listing.shown(&entries);
        self.gallery.selection.follow(document.current(), cases.len(), &shown);
        let selected = self.gallery.selection.cases().len();
        Panel::bottom("selection")
            .frame(theme::panel_frame(ui, 16, 5))
            .show(ui, |ui| toolbar::selection_bar(ui, selected, controls));
        let has_keys = !shell.is_blocking()
            && !egui::Popup::is_any_open(ui.ctx())
            && ui.memory(|memory| memory.focused().is_none());
        let unclean = origin.folder.as_ref().map_or(0, |folder| folder.unclean_files().len());
        let page = page.show(ui, |ui| {
            let mend = trouble::show(ui, &entries, unclean, &mut self.listing.filter);
            ui.horizontal(|ui| self.listing.controls(ui, &entries));
            let cards = Cards { entries: &entries, shown: &shown, current: document.current() };
            self.gallery.show(ui, &cards, has_keys, &shell.jobs).or(mend)
        });
        self.listed = (shown, cases.len());
        page.inner
    }

    pub fn state(&self, command: SuiteCommand, document: &Document, screen: Screen) -> State {
        use SuiteCommand::*;
        let cases = &document.suite().cases;
        let selected = self.selected(document, screen);
        let any = |test: fn(Entry<'_>) -> bool| {
            let entry = |&at: &usize| Entry { case: &cases[at], checked: self.survey.of(&cases[at].maze) };
            screen == Screen::Suite && selected.iter().map(entry).any(test)
        };
        let one = selected == [document.current()];
        match command {
            New | NewCourse | AddEmpty | AddFromFile => State::ENABLED,
            Start | AddToSaved => State::enabled_if(!document.is_suite()),
            Settings | Export | ExportGradescope => State::enabled_if(document.is_suite()),
            Details | Duplicate => State::enabled_if(!selected.is_empty()),
            Variants => State::enabled_if(one),
            EditCase => State::enabled_if(one && document.is_suite()),
            Remove => State::enabled_if((1..cases.len()).contains(&selected.len())),
            Mend(Remedy::MakeFair) => State::enabled_if(any(|entry| entry.is_unfair())),
            Mend(_) => State::enabled_if(any(|entry| entry.mismatch().is_some())),
            MoveEarlier => State::enabled_if(one && document.current() > 0),
            MoveLater => State::enabled_if(one && document.current() + 1 < cases.len()),
            PreviousCase => State::enabled_if(self.neighbour(document, -1).is_some()),
            NextCase => State::enabled_if(self.neighbour(document, 1).is_some()),
            Gallery => State { enabled: document.is_suite(), ..State::switch(self.tab == Tab::Gallery) },
            Mistakes => State { enabled: document.is_suite(), ..State::switch(self.tab == Tab::Mistakes) },
        }
    }

    pub fn run(&mut self, command: SuiteCommand, document: &mut Document, screen: Screen, shell: &mut Shell) {
        let show_suite = Action::run(WindowCommand::Show(Screen::Suite));
        let selected = self.selected(document, screen);
        let case = |index: usize| document.suite().cases[index].clone();
        match command {
            SuiteCommand::New => shell.send(FileAction::Leave(Next::NewSuite)),
            SuiteCommand::NewCourse => shell.send(FileAction::Leave(Next::CourseSuite)),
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
            SuiteCommand::Duplicate => shell.send(SuiteAction::Add(selected.into_iter().map(case).collect())),
            SuiteCommand::Variants => changes::add_variants(document.case().clone(), shell),
            SuiteCommand::Details => {
                let details = case(selected[0]).details;
                if let [index] = selected[..] {
                    document.show(index);
                    shell.ask(EditDetails { details, in_suite: document.is_suite() });
                } else {
                    shell.ask(SeveralDetails::new(selected, details));
                }
            }
            SuiteCommand::Mend(remedy) => changes::mend(&selected, vec![remedy], document, shell),
            SuiteCommand::Remove => document.remove_cases(&selected),
            SuiteCommand::MoveEarlier => document.move_case(-1),
            SuiteCommand::MoveLater => document.move_case(1),
            SuiteCommand::PreviousCase => document.show(self.neighbour(document, -1).unwrap_or_default()),
            SuiteCommand::NextCase => document.show(self.neighbour(document, 1).unwrap_or_default()),
            SuiteCommand::EditCase => shell.send(SuiteAction::Edit(document.current())),
            SuiteCommand::Settings => shell.ask(SuiteSettings {
                info: document.suite().info.clone(),
                apply: |info| SuiteAction::SetInfo(info).into(),
            }),
            SuiteCommand::Gallery | SuiteCommand::Mistakes => {
                self.tab = if command == SuiteCommand::Gallery { Tab::Gallery } else { Tab::Mistakes };
                shell.send(show_suite);
            }
            SuiteCommand::Export => shell.send(SuiteAction::Check(Purpose::Export)),
            SuiteCommand::ExportGradescope => shell.send(SuiteAction::Check(Purpose::Gradescope)),
        }
    }

    pub fn perform(&mut self, action: SuiteAction, document: &mut Document, origin: &Origin, shell: &mut Shell) {
        match action {
            SuiteAction::Select(case) => document.show(case),
            SuiteAction::Edit(case) => {
                document.show(case);
                shell.send(Action::run(WindowCommand::Show(Screen::Maze)));
            }
            SuiteAction::Add(cases) => changes::add(cases, document, origin),
            SuiteAction::AddFrom(path) => shell.work("Opening", Jobs::SLOW, move |_| {
                Action::with_suite_from(&[path], |read| SuiteAction::Add(read.suite.cases).into())
            }),
            SuiteAction::ShowGraded { case, about } if !document.is_suite() => {
                shell.send(FileAction::Leave(Next::New(case.maze)));
                shell.send(Action::Inform(format!("{about} F6 goes back to the grades.")));
            }
            SuiteAction::ShowGraded { case, mut about } => {
                if let Some(known) = document.suite().cases.iter().position(|known| known.maze == case.maze) {
                    document.show(known);
                } else {
                    changes::add(vec![case], document, origin);
                    about += " This maze was added to the suite; Undo takes it out.";
                }
                shell.notices.inform(format!("{about} F6 goes back to the grades."));
                shell.send(SuiteAction::Edit(document.current()));
            }
            SuiteAction::SetInfo(info) => document.set_info(info),
            SuiteAction::ChangeDetails { cases, change } => changes::change_details(&cases, &change, document),
            SuiteAction::Mend { cases, remedies } => changes::mend(&cases, remedies, document, shell),
            SuiteAction::Mended(changes) => document.change_cases("mend cases", changes),
            SuiteAction::Catch(mistakes) => shell.work("Making a case", Jobs::SLOW, move |_| {
                SuiteAction::Add(cases_catching(&mistakes, Dice::fresh_seed())).into()
            }),
            SuiteAction::Check(purpose) => preparing::check(document.suite().clone(), purpose, shell),
            SuiteAction::FoundTrouble { purpose, cases, lines } => {
                shell.ask(preparing::ask_about_trouble(purpose, cases, lines))
            }
            SuiteAction::Prepare(purpose) => preparing::prepare(document.suite().clone(), purpose, shell),
            SuiteAction::Prepared { purpose, suite } => preparing::go_on(suite, purpose, shell),
            SuiteAction::Export { tree, cases, open_afterwards } => {
                preparing::export(tree, cases, open_afterwards, shell)
            }
            SuiteAction::ExportGradescopeTo { suite, path } => preparing::export_to_gradescope(suite, path, shell),
        }
    }

    /// The cases that a command is about: those selected while the gallery is on show, and else the current one.
    fn selected(&self, document: &Document, screen: Screen) -> Vec<usize> {
        let is_listed = self.listed.1 == document.suite().cases.len();
        if screen == Screen::Suite && self.tab == Tab::Gallery && document.is_suite() && is_listed {
            self.gallery.selection.cases()
        } else {
            vec![document.current()]
        }
    }

    /// The case before or after the current one. It keeps to the gallery's filter and order, if they hold that case.
    fn neighbour(&self, document: &Document, by: isize) -> Option<usize> {
        let (listed, count) = &self.listed;
        let cases = document.suite().cases.len();
        match listed.iter().position(|&case| case == document.current()) {
            Some(place) if *count == cases => listed.get(place.checked_add_signed(by)?).copied(),
            _ => document.current().checked_add_signed(by).filter(|&case| case < cases),
        }
    }
}
