use egui::{Label, Panel, Ui};
use lucide_icons::Icon;

use crate::app::command::{SuiteCommand, ViewCommand};
use crate::app::kit::{Controls, theme, widgets};
use crate::editor::Document;
use crate::words::grouped;

/// Shows the bar that names the suite's current case, and steps to the others. A lone maze has no such bar.
pub fn case_bar(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    if document.is_suite() {
        Panel::top("case").frame(theme::panel_frame(ui, 8, 3)).show(ui, |ui| contents(ui, document, controls));
    }
}

fn contents(ui: &mut Ui, document: &Document, controls: &mut Controls) {
    widgets::from_right(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        controls.icon(ui, SuiteCommand::Duplicate, Icon::Copy);
        controls.icon(ui, SuiteCommand::Details, Icon::Pencil);
        ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
            controls.icon(ui, SuiteCommand::PreviousCase, Icon::ChevronLeft);
            controls.icon(ui, SuiteCommand::NextCase, Icon::ChevronRight);
            ui.spacing_mut().item_spacing.x = 10.0;
            ui.weak(format!("Case {} of {}", grouped(document.current() + 1), grouped(document.suite().cases.len())));
            // A name often says the verdict.
            if !controls.is_on(ViewCommand::Practise) {
                ui.add(Label::new(widgets::strong(&document.case().details.name)).truncate());
            }
        });
    });
}
