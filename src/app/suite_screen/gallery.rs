use egui::{Event, Key, Rect, ScrollArea, Ui, Vec2, vec2};

use super::SuiteMessage;
use super::card::{CAPTION, Card};
use super::changed_cells::ChangedCells;
use super::listing::ListedCase;
use super::selection::CaseSelection;
use super::thumbnails::Thumbnails;
use crate::app::jobs::Jobs;
use crate::maze::Plane;

const NARROWEST_CARD: f32 = 240.0;
const GAP: f32 = 12.0;
const SCROLL_BAR: f32 = 10.0;

/// The grid of cards. Only the cards in view are drawn.
#[derive(Default)]
pub struct Gallery {
    pub selection: CaseSelection,
    thumbnails: Thumbnails,
    /// The case that the gallery last scrolled to.
    followed: Option<usize>,
}

/// What the gallery is to show.
pub struct Cards<'a> {
    pub entries: &'a [ListedCase<'a>],
    /// The cases to show, as indices into `entries`.
    pub shown: &'a [usize],
    pub current: usize,
    pub changed: &'a ChangedCells,
}

impl Gallery {
    pub fn show(&mut self, ui: &mut Ui, cards: &Cards<'_>, has_keys: bool, jobs: &Jobs) -> Option<SuiteMessage> {
        let Cards { entries, shown, current, changed } = *cards;
        if shown.is_empty() {
            ui.weak("No case is of this kind.");
        }
        let room = ui.available_width() - SCROLL_BAR + GAP;
        let across = ((room / (NARROWEST_CARD + GAP)) as usize).max(1);
        let width = (room / across as f32 - GAP).floor();
        let card = vec2(width, (width + CAPTION).min(ui.available_height()).max(3.0 * CAPTION));
        let mut message = if has_keys { self.take_keys(ui, cards, across) } else { None };
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, card.y, shown.len().div_ceil(across), |ui, rows| {
            if self.followed.replace(current) != Some(current)
                && let Some(place) = shown.iter().position(|&case| case == current)
            {
                let down = ((place / across) as f32 - rows.start as f32) * (card.y + GAP);
                ui.scroll_to_rect(Rect::from_min_size(ui.cursor().min + vec2(0.0, down), card), None);
            }
            for row in shown.chunks(across).take(rows.end).skip(rows.start) {
                ui.horizontal_top(|ui| {
                    for &index in row {
                        let entry = entries[index];
                        let cells = changed.of(&entry.case.maze);
                        let response = Card {
                            entry,
                            selected: self.selection.contains(index),
                            cells_changed: cells.map(Plane::count),
                        }
                        .show(ui, card, |ui, rect| self.thumbnails.paint(ui, rect, &entry.case.maze, cells, jobs));
                        let modifiers = ui.input(|input| input.modifiers);
                        if response.double_clicked() && modifiers.is_none() {
                            message = Some(SuiteMessage::Edit(index));
                        } else if response.clicked() {
                            self.selection.choose(index, modifiers, shown);
                            // Do not scroll to a clicked card, or it would move from under the second click of a double
                            // click.
                            self.followed = Some(index);
                            message = Some(SuiteMessage::Select(index));
                        }
                    }
                });
            }
        });
        self.thumbnails.tidy(ui);
        message
    }

    fn take_keys(&mut self, ui: &Ui, cards: &Cards<'_>, across: usize) -> Option<SuiteMessage> {
        let Cards { shown, current, .. } = *cards;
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
