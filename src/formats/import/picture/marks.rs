//! What a picture's coloured cells mean: the ends, minotaurs or a drawn route. A colour that is none of these is refused.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::fault::{PictureFault, Remark};
use super::grid::GridKind;
use super::hue::Hue;
use super::sketch::{Paint, Sketch};
use crate::formats::{EndsFrom, ReadOptions, ends};
use crate::maze::{Cell, Ends, Maze, Pos};

/// This many red cells that touch are a drawn line. Fewer are minotaurs side by side.
const SHORTEST_ROUTE: usize = 5;
const RED: Paint = Paint::Mark(Hue::Red);

/// What the user says that the colours mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colours {
    #[default]
    Automatic,
    RedIsMinotaur,
    AllCorridor,
}

/// Returns the maze, and what its colours were taken to mean.
pub fn interpret(
    sketch: &Sketch,
    kind: GridKind,
    colours: Colours,
    options: &ReadOptions,
) -> Result<(Maze, Vec<Remark>), PictureFault> {
    let plain = || sketch.to_maze(Cell::Corridor);
    let Some(first) = sketch.marks().next().filter(|_| colours != Colours::AllCorridor) else {
        return Ok((plain(), Vec::new()));
    };
    if colours == Colours::RedIsMinotaur {
        return Ok(with_minotaurs(sketch));
    }
    let mut given = given_ends(options);
    given.retain(|&pos| sketch.size.contains(pos));
    let tips = tips_of_chain(sketch, first);

    if let Some(marked) = red_and_green(sketch, kind).filter(|&marked| may_be_the_ends(marked, sketch, options)) {
        // JPEG leaves a fringe of other hues beside a mark.
        let has_route = sketch.marks().any(|pos| marked.iter().all(|&end| pos.distance(end) > 1));
        let joins_them =
            tips.is_some_and(|tips| tips.iter().all(|tip| marked.iter().any(|&end| tip.distance(end) <= 1)));
        if !has_route || joins_them {
            let ends = in_order(marked, options);
            let mut remarks = vec![Remark::ColouredEnds(ends)];
            remarks.extend(has_route.then_some(Remark::DrawnRoute));
            return Ok((plain().with_ends(ends), remarks));
        }
    }
    if tips.is_some_and(|tips| is_route(sketch, tips, &given)) {
        return Ok((plain(), vec![Remark::DrawnRoute]));
    }

    let rest = without_markers(sketch, kind, &given);
    let mut remarks = Vec::new();
    if rest.cells != sketch.cells {
        remarks.push(Remark::MarkersOnGivenEnds);
    }
    if rest.marks().next().is_none() {
        return Ok((plain(), remarks));
    }
    if !are_minotaurs(&rest, kind) {
        return Err(unexplained(sketch, kind));
    }
    let (maze, about_minotaurs) = with_minotaurs(&rest);
    remarks.extend(about_minotaurs);
    Ok((maze, remarks))
}

pub fn given_ends(options: &ReadOptions) -> Vec<Pos> {
    [options.entrance, options.exit].into_iter().flatten().collect()
}

/// Refuses a maze whose red cells may only mark its ends: one is on an end, or one is beside each end.
pub fn check_red_ends(maze: &Maze, sketch: &Sketch, kind: GridKind) -> Result<(), PictureFault> {
    let is_red = |pos: Pos| maze.get(pos) == Cell::Minotaur;
    let Ends { entrance, exit } = maze.ends();
    let gaps = ends::gaps(maze);
    let is_marked = |end: Pos| {
        let gap = gaps.iter().find(|gap| gap.contains(end));
        is_red(end) || gap.is_some_and(|gap| maze.size().border().any(|pos| is_red(pos) && gap.contains(pos)))
    };
    let is_beside_red = |end: Pos| maze.size().neighbours(end).any(is_red);
    if is_marked(entrance) || is_marked(exit) || (is_beside_red(entrance) && is_beside_red(exit)) {
        return Err(PictureFault::RedAtAnEnd { possible_ends: two_spots(sketch, kind) });
    }
    Ok(())
}

/// Describes the coloured cells, such as "1 red cell and 1 blue cell". It is empty if there are none.
pub fn describe(sketch: &Sketch) -> String {
    crate::words::list(Hue::iter().filter_map(|hue| {
        let count = sketch.cells_of(hue).count();
        (count > 0).then(|| crate::words::count(count, &format!("{hue} cell")))
    }))
}

fn unexplained(sketch: &Sketch, kind: GridKind) -> PictureFault {
    PictureFault::UnknownColours { cells: describe(sketch), possible_ends: two_spots(sketch, kind) }
}

fn with_minotaurs(sketch: &Sketch) -> (Maze, Vec<Remark>) {
    (sketch.to_maze(Cell::Minotaur), vec![Remark::Minotaurs(sketch.cells_of(Hue::Red).count())])
}

/// Programs disagree on which colour starts, so the order is that of two gaps, unless the options give another.
fn in_order([first, second]: [Pos; 2], options: &ReadOptions) -> Ends {
    let (left, right) =
        if (first.col, first.row) < (second.col, second.row) { (first, second) } else { (second, first) };
    if options.entrance == Some(right) || options.exit == Some(left) {
        Ends { entrance: right, exit: left }
    } else {
        Ends { entrance: left, exit: right }
    }
}

/// Returns false if the options put an end somewhere else. The red cell may then be a minotaur.
fn may_be_the_ends(marked: [Pos; 2], sketch: &Sketch, options: &ReadOptions) -> bool {
    let fits_the_choice = |pos: Pos| match options.ends {
        EndsFrom::File => true,
        EndsFrom::Gaps => sketch.size.on_border(pos),
        EndsFrom::Handout => Ends::handout(sketch.size).contains(pos),
    };
    given_ends(options).iter().all(|end| marked.contains(end)) && marked.into_iter().all(fits_the_choice)
}

fn red_and_green(sketch: &Sketch, kind: GridKind) -> Option<[Pos; 2]> {
    let red = if sketch.cells.contains(&RED) { Hue::Red } else { Hue::Pink };
    Some([lone(sketch, kind, red)?, lone(sketch, kind, Hue::Green)?])
}

/// Whether a line with these tips runs from end to end.
fn is_route(sketch: &Sketch, tips: [Pos; 2], given: &[Pos]) -> bool {
    let is_gap = |pos: Pos| sketch.size.on_border(pos) && !sketch.is_wall(pos);
    let is_at_an_end = |pos: Pos| given.contains(&pos) || is_gap(pos) || sketch.neighbours(pos).any(is_gap);
    // A few red cells in a line of another colour may be minotaurs that the route passes.
    let reds = sketch.cells_of(Hue::Red).filter(|pos| !given.contains(pos)).count();
    let is_long = sketch.marks().count() >= SHORTEST_ROUTE;
    is_long && tips.into_iter().all(is_at_an_end) && (reds == 0 || reds >= SHORTEST_ROUTE)
}

/// Clears each colour that occurs only on the given ends. Red could be a minotaur there, so it is cleared only if
/// both ends are coloured.
fn without_markers(sketch: &Sketch, kind: GridKind, given: &[Pos]) -> Sketch {
    let mut rest = sketch.clone();
    let both_are_coloured = given.len() == 2 && given.iter().all(|&end| sketch.at(end).is_mark());
    for hue in Hue::iter() {
        let is_marker = sketch.cells_of(hue).all(|pos| given.iter().any(|&end| is_part_of(pos, end, kind)));
        if is_marker && (hue != Hue::Red || both_are_coloured) {
            for pos in sketch.cells_of(hue) {
                rest.set(pos, Paint::Corridor);
            }
        }
    }
    rest
}

fn are_minotaurs(sketch: &Sketch, kind: GridKind) -> bool {
    let is_all_red = sketch.marks().all(|pos| sketch.at(pos) == RED);
    is_all_red
        && match kind {
            GridKind::Cells => !sketch.marks().any(|pos| is_in_a_large_patch(sketch, pos)),
            // Among thin walls, several red marks are more often arrows or a dotted route.
            GridKind::Rooms => sketch.marks().count() == 1 && sketch.marks().all(is_room),
        }
}

fn is_in_a_large_patch(sketch: &Sketch, start: Pos) -> bool {
    let mut patch = BTreeSet::from([start]);
    let mut waiting = vec![start];
    while let Some(pos) = waiting.pop() {
        waiting.extend(sketch.neighbours(pos).filter(|&near| sketch.at(near).is_mark() && patch.insert(near)));
        if patch.len() >= SHORTEST_ROUTE {
            return true;
        }
    }
    false
}

fn is_room(pos: Pos) -> bool {
    pos.row % 2 == 1 && pos.col % 2 == 1
}

/// Whether `pos` belongs to a mark at `spot`. A mark in a room may spill into its doorways.
fn is_part_of(pos: Pos, spot: Pos, kind: GridKind) -> bool {
    pos == spot || (kind == GridKind::Rooms && is_room(spot) && pos.distance(spot) == 1)
}

/// Returns the place of a colour that marks only one place.
fn lone(sketch: &Sketch, kind: GridKind, hue: Hue) -> Option<Pos> {
    let cells: Vec<Pos> = sketch.cells_of(hue).take(6).collect();
    cells.iter().copied().find(|&spot| cells.iter().all(|&pos| is_part_of(pos, spot, kind)))
}

/// If exactly two places are coloured, returns them as the ends that they may be.
fn two_spots(sketch: &Sketch, kind: GridKind) -> Option<Ends> {
    let is_spill =
        |pos: Pos| sketch.neighbours(pos).any(|near| sketch.at(near).is_mark() && is_part_of(pos, near, kind));
    let spots: Vec<Pos> = sketch.marks().filter(|&pos| !is_spill(pos)).take(3).collect();
    Some(in_order(spots.try_into().ok()?, &ReadOptions::default()))
}

/// If all the coloured cells make one line with no branch, returns its two tips.
fn tips_of_chain(sketch: &Sketch, first: Pos) -> Option<[Pos; 2]> {
    let marks = sketch.marks().count();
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
