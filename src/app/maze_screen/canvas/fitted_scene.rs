use egui::{Rect, Ui};

use super::chunks::Chunks;
use super::view::CanvasView;
use crate::app::kit::{shapes, theme};
use crate::render::{self, Scene};

/// Shows a whole scene as large as it fits, with no editing.
#[derive(Default)]
pub struct FittedScene {
    pub view: CanvasView,
    chunks: Chunks,
}

impl FittedScene {
    pub fn paint(&mut self, ui: &Ui, rect: Rect, scene: &Scene) {
        let palette = theme::palette(ui);
        let painter = ui.painter_at(rect);
        self.view.lay_out(rect, ui.pixels_per_point(), scene.maze.size());
        let view = &self.view;
        self.chunks.paint(&painter, scene, palette, view);
        let mut glyphs = render::glyphs(scene, palette, &view.visible(), view.scale());
        glyphs.extend(render::end_marks(&scene.maze, palette, view.scale()));
        shapes::paint(&painter, view.origin(), view.scale(), glyphs);
    }
}
