use super::Scene;
use crate::maze::{Area, Size};

/// From this many points a cell, the deciding spot can be seen where it is.
const VISIBLE_SCALE: f32 = 7.0;

/// The deciding spot, cut out to be shown enlarged.
pub struct Inset {
    /// Its place in the whole maze.
    pub area: Area,
    /// Its ends mean nothing. Draw those of the whole maze with [`end_marks_in`](super::end_marks_in).
    pub scene: Scene,
}

impl Inset {
    /// `None` unless the scene has a deciding spot that is too small to see at `scale`.
    pub fn of(scene: &Scene, scale: f32) -> Option<Self> {
        let area = scene.focus.clone().filter(|_| scale < VISIBLE_SCALE)?;
        let size = Size::new(area.cols.len(), area.rows.len()).ok()?;
        Some(Self { scene: scene.cut_out(area.corner(), size), area })
    }
}
