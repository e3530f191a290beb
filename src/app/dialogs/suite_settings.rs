use egui::{Grid, Ui};

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::app::action::SuiteAction;
use crate::maze::{Marking, SuiteInfo};

pub struct SuiteSettings(pub SuiteInfo);

impl Dialog for SuiteSettings {
    fn title(&self) -> &str {
        "Suite settings"
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        let SuiteInfo { name, notes, marking, rubric, .. } = &mut self.0;
        fields::name_and_notes(ui, name, notes);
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
                    ui.add(fields::points(points)).labelled_by(ui.label(meaning).id);
                    ui.end_row();
                }
            });
        });
        confirm(ui, "OK", Some(&self.0), |info| SuiteAction::SetInfo(info.clone()))
    }
}
