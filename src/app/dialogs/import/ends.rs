//! The controls that place an imported maze's ends.

use egui::{DragValue, Label, Response, Ui};

use crate::app::kit::widgets;
use crate::formats::{EndsFrom, ReadOptions};
use crate::maze::{Ends, Pos, Size};

pub fn choices(ui: &mut Ui, options: &mut ReadOptions, present: Option<Ends>) {
    widgets::section(ui, "Entrance and exit");
    let given = options.entrance.is_some() || options.exit.is_some();
    for (ends, label) in [
        (EndsFrom::File, "As the file shows them"),
        (EndsFrom::Gaps, "The border's two gaps"),
        (EndsFrom::Handout, "The handout's places"),
    ] {
        if ui.radio(options.ends == ends && !given, label).clicked() {
            *options = ReadOptions { ends, entrance: None, exit: None, ..options.clone() };
        }
    }
    if ui.radio(given, "These cells (click the entrance, right-click the exit)").clicked() {
        let nowhere = Ends { entrance: Pos::default(), exit: Pos::default() };
        give_ends(options, present.unwrap_or(nowhere));
    }
    for (name, pos) in [("Entrance", &mut options.entrance), ("Exit", &mut options.exit)] {
        let Some(pos) = pos else { continue };
        ui.horizontal(|ui| {
            ui.add_sized([70.0, 20.0], Label::new(name));
            for (part, index) in [("row ", &mut pos.row), ("column ", &mut pos.col)] {
                let field = DragValue::new(index).prefix(part).range(0..=Size::MAX_SIDE - 1);
                ui.add(field).accessible_name(format!("{name} {part}"));
            }
        });
    }
}

pub fn fit_choice(ui: &mut Ui, fit_to_handout: &mut bool) {
    ui.checkbox(fit_to_handout, "Fit to handout, with a margin and two corridors");
}

/// Puts the entrance at `pos` on a click, or the exit on a right click. If the other end is unknown, it stays unknown.
pub fn take_click(response: &Response, pos: Pos, options: &mut ReadOptions) {
    if response.clicked() {
        options.entrance = Some(pos);
    } else if response.secondary_clicked() {
        options.exit = Some(pos);
    }
}

fn give_ends(options: &mut ReadOptions, ends: Ends) {
    options.ends = EndsFrom::File;
    options.entrance = Some(ends.entrance);
    options.exit = Some(ends.exit);
}
