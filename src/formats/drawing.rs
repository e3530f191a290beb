//! Every kind of picture that can be exported, behind one description that the window and the command line fill in.

use super::{gif, png};
use crate::maze::Case;
use crate::progress::Progress;
use crate::render::{Film, Layers, Picture, PictureError, Style, svg};
use crate::solve::{Analysis, Extras};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub kind: PictureKind,
    pub style: Style,
    /// For a still picture: the solve with these layers, or the bare maze.
    pub layers: Option<Layers>,
    /// For the replay: large cells show their number in the matrix.
    pub numbers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Svg,
    Gif,
    /// A PNG with one picture for each pour.
    Strip,
}

impl Drawing {
    /// The longer side that the default cell size aims at.
    pub const USUAL_PIXELS: usize = 800;

    pub fn encode(&self, case: &Case, progress: &Progress) -> Result<Vec<u8>, PictureError> {
        match self.kind {
            PictureKind::Png => png::write(&self.still(case, progress)?, progress),
            PictureKind::Svg => svg(&self.still(case, progress)?, progress).map(String::into_bytes),
            PictureKind::Gif | PictureKind::Strip => {
                let analysis = Analysis::watched(&case.maze, Extras::default(), progress)?;
                let film = Film::new(&analysis, self.style, self.numbers)?;
                if self.kind == PictureKind::Gif {
                    gif::write(&film, self.style.palette, progress)
                } else {
                    png::encode(&film.strip(progress)?, &png::Note::default(), progress)
                }
            }
        }
    }

    pub fn still(&self, case: &Case, progress: &Progress) -> Result<Picture, PictureError> {
        let Some(layers) = &self.layers else {
            let mut picture = Picture::plain(&case.maze, self.style);
            picture.details = case.details.clone();
            return Ok(picture);
        };
        let extras = layers.extras();
        Ok(Picture::layered(&Analysis::watched(&case.maze, extras, progress)?, layers, self.style, &case.details))
    }
}
