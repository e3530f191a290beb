use egui::{CentralPanel, Panel, Ui};

use super::gallery::{Cards, Gallery};
use super::listing::{Entry, Listing};
use super::mistakes::Mistakes;
use super::{SuiteMessage, toolbar, trouble};
use crate::app::command::{Screen, State, SuiteCommand};
use crate::app::dialogs::SuiteExportChoices;
use crate::app::kit::{Controls, theme};
use crate::app::shell::Shell;
use crate::app::suite_screen::survey::Survey;
use crate::editor::{Document, Origin};
use crate::generate::repair::Remedy;

#[derive(Default)]
pub struct SuiteScreen {
    pub(super) tab: Tab,
    survey: Survey,
    listing: Listing,
    gallery: Gallery,
    mistakes: Mistakes,
    /// The cases as the gallery last listed them, and how many the suite had then.
    listed: (Vec<usize>, usize),
    /// How the last suite was exported, which is how the next export starts.
    pub(super) export_choices: SuiteExportChoices,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Gallery,
    Mistakes,
}

impl SuiteScreen {
    /// Forgets all that was about the last document.
    pub fn reset(&mut self) {
        *self = Self { export_choices: self.export_choices, ..Self::default() };
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        origin: &Origin,
        shell: &Shell,
        controls: &mut Controls,
    ) -> Option<SuiteMessage> {
        let page = CentralPanel::no_frame().frame(theme::page_frame(ui));
        if !document.is_suite() {
            page.show(ui, |ui| toolbar::first_steps(ui, controls));
            return None;
        }
        let name = &document.suite().info.name;
        let title = if name.is_empty() { origin.title(document) } else { name.clone() };
        Panel::top("suite").frame(theme::panel_frame(ui, 16, 8)).show(ui, |ui| toolbar::toolbar(ui, &title, controls));
        if self.tab == Tab::Mistakes {
            return page.show(ui, |ui| self.mistakes.show(ui, document, &shell.jobs)).inner;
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
            let fix = trouble::show(ui, &entries, unclean, &mut self.listing.filter);
            ui.horizontal(|ui| self.listing.controls(ui, &entries));
            let cards = Cards { entries: &entries, shown: &shown, current: document.current() };
            self.gallery.show(ui, &cards, has_keys, &shell.jobs).or(fix)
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

    /// The cases that a command is about: those selected while the gallery is on show, and else the current one.
    pub(super) fn selected(&self, document: &Document, screen: Screen) -> Vec<usize> {
        let is_listed = self.listed.1 == document.suite().cases.len();
        if screen == Screen::Suite && self.tab == Tab::Gallery && document.is_suite() && is_listed {
            self.gallery.selection.cases()
        } else {
            vec![document.current()]
        }
    }

    /// The case before or after the current one. It keeps to the gallery's filter and order, if they hold that case.
    pub(super) fn neighbour(&self, document: &Document, by: isize) -> Option<usize> {
        let (listed, count) = &self.listed;
        let cases = document.suite().cases.len();
        match listed.iter().position(|&case| case == document.current()) {
            Some(place) if *count == cases => listed.get(place.checked_add_signed(by)?).copied(),
            _ => document.current().checked_add_signed(by).filter(|&case| case < cases),
        }
    }
}
