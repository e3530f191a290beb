//! Which step of the beginner's method a cube is at.

use crate::algorithms::Algorithms;
use crate::display::colour_name;
use crate::predefined;
use crate::stickers::{Cube, Face, Move, Size, Spot};

const EDGE: usize = 2;
const CORNER: usize = 3;
/// The rotations that bring each other face to the bottom.
const HOLDS: [&str; 5] = ["x", "x'", "x2", "z", "z'"];

struct Step {
    title: &'static str,
    for_edges: bool,
    /// Whether a sticker is as this step leaves it.
    is_done: fn(&Cube, Spot) -> bool,
    how: &'static str,
    helpers: &'static [&'static str],
}

const STEPS: [Step; 7] = [
    Step {
        title: "the bottom cross",
        for_edges: true,
        is_done: |cube, spot| spot.piece_stickers() != EDGE || !spot.is_in(Face::D) || is_home(cube, spot),
        how: "Bring an edge with the bottom colour to the top layer. With U and y, put it at the top front, over the\n\
              centre of its other colour. Then take it down.",
        helpers: &["edge-down", "edge-flip", "lift"],
    },
    Step {
        title: "the bottom corners",
        for_edges: false,
        is_done: |cube, spot| !spot.is_in(Face::D) || is_home(cube, spot),
        how: "With U and y, put a corner that has the bottom colour at the top front right, over its place. Repeat\n\
              `corner` until it sits there with that colour down. Lift out a corner that is in the wrong place.",
        helpers: &["corner", "lift"],
    },
    Step {
        title: "the middle edges",
        for_edges: true,
        is_done: |cube, spot| spot.is_in(Face::U) || is_home(cube, spot),
        how: "With U and y, put an edge without the top colour at the top front, matching the front centre. Send it\n\
              right or left. Either algorithm also brings a wrong middle edge up.",
        helpers: &["middle-right", "middle-left"],
    },
    Step {
        title: "the top cross",
        for_edges: true,
        is_done: |cube, spot| spot.piece_stickers() != EDGE || spot.face != Face::U || is_home(cube, spot),
        how: "With U, put a line of the top colour from left to right, or an L at the back and left. Use `top-cross`,\n\
              and look again.",
        helpers: &["top-cross"],
    },
    Step {
        title: "the top face",
        for_edges: false,
        is_done: |cube, spot| spot.face != Face::U || is_home(cube, spot),
        how: "Count the corners with the top colour up. With U, put at the front left: that corner if there is one;\n\
              with none, a corner whose top colour faces left; with two, one whose top colour faces front. Use `sune`,\n\
              and look again.",
        helpers: &["sune"],
    },
    Step {
        title: "the top corners",
        for_edges: false,
        is_done: |cube, spot| spot.piece_stickers() != CORNER || matches_its_row(cube, spot),
        how: "If two top corners match on one side, put them at the back with U. Use `top-corners`, and look again.",
        helpers: &["top-corners"],
    },
    Step {
        title: "the top edges",
        for_edges: true,
        is_done: matches_its_row,
        how: "If a top edge matches its corners, put it at the back with U. Use `top-edges`, and look again.",
        helpers: &["top-edges"],
    },
];

pub fn advice(cube: &Cube, algorithms: &Algorithms) -> String {
    if cube.is_solved() {
        return "The cube is solved. `scramble` starts another.".to_owned();
    }
    let size = cube.size();
    let steps: Vec<&Step> = STEPS.iter().filter(|step| size == Size::Three || !step.for_edges).collect();
    let done =
        |cube: &Cube| steps.iter().take_while(|step| size.spots().all(|spot| (step.is_done)(cube, spot))).count();
    let holds = HOLDS.into_iter().map(|hold| (Some(hold), cube.after(Move::parse(hold).as_slice())));
    // The last of equals wins, so the cube is turned over only for a gain.
    let (hold, held) = holds.chain([(None, cube.clone())]).max_by_key(|(_, held)| done(held)).expect("there are six");

    let index = done(&held);
    let bottom = colour_name(home_colour(&held, Face::D));
    let mut lines = Vec::new();
    if let Some(hold) = hold {
        lines.push(format!("First type {hold}, to put {bottom} at the bottom."));
    }
    let Some(step) = steps.get(index) else {
        lines.push("Every step is done: turn U until the layers line up.".to_owned());
        return lines.join("\n");
    };
    lines.push(format!("Step {} of {}: {}, with {bottom} at the bottom.", index + 1, steps.len(), step.title));
    if size == Size::Two && index == 0 {
        lines.push("Take the bottom back left corner as placed: its side colours say where the others go.".to_owned());
    }
    lines.push(step.how.to_owned());
    for helper in predefined::for_size(size).filter(|algorithm| step.helpers.contains(&algorithm.name)) {
        let name = if algorithms.own().contains_key(helper.name) { helper.moves } else { helper.name };
        lines.push(format!("  {name}: {}", helper.effect));
    }
    lines.join("\n")
}

/// The colour that `face` must have: its centre's or, without centres, as the bottom back left corner has it.
fn home_colour(cube: &Cube, face: Face) -> Face {
    let colour = |face, row, col| cube.colour(cube.size().spot(face, row, col));
    match (cube.size(), face) {
        (Size::Three, _) | (_, Face::B) => colour(face, 1, 1),
        (_, Face::D | Face::L) => colour(face, 1, 0),
        _ => home_colour(cube, face.opposite()).opposite(),
    }
}

fn is_home(cube: &Cube, spot: Spot) -> bool {
    cube.colour(spot) == home_colour(cube, spot.face)
}

fn matches_its_row(cube: &Cube, spot: Spot) -> bool {
    cube.colour(spot) == cube.colour(cube.size().spot(spot.face, spot.row, 0))
}
