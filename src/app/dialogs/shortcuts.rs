use egui::{ScrollArea, Ui};

use super::{Dialog, Flow, buttons};
use crate::app::App;
use crate::app::command::Command;
use crate::app::widgets::{from_right, section};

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

impl Dialog for Shortcuts {
    fn title(&self) -> &str {
        "Shortcuts"
    }

    fn width(&self) -> f32 {
        860.0
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        let commands =
            Command::all().into_iter().map(|(menu, command)| (menu, command.info().label, command.keys_text(ui.ctx())));
        let canvas = CANVAS.into_iter().map(|(label, keys)| ("Canvas", label, keys.to_owned()));
        let rows: Vec<_> = canvas.chain(commands.filter(|row| !row.2.is_empty())).collect();
        ScrollArea::vertical().max_height(super::room(ui)).min_scrolled_height(super::room(ui)).show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(28.0, 0.0);
            ui.spacing_mut().interact_size.y = 19.0;
            ui.columns(COLUMNS, |columns| {
                for (ui, rows) in columns.iter_mut().zip(rows.chunks(rows.len().div_ceil(COLUMNS))) {
                    for group in rows.chunk_by(|a, b| a.0 == b.0) {
                        section(ui, group[0].0);
                        group.iter().for_each(|(_, label, keys)| {
                            drop(ui.horizontal(|ui| (ui.label(*label), from_right(ui, |ui| ui.weak(keys)))))
                        });
                    }
                }
            });
        });
        buttons(ui, &["Close"], true).map_or(Flow::Stay, |_| Flow::Close)
    }
}
