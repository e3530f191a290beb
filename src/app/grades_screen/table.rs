//! A row for each student and a column for each case.

use egui::{Align2, Color32, FontId, Key, Rect, ScrollArea, Sense, Ui, WidgetInfo, pos2, vec2};
use lucide_icons::Icon;

use crate::app::action::GradesAction;
use crate::app::kit::theme;
use crate::grading::{Grading, Outcome, Report};
use crate::maze::Verdict;

const ROW: f32 = 28.0;
const NAME: f32 = 170.0;
const FIGURE: f32 = 64.0;
const CASE: f32 = 19.0;
const FIRST_CASE: f32 = NAME + 2.0 * FIGURE + 16.0;

pub fn show(ui: &mut Ui, grading: &Grading, chosen: usize, has_keys: bool) -> Option<GradesAction> {
    let pressed = |key| isize::from(has_keys && ui.input(|input| input.key_pressed(key)));
    let by_key = chosen.saturating_add_signed(pressed(Key::ArrowDown) - pressed(Key::ArrowUp));
    let mut wanted = by_key.min(grading.reports.len().saturating_sub(1));
    let width = (FIRST_CASE + CASE * grading.exam.questions.len() as f32 + 12.0).max(ui.available_width());
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        heading(ui, width, grading);
        ScrollArea::vertical().auto_shrink([true, false]).show_rows(ui, ROW, grading.reports.len(), |ui, rows| {
            if wanted != chosen {
                let top = ui.cursor().min + vec2(0.0, (wanted as f32 - rows.start as f32) * ROW);
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)), None);
            }
            for index in rows {
                if row(ui, width, &grading.reports[index], index == chosen) {
                    wanted = index;
                }
            }
        });
    });
    (wanted != chosen).then_some(GradesAction::Choose(wanted))
}

fn heading(ui: &mut Ui, width: f32, grading: &Grading) {
    let (_, rect) = ui.allocate_space(vec2(width, ROW));
    let points = format!("Of {}", grading.exam.most_points());
    figures(ui, rect, ["Student", &points, "Passed"], &theme::semibold(12.5));
    for (index, case) in grading.exam.questions.iter().enumerate() {
        let colour = theme::verdict_colour(ui, case.expected());
        case_cell(ui, rect, index, &(index + 1).to_string(), FontId::proportional(10.5), colour);
    }
    ui.painter().hline(rect.x_range(), rect.bottom(), ui.visuals().widgets.noninteractive.bg_stroke);
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, width: f32, report: &Report, chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW), Sense::CLICK);
    let owner = report.submission.owner();
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, &owner));
    if chosen {
        ui.painter().rect_filled(rect, 5, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 5, ui.visuals().faint_bg_color);
    }
    let passed = format!("{}/{}", report.passed(), report.attempts.len());
    figures(ui, rect, [&owner, &report.points_text(), &passed], &FontId::proportional(theme::BODY));
    if report.needs_a_person() {
        let (flag, place) = (Icon::Flag.unicode(), pos2(rect.left() + NAME + FIGURE + 3.0, rect.center().y));
        ui.painter().text(place, Align2::LEFT_CENTER, flag, FontId::proportional(13.0), ui.visuals().warn_fg_color);
    }
    for (index, attempt) in report.attempts.iter().enumerate() {
        let (mark, colour) = match attempt.outcome {
            Outcome::Pass => (Icon::Check, theme::verdict_colour(ui, Verdict::Alive).gamma_multiply(0.55)),
            Outcome::Wrong => (Icon::X, ui.visuals().error_fg_color),
            Outcome::Crash => (Icon::Zap, ui.visuals().error_fg_color),
            Outcome::Timeout => (Icon::Clock, ui.visuals().warn_fg_color),
            Outcome::NoAnswer | Outcome::NeedsPython2 => (Icon::Minus, ui.visuals().weak_text_color()),
        };
        case_cell(ui, rect, index, &mark.unicode().to_string(), FontId::proportional(13.0), colour);
    }
    response.clicked()
}

fn figures(ui: &Ui, row: Rect, [name, points, passed]: [&str; 3], font: &FontId) {
    let colour = ui.visuals().text_color();
    let at = |x: f32| pos2(row.left() + x, row.center().y);
    let for_name = ui.painter().with_clip_rect(Rect::everything_left_of(row.left() + NAME));
    for_name.text(at(8.0), Align2::LEFT_CENTER, name, font.clone(), colour);
    ui.painter().text(at(NAME + FIGURE), Align2::RIGHT_CENTER, points, font.clone(), colour);
    ui.painter().text(at(NAME + 2.0 * FIGURE), Align2::RIGHT_CENTER, passed, font.clone(), colour);
}

fn case_cell(ui: &Ui, row: Rect, index: usize, text: &str, font: FontId, colour: Color32) {
    let centre = pos2(row.left() + FIRST_CASE + CASE * (index as f32 + 0.5), row.center().y);
    if ui.clip_rect().expand(CASE).contains(centre) {
        ui.painter().text(centre, Align2::CENTER_CENTER, text, font, colour);
    }
}
