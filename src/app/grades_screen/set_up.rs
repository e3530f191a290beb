use egui::{TextEdit, Ui};
use lucide_icons::Icon;

use crate::app::action::{GradesAction, PathKind};
use crate::app::kit::widgets;
use crate::editor::Document;
use crate::grading::GradingOptions;
use crate::words::count;

/// Whom to grade, and how. `has_grades` says that there are earlier grades to go back to.
pub fn show(ui: &mut Ui, options: &mut GradingOptions, document: &Document, has_grades: bool) -> Option<GradesAction> {
    let mazes = if document.is_suite() {
        format!("the suite's {}", count(document.suite().cases.len(), "case"))
    } else {
        "the one maze that is open. For a whole set, make a suite first".to_owned()
    };
    let purpose = format!("Runs each student's program on {mazes}.");
    widgets::empty_screen(ui, Icon::GraduationCap, "Grade a class", &purpose, |ui| {
        let mut action = None;
        ui.label(widgets::strong("Programs"));
        match options.programs.first() {
            Some(path) => ui.label(path.display().to_string()),
            None => ui.weak("One program, or a folder or zip with a file or a folder for each student."),
        };
        ui.horizontal(|ui| {
            for (label, kind) in [("Choose a folder…", PathKind::Folder), ("Choose a file or zip…", PathKind::File)]
            {
                if ui.button(label).clicked() {
                    action = Some(GradesAction::ChoosePrograms(kind));
                }
            }
        });
        ui.add_space(6.0);
        let label = ui.label(widgets::strong("Command, with {} for the program"));
        ui.add(TextEdit::singleline(&mut options.command).desired_width(f32::INFINITY)).labelled_by(label.id);
        ui.checkbox(&mut options.shrink, "Find a small maze that shows each fault (slower)");
        if cfg!(target_os = "linux") {
            ui.checkbox(&mut options.contained, "Contain the programs")
                .on_hover_text("Each writes only in its own folder, and cannot read the suite or others' work.");
        }
        if !(cfg!(target_os = "linux") && options.contained) {
            widgets::warning(ui, "The programs can read and change all that you can.");
        }
        widgets::from_right(ui, |ui| {
            if ui.add_enabled(!options.programs.is_empty(), widgets::primary("Grade")).clicked() {
                action = Some(GradesAction::Start);
            }
            if has_grades && ui.button("Back to the grades").clicked() {
                action = Some(GradesAction::CloseSetUp);
            }
        });
        action
    })
}
