use super::Rgb;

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
