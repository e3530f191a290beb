//! Row and column numbers beside a picture's maze.

use super::Picture;
use crate::maze::Maze;
use crate::render::Xy;
use crate::render::lettering::{self, PictureLabel};

const STEPS: [usize; 12] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
/// From one number to the next, at the least.
const GAP: f32 = 34.0;
const TEXT: f32 = 11.0;
/// How near to the middle of an end's arrow a number may stand.
const ARROW_CLEARANCE: f32 = 16.0;
/// What the numbers add to the margin at each side.
pub(super) const MARGIN: f32 = 12.0;

impl Picture {
    /// The cells from one number to the next where a cell is `scale` points wide, on the canvas as in a picture.
    pub fn ruler_step(scale: f32) -> usize {
        STEPS.into_iter().find(|&step| step as f32 * scale >= GAP).unwrap_or(STEPS[STEPS.len() - 1])
    }

    /// Returns true if the number of this column would stand on the arrow of an end in the top row.
    pub fn column_number_meets_arrow(maze: &Maze, col: usize, scale: f32) -> bool {
        maze.ends().named().iter().any(|(_, end)| end.row == 0 && is_near(end.col, col, scale))
    }

    /// Returns true if the number of this row would stand on the arrow of an end in the left column.
    pub fn row_number_meets_arrow(maze: &Maze, row: usize, scale: f32) -> bool {
        maze.ends().named().iter().any(|(_, end)| end.col == 0 && is_near(end.row, row, scale))
    }
}

fn is_near(a: usize, b: usize, scale: f32) -> bool {
    a.abs_diff(b) as f32 * scale < ARROW_CLEARANCE
}

/// Returns the numbers above and to the left of a maze whose top left corner is at `origin`.
pub(in crate::render) fn ruler_labels(maze: &Maze, [left, top]: Xy, scale: f32) -> Vec<PictureLabel> {
    let mut labels = Vec::new();
    let step = Picture::ruler_step(scale);
    let size = maze.size();
    let middle = |index: usize| (index as f32 + 0.5) * scale;
    for col in (0..size.width()).step_by(step) {
        if !Picture::column_number_meets_arrow(maze, col, scale) {
            let text = col.to_string();
            let at = [left + middle(col) - lettering::width(&text, TEXT) / 2.0, top - 6.0];
            labels.push(PictureLabel { at, size: TEXT, text });
        }
    }
    for row in (0..size.height()).step_by(step) {
        if !Picture::row_number_meets_arrow(maze, row, scale) {
            let text = row.to_string();
            let at = [left - 7.0 - lettering::width(&text, TEXT), top + middle(row) + TEXT * 0.35];
            labels.push(PictureLabel { at, size: TEXT, text });
        }
    }
    labels
}
