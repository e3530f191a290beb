use egui::{Color32, Rect, Response, Sense, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2};

use super::{shapes, theme};
use crate::maze::Pos;
use crate::render::{self, MAX_LEVEL, Palette, ROUTE_LINE_SCALE, Scene, Texels};

/// Room for the arrows at the ends. A preview smaller than five times this has none.
const MARGIN: f32 = 28.0;

/// A whole scene, small. Its texture is kept until its size or the theme changes.
pub struct Preview {
    pub scene: Scene,
    texture: Option<((Palette, u32, bool), TextureHandle)>,
    /// Where the maze was last drawn.
    place: Rect,
}

impl Preview {
    pub fn new(scene: Scene) -> Self {
        Self { scene, texture: None, place: Rect::NOTHING }
    }

    pub fn cell_at(&self, at: egui::Pos2) -> Option<Pos> {
        let (size, share) = (self.scene.maze.size(), (at - self.place.min) / self.place.size());
        let pos = Pos::new((share.y * size.height() as f32) as usize, (share.x * size.width() as f32) as usize);
        (self.place.contains(at) && size.contains(pos)).then_some(pos)
    }

    pub fn show(&mut self, ui: &mut Ui, room: Vec2) -> Response {
        let (rect, response) = ui.allocate_exact_size(room, Sense::hover());
        if !ui.is_rect_visible(rect) {
            return response;
        }
        let (palette, size, per_point) = (theme::palette(ui), self.scene.maze.size(), ui.pixels_per_point());
        let (cells, marked) = (vec2(size.width() as f32, size.height() as f32), room.min_elem() >= 5.0 * MARGIN);
        let pixels = ((room - Vec2::splat(if marked { 2.0 * MARGIN } else { 4.0 })) / cells).min_elem() * per_point;
        let pixels = if pixels >= 2.0 { pixels.floor() } else { pixels };
        let (scale, level) = (pixels / per_point, ((1.0 / pixels).log2().ceil().max(0.0) as u32).min(MAX_LEVEL));
        let origin = ((rect.center() - cells * scale / 2.0) * per_point).round() / per_point;

        let key = (palette, level, scale < ROUTE_LINE_SCALE);
        self.texture.take_if(|(made_for, _)| *made_for != key);
        let (_, texture) = self.texture.get_or_insert_with(|| {
            let image = shapes::image(Texels::of(&self.scene, palette, &size.area(), level, key.2));
            (
                key,
                ui.ctx().load_texture(
                    "preview",
                    image,
                    if pixels >= 2.0 { TextureOptions::NEAREST } else { TextureOptions::LINEAR },
                ),
            )
        });
        self.place = Rect::from_min_size(origin, cells * scale);
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 4, theme::colour(palette.paper()));
        painter.image(texture.id(), self.place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        shapes::paint(&painter, origin, scale, render::glyphs(&self.scene, palette, &size.area(), scale));
        if marked {
            shapes::paint(&painter, origin, scale, render::end_marks(&self.scene.maze, palette, scale));
        }
        response
    }
}
