//! Text beside a walled maze. Read as cells, it would make the margin a corridor round the outside.

use crate::formats::ReadError;
use crate::formats::import::text::fault::{Place, TextFault};
use crate::formats::import::text::lines::Line;
use crate::formats::import::text::symbols::is_marker;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelSide {
    Above,
    Below,
    Left,
    Right,
}

struct Label<'a> {
    side: LabelSide,
    text: &'a str,
    place: Place,
}

pub fn refuse(rows: &[Line<'_>], is_wall: impl Fn(char) -> bool + Copy) -> Result<(), ReadError> {
    let is_walled = |row: &Line<'_>| row.marks().filter(|&c| is_wall(c)).nth(1).is_some();
    let (Some(top), Some(bottom)) = (rows.iter().position(is_walled), rows.iter().rposition(is_walled)) else {
        return Ok(());
    };
    let (left, right) = (rows[top].indent(), rows[top].reach());
    let Some(wall) = rows[top].marks().next().filter(|&c| is_wall(c)) else { return Ok(()) };
    let is_cornered = |row: &Line<'_>| {
        (row.indent(), row.reach()) == (left, right) && row.body().starts_with(wall) && row.body().ends_with(wall)
    };
    let is_hollow = rows[top..bottom].iter().skip(1).any(|row| row.columns(left, right).contains(|c| c != wall));
    if !is_cornered(&rows[top]) || !is_cornered(&rows[bottom]) || !is_hollow {
        return Ok(());
    }

    let mut labels = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let strips: &[(LabelSide, usize, usize)] = match index {
            _ if index < top => &[(LabelSide::Above, 0, usize::MAX)],
            _ if index > bottom => &[(LabelSide::Below, 0, usize::MAX)],
            _ => &[(LabelSide::Left, 0, left), (LabelSide::Right, right, usize::MAX)],
        };
        for &(side, from, to) in strips {
            let strip = Line { text: row.columns(from, to), ..*row };
            let text = strip.text.trim();
            // What ends in a wall is the maze's own shape.
            let is_maze = if side == LabelSide::Right { text.ends_with(is_wall) } else { text.starts_with(is_wall) };
            if !is_maze && strip.marks().any(|c| !is_wall(c) && !c.eq_ignore_ascii_case(&'M')) {
                labels.push(Label { side, text, place: row.place(from + strip.indent()) });
            }
        }
    }
    let has_side_margin = left > 0 || rows.iter().any(|row| row.length() > right);
    let is_ringed = has_side_margin && (top > 0 || bottom + 1 < rows.len());
    let is_end = |label: &Label<'_>| label.text.len() == 1 && label.text.starts_with(is_marker);
    match &labels[..] {
        [] => Ok(()),
        // Markers just outside their gaps do no harm where no margin leads from one to the other.
        [only] if is_end(only) && !is_ringed => Ok(()),
        [first, second] if is_end(first) && is_end(second) && first.side != second.side && !is_ringed => Ok(()),
        [first, ..] => Err(TextFault::TextBeside.at(first.place)),
    }
}
