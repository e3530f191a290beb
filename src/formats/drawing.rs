//! Every kind of picture that can be exported, behind one description that the window and the command line fill in.

use std::sync::Arc;

use super::{gif, png};
use crate::maze::Case;
use crate::progress::Progress;
use crate::render::replay::{Method, Replay};
use crate::render::{Caption, Film, Layers, Picture, PictureError, Raster, Scene, Style, svg};
use crate::solve::{Analysis, Extras};

/// A preview of a maze with a longer side than this is drawn with smaller cells.
const MAX_PREVIEW_PIXELS: usize = 1600;

#[derive(Clone)]
pub struct Drawing {
    pub kind: PictureKind,
    pub style: Style,
    pub still: Still,
    pub replay: ReplaySource,
    /// Large cells show their number in the matrix.
    pub numbers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureKind {
    Png,
    Svg,
    Gif,
    /// A PNG with one picture for each part of the replay.
    Strip,
}

/// What a PNG or an SVG shows.
#[derive(Clone)]
pub enum Still {
    /// The cells alone, which read back as the maze.
    Bare,
    Solve(Layers),
    /// One moment of a replay.
    Frame(Box<Scene>, Caption),
    LastFrame,
}

#[derive(Clone)]
pub enum ReplaySource {
    Method(Method),
    Ready(Arc<dyn Replay>),
}

impl Drawing {
    /// The longer side that the default cell size aims at.
    pub const USUAL_PIXELS: usize = 800;

    pub fn encode(&self, case: &Case, progress: &Progress) -> Result<Vec<u8>, PictureError> {
        match self.kind {
            PictureKind::Png => png::write(&self.picture(case, progress)?, progress),
            PictureKind::Svg => svg(&self.picture(case, progress)?, progress).map(String::into_bytes),
            PictureKind::Gif => self.with_film(case, progress, |film| gif::write(film, self.style.palette, progress)),
            PictureKind::Strip => png::encode(&self.raster(case, progress)?, &png::Note::default(), progress),
        }
    }

    /// The picture as pixels. Of a GIF, that is its last frame.
    pub fn raster(&self, case: &Case, progress: &Progress) -> Result<Raster, PictureError> {
        match self.kind {
            PictureKind::Png | PictureKind::Svg => Raster::of(&self.picture(case, progress)?, progress),
            PictureKind::Gif => self.with_film(case, progress, |film| Raster::of(&film.last_frame(), progress)),
            PictureKind::Strip => self.with_film(case, progress, |film| film.strip(progress)),
        }
    }

    /// The picture, shrunk to fit in `room` pixels across and down.
    pub fn preview(&self, case: &Case, room: [usize; 2], progress: &Progress) -> Result<Raster, PictureError> {
        let size = case.maze.size();
        if self.kind != PictureKind::Svg {
            Raster::check_size(size.width() * self.style.cell, size.height() * self.style.cell)?;
        }
        let mut smaller = self.clone();
        smaller.style.cell = self.style.cell.min(MAX_PREVIEW_PIXELS / size.width().max(size.height())).max(1);
        Ok(smaller.raster(case, progress)?.shrunk_to(room))
    }

    fn picture(&self, case: &Case, progress: &Progress) -> Result<Picture, PictureError> {
        let mut picture = match &self.still {
            Still::Bare => Picture::plain(&case.maze, self.style),
            Still::Solve(layers) => {
                let analysis = Analysis::watched(&case.maze, layers.extras(), progress)?;
                Picture::layered(&analysis, layers, self.style, &case.details)
            }
            Still::Frame(scene, caption) => Picture::captioned((**scene).clone(), self.style, caption, 0),
            Still::LastFrame => self.with_film(case, progress, |film| Ok(film.last_frame()))?,
        };
        picture.scene.numbers = self.numbers && !picture.is_plain();
        picture.details = case.details.clone();
        Ok(picture)
    }

    fn with_film<T>(
        &self,
        case: &Case,
        progress: &Progress,
        draw: impl FnOnce(&Film<'_>) -> Result<T, PictureError>,
    ) -> Result<T, PictureError> {
        let replay = match &self.replay {
            ReplaySource::Ready(replay) => replay.clone(),
            ReplaySource::Method(method) => {
                method.replay(Arc::new(Analysis::watched(&case.maze, Extras::default(), progress)?))
            }
        };
        draw(&Film::new(&*replay, self.style, self.numbers)?)
    }
}
