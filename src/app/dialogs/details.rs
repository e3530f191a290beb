use egui::Ui;

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::app::action::Action;
use crate::maze::{Details, Visibility};

/// The name and notes of the current maze.
pub struct EditDetails {
    pub details: Details,
    pub in_suite: bool,
}

impl Dialog for EditDetails {
    fn title(&self) -> &str {
        "Name and notes"
    }

    fn show(&mut self, ui: &mut Ui) -> Reply {
        let details = &mut self.details;
        fields::name_and_notes(ui, &mut details.name, &mut details.notes);
        if self.in_suite {
            ui.horizontal(|ui| {
                let label = ui.label("Points, when marking by case");
                ui.add(fields::points(&mut details.points)).labelled_by(label.id);
            });
            ui.label("Students see this case");
            ui.horizontal_wrapped(|ui| {
                for visibility in Visibility::ALL {
                    ui.selectable_value(&mut details.visibility, visibility, when_seen(visibility));
                }
            });
        } else {
            ui.weak("A .ron document keeps these; maze.txt does not.");
        }
        confirm(ui, "OK", Some(details), |details| Action::SetDetails(details.clone()))
    }
}

fn when_seen(visibility: Visibility) -> &'static str {
    match visibility {
        Visibility::Visible => "Always",
        Visibility::Hidden => "Never",
        Visibility::AfterDueDate => "After the due date",
        Visibility::AfterPublished => "With their marks",
    }
}
