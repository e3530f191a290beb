//! The verdict that a click would give, beside the pointer.

use egui::{Pos2, Rect, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::app::kit::theme;
use crate::maze::Verdict;

const FROM_POINTER: Vec2 = vec2(16.0, 14.0);
const PADDING: Vec2 = vec2(7.0, 3.0);

pub fn show(ui: &Ui, canvas: Rect, pointer: Pos2, verdict: Verdict) {
    let text = format!("→ {verdict}");
    let colour = theme::verdict_colour(ui, verdict);
    let painter = ui.painter_at(canvas);
    let galley = painter.layout_no_wrap(text.clone(), theme::semibold(theme::BODY), colour);
    let size = galley.size() + 2.0 * PADDING;
    let rect = Rect::from_min_size((pointer + FROM_POINTER).min(canvas.max - size), size);
    painter.rect(rect, 6, ui.visuals().window_fill, (1.0, colour), StrokeKind::Inside);
    painter.galley(rect.min + PADDING, galley, colour);
    let response = ui.interact(rect, ui.scope_id().with("verdict chip"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}
