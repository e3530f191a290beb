//! Underscores and bars, where a room's line also has the wall below it.
//!
//! ```text
//!  _ _ _
//! |  _| |
//! |_ _ _|
//! ```

use super::drawing::{WallDrawing, common_step};
use super::plan::RoomPlan;
use super::strokes::is_bar;
use crate::formats::import::lattice::{self, Side};
use crate::formats::import::text::fault::TextFault;
use crate::formats::{ReadError, ReadOptions};

/// Underscores may also be used as dashes are, on lines of their own. Then they share no line with a bar.
pub fn recognises(drawing: &WallDrawing<'_>) -> bool {
    let last = drawing.height() - 1;
    let has_bars = [last.min(2), last].into_iter().all(|y| drawing.line(y).text.contains(is_bar));
    let has_both = |y: &usize| drawing.line(*y).text.contains('_') && drawing.line(*y).text.contains(is_bar);
    let mut shared = (1..drawing.height()).filter(has_both);
    drawing.line(0).text.contains('_') && (has_bars || shared.nth(1).is_some())
}

pub fn read<'a>(drawing: &'a WallDrawing<'a>, options: &'a ReadOptions) -> Result<RoomPlan<'a>, ReadError> {
    let mut plan = RoomPlan::new(drawing, options, lines_per_room(drawing))?;
    let pitch = (drawing.height() - 1) / plan.down();
    plan.read_level(0, 0)?;
    for row in 0..plan.down() {
        let floor = (row + 1) * pitch;
        plan.read_bars(floor + 1 - pitch..floor + 1, row, true)?;
        for col in 0..plan.across() {
            let (room, columns) = (lattice::room(row, col), drawing.room_columns(col));
            plan.read_marks(floor + 1 - pitch..floor, columns.clone(), room)?;
            for x in columns.clone().filter(|&x| drawing.get(floor, x) != '_') {
                plan.read_marks(floor..floor + 1, x..x + 1, room)?;
            }
            let below = Side::Above { row: row + 1, col };
            let has = |c: char| columns.clone().any(|x| drawing.get(floor, x) == c);
            match (has('_'), has(' ')) {
                (true, true) => return Err(TextFault::PartOfWall.at(drawing.place(floor, columns.start))),
                (true, false) => plan.add_wall(below),
                (false, true) => {}
                (false, false) if row + 1 == plan.down() => plan.add_wall(below),
                (false, false) => return Err(TextFault::MarkHidesFloor(room).at(drawing.place(floor, columns.start))),
            }
        }
    }
    Ok(plan)
}

/// Wide rooms may take several lines, which then have the same bars.
fn lines_per_room(drawing: &WallDrawing<'_>) -> usize {
    let last = drawing.height() - 1;
    let step = common_step((0..last).filter(|&y| drawing.line(y).text.contains('_')).chain([last]));
    let bars = |y: usize| (drawing.left..=drawing.right).map(move |x| is_bar(drawing.get(y, x)));
    let are_alike = (1..last).filter(|y| !y.is_multiple_of(step)).all(|y| bars(y).eq(bars(y + 1)));
    if (1..drawing.pitch).contains(&step) && are_alike { step } else { 1 }
}
