//! What the canvas shows for editing and a picture never does: grid lines, the brush and the selection.

use egui::{Color32, Painter, Stroke, StrokeKind};

use super::input::Mode;
use super::view::View;
use crate::app::kit::theme::colour;
use crate::editor::{Editor, Tool};
use crate::maze::{Area, Maze, Plane, Pos};
use crate::render::{Ink, Palette};

const GRID_SCALE: f32 = 8.0;
/// With more cells than this in the maze, the bucket is previewed only once the button is down.
const PREVIEW_CELLS: usize = 100_000;
/// No more cells than this are outlined or tinted one by one.
const MAX_MARKED: usize = 20_000;

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub view: &'a View,
    pub palette: Palette,
    pub editor: &'a Editor,
}

/// What the bucket would fill from the cell under the pointer.
#[derive(Default)]
pub struct BucketPreview(Option<Region>);

struct Region {
    maze: Maze,
    cells: Plane,
}

impl BucketPreview {
    pub fn follow(&mut self, editor: &Editor, pointed: Option<Pos>) {
        let maze = editor.maze();
        let wanted = editor.tool == Tool::Bucket && !editor.in_gesture() && !editor.pen.moves_the_minotaur();
        let Some(pos) = pointed.filter(|_| wanted && maze.size().cells() <= PREVIEW_CELLS) else {
            self.0 = None;
            return;
        };
        if self.0.as_ref().is_none_or(|old| old.maze != *maze || !old.cells.get(pos)) {
            self.0 = Some(Region { maze: maze.clone(), cells: editor.pen.bucket(maze, pos) });
        }
    }
}

impl Overlay<'_> {
    pub fn grid(&self) {
        let view = self.view;
        if view.scale() < GRID_SCALE {
            return;
        }
        let visible = view.visible();
        let rect = view.rect_of(&visible);
        let stroke =
            Stroke::new(1.0 / view.pixels_per_point, colour(self.palette.mark(Ink::Floor)).gamma_multiply(0.2));
        for index in 0..=visible.cols.len() {
            self.painter.vline(rect.left() + index as f32 * view.scale(), rect.y_range(), stroke);
        }
        for index in 0..=visible.rows.len() {
            self.painter.hline(rect.x_range(), rect.top() + index as f32 * view.scale(), stroke);
        }
    }

    pub fn bucket(&self, preview: &BucketPreview) {
        let Some(region) = &preview.0 else { return };
        for pos in region.cells.positions_in(&self.view.visible()).take(MAX_MARKED) {
            self.tint(&Area::of_cell(pos), self.pen_colour().gamma_multiply(0.45));
        }
    }

    pub fn changed_cells(&self, cells: &Plane) {
        for pos in cells.positions_in(&self.view.visible()).take(MAX_MARKED) {
            self.outline(&Area::of_cell(pos), colour(Palette::Light.mark(Ink::Chokepoint)));
        }
    }

    pub fn selection(&self) {
        if let Some(area) = self.editor.selection() {
            self.tint(area, self.accent().gamma_multiply(0.18));
            self.outline(area, self.accent());
        }
    }

    pub fn highlight(&self, pos: Pos) {
        self.outline(&Area::of_cell(pos), self.accent());
    }

    /// What a click at `pos` would touch.
    pub fn tool(&self, pos: Pos, mode: Mode) {
        let editor = self.editor;
        let maze = editor.maze();
        let paints = editor.tool.paints() && mode == Mode::Drawing;
        let sized = paints && matches!(editor.tool, Tool::Brush | Tool::Line | Tool::Outline);
        let area = if sized { editor.pen.footprint(maze.size(), pos.into()) } else { Area::of_cell(pos) };
        if paints && !editor.pen.protects(maze, pos) && !editor.in_gesture() {
            self.tint(&area, self.pen_colour().gamma_multiply(0.35));
        }
        self.outline(&area, self.accent());
    }

    fn tint(&self, area: &Area, tint: Color32) {
        self.painter.rect_filled(self.view.rect_of(area), 0, tint);
    }

    fn outline(&self, area: &Area, line: Color32) {
        let rect = self.view.rect_of(area).expand((3.0 - self.view.scale() / 2.0).max(0.0));
        self.painter.rect_stroke(rect, 1, (4.0, colour(self.palette.fill(Ink::Floor))), StrokeKind::Middle);
        self.painter.rect_stroke(rect, 1, (2.0, line), StrokeKind::Middle);
    }

    fn accent(&self) -> Color32 {
        colour(self.palette.fill(Ink::Front))
    }

    fn pen_colour(&self) -> Color32 {
        colour(self.palette.fill(self.editor.pen.cell.into()))
    }
}
