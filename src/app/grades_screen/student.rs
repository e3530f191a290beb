//! The chosen student: the mark, what it is made of, and each failure.

use egui::{RichText, Ui};
use lucide_icons::Icon;

use crate::app::action::SuiteAction;
use crate::app::kit::{theme, widgets};
use crate::formats::disk;
use crate::grading::{Attempt, Exam, Outcome, Report};
use crate::maze::{Case, Verdict};

const ERROR_LINES: usize = 4;
const TIER_NAMES: [&str; 4] =
    ["Starts without an error", "ALIVE and STUCK are right", "Every verdict is right", "A variation"];

pub fn show(ui: &mut Ui, exam: &Exam, report: &Report) -> Option<SuiteAction> {
    ui.heading(report.submission.owner());
    ui.weak(disk::file_name(report.submission.program.as_ref())).on_hover_text(&report.submission.program);
    if !report.submission.students.is_empty() {
        ui.label(report.students_text());
    }
    marks(ui, exam, report);
    for line in report.review_lines() {
        widgets::remark(ui, Icon::Flag, ui.visuals().warn_fg_color, &line);
    }
    if !report.review.is_empty() {
        ui.weak("To accept a slip, tick it in the suite's settings and grade again.");
    }
    for (index, mistake) in report.likely.iter().enumerate() {
        let lead = if index == 0 { "Likely mistake" } else { "Or else" };
        let text = format!("{lead}: {}. {}", mistake.title().to_lowercase(), mistake.hint);
        widgets::remark(ui, Icon::Lightbulb, ui.visuals().warn_fg_color, &text);
    }
    for remark in report.remarks() {
        widgets::remark(ui, Icon::Info, ui.visuals().text_color(), &remark);
    }
    failures(ui, exam, report)
}

fn marks(ui: &mut Ui, exam: &Exam, report: &Report) {
    let Some(marks) = &report.marks else {
        ui.label(RichText::new("Not marked").font(theme::semibold(24.0)).weak());
        return;
    };
    ui.label(RichText::new(format!("{} of {}", marks.points, exam.most_points())).font(theme::semibold(24.0)));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 21.0;
        for (tier, earned) in marks.tiers.iter().enumerate() {
            ui.horizontal(|ui| {
                ui.label(TIER_NAMES[tier]);
                widgets::from_right(ui, |ui| ui.weak(format!("{earned} of {}", exam.tier_points()[tier])));
            });
        }
    });
    ui.separator();
}

fn failures(ui: &mut Ui, exam: &Exam, report: &Report) -> Option<SuiteAction> {
    let mut action = None;
    let mut last_errors = String::new();
    let mut failure = |case: &Case, expected: Verdict, attempt: &Attempt| {
        if attempt.note.is_none() && attempt.outcome != Outcome::Wrong {
            return;
        }
        let summary = attempt.summary(expected);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let link = ui.link(&case.details.name).accessible_name(format!("Open {}", case.details.name));
            if link.on_hover_text("Show it on the canvas. F6 comes back here.").clicked() {
                let about = format!("{}: {summary}", report.submission.owner());
                action = Some(SuiteAction::ShowGraded { case: case.clone(), about });
            }
            ui.label(&summary);
        });
        if attempt.errors != last_errors && !attempt.errors.is_empty() {
            let lines: Vec<&str> = attempt.errors.trim_end().lines().collect();
            ui.label(RichText::new(lines[lines.len().saturating_sub(ERROR_LINES)..].join("\n")).monospace().weak());
        }
        last_errors.clone_from(&attempt.errors);
    };
    if let Some(small) = &report.counterexample {
        failure(&Case::new("counterexample", small.maze.clone()), small.expected, &small.attempt);
    }
    for (set, attempt) in exam.questions.iter().zip(&report.attempts) {
        failure(&set.case, set.expected(), attempt);
    }
    action
}
