//! The lines that run from cell to cell: the route, and the fence on the barrier.

use super::glyphs::{FIGURE_SCALE, centre};
use super::{Ink, Palette, Rgb, Scene, Shape, Xy};
use crate::maze::{Area, Cell, Direction, Plane, Pos};

/// The length of a dash, in cells. A short one leaves room for the numbers in the cells.
const DASH: f32 = 0.56;
const SHORT_DASH: f32 = 0.36;

/// Draws the route and the fence of a scene. With `numbered`, the route keeps clear of the middle of each cell.
pub fn lines(scene: &Scene, palette: Palette, area: &Area, scale: f32, numbered: bool, shapes: &mut Vec<Shape>) {
    let parts = [(Ink::Barrier, &scene.barrier), (Ink::Route, &scene.route), (Ink::FatalRoute, &scene.fatal_route)];
    for (ink, cells) in parts {
        let Some(cells) = cells else { continue };
        let mut liner = Liner::new(ink, palette, scale, shapes);
        match ink {
            Ink::Barrier => liner.fence(scene, cells, area),
            _ if numbered => liner.dashed(cells, area, SHORT_DASH),
            Ink::FatalRoute => liner.dashed(cells, area, DASH),
            _ => liner.solid(cells, area),
        }
    }
}

/// Draws one kind of line.
pub struct Liner<'a> {
    colour: Rgb,
    width: f32,
    scale: f32,
    shapes: &'a mut Vec<Shape>,
}

impl<'a> Liner<'a> {
    /// `ink` is the barrier or a part of the route.
    pub fn new(ink: Ink, palette: Palette, scale: f32, shapes: &'a mut Vec<Shape>) -> Self {
        let (colour, points) = match ink {
            Ink::Barrier => (palette.mark(ink), (scale * 0.085).clamp(1.4, 4.0)),
            _ => (palette.fill(ink), (scale * 0.16).clamp(2.0, 6.0)),
        };
        Self { colour, width: points / scale, scale, shapes }
    }

    pub fn line(&mut self, from: Xy, to: Xy) {
        self.shapes.push(Shape::Line { from, to, width: self.width, colour: self.colour });
    }

    /// Draws one of the fence's crosses.
    pub fn cross(&mut self, [x, y]: Xy) {
        let arm = (self.scale * 0.17).clamp(2.6, 9.0) / self.scale;
        self.line([x - arm, y - arm], [x + arm, y + arm]);
        self.line([x - arm, y + arm], [x + arm, y - arm]);
    }

    /// Draws a line for each straight stretch in view. Each runs half its width past its end cells, which squares the
    /// corners.
    fn solid(&mut self, cells: &Plane, area: &Area) {
        for pos in cells.positions_in(area) {
            for way in [Direction::East, Direction::South] {
                let before = next_in(cells, pos, way.opposite());
                if before.is_some_and(|before| area.contains(before)) {
                    continue;
                }
                let mut last = pos;
                while let Some(further) = next_in(cells, last, way).filter(|_| area.contains(last)) {
                    last = further;
                }
                let first = before.unwrap_or(pos);
                if first != last {
                    self.line(towards(first, way, -self.width / 2.0), towards(last, way, self.width / 2.0));
                }
            }
        }
    }

    /// Draws a dash across each side that two of the cells share.
    fn dashed(&mut self, cells: &Plane, area: &Area, length: f32) {
        for pos in cells.positions_in(area) {
            for way in [Direction::East, Direction::South] {
                if next_in(cells, pos, way).is_some() {
                    self.line(towards(pos, way, 0.5 - length / 2.0), towards(pos, way, 0.5 + length / 2.0));
                }
            }
        }
    }

    /// Draws a line with crosses along the top of the barrier's walls, and on to the edge of the maze.
    fn fence(&mut self, scene: &Scene, cells: &Plane, area: &Area) {
        let size = cells.size();
        self.solid(cells, area);
        for pos in cells.positions_in(area) {
            let mut links = Direction::ALL.into_iter().filter_map(|way| next_in(cells, pos, way)).count();
            for corner in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
                let Some(next) = size.offset(pos, corner).filter(|&next| cells.get(next)) else { continue };
                if !cells.get(Pos::new(pos.row, next.col)) && !cells.get(Pos::new(next.row, pos.col)) {
                    links += 1;
                    if next.row > pos.row {
                        self.line(centre(pos), centre(next));
                    }
                }
            }
            let outward = Direction::ALL.into_iter().find(|&way| size.step(pos, way).is_none());
            if let Some(way) = outward.filter(|_| links == 1) {
                self.line(centre(pos), towards(pos, way, 0.5));
            }
            // Crosses on every small cell would run together.
            let has_room = self.scale >= FIGURE_SCALE || (pos.row + pos.col) % 2 == 0 || links == 0;
            if has_room && scene.maze.get(pos) == Cell::Wall {
                self.cross(centre(pos));
            }
        }
    }
}

fn next_in(cells: &Plane, pos: Pos, way: Direction) -> Option<Pos> {
    cells.size().step(pos, way).filter(|&next| cells.get(next))
}

/// Returns the point that is `cells` from the middle of `pos`.
fn towards(pos: Pos, way: Direction, cells: f32) -> Xy {
    let [x, y] = centre(pos);
    let (down, across) = way.delta();
    [x + across as f32 * cells, y + down as f32 * cells]
}
