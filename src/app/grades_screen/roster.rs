//! The list of the submissions in a download, which is shown before anything is run.

use std::collections::HashMap;

use egui::{ComboBox, Label, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use crate::app::kit::widgets;
use crate::grader::{Download, Submission};

const ROW: f32 = 26.0;

/// Shows the list. `mains` maps a submission's `program` to the main file that the user chose for it.
pub fn show(ui: &mut Ui, download: &Download, mains: &mut HashMap<String, String>) {
    ScrollArea::vertical().id_salt("warnings").max_height(90.0).min_scrolled_height(0.0).show(ui, |ui| {
        for warning in &download.warnings {
            widgets::warning(ui, warning);
        }
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    let widths = [0.27, 0.13, 0.27, 0.33].map(|share| (ui.available_width() - 40.0) * share);
    ui.horizontal(|ui| {
        for (width, title) in widths.into_iter().zip(["Student", "Id", "Main file", "Notes"]) {
            cell(ui, width, |ui| ui.label(widgets::strong(title)));
        }
    });
    ui.separator();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW, download.submissions.len(), |ui, shown| {
        for submission in &download.submissions[shown] {
            ui.horizontal(|ui| {
                cell(ui, widths[0], |ui| {
                    ui.add(Label::new(&submission.owner).truncate()).on_hover_text(&submission.program)
                });
                cell(ui, widths[1], |ui| ui.add(Label::new(submission.id.as_deref().unwrap_or_default()).truncate()));
                cell(ui, widths[2], |ui| main_file(ui, submission, mains));
                cell(ui, widths[3], |ui| notes(ui, submission));
            });
        }
    });
}

fn cell<R>(ui: &mut Ui, width: f32, add: impl FnOnce(&mut Ui) -> R) {
    ui.allocate_ui_with_layout(vec2(width, ROW), egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_size(vec2(width, ROW));
        add(ui);
    });
}

fn main_file(ui: &mut Ui, submission: &Submission, mains: &mut HashMap<String, String>) {
    const BEST: &str = "The one that answers";
    if submission.programs.len() < 2 {
        ui.add(Label::new(submission.programs.concat()).truncate());
        return;
    }
    let mut chosen = mains.remove(&submission.program);
    let shown = chosen.clone().unwrap_or_else(|| BEST.to_owned());
    let list = ComboBox::from_id_salt(&submission.program).selected_text(shown).width(ui.available_width()).truncate();
    let list = list.show_ui(ui, |ui| {
        ui.selectable_value(&mut chosen, None, BEST);
        for program in &submission.programs {
            ui.selectable_value(&mut chosen, Some(program.clone()), program);
        }
    });
    list.response.accessible_name(format!("Main file of {}", submission.owner));
    mains.extend(chosen.map(|file| (submission.program.clone(), file)));
}

fn notes(ui: &mut Ui, submission: &Submission) {
    if submission.unmarked.is_some() {
        ui.label(widgets::icon(Icon::Flag).color(ui.visuals().warn_fg_color));
    }
    let late = submission.late.then(|| "Late.".to_owned());
    let mut notes: Vec<String> = submission.unmarked.iter().chain(&late).chain(&submission.remarks).cloned().collect();
    if submission.unmarked.is_none() {
        notes.extend(submission.doubts.iter().map(|doubt| doubt.reason().to_owned()));
    }
    ui.add(Label::new(RichText::new(notes.join(" ")).weak()).truncate());
}
