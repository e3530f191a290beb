//! One maze as a printer draws it. Walls are pale with a black edge, which takes little ink and survives a photocopier.

use crate::maze::{Cell, Maze, Pos};
use crate::render::lettering::Weight;
use crate::render::page::{Page, PagePart};
use crate::render::picture::ruler_labels;
use crate::render::{Distance, Ink, Palette, Rgb, Scene, Shape, Xy, end_marks, glyphs, swatch};

const WALL: Rgb = Rgb([0xb4; 3]);
const GRID: Rgb = Rgb([0xd8; 3]);
const EDGE_WIDTH: f32 = 1.3;
const GRID_WIDTH: f32 = 0.5;

/// Draws the scene with its top left corner at `origin`, and with rulers.
pub fn add_maze(page: &mut Page, scene: &Scene, origin: Xy, cell: f32) {
    let maze = &scene.maze;
    page.shapes(origin, cell, grid(maze, GRID_WIDTH / cell));
    let mut rectangles = Vec::new();
    for row in 0..maze.size().height() {
        let top = origin[1] + row as f32 * cell;
        for [from, to] in runs(maze.size().width(), |col| maze.get(Pos::new(row, col)) == Cell::Wall) {
            rectangles.push([origin[0] + from * cell, top, origin[0] + to * cell, top + cell]);
        }
    }
    page.parts.push(PagePart::Region { rectangles, colour: WALL });
    page.shapes(origin, cell, wall_edges(maze, EDGE_WIDTH / cell));
    page.shapes(origin, cell, in_black(glyphs(scene, Palette::Print, &maze.size().area(), cell)));
    page.shapes(origin, cell, end_marks(maze, Palette::Print, cell));
    page.parts
        .extend(ruler_labels(maze, origin, cell).into_iter().map(|label| PagePart::Label(label, Weight::Regular)));
}

/// Draws the legend's sample of `ink`.
pub fn add_swatch(page: &mut Page, ink: Ink, corner: Xy, side: f32) {
    let mut shapes = in_black(swatch(ink, Palette::Print, side, Distance::Close));
    if let (Ink::Wall | Ink::Barrier, Some(Shape::Polygon { colour, .. })) = (ink, shapes.first_mut()) {
        *colour = WALL;
    }
    page.shapes(corner, side, shapes);
}

/// Makes every line black, since the walls are too pale for a white fence.
fn in_black(mut shapes: Vec<Shape>) -> Vec<Shape> {
    for shape in &mut shapes {
        match shape {
            Shape::Line { colour, .. } => *colour = Rgb::BLACK,
            Shape::Polygon { colour, .. } if *colour == Palette::Print.fill(Ink::Minotaur) => *colour = Rgb::BLACK,
            _ => {}
        }
    }
    shapes
}

fn grid(maze: &Maze, width: f32) -> Vec<Shape> {
    let (across, down) = (maze.size().width(), maze.size().height());
    let line = |from, to| Shape::Line { from, to, width, colour: GRID };
    let rows = (0..=down).map(|row| line([0.0, row as f32], [across as f32, row as f32]));
    rows.chain((0..=across).map(|col| line([col as f32, 0.0], [col as f32, down as f32]))).collect()
}

/// Returns the lines between walls and everything else.
fn wall_edges(maze: &Maze, width: f32) -> Vec<Shape> {
    let size = maze.size();
    let is_wall = |pos: Pos| size.contains(pos) && maze.get(pos) == Cell::Wall;
    let is_edge = |before: Option<Pos>, pos: Pos| before.is_some_and(is_wall) != is_wall(pos);
    let line = |from, to| Shape::Line { from, to, width, colour: Rgb::BLACK };
    let half = width / 2.0;
    let mut edges = Vec::new();
    for row in 0..=size.height() {
        let above = |col| Some(Pos::new(row.checked_sub(1)?, col));
        for [from, to] in runs(size.width(), |col| is_edge(above(col), Pos::new(row, col))) {
            edges.push(line([from - half, row as f32], [to + half, row as f32]));
        }
    }
    for col in 0..=size.width() {
        let beside = |row| Some(Pos::new(row, col.checked_sub(1)?));
        for [from, to] in runs(size.height(), |row| is_edge(beside(row), Pos::new(row, col))) {
            edges.push(line([col as f32, from], [col as f32, to]));
        }
    }
    edges
}

/// Returns the start and the end of each stretch of `0..length` for which `holds` is true.
fn runs(length: usize, holds: impl Fn(usize) -> bool) -> Vec<[f32; 2]> {
    let mut runs: Vec<[usize; 2]> = Vec::new();
    for index in (0..length).filter(|&index| holds(index)) {
        match runs.last_mut() {
            Some([_, end]) if *end == index => *end += 1,
            _ => runs.push([index, index + 1]),
        }
    }
    runs.into_iter().map(|run| run.map(|index| index as f32)).collect()
}
