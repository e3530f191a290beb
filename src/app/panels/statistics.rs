use egui::Ui;

use crate::app::App;
use crate::app::widgets::{from_right, section};
use crate::words::grouped;

pub fn show(app: &App, ui: &mut Ui) {
    section(ui, "Statistics");
    let Some((analysis, statistics)) =
        app.analyst.current().and_then(|analysis| Some((analysis, analysis.statistics?)))
    else {
        return drop(ui.weak("Counting…"));
    };
    ui.spacing_mut().interact_size.y = 18.0;
    for (name, number, meaning) in [
        ("Route length", analysis.route.as_ref().map(|route| route.moves().len()), "The moves of the reported route."),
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
