//! A sheet and its legend to a maze, with the warnings that say how it was read.

use super::legend::Legend;
use super::notice::Notice;
use super::padding;
use super::sheet::{Sheet, SheetKind, THIN_WALL};
use super::symbols::{self, MINUS_ONE, is_space};
use crate::formats::packing::Packer;
use crate::formats::{Form, Meaning, ReadError, ReadOptions, Reading, Warning};
use crate::maze::{Cell, Ends, Maze, Size};

pub fn read(
    sheet: &Sheet<'_>,
    legend: Legend,
    options: &ReadOptions,
    mut warnings: Vec<Warning>,
) -> Result<Reading, ReadError> {
    let size = Size::new(sheet.width.div_ceil(legend.symbols_per_cell), sheet.rows.len())?;
    let maze = to_maze(sheet, &legend, size);
    padding::check(sheet, &legend, &maze, options, &mut warnings)?;

    let is_maze_txt = matches!(sheet.kind, SheetKind::Characters | SheetKind::SpacedCharacters) && legend.is_maze_txt();
    if is_maze_txt {
        if legend.meaning('m').is_some() {
            warnings.push(Notice::LowerCaseM.into());
        }
        if legend.entries.iter().any(|entry| is_space(entry.0) && entry.0 != ' ') {
            warnings.push(Notice::NoBreakSpaces.into());
        }
        if sheet.kind == SheetKind::SpacedCharacters {
            warnings.push(Notice::SpacedColumns.into());
        }
    } else {
        warnings.push(Notice::ReadAs(how_it_was_read(sheet.kind, &legend, size)).into());
    }
    if legend.is_matrix && legend.meaning('1') == Some(Meaning::Corridor) {
        let painted = sheet.rows.iter().filter(|row| row.symbols.contains('1'));
        Notice::add(&mut warnings, Notice::Paint, painted.map(|row| row.number));
    }
    let form = if is_maze_txt { Form::MazeTxt } else { Form::Other };
    let marks_ends = legend.entries.iter().any(|entry| matches!(entry.1, Meaning::Entrance | Meaning::Exit));
    let is_handout_form = is_maze_txt || (legend.is_matrix && legend.meaning(MINUS_ONE) == Some(Meaning::Wall));
    Ok(Reading {
        warnings,
        marks_ends,
        is_handout_form,
        canonical: false,
        legend: legend.entries,
        ..Reading::new(maze, form)
    })
}

fn to_maze(sheet: &Sheet<'_>, legend: &Legend, size: Size) -> Maze {
    let corridor = Cell::Corridor.symbol();
    let cell_of = |c: char| legend.meaning(c).map_or(corridor, |meaning| meaning.cell().symbol());
    let ascii: [u8; 128] = std::array::from_fn(|code| cell_of(char::from(code as u8)));
    let mut packer = Packer::new(size);
    let mut cells = Vec::new();
    for row in &sheet.rows {
        cells.clear();
        cells.extend(row.symbols.chars().map(|c| ascii.get(c as usize).copied().unwrap_or_else(|| cell_of(c))));
        cells.resize(sheet.width, corridor);
        if legend.symbols_per_cell == 2 {
            cells = cells.chunks(2).map(|pair| if pair[1] == corridor { pair[0] } else { pair[1] }).collect();
        }
        packer.push(&cells);
    }
    let marked = |end: Meaning| sheet.find(&legend.symbols_for(end)).last().map(|(pos, _)| legend.cell_of(pos));
    let handout = Ends::handout(size);
    packer.finish().with_ends(Ends {
        entrance: marked(Meaning::Entrance).unwrap_or(handout.entrance),
        exit: marked(Meaning::Exit).unwrap_or(handout.exit),
    })
}

fn how_it_was_read(kind: SheetKind, legend: &Legend, size: Size) -> String {
    let shown = legend.entries.iter().filter(|entry| kind != SheetKind::Rooms || ![THIN_WALL, ' '].contains(&entry.0));
    let entries: Vec<String> =
        shown.map(|&(c, meaning)| format!("{} as {}", symbols::named(c), meaning.name())).collect();
    let entries = entries.join(", ");
    match kind {
        SheetKind::MovingAi => format!("as a Moving AI map: {entries}"),
        SheetKind::Rooms => {
            let (across, down) = (size.width() / 2, size.height() / 2);
            let marks = if entries.is_empty() { entries } else { format!("; {entries}") };
            format!("as a drawing with thin walls: {across}x{down} rooms are {size} cells{marks}")
        }
        _ if kind == SheetKind::SpacedCharacters || legend.symbols_per_cell == 2 => {
            format!("{entries}; two characters make a cell")
        }
        _ => entries,
    }
}
