use tiny_skia::{Path, PathBuilder};

use super::Rgb;
use super::lettering::{self, PictureLabel};

/// Across and down, in cells from the maze's top left corner.
pub type Xy = [f32; 2];

/// What is drawn on top of the cells. All lengths are in cells.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// Convex, and clockwise or not.
    Polygon {
        points: Vec<Xy>,
        colour: Rgb,
    },
    Disc {
        centre: Xy,
        radius: f32,
        colour: Rgb,
    },
    Ring {
        centre: Xy,
        radius: f32,
        width: f32,
        colour: Rgb,
    },
    /// With square ends that stop at the points.
    Line {
        from: Xy,
        to: Xy,
        width: f32,
        colour: Rgb,
    },
    Text {
        centre: Xy,
        height: f32,
        text: &'static str,
        colour: Rgb,
    },
}

/// A shape as a path, which is drawn as a line if it has a width and is filled otherwise.
pub(super) struct Outline {
    pub path: Path,
    pub width: Option<f32>,
    pub colour: Rgb,
}

impl Shape {
    /// Returns the shape's path, or `None` for text and for a shape with no extent.
    pub(super) fn outline(&self) -> Option<Outline> {
        let through = |points: &[Xy]| {
            let mut path = PathBuilder::new();
            path.move_to(points[0][0], points[0][1]);
            for &[x, y] in &points[1..] {
                path.line_to(x, y);
            }
            path.finish()
        };
        let (path, width, colour) = match *self {
            Self::Polygon { ref points, colour } => (through(points)?, None, colour),
            Self::Line { from, to, width, colour } => (through(&[from, to])?, Some(width), colour),
            Self::Disc { centre: [x, y], radius, colour } => (PathBuilder::from_circle(x, y, radius)?, None, colour),
            Self::Ring { centre: [x, y], radius, width, colour } => {
                (PathBuilder::from_circle(x, y, radius)?, Some(width), colour)
            }
            Self::Text { .. } => return None,
        };
        Some(Outline { path, width, colour })
    }

    /// Returns the shape's text, if it is text, placed for cells of `scale` whose corner is at `origin`.
    pub(super) fn label(&self, origin: Xy, scale: f32) -> Option<(PictureLabel, Rgb)> {
        let &Self::Text { centre: [x, y], height, text, colour } = self else { return None };
        let size = height * scale;
        let at = [origin[0] + x * scale - lettering::width(text, size) / 2.0, origin[1] + y * scale + size * 0.35];
        Some((PictureLabel { at, size, text: text.to_owned() }, colour))
    }
}
