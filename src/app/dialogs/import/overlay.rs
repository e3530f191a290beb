//! A picture with the cells that were read from it laid on top.

use egui::emath::RectTransform;
use egui::{Align2, Color32, ColorImage, Painter, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind};
use egui::{TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::kit::theme;
use crate::formats::import::picture::{Grid, Image, PictureAttempt};
use crate::maze::{Cell, Maze, Pos};
use crate::render::{Ink, Palette};

const TEXTURE_SIDE: usize = 1024;
/// The space round the picture, for the arrows at the ends.
const MARGIN: f32 = 12.0;
/// The most cells that are drawn over the picture. More would be too small to tell apart.
const MAX_CELLS: usize = 100_000;
const WALL: Color32 = Color32::from_rgb(0x1f, 0x7a, 0xf0);
const UNCLEAR: Color32 = Color32::from_rgb(0xf0, 0x90, 0x00);

pub struct PictureOverlay {
    texture: TextureHandle,
    pixels: Vec2,
}

/// What the pointer did to the picture.
pub struct Shown {
    pub response: Response,
    pub cell: Option<Pos>,
    /// The grid with one of its corners dragged.
    pub dragged: Option<Grid>,
}

impl PictureOverlay {
    pub fn new(ui: &Ui, image: &Image) -> Self {
        let small = image.reduced(TEXTURE_SIDE);
        let colours = ColorImage::from_rgb([small.width(), small.height()], small.pixels().as_flattened());
        let options = TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR };
        let texture = ui.ctx().load_texture("imported picture", colours, options);
        Self { texture, pixels: vec2(image.width() as f32, image.height() as f32) }
    }

    /// Shows the picture with the cells on top. While the user drags `grid`, it may be newer than `attempt`.
    pub fn show(&self, ui: &mut Ui, room: Vec2, attempt: Option<&PictureAttempt>, grid: Option<Grid>) -> Shown {
        let (rect, response) = ui.allocate_exact_size(room, Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "The picture"));
        let scale = ((room - Vec2::splat(2.0 * MARGIN)) / self.pixels).min_elem();
        let place = Rect::from_center_size(rect.center(), self.pixels * scale);
        let to_screen = RectTransform::from_to(Rect::from_min_size(Pos2::ZERO, self.pixels), place);
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 6, theme::colour(theme::palette(ui).paper()));
        painter.image(self.texture.id(), place, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        if let Some(attempt) = attempt {
            paint_cells(&painter, to_screen, attempt);
        }
        let pointer = response.interact_pointer_pos().map(|at| to_screen.inverse().transform_pos(at));
        let cell = pointer.zip(grid).and_then(|(at, grid)| grid.cell_at(at.x.into(), at.y.into()));
        Shown { response, cell, dragged: grid.and_then(|grid| corners(ui, &painter, to_screen, grid)) }
    }
}

fn paint_cells(painter: &Painter, to_screen: RectTransform, attempt: &PictureAttempt) {
    let Some(maze) = &attempt.cells else { return };
    let rect_of = |pos| {
        let [xs, ys] = attempt.layout.grid.place_of(pos);
        to_screen
            .transform_rect(Rect::from_x_y_ranges(xs.start as f32..=xs.end as f32, ys.start as f32..=ys.end as f32))
    };
    if maze.size().cells() <= MAX_CELLS {
        paint_walls(painter, maze, rect_of);
        // If no grid was found, nearly every cell is unclear, and marking them all would hide the picture.
        for &pos in attempt
            .unclear
            .iter()
            .filter(|_| attempt.reading.is_ok() || attempt.unclear.len() * 10 < maze.size().cells())
        {
            painter.rect_filled(rect_of(pos), 0, UNCLEAR.gamma_multiply(0.6));
        }
        for pos in maze.size().positions().filter(|&pos| maze.get(pos) == Cell::Minotaur) {
            badge(painter, rect_of(pos).center(), "M", theme::colour(Palette::Light.fill(Ink::Minotaur)));
        }
    }
    if attempt.reading.is_ok() {
        let ink = theme::colour(Palette::Light.fill(Ink::End));
        badge(painter, rect_of(maze.ends().entrance).center(), "In", ink);
        badge(painter, rect_of(maze.ends().exit).center(), "Out", ink);
    }
}

/// Draws the walls as thin lines between the middles of cells, so that the picture's own walls show beside them.
fn paint_walls(painter: &Painter, maze: &Maze, rect_of: impl Fn(Pos) -> Rect) {
    let step = rect_of(Pos::new(1, 1)).center() - rect_of(Pos::new(0, 0)).center();
    let half = (step.min_elem() * 0.16).clamp(0.4, 2.0);
    let is_wall = |pos| maze.size().contains(pos) && maze.get(pos) == Cell::Wall;
    for pos in maze.size().positions().filter(|&pos| is_wall(pos)) {
        for next in [Pos::new(pos.row + 1, pos.col), Pos::new(pos.row, pos.col + 1)] {
            let to = if is_wall(next) { next } else { pos };
            painter.rect_filled(Rect::from_two_pos(rect_of(pos).center(), rect_of(to).center()).expand(half), 0, WALL);
        }
    }
}

fn badge(painter: &Painter, at: Pos2, text: &str, fill: Color32) {
    painter.circle(at, 10.5, fill, Stroke::new(1.5, Color32::WHITE));
    painter.text(at, Align2::CENTER_CENTER, text, theme::semibold(9.5), Color32::WHITE);
}

/// Draws the grid's outline with a handle on two corners. Returns the new grid if a handle was dragged.
fn corners(ui: &Ui, painter: &Painter, to_screen: RectTransform, mut grid: Grid) -> Option<Grid> {
    let on_screen = |x: f64, y: f64| to_screen.transform_pos_clamped(pos2(x as f32, y as f32));
    let outline =
        Rect::from_min_max(on_screen(grid.across.start, grid.down.start), on_screen(grid.across.end, grid.down.end));
    painter.rect_stroke(outline, 0, Stroke::new(1.0, WALL.gamma_multiply(0.4)), StrokeKind::Middle);
    let mut is_dragged = false;
    for (corner, name) in
        [(outline.min, "Top left corner of the grid"), (outline.max, "Bottom right corner of the grid")]
    {
        let handle = Rect::from_center_size(corner, Vec2::splat(9.0));
        painter.rect(handle, 2, Color32::WHITE, Stroke::new(1.5, WALL), StrokeKind::Middle);
        let response = ui.interact(handle.expand(3.0), ui.make_persistent_id(name), Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
        let response = response.on_hover_cursor(egui::CursorIcon::ResizeNwSe);
        let Some(at) = response.interact_pointer_pos().filter(|_| response.drag_delta() != Vec2::ZERO) else {
            continue;
        };
        let at = to_screen.inverse().transform_pos_clamped(at);
        for (axis, to) in [(&mut grid.across, f64::from(at.x)), (&mut grid.down, f64::from(at.y))] {
            if corner == outline.min {
                axis.start = to.min(axis.end - 1.0);
            } else {
                axis.end = to.max(axis.start + 1.0);
            }
        }
        is_dragged = true;
    }
    is_dragged.then_some(grid)
}
