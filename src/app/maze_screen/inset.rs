use egui::{
    Align2, Color32, CursorIcon, Id, Margin, Order, Rect, Role, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::canvas::CanvasView;
use crate::app::kit::{shapes, theme};
use crate::app::maze_screen::MazeMessage;
use crate::maze::Pos;
use crate::render::{self, Distance, Inset, Scene, Texels};

/// The space round the enlarged cells, for the arrows at the ends.
const PADDING: f32 = 18.0;
const MARGIN: f32 = 10.0;
/// The space between the maze and an inset beside it, for the rulers and the arrows.
const GAP: Margin = Margin { left: 32, right: 18, top: 22, bottom: 18 };
/// The size in points of the smallest enlarged cell.
const SMALLEST_CELL: f32 = 6.0;

/// Shows the cells that decide the verdict, enlarged, beside the maze if there is room. A click on it zooms there.
#[derive(Default)]
pub struct InsetPanel {
    texture: Option<TextureHandle>,
}

impl InsetPanel {
    pub fn show(&mut self, ui: &Ui, view: &CanvasView, scene: &Scene) -> Option<MazeMessage> {
        let inset = Inset::of(scene, view.scale())?;
        let spot = view.rect_of(&inset.area).expand((12.0 - view.rect_of(&inset.area).width() / 2.0).max(0.0));
        if !view.rect.intersects(spot) {
            return None;
        }
        let cells = vec2(inset.area.cols.len() as f32, inset.area.rows.len() as f32);
        let room = Vec2::splat(view.room_for_inset() - MARGIN - f32::from(GAP.right));
        let wanted = scale_within(room, cells).max(SMALLEST_CELL);
        let (card, scale) = beside_the_maze(cells, wanted, spot, view, scene)
            .unwrap_or_else(|| (corner(card_size(cells, wanted), spot, view, scene), wanted));

        let line = Stroke::new(1.5, theme::ACCENT);
        let painter = ui.painter_at(view.rect);
        painter.rect_stroke(spot, 2, line, StrokeKind::Outside);
        let leader = [spot.clamp(card.center()), card.clamp(spot.center())];
        painter.extend(egui::Shape::dotted_line(&leader, line.color, 5.0, 0.9));
        let area = egui::Area::new(Id::unique("inset")).order(Order::Middle).fixed_pos(card.min).fade_in(false);
        let response = area.show(ui.ctx(), |ui| {
            let response = ui.allocate_rect(card, Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, "The deciding spot"));
            self.paint(ui, card, &inset, scene, scale);
            response.on_hover_cursor(CursorIcon::ZoomIn)
        });
        let middle = Pos::new(
            inset.area.rows.start.midpoint(inset.area.rows.end),
            inset.area.cols.start.midpoint(inset.area.cols.end),
        );
        response.inner.clicked().then_some(MazeMessage::Reveal(middle))
    }

    fn paint(&mut self, ui: &Ui, card: Rect, inset: &Inset, whole: &Scene, scale: f32) {
        let palette = theme::palette(ui);
        let painter = ui.painter();
        painter.add(ui.visuals().popup_shadow.as_shape(card, 8));
        painter.rect(card, 8, ui.visuals().window_fill, (1.5, ui.visuals().text_color()), StrokeKind::Inside);
        let cells = inset.scene.maze.size().area();
        let image = shapes::image(Texels::of(&inset.scene, palette, &cells, 0, Distance::Close));
        let texture = self.texture.insert(ui.ctx().load_texture("inset", image, TextureOptions::NEAREST));
        let place = card.shrink(PADDING);
        painter.image(texture.id(), place, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), Color32::WHITE);
        shapes::paint(painter, place.min, scale, render::glyphs(&inset.scene, palette, &cells, scale));
        let corner = inset.area.corner();
        let origin = place.min - vec2(corner.col as f32, corner.row as f32) * scale;
        shapes::paint(painter, origin, scale, render::end_marks_in(&whole.maze, &inset.area, palette, scale));
    }
}

fn card_size(cells: Vec2, scale: f32) -> Vec2 {
    cells * scale + Vec2::splat(2.0 * PADDING)
}

/// Returns the largest size of a cell at which the inset fits in `room`.
fn scale_within(room: Vec2, cells: Vec2) -> f32 {
    ((room - Vec2::splat(2.0 * PADDING)) / cells).min_elem().floor()
}

/// Returns a place that hides nothing and is level with the spot, and the size of a cell there, which is at most `wanted`.
fn beside_the_maze(cells: Vec2, wanted: f32, spot: Rect, view: &CanvasView, scene: &Scene) -> Option<(Rect, f32)> {
    let canvas = view.rect.shrink(MARGIN);
    let maze = view.rect_of(&scene.maze.size().area()) + GAP;
    let mut sides = vec![canvas.with_min_x(maze.right()), canvas.with_max_y(maze.top())];
    // The minimap takes the bottom left.
    if view.has_room_for_all() {
        sides.extend([canvas.with_max_x(maze.left()), canvas.with_min_y(maze.bottom())]);
    }
    let scale_in = |side: &Rect| scale_within(side.size(), cells).min(wanted);
    let side = sides.into_iter().reduce(|best, side| if scale_in(&side) > scale_in(&best) { side } else { best })?;
    let scale = Some(scale_in(&side)).filter(|&scale| scale >= SMALLEST_CELL)?;
    let size = card_size(cells, scale);
    let middle = side.shrink2(size / 2.0).clamp(spot.center());
    Some((Rect::from_min_size((middle - size / 2.0).round(), size), scale))
}

/// Returns the corner for an inset that must lie on the maze. It leaves the spot in view, and hides as little of the barrier or route as it can.
fn corner(size: Vec2, spot: Rect, view: &CanvasView, scene: &Scene) -> Rect {
    // The handout's ends are at the top left and the bottom right. The minimap takes the bottom left.
    let second = if view.has_room_for_all() { Align2::LEFT_BOTTOM } else { Align2::RIGHT_BOTTOM };
    let harm = |card: Rect| {
        if card.expand(30.0).intersects(spot) {
            return usize::MAX;
        }
        let under = view.cell_at(card.min).span(view.cell_at(card.max), scene.maze.size());
        let evidence = scene.barrier.as_ref().or(scene.route.as_ref());
        evidence.map_or(0, |cells| cells.positions_in(&under).take(1000).count())
    };
    let [first, second] =
        [Align2::RIGHT_TOP, second].map(|corner| corner.align_size_within_rect(size, view.rect.shrink(MARGIN)));
    if harm(second) < harm(first) { second } else { first }
}
