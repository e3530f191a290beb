//! From a maze and its layers to pixels and shapes. The canvas and every exported picture draw through this.

mod distance;
pub mod drawing;
mod film;
mod gif;
mod glyphs;

mod layers;
mod lettering;
mod lines;
mod page;
mod palette;
mod pdf;
mod picture;
pub mod png;
mod raster;
pub mod replay;
mod scene;
mod shape;
mod svg;
#[cfg(test)]
mod tests;
mod texels;
pub mod worksheet;

pub use distance::Distance;
pub use film::Film;
#[cfg(feature = "gui")]
pub use glyphs::end_with_arrow_at;
pub use glyphs::{end_marks, end_marks_in, glyphs, swatch};

#[cfg(feature = "gui")]
pub use layers::plain_legend;
pub use layers::{Layer, Layers};
#[cfg(feature = "gui")]
pub use lettering::{REGULAR_FONT, SEMIBOLD_FONT};
pub use palette::{Ink, Palette, Rgb};
pub use picture::{Caption, Picture, Style};
pub use raster::{MAX_PIXELS, PictureError, Raster};
pub use scene::{Inset, Scene};
pub use shape::{Shape, Xy};
pub use svg::svg;
#[cfg(feature = "gui")]
pub use texels::MAX_LEVEL;
pub use texels::Texels;
