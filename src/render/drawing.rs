//! Every kind of picture that can be exported, behind one description that the window and the command line fill in.

use std::sync::Arc;

use super::{gif, png};
use crate::maze::{Case, Size};
use crate::progress::Progress;
use crate::render::replay::{Method, Replay};
use crate::render::{Caption, Film, Layers, Picture, PictureError, Raster, Scene, Style, svg};
use crate::solve::{Analysis, Extras};

#[derive(Clone)]
pub struct Drawing {
    pub kind: PictureKind,
    pub style: Style,
    pub still: Still,
    pub replay: ReplaySource,
    /// Large cells show their number in the matrix.
    pub numbers: bool,
}

/// The window's settings store this, so the names of its variants are part of their format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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
    /// The maze with its ends and rulers, and with no verdict, name or notes.
    Question,
    Solve(Layers),
    /// One moment of a replay.
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    Frame(Box<Scene>, Caption),
    LastFrame,
}

#[derive(Clone)]
pub enum ReplaySource {
    Method(Method),
    #[cfg_attr(not(feature = "gui"), allow(dead_code, reason = "only the window uses it"))]
    Ready(Arc<dyn Replay>),
}

impl Drawing {
    /// The longer side that the default cell size aims at.
    pub const USUAL_PIXELS: usize = 800;

    /// The cells alone, at the usual size.
    pub fn bare(kind: PictureKind, size: Size) -> Self {
        let style = Style::fitting(size, Self::USUAL_PIXELS);
        Self { kind, style, still: Still::Bare, replay: ReplaySource::Method(Method::default()), numbers: false }
    }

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
    #[cfg(feature = "gui")]
    pub fn preview(&self, case: &Case, room: [usize; 2], progress: &Progress) -> Result<Raster, PictureError> {
        let mut drawing = self.clone();
        loop {
            match drawing.raster(case, progress) {
                // An SVG has no limit on its pixels, but its preview has.
                Err(PictureError::TooLarge(_)) if self.kind == PictureKind::Svg && drawing.style.cell > 1 => {
                    drawing.style.cell = drawing.style.cell.div_ceil(8);
                }
                raster => return Ok(raster?.shrunk_to(room)),
            }
        }
    }

    fn picture(&self, case: &Case, progress: &Progress) -> Result<Picture, PictureError> {
        let mut picture = match &self.still {
            Still::Bare => Picture::plain(&case.maze, self.style),
            Still::Question => Picture::question(&case.maze, self.style),
            Still::Solve(layers) => {
                let analysis = Analysis::with_progress(&case.maze, layers.extras(), progress)?;
                Picture::layered(&analysis, layers, self.style, &case.details)
            }
            Still::Frame(scene, caption) => Picture::captioned((**scene).clone(), self.style, caption, 0),
            Still::LastFrame => self.with_film(case, progress, |film| Ok(film.last_frame()))?,
        };
        picture.scene.numbers = self.numbers && !picture.is_plain();
        if !matches!(self.still, Still::Question) {
            picture.details = case.details.clone();
        }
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
                method.replay(Arc::new(Analysis::with_progress(&case.maze, Extras::default(), progress)?))
            }
        };
        draw(&Film::new(&*replay, self.style, self.numbers)?)
    }
}
