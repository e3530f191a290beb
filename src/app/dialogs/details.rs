use egui::Ui;

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::maze::{Details, Verdict};

/// The dialog for the name, notes and other details of the current maze.
pub struct EditDetails {
    pub details: Details,
    pub in_suite: bool,
    /// The verdicts that the document's format allows.
    pub verdicts: Vec<Verdict>,
}

impl Dialog for EditDetails {
    type Answer = Details;

    fn title(&self) -> &str {
        "Name and notes"
    }

    fn width(&self) -> f32 {
        460.0
    }

    fn must_be_finished(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let details = &mut self.details;
        fields::name_and_notes(ui, &mut details.name, &mut details.notes);
        let mut intended = details.intended;
        ui.horizontal(|ui| {
            ui.label("Intended verdict");
            fields::intended(ui, &mut intended, &self.verdicts);
        });
        if intended != details.intended {
            details.set_intended(intended);
        }
        if self.in_suite {
            ui.horizontal(|ui| {
                let label = ui.label("Points, when marking by case");
                ui.add(fields::points(&mut details.points)).labelled_by(label.id);
            });
            ui.label("Students see this case");
            ui.horizontal_wrapped(|ui| fields::visibility(ui, &mut details.visibility));
        } else {
            ui.weak("A .ron document keeps these; a text file does not.");
        }
        confirm(ui, "OK", Some(details), |details| details.clone())
    }
}
