use egui::{Align, Label, Layout, RichText, Ui};
use lucide_icons::Icon;

use crate::app::command::{GradesCommand, SuiteCommand, WindowCommand};
use crate::app::kit::{Controls, theme, widgets};

pub fn toolbar(ui: &mut Ui, title: &str, controls: &mut Controls) {
    ui.horizontal(|ui| {
        widgets::tabs(ui, |ui| {
            controls.tab(ui, SuiteCommand::Gallery, "Cases");
            controls.tab(ui, SuiteCommand::Mistakes, "Known mistakes");
        });
        widgets::from_right(ui, |ui| {
            controls.add(ui, GradesCommand::SetUp, widgets::primary("Grade…"));
            widgets::drop_down(ui, "Export", |ui| {
                controls.menu_item(ui, SuiteCommand::Export, false);
                controls.menu_item(ui, SuiteCommand::ExportGradescope, false);
            });
            widgets::drop_down(ui, "Add", |ui| {
                controls.menu_item(ui, WindowCommand::Generate, false);
                controls.menu_item(ui, SuiteCommand::AddEmpty, false);
                controls.menu_item(ui, SuiteCommand::AddFromFile, false);
            });
            controls.icon(ui, SuiteCommand::Settings, Icon::Settings);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(RichText::new(title).font(theme::semibold(16.0))).truncate());
            });
        });
    });
}

pub fn first_steps(ui: &mut Ui, controls: &mut Controls) {
    let purpose = "A suite is the set of mazes that a class is graded on. Here you check them side by side.";
    widgets::empty_screen(ui, Icon::LayoutGrid, "No suite is open", purpose, |ui| {
        ui.vertical_centered_justified(|ui| {
            ui.spacing_mut().interact_size.y = 32.0;
            controls.add(ui, SuiteCommand::New, widgets::primary("Make a complete suite"));
            controls.button(ui, SuiteCommand::Start);
            controls.button(ui, SuiteCommand::AddToSaved);
        });
    });
}
