use egui::{Label, Ui};
use lucide_icons::Icon;

use crate::app::command::SuiteCommand;
use crate::app::kit::{Controls, widgets};
use crate::editor::Document;
use crate::words::grouped;

/// Shows the bar that names the suite's current case, and steps to the others.
pub fn case_bar(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    widgets::from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        controls.icon(ui, SuiteCommand::Duplicate, Icon::Copy);
        controls.icon(ui, SuiteCommand::Details, Icon::Pencil);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            controls.icon(ui, SuiteCommand::PreviousCase, Icon::ChevronLeft);
            controls.icon(ui, SuiteCommand::NextCase, Icon::ChevronRight);
            ui.spacing_mut().item_spacing.x = 10.0;
            ui.weak(format!("Case {} of {}", grouped(document.current() + 1), grouped(document.suite().cases.len())));
            ui.add(Label::new(widgets::strong(&document.case().details.name)).truncate());
        });
    });
}
