use egui::{Align2, Color32, FontId, Painter, Pos2, Ui, Vec2, pos2, vec2};

use super::view::View;
use crate::app::kit::theme;
use crate::maze::Pos;
use crate::render::Picture;

/// Row and column numbers, beside the maze or, where it runs off the canvas, along the canvas's edge.
pub fn paint(ui: &Ui, painter: &Painter, view: &View, entrance: Pos) {
    let visible = view.visible();
    let maze = view.rect_of(&visible);
    let step = Picture::ruler_step(view.scale());
    let arrow = (entrance.col == 0 && maze.left() >= view.rect.left()).then(|| view.centre_of(entrance).y);
    let label = |at: Pos2, align: Align2, number: usize| {
        let galley =
            painter.layout_no_wrap(number.to_string(), FontId::proportional(11.0), ui.visuals().weak_text_color());
        let rect = align.anchor_size(at, galley.size());
        let rect = rect.translate((view.rect.min + vec2(3.0, 2.0) - rect.min).max(Vec2::ZERO));
        // The entrance's arrow has first claim on its place.
        if rect.right() < maze.left() && arrow.is_some_and(|y| rect.expand(6.0).y_range().contains(y)) {
            return;
        }
        painter.rect_filled(rect.expand(2.0), 3, theme::colour(theme::palette(ui).paper()));
        painter.galley(rect.min, galley, Color32::PLACEHOLDER);
    };
    for col in visible.cols.filter(|col| col % step == 0) {
        label(pos2(view.centre_of(Pos::new(0, col)).x, maze.top() - 5.0), Align2::CENTER_BOTTOM, col);
    }
    for row in visible.rows.filter(|row| row % step == 0) {
        label(pos2(maze.left() - 7.0, view.centre_of(Pos::new(row, 0)).y), Align2::RIGHT_CENTER, row);
    }
}
