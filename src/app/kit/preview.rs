use egui::{Color32, Rect, Response, Sense, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};

use super::{shapes, theme};
use crate::maze::Pos;
use crate::render::{self, Distance, MAX_LEVEL, Palette, Scene, Texels};

/// The space round the maze for the arrows at its ends. A preview under seven times this size has no arrows.
const MARGIN: f32 = 20.0;

/// A small picture of a whole scene. Its texture is kept until its size or the theme changes.
pub struct Preview {
    pub scene: Scene,
    /// Whether the ends are marked. They are not while they are unknown.
    shows_ends: bool,
    texture: Option<Texture>,
    /// Where the maze was last drawn.
    place: Rect,
}

struct Texture {
    made_for: TextureStyle,
    handle: TextureHandle,
}

#[derive(Clone, Copy, PartialEq)]
struct TextureStyle {
    palette: Palette,
    level: u32,
    distance: Distance,
    sharp: bool,
}

impl Preview {
    pub fn new(scene: Scene) -> Self {
        Self { scene, shows_ends: true, texture: None, place: Rect::NOTHING }
    }

    pub fn without_ends(scene: Scene) -> Self {
        Self { shows_ends: false, ..Self::new(scene) }
    }

    pub fn cell_at(&self, at: egui::Pos2) -> Option<Pos> {
        let size = self.scene.maze.size();
        let share = (at - self.place.min) / self.place.size();
        let pos = Pos::new((share.y * size.height() as f32) as usize, (share.x * size.width() as f32) as usize);
        (self.place.contains(at) && size.contains(pos)).then_some(pos)
    }

    /// Returns where a cell was last drawn.
    pub fn rect_of(&self, pos: Pos) -> Rect {
        let side = self.place.width() / self.scene.maze.size().width() as f32;
        Rect::from_min_size(self.place.min + vec2(pos.col as f32, pos.row as f32) * side, Vec2::splat(side))
    }

    pub fn show(&mut self, ui: &mut Ui, room: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
        if ui.is_rect_visible(rect) {
            self.paint(ui, rect);
        }
        response
    }

    pub fn paint(&mut self, ui: &Ui, rect: Rect) {
        let palette = theme::palette(ui);
        let size = self.scene.maze.size();
        let cells = vec2(size.width() as f32, size.height() as f32);
        let per_point = ui.pixels_per_point();
        let marks_ends = rect.size().min_elem() >= 7.0 * MARGIN;
        let room = rect.size() - Vec2::splat(if marks_ends { 2.0 * MARGIN } else { 4.0 });
        let exact = (room / cells).min_elem() * per_point;
        let sharp = exact >= 3.0;
        let pixels = if sharp { exact.floor() } else { exact };
        let scale = pixels / per_point;
        let origin = ((rect.center() - cells * scale / 2.0) * per_point).round() / per_point;
        self.place = Rect::from_min_size(origin, cells * scale);

        let level = ((1.0 / pixels).log2().ceil().max(0.0) as u32).min(MAX_LEVEL);
        let look = TextureStyle { palette, level, distance: Distance::at(scale), sharp };
        self.texture.take_if(|texture| texture.made_for != look);
        let texture = self.texture.get_or_insert_with(|| {
            let image = shapes::image(Texels::of(&self.scene, palette, &size.area(), level, look.distance));
            let options = if sharp { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            Texture { made_for: look, handle: ui.ctx().load_texture("preview", image, options) }
        });
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 6, theme::colour(palette.paper()));
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(texture.handle.id(), self.place, whole, Color32::WHITE);
        shapes::paint(&painter, origin, scale, render::glyphs(&self.scene, palette, &size.area(), scale));
        if marks_ends && self.shows_ends {
            shapes::paint(&painter, origin, scale, render::end_marks(&self.scene.maze, palette, scale));
        }
    }
}
