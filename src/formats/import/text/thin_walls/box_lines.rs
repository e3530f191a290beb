//! Box-drawing characters with one line for each row of posts. The rooms lie between the lines.
//!
//! ```text
//! ┌─┬───┐
//! │ ╵ ╷ │
//! └───┴─┘
//! ```

use super::drawing::{WallDrawing, common_step};
use super::plan::RoomPlan;
use super::strokes::{goes_down, goes_left, goes_right, goes_up, is_bar, is_box, is_dash, is_joint};
use crate::formats::import::lattice::Side;
use crate::formats::import::text::fault::TextFault;
use crate::formats::{ReadError, ReadOptions};

/// Whether walls meet or end on lines that follow each other, which leaves no line for the rooms.
pub fn recognises(drawing: &WallDrawing<'_>) -> bool {
    let has_joint = |y: &usize| drawing.line(*y).text.contains(|c| is_joint(c) || is_dash(c));
    drawing.line(0).is_mostly(is_box) && common_step((0..drawing.height()).filter(has_joint)) == 1
}

pub fn read<'a>(drawing: &'a WallDrawing<'a>, options: &'a ReadOptions) -> Result<RoomPlan<'a>, ReadError> {
    let mut plan = RoomPlan::new(drawing, options, 1)?;
    let (across, down) = (plan.across(), plan.down());
    // Some programs have no half lines, and end each wall with a whole one. A gap may be cut in any border.
    let has_halves = (0..=down).any(|y| drawing.line(y).text.contains(['╴', '╵', '╶', '╷']));
    let may_stop = |c: char, on_border: bool| on_border || (!has_halves && (is_bar(c) || is_dash(c)));
    for y in 0..=down {
        if drawing.line(y).is_blank() {
            return Err(TextFault::SecondMaze.at(drawing.place(y + 1, 0)));
        }
        plan.read_level(y, y)?;
        for col in 0..=across {
            let x = drawing.wall_column(col);
            let here = drawing.get(y, x);
            if here != ' ' && !is_box(here) {
                return Err(drawing.out_of_line(y, x));
            }
            let mut is_broken = false;
            if y < down {
                let below = drawing.get(y + 1, x);
                match (goes_down(here), goes_up(below)) {
                    (true, true) => plan.add_wall(Side::LeftOf { row: y, col }),
                    (true, false) => is_broken = !may_stop(here, col == 0 || col == across),
                    (false, true) => is_broken = !may_stop(below, col == 0 || col == across),
                    (false, false) => {}
                }
            }
            if col < across {
                let next = drawing.get(y, x + drawing.pitch);
                let arms = [(here, goes_right(here)), (next, goes_left(next))];
                is_broken |= match drawing.room_columns(col).any(|x| is_dash(drawing.get(y, x))) {
                    true => arms.iter().all(|arm| !arm.1),
                    false => arms.iter().any(|&(c, has_arm)| has_arm && !may_stop(c, y == 0 || y == down)),
                };
            }
            if is_broken {
                return Err(TextFault::PartOfWall.at(drawing.place(y, x)));
            }
        }
    }
    Ok(plan)
}
