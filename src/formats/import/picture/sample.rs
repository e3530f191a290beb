//! Reads the cells of a grid from the pixels, and notes each one that the pixels do not bear out.

use std::ops::Range;

use strum::IntoEnumIterator;
use strum::VariantArray;

use super::grid::{Axis, Bounds, Grid, GridKind};
use super::hue::Hue;
use super::shades::{Shade, Shades};
use super::sketch::{Paint, Sketch};
use crate::formats::import::lattice::{self, Side};
use crate::maze::{Cell, Pos, Size, SizeError};

/// How far a cell's mean level may be from that of wall or corridor.
const TOLERANCE: i32 = 30;

pub struct Sample {
    pub sketch: Sketch,
    pub unclear: Vec<Pos>,
    /// Lines of the wall's colour part all the corridor cells, so they show where the grid ends.
    pub is_ruled: bool,
}

/// The pixels along one axis. The insides of squares leave out blurred edges, and the seams are all the rest.
struct Bands {
    insides: Vec<Range<usize>>,
    seams: Vec<Range<usize>>,
}

/// The levels along a line between two squares, taking at each step the pixel that stands out most.
#[derive(Clone, Copy)]
struct Seam {
    least: i32,
    mean: i32,
    most: i32,
    /// Its mean width, in pixels of wall.
    thickness: f64,
    /// The colour that crosses its middle.
    mark: Option<Paint>,
    has_colour: bool,
}

struct Sampler<'a> {
    shades: &'a Shades,
    grid: &'a Grid,
    across: Bands,
    down: Bands,
}

pub fn sample(shades: &Shades, grid: &Grid) -> Result<Sample, SizeError> {
    let size = grid.size()?;
    let across = Bands::of(&grid.across, grid.kind, shades.width);
    let down = Bands::of(&grid.down, grid.kind, shades.height);
    let sampler = Sampler { shades, grid, across, down };
    match grid.kind {
        GridKind::Cells => Ok(sampler.cells(size)),
        GridKind::Rooms => sampler.rooms(),
    }
}

/// JPEG smears a colour over the cells round it.
fn is_near_a_mark(sketch: &Sketch, pos: Pos) -> bool {
    sketch.neighbours(pos).any(|near| sketch.neighbours(near).chain([near]).any(|cell| sketch.at(cell).is_mark()))
}

impl Bands {
    fn of(axis: &Axis, kind: GridKind, limit: usize) -> Self {
        let inside = axis.pitch() - axis.line;
        let blur = match kind {
            GridKind::Cells => (inside * 0.15).max(1.0),
            GridKind::Rooms => (inside * 0.2).min(axis.line * 0.6 + 1.5).max(1.0),
        };
        let half = axis.line / 2.0 + blur;
        // The pixels whose centres are in the span, and always at least one.
        let pixels = |from: f64, to: f64| {
            let range = from.round() as usize..(to.round() as usize).min(limit);
            let middle = (((from + to) / 2.0) as usize).min(limit - 1);
            if range.is_empty() { middle..middle + 1 } else { range }
        };
        let lines = (0..=axis.count).map(|index| axis.line_at(index));
        Self {
            insides: lines.clone().take(axis.count).map(|at| pixels(at + half, at + axis.pitch() - half)).collect(),
            seams: lines.map(|at| pixels(at - half, at + half)).collect(),
        }
    }
}

impl Sampler<'_> {
    fn cells(&self, size: Size) -> Sample {
        let mut sketch = Sketch { size, cells: Vec::with_capacity(size.cells()) };
        let mut unclear = Vec::new();
        for pos in size.positions() {
            let (paint, is_clear) = self.square(pos.row, pos.col);
            sketch.cells.push(paint);
            if !is_clear {
                unclear.push(pos);
            }
        }
        // A line between like cells is a grid line only if all have one. Otherwise it is a thin wall or a crack.
        let mut is_ruled = false;
        let mut has_lines = false;
        for paint in [Paint::Wall, Paint::Corridor] {
            let mut seams = Vec::new();
            for pos @ Pos { row, col } in size.positions().filter(|&pos| sketch.at(pos) == paint) {
                if row > 0 && sketch.at(Pos::new(row - 1, col)) == paint {
                    seams.push((pos, self.seam(Side::Above { row, col }, paint)));
                }
                if col > 0 && sketch.at(Pos::new(row, col - 1)) == paint {
                    seams.push((pos, self.seam(Side::LeftOf { row, col }, paint)));
                }
            }
            let faintest = seams.iter().map(|(_, seam)| seam.mean).min().unwrap_or(0);
            let lines_have_colour = seams.iter().filter(|(_, seam)| seam.has_colour).count() * 2 > seams.len();
            for (pos, seam) in seams {
                let hides_a_mark =
                    paint == Paint::Corridor && seam.has_colour && !lines_have_colour && !is_near_a_mark(&sketch, pos);
                if hides_a_mark || seam.mean > 45 + 3 * faintest.max(0) {
                    unclear.push(pos);
                }
            }
            is_ruled = paint == Paint::Corridor && faintest >= 50;
            has_lines |= faintest >= 20;
        }
        // Walls that are much thinner or thicker than corridors, with no grid line to account for it, are not cells.
        if !has_lines && self.grid.across.line > (self.grid.across.pitch() * 0.2).max(0.9) {
            unclear = size.positions().collect();
        }
        Sample { sketch, unclear, is_ruled }
    }

    fn rooms(&self) -> Result<Sample, SizeError> {
        let (across, down) = (self.across.insides.len(), self.down.insides.len());
        let maze = lattice::maze(across, down, |side| self.seam(side, Paint::Corridor).mean >= 50)?;
        let size = maze.size();
        let paint = |pos| if maze.get(pos) == Cell::Wall { Paint::Wall } else { Paint::Corridor };
        let mut sketch = Sketch { size, cells: size.positions().map(paint).collect() };
        let mut unclear = Vec::new();
        let mut seams = Vec::new();
        for pos in size.positions() {
            let (row, col) = (pos.row / 2, pos.col / 2);
            match (pos.row % 2, pos.col % 2) {
                (0, 0) => unclear.extend(self.has_a_mark_on_post(row, col).then_some(pos)),
                (0, _) => seams.push((pos, self.seam(Side::Above { row, col }, Paint::Corridor))),
                (_, 0) => seams.push((pos, self.seam(Side::LeftOf { row, col }, Paint::Corridor))),
                _ => match self.square(row, col) {
                    (Paint::Wall, _) | (_, false) => unclear.push(pos),
                    (paint, true) => sketch.set(pos, paint),
                },
            }
        }
        // Scaling fades some thin walls more than others, so an opening must be far fainter than any wall.
        let faintest_wall = seams.iter().map(|(_, seam)| seam.mean).filter(|&mean| mean >= 50).min().unwrap_or(100);
        for (pos, seam) in seams {
            let is_clear = if sketch.is_wall(pos) {
                // A wide seam with a thin wall in it could hide whole rooms. The picture's edge may cut the outer wall.
                let line = if pos.row % 2 == 0 { self.grid.down.line } else { self.grid.across.line };
                let fills_its_seam = size.on_border(pos) || seam.thickness >= line * 0.75 - 1.2;
                let is_stray = seam.least == Shade::STRAY_LEVEL;
                fills_its_seam && !is_stray && seam.least * 2 >= seam.mean.min(100)
            } else {
                sketch.set(pos, seam.mark.unwrap_or(Paint::Corridor));
                // The tip of an arrow may reach into a gap in the border.
                let is_bare = seam.most < 60 || seam.has_colour || size.on_border(pos);
                is_bare && seam.mean * 5 <= faintest_wall.min(100) * 2
            };
            if !is_clear {
                unclear.push(pos);
            }
        }
        Ok(Sample { sketch, unclear, is_ruled: false })
    }

    /// Whether the corner between rooms is coloured. It is always read as wall, so the mark would be lost.
    fn has_a_mark_on_post(&self, row: usize, col: usize) -> bool {
        let post = Bounds { xs: self.across.seams[col].clone(), ys: self.down.seams[row].clone() };
        let marked = self.shades.rows(&post).flatten().filter(|shade| shade.level().is_none()).count();
        self.grid.across.line >= 3.0 && marked * 3 > post.area()
    }

    /// What is inside a square, and whether it is clearly so.
    fn square(&self, row: usize, col: usize) -> (Paint, bool) {
        let bounds = Bounds { xs: self.across.insides[col].clone(), ys: self.down.insides[row].clone() };
        let mut walls = 0;
        let mut marks = [0; Hue::VARIANTS.len()];
        let mut sum = 0;
        for shade in self.shades.rows(&bounds).flatten() {
            match shade.paint() {
                Paint::Wall => walls += 1,
                Paint::Mark(hue) => marks[hue as usize] += 1,
                Paint::Corridor => {}
            }
            sum += i64::from(shade.level().unwrap_or(0));
        }
        let area = bounds.area();
        let marked: usize = marks.iter().sum();
        let mean = (sum / area as i64) as i32;
        if marked * 60 > area && walls * 2 < area {
            let hue = Hue::iter().max_by_key(|&hue| marks[hue as usize]);
            (hue.map_or(Paint::Corridor, Paint::Mark), true)
        } else if walls * 2 >= area {
            (Paint::Wall, (area - walls) * 40 <= area && (mean - 100).abs() <= TOLERANCE)
        } else {
            (Paint::Corridor, walls * 60 <= area && mean.abs() <= TOLERANCE)
        }
    }

    /// How far the line on a side of a square stands out from a `ground` of wall or corridor.
    fn seam(&self, side: Side, ground: Paint) -> Seam {
        let (along, over) = match side {
            Side::Above { row, col } => (&self.across.insides[col], &self.down.seams[row]),
            Side::LeftOf { row, col } => (&self.down.insides[row], &self.across.seams[col]),
        };
        let pixel = |along, over| match side {
            Side::Above { .. } => self.shades.at(along, over),
            Side::LeftOf { .. } => self.shades.at(over, along),
        };
        let contrast =
            |shade: Shade| shade.level().map_or(0, |level| if ground == Paint::Wall { 100 - level } else { level });
        let mut seam = Seam { least: i32::MAX, mean: 0, most: 0, thickness: 0.0, mark: None, has_colour: false };
        for step in along.clone() {
            let level = over.clone().map(|at| contrast(pixel(step, at))).max().unwrap_or(0);
            seam.least = seam.least.min(level);
            seam.most = seam.most.max(level);
            seam.mean += level;
            seam.thickness += over.clone().filter(|&at| pixel(step, at).is_wall()).count() as f64 / along.len() as f64;
            seam.has_colour |= over.clone().any(|at| pixel(step, at).level().is_none());
            seam.mark =
                seam.mark.or(Some(pixel(step, over.start.midpoint(over.end)).paint()).filter(|paint| paint.is_mark()));
        }
        seam.mean /= along.len() as i32;
        seam
    }
}
