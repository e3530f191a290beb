//! The bar above the gradebook, with its name, the progress of grading and the main commands.

use std::time::Duration;

use egui::{Align, Label, Layout, ProgressBar, RichText, Ui};
use lucide_icons::Icon;

use super::background_grading::BackgroundGrading;
use crate::app::command::GradesCommand;
use crate::app::kit::{Controls, theme, widgets};
use crate::fs::disk;
use crate::grader::Gradebook;
use crate::words::count;

const REFRESH: Duration = Duration::from_millis(500);

pub fn show(ui: &mut Ui, gradebook: &Gradebook, running: Option<&BackgroundGrading>, controls: &mut Controls) {
    widgets::from_right(ui, |ui| {
        if let Some(running) = running {
            controls.text(ui, GradesCommand::Stop, "Stop");
            ui.visuals_mut().extreme_bg_color = theme::track_colour(ui);
            ui.add(ProgressBar::new(running.fraction()).desired_width(160.0).desired_height(8.0).fill(theme::ACCENT))
                .accessible_name("Grading");
            ui.weak(running.time_left());
            ui.ctx().request_repaint_after(REFRESH);
        } else {
            if controls.can(GradesCommand::GoOn) {
                controls.add(ui, GradesCommand::GoOn, widgets::primary("Continue grading"));
            } else {
                controls.add(ui, GradesCommand::MarksExport, widgets::primary("Export marks…"));
            }
            widgets::drop_down(ui, "Reports", |ui| {
                for report in [GradesCommand::WriteCsv, GradesCommand::WriteFeedback, GradesCommand::WriteStaffPage] {
                    controls.menu_item(ui, report, false);
                }
            });
            controls.text(ui, GradesCommand::SetUp, "Grade…");
            controls.button(ui, GradesCommand::Rubric);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| title(ui, gradebook));
    });
}

pub fn suite_has_changed(ui: &mut Ui, controls: &mut Controls) {
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::icon(Icon::TriangleAlert).color(ui.visuals().warn_fg_color));
        ui.label("The open suite has other cases or rules than the suite that gave these marks.");
        controls.button(ui, GradesCommand::UseOpenSuite);
    });
}

fn title(ui: &mut Ui, gradebook: &Gradebook) {
    let name = gradebook.path().map_or("Not kept in a gradebook".to_owned(), disk::file_name);
    let name = ui.add(Label::new(RichText::new(name).font(theme::semibold(16.0))).truncate());
    if let Some(path) = gradebook.path() {
        name.on_hover_text(format!("Every run and decision is kept at once in {}.", path.display()));
    }
    let waiting = gradebook.rows.iter().filter(|row| row.is_waiting_to_run()).count();
    let mut about =
        format!("{} on {}", count(gradebook.rows.len(), "submission"), count(gradebook.suite.cases.len(), "case"));
    if waiting > 0 {
        about += &format!(", {waiting} not run yet");
    }
    ui.add(Label::new(RichText::new(about).weak()).truncate());
}
