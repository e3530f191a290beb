//! Drawings with thin walls: `+--+`, dashes and bars, underscores and bars, and box-drawing characters.
//!
//! The [`block`] of lines makes a [`drawing`], and the reader for its style gives the [`plan`] of its rooms.

mod between_lines;
mod block;
mod box_lines;
mod drawing;
mod plan;
mod strokes;
mod underscores;

use super::lines::{self, Line};
use super::notice::Notice;
use super::sheet::{FoundSheet, Sheet};
use crate::formats::{ReadError, ReadOptions, Warning};
use drawing::WallDrawing;

pub fn read<'a>(lines: &'a [Line<'a>], options: &ReadOptions, warnings: &mut Vec<Warning>) -> FoundSheet<'a> {
    let Some(block) = block::find(lines) else { return Ok(None) };
    let Some(drawing) = WallDrawing::new(&lines[block.clone()], options) else { return Ok(None) };
    if drawing.is_frame() || drawing.is_contradicted_by(options) {
        return Ok(None);
    }
    let mut noticed = Vec::new();
    let sheet = read_rooms(&drawing, options, &mut noticed).or_else(|error| {
        drawing
            .with_narrower_rooms()
            .find_map(|narrower| read_rooms(&narrower, options, &mut noticed).ok())
            .ok_or(error)
    });
    if sheet.is_err() && (drawing.is_given_as_cells(options) || drawing.has_walls_of_cells()) {
        return Ok(None);
    }
    lines::skip_outside(lines, block.clone(), options.exact, warnings)?;
    if drawing.height() < block.count() {
        warnings.push(Notice::DoubleSpaced.into());
    }
    warnings.append(&mut noticed);
    sheet.map(Some)
}

fn read_rooms(
    drawing: &WallDrawing<'_>,
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Sheet<'static>, ReadError> {
    let plan = if underscores::recognises(drawing) {
        underscores::read(drawing, options)?
    } else if box_lines::recognises(drawing) {
        box_lines::read(drawing, options)?
    } else {
        between_lines::read(drawing, options)?
    };
    plan.into_sheet(warnings)
}
