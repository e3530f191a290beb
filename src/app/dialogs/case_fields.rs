//! Fields for what staff say about a case.

use egui::Ui;

use crate::maze::{Verdict, Visibility};

pub fn visibility(ui: &mut Ui, visibility: &mut Visibility) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.selectable_value(visibility, Visibility::Visible, "Always");
    ui.selectable_value(visibility, Visibility::Hidden, "Never");
    ui.selectable_value(visibility, Visibility::AfterDueDate, "After the due date");
    ui.selectable_value(visibility, Visibility::AfterPublished, "With their marks");
}

pub fn intended(ui: &mut Ui, intended: &mut Option<Verdict>) {
    ui.spacing_mut().item_spacing.x = 2.0;
    for verdict in Verdict::ALL {
        ui.selectable_value(intended, Some(verdict), verdict.to_string())
            .accessible_name(format!("Meant to be {verdict}"));
    }
    ui.selectable_value(intended, None, "No claim");
}
