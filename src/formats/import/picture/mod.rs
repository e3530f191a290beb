//! A maze from a picture.
//!
//! `search` proposes colours and grids, `sample` tests each against the pixels, and `marks` says what the coloured
//! cells mean. Proposals may be rough, since nothing is believed until every cell has come out clearly.

mod bounds;
mod decode;
mod fault;
mod fit;
mod found;
mod grid;
mod hue;
mod marks;
mod read;
mod sample;
mod search;
mod shades;
mod sketch;
mod tones;
mod whole;

#[cfg(feature = "gui")]
pub use decode::Image;
pub use decode::is_picture;
#[cfg(feature = "gui")]
pub use fault::PictureQuestion;
#[cfg(feature = "gui")]
pub use found::PictureLayout;
#[cfg(feature = "gui")]
pub use grid::{Grid, GridKind};
#[cfg(feature = "gui")]
pub use marks::Colours;
pub use read::read;
#[cfg(feature = "gui")]
pub use read::{Corrections, PictureAttempt, attempt};
#[cfg(feature = "gui")]
pub use tones::Tones;
