//! Mazes drawn with a character a cell, as `maze.txt` is: find the [`block`] of rows by their [`look`], and cut the
//! margins off its [`frame`].

mod block;
mod frame;
mod labels;
mod look;
mod spacing;

use super::lines::Line;
use super::sheet::{FoundSheet, Sheet, SheetKind, SheetRow};
use crate::formats::{ReadOptions, Warning};
use crate::maze::Size;
use frame::Frame;

pub fn read<'a>(lines: &'a [Line<'a>], options: &ReadOptions, warnings: &mut Vec<Warning>) -> FoundSheet<'a> {
    let Some(rows) = block::find(lines, options, warnings)? else { return Ok(None) };
    let Frame { rows, left, width } = Frame::of(rows, options, warnings)?;
    if rows.len() < Size::MIN_SIDE || rows.len() > Size::MAX_SIDE || width < Size::MIN_SIDE {
        Size::new(width, rows.len())?;
    }
    let cut = |row: &Line<'a>| SheetRow { number: row.number, symbols: row.columns(left, usize::MAX).into() };
    let sheet = Sheet {
        kind: SheetKind::Characters,
        rows: rows.iter().map(cut).collect(),
        width,
        place: Box::new(move |pos| rows[pos.row].place(left + pos.col)),
    };
    if options.exact { Ok(Some(sheet)) } else { spacing::remove(sheet).map(Some) }
}
