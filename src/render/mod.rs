//! From a maze and its layers to pixels and shapes. The canvas and every exported picture draw through this.

mod glyphs;
mod layers;
mod palette;
mod scene;
mod shape;
mod texels;

pub use glyphs::{ROUTE_LINE_SCALE, end_marks, glyphs, swatch};
pub use layers::{Layer, Layers};
pub use palette::{Ink, Palette, Rgb};
pub use scene::Scene;
pub use shape::{Point, Shape};
pub use texels::{MAX_LEVEL, Texels};
