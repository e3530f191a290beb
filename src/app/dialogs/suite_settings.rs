use std::collections::BTreeSet;

use egui::{Grid, Ui};

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::app::action::SuiteAction;
use crate::maze::{Marking, ReviewCode, Rubric, SuiteInfo};

pub struct SuiteSettings(pub SuiteInfo);

impl Dialog for SuiteSettings {
    fn title(&self) -> &str {
        "Suite settings"
    }

    fn width(&self) -> f32 {
        760.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        let info = &mut self.0;
        ui.columns_const(|[left, right]| {
            fields::name_and_notes(left, &mut info.name, &mut info.notes);
            marking(left, &mut info.marking, &mut info.rubric);
            slips(right, &mut info.accepted);
        });
        confirm(ui, "OK", Some(&self.0), |info| SuiteAction::SetInfo(info.clone()))
    }
}

fn marking(ui: &mut Ui, marking: &mut Marking, rubric: &mut Rubric) {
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
}

fn slips(ui: &mut Ui, accepted: &mut BTreeSet<ReviewCode>) {
    ui.label("A program loses nothing if it");
    for code in ReviewCode::ALL {
        let mut is_accepted = accepted.remove(&code);
        ui.checkbox(&mut is_accepted, code.meaning()).on_hover_text(code.code());
        accepted.extend(is_accepted.then_some(code));
    }
}
