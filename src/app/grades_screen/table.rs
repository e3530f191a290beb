//! A row for each student and a column for each case. Only the rows in view are drawn.

use egui::{Align2, FontId, Id, Key, Rect, ScrollArea, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};
use lucide_icons::Icon;

use super::row_listing::{Column, RowListing};
use crate::app::kit::theme;
use crate::grader::{CaseOutcome, Gradebook, GradebookRow, MarkStatus, RowId};
use crate::maze::Verdict;
use crate::suite::PreparedCase;

const ROW: f32 = 26.0;
const NAME: f32 = 122.0;
const POINTS: f32 = 52.0;
const FLAG: f32 = 18.0;
const PASSED: f32 = 40.0;
const FIRST_CASE: f32 = NAME + POINTS + FLAG + PASSED + 10.0;
const CASE_WIDTHS: std::ops::RangeInclusive<f32> = 8.0..=20.0;
const MARGIN: f32 = 10.0;

pub enum TableClick {
    Row(RowId),
    Heading(Column),
}

#[derive(Clone, Copy)]
struct Widths {
    case: f32,
    whole: f32,
}

pub fn show(
    ui: &mut Ui,
    gradebook: &Gradebook,
    listing: &RowListing,
    chosen: Option<RowId>,
    has_keys: bool,
) -> Option<TableClick> {
    let cases = gradebook.suite.cases.len() as f32;
    let case = ((ui.available_width() - FIRST_CASE - MARGIN) / cases).clamp(*CASE_WIDTHS.start(), *CASE_WIDTHS.end());
    let widths = Widths { case, whole: (FIRST_CASE + case * cases + MARGIN).max(ui.available_width()) };
    let row_at = |place: usize| &gradebook.rows[listing.shown[place]];
    let pressed = |key| isize::from(has_keys && ui.input(|input| input.key_pressed(key)));
    let step = pressed(Key::ArrowDown) - pressed(Key::ArrowUp);
    let by_key = (step != 0 && !listing.shown.is_empty()).then(|| {
        let place = (0..listing.shown.len()).position(|place| Some(row_at(place).id) == chosen);
        place.map_or(0, |place| place.saturating_add_signed(step).min(listing.shown.len() - 1))
    });
    let mut click = by_key.map(|place| TableClick::Row(row_at(place).id));
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        if let Some(column) = heading(ui, widths, gradebook, listing) {
            click = Some(TableClick::Heading(column));
        }
        if listing.shown.is_empty() {
            ui.add_space(8.0);
            ui.weak("  Nobody is in this list.");
        }
        ScrollArea::vertical().auto_shrink([true, false]).show_rows(ui, ROW, listing.shown.len(), |ui, places| {
            if let Some(place) = by_key {
                let top = ui.cursor().min + vec2(0.0, (place as f32 - places.start as f32) * ROW);
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW)), None);
            }
            for shown in places.map(row_at) {
                if row(ui, widths, shown, Some(shown.id) == chosen) {
                    click = Some(TableClick::Row(shown.id));
                }
            }
        });
    });
    click
}

/// Draws the headings, and returns the column that was clicked.
fn heading(ui: &mut Ui, widths: Widths, gradebook: &Gradebook, listing: &RowListing) -> Option<Column> {
    let (_, rect) = ui.allocate_space(vec2(widths.whole, ROW));
    let part = |left: f32, width: f32| Rect::from_min_size(rect.min + vec2(left, 0.0), vec2(width, ROW));
    let mut clicked = None;
    let mut sorter = |place: Rect, column: Column, name: &str| {
        let response = ui.interact(place, Id::unique(("heading", place.left() as i32)), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, format!("Sort by {name}")));
        if response.hovered() || listing.order == column {
            ui.painter().rect_filled(place, 4, ui.visuals().faint_bg_color);
        }
        if response.clicked() {
            clicked = Some(column);
        }
        response
    };
    sorter(part(0.0, NAME), Column::Student, "student");
    sorter(part(NAME, POINTS + 4.0), Column::Points, "points");
    sorter(part(NAME + POINTS + 8.0, FLAG + PASSED - 4.0), Column::Passed, "cases passed");
    for (index, case) in gradebook.suite.cases.iter().enumerate() {
        let place = part(FIRST_CASE + widths.case * index as f32, widths.case);
        if ui.is_rect_visible(place) {
            sorter(place, Column::Case(index), case.name()).on_hover_text(format!(
                "{}: {}",
                case.name(),
                case.expected()
            ));
        }
    }
    verdict_bands(ui, part(FIRST_CASE, widths.case), &gradebook.suite.cases);
    let out_of = format!("Of {}", gradebook.scheme.out_of);
    figures(ui, rect, ["Student", &out_of, "Passed"], &theme::semibold(12.5));
    ui.painter().hline(rect.x_range(), rect.bottom(), ui.visuals().widgets.noninteractive.bg_stroke);
    clicked
}

/// Labels each run of cases that have the same verdict. A narrow run gets only the verdict's first letter.
fn verdict_bands(ui: &Ui, first_case: Rect, cases: &[PreparedCase]) {
    let mut left = first_case.left();
    for stretch in cases.chunk_by(|one, next| one.expected() == next.expected()) {
        let width = first_case.width() * stretch.len() as f32;
        let word = stretch[0].expected().to_string();
        let colour = theme::verdict_colour(ui, stretch[0].expected());
        let text = if width > 44.0 { &word } else { &word[..1] };
        let centre = pos2(left + width / 2.0, first_case.center().y);
        ui.painter().text(centre, Align2::CENTER_CENTER, text, theme::semibold(10.5), colour);
        ui.painter().hline(left + 1.5..=left + width - 1.5, first_case.bottom() - 3.0, Stroke::new(1.5, colour));
        left += width;
    }
}

/// Draws a student's row, and returns true if it was clicked.
fn row(ui: &mut Ui, widths: Widths, row: &GradebookRow, is_chosen: bool) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(widths.whole, ROW), Sense::CLICK);
    let owner = &row.submission.owner;
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, format!("{owner}: {}", row.points_text())));
    if is_chosen {
        ui.painter().rect_filled(rect, 5, ui.visuals().selection.bg_fill);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 5, ui.visuals().faint_bg_color);
    }
    let points =
        row.points().map_or(if row.is_waiting_to_run() { "" } else { "none" }.to_owned(), |points| points.to_string());
    let passed = row.main_trial().map(|_| row.counted_passes().to_string()).unwrap_or_default();
    figures(ui, rect, [owner, &points, &passed], &FontId::proportional(theme::BODY));
    let sign = if row.is_waiting_to_run() {
        Some((Icon::Hourglass, ui.visuals().weak_text_color()))
    } else if row.status() != MarkStatus::Final {
        Some((Icon::Flag, ui.visuals().warn_fg_color))
    } else if row.is_confirmed() {
        Some((Icon::Check, ui.visuals().hyperlink_color))
    } else {
        row.decision.points.map(|_| (Icon::Pencil, ui.visuals().hyperlink_color))
    };
    if let Some((icon, colour)) = sign {
        let place = pos2(rect.left() + NAME + POINTS + 4.0, rect.center().y);
        ui.painter().text(place, Align2::LEFT_CENTER, icon.unicode(), FontId::proportional(12.0), colour);
    }
    for (index, outcome) in row.counted_outcomes().into_iter().enumerate() {
        let centre = pos2(rect.left() + FIRST_CASE + widths.case * (index as f32 + 0.5), rect.center().y);
        if ui.clip_rect().expand(widths.case).contains(centre) {
            outcome_sign(ui, centre, (widths.case * 0.32).min(4.0), outcome);
        }
    }
    response.clicked()
}

/// Draws the sign for an outcome. Each has its own shape, which can be recognised even in a narrow column.
pub fn outcome_sign(ui: &Ui, centre: egui::Pos2, radius: f32, outcome: CaseOutcome) {
    let (painter, visuals) = (ui.painter(), ui.visuals());
    let square = Rect::from_center_size(centre, egui::Vec2::splat(2.0 * radius));
    match outcome {
        CaseOutcome::Pass => {
            painter.circle_filled(centre, 1.6, theme::verdict_colour(ui, Verdict::Alive).gamma_multiply(0.7))
        }
        CaseOutcome::Wrong => {
            let stroke = Stroke::new(1.5, visuals.error_fg_color);
            painter.line_segment([square.left_top(), square.right_bottom()], stroke);
            painter.line_segment([square.right_top(), square.left_bottom()], stroke)
        }
        CaseOutcome::Crash => painter.rect_filled(square, 1, visuals.error_fg_color),
        CaseOutcome::Timeout => painter.circle_stroke(centre, radius - 0.4, Stroke::new(1.3, visuals.warn_fg_color)),
        CaseOutcome::NoAnswer | CaseOutcome::NeedsPython2 => {
            painter.hline(square.x_range(), centre.y, Stroke::new(1.5, visuals.weak_text_color()))
        }
    };
}

/// Draws the three text columns of a row.
fn figures(ui: &Ui, row: Rect, [name, points, passed]: [&str; 3], font: &FontId) {
    let colour = ui.visuals().text_color();
    let at = |x: f32| pos2(row.left() + x, row.center().y);
    let mut job = egui::text::LayoutJob::simple_singleline(name.to_owned(), font.clone(), colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(NAME + 4.0);
    let name = ui.painter().layout_job(job);
    ui.painter().galley(at(6.0) - vec2(0.0, name.size().y / 2.0), name, colour);
    ui.painter().text(at(NAME + POINTS), Align2::RIGHT_CENTER, points, font.clone(), colour);
    ui.painter().text(at(NAME + POINTS + FLAG + PASSED), Align2::RIGHT_CENTER, passed, font.clone(), colour);
}
