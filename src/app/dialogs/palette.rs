use egui::{Button, Key, Modifiers, TextEdit, Ui, vec2};

use super::{Dialog, Flow};
use crate::app::App;
use crate::app::command::Command;

const ROWS: usize = 10;
const ROW_HEIGHT: f32 = 26.0;

/// Finds any command by typing part of its name.
#[derive(Default)]
pub struct CommandPalette {
    query: String,
    chosen: usize,
}

impl Dialog for CommandPalette {
    fn title(&self) -> &str {
        "Commands"
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = ui.add(
            TextEdit::singleline(&mut self.query).hint_text("Type part of a command").desired_width(f32::INFINITY),
        );
        field.request_focus();
        if field.accessible_name("Search").changed() {
            self.chosen = 0;
        }

        let query = self.query.to_lowercase();
        let usable = Command::all().into_iter().filter(|&(_, command)| app.can(command) && command != Command::Palette);
        let mut found: Vec<(&str, Command, String)> =
            usable.map(|(menu, command)| (menu, command, app.label(command))).collect();
        found.retain(|(menu, _, label)| {
            query.split_whitespace().all(|word| format!("{menu} {label}").to_lowercase().contains(word))
        });
        found.sort_by_key(|(_, _, label)| (label.to_lowercase() != query, !label.to_lowercase().starts_with(&query)));
        self.chosen = (self.chosen + usize::from(down)).saturating_sub(up.into()).min(found.len().saturating_sub(1));

        let mut picked = found.get(self.chosen).filter(|_| enter).map(|entry| entry.1);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_height(ROWS as f32 * ROW_HEIGHT);
            for (index, (menu, command, label)) in
                found.iter().enumerate().skip((self.chosen + 1).saturating_sub(ROWS)).take(ROWS)
            {
                let button = Button::selectable(index == self.chosen, (egui::RichText::new(*menu).weak(), label));
                let button = button
                    .shortcut_text(command.keys_text(ui.ctx()))
                    .gap(8.0)
                    .min_size(vec2(ui.available_width(), ROW_HEIGHT));
                picked = picked.or(ui.add(button).clicked().then_some(*command));
            }
            if found.is_empty() {
                ui.weak("No command that can run now has these words.");
            }
        });
        picked.map_or(Flow::Stay, |command| Flow::finish(move |app| app.queue.push(command)))
    }
}
