//! The grid of cards, with its keys, its clicks and the renaming of a case in place.

use egui::{Event, Key, Rect, ScrollArea, Ui, Vec2, vec2};

use super::card::{Card, CardResponse};
use super::changed_cells::ChangedCells;
use super::listing::ListedCase;
use super::selection::CaseSelection;
use super::thumbnails::Thumbnails;
use super::{SuiteMessage, toolbar};
use crate::app::jobs::Jobs;
use crate::app::kit::Controls;
use crate::app::shell::settings::CardSize;
use crate::maze::{Case, Plane, Visibility};

const GAP: f32 = 8.0;
const SCROLL_BAR: f32 = 10.0;

/// The grid of cards. Only the cards in view are drawn.
#[derive(Default)]
pub struct Gallery {
    pub selection: CaseSelection,
    thumbnails: Thumbnails,
    /// The case that the gallery last scrolled to, and the size of the cards then.
    followed: Option<(usize, CardSize)>,
    renaming: Option<Renaming>,
}

/// A name that is being typed on a card.
struct Renaming {
    case: usize,
    name: String,
    /// The last pass in which its field was drawn. There is none until the card has scrolled into view.
    last_drawn: Option<u64>,
}

/// What the gallery is to show.
pub struct GalleryContent<'a> {
    pub entries: &'a [ListedCase<'a>],
    /// The cases to show, as indices into `entries`.
    pub shown: &'a [usize],
    pub current: usize,
    pub changed: &'a ChangedCells,
    pub size: CardSize,
    /// Whether the keyboard is free for the gallery.
    pub has_keys: bool,
}

impl Gallery {
    pub fn start_renaming(&mut self, index: usize, case: &Case) {
        self.renaming = Some(Renaming { case: index, name: case.details.name.clone(), last_drawn: None });
        self.followed = None;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cards: &GalleryContent<'_>,
        jobs: &Jobs,
        controls: &mut Controls,
    ) -> Vec<SuiteMessage> {
        let GalleryContent { shown, current, size, .. } = *cards;
        if shown.is_empty() {
            ui.weak("No case matches the filter and the search.");
        }
        let room = ui.available_width() - SCROLL_BAR + GAP;
        let across = ((room / (Card::narrowest(size) + GAP)) as usize).max(1);
        let width = (room / across as f32 - GAP).floor();
        let card = vec2(width, Card::height(size, width, ui.available_height()));
        let mut messages = Vec::new();
        if cards.has_keys && self.renaming.is_none() {
            messages.extend(self.take_keys(ui, cards, across));
        }
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, card.y, shown.len().div_ceil(across), |ui, rows| {
            if self.followed.replace((current, size)) != Some((current, size))
                && let Some(place) = shown.iter().position(|&case| case == current)
            {
                let down = ((place / across) as f32 - rows.start as f32) * (card.y + GAP);
                ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + vec2(0.0, down), card), None);
            }
            for row in shown.chunks(across).take(rows.end).skip(rows.start) {
                ui.horizontal_top(|ui| {
                    for &index in row {
                        let response = self.show_card(ui, cards, index, card, jobs);
                        response.card.context_menu(|ui| toolbar::context_menu(ui, controls));
                        messages.extend(self.take_field(ui, &response));
                        messages.extend(self.take_clicks(ui, cards, index, &response));
                    }
                });
            }
        });
        // A name is also finished when its card leaves the view.
        let pass = ui.ctx().cumulative_pass_nr();
        let left = self.renaming.take_if(|renaming| renaming.last_drawn.is_some_and(|drawn| drawn < pass));
        messages.extend(left.map(Renaming::finish));
        self.thumbnails.tidy(ui);
        messages
    }

    fn show_card(
        &mut self,
        ui: &mut Ui,
        cards: &GalleryContent<'_>,
        index: usize,
        room: Vec2,
        jobs: &Jobs,
    ) -> CardResponse {
        let entry = cards.entries[index];
        let cells = cards.changed.of(&entry.case.maze);
        let card = Card {
            entry,
            size: cards.size,
            selected: self.selection.contains(index),
            cells_changed: cells.map(Plane::count),
        };
        let typed = self.renaming.as_mut().filter(|renaming| renaming.case == index).map(|renaming| &mut renaming.name);
        card.show(ui, room, typed, |ui, rect| self.thumbnails.paint(ui, rect, &entry.case.maze, cells, jobs))
    }

    /// Ends the renaming once its field has lost the keyboard. Escape keeps the old name.
    fn take_field(&mut self, ui: &Ui, response: &CardResponse) -> Option<SuiteMessage> {
        let field = response.field.as_ref()?;
        self.renaming.as_mut()?.last_drawn = Some(ui.ctx().cumulative_pass_nr());
        let ended = self.renaming.take_if(|_| field.lost_focus())?;
        (!ui.input(|input| input.key_pressed(Key::Escape))).then(|| ended.finish())
    }

    fn take_clicks(
        &mut self,
        ui: &Ui,
        cards: &GalleryContent<'_>,
        index: usize,
        response: &CardResponse,
    ) -> Option<SuiteMessage> {
        let entry = cards.entries[index];
        let modifiers = ui.input(|input| input.modifiers);
        if response.eye.clicked() {
            let visibility = if entry.is_visible() { Visibility::Hidden } else { Visibility::Visible };
            return Some(SuiteMessage::SetVisibility(index, visibility));
        }
        if response.card.double_clicked() && modifiers.is_none() {
            if !response.card.interact_pointer_pos().is_some_and(|pointer| response.name.contains(pointer)) {
                return Some(SuiteMessage::Edit(index));
            }
            self.start_renaming(index, entry.case);
        }
        if response.card.secondary_clicked() {
            self.selection.choose_for_menu(index);
        } else if response.card.clicked() {
            self.selection.choose(index, modifiers, cards.shown);
        } else {
            return None;
        }
        // Do not scroll to a clicked card, or it would move from under the second click of a double click.
        self.followed = Some((index, cards.size));
        Some(SuiteMessage::Select(index))
    }

    fn take_keys(&mut self, ui: &Ui, cards: &GalleryContent<'_>, across: usize) -> Option<SuiteMessage> {
        let GalleryContent { shown, current, .. } = *cards;
        let last = shown.len().checked_sub(1)?;
        let mut place = shown.iter().position(|&case| case == current);
        let mut message = None;
        for event in ui.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, modifiers, .. } = event else { continue };
            let wanted = match key {
                Key::ArrowLeft => place.map(|place| place.saturating_sub(1)),
                Key::ArrowRight => place.map(|place| place + 1),
                Key::ArrowUp => place.map(|place| place.saturating_sub(across)),
                Key::ArrowDown => place.map(|place| place + across),
                Key::Home => Some(0),
                Key::End => Some(last),
                Key::Enter => return Some(SuiteMessage::Edit(shown[place.unwrap_or(0)])),
                Key::Delete | Key::Backspace => return Some(SuiteMessage::RemoveSelected),
                Key::A if modifiers.command => {
                    self.selection.choose_all(shown);
                    continue;
                }
                _ => continue,
            };
            let to = wanted.unwrap_or(0).min(last);
            place = Some(to);
            self.selection.choose(shown[to], modifiers, shown);
            message = Some(SuiteMessage::Select(shown[to]));
        }
        message
    }
}

impl Renaming {
    fn finish(self) -> SuiteMessage {
        SuiteMessage::Rename { case: self.case, name: self.name }
    }
}
