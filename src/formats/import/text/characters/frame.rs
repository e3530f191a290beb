//! The rectangle of cells in a block of rows: margins gone, and the width known.

use super::labels;
use crate::formats::import::text::fault::TextFault;
use crate::formats::import::text::lines::{self, Line};
use crate::formats::import::text::notice::Notice;
use crate::formats::import::text::symbols::{self, CORRIDORS, WALLS};
use crate::formats::{Meaning, ReadError, ReadOptions, Warning};
use crate::maze::Size;

pub struct Frame<'a> {
    pub rows: Vec<Line<'a>>,
    /// The columns of margin on the left.
    pub left: usize,
    pub width: usize,
}

impl<'a> Frame<'a> {
    pub fn of(rows: Vec<Line<'a>>, options: &ReadOptions, warnings: &mut Vec<Warning>) -> Result<Self, ReadError> {
        let longest = rows.iter().map(Line::length).max().unwrap_or(0);
        let is_drawn = |row: &Line<'_>| !row.body().is_empty();
        if options.exact {
            return Ok(Self { left: 0, width: rows.first().map_or(0, Line::length), rows });
        }
        let (Some(top), Some(bottom)) = (rows.iter().position(is_drawn), rows.iter().rposition(is_drawn)) else {
            return Ok(Self { rows, left: 0, width: longest });
        };
        let (inner, edges) = (&rows[top..=bottom], [rows[top], rows[bottom]]);
        let own_wall = edges[0].marks().next().filter(|&c| {
            c != 'M' && !symbols::is_marker(c) && !CORRIDORS.contains(&c) && edges[0].is_mostly(|mark| mark == c)
        });
        let is_wall = |c: char| match options.meaning_of(c) {
            Some(meaning) => meaning == Meaning::Wall,
            None => WALLS.contains(&c) || own_wall == Some(c),
        };
        labels::refuse(&rows, is_wall)?;

        // In a true rectangle, walls past the end of the top row are not a typo: they are the maze's shape.
        let is_ragged = rows.iter().any(|row| row.length() != longest);
        let edges_give_width = is_ragged
            && edges.iter().all(|row| row.body().chars().all(is_wall))
            && edges[0].body().chars().count() == edges[1].body().chars().count();
        if edges_give_width {
            refuse_uneven_indent(inner)?;
        } else if is_ragged {
            refuse_one_long_row(inner, Line::reach)?;
        }
        let left = inner.iter().filter(|row| is_drawn(row)).map(Line::indent).min().unwrap_or(0);
        let right = if edges_give_width { edges[0].reach() } else { inner.iter().map(Line::reach).max().unwrap_or(0) };
        let is_cornered = |row: &Line<'_>| {
            (row.indent(), row.reach()) == (left, right)
                && row.body().starts_with(is_wall)
                && row.body().ends_with(is_wall)
        };
        if !edges.iter().all(is_cornered) || inner.len().min(right - left) < Size::MIN_SIDE {
            refuse_one_long_row(&rows, Line::length)?;
            // An edge that lost a wall would keep the margin in the maze, as a corridor round the outside.
            if let Some(short) = edges.iter().find(|edge| edge.length() < right)
                && left > 0
                && edges.iter().all(|edge| edge.indent() == left && edge.body().starts_with(is_wall))
                && edges.iter().any(is_cornered)
            {
                let fault = TextFault::RowTooShort { length: short.length() - left, width: right - left };
                return Err(fault.at(short.place(short.length())));
            }
            return Ok(Self { rows, left: 0, width: longest });
        }
        lines::skip_outside(&rows, top..=bottom, false, warnings)?;
        if left > 0 {
            warnings.push(Notice::Indented { columns: left }.into());
        }
        Ok(Self { rows: inner.to_vec(), left, width: right - left })
    }
}

/// One row out of line would keep the margin in the maze, as a corridor round the outside.
fn refuse_uneven_indent(rows: &[Line<'_>]) -> Result<(), ReadError> {
    let indent = rows[0].indent();
    if indent != rows[rows.len() - 1].indent() {
        return Err(TextFault::EdgesIndentedDifferently.at(rows[0].place(0)));
    }
    let mut out_of_line = rows.iter().filter(|row| !row.body().is_empty() && row.indent() < indent);
    match (out_of_line.next(), out_of_line.next()) {
        (Some(row), None) if !row.body().starts_with(symbols::is_marker) => {
            Err(TextFault::RowIndentedLess.at(row.place(row.indent())))
        }
        _ => Ok(()),
    }
}

/// A character too many in one row would widen the maze, and open its whole right side.
fn refuse_one_long_row<'a>(rows: &[Line<'a>], measure: fn(&Line<'a>) -> usize) -> Result<(), ReadError> {
    let mut sorted: Vec<(usize, &Line<'a>)> = rows.iter().map(|row| (measure(row), row)).collect();
    sorted.sort_by_key(|&(extent, _)| extent);
    let [.., (usual, other), (longest, long)] = sorted[..] else { return Ok(()) };
    let agreeing = sorted.iter().filter(|(extent, row)| *extent == usual || row.length() == usual).count();
    let sticks_out = long.columns(usual, usize::MAX).trim().starts_with(symbols::is_marker);
    if longest == usual || agreeing * 2 <= rows.len() || sticks_out {
        return Ok(());
    }
    let margin = rows[0].indent().min(other.indent()).min(long.indent());
    Err(TextFault::RowTooLong { length: longest - margin, width: usual - margin }.at(long.place(usual)))
}
