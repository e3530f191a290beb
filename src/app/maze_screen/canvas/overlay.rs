//! Draws the editing aids over the maze: grid lines, rulers, the brush and the selection.

use egui::{
    Align2, Color32, FontId, Painter, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::input::Mode;
use super::view::CanvasView;
use crate::app::kit::theme::{self, colour};
use crate::editor::{ClickOutcome, Editor, Tool};
use crate::maze::{Area, Maze, Plane, Pos, Verdict};
use crate::render::{Ink, Palette, Picture};

/// The smallest cell, in points, that gets grid lines.
const GRID_SCALE: f32 = 10.0;
/// The most cells that are outlined or tinted one by one.
const MAX_MARKED: usize = 20_000;
const SELECTION_TINT: Color32 = Color32::from_rgb(0xa0, 0x30, 0xe0);

pub struct Overlay<'a> {
    pub painter: &'a Painter,
    pub view: &'a CanvasView,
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
    pub fn outcome(&self, outcome: &ClickOutcome) {
        let cells: Vec<Pos> = outcome.changed.positions_in(&self.view.visible()).take(MAX_MARKED + 1).collect();
        // Tinting only some of the cells would mislead, so none is tinted.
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

    /// Draws the selection with a violet tint and a black and white edge, which show on every floor and on walls.
    pub fn selection(&self) {
        let Some(area) = self.editor.selection() else { return };
        self.tint(area, SELECTION_TINT.gamma_multiply(0.18));
        // Dashes outside the view would only cost time.
        let rect = self.view.rect_of(area).intersect(self.view.rect.expand(8.0));
        if rect.is_positive() {
            let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
            self.painter.rect_stroke(rect, 0, (3.0, Color32::WHITE), StrokeKind::Middle);
            self.painter.extend(egui::Shape::dashed_line(&corners, Stroke::new(3.0, Color32::BLACK), 7.0, 6.0));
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

const FROM_POINTER: Vec2 = vec2(16.0, 14.0);
const PADDING: Vec2 = vec2(7.0, 3.0);

/// Draws the small label beside the pointer that names the verdict that a click would give.
pub fn verdict_chip(ui: &Ui, canvas: Rect, pointer: Pos2, verdict: Verdict) {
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

/// Draws the row and column numbers beside the maze, or along the canvas's edge where the maze runs off it.
pub fn rulers(ui: &Ui, painter: &Painter, view: &CanvasView, maze: &Maze) {
    let visible = view.visible();
    let shown = view.rect_of(&visible);
    let step = Picture::ruler_step(view.scale());
    let label = |at: Pos2, align: Align2, number: usize| {
        let galley =
            painter.layout_no_wrap(number.to_string(), FontId::proportional(11.0), ui.visuals().weak_text_color());
        let rect = align.anchor_size(at, galley.size());
        let rect = rect.translate((view.rect.min + vec2(3.0, 2.0) - rect.min).max(Vec2::ZERO));
        painter.rect_filled(rect.expand(2.0), 3, theme::colour(theme::palette(ui).paper()));
        painter.galley(rect.min, galley, Color32::PLACEHOLDER);
    };
    // An arrow is in the way only while its side of the maze is in view.
    let (shows_top, shows_left) = (shown.top() >= view.rect.top(), shown.left() >= view.rect.left());
    let is_free = |&col: &usize| !(shows_top && Picture::column_number_meets_arrow(maze, col, view.scale()));
    for col in visible.cols.filter(|col| col % step == 0).filter(is_free) {
        label(pos2(view.centre_of(Pos::new(0, col)).x, shown.top() - 5.0), Align2::CENTER_BOTTOM, col);
    }
    let is_free = |&row: &usize| !(shows_left && Picture::row_number_meets_arrow(maze, row, view.scale()));
    for row in visible.rows.filter(|row| row % step == 0).filter(is_free) {
        label(pos2(shown.left() - 7.0, view.centre_of(Pos::new(row, 0)).y), Align2::RIGHT_CENTER, row);
    }
}
