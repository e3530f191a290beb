//! Mazes with a space between every two cells, as in `# # #`.

use crate::formats::ReadError;
use crate::formats::import::text::fault::TextFault;
use crate::formats::import::text::sheet::{Sheet, SheetKind, SheetRow};
use crate::formats::import::text::symbols::is_space;
use crate::maze::{Pos, Size};

/// Returns the sheet without its separating columns, or unchanged if it has none.
pub fn remove(sheet: Sheet<'_>) -> Result<Sheet<'_>, ReadError> {
    let height = sheet.rows.len();
    let first_mark_between_cells = |row: usize| {
        let mut between = sheet.rows[row].symbols.chars().enumerate().skip(1).step_by(2);
        between.find(|&(_, c)| !is_space(c)).map(|(col, _)| Pos::new(row, col))
    };
    // A field with a few walls in it may have blank columns by chance.
    let is_spaced_edge = |row: usize| {
        first_mark_between_cells(row).is_none() && sheet.padded(row).filter(|&c| !is_space(c)).count() * 3 > sheet.width
    };
    if sheet.width.div_ceil(2) < Size::MIN_SIDE || !(is_spaced_edge(0) || is_spaced_edge(height - 1)) {
        return Ok(sheet);
    }
    let out_of_line: Vec<Pos> = (0..height).filter_map(first_mark_between_cells).take(2).collect();
    match out_of_line[..] {
        [] => Ok(without_separators(sheet)),
        // One typo must not turn all the separators into corridors.
        [pos] if height >= Size::MIN_SIDE + 2 => Err(TextFault::BetweenCells.at((sheet.place)(pos))),
        _ => Ok(sheet),
    }
}

fn without_separators(Sheet { rows, width, place, .. }: Sheet<'_>) -> Sheet<'_> {
    let thinned =
        |row: SheetRow<'_>| SheetRow { number: row.number, symbols: row.symbols.chars().step_by(2).collect() };
    Sheet {
        kind: SheetKind::SpacedCharacters,
        rows: rows.into_iter().map(thinned).collect(),
        width: width.div_ceil(2),
        place: Box::new(move |pos| place(Pos::new(pos.row, 2 * pos.col))),
    }
}
