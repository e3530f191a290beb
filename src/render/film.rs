//! The replay as pictures: the frames of an animation, or a strip with one picture for each pour.

use super::{Caption, Ink, Picture, PictureError, Raster, Scene, Style};
use crate::progress::Progress;
use crate::solve::{Analysis, Pour, caption};

const MAX_POURS: usize = 61;
const FRAMES_A_POUR: usize = 24;
/// Over all the frames of an animation.
const MAX_FILM_PIXELS: usize = 1_000_000_000;
const STRIP_COLUMNS: usize = 4;

pub struct Film<'a> {
    analysis: &'a Analysis,
    style: Style,
    numbers: bool,
    pours: usize,
}

impl<'a> Film<'a> {
    pub fn new(analysis: &'a Analysis, style: Style, numbers: bool) -> Result<Self, PictureError> {
        match analysis.solution.stage_count() {
            0 => Err(PictureError::NoPours),
            pours @ ..=MAX_POURS => Ok(Self { analysis, style, numbers, pours }),
            pours => Err(PictureError::TooLarge(format!("it has {pours} pours, and the limit is {MAX_POURS}"))),
        }
    }

    /// Gives `each` every frame, and whether it ends a pour. All frames have one size.
    pub fn frames(&self, progress: &Progress, mut each: impl FnMut(Raster, bool)) -> Result<(), PictureError> {
        for index in 0..self.pours {
            let mut pour = self.pour(index);
            let frames = pour.waves().min(FRAMES_A_POUR);
            for frame in 1..=frames {
                pour.wind_to(pour.waves() * frame / frames);
                let picture = self.picture(index, &pour);
                if picture.width * picture.height * self.pours * FRAMES_A_POUR > MAX_FILM_PIXELS {
                    return Err(PictureError::TooLarge("over 1,000 million pixels in all its frames".to_owned()));
                }
                progress.report(index * frames + frame, self.pours * frames)?;
                each(Raster::of(&picture, progress)?, frame == frames);
            }
        }
        Ok(())
    }

    pub fn strip(&self, progress: &Progress) -> Result<Raster, PictureError> {
        let columns = self.pours.min(STRIP_COLUMNS);
        let mut strip = None;
        for index in 0..self.pours {
            progress.report(index, self.pours)?;
            let mut pour = self.pour(index);
            pour.wind_to(usize::MAX);
            let picture = self.picture(index, &pour);
            let (width, height) = (picture.width * columns, picture.height * self.pours.div_ceil(columns));
            Raster::check_size(width, height)?;
            let panel = Raster::of(&picture, progress)?;
            let [red, green, blue] = self.style.palette.paper().0;
            let strip = strip.get_or_insert_with(|| Raster {
                width,
                height,
                rgba: [red, green, blue, u8::MAX].repeat(width * height),
            });
            for (y, row) in panel.rgba.chunks(panel.width * 4).enumerate() {
                let start = (index / columns * panel.height + y) * width + index % columns * panel.width;
                strip.rgba[start * 4..][..row.len()].copy_from_slice(row);
            }
        }
        strip.ok_or(PictureError::NoPours)
    }

    fn pour(&self, index: usize) -> Pour {
        Pour::of_stage(&self.analysis.maze, &self.analysis.solution, &self.analysis.trace, index)
    }

    fn picture(&self, index: usize, pour: &Pour) -> Picture {
        let heading =
            format!("Pour {} of {}: {} over {}", index + 1, self.pours, pour.stage().dest, pour.stage().source);
        let legend = [(Ink::Floor, "0 corridor"), (Ink::Safe, "1 paint"), (Ink::Merged, "2 minotaur")]
            .map(|(ink, name)| (ink, name.to_owned()));
        let caption = Caption {
            heading,
            text: caption(&self.analysis.solution, index, pour.wave() == pour.waves()),
            legend: legend.into(),
            lines: 3,
        };
        Picture::captioned(
            Scene { numbers: self.numbers, ..Scene::of_pour(&self.analysis.maze, pour) },
            self.style,
            &caption,
        )
    }
}
