//! Maps from the Moving AI pathfinding benchmarks: a four-line header, then a character a cell.

use super::fault::TextFault;
use super::lines::Line;
use super::sheet::{FoundSheet, Sheet, SheetKind, SheetRow};
use crate::formats::{Meaning, ReadOptions, Warning};
use crate::maze::Size;

pub fn read<'a>(lines: &'a [Line<'a>], options: &ReadOptions, _: &mut Vec<Warning>) -> FoundSheet<'a> {
    let mut lines: Vec<Line<'a>> = lines.iter().filter(|line| !line.is_blank()).copied().collect();
    let Some(start) = lines.iter().take(8).position(|line| line.text.trim() == "map") else { return Ok(None) };
    let rows = lines.split_off(start + 1);
    let field = |name: &str| lines.iter().find_map(|line| Some((line, line.text.trim().strip_prefix(name)?)));
    let (Some(width), Some(height)) = (field("width"), field("height")) else { return Ok(None) };
    let side =
        |(line, value): (&Line<'_>, &str)| value.trim().parse().map_err(|_| TextFault::MapSize.at(line.place(0)));
    let size = Size::new(side(width)?, side(height)?)?;

    let width = size.width();
    if rows.len() != size.height() {
        return Err(TextFault::MapHeight { stated: size.height(), found: rows.len() }.at(lines[start].place(0)));
    }
    if let Some(row) = rows.iter().find(|row| row.text.trim().chars().count() != width) {
        return Err(TextFault::MapWidth(width).at(row.place(row.reach().min(row.indent() + width))));
    }
    if !(options.gives(Meaning::Entrance) && options.gives(Meaning::Exit)) {
        return Err(TextFault::MapWithoutEnds.into());
    }
    Ok(Some(Sheet {
        kind: SheetKind::MovingAi,
        rows: rows.iter().map(|row| SheetRow { number: row.number, symbols: row.text.trim().into() }).collect(),
        width,
        place: Box::new(move |pos| rows[pos.row].place(rows[pos.row].indent() + pos.col)),
    }))
}
