//! The dialog that exports marks. It shows who will be in the file, and who will be left out, before it is saved.

use std::sync::Arc;

use egui::{Label, TextEdit, Ui};

use super::dialog::{Dialog, Reply, confirm, room};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::widgets;
use crate::fs::disk;
use crate::grader::{ClassListNeed, ExportTarget, Gradebook, MarksExport, MarksExportError, MarksExportFile};
use crate::words::count;

type ExportResult = Result<MarksExportFile, MarksExportError>;

pub enum MarksExportAnswer {
    ChooseClassList(MarksExport),
    Save { request: MarksExport, bytes: Vec<u8> },
}

pub struct MarksExportDialog {
    gradebook: Arc<Gradebook>,
    request: MarksExport,
    /// The titles of the assignments in the class list.
    assignments: Vec<String>,
    jobs: Jobs,
    writing: Option<Job<ExportResult>>,
    written: Option<ExportResult>,
}

impl MarksExportDialog {
    pub fn new(gradebook: Gradebook, request: MarksExport, jobs: Jobs) -> Self {
        let mut dialog = Self {
            gradebook: Arc::new(gradebook),
            request,
            assignments: Vec::new(),
            jobs,
            writing: None,
            written: None,
        };
        dialog.write();
        dialog
    }

    /// Starts making the file in the background, so that its warnings can be shown.
    fn write(&mut self) {
        let (gradebook, request) = (self.gradebook.clone(), self.request.clone());
        self.assignments = request.class_list.iter().flat_map(|list| list.assignments(request.system)).collect();
        self.writing = Some(self.jobs.start(Jobs::SLOW, move |_| gradebook.export_marks(&request)));
    }

    /// Shows the choices. Returns true if the user wants to choose a class list.
    fn form(&mut self, ui: &mut Ui) -> bool {
        let request = &mut self.request;
        widgets::tabs(ui, |ui| {
            for &system in ExportTarget::all() {
                if ui.add(widgets::quiet(system.title(), request.system == system)).clicked()
                    && request.system != system
                {
                    *request = MarksExport { system, kind: system.kinds()[0], class_list: None, ..request.clone() };
                }
            }
        });
        ui.horizontal(|ui| {
            for kind in request.system.kinds() {
                ui.radio_value(&mut request.kind, kind, format!("{} (.{})", kind.title(), kind.extension()));
            }
        });
        ui.add_enabled_ui(request.system.wants_assignment(request.kind), |ui| {
            ui.horizontal(|ui| {
                let label = ui.label("Assignment");
                let mut title = request.assignment.clone().unwrap_or_default();
                if !self.assignments.is_empty() {
                    widgets::drop_down(ui, "Choose", |ui| {
                        for known in &self.assignments {
                            ui.selectable_value(&mut title, known.clone(), known);
                        }
                    });
                }
                let field = TextEdit::singleline(&mut title).hint_text("Its exact title in the course system");
                ui.add(field.desired_width(f32::INFINITY)).labelled_by(label.id);
                request.assignment = Some(title).filter(|title| !title.is_empty());
            });
        });
        let need = request.class_list_need(self.gradebook.rows.iter().map(|row| &*row.submission));
        let chooser = ui.add_enabled_ui(need != ClassListNeed::Unused, |ui| {
            let row = ui.horizontal(|ui| {
                let clicked = ui.button("Class list…").clicked();
                let wanted = if need == ClassListNeed::Required { "Needed" } else { "Optional" };
                let about = match &request.class_list {
                    Some(list) => disk::file_name(list.path()),
                    None => {
                        format!("{wanted}: the {} from {}", request.system.class_list_title(), request.system.title())
                    }
                };
                ui.add(Label::new(about).truncate());
                clicked
            });
            row.inner
        });
        chooser.inner
    }
}

impl Dialog for MarksExportDialog {
    type Answer = MarksExportAnswer;

    fn title(&self) -> &str {
        "Export marks"
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn show(&mut self, ui: &mut Ui) -> Reply<Self::Answer> {
        let before = self.request.clone();
        if self.form(ui) {
            return Reply::Answered(MarksExportAnswer::ChooseClassList(self.request.clone()));
        }
        if self.request != before {
            self.write();
        }
        if let Some(result) = self.writing.as_ref().and_then(Job::poll) {
            self.written = result.ok();
            self.writing = None;
        }
        ui.separator();
        widgets::fixed_height(ui, "result", (room(ui) - 130.0).clamp(60.0, 220.0), |ui| match &self.written {
            Some(Ok(file)) => {
                ui.label(widgets::strong(format!("The file has {}.", count(file.students, "student"))));
                for warning in &file.warnings {
                    widgets::warning(ui, warning);
                }
            }
            Some(Err(error)) => widgets::warning(ui, &widgets::sentence(&error.to_string())),
            None => drop(ui.weak("Working…")),
        });
        let file = self.written.as_ref().and_then(|written| written.as_ref().ok()).filter(|_| self.writing.is_none());
        confirm(ui, "Save…", file, |file| MarksExportAnswer::Save {
            request: self.request.clone(),
            bytes: file.bytes.clone(),
        })
    }
}
