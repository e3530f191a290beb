//! What a picture's coloured cells mean: the ends, minotaurs or a drawn route.

use super::fault::{Fault, Remark};
use super::grid::Kind;
use super::sketch::{Paint, Sketch};
use crate::maze::{Cell, Ends, Maze, Pos};

/// A shorter chain of red cells is a few minotaurs in a row.
const SHORTEST_ROUTE: usize = 5;
/// A red chain this long is unlikely to be minotaurs, wherever it leads.
const LONG_CHAIN: usize = 9;

/// What the user says that the colours mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Automatic,
    RedIsMinotaur,
    AllCorridor,
}

pub fn interpret(sketch: &Sketch, kind: Kind, colours: Colours) -> Result<(Maze, Vec<Remark>), Fault> {
    let plain = || sketch.to_maze(Cell::Corridor);
    let Some(first) = sketch.marks().next().filter(|_| colours != Colours::AllCorridor) else {
        return Ok((plain(), Vec::new()));
    };
    let reds = sketch.cells.iter().filter(|&&paint| paint == Paint::Red).count();
    let minotaurs = || Ok((sketch.to_maze(Cell::Minotaur), vec![Remark::Minotaurs(reds)]));
    if colours == Colours::RedIsMinotaur {
        return minotaurs();
    }
    let marks = sketch.marks().count();
    let tips = tips_of_chain(sketch, first, marks);
    let at_a_gap =
        |pos: Pos| sketch.neighbours(pos).chain([pos]).any(|near| sketch.size.on_border(near) && !sketch.is_wall(near));
    let joins_gaps = tips.is_some_and(|tips| tips.into_iter().all(at_a_gap));

    if let (Some(red), Some(green)) = (lone(sketch, kind, Paint::Red), lone(sketch, kind, Paint::Green)) {
        // JPEG leaves a fringe of other hues round a mark.
        let is_fringe = |pos| sketch.neighbours(pos).any(|near| near == red || near == green);
        let has_route = sketch.marks().any(|pos| sketch.at(pos) == Paint::OtherColour && !is_fringe(pos));
        if has_route && tips.is_none() {
            return Err(Fault::UnknownColours(first));
        }
        // Programs disagree on which colour starts, so the order is that of two gaps.
        let (entrance, exit) = if (red.col, red.row) < (green.col, green.row) { (red, green) } else { (green, red) };
        let mut remarks = vec![Remark::ColouredEnds { entrance, exit }];
        remarks.extend(has_route.then_some(Remark::DrawnRoute));
        return Ok((plain().with_ends(Ends { entrance, exit }), remarks));
    }
    // One red cell in a line of another colour may be a minotaur that the route passes.
    if joins_gaps && marks >= SHORTEST_ROUTE && (reds == 0 || reds >= SHORTEST_ROUTE) {
        return Ok((plain(), vec![Remark::DrawnRoute]));
    }
    let is_minotaurs = match kind {
        Kind::Cells => tips.is_none() || marks < LONG_CHAIN,
        // Among thin walls, several red marks are more often arrows or a dotted route.
        Kind::Rooms => marks == 1 && is_room(first),
    };
    if reds == marks && is_minotaurs { minotaurs() } else { Err(Fault::UnknownColours(first)) }
}

fn is_room(pos: Pos) -> bool {
    pos.row % 2 == 1 && pos.col % 2 == 1
}

/// The one cell of this colour. A mark in a room may spill into its doorways.
fn lone(sketch: &Sketch, kind: Kind, paint: Paint) -> Option<Pos> {
    let cells: Vec<Pos> = sketch.marks().filter(|&pos| sketch.at(pos) == paint).take(6).collect();
    if let [only] = cells[..] {
        return Some(only);
    }
    let room = *cells.iter().find(|&&pos| kind == Kind::Rooms && is_room(pos))?;
    cells.iter().all(|pos| pos.row.abs_diff(room.row) + pos.col.abs_diff(room.col) <= 1).then_some(room)
}

/// If all the `marks` coloured cells make one line with no branch, its two tips.
fn tips_of_chain(sketch: &Sketch, first: Pos, marks: usize) -> Option<[Pos; 2]> {
    let next_to = |pos| sketch.neighbours(pos).filter(|&near| sketch.at(near).is_mark());
    let mut tips = [first; 2];
    let mut length = 1;
    for (tip, second) in tips.iter_mut().zip(next_to(first)) {
        let mut ahead = Some(second);
        while let Some(pos) = ahead {
            length += 1;
            if length > marks || next_to(pos).count() > 2 {
                return None;
            }
            ahead = next_to(pos).find(|near| near != tip);
            *tip = pos;
        }
    }
    (length == marks).then_some(tips)
}
