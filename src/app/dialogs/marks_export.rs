//! The dialog that exports marks. It shows who will be in the file, and who will be left out, before it is saved.

use std::sync::Arc;

use egui::{Checkbox, Label, TextEdit, Ui};
use lucide_icons::Icon;

use super::dialog::{Dialog, Reply, confirm, room};
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::widgets;
use crate::fs::disk;
use crate::grader::{
    Change, ClassListNeed, ExportBlocker, ExportTarget, FileKind, Gradebook, MarksExport, MarksExportError,
    MarksExportFile,
};
use crate::plan::Plan;
use crate::words::count;

type ExportResult = Result<Plan<MarksExportFile, ExportBlocker>, MarksExportError>;

pub enum MarksExportAnswer {
    ChooseClassList(MarksExport),
    /// Record these confirmations, and show the dialog again.
    Confirm(MarksExport, Vec<Change>),
    Save {
        request: MarksExport,
        bytes: Vec<u8>,
    },
}

pub struct MarksExportDialog {
    gradebook: Arc<Gradebook>,
    request: MarksExport,
    /// The titles of the assignments in the class list.
    assignments: Vec<String>,
    /// The changes that would confirm the marks that are in review.
    confirmations: Vec<Change>,
    /// Whether the user has chosen to go on despite the blockers that are shown.
    goes_on_anyway: bool,
    jobs: Jobs,
    writing: Option<Job<ExportResult>>,
    written: Option<ExportResult>,
}

impl MarksExportDialog {
    pub fn new(gradebook: Gradebook, request: MarksExport, jobs: Jobs) -> Self {
        let mut dialog = Self {
            confirmations: gradebook.confirm_all(),
            goes_on_anyway: false,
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

    /// Starts making the file in the background, so that its blockers can be shown.
    fn write(&mut self) {
        self.goes_on_anyway = false;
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
        ui.add_enabled_ui(request.kind != FileKind::Feedback, |ui| {
            ui.horizontal(|ui| {
                ui.checkbox(&mut request.scale, "Scale to the assignment's points")
                    .on_hover_text("Multiplies the marks so that full marks equal the points on the class list.");
                ui.checkbox(&mut request.cap, "Cap at the assignment's points")
                    .on_hover_text("Lowers every mark that is above them, so extra points are dropped.");
            });
        });
        chooser.inner
    }

    /// Shows what stops the export, who is in the file, and who is left out. Returns true if the user wants to confirm
    /// the marks in review.
    fn result(&self, ui: &mut Ui) -> bool {
        let plan = match &self.written {
            Some(Ok(plan)) => plan,
            Some(Err(error)) => {
                widgets::warning(ui, &widgets::sentence(&error.to_string()));
                ui.weak("For a plain table of the marks, cancel and choose Reports > Spreadsheet.");
                return false;
            }
            None => {
                ui.weak("Working…");
                return false;
            }
        };
        for blocker in plan.blockers() {
            widgets::remark(ui, Icon::OctagonX, ui.visuals().error_fg_color, &blocker.to_string());
        }
        let file = plan.preview();
        ui.label(widgets::strong(format!("The file has {}.", count(file.students, "student"))));
        for sentence in &file.left_out {
            widgets::warning(ui, sentence);
        }
        let confirms = !self.confirmations.is_empty()
            && ui
                .button(format!("Confirm {} in review", count(self.confirmations.len(), "mark")))
                .on_hover_text("Makes the computed marks final as they are. You can undo this.")
                .clicked();
        for warning in &file.warnings {
            widgets::remark(ui, Icon::Info, ui.visuals().weak_text_color(), warning);
        }
        confirms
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
        if widgets::fixed_height(ui, "result", (room(ui) - 190.0).clamp(60.0, 260.0), |ui| self.result(ui)) {
            return Reply::Answered(MarksExportAnswer::Confirm(self.request.clone(), self.confirmations.clone()));
        }
        let plan = self.written.as_ref().and_then(|written| written.as_ref().ok()).filter(|_| self.writing.is_none());
        let is_blocked = plan.is_some_and(|plan| !plan.blockers().is_empty());
        ui.add_visible(is_blocked, Checkbox::new(&mut self.goes_on_anyway, "Export the marks as they are anyway"));
        let can_save = plan.is_some_and(|plan| plan.preview().students > 0) && (!is_blocked || self.goes_on_anyway);
        let written = can_save.then_some(&mut self.written);
        confirm(ui, "Save…", written, |written| {
            let plan = written.take().and_then(Result::ok).expect("saving is enabled only for a finished plan");
            MarksExportAnswer::Save { request: self.request.clone(), bytes: plan.accept_all().bytes }
        })
    }
}
