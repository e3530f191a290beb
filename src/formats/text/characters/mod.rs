//! Mazes drawn with a character a cell, as `maze.txt` is: find the [`block`] of rows by their [`look`], and cut the
//! margins off its [`frame`].

mod block;
mod frame;
mod labels;
mod look;

use super::lines::Line;
use super::sheet::{Found, Kind, Row, Sheet};
use super::symbols::is_space;
use crate::formats::{ReadOptions, Warning};
use crate::maze::{Pos, Size};
use frame::Frame;

pub fn read<'a>(lines: &'a [Line<'a>], options: &ReadOptions, warnings: &mut Vec<Warning>) -> Found<'a> {
    let Some(rows) = block::find(lines, options, warnings)? else { return Ok(None) };
    let Frame { rows, left, width } = Frame::of(rows, options, warnings)?;
    if rows.len() < Size::MIN_SIDE || rows.len() > Size::MAX_SIDE || width < Size::MIN_SIDE {
        Size::new(width, rows.len())?;
    }
    let cut = |row: &Line<'a>| Row { number: row.number, symbols: row.columns(left, usize::MAX).into() };
    let sheet = Sheet {
        kind: Kind::Characters,
        rows: rows.iter().map(cut).collect(),
        width,
        place: Box::new(move |pos| rows[pos.row].place(left + pos.col)),
    };
    // A clean maze.txt means what a student's program would take it to mean, whatever it looks like.
    let is_spaced = !options.exact && sheet.is_spaced() && !sheet.symbols().all(|c| is_space(c) || "#Mm".contains(c));
    Ok(Some(if is_spaced { without_spacing(sheet) } else { sheet }))
}

fn without_spacing(Sheet { rows, width, place, .. }: Sheet<'_>) -> Sheet<'_> {
    let thinned = |row: Row<'_>| Row { number: row.number, symbols: row.symbols.chars().step_by(2).collect() };
    Sheet {
        kind: Kind::SpacedCharacters,
        rows: rows.into_iter().map(thinned).collect(),
        width: width.div_ceil(2),
        place: Box::new(move |pos| place(Pos::new(pos.row, 2 * pos.col))),
    }
}
