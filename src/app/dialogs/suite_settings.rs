use egui::{DragValue, Grid, Ui};

use super::details::name_and_notes;
use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::maze::{Marking, SuiteInfo};

pub struct SuiteSettings(pub SuiteInfo);

impl Dialog for SuiteSettings {
    fn title(&self) -> &str {
        "Suite settings"
    }

    fn show(&mut self, ui: &mut Ui, _: &App) -> Flow {
        let SuiteInfo { name, notes, marking, rubric } = &mut self.0;
        name_and_notes(ui, name, notes);
        ui.radio_value(marking, Marking::PerCase, "Each case earns its own points");
        ui.radio_value(marking, Marking::Rubric, "Mark by the rubric; a tier worth 0 is left out");
        ui.add_enabled_ui(*marking == Marking::Rubric, |ui| {
            Grid::new("rubric").show(ui, |ui| {
                for (points, meaning) in [
                    (&mut rubric.runs, "The program starts without an error"),
                    (&mut rubric.alive_or_stuck, "ALIVE and STUCK are right"),
                    (&mut rubric.dead, "Every verdict is right"),
                    (&mut rubric.advanced, "A second file also writes the shortest length"),
                ] {
                    ui.add(points_field(points)).labelled_by(ui.label(meaning).id);
                    ui.end_row();
                }
            });
        });
        let info = self.0.clone();
        confirm(ui, "OK", Some(|app: &mut App| app.editor.document.set_info(info)))
    }
}

pub fn points_field(points: &mut f64) -> DragValue<'_> {
    DragValue::new(points).range(0.0..=10_000.0).clamp_existing_to_range(false).speed(0.1).max_decimals(2)
}
