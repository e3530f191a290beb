//! Where in a picture the maze may be, among margins, captions, arrows and the rest of a screenshot.

use std::cmp::Reverse;
use std::ops::Range;

use super::grid::Bounds;
use super::shades::Shades;

/// How many of the largest connected shapes are tried.
const SHAPES: usize = 5;

/// The rectangles between the outermost long lines of the whole picture.
pub fn outermost(shades: &Shades) -> Vec<Bounds> {
    let mut found: Vec<Bounds> =
        [55, 80].into_iter().filter_map(|share| trimmed(shades, &shades.bounds(), share)).collect();
    found.dedup();
    found
}

/// The rectangles of large shapes that have others round them.
pub fn of_shapes(shades: &Shades) -> Vec<Bounds> {
    let shapes = largest_shapes(shades);
    let mut found = Vec::new();
    for (rank, shape) in shapes.iter().enumerate() {
        // Two doors cut a maze's walls into two shapes.
        let mut whole = shape.clone();
        for smaller in &shapes[rank + 1..] {
            if overlap(&whole.xs, &smaller.xs) && overlap(&whole.ys, &smaller.ys) {
                whole = Bounds { xs: joined(&whole.xs, &smaller.xs), ys: joined(&whole.ys, &smaller.ys) };
            }
        }
        found.extend(trimmed(shades, &whole, 55).filter(|bounds| !found.contains(bounds)));
    }
    found
}

/// The largest shape, which leaves captions out; or else the whole picture.
pub fn of_largest_shape(shades: &Shades) -> Bounds {
    largest_shapes(shades).into_iter().next().unwrap_or(shades.bounds())
}

/// Whether no broken wall runs beside `bounds` within `reach`, as one would beside a mere part of a maze. A frame may.
pub fn stands_clear(shades: &Shades, bounds: &Bounds, reach: usize) -> bool {
    const BLUR: usize = 2;
    let beside = |range: &Range<usize>, limit: usize| {
        let before = range.start.saturating_sub(reach)..range.start.saturating_sub(BLUR);
        before.chain(range.end + BLUR..(range.end + reach).min(limit))
    };
    let walls_in_row = |y| bounds.xs.clone().filter(|&x| shades.at(x, y).is_wall()).count();
    let walls_in_column = |x| bounds.ys.clone().filter(|&y| shades.at(x, y).is_wall()).count();
    let is_harmless = |walls: usize, length: usize| walls * 2 < length || walls == length;
    beside(&bounds.ys, shades.height).all(|y| is_harmless(walls_in_row(y), bounds.xs.len()))
        && beside(&bounds.xs, shades.width).all(|x| is_harmless(walls_in_column(x), bounds.ys.len()))
}

/// Whether an outer wall runs on for `reach` past a corner of `bounds`, so that they hold only a part of the maze.
pub fn cuts_a_wall(shades: &Shades, bounds: &Bounds, reach: usize) -> bool {
    let runs_on = |along: &Range<usize>, limit: usize, over: &Range<usize>, is_wall: &dyn Fn(usize, usize) -> bool| {
        let before = along.start.checked_sub(reach).map(|start| start..along.start);
        let after = (along.end + reach <= limit).then_some(along.end..along.end + reach);
        let near_corners = over.clone().take(reach / 2).chain(over.clone().rev().take(reach / 2));
        let mut beyond = before.into_iter().chain(after);
        beyond.any(|steps| near_corners.clone().any(|line| steps.clone().all(|step| is_wall(step, line))))
    };
    runs_on(&bounds.xs, shades.width, &bounds.ys, &|x, y| shades.at(x, y).is_wall())
        || runs_on(&bounds.ys, shades.height, &bounds.xs, &|y, x| shades.at(x, y).is_wall())
}

fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

fn joined(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

/// Without the outer rows and columns that have under `share` percent of the wall of the fullest.
pub fn trimmed(shades: &Shades, bounds: &Bounds, share: usize) -> Option<Bounds> {
    let mut in_column = vec![0; bounds.xs.len()];
    let mut in_row = vec![0; bounds.ys.len()];
    for (y, row) in shades.rows(bounds).enumerate() {
        for (x, _) in row.iter().enumerate().filter(|(_, shade)| shade.is_wall()) {
            in_column[x] += 1;
            in_row[y] += 1;
        }
    }
    let span = |counts: &[usize], start: usize| {
        let most = *counts.iter().max()?;
        let is_full = |&count: &usize| count * 100 > most * share;
        Some(start + counts.iter().position(is_full)?..start + counts.iter().rposition(is_full)? + 1)
    };
    Some(Bounds { xs: span(&in_column, bounds.xs.start)?, ys: span(&in_row, bounds.ys.start)? })
}

fn largest_shapes(shades: &Shades) -> Vec<Bounds> {
    let width = shades.width;
    let mut unseen: Vec<bool> = shades.rows(&shades.bounds()).flatten().map(|shade| shade.is_wall()).collect();
    let mut shapes = Vec::new();
    let mut waiting = Vec::new();
    for first in 0..unseen.len() {
        if !std::mem::take(&mut unseen[first]) {
            continue;
        }
        waiting.push((first % width, first / width));
        let mut shape = Bounds { xs: first % width..first % width, ys: first / width..first / width };
        while let Some((x, y)) = waiting.pop() {
            shape = Bounds { xs: joined(&shape.xs, &(x..x + 1)), ys: joined(&shape.ys, &(y..y + 1)) };
            for (x, y) in [(x, y.wrapping_sub(1)), (x, y + 1), (x.wrapping_sub(1), y), (x + 1, y)] {
                if x < width && y < shades.height && std::mem::take(&mut unseen[y * width + x]) {
                    waiting.push((x, y));
                }
            }
        }
        // Anything smaller is a letter or an icon.
        if shape.xs.len().min(shape.ys.len()) >= 24 && shape.area() * 100 >= unseen.len() {
            shapes.push(shape);
        }
    }
    shapes.sort_by_key(|shape| Reverse(shape.area()));
    shapes.truncate(SHAPES);
    shapes
}
