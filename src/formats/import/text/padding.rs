//! Rows that are not as wide as the maze. An editor may have stripped their trailing spaces, or they may have a typo.

use super::fault::{Inexact, TextFault};
use super::legend::Legend;
use super::notice::Notice;
use super::sheet::{Sheet, SheetKind};
use super::symbols::is_space;
use super::wall::FRAME;
use crate::formats::{EndsFrom, Meaning, ReadError, ReadOptions, Warning, ends};
use crate::maze::{Cell, Ends, Maze, Pos};

/// Refuses a row of the wrong length, unless spaces explain it. `maze` is the sheet with its short rows padded.
pub fn check(
    sheet: &Sheet<'_>,
    legend: &Legend,
    maze: &Maze,
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<(), ReadError> {
    let lengths: Vec<usize> = sheet.rows.iter().map(|row| row.as_line().length()).collect();
    check_lengths(sheet, &lengths, legend, options)?;
    check_new_gaps(sheet, &lengths, legend, maze, options)?;
    let rows = || sheet.rows.iter().zip(&lengths);
    let long = rows().filter(|&(_, &length)| length > sheet.width);
    Notice::add(warnings, Notice::SpacesPastWidth, long.map(|(row, _)| row.number));
    let short = rows().filter(|&(_, &length)| length < sheet.width);
    Notice::add(warnings, Notice::Padded, short.map(|(row, _)| row.number));
    Ok(())
}

fn check_lengths(
    sheet: &Sheet<'_>,
    lengths: &[usize],
    legend: &Legend,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    // Only where spaces are corridor can a short row have lost its end to an editor.
    let corridors = legend.symbols_for(Meaning::Corridor);
    let may_pad = legend.meaning(' ').is_none_or(|meaning| meaning == Meaning::Corridor)
        && (corridors.is_empty() || corridors.into_iter().any(is_space));
    let width = sheet.width;
    for (index, &length) in lengths.iter().enumerate().filter(|&(_, &length)| length != width) {
        let row = sheet.rows[index].as_line();
        let (fault, col) = match row.text.chars().enumerate().skip(width).find(|&(_, c)| !is_space(c)) {
            _ if options.exact => (TextFault::NotExact(Inexact::Length { length, width }), length.min(width)),
            Some((col, '\t')) => (TextFault::Tab, col),
            Some((col, _)) => (TextFault::RowTooLong { length: row.reach(), width }, col),
            None if length < width && !may_pad => (TextFault::RowTooShort { length, width }, length),
            None => continue,
        };
        return Err(fault.at((sheet.place)(Pos::new(index, col))));
    }
    Ok(())
}

/// Refuses a short row whose padding opens the border anywhere but at an end, since it may have lost a wall.
fn check_new_gaps(
    sheet: &Sheet<'_>,
    lengths: &[usize],
    legend: &Legend,
    maze: &Maze,
    options: &ReadOptions,
) -> Result<(), ReadError> {
    let size = maze.size();
    let is_padding = |pos: &Pos| pos.col * legend.symbols_per_cell >= lengths[pos.row];
    let (mut padded, drawn): (Vec<Pos>, Vec<Pos>) = size.border().partition(is_padding);
    if padded.is_empty() || options.ends == EndsFrom::Gaps {
        return Ok(());
    }
    let walls = drawn.iter().filter(|&&pos| maze.get(pos) == Cell::Wall).count();
    let has_border = walls as f64 >= FRAME * drawn.len() as f64;
    let handout = Ends::handout(size);
    let is_exit_elsewhere = options.exit.unwrap_or(maze.ends().exit) != handout.exit;
    let has_handout_gaps = !is_exit_elsewhere || maze.get(handout.entrance) != Cell::Wall;
    let is_explained = |pos: Pos| {
        // An editor that strips trailing spaces leaves none.
        let was_stripped = sheet.kind == SheetKind::Rooms || !sheet.rows[pos.row].symbols.ends_with(is_space);
        let may_be_open = !has_border || (has_handout_gaps && handout.contains(pos));
        [options.entrance, options.exit].contains(&Some(pos)) || (was_stripped && may_be_open)
    };
    padded.retain(|&pos| !is_explained(pos));
    let Some(&first) = padded.iter().min_by_key(|pos| (pos.row, pos.col)) else { return Ok(()) };
    let has_exit = options.exit.is_some() || !legend.symbols_for(Meaning::Exit).is_empty();
    let as_exit = (padded.len() == 1 && !has_exit).then_some(first);
    let fault = TextFault::RowOpensBorder { as_exit, has_two_gaps: ends::gaps(maze).len() == 2 };
    Err(fault.at((sheet.place)(Pos::new(first.row, lengths[first.row]))))
}
