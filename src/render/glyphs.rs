//! What is drawn over the cells: patterns, the route, minotaurs, numbers and the ends.
//!
//! `scale` is the size of a cell on the screen or page, in points. It decides what is large enough to draw.

use super::distance::GLYPH_SCALE;
use super::lines::{Liner, lines};
use super::palette::Pattern;
use super::{Distance, Ink, Palette, Rgb, Scene, Shape, Xy};
use crate::maze::plane::Patch;
use crate::maze::{Area, Direction, Maze, Pos, Verdict};

pub const FIGURE_SCALE: f32 = 12.0;
const NUMBER_SCALE: f32 = 18.0;
/// Where more minotaurs than this are in view, rings round them would hide the maze.
const MAX_RINGS: usize = 100;
/// In a maze with more minotaurs than this, small ones are plain discs, because so many heads would make a frame slow.
const MAX_HEADS: usize = 400;

pub fn glyphs(scene: &Scene, palette: Palette, area: &Area, scale: f32) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let open = scene.maze.open();
    let numbered = scene.numbers && scale >= NUMBER_SCALE;
    if scale >= GLYPH_SCALE {
        for (tile, inside) in open.tiles_of(area) {
            let routes = [&scene.route, &scene.fatal_route].into_iter().flatten();
            let routes = routes.fold(0, |mask, route| mask | route.tiles()[tile]);
            scene.inks(tile, inside, |ink, mask| {
                if numbered && ink != Ink::Minotaur {
                    let number = |pos| Shape::Text {
                        centre: centre(pos),
                        height: 0.48,
                        text: scene.value(pos).numeral(),
                        colour: palette.mark(ink),
                    };
                    let fenced = scene.barrier.as_ref().map_or(0, |fence| fence.tiles()[tile]);
                    shapes.extend(open.cells_of(Patch { tile, mask: mask & !fenced }).map(number));
                } else if ink.pattern() != Pattern::Plain {
                    for pos in open.cells_of(Patch { tile, mask: mask & !routes }) {
                        // A mark in every small cell would be too busy. A diamond picks out its own cell.
                        if scale >= FIGURE_SCALE || (pos.row + pos.col) % 2 == 0 || ink == Ink::Chokepoint {
                            pattern(ink, palette, centre(pos), scale, &mut shapes);
                        }
                    }
                }
            });
        }
        lines(scene, palette, area, scale, numbered, &mut shapes);
    }
    if scale >= GLYPH_SCALE && !numbered {
        for (ink, cells) in scene.marks.iter().filter(|(ink, _)| !is_remark(*ink)) {
            for pos in cells.positions_in(area) {
                badge(*ink, palette, centre(pos), scale, &mut shapes);
            }
        }
    }
    minotaurs(scene, palette, area, scale, &mut shapes);
    for (ink, cells) in scene.marks.iter().filter(|(ink, _)| is_remark(*ink) && scale >= GLYPH_SCALE) {
        for pos in cells.positions_in(area) {
            remark(*ink, palette, centre(pos), &mut shapes);
        }
    }
    if let Some(walker) = scene.walker {
        let radius = (5.0 / scale).max(0.3);
        shapes.push(Shape::Disc {
            centre: centre(walker),
            radius: radius + 2.0 / scale,
            colour: palette.mark(Ink::Front),
        });
        shapes.push(Shape::Disc { centre: centre(walker), radius, colour: palette.fill(Ink::Front) });
    }
    shapes
}

/// Returns a legend's sample of `ink`, as it looks from `distance`. It fills one cell at the origin.
pub fn swatch(ink: Ink, palette: Palette, scale: f32, distance: Distance) -> Vec<Shape> {
    const MIDDLE: Xy = [0.5; 2];
    let is_close = distance == Distance::Close;
    let ground = match ink {
        Ink::Wall => palette.faded_wall(Ink::Floor, distance.fade()),
        Ink::Barrier if is_close => palette.fill(Ink::Wall),
        Ink::End => palette.paper(),
        Ink::Minotaur if !is_close => palette.fill(Ink::Floor),
        Ink::Barrier | Ink::Route | Ink::FatalRoute | Ink::Fallen | Ink::Flip(_) => palette.fill(Ink::Floor),
        _ if is_remark(ink) => palette.fill(Ink::Floor),
        _ => palette.fill(ink),
    };
    let colour = palette.fill(ink);
    let mut shapes = vec![square(MIDDLE, 0.5, ground)];
    match ink {
        // A faded wall alone would look like the floor, so half of the sample shows it from close up.
        Ink::Wall if !is_close => {
            shapes.push(Shape::Polygon { points: vec![[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]], colour })
        }
        Ink::Minotaur if is_close => bull(MIDDLE, 1.0, palette.mark(ink), ground, &mut shapes),
        Ink::Minotaur => shapes.push(Shape::Disc { centre: MIDDLE, radius: 0.3, colour }),
        Ink::Fallen => shapes.push(Shape::Ring { centre: MIDDLE, radius: 0.32, width: 0.09, colour }),
        Ink::End => shapes.extend(arrow(|along, across| [0.1 + 0.8 * along, 0.5 + 0.8 * across], 0.8, colour)),
        Ink::Barrier if is_close => {
            let mut liner = Liner::new(ink, palette, scale, &mut shapes);
            liner.line([0.0, 0.5], [1.0, 0.5]);
            liner.cross(MIDDLE);
        }
        Ink::FatalRoute if is_close => {
            let mut liner = Liner::new(ink, palette, scale, &mut shapes);
            liner.line([0.05, 0.5], [0.38, 0.5]);
            liner.line([0.62, 0.5], [0.95, 0.5]);
        }
        Ink::Barrier | Ink::Route | Ink::FatalRoute => {
            shapes.push(Shape::Line { from: [0.0, 0.5], to: [1.0, 0.5], width: 0.18, colour });
        }
        Ink::Flip(_) => badge(ink, palette, MIDDLE, scale, &mut shapes),
        _ if is_remark(ink) => remark(ink, palette, MIDDLE, &mut shapes),
        _ if is_close => pattern(ink, palette, MIDDLE, scale, &mut shapes),
        _ => {}
    }
    shapes
}

/// An arrow into the entrance and one out of the exit, outside the maze. An end that lies inside gets a badge.
/// They keep a readable size however small the cells are.
pub fn end_marks(maze: &Maze, palette: Palette, scale: f32) -> Vec<Shape> {
    end_marks_in(maze, &maze.size().area(), palette, scale)
}

pub fn end_marks_in(maze: &Maze, area: &Area, palette: Palette, scale: f32) -> Vec<Shape> {
    let mut shapes = Vec::new();
    let colour = palette.fill(Ink::End);
    let size = arrow_size(scale);
    for (pos, entering) in [(maze.ends().entrance, true), (maze.ends().exit, false)] {
        if !area.contains(pos) {
            continue;
        }
        let [x, y] = centre(pos);
        let Some(outward) = outward(maze, pos) else {
            let radius = (size * 0.6).max(0.4);
            let text = if entering { "S" } else { "E" };
            if maze.get(pos) == crate::maze::Cell::Minotaur && scale >= FIGURE_SCALE {
                shapes.push(Shape::Ring { centre: [x, y], radius: 0.62, width: 0.12, colour });
            } else {
                shapes.push(Shape::Disc { centre: [x, y], radius, colour });
                shapes.push(Shape::Text { centre: [x, y], height: radius * 1.4, text, colour: palette.paper() });
            }
            continue;
        };
        let (dy, dx) = outward.delta();
        let at = |along: f32, across: f32| {
            let out = 0.5 + size * (0.15 + if entering { 1.0 - along } else { along });
            [x + dx as f32 * out + dy as f32 * across * size, y + dy as f32 * out + dx as f32 * across * size]
        };
        shapes.extend(arrow(at, size, colour));
    }
    shapes
}

/// Returns the end whose arrow is at a place outside the maze, which is given in cells.
#[cfg(feature = "gui")]
pub fn end_with_arrow_at(maze: &Maze, scale: f32, [x, y]: Xy) -> Option<Pos> {
    let size = arrow_size(scale);
    [maze.ends().entrance, maze.ends().exit].into_iter().find(|&end| {
        let Some((dy, dx)) = outward(maze, end).map(Direction::delta) else { return false };
        let [end_x, end_y] = centre(end);
        let out = (x - end_x) * dx as f32 + (y - end_y) * dy as f32 - 0.5;
        let across = (x - end_x) * dy as f32 + (y - end_y) * dx as f32;
        out > 0.0 && out < 1.4 * size && across.abs() < 0.7 * size
    })
}

/// Returns the length of an end's arrow, in cells.
fn arrow_size(scale: f32) -> f32 {
    (0.7 * scale).clamp(13.0, 22.0) / scale
}

/// Returns the way out of the maze from a cell of its border.
fn outward(maze: &Maze, pos: Pos) -> Option<Direction> {
    let sides = [Direction::West, Direction::East, Direction::North, Direction::South];
    sides.into_iter().find(|&side| maze.size().step(pos, side).is_none())
}

/// Returns an arrow that is `size` cells long. `at` places a point, given its share of that size along and across.
fn arrow(at: impl Fn(f32, f32) -> Xy, size: f32, colour: Rgb) -> [Shape; 2] {
    [
        Shape::Line { from: at(0.0, 0.0), to: at(0.5, 0.0), width: size * 0.26, colour },
        Shape::Polygon { points: vec![at(0.42, -0.42), at(1.0, 0.0), at(0.42, 0.42)], colour },
    ]
}

pub(super) fn centre(pos: Pos) -> Xy {
    [pos.col as f32 + 0.5, pos.row as f32 + 0.5]
}

fn square([x, y]: Xy, half: f32, colour: Rgb) -> Shape {
    Shape::Polygon {
        points: vec![[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]],
        colour,
    }
}

fn pattern(ink: Ink, palette: Palette, [x, y]: Xy, scale: f32, shapes: &mut Vec<Shape>) {
    let colour = palette.mark(ink);
    let width = (scale / 30.0).clamp(0.8, 1.6) / scale;
    let mut line = |x0: f32, y0: f32, x1: f32, y1: f32| {
        shapes.push(Shape::Line { from: [x + x0, y + y0], to: [x + x1, y + y1], width, colour });
    };
    match ink.pattern() {
        Pattern::Plain => {}
        slant @ (Pattern::Hatch | Pattern::BackHatch) => {
            let reach = (2.0 / scale).max(0.12);
            let up = if slant == Pattern::Hatch { reach } else { -reach };
            line(-reach, up, reach, -up);
        }
        Pattern::Cross => {
            line(-0.18, -0.18, 0.18, 0.18);
            line(-0.18, 0.18, 0.18, -0.18);
        }
        Pattern::Dot => shapes.push(square([x, y], (0.8 / scale).max(0.045), colour)),
        Pattern::Diamond => shapes.push(diamond([x, y], 0.3, colour)),
    }
}

/// A flip has a shape for each verdict: a disc for `ALIVE`, a diamond for `DEAD` and a square for `STUCK`.
fn badge(ink: Ink, palette: Palette, [x, y]: Xy, scale: f32, shapes: &mut Vec<Shape>) {
    let mut draw = |radius: f32, colour: Rgb| {
        shapes.push(match ink {
            Ink::Flip(Verdict::Alive) => Shape::Disc { centre: [x, y], radius, colour },
            Ink::Flip(Verdict::Dead) => diamond([x, y], radius * 1.25, colour),
            _ => square([x, y], radius * 0.85, colour),
        });
    };
    if scale < FIGURE_SCALE {
        draw(0.45, palette.fill(ink));
    } else {
        let radius = (7.0 / scale).clamp(0.18, 0.3);
        draw(radius + 1.5 / scale, palette.mark(ink));
        draw(radius, palette.fill(ink));
    }
}

/// These are drawn over minotaurs and numbers too, since any cell can be the one that went wrong.
fn is_remark(ink: Ink) -> bool {
    matches!(ink, Ink::Missed | Ink::Extra | Ink::PointedAt)
}

/// A ring for a missed cell, a cross for a wrongly painted one, and a frame round the one that is pointed at.
/// Each has a pale edge, so that it shows on a wall.
fn remark(ink: Ink, palette: Palette, [x, y]: Xy, shapes: &mut Vec<Shape>) {
    for (width, colour) in [(0.2, palette.mark(ink)), (0.12, palette.fill(ink))] {
        let line =
            |[x0, y0]: Xy, [x1, y1]: Xy| Shape::Line { from: [x + x0, y + y0], to: [x + x1, y + y1], width, colour };
        match ink {
            Ink::Missed => shapes.push(Shape::Ring { centre: [x, y], radius: 0.24, width, colour }),
            Ink::Extra => shapes.extend([line([-0.26, -0.26], [0.26, 0.26]), line([-0.26, 0.26], [0.26, -0.26])]),
            _ => {
                let reach = 0.46 + width / 2.0;
                for side in [-0.46, 0.46] {
                    shapes.extend([line([-reach, side], [reach, side]), line([side, -reach], [side, reach])]);
                }
            }
        }
    }
}

fn diamond([x, y]: Xy, radius: f32, colour: Rgb) -> Shape {
    Shape::Polygon { points: vec![[x, y - radius], [x + radius, y], [x, y + radius], [x - radius, y]], colour }
}

fn minotaurs(scene: &Scene, palette: Palette, area: &Area, scale: f32, shapes: &mut Vec<Shape>) {
    let minotaurs = scene.maze.minotaurs();
    let (fill, mark) = (palette.fill(Ink::Minotaur), palette.mark(Ink::Minotaur));
    let stands = |pos: Pos| scene.standing(minotaurs.patch(pos).tile) & minotaurs.patch(pos).mask != 0;
    if scale < FIGURE_SCALE {
        let few: Vec<Pos> = minotaurs.positions_in(area).take(MAX_RINGS + 1).collect();
        for &pos in few.iter().filter(|_| few.len() <= MAX_RINGS) {
            let (centre, radius) = (centre(pos), (4.5 / scale).max(0.5));
            if !stands(pos) {
                shapes.push(Shape::Ring { centre, radius, width: 1.6 / scale, colour: palette.fill(Ink::Fallen) });
                continue;
            }
            // Among the small cells of a large maze, the one that decides the verdict needs a ring to be found.
            let is_ringed = scale < GLYPH_SCALE && scene.is_in_the_way(pos);
            let edge = if is_ringed { 6.0 } else { 1.5 };
            shapes.push(Shape::Disc { centre, radius: radius + edge / scale, colour: mark });
            shapes.push(Shape::Disc { centre, radius, colour: fill });
            if is_ringed {
                shapes.push(Shape::Ring { centre, radius: radius + 3.5 / scale, width: 2.0 / scale, colour: fill });
            }
        }
        return;
    }
    let is_crowded = scale < NUMBER_SCALE && scene.maze.minotaur_count() > MAX_HEADS;
    for pos in minotaurs.positions_in(area) {
        let [x, y] = centre(pos);
        if !stands(pos) {
            shapes.push(Shape::Ring { centre: [x, y], radius: 0.4, width: 0.06, colour: palette.fill(Ink::Fallen) });
            continue;
        }
        shapes.push(square([x, y], 0.5, fill));
        if is_crowded {
            shapes.push(Shape::Disc { centre: [x, y], radius: 0.25, colour: mark });
        } else {
            bull([x, y], 1.0, mark, fill, shapes);
        }
        if scene.numbers && scale >= NUMBER_SCALE {
            shapes.push(Shape::Text { centre: [x + 0.37, y + 0.3], height: 0.34, text: "2", colour: mark });
        }
    }
}

/// The minotaur's head, `size` cells across.
fn bull([x, y]: Xy, size: f32, colour: Rgb, ground: Rgb, shapes: &mut Vec<Shape>) {
    let at = |dx: f32, dy: f32| [x + dx * size, y + dy * size];
    let head = [(-0.2, -0.2), (0.2, -0.2), (0.24, -0.02), (0.13, 0.27), (-0.13, 0.27), (-0.24, -0.02)];
    shapes.push(Shape::Polygon { points: head.map(|(dx, dy)| at(dx, dy)).to_vec(), colour });
    shapes.push(Shape::Disc { centre: at(0.0, 0.24), radius: 0.165 * size, colour });
    let horn_root = [(0.15, -0.2), (0.32, -0.25), (0.42, -0.2), (0.33, -0.1), (0.19, -0.07)];
    let horn_tip = [(0.31, -0.23), (0.33, -0.44), (0.42, -0.29), (0.42, -0.2)];
    let eye = [(0.05, 0.05), (0.17, -0.04), (0.15, 0.06)];
    for side in [-1.0, 1.0] {
        for (outline, colour) in [(&horn_root[..], colour), (&horn_tip[..], colour), (&eye[..], ground)] {
            shapes.push(Shape::Polygon { points: outline.iter().map(|&(dx, dy)| at(dx * side, dy)).collect(), colour });
        }
        shapes.push(Shape::Disc { centre: at(0.065 * side, 0.28), radius: 0.035 * size, colour: ground });
    }
}
