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

pub use decode::{Image, is_picture};
pub use fault::PictureQuestion;
pub use found::PictureLayout;
pub use grid::{Grid, GridKind};
pub use marks::Colours;
pub use read::{Corrections, PictureAttempt, attempt, read};
pub use tones::Tones;
