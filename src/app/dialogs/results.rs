//! The last grading run: programs on the left, and why the chosen one failed on the right.

use std::sync::Arc;

use egui::{Button, Key, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::{Dialog, Flow, buttons};
use crate::app::picker::Kind;
use crate::app::{App, widgets};
use crate::formats::disk;
use crate::grading::{Grading, Outcome, Report, report};
use crate::maze::Case;
use crate::workspace::Jobs;

const LIST: f32 = 300.0;
const ERROR_LINES: usize = 4;

pub struct Results;

#[derive(Clone)]
pub struct Grades {
    pub grading: Arc<Grading>,
    /// The report on show.
    pub chosen: usize,
    /// A report of them is on disk.
    pub written: bool,
}

impl Dialog for Results {
    fn title(&self) -> &str {
        "Grades"
    }

    fn width(&self) -> f32 {
        960.0
    }

    fn show(&mut self, ui: &mut Ui, app: &App) -> Flow {
        let Some(Grades { grading, chosen, .. }) = app.grades.clone() else { return Flow::Close };
        let pressed = |key| ui.input(|input| isize::from(input.key_pressed(key)));
        let mut wanted = chosen.saturating_add_signed(pressed(Key::ArrowDown) - pressed(Key::ArrowUp));
        ui.memory_mut(|memory| {
            if wanted != chosen {
                memory.move_focus(egui::FocusDirection::None)
            }
        });
        let (mut flow, height) = (Flow::Stay, super::room(ui));
        let area = |name| {
            ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height).min_scrolled_height(height)
        };
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(LIST);
                area(("programs", 0)).show(ui, |ui| {
                    ui.weak(format!("Cases passed, and points out of {}", grading.exam.most_points()));
                    for (index, report) in grading.reports.iter().enumerate() {
                        let marks =
                            format!("{}/{} {:>8}", report.passed(), report.attempts.len(), report.points_text());
                        let row = Button::selectable(index == chosen, report.submission.owner())
                            .right_text(RichText::new(marks).monospace())
                            .truncate();
                        let row =
                            ui.add(row.min_size(vec2(LIST - 14.0, 24.0))).accessible_name(report.submission.owner());
                        if row.clicked() {
                            wanted = index;
                        } else if index == wanted && index != chosen {
                            row.scroll_to_me(None);
                        }
                    }
                    grading.warnings.iter().for_each(|warning| {
                        widgets::remark(ui, Icon::TriangleAlert, ui.visuals().warn_fg_color, warning)
                    });
                });
            });
            ui.vertical(|ui| {
                if let Some((case, about)) =
                    area(("details", chosen)).show(ui, |ui| details(ui, &grading, &grading.reports[chosen])).inner
                {
                    flow = Flow::finish(move |app| app.open_graded_case(case, &about));
                }
            });
        });
        if wanted != chosen && wanted < grading.reports.len() {
            flow = Flow::finish(move |app| {
                app.grades.iter_mut().for_each(|grades| grades.chosen = wanted);
                app.show_dialog(Self);
            });
        }
        match buttons(ui, &["Close", "Feedback pages…", "Staff page…", "Gradebook CSV…"], true) {
            None => flow,
            Some(0) => Flow::Close,
            Some(choice) => Flow::finish(move |app| app.save_report(grading, choice)),
        }
    }
}

/// Returns a case that the user wants to see on the canvas, with what the program made of it.
fn details(ui: &mut Ui, grading: &Grading, report: &Report) -> Option<(Case, String)> {
    let mut wanted = None;
    ui.weak(disk::file_name(report.submission.program.as_ref())).on_hover_text(&report.submission.program);
    ui.label(report.students_text());
    ui.label(report.marks_text(&grading.exam));
    report.hints().for_each(|hint| widgets::remark(ui, Icon::Lightbulb, ui.visuals().warn_fg_color, &hint));
    report.remarks().iter().for_each(|remark| widgets::remark(ui, Icon::Info, ui.visuals().text_color(), remark));
    let small = report
        .counterexample
        .as_ref()
        .map(|small| (Case::new("counterexample", small.maze.clone()), small.expected, &small.attempt));
    let cases = grading
        .exam
        .questions
        .iter()
        .zip(&report.attempts)
        .map(|(question, attempt)| (question.case.clone(), question.expected(), attempt));
    let mut last_errors = "";
    for (case, expected, attempt) in small
        .into_iter()
        .chain(cases)
        .filter(|(_, _, attempt)| attempt.note.is_some() || attempt.outcome == Outcome::Wrong)
    {
        ui.horizontal_wrapped(|ui| {
            if ui
                .link(format!("Open {}", case.details.name))
                .on_hover_text("Show it on the canvas. F6 comes back here.")
                .clicked()
            {
                wanted = Some((case, format!("{}: {}", report.submission.owner(), attempt.summary(expected))));
            }
            ui.label(attempt.summary(expected));
        });
        if std::mem::replace(&mut last_errors, &attempt.errors) != attempt.errors && !attempt.errors.is_empty() {
            let lines: Vec<&str> = attempt.errors.trim_end().lines().collect();
            ui.label(
                RichText::new(lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n"))
                    .monospace()
                    .size(11.5)
                    .weak(),
            );
        }
    }
    wanted
}

impl App {
    /// A maze that the suite does not hold, such as a shrunk one, is added to it.
    fn open_graded_case(&mut self, case: Case, about: &str) {
        let known = self.editor.document.suite().cases.iter().position(|known| known.maze == case.maze);
        let added = if known.is_none() { " This maze was added to the suite; Undo takes it out." } else { "" };
        match known {
            Some(index) => self.show_case(index),
            None => self.add_cases(vec![case]),
        }
        self.notices.inform(format!("{about}{added} F6 goes back to the grades."));
    }

    /// `choice` is the button's place in the row.
    fn save_report(&mut self, grading: Arc<Grading>, choice: usize) {
        self.show_dialog(Results);
        let done = |news: String| {
            move |app: &mut Self| {
                app.grades.iter_mut().for_each(|grades| grades.written = true);
                app.notices.inform(news);
            }
        };
        if choice == 1 {
            return self.pick("Folder for the feedback pages", Kind::Folder, move |app, folder| {
                let done = done(format!("Wrote a page for each student to {}.", folder.display()));
                app.work(
                    "Drawing",
                    Jobs::SLOW,
                    move |_| report::feedback_pages(&grading),
                    |app, tree| app.write_tree(tree, folder, done),
                );
            });
        }
        let name = if choice == 2 { "grades.html" } else { "grades.csv" };
        self.pick("Save the report", Kind::Save(name.to_owned()), move |app, path| {
            let done = done(format!("Wrote {}.", path.display()));
            let bytes =
                move || if choice == 2 { report::staff_page(&grading).into_bytes() } else { report::csv(&grading) };
            app.write_then(move || disk::write(&path, &bytes()), done);
        });
    }
}
