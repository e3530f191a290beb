use egui::{ScrollArea, Ui};

use crate::app::App;
use crate::app::widgets::{from_right, section, swatch};
use crate::maze::Value;
use crate::render::{Ink, Layer};
use crate::solve::Analysis;
use crate::words::grouped;

/// More rounds than this scroll in a list of their own, which draws only its visible rows.
const ROUNDS_SHOWN: usize = 4;

pub fn show(app: &mut App, ui: &mut Ui) {
    ui.separator();
    ui.spacing_mut().item_spacing.y = 2.0;
    if app.player.position().is_some() {
        return matrix_legend(ui);
    }
    let Some(analysis) = app.analyst.latest().cloned() else { return };
    section(ui, "Layers");
    row(app, ui, &analysis, Layer::Safe);
    let (rounds, height) = (analysis.rounds_past(), ui.spacing().interact_size.y);
    if rounds > ROUNDS_SHOWN {
        let list = ScrollArea::vertical().id_salt("rounds").max_height((height + 2.0) * (ROUNDS_SHOWN as f32 + 0.5));
        list.show_rows(ui, height, rounds, |ui, visible| {
            visible.for_each(|index| row(app, ui, &analysis, Layer::Past(index + 1)))
        });
    } else {
        (1..=rounds).for_each(|round| row(app, ui, &analysis, Layer::Past(round)));
    }
    for layer in [Layer::Unreached, Layer::Route, Layer::Late, Layer::Chokepoints] {
        row(app, ui, &analysis, layer);
    }
}

fn row(app: &mut App, ui: &mut Ui, analysis: &Analysis, layer: Layer) {
    ui.horizontal(|ui| {
        swatch(ui, layer.ink());
        if ui.checkbox(&mut app.layers.is_on(layer), layer.name(analysis)).on_hover_text(layer.meaning()).changed() {
            app.layers.flip(layer);
        }
        let count = layer.count(analysis).map_or(if layer == Layer::Route { "none" } else { "" }.to_owned(), grouped);
        from_right(ui, |ui| ui.weak(if app.analyst.current().is_some() { &count } else { "…" }));
    });
}

fn matrix_legend(ui: &mut Ui) {
    section(ui, "The matrix");
    for (ink, value, name) in [
        (Ink::Wall, Value::Wall, "Wall"),
        (Ink::Floor, Value::Corridor, "Corridor"),
        (Ink::Safe, Value::Paint, "Paint"),
        (Ink::Minotaur, Value::Minotaur, "Minotaur"),
        (Ink::Merged, Value::Minotaur, "Paint in the minotaur's colour"),
    ] {
        ui.horizontal(|ui| {
            swatch(ui, ink);
            ui.label(name);
            from_right(ui, |ui| ui.weak(value.numeral()));
        });
    }
}
