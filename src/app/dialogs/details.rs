use egui::{TextEdit, Ui};

use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::maze::{Details, Visibility};

/// The name and notes of the maze on the canvas.
pub struct EditDetails(pub Details);

impl Dialog for EditDetails {
    fn title(&self) -> &str {
        "Name and notes"
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let details = &mut self.0;
        name_and_notes(ui, &mut details.name, &mut details.notes);
        if app.editor.document.is_suite() {
            ui.horizontal(|ui| {
                let label = ui.label("Points, when marking by case");
                ui.add(super::suite_settings::points_field(&mut details.points)).labelled_by(label.id);
            });
            ui.label("Students see this case");
            ui.horizontal_wrapped(|ui| {
                for (visibility, when) in
                    Visibility::ALL.into_iter().zip(["Always", "Never", "After the due date", "With their marks"])
                {
                    ui.selectable_value(&mut details.visibility, visibility, when);
                }
            });
        } else {
            ui.weak("A .ron document keeps these; maze.txt does not.");
        }
        let details = details.clone();
        confirm(ui, "OK", Some(|app: &mut App| app.editor.document.set_details(details)))
    }
}

pub fn name_and_notes(ui: &mut Ui, name: &mut String, notes: &mut String) {
    let label = ui.label("Name");
    ui.add(TextEdit::singleline(name).desired_width(f32::INFINITY)).labelled_by(label.id);
    let label = ui.label("Notes");
    egui::ScrollArea::vertical().max_height(120.0).show(ui, |ui| {
        ui.add(TextEdit::multiline(notes).desired_rows(3).desired_width(f32::INFINITY)).labelled_by(label.id);
    });
}
