use egui::{Button, Key, Modifiers, RichText, TextEdit, Ui, vec2};

use super::dialog::{Dialog, Reply};
use crate::app::command::{Command, WindowCommand, listed};
use crate::app::kit::Controls;

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 27.0;

/// The dialog that finds any command from a part of its name.
pub struct CommandPalette {
    /// The commands that can run now.
    offers: Vec<Offer>,
    query: String,
    chosen: usize,
}

struct Offer {
    menu: &'static str,
    command: Command,
    label: String,
}

impl CommandPalette {
    pub fn new(controls: &Controls) -> Self {
        let mut offers = Vec::new();
        for entry in listed() {
            if controls.can(entry.command) && entry.command != WindowCommand::Palette.into() {
                let label = controls.label(entry.command).to_owned();
                offers.push(Offer { menu: entry.menu, command: entry.command, label });
            }
        }
        Self { offers, query: String::new(), chosen: 0 }
    }
}

/// Returns the commands that have every word of the query, with the closest matches first.
fn search<'a>(offers: &'a [Offer], query: &str) -> Vec<&'a Offer> {
    let query = query.to_lowercase();
    let has_every_word = |offer: &&Offer| {
        let text = format!("{} {}", offer.menu, offer.label).to_lowercase();
        query.split_whitespace().all(|word| text.contains(word))
    };
    let mut found: Vec<&Offer> = offers.iter().filter(has_every_word).collect();
    found.sort_by_key(|offer| {
        let label = offer.label.to_lowercase();
        (label != query, !label.starts_with(&query))
    });
    found
}

impl Dialog for CommandPalette {
    type Answer = Command;

    fn title(&self) -> &str {
        "Commands"
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = TextEdit::singleline(&mut self.query).hint_text("Type part of a command");
        let field = ui.add(field.desired_width(f32::INFINITY));
        field.request_focus();
        if field.accessible_name("Search").changed() {
            self.chosen = 0;
        }

        let found = search(&self.offers, &self.query);
        self.chosen = (self.chosen + usize::from(down)).saturating_sub(up.into()).min(found.len().saturating_sub(1));
        let mut picked = if enter { found.get(self.chosen) } else { None };
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_height(ROWS as f32 * ROW_HEIGHT);
            for (index, offer) in found.iter().enumerate().skip((self.chosen + 1).saturating_sub(ROWS)).take(ROWS) {
                let button = Button::selectable(index == self.chosen, (RichText::new(offer.menu).weak(), &offer.label))
                    .shortcut_text(offer.command.keys_text(ui.ctx()))
                    .gap(8.0)
                    .truncate()
                    .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                if ui.add(button).clicked() {
                    picked = Some(offer);
                }
            }
            if found.is_empty() {
                ui.weak("No command that can run on this screen has these words.");
            }
        });
        picked.map_or(Reply::Waiting, |offer| Reply::Answered(offer.command))
    }
}
