use egui::{Grid, Ui};

use super::dialog::{Dialog, Reply, confirm};
use super::fields;
use crate::editor::DetailsChange;
use crate::maze::{Details, Verdict};

/// The dialog that changes the name, points, visibility and intended verdict of several cases at once.
pub struct SeveralDetails {
    title: String,
    /// The details of the first case. A field starts with its value when it is switched on.
    first: Details,
    change: DetailsChange,
    /// The verdicts that the suite's format allows.
    verdicts: Vec<Verdict>,
}

impl SeveralDetails {
    pub fn new(cases: usize, first: Details, verdicts: Vec<Verdict>) -> Self {
        let title = format!("Change {}", crate::words::count(cases, "case"));
        Self { title, first, change: DetailsChange::default(), verdicts }
    }
}

impl Dialog for SeveralDetails {
    type Answer = DetailsChange;

    fn title(&self) -> &str {
        &self.title
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let Self { first, change, verdicts, .. } = self;
        Grid::new("several").spacing([12.0, 8.0]).show(ui, |ui| {
            row(ui, "Rename", &mut change.name, "case".to_owned(), |ui, name| {
                fields::first_text_field(ui, name, 200.0).accessible_name("New name");
                ui.weak("and a number");
            });
            row(ui, "Points", &mut change.points, first.points, |ui, points| {
                ui.add(fields::points(points)).accessible_name("Points for each");
            });
            row(ui, "Students see them", &mut change.visibility, first.visibility, fields::visibility);
            row(ui, "Intended verdict", &mut change.intended, first.intended, |ui, intended| {
                fields::intended(ui, intended, verdicts)
            });
        });
        confirm(ui, "OK", Some(&self.change), DetailsChange::clone)
    }
}

/// Shows a check box and, while that is ticked, the field for the new value.
fn row<T>(ui: &mut Ui, label: &str, value: &mut Option<T>, start: T, field: impl FnOnce(&mut Ui, &mut T)) {
    let mut on = value.is_some();
    if ui.checkbox(&mut on, label).changed() {
        *value = on.then_some(start);
    }
    ui.horizontal(|ui| match value {
        Some(value) => field(ui, value),
        None => {
            ui.weak("stays as it is");
        }
    });
    ui.end_row();
}
