//! Finds a drawing with thin walls among the lines of a file.

use std::ops::RangeInclusive;

use super::strokes::{is_bar, is_dash, is_joint, is_stroke, may_be_post};
use crate::formats::import::text::lines::Line;
use crate::formats::import::text::symbols::WALLS;
use crate::maze::Size;

/// The lines from the top wall to the bottom one, if the file is such a drawing.
pub fn find(lines: &[Line<'_>]) -> Option<RangeInclusive<usize>> {
    let drawn: Vec<usize> = (0..lines.len()).filter(|&index| is_drawn(&lines[index])).collect();
    let (mut first, mut last) = (*drawn.first()?, *drawn.last()?);
    // A plain rule may only underline a title. It is a wall where the rooms would be open without it.
    let is_wall = |index: &usize| is_mostly_strokes(&lines[*index]) && lines[*index].text.contains(is_dash);
    if lines[first].text.contains(is_bar) {
        first = (0..first).rev().take(2).find(is_wall).unwrap_or(first);
    }
    // A row of underscores may have no bar. The rule above it is then the top wall if it is as wide as the bottom.
    let is_under_top = first > 0
        && [first - 1, first].iter().all(|&index| is_wall(&index) && lines[index].text.contains('_'))
        && lines[first - 1].reach().abs_diff(lines[last].reach()) <= 1;
    if is_under_top {
        first -= 1;
    }
    if lines[last].text.contains(is_bar) && !lines[last].text.contains('_') {
        last = (last + 1..lines.len()).take(2).find(is_wall).unwrap_or(last);
    }

    let has_top = lines[first].text.contains(is_dash);
    let has_sides = lines[first + 1..=last].iter().any(|line| line.text.contains(|c| is_bar(c) || is_joint(c)));
    // Without a bar, `+` and `-` may be a wall and a corridor. One row of rooms may be open at both ends, though.
    let has_bars = lines[first..=last].iter().any(|line| line.text.contains('|') || !line.text.is_ascii());
    let is_one_row = last == first + 2 && !lines[first + 1].text.contains(is_stroke);
    // A box or a table may stand beside a maze of cells.
    let rows_of_cells = lines.iter().filter(|line| line.is_mostly(|c| WALLS.contains(&c))).count();
    let is_inside_cells = first > 0 && is_row_of_cells_above(&lines[first - 1], &lines[first]);
    let is_the_maze = rows_of_cells < Size::MIN_SIDE.max(drawn.len()) && !is_inside_cells;
    (has_top && has_sides && (has_bars || is_one_row) && is_the_maze).then_some(first..=last)
}

/// Whether both lines have the same wall of cells on each side. The dashes between are then cells too.
fn is_row_of_cells_above(above: &Line<'_>, line: &Line<'_>) -> bool {
    let Some(wall) = above.marks().next().filter(|&c| !is_stroke(c)) else { return false };
    above.reach() == line.reach() && (line.body().starts_with(wall) || line.body().ends_with(wall))
}

fn is_mostly_strokes(line: &Line<'_>) -> bool {
    line.is_mostly(|c| is_stroke(c) || may_be_post(c)) && line.glimpse().any(is_stroke)
}

fn is_drawn(line: &Line<'_>) -> bool {
    let is_rule = line.body().chars().all(is_dash);
    let is_between_bars = line.body().starts_with(is_bar) && line.body().ends_with(is_bar);
    is_between_bars || (is_mostly_strokes(line) && !is_rule)
}
