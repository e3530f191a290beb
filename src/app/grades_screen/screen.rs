use std::path::PathBuf;
use std::sync::Arc;

use egui::{CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::{set_up, student, table};
use crate::app::action::{Action, GradesAction, PathKind, Purpose, ReportKind, SuiteAction};
use crate::app::command::{GradesCommand, Screen, State, WindowCommand};
use crate::app::kit::{Controls, theme, widgets};
use crate::app::output::Output;
use crate::app::shell::Shell;
use crate::editor::Document;
use crate::grading::{self, Grading, GradingOptions, report};
use crate::words::count;
use crate::workspace::{Jobs, Origin};

const STUDENT_WIDTH: f32 = 340.0;

#[derive(Default)]
pub struct GradesScreen {
    pub options: GradingOptions,
    /// The form is on show although there are grades.
    setting_up: bool,
    grades: Option<Grades>,
}

struct Grades {
    grading: Arc<Grading>,
    /// The report on show.
    chosen: usize,
    /// A report of them is on disk.
    written: bool,
}

impl GradesScreen {
    pub fn has_unwritten_grades(&self) -> bool {
        self.grades.as_ref().is_some_and(|grades| !grades.written)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &Document,
        has_keys: bool,
        controls: &mut Controls,
    ) -> Option<Action> {
        let page = CentralPanel::no_frame().frame(theme::page_frame(ui));
        let Some(Grades { grading, chosen, .. }) = self.grades.as_ref().filter(|_| !self.setting_up) else {
            let has_grades = self.grades.is_some();
            return page
                .show(ui, |ui| set_up::show(ui, &mut self.options, document, has_grades))
                .inner
                .map(Action::from);
        };
        Panel::top("grades").frame(theme::panel_frame(ui, 16, 8)).show(ui, |ui| toolbar(ui, grading, controls));
        let side = Panel::right("student").frame(theme::panel_frame(ui, 16, 12)).resizable(false);
        let from_student = side.exact_size(STUDENT_WIDTH).show(ui, |ui| {
            let list = ScrollArea::vertical().id_salt(chosen).auto_shrink(false);
            list.show(ui, |ui| student::show(ui, &grading.exam, &grading.reports[*chosen])).inner
        });
        let from_table = page.show(ui, |ui| {
            ScrollArea::vertical().id_salt("warnings").max_height(80.0).min_scrolled_height(0.0).show(ui, |ui| {
                for warning in &grading.warnings {
                    widgets::warning(ui, warning);
                }
            });
            theme::card_frame(ui).inner_margin(8).show(ui, |ui| table::show(ui, grading, *chosen, has_keys)).inner
        });
        from_student.inner.map(Action::from).or(from_table.inner.map(Action::from))
    }

    pub fn state(&self, command: GradesCommand) -> State {
        State::enabled_if(command == GradesCommand::SetUp || self.grades.is_some())
    }

    pub fn run(&mut self, command: GradesCommand, shell: &mut Shell) {
        let (report, kind) = match command {
            GradesCommand::SetUp => {
                self.setting_up = true;
                return shell.send(Action::run(WindowCommand::Show(Screen::Grades)));
            }
            GradesCommand::WriteCsv => (ReportKind::Csv, PathKind::Save("grades.csv".to_owned())),
            GradesCommand::WriteStaffPage => (ReportKind::StaffPage, PathKind::Save("grades.html".to_owned())),
            GradesCommand::WriteFeedback => (ReportKind::Feedback, PathKind::Folder),
        };
        shell.ask_for_path("Save the report", kind, move |path| GradesAction::WriteReport { report, path });
    }

    pub fn perform(&mut self, action: GradesAction, origin: &Origin, shell: &mut Shell) {
        match (action, &mut self.grades) {
            (GradesAction::ChoosePrograms(kind), _) => {
                shell.ask_for_path("Programs to grade", kind, GradesAction::SetPrograms)
            }
            (GradesAction::SetPrograms(path), _) => self.options.programs = vec![path],
            (GradesAction::CloseSetUp, _) => self.setting_up = false,
            (GradesAction::Start, _) => shell.send(SuiteAction::Check(Purpose::Grading)),
            (GradesAction::Grade(exam), _) => {
                let options = GradingOptions { suite_paths: origin.paths(), ..self.options.clone() };
                shell.work("Grading", Jobs::SLOW, move |progress| {
                    match grading::grade(Arc::unwrap_or_clone(exam), &options, progress) {
                        Ok(grading) => GradesAction::Graded(Box::new(grading)).into(),
                        Err(error) => Action::Fail(widgets::sentence(&error.to_string())),
                    }
                });
            }
            (GradesAction::Graded(grading), _) => {
                self.grades = Some(Grades { grading: grading.into(), chosen: 0, written: false });
                self.setting_up = false;
            }
            (GradesAction::Choose(student), Some(grades)) => grades.chosen = student,
            (GradesAction::WriteReport { report, path }, Some(grades)) => {
                let grading = grades.grading.clone();
                shell.work("Writing", Jobs::SLOW, move |_| write_report(&grading, report, path));
            }
            (GradesAction::ReportWritten, Some(grades)) => grades.written = true,
            (GradesAction::Choose(_) | GradesAction::WriteReport { .. } | GradesAction::ReportWritten, None) => {}
        }
    }
}

fn toolbar(ui: &mut Ui, grading: &Grading, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(count(grading.reports.len(), "hand-in")).font(theme::semibold(16.0)));
        ui.weak(format!("on {}", count(grading.exam.questions.len(), "case")));
        let waiting = grading.count_to_review();
        if waiting > 0 {
            ui.colored_label(ui.visuals().warn_fg_color, format!("{waiting} to review"));
        }
        widgets::from_right(ui, |ui| {
            controls.add(ui, GradesCommand::WriteCsv, widgets::primary("Gradebook CSV…"));
            controls.button(ui, GradesCommand::WriteStaffPage);
            controls.button(ui, GradesCommand::WriteFeedback);
            controls.text(ui, GradesCommand::SetUp, "Grade again…");
        });
    });
}

fn write_report(grading: &Grading, kind: ReportKind, path: PathBuf) -> Action {
    let done = Action::Inform(format!("Wrote {}.", path.display())).then(GradesAction::ReportWritten);
    match kind {
        ReportKind::Csv => Action::write(Output::File { path, bytes: report::csv(grading) }, done),
        ReportKind::StaffPage => Action::write(Output::File { path, bytes: report::staff_page(grading).into() }, done),
        ReportKind::Feedback => {
            Action::offer_to_write(Output::Folder { folder: path, tree: report::feedback_pages(grading).into() }, done)
        }
    }
}
