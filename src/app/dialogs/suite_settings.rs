//! The dialog for a suite's name, rubric and accepted technicalities.

use egui::{Grid, Ui};
use strum::IntoEnumIterator;

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::suite::{Marking, Rubric, SuiteInfo, Technicalities, Technicality};

pub struct SuiteSettings {
    pub info: SuiteInfo,
    /// Whether these are a gradebook's settings. Technicalities are then decided on the Grades screen, and not here.
    pub is_for_gradebook: bool,
}

impl Dialog for SuiteSettings {
    type Answer = SuiteInfo;

    fn title(&self) -> &str {
        "Suite settings"
    }

    fn width(&self) -> f32 {
        760.0
    }

    fn must_be_finished(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let info = &mut self.info;
        ui.columns_const(|[left, right]| {
            fields::name_and_notes(left, &mut info.name, &mut info.notes);
            marking(left, &mut info.marking, &mut info.rubric);
            if self.is_for_gradebook {
                right.label("Accept technicalities in the list on the left of the Grades screen.");
            } else {
                technicalities(right, &mut info.accepted);
            }
            totals(right, info);
        });
        confirm(ui, "OK", Some(&self.info), SuiteInfo::clone)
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

fn technicalities(ui: &mut Ui, accepted: &mut Technicalities) {
    ui.label("A program loses nothing if it");
    for code in Technicality::iter() {
        let mut is_accepted = accepted.remove(&code);
        ui.checkbox(&mut is_accepted, code.meaning()).on_hover_text(code.code());
        accepted.extend(is_accepted.then_some(code));
    }
}

fn totals(ui: &mut Ui, info: &mut SuiteInfo) {
    ui.separator();
    let partial = egui::Checkbox::new(&mut info.partial_credit, "A tier can be earned in part");
    ui.add_enabled(info.marking == Marking::Rubric, partial)
        .on_hover_text("Always answering one word still earns nothing.");
    ui.horizontal(|ui| {
        let mut is_set = info.out_of.is_some();
        let label = ui.checkbox(&mut is_set, "Points are extra beyond").on_hover_text(
            "Otherwise the handout's rubric is out of 10, with 5 extra, and any other is out of its sum.",
        );
        let mut points = info.out_of.unwrap_or(10.0);
        ui.add_enabled(is_set, fields::points(&mut points)).labelled_by(label.id);
        info.out_of = is_set.then_some(points);
    });
}
