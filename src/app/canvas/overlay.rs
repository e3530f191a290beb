//! What the canvas shows for editing and a picture never does: grid lines, rulers, the brush and the selection.

use egui::{Align2, Color32, CursorIcon, FontId, Key, Painter, Response, Stroke, StrokeKind, Ui, pos2};

use super::input::Drag;
use crate::app::App;
use crate::app::theme::colour;
use crate::editor::Tool;
use crate::maze::{Area, Cell, Maze, Plane, Pos};
use crate::render::{Ink, Palette};

const GRID_SCALE: f32 = 8.0;
const RULER_STEPS: [usize; 12] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const RULER_GAP: f32 = 34.0;
/// With more cells than this in the maze, the bucket is previewed only once the button is down.
const PREVIEW_CELLS: usize = 100_000;
/// No more cells than this are outlined or tinted one by one.
const MAX_MARKED: usize = 20_000;

pub struct BucketPreview {
    maze: Maze,
    cells: Plane,
}

impl App {
    pub(super) fn paint_under_glyphs(&self, painter: &Painter, palette: Palette) {
        let view = &self.canvas.view;
        let (visible, rect) = (view.visible(), view.rect_of(&view.visible()));
        if self.settings.grid && view.scale() >= GRID_SCALE {
            let stroke =
                Stroke::new(1.0 / view.pixels_per_point, colour(palette.mark(Ink::Floor)).gamma_multiply(0.25));
            for index in 0..=visible.cols.len() {
                painter.vline(rect.left() + index as f32 * view.scale(), rect.y_range(), stroke);
            }
            for index in 0..=visible.rows.len() {
                painter.hline(rect.x_range(), rect.top() + index as f32 * view.scale(), stroke);
            }
        }
    }

    pub(super) fn paint_over_glyphs(&mut self, ui: &Ui, painter: &Painter, response: &Response, palette: Palette) {
        self.preview_bucket();
        let (canvas, editor) = (&self.canvas, &self.editor);
        let (view, maze, accent) = (&canvas.view, editor.maze(), colour(palette.fill(Ink::Front)));
        let outline = |area: &Area, line: Color32| {
            let rect = view.rect_of(area).expand((3.0 - view.scale() / 2.0).max(0.0));
            painter.rect_stroke(rect, 1, (4.0, colour(palette.fill(Ink::Floor))), StrokeKind::Middle);
            painter.rect_stroke(rect, 1, (2.0, line), StrokeKind::Middle);
        };
        let pen = colour(palette.fill(match editor.pen.cell {
            Cell::Wall => Ink::Wall,
            Cell::Corridor => Ink::Floor,
            Cell::Minotaur => Ink::Minotaur,
        }));
        for pos in canvas.bucket.iter().flat_map(|bucket| bucket.cells.positions_in(&view.visible())).take(MAX_MARKED) {
            painter.rect_filled(view.rect_of(&Area::spanning(pos, pos)), 0, pen.gamma_multiply(0.45));
        }
        for pos in canvas.changed.iter().flat_map(|(_, cells)| cells.positions_in(&view.visible())).take(MAX_MARKED) {
            outline(&Area::spanning(pos, pos), colour(Palette::Light.mark(Ink::Chokepoint)));
        }
        if let Some(area) = editor.selection() {
            painter.rect_filled(view.rect_of(area), 0, accent.gamma_multiply(0.18));
            outline(area, accent);
        }
        if let Some(proof) = self.walk() {
            proof.cell.into_iter().for_each(|pos| outline(&Area::spanning(pos, pos), accent));
            if let Some(&pos) = proof.walked().last() {
                let (centre, radius) =
                    (view.rect_of(&Area::spanning(pos, pos)).center(), (view.scale() * 0.3).max(5.0));
                painter.circle(centre, radius, accent, (2.0, colour(palette.fill(Ink::Floor))));
            }
        }
        let paints = editor.tool.paints() && self.walk().is_none();
        let panning = matches!(canvas.drag, Drag::Pan(_));
        let may_pan = editor.tool == Tool::Pan || ui.input(|input| input.key_down(Key::Space));
        let pointed = canvas.pointed().filter(|&pos| maze.size().contains(pos));
        let locked = pointed.is_some_and(|pos| paints && editor.pen.protects(maze, pos));
        if let Some(pos) = pointed.filter(|_| canvas.cursor.is_some() || !(panning || may_pan)) {
            let sized = paints && matches!(editor.tool, Tool::Brush | Tool::Line | Tool::Outline);
            let area = if sized { editor.pen.footprint(maze.size(), pos.into()) } else { Area::spanning(pos, pos) };
            if paints && !locked && !editor.in_gesture() {
                painter.rect_filled(view.rect_of(&area), 0, pen.gamma_multiply(0.35));
            }
            outline(&area, if canvas.cursor.is_some() { accent } else { colour(palette.text()) });
        }
        if response.hovered() || panning {
            let grabs = editor.selection().zip(canvas.hovered).is_some_and(|(area, pos)| area.contains(pos));
            ui.ctx().set_cursor_icon(match () {
                () if panning => CursorIcon::Grabbing,
                () if may_pan => CursorIcon::Grab,
                () if grabs => CursorIcon::Move,
                () if locked => CursorIcon::NotAllowed,
                () => CursorIcon::Crosshair,
            });
        }
        if self.settings.rulers {
            self.paint_rulers(ui, painter);
        }
    }

    fn preview_bucket(&mut self) {
        let drawing = self.walk().is_none();
        let (editor, canvas) = (&self.editor, &mut self.canvas);
        let maze = editor.maze();
        let wanted = drawing && editor.tool == Tool::Bucket && !editor.in_gesture() && !editor.pen.moves_the_minotaur();
        let start =
            canvas.pointed().filter(|&pos| wanted && maze.size().cells() <= PREVIEW_CELLS && maze.size().contains(pos));
        canvas.bucket = start.map(|pos| {
            let kept = canvas.bucket.take().filter(|old| old.maze == *maze && old.cells.get(pos));
            kept.unwrap_or_else(|| BucketPreview { maze: maze.clone(), cells: editor.pen.bucket(maze, pos) })
        });
    }

    /// Row and column numbers, beside the maze or, where it runs off the canvas, along the canvas's edge.
    fn paint_rulers(&self, ui: &Ui, painter: &Painter) {
        let (view, visible) = (&self.canvas.view, self.canvas.view.visible());
        let step =
            RULER_STEPS.into_iter().find(|&step| step as f32 * view.scale() >= RULER_GAP).unwrap_or(RULER_STEPS[11]);
        let (maze, entrance) = (view.rect_of(&visible), self.editor.maze().ends().entrance);
        let centre = |pos: Pos| view.rect_of(&Area::spanning(pos, pos)).center();
        let label = |at, align: Align2, number: usize| {
            let galley =
                painter.layout_no_wrap(number.to_string(), FontId::proportional(11.0), ui.visuals().weak_text_color());
            let rect = align.anchor_size(at, galley.size());
            let rect = rect.translate((view.rect.min + egui::vec2(3.0, 2.0) - rect.min).max(egui::Vec2::ZERO));
            // The entrance's arrow has first claim on its place.
            if entrance.col > 0
                || maze.left() < view.rect.left()
                || !(rect.expand(6.0).y_range().contains(centre(entrance).y) && rect.right() < maze.left())
            {
                painter.rect_filled(rect.expand(2.0), 3, colour(crate::app::theme::palette(ui).paper()));
                painter.galley(rect.min, galley, Color32::PLACEHOLDER);
            }
        };
        for col in visible.cols.clone().filter(|col| col % step == 0) {
            label(pos2(centre(Pos::new(0, col)).x, maze.top() - 5.0), Align2::CENTER_BOTTOM, col);
        }
        for row in visible.rows.clone().filter(|row| row % step == 0) {
            label(pos2(maze.left() - 7.0, centre(Pos::new(row, 0)).y), Align2::RIGHT_CENTER, row);
        }
    }
}
