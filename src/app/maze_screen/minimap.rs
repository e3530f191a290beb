use std::sync::Arc;

use egui::{
    Align2, Color32, Id, Order, Rect, Role, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, WidgetInfo, pos2,
    vec2,
};

use super::canvas::CanvasView;
use crate::app::jobs::{Job, Jobs};
use crate::app::kit::{shapes, theme};
use crate::app::maze_screen::MazeMessage;
use crate::maze::Pos;
use crate::render::{Distance, Layers, MAX_LEVEL, Palette, Scene, Texels};
use crate::solve::Analysis;

/// The minimap's longer side in points, if the canvas has room.
const SIDE: f32 = 130.0;
/// The distance from the canvas's corner, which keeps the minimap clear of the row numbers.
const MARGIN: egui::Vec2 = vec2(36.0, 12.0);
/// The minimap's least thickness, so that even a maze of three rows can be clicked.
const THINNEST: f32 = 16.0;

/// A small map of the whole maze, with a frame round the part in view. It appears when the maze is larger than the
/// view.
#[derive(Default)]
pub struct Minimap {
    /// What was last drawn, or is being drawn now: the maze, the colours, and whether the view is plain.
    subject: Option<(Arc<Analysis>, Palette, bool)>,
    drawing: Option<Job<Texels>>,
    texture: Option<TextureHandle>,
}

impl Minimap {
    pub fn show(
        &mut self,
        ui: &Ui,
        view: &CanvasView,
        analysis: &Arc<Analysis>,
        plain: bool,
        jobs: &Jobs,
    ) -> Option<MazeMessage> {
        let size = analysis.maze.size();
        let whole = view.rect_of(&size.area());
        if view.has_room_for_all() {
            return None;
        }
        self.follow(ui, analysis, plain, jobs);
        let texture = self.texture.as_ref()?;
        let side = SIDE.min(view.rect.size().min_elem() / 3.0);
        let map = (whole.size() * side / whole.size().max_elem()).max(vec2(THINNEST, THINNEST));
        let map = Align2::LEFT_BOTTOM.align_size_within_rect(map, view.rect.shrink2(MARGIN));
        let area = egui::Area::new(Id::unique("minimap")).order(Order::Middle).fixed_pos(map.min).fade_in(false);
        let response = area.show(ui.ctx(), |ui| {
            let painter = ui.painter();
            painter.rect(map.expand(3.0), 4, ui.visuals().window_fill, ui.visuals().window_stroke, StrokeKind::Outside);
            painter.image(texture.id(), map, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
            let in_view = egui::emath::RectTransform::from_to(whole, map).transform_rect(view.rect.intersect(whole));
            painter.rect_stroke(in_view, 0, (3.5, Color32::WHITE), StrokeKind::Outside);
            painter.rect_stroke(in_view.expand(1.0), 0, (1.5, theme::ACCENT), StrokeKind::Outside);
            let response = ui.allocate_rect(map, Sense::CLICK | Sense::DRAG);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "Minimap"));
            response
        });
        let share = (map.clamp(response.inner.interact_pointer_pos()?) - map.min) / map.size();
        let index = |share: f32, cells: usize| ((share * cells as f32) as usize).min(cells - 1);
        Some(MazeMessage::LookAt(Pos::new(index(share.y, size.height()), index(share.x, size.width()))))
    }

    fn follow(&mut self, ui: &Ui, analysis: &Arc<Analysis>, plain: bool, jobs: &Jobs) {
        let palette = theme::palette(ui);
        let is_current = self.subject.as_ref().is_some_and(|(old, colours, was_plain)| {
            Arc::ptr_eq(old, analysis) && *colours == palette && *was_plain == plain
        });
        if !is_current && self.drawing.is_none() {
            self.subject = Some((analysis.clone(), palette, plain));
            let size = analysis.maze.size();
            let scene = if plain { Scene::plain(&analysis.maze) } else { Scene::layered(analysis, &Layers::default()) };
            let level = (size.width().max(size.height()) / SIDE as usize).max(1).ilog2().min(MAX_LEVEL);
            let draw = move |_: &_| Texels::of(&scene, palette, &size.area(), level, Distance::Distant);
            self.drawing = Some(jobs.start(size.cells(), draw));
        }
        if let Some(texels) = self.drawing.as_ref().and_then(Job::poll) {
            self.drawing = None;
            self.texture = texels
                .ok()
                .map(|texels| ui.ctx().load_texture("minimap", shapes::image(texels), TextureOptions::LINEAR));
        }
    }
}
