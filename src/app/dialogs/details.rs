use egui::{TextEdit, Ui};

use super::{Dialog, Flow, confirm};
use crate::app::App;
use crate::maze::Details;

/// The name and notes of the maze on the canvas.
pub struct EditDetails(pub Details);

impl Dialog for EditDetails {
    fn title(&self) -> &str {
        "Name and notes"
    }

    fn show(&mut self, ui: &mut Ui, _app: &App) -> Flow {
        let details = &mut self.0;
        name_and_notes(ui, &mut details.name, &mut details.notes);
        ui.weak("A .ron document keeps these; maze.txt does not.");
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
