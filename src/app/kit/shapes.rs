//! Draws `render`'s shapes and texels with egui.

use egui::{Align2, ColorImage, FontId, Painter, Pos2, Stroke, vec2};

use super::theme::colour;
use crate::render::{Shape, Texels, Xy};

/// Draws shapes. `origin` is the maze's top left corner on the screen, and `scale` is the size of a cell in points.
pub fn paint(painter: &Painter, origin: Pos2, scale: f32, shapes: Vec<Shape>) {
    let at = |[x, y]: Xy| origin + vec2(x, y) * scale;
    let shapes: Vec<egui::Shape> = shapes
        .into_iter()
        .map(|shape| match shape {
            Shape::Polygon { points, colour: fill } => {
                let mut points: Vec<Pos2> = points.into_iter().map(at).collect();
                // egui smooths edges outwards only if the points run clockwise.
                let (first, second) = (points[1] - points[0], points[2] - points[1]);
                if first.x * second.y < first.y * second.x {
                    points.reverse();
                }
                egui::Shape::convex_polygon(points, colour(fill), Stroke::NONE)
            }
            Shape::Disc { centre, radius, colour: fill } => {
                egui::Shape::circle_filled(at(centre), radius * scale, colour(fill))
            }
            Shape::Ring { centre, radius, width, colour: line } => egui::Shape::circle_stroke(
                at(centre),
                (radius - width / 2.0).max(0.0) * scale,
                (width * scale, colour(line)),
            ),
            Shape::Line { from, to, width, colour: line } => {
                egui::Shape::line_segment([at(from), at(to)], (width * scale, colour(line)))
            }
            Shape::Text { centre, height, text, colour: ink } => {
                let galley = painter.layout_no_wrap(
                    text.to_owned(),
                    FontId::proportional((height * scale).round()),
                    colour(ink),
                );
                egui::Shape::galley(
                    Align2::CENTER_CENTER.anchor_size(at(centre), galley.size()).min,
                    galley,
                    colour(ink),
                )
            }
        })
        .collect();
    painter.extend(shapes);
}

pub fn image(texels: Texels) -> ColorImage {
    ColorImage::new([texels.width, texels.height], texels.colours.into_iter().map(colour).collect())
}
