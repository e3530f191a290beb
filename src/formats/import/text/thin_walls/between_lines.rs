//! Lines of walls with lines of rooms between them, with or without posts.
//!
//! ```text
//! +--+--+    - -
//! |     |   |   |
//! +--+  +    -
//! ```

use super::drawing::{WallDrawing, common_step};
use super::plan::RoomPlan;
use crate::formats::import::lattice;
use crate::formats::import::text::fault::TextFault;
use crate::formats::{ReadError, ReadOptions};

pub fn read<'a>(drawing: &'a WallDrawing<'a>, options: &'a ReadOptions) -> Result<RoomPlan<'a>, ReadError> {
    let step = common_step((0..drawing.height()).filter(|&y| drawing.is_level(y)));
    // Without posts, a line with no walls across shows nothing, so rooms are as low as they can be.
    let pitch = if step < 2 || (!drawing.has_posts && step.is_multiple_of(2)) { 2 } else { step };
    let mut plan = RoomPlan::new(drawing, options, pitch)?;
    for row in 0..plan.down() {
        plan.read_level(row * pitch, row)?;
        let lines = row * pitch + 1..(row + 1) * pitch;
        plan.read_bars(lines.clone(), row, false)?;
        for col in 0..plan.across() {
            plan.read_marks(lines.clone(), drawing.room_columns(col), lattice::room(row, col))?;
        }
    }
    let bottom = plan.down() * pitch;
    plan.read_level(bottom, plan.down())?;
    if bottom + 1 < drawing.height() {
        return Err(TextFault::NoBottomWall.at(drawing.place(drawing.height() - 1, 0)));
    }
    Ok(plan)
}
