//! The controls that correct a picture's grid and colours.

use egui::{ComboBox, DragValue, Ui};

use crate::app::kit::widgets;
use crate::formats::import::picture::{Colours, Grid, GridKind, Image, Tones};
use crate::maze::Size;

pub fn grid_choices(ui: &mut Ui, grid: &mut Grid, image: &Image) {
    widgets::section(ui, "Grid");
    ui.horizontal(|ui| {
        for (kind, label) in [(GridKind::Cells, "Square cells"), (GridKind::Rooms, "Rooms with thin walls")] {
            if ui.radio(grid.kind == kind, label).clicked() {
                grid.kind = kind;
            }
        }
    });
    egui::Grid::new("grid").min_col_width(0.0).show(ui, |ui| {
        let axes = [
            ("Columns", ["Left", "Right"], &mut grid.across, image.width()),
            ("Rows", ["Top", "Bottom"], &mut grid.down, image.height()),
        ];
        for (name, [first, last], axis, pixels) in axes {
            let label = ui.label(name);
            let count = DragValue::new(&mut axis.count).speed(0.05).range(1..=pixels.min(Size::MAX_SIDE));
            ui.add(count.clamp_existing_to_range(false).update_while_editing(false)).labelled_by(label.id);
            let ranges = [0.0..=axis.end - 1.0, axis.start + 1.0..=pixels as f64];
            for ((name, edge), range) in [(first, &mut axis.start), (last, &mut axis.end)].into_iter().zip(ranges) {
                let label = ui.label(name);
                let field = DragValue::new(edge).speed(0.25).fixed_decimals(0).suffix(" px").range(range);
                ui.add(field.clamp_existing_to_range(false).update_while_editing(false)).labelled_by(label.id);
            }
            ui.end_row();
        }
    });
}

pub fn colour_choices(ui: &mut Ui, tones: &mut Tones, colours: &mut Colours) {
    widgets::section(ui, "Colours");
    ui.horizontal(|ui| {
        for (name, colour) in [("Wall", &mut tones.wall), ("Corridor", &mut tones.corridor)] {
            let label = ui.label(name);
            let mut edited = *colour;
            if ui.color_edit_button_srgb(&mut edited).labelled_by(label.id).changed() {
                *colour = edited;
            }
        }
        if ui.button("Swap").clicked() {
            *tones = tones.swapped();
        }
    });
    ui.horizontal(|ui| {
        let label = ui.label("Other colours");
        let list = ComboBox::from_id_salt("other colours").selected_text(name_of(*colours)).show_ui(ui, |ui| {
            for meaning in [Colours::Automatic, Colours::RedIsMinotaur, Colours::AllCorridor] {
                ui.selectable_value(colours, meaning, name_of(meaning));
            }
        });
        list.response.labelled_by(label.id);
    });
}

fn name_of(colours: Colours) -> &'static str {
    match colours {
        Colours::Automatic => "automatic",
        Colours::RedIsMinotaur => "red is a minotaur",
        Colours::AllCorridor => "all are corridor",
    }
}
