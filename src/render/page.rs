//! A sheet of paper with what is printed on it. `pdf` and `raster` draw it.

use super::lettering::{PictureLabel, Weight};
use super::{Rgb, Shape, Xy};

/// The unit of every length on a page is the inch divided by this. A maze then looks on paper as it does on a screen.
pub const UNITS_AN_INCH: f32 = 120.0;

pub struct Page {
    pub size: Xy,
    /// Later ones lie on top.
    pub parts: Vec<PagePart>,
}

pub enum PagePart {
    /// Shapes, with the place of their origin and the length of their unit.
    Shapes { origin: Xy, scale: f32, shapes: Vec<Shape> },
    /// Rectangles that are filled as one, so that no seam shows between them. Each is its left, top, right and bottom.
    Region { rectangles: Vec<[f32; 4]>, colour: Rgb },
    /// Black text.
    Label(PictureLabel, Weight),
}

impl Page {
    pub fn shapes(&mut self, origin: Xy, scale: f32, shapes: Vec<Shape>) {
        self.parts.push(PagePart::Shapes { origin, scale, shapes });
    }

    /// Writes text whose baseline starts `at`, and returns where it ends.
    pub fn write(&mut self, at: Xy, size: f32, weight: Weight, text: &str) -> f32 {
        self.parts.push(PagePart::Label(PictureLabel { at, size, text: text.to_owned() }, weight));
        at[0] + weight.width(text, size)
    }

    /// Draws a thin line to write on.
    pub fn rule(&mut self, from: Xy, right: f32) {
        self.shapes([0.0; 2], 1.0, vec![Shape::Line { from, to: [right, from[1]], width: 0.8, colour: Rgb::BLACK }]);
    }
}
