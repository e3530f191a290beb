//! A replay as pictures: the frames of an animation, or a strip with one picture for each part.

use super::replay::{Replay, ReplayPart};
use super::{Picture, PictureError, Raster, Scene, Style};
use crate::progress::Progress;

const MAX_PARTS: usize = 61;
const FRAMES_A_PART: usize = 24;
/// A replay of few parts gives each more frames, so that it has about this many in all.
const FRAMES_OF_A_SHORT_FILM: usize = 96;
/// Over all the frames of an animation.
const MAX_FILM_PIXELS: usize = 1_000_000_000;
const STRIP_COLUMNS: usize = 4;

pub struct Film<'a> {
    replay: &'a dyn Replay,
    style: Style,
    numbers: bool,
}

/// The room that the largest of some pictures needs. Laid out on it, they are one size and the maze stands still.
#[derive(Default)]
struct Page {
    count: usize,
    width: usize,
    above_maze: usize,
    from_maze_down: usize,
}

impl<'a> Film<'a> {
    pub fn new(replay: &'a dyn Replay, style: Style, numbers: bool) -> Result<Self, PictureError> {
        if replay.part_count() == 0 {
            return Err(PictureError::NothingToReplay);
        }
        Ok(Self { replay, style, numbers })
    }

    pub fn last_frame(&self) -> Picture {
        let mut part = self.replay.load(self.replay.part_count() - 1);
        part.wind_to(part.steps());
        self.picture(&*part, 0)
    }

    /// Gives `each` every frame, and whether it ends a part. All frames have one size.
    pub fn frames(&self, progress: &Progress, mut each: impl FnMut(Raster, bool)) -> Result<(), PictureError> {
        let frames_a_part = FRAMES_A_PART.max(FRAMES_OF_A_SHORT_FILM / self.replay.part_count());
        let page = self.page(frames_a_part, progress)?;
        if page.width * page.height() * page.count > MAX_FILM_PIXELS {
            return Err(PictureError::TooLarge("over 1,000 million pixels in all its frames".to_owned()));
        }
        self.draw(&page, frames_a_part, progress, &mut each)
    }

    pub fn strip(&self, progress: &Progress) -> Result<Raster, PictureError> {
        let page = self.page(1, progress)?;
        let columns = page.count.min(STRIP_COLUMNS);
        let width = page.width * columns;
        let height = page.height() * page.count.div_ceil(columns);
        Raster::check_size(width, height)?;
        let [red, green, blue] = self.style.palette.paper().0;
        let mut rgba = [red, green, blue, u8::MAX].repeat(width * height);
        let mut index = 0;
        self.draw(&page, 1, progress, |panel, _| {
            for (y, row) in panel.rgba.chunks(panel.width * 4).enumerate() {
                let start = (index / columns * panel.height + y) * width + index % columns * panel.width;
                rgba[start * 4..][..row.len()].copy_from_slice(row);
            }
            index += 1;
        })?;
        Ok(Raster { width, height, rgba })
    }

    fn page(&self, frames_a_part: usize, progress: &Progress) -> Result<Page, PictureError> {
        let mut page = Page::default();
        self.wind_through(frames_a_part, |part, _| {
            let picture = self.picture(part, 0);
            page.count += 1;
            page.width = page.width.max(picture.width);
            page.above_maze = page.above_maze.max(picture.origin[1]);
            page.from_maze_down = page.from_maze_down.max(picture.height - picture.origin[1]);
            Ok(progress.check()?)
        })?;
        Ok(page)
    }

    fn draw(
        &self,
        page: &Page,
        frames_a_part: usize,
        progress: &Progress,
        mut each: impl FnMut(Raster, bool),
    ) -> Result<(), PictureError> {
        let mut done = 0;
        self.wind_through(frames_a_part, |part, ends_part| {
            progress.report(done, page.count)?;
            let mut picture = self.picture(part, page.above_maze);
            picture.width = page.width;
            picture.height = page.height();
            each(Raster::of(&picture, progress)?, ends_part);
            done += 1;
            Ok(())
        })
    }

    /// Stops at even intervals in each part, and tells `each` whether a stop is the part's end.
    fn wind_through(
        &self,
        frames_a_part: usize,
        mut each: impl FnMut(&dyn ReplayPart, bool) -> Result<(), PictureError>,
    ) -> Result<(), PictureError> {
        let parts = self.replay.part_count();
        if parts > MAX_PARTS {
            return Err(PictureError::TooLarge(format!("it has {parts} pours, and the limit is {MAX_PARTS}")));
        }
        for index in 0..parts {
            let mut part = self.replay.load(index);
            let frames = part.steps().clamp(1, frames_a_part);
            for frame in 1..=frames {
                part.wind_to(part.steps() * frame / frames);
                each(&*part, frame == frames)?;
            }
        }
        Ok(())
    }

    fn picture(&self, part: &dyn ReplayPart, least_top: usize) -> Picture {
        Picture::captioned(Scene { numbers: self.numbers, ..part.scene() }, self.style, &part.caption(), least_top)
    }
}

impl Page {
    fn height(&self) -> usize {
        self.above_maze + self.from_maze_down
    }
}
