use egui::{RichText, Ui};
use lucide_icons::Icon;

use crate::app::{App, theme};
use crate::maze::{Area, Verdict};

/// The minotaurs on the route that get a link each.
const MAX_LINKS: usize = 8;

pub fn show(app: &mut App, ui: &mut Ui) {
    let Some(analysis) = app.analyst.current().cloned() else {
        ui.label(RichText::new("Solving…").size(32.0).weak());
        return;
    };
    let colour = theme::colour(theme::palette(ui).verdict(analysis.verdict()));
    let mark = match analysis.verdict() {
        Verdict::Alive => Icon::CircleCheck,
        Verdict::Dead => Icon::Skull,
        Verdict::Stuck => Icon::Ban,
    };
    ui.horizontal(|ui| {
        ui.label(RichText::new(mark.unicode()).size(29.0).color(colour));
        ui.label(RichText::new(analysis.verdict().to_string()).size(32.0).color(colour).extra_letter_spacing(1.0));
    });
    // A fixed height keeps what follows from jumping while the user draws.
    ui.allocate_ui(egui::vec2(ui.available_width(), 52.0), |ui| {
        ui.set_min_height(52.0);
        ui.label(&analysis.why);
    });
    let met = analysis.route.as_ref().map_or(&[][..], |route| route.minotaurs());
    if met.len() > 1 {
        ui.horizontal_wrapped(|ui| {
            ui.weak("Meets");
            for &pos in met.iter().take(MAX_LINKS) {
                if ui.link(format!("({}, {})", pos.row, pos.col)).on_hover_text(format!("Go to {pos}")).clicked() {
                    app.canvas.view.reveal(&Area::spanning(pos, pos));
                    app.canvas.cursor = Some(pos);
                }
            }
            if met.len() > MAX_LINKS {
                ui.weak(format!("and {} more", crate::words::grouped(met.len() - MAX_LINKS)));
            }
        });
    }
}
