//! The Statistics tab.

use egui::Ui;

use crate::app::kit::widgets::from_right;
use crate::solve::Analysis;
use crate::words::grouped;

pub fn show(ui: &mut Ui, analysis: Option<&Analysis>) {
    let Some(Analysis { route, statistics: Some(statistics), .. }) = analysis else {
        ui.weak("Counting…");
        return;
    };
    ui.spacing_mut().item_spacing.y = 1.0;
    for (name, number, meaning) in [
        ("Route length", route.as_ref().map(|route| route.moves().len()), "The moves of the reported route."),
        ("Dead ends", Some(statistics.dead_ends), "Cells with one way out, other than the ends."),
        ("Junctions", Some(statistics.junctions), "Cells with three or four ways out."),
        ("Loops", Some(statistics.loops), "Islands of wall that can be walked round."),
        ("Sealed regions", Some(statistics.sealed_regions), "Regions with no connection to the entrance."),
    ] {
        ui.horizontal(|ui| {
            ui.label(name).on_hover_text(meaning);
            from_right(ui, |ui| ui.weak(number.map_or("none".to_owned(), grouped)));
        });
    }
}
