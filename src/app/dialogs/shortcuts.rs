//! The dialog that lists every shortcut.

use egui::{ScrollArea, Ui};

use super::dialog::{Dialog, Reply, button_row, default_button, room};
use crate::app::command::listed;
use crate::app::kit::widgets::{from_right, section};

const COLUMNS: usize = 3;
const CANVAS: [(&str, &str); 9] = [
    ("Erase", "Right button"),
    ("Straight stroke", "Shift+drag"),
    ("Pick the cell", "Alt+click"),
    ("Zoom", "Wheel, pinch"),
    ("Pan", "Middle or Space+drag"),
    ("Move the cursor", "Arrows"),
    ("Move it by ten", "Ctrl+arrows"),
    ("Use the tool there", "Enter"),
    ("Drag the tool", "Shift+arrows"),
];

pub struct Shortcuts;

struct ShortcutRow {
    group: &'static str,
    label: &'static str,
    keys: String,
}

impl Dialog for Shortcuts {
    type Answer = ();

    fn title(&self) -> &str {
        "Shortcuts"
    }

    fn width(&self) -> f32 {
        940.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let mut rows =
            Vec::from(CANVAS.map(|(label, keys)| ShortcutRow { group: "Canvas", label, keys: keys.to_owned() }));
        for entry in listed().iter().filter(|entry| entry.command.info().keys.is_some()) {
            let keys = entry.command.keys_text(ui.ctx());
            // A submenu can come between two commands of one menu. This list keeps those commands together.
            let at = rows.iter().rposition(|row| row.group == entry.menu).map_or(rows.len(), |last| last + 1);
            rows.insert(at, ShortcutRow { group: entry.menu, label: entry.command.info().label, keys });
        }
        ScrollArea::vertical().max_height(room(ui)).min_scrolled_height(room(ui)).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(24.0, 0.0);
            ui.spacing_mut().interact_size.y = 19.0;
            ui.columns(COLUMNS, |columns| {
                for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(COLUMNS))) {
                    show_column(ui, rows);
                }
            });
        });
        if button_row(ui, |ui| default_button(ui, "Close", true)) { Reply::Cancelled } else { Reply::Waiting }
    }
}

fn show_column(ui: &mut Ui, rows: &[ShortcutRow]) {
    for group in rows.chunk_by(|a, b| a.group == b.group) {
        section(ui, group[0].group);
        for row in group {
            from_right(ui, |ui| {
                ui.weak(&row.keys);
                ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                    ui.add(egui::Label::new(row.label).truncate());
                });
            });
        }
    }
}
