/// Below this many points a cell, the route and the flips are colours of the cells. From it on they are drawn on top.
pub const GLYPH_SCALE: f32 = 4.0;

/// How far away a maze is seen from, in the steps at which its cells' colours change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Distance {
    Close,
    Near,
    Middle,
    Far,
    /// Cells are too small for anything to be drawn in them.
    Distant,
}

impl Distance {
    /// `scale` is the points along a cell's side.
    pub fn at(scale: f32) -> Self {
        match scale {
            ..GLYPH_SCALE => Self::Distant,
            ..6.0 => Self::Far,
            ..9.0 => Self::Middle,
            ..14.0 => Self::Near,
            _ => Self::Close,
        }
    }

    /// The share of the ground's colour that a wall takes. Beside a barrier it always takes some, so that the
    /// barrier stands out.
    pub(super) fn fade(self, has_barrier: bool) -> f32 {
        match (self, has_barrier) {
            (Self::Close, true) => 0.45,
            (Self::Near, true) => 0.55,
            (Self::Middle, true) => 0.65,
            (Self::Far, true) => 0.76,
            (Self::Close | Self::Near, false) => 0.0,
            (Self::Middle, false) => 0.35,
            (Self::Far, false) => 0.65,
            (Self::Distant, _) => 0.87,
        }
    }
}
