//! Cells that are drawn twice over, as block characters are to make them square.

use super::fault::TextFault;
use super::sheet::Sheet;
use super::wall::FRAME;
use crate::formats::ReadError;
use crate::maze::{Pos, Size};

pub fn is_doubled(sheet: &Sheet<'_>, walls: &[char]) -> Result<bool, ReadError> {
    let height = sheet.rows.len();
    // Without a border, the walls of a small grid may come in pairs by chance.
    let has_border =
        sheet.border().filter(|c| walls.contains(c)).count() as f64 >= FRAME * sheet.border().count() as f64;
    let is_wide = sheet.width >= 2 * Size::MIN_SIDE && sheet.width.is_multiple_of(2);
    if !is_wide || !has_border || walls.iter().any(char::is_ascii_digit) {
        return Ok(false);
    }
    let half_cell = |row: usize| {
        let is_wall: Vec<bool> = sheet.padded(row).map(|c| walls.contains(&c)).collect();
        is_wall.chunks(2).position(|pair| pair[0] != pair[1]).map(|cell| Pos::new(row, 2 * cell))
    };
    let mut half_cells = (0..height).filter_map(half_cell);
    match (half_cells.next(), half_cells.next()) {
        (None, _) => Ok(true),
        // Of several rows between the top and the bottom, only one is not in pairs.
        (Some(pos), None) if height >= Size::MIN_SIDE + 2 => Err(TextFault::HalfCell.at((sheet.place)(pos))),
        _ => Ok(false),
    }
}
