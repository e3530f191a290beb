//! Finds the rows of the maze among the lines of a file: not the title, the fence, the prose or the spacing.

use super::look::Look;
use crate::formats::import::text::fault::{Place, TextFault};
use crate::formats::import::text::lines::{self, Line};
use crate::formats::import::text::notice::Notice;
use crate::formats::{ReadError, ReadOptions, Warning};
use crate::maze::Size;

pub fn find<'a>(
    lines: &[Line<'a>],
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Vec<Line<'a>>>, ReadError> {
    refuse_huge(lines)?;
    let Some(look) = Look::of(lines, options) else { return Ok(None) };
    let mut first = lines.iter().position(|line| look.is_edge_row(line)).unwrap_or(0);
    let mut last = lines.iter().rposition(|line| look.is_edge_row(line)).unwrap_or(first);
    // A line of spaces is a row only if no text lies between it and the maze.
    let drawn = |line: &Line<'_>| look.is_edge_row(line) && !line.body().is_empty();
    if let (Some(top), Some(bottom)) = (lines.iter().position(drawn), lines.iter().rposition(drawn)) {
        let spaces = |line: &&Line<'_>| line.body().is_empty() && look.is_edge_row(line);
        first = top - lines[..top].iter().rev().take_while(spaces).count();
        last = bottom + lines[bottom + 1..].iter().take_while(spaces).count();
    }

    let height = last + 1 - first;
    let is_border = |outer: &Line<'_>, edge: &Line<'_>| {
        if look.is_cut_short(outer, edge, height) {
            return Err(TextFault::RowCutShort.at(outer.place(outer.reach())));
        }
        Ok(look.is_garbled_border(outer, edge))
    };
    if first > 0 && is_border(&lines[first - 1], &lines[first])? {
        first -= 1;
    }
    if last + 1 < lines.len() && is_border(&lines[last + 1], &lines[last])? {
        last += 1;
    }
    lines::skip_outside(lines, first..=last, options.exact, warnings)?;
    let rows = &lines[first..=last];
    if options.exact { Ok(Some(rows.to_vec())) } else { single_space(rows, &look, warnings).map(Some) }
}

/// Refuses by lengths alone, before anything looks at each character.
fn refuse_huge(lines: &[Line<'_>]) -> Result<(), ReadError> {
    const SLACK: usize = 1000;
    let height = lines.iter().filter(|line| !line.text.is_empty()).count();
    let width = lines.iter().map(Line::reach).max().unwrap_or(0);
    if height > Size::MAX_SIDE + SLACK || width > 2 * Size::MAX_SIDE + SLACK {
        Size::new(width, height)?;
    }
    Ok(())
}

fn single_space<'a>(rows: &[Line<'a>], look: &Look, warnings: &mut Vec<Warning>) -> Result<Vec<Line<'a>>, ReadError> {
    let filled: Vec<Line<'a>> =
        rows.iter().filter(|row| !row.body().is_empty() || row.length() > look.indent).copied().collect();
    let are_apart = |pair: &[Line<'_>]| pair[1].number > pair[0].number + 1;
    if filled.len() >= Size::MIN_SIDE && filled.windows(2).all(are_apart) {
        let shut = |row: &Line<'_>| row.reach() == look.width && row.body().chars().next() == row.body().chars().last();
        if filled.iter().all(|row| shut(row) && row.text.starts_with('#') && !row.text.contains(['S', 's'])) {
            return Err(TextFault::EmptyLinesOrRows.at(Place { line: filled[0].number + 1, column: 1 }));
        }
        warnings.push(Notice::DoubleSpaced.into());
        return Ok(filled);
    }
    refuse_second_maze(&filled, look)?;
    Ok(rows.to_vec())
}

/// Refuses a bottom border and a top border that have only empty lines or notes between them.
fn refuse_second_maze(lines: &[Line<'_>], look: &Look) -> Result<(), ReadError> {
    let rows: Vec<&Line<'_>> = lines.iter().filter(|line| !look.is_note(line)).collect();
    for second in Size::MIN_SIDE..=rows.len().saturating_sub(Size::MIN_SIDE) {
        let (bottom, top) = (rows[second - 1], rows[second]);
        if top.number > bottom.number + 1 && look.is_border(bottom) && look.is_border(top) {
            return Err(TextFault::SecondMaze.at(top.place(0)));
        }
    }
    Ok(())
}
