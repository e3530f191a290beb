//! The cells that twins and fixes changed, which their cards mark.

use egui::{Color32, Rect, StrokeKind, Ui, Vec2};

use crate::app::kit::{Preview, theme};
use crate::generate::repair::changes;
use crate::maze::{Maze, Plane};
use crate::render::{Ink, Palette};

/// The most cells that are marked on one card.
const MOST_MARKED: usize = 200;
/// The smallest side of a mark, in points, so that it shows on a large maze.
const SMALLEST_MARK: f32 = 11.0;

/// The mazes that a twin or a fix has made since the document was opened, each with the cells that changed.
#[derive(Default)]
pub struct ChangedCells(Vec<(Maze, Plane)>);

impl ChangedCells {
    pub fn record(&mut self, before: &Maze, after: &Maze) {
        if before != after {
            self.0.retain(|(known, _)| known != after);
            self.0.push((after.clone(), changes(before, after)));
        }
    }

    /// Returns the changed cells, unless the maze has been edited since.
    pub fn of(&self, maze: &Maze) -> Option<&Plane> {
        self.0.iter().find(|(known, _)| known == maze).map(|(_, cells)| cells)
    }
}

/// Outlines these cells on a picture that has just been painted.
pub fn outline(ui: &Ui, preview: &Preview, cells: &Plane) {
    let violet = theme::colour(Palette::Light.mark(Ink::Chokepoint));
    for pos in cells.positions().take(MOST_MARKED) {
        let cell = preview.rect_of(pos);
        let mark = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(SMALLEST_MARK)));
        ui.painter().rect_stroke(mark, 2, (4.0, Color32::WHITE), StrokeKind::Middle);
        ui.painter().rect_stroke(mark, 2, (2.0, violet), StrokeKind::Middle);
    }
}
