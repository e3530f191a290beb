//! What the canvas shows for editing and a picture never does: grid lines, the brush and the selection.

use egui::{Color32, Painter, Stroke, StrokeKind};

use super::input::Mode;
use super::view::View;
use crate::app::kit::theme::colour;
use crate::editor::{Editor, Outcome, Tool};
use crate::maze::{Area, Plane, Pos};
use crate::render::{Ink, Palette};

const GRID_SCALE: f32 = 8.0;
/// No more cells than this are outlined or tinted one by one.
const MAX_MARKED: usize = 20_000;

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub view: &'a View,
    pub palette: Palette,
    pub editor: &'a Editor,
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

    /// Tints the cells that a click would change with what they would become.
    pub fn outcome(&self, outcome: &Outcome) {
        let cells: Vec<Pos> = outcome.changed.positions_in(&self.view.visible()).take(MAX_MARKED + 1).collect();
        // To tint only some of them would mislead.
        if cells.len() > MAX_MARKED {
            return;
        }
        for pos in cells {
            let tint = colour(self.palette.fill(outcome.maze.get(pos).into()));
            self.tint(&Area::of_cell(pos), tint.gamma_multiply(0.55));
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

    /// Outlines the cells under the tool.
    pub fn tool(&self, pos: Pos, mode: Mode) {
        let editor = self.editor;
        let maze = editor.maze();
        let has_size = matches!(editor.tool, Tool::Brush | Tool::Line | Tool::Outline);
        let sized = has_size && mode == Mode::Drawing && !editor.pen.snaps(editor.tool);
        let area = if sized { editor.pen.footprint(maze.size(), pos.into()) } else { Area::of_cell(pos) };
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
}
