//! The state of the Suite screen, and its layout.

use egui::{CentralPanel, Panel, Ui};

use super::changed_cells::ChangedCells;
use super::gallery::{Gallery, GalleryContent};
use super::listing::{CaseListing, ListedCase};
use super::mistakes::Mistakes;
use super::strip::Strip;
use super::{SuiteMessage, toolbar};
use crate::app::command::{CommandState, Screen, SuiteCommand};
use crate::app::kit::{Controls, theme};
use crate::app::shell::Shell;
use crate::app::shell::settings;
use crate::app::suite_screen::survey::Survey;
use crate::editor::{Document, Origin};
use crate::generate::repair::Remedy;
use crate::maze::Visibility;

#[derive(Default)]
pub struct SuiteScreen {
    pub(super) tab: SuiteTab,
    pub changed: ChangedCells,
    survey: Survey,
    pub(super) listing: CaseListing,
    pub(super) gallery: Gallery,
    mistakes: Mistakes,
    /// The cases as the gallery last listed them, and how many the suite had then.
    listed: (Vec<usize>, usize),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum SuiteTab {
    #[default]
    Gallery,
    Mistakes,
}

impl SuiteScreen {
    /// Forgets all that was about the last document.
    pub fn reset(&mut self) {
        *self = Self::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        origin: &Origin,
        shell: &Shell,
        controls: &mut Controls,
    ) -> Vec<SuiteMessage> {
        let page = CentralPanel::no_frame().frame(theme::page_frame(ui));
        let mut strip = Strip::of(&shell.notices);
        if !document.is_suite() {
            let page = page.show(ui, |ui| {
                let message = strip.show(ui);
                toolbar::first_steps(ui, controls);
                message
            });
            return Vec::from_iter(page.inner);
        }
        let name = &document.suite().info.name;
        let title = if name.is_empty() { origin.title(document) } else { name.clone() };
        Panel::top("suite").frame(theme::panel_frame(ui, 16, 8)).show(ui, |ui| toolbar::toolbar(ui, &title, controls));
        if !controls.offers(SuiteCommand::Mistakes) {
            self.tab = SuiteTab::Gallery;
        }
        if self.tab == SuiteTab::Mistakes {
            let page = page.show(ui, |ui| strip.show(ui).or(self.mistakes.show(ui, document, &shell.jobs)));
            return Vec::from_iter(page.inner);
        }

        self.survey.follow(document, &shell.jobs);
        let cases = &document.suite().cases;
        let entries: Vec<ListedCase<'_>> =
            cases.iter().map(|case| ListedCase { case, checked: self.survey.of(&case.maze) }).collect();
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
        strip.add_cases(&entries, unclean, &document.suite().info);
        let page = page.show(ui, |ui| {
            let from_strip = strip.show(ui);
            ui.horizontal(|ui| self.listing.controls(ui, &entries, &document.suite().info, controls));
            let cards = GalleryContent {
                entries: &entries,
                shown: &shown,
                current: document.current(),
                changed: &self.changed,
                size: shell.preferences.settings.cards,
                has_keys,
            };
            let mut messages = self.gallery.show(ui, &cards, &shell.jobs, controls);
            messages.extend(from_strip);
            messages
        });
        self.listed = (shown, cases.len());
        page.inner
    }

    pub fn state(
        &self,
        command: SuiteCommand,
        document: &Document,
        screen: Screen,
        settings: &settings::Settings,
    ) -> CommandState {
        use SuiteCommand::*;
        let cases = &document.suite().cases;
        let selected = self.selected(document, screen);
        let any = |test: fn(ListedCase<'_>) -> bool| {
            let entry = |&at: &usize| ListedCase { case: &cases[at], checked: self.survey.of(&cases[at].maze) };
            screen == Screen::Suite && selected.iter().map(entry).any(test)
        };
        let one = selected == [document.current()];
        let can_become =
            |visibility| document.is_suite() && selected.iter().any(|&at| cases[at].details.visibility != visibility);
        let shows_cards = screen == Screen::Suite && self.tab == SuiteTab::Gallery && document.is_suite();
        match command {
            New | NewCourse | AddEmpty | AddFromFile => CommandState::ENABLED,
            Start | AddToSaved => CommandState::enabled_if(!document.is_suite()),
            Settings => CommandState::enabled_if(document.is_suite()),
            Details | Duplicate => CommandState::enabled_if(!selected.is_empty()),
            Rename => CommandState::enabled_if(one && shows_cards),
            Show => CommandState::enabled_if(can_become(Visibility::Visible)),
            Hide => CommandState::enabled_if(can_become(Visibility::Hidden)),
            ShowOnly => CommandState::enabled_if(shows_cards && !selected.is_empty()),
            Cards(size) => CommandState { enabled: shows_cards, ..CommandState::switch(settings.cards == size) },
            AddTwins => CommandState::enabled_if(one),
            EditCase => CommandState::enabled_if(one && document.is_suite()),
            Remove => CommandState::enabled_if((1..cases.len()).contains(&selected.len())),
            Fix(Remedy::MakeFair) => CommandState::enabled_if(any(|entry| entry.is_unfair())),
            Fix(_) => CommandState::enabled_if(any(|entry| entry.mismatch().is_some())),
            MoveEarlier => CommandState::enabled_if(one && document.current() > 0),
            MoveLater => CommandState::enabled_if(one && document.current() + 1 < cases.len()),
            PreviousCase => CommandState::enabled_if(self.neighbour(document, -1).is_some()),
            NextCase => CommandState::enabled_if(self.neighbour(document, 1).is_some()),
            Gallery => {
                CommandState { enabled: document.is_suite(), ..CommandState::switch(self.tab == SuiteTab::Gallery) }
            }
            Mistakes => {
                CommandState { enabled: document.is_suite(), ..CommandState::switch(self.tab == SuiteTab::Mistakes) }
            }
        }
    }

    /// Returns the cases that a command works on: the selected ones while the gallery is on show, and otherwise the
    /// current one.
    pub fn selected(&self, document: &Document, screen: Screen) -> Vec<usize> {
        let is_listed = self.listed.1 == document.suite().cases.len();
        if screen == Screen::Suite && self.tab == SuiteTab::Gallery && document.is_suite() && is_listed {
            self.gallery.selection.cases()
        } else {
            vec![document.current()]
        }
    }

    /// Returns the case before or after the current one. It follows the gallery's filter and order, if those include
    /// the current case.
    pub(super) fn neighbour(&self, document: &Document, by: isize) -> Option<usize> {
        let (listed, count) = &self.listed;
        let cases = document.suite().cases.len();
        match listed.iter().position(|&case| case == document.current()) {
            Some(place) if *count == cases => listed.get(place.checked_add_signed(by)?).copied(),
            _ => document.current().checked_add_signed(by).filter(|&case| case < cases),
        }
    }
}
