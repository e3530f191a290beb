//! Converts between cells of the maze and points on the screen. The maze's corner always sits on a physical pixel, and
//! a large cell is a whole number of pixels. So cells have no seams, and panning moves the picture without changing it.

use egui::{Pos2, Rect, Vec2, vec2};

use crate::editor::Point;
use crate::maze::{Area, Maze, Pos, Size};
use crate::render::{self, Inset};

/// The space round a fitted maze, for the rulers and the arrows at its ends.
const MARGIN: f32 = 32.0;
/// The room for an inset, as a share of the canvas's shorter side.
const INSET_SHARE: f32 = 0.36;
const LARGEST_CELL: f32 = 240.0;
const LARGEST_FITTED_CELL: f32 = 160.0;
/// A cell's size is rounded down to whole pixels if it is less than this many times as large as the result. Otherwise
/// every few rows would be a pixel wider than the rest, which looks like seams.
const ROUNDING: f32 = 1.25;
/// The cell size that the status bar calls 100%.
const USUAL_CELL: f32 = 16.0;

pub struct CanvasView {
    pub rect: Rect,
    pub pixels_per_point: f32,
    size: Option<Size>,
    /// The size of a cell in points. It is not rounded, so that small steps of a trackpad add up.
    wanted_scale: f32,
    /// The place in the maze, in cells, at the middle of the canvas.
    centre: Vec2,
    /// Whether the maze is kept fitted to the canvas. It is until the user zooms or pans.
    fitted: bool,
}

impl Default for CanvasView {
    fn default() -> Self {
        Self {
            rect: Rect::ZERO,
            pixels_per_point: 1.0,
            size: None,
            wanted_scale: USUAL_CELL,
            centre: Vec2::ZERO,
            fitted: true,
        }
    }
}

impl CanvasView {
    pub fn lay_out(&mut self, rect: Rect, pixels_per_point: f32, size: Size) {
        self.fitted |= self.size != Some(size);
        self.rect = rect;
        self.pixels_per_point = pixels_per_point;
        self.size = Some(size);
        if self.fitted {
            self.wanted_scale = self.fitting_scale();
            self.centre = self.cells() / 2.0 + vec2(self.step_aside() / self.scale(), 0.0);
        }
    }

    pub fn fit(&mut self) {
        self.fitted = true;
    }

    /// Zooms, keeping what is at `about` (or at the middle) where it is.
    pub fn zoom(&mut self, factor: f32, about: Option<Pos2>) {
        let arm = about.map_or(Vec2::ZERO, |about| about - self.rect.center());
        let fixed = self.centre + arm / self.scale();
        self.wanted_scale = (self.wanted_scale * factor).clamp(self.fitting_scale() / 2.0, LARGEST_CELL);
        self.look_at(fixed - arm / self.scale());
    }

    pub fn pan(&mut self, by: Vec2) {
        self.look_at(self.centre - by / self.scale());
    }

    /// Brings `pos` into view, with cells large enough to read. Nothing moves if that is already so.
    pub fn zoom_to(&mut self, pos: Pos) {
        if self.scale() < USUAL_CELL || !self.rect.shrink(MARGIN / 2.0).contains(self.centre_of(pos)) {
            self.wanted_scale = self.wanted_scale.max(1.5 * USUAL_CELL);
            self.centre_on(pos);
            // Centring a cell near the border would leave most of the canvas empty, so stop short of that.
            let half = ((self.rect.size() / 2.0 - Vec2::splat(3.0 * MARGIN)) / self.scale())
                .clamp(Vec2::ZERO, self.cells() / 2.0);
            self.look_at(self.centre.clamp(half, self.cells() - half));
        }
    }

    pub fn centre_on(&mut self, pos: Pos) {
        self.look_at(vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5));
    }

    /// Pans just enough to bring `area` into view.
    pub fn reveal(&mut self, area: &Area) {
        let wanted = self.rect_of(area);
        let room = self.rect.shrink(MARGIN / 2.0);
        let by = (room.min - wanted.min).max(Vec2::ZERO) + (room.max - wanted.max).min(Vec2::ZERO);
        if by != Vec2::ZERO {
            self.pan(by);
        }
    }

    pub fn scale(&self) -> f32 {
        let pixels = self.wanted_scale * self.pixels_per_point;
        (if pixels < pixels.floor() * ROUNDING { pixels.floor() } else { pixels }) / self.pixels_per_point
    }

    pub fn percent(&self) -> f32 {
        self.scale() / USUAL_CELL * 100.0
    }

    pub fn origin(&self) -> Pos2 {
        ((self.rect.center() - self.centre * self.scale()) * self.pixels_per_point).round() / self.pixels_per_point
    }

    pub fn cell_at(&self, at: Pos2) -> Point {
        let cells = ((at - self.origin()) / self.scale()).floor();
        Point { row: cells.y as isize, col: cells.x as isize }
    }

    pub fn end_with_arrow_at(&self, maze: &Maze, at: Pos2) -> Option<Pos> {
        render::end_with_arrow_at(maze, self.scale(), ((at - self.origin()) / self.scale()).into())
    }

    /// Returns the width that an inset would like to have beside the maze, with the space round it.
    pub fn room_for_inset(&self) -> f32 {
        self.rect.size().min_elem() * INSET_SHARE
    }

    pub fn rect_of(&self, area: &Area) -> Rect {
        let at = |row: usize, col: usize| self.origin() + vec2(col as f32, row as f32) * self.scale();
        Rect::from_min_max(at(area.rows.start, area.cols.start), at(area.rows.end, area.cols.end))
    }

    pub fn centre_of(&self, pos: Pos) -> Pos2 {
        self.rect_of(&Area::of_cell(pos)).center()
    }

    pub fn has_room_for_all(&self) -> bool {
        (self.rect.size() - self.cells() * self.scale()).min_elem() >= 0.0
    }

    pub fn visible(&self) -> Area {
        let nothing = Area { rows: 0..0, cols: 0..0 };
        self.size.map_or(nothing, |size| self.cell_at(self.rect.min).span(self.cell_at(self.rect.max), size))
    }

    fn cells(&self) -> Vec2 {
        self.size.map_or(Vec2::splat(1.0), |size| vec2(size.width() as f32, size.height() as f32))
    }

    /// Returns how many points left of the middle a fitted maze stands, to leave room for an inset. It depends only on
    /// sizes, so the maze does not move when an inset comes or goes.
    fn step_aside(&self) -> f32 {
        if self.scale() >= Inset::VISIBLE_SCALE {
            return 0.0;
        }
        let beside = (self.rect.width() - self.cells().x * self.scale()) / 2.0;
        (self.room_for_inset() - beside).min(beside - MARGIN).max(0.0)
    }

    fn fitting_scale(&self) -> f32 {
        let room = (self.rect.size() - Vec2::splat(2.0 * MARGIN)).max(Vec2::splat(MARGIN));
        (room / self.cells()).min_elem().min(LARGEST_FITTED_CELL)
    }

    /// Moves the view. Its middle stays over the maze, so that the user cannot scroll the maze out of sight.
    fn look_at(&mut self, centre: Vec2) {
        self.centre = centre.clamp(Vec2::ZERO, self.cells());
        self.fitted = false;
    }
}
