//! The maze on the screen.

mod chunks;
mod input;
mod overlay;
mod view;

use egui::{Sense, Ui};

use super::{App, shapes, theme};
use crate::maze::{Maze, Plane, Pos};
use crate::render;
use chunks::Chunks;
use input::Drag;
use view::View;

#[derive(Default)]
pub struct Canvas {
    pub view: View,
    /// Where the keyboard paints, once an arrow key has been pressed.
    pub cursor: Option<Pos>,
    /// The cells that a repair changed, shown for as long as the maze stays the one it made.
    pub changed: Option<(Maze, Plane)>,
    hovered: Option<Pos>,
    /// Where the pointer was last seen, anywhere in the window.
    pointer: Option<egui::Pos2>,
    drag: Drag,
    /// Where and when a click on something other than the canvas last ended.
    other_click: Option<(egui::Pos2, f64)>,
    chunks: Chunks,
    /// What the bucket would fill from the cell under the pointer.
    bucket: Option<overlay::BucketPreview>,
}

impl Canvas {
    pub fn reset(&mut self) {
        self.view.fit();
        (self.cursor, self.drag) = (None, Drag::None);
    }

    /// The cell that the user is at, by keyboard or by pointer.
    pub fn pointed(&self) -> Option<Pos> {
        self.cursor.or(self.hovered)
    }
}

impl App {
    pub(super) fn show_canvas(&mut self, ui: &mut Ui) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let (scene, palette, painter) = (self.scene(), theme::palette(ui), ui.painter_at(rect));
        let (size, canvas) = (scene.maze.size(), &mut self.canvas);
        canvas.view.lay_out(rect, ui.pixels_per_point(), size);
        canvas.changed.take_if(|(maze, _)| *maze != scene.maze);
        canvas.cursor = canvas.cursor.filter(|&cursor| size.contains(cursor));
        canvas.hovered = response.hover_pos().and_then(|at| canvas.view.cell_at(at).inside(size));

        let (origin, scale, visible) = (canvas.view.origin(), canvas.view.scale(), canvas.view.visible());
        painter.rect_filled(rect, 0, theme::colour(palette.paper()));
        canvas.chunks.paint(&painter, &scene, palette, &canvas.view);
        self.paint_under_glyphs(&painter, palette);
        shapes::paint(&painter, origin, scale, render::glyphs(&scene, palette, &visible, scale));
        shapes::paint(&painter, origin, scale, render::end_marks(&scene.maze, palette, scale));
        self.paint_over_glyphs(ui, &painter, &response, palette);
    }
}
