/// From this many points a cell, all walls have one colour, and the route, the fence and the marks are drawn on top of
/// the cells. Smaller cells show those as their colour.
pub const GLYPH_SCALE: f32 = 6.0;

/// How far away a maze is seen from, in the steps at which its cells' colours change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Distance {
    /// Cells are large enough to draw on.
    #[default]
    Close,
    /// Cells are a few pixels wide, so walls fade into the floor beside them.
    Far,
    /// Single walls can hardly be made out, so they fade further.
    Distant,
}

impl Distance {
    /// `scale` is the points along a cell's side.
    pub fn at(scale: f32) -> Self {
        match scale {
            ..3.0 => Self::Distant,
            ..GLYPH_SCALE => Self::Far,
            _ => Self::Close,
        }
    }

    /// Returns the share of the floor's colour that a wall takes.
    pub(super) fn fade(self) -> f32 {
        match self {
            Self::Close => 0.0,
            Self::Far => 0.76,
            Self::Distant => 0.88,
        }
    }
}
