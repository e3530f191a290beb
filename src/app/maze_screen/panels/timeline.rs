use egui::{Align2, CursorIcon, FontId, Rect, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::kit::theme::{self, colour};
use crate::render::replay::{Replay, Segment};
use crate::render::{Ink, Palette};

/// The narrowest segment. If the segments would be narrower, the timeline is one plain bar.
const SMALLEST_SEGMENT: f32 = 6.0;

/// Shows a segment for each part of the replay, filled up to `position`. Returns the position that the user drags to.
pub fn timeline(ui: &mut Ui, replay: &dyn Replay, position: Option<f64>) -> Option<f64> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::slider(true, position.unwrap_or(0.0), "Timeline"));
    let parts = replay.part_count();
    let head = rect.left() + (position.unwrap_or(0.0) / parts as f64) as f32 * rect.width();
    let width = rect.width() / parts as f32;
    if width < SMALLEST_SEGMENT {
        let label = crate::words::count(parts, "pour");
        paint_segment(ui, rect, &Segment { label, ink: Ink::Safe }, head);
    } else {
        for part in 0..parts {
            let place =
                Rect::from_min_size(pos2(rect.left() + part as f32 * width, rect.top()), vec2(width, rect.height()));
            paint_segment(ui, place.shrink2(vec2(1.0, 0.0)), &replay.segment(part), head);
        }
    }
    if position.is_some() {
        let handle = Rect::from_center_size(pos2(head, rect.center().y), vec2(4.0, 28.0));
        ui.painter().rect_filled(handle, 2, ui.visuals().text_color());
    }
    let at = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    Some(f64::from((at.x - rect.left()) / rect.width()) * parts as f64)
}

/// Draws one segment. The part left of `head` has been played, and has its full colour.
fn paint_segment(ui: &Ui, rect: Rect, segment: &Segment, head: f32) {
    let palette = theme::palette(ui);
    let fill = colour(palette.fill(segment.ink));
    let on_fill = if segment.ink == Ink::Merged { palette.mark(Ink::Merged) } else { Palette::Light.text() };
    for (side, fill, text) in [
        (Rect::everything_left_of(head), fill, on_fill),
        (Rect::everything_right_of(head), fill.gamma_multiply(0.35), palette.text()),
    ] {
        let painter = ui.painter().with_clip_rect(side);
        painter.rect_filled(rect, 5, fill);
        let label = painter.layout_no_wrap(segment.label.clone(), FontId::proportional(12.0), colour(text));
        if label.size().x + 4.0 <= rect.width() {
            painter.galley(Align2::CENTER_CENTER.anchor_size(rect.center(), label.size()).min, label, colour(text));
        }
    }
}
