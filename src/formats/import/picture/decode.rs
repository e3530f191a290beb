//! The bytes of a PNG, GIF, BMP or JPEG file to pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};
use memchr::memmem;

use super::fault::PictureFault;
use super::grid::gcd;
use super::tones::{Colour, lightness};
use crate::formats::ReadError;
use crate::maze::Size;
use crate::render::MAX_PIXELS;
use crate::render::png::Note;

/// Opaque pixels.
pub struct Image {
    pixels: RgbImage,
    /// What one of our own PNGs says about itself.
    pub(super) note: Option<Note>,
}

pub fn is_picture(bytes: &[u8]) -> bool {
    format_of(bytes).is_some()
}

fn format_of(bytes: &[u8]) -> Option<ImageFormat> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some(ImageFormat::Png),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some(ImageFormat::Gif),
        [0xff, 0xd8, 0xff, ..] => Some(ImageFormat::Jpeg),
        // Text may begin with these two letters too, but has no zeros where a BMP gives its header's length.
        [b'B', b'M', ..] if bytes.get(15..18) == Some(&[0; 3]) => Some(ImageFormat::Bmp),
        _ => None,
    }
}

impl Image {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let format = format_of(bytes).ok_or_else(|| damaged("it is no PNG, GIF, BMP or JPEG"))?;
        // Opening a PNG reads on to its pixels, but the header is enough to refuse it.
        if let Ok(header) = png::Decoder::new(Cursor::new(bytes)).read_header_info() {
            check_size(header.width as usize, header.height as usize)?;
        }
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        check_size(width as usize, height as usize)?;
        let mut note = None;
        match format {
            ImageFormat::Png => note = Note::of(bytes).map_err(damaged)?,
            ImageFormat::Gif if is_animated(bytes).map_err(damaged)? => return Err(PictureFault::Animated.into()),
            // The decoder fills in what is missing after the last scan's start.
            ImageFormat::Jpeg if memmem::rfind(bytes, b"\xff\xd9") < memmem::rfind(bytes, b"\xff\xda") => {
                return Err(damaged("its end is missing").into());
            }
            _ => {}
        }
        if note.as_ref().is_some_and(|note| note.cell.is_none()) {
            return Err(PictureFault::OfASolve.into());
        }
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        image.apply_orientation(orientation);
        let pixels = if image.has_alpha() { flattened(&image.into_rgba8()) } else { image.into_rgb8() };
        Ok(Self { pixels, note })
    }

    /// From four bytes a pixel, as a clipboard gives them.
    #[cfg(feature = "gui")]
    pub fn from_rgba(width: usize, height: usize, rgba: Vec<u8>) -> Result<Self, ReadError> {
        check_size(width, height)?;
        let pixels = RgbaImage::from_raw(width as u32, height as u32, rgba);
        Ok(Self { pixels: flattened(&pixels.ok_or_else(|| damaged("pixels are missing"))?), note: None })
    }

    pub fn width(&self) -> usize {
        self.pixels.width() as usize
    }

    pub fn height(&self) -> usize {
        self.pixels.height() as usize
    }

    /// Row by row.
    pub fn pixels(&self) -> &[Colour] {
        &self.pixels.as_raw().as_chunks().0[..self.width() * self.height()]
    }

    /// A copy with at most `side` pixels each way.
    #[cfg(feature = "gui")]
    pub fn reduced(&self, side: usize) -> Self {
        let times = self.width().max(self.height()).div_ceil(side);
        let [width, height] = [self.width(), self.height()].map(|pixels| pixels.div_ceil(times) as u32);
        let pixels =
            if times == 1 { self.pixels.clone() } else { image::imageops::thumbnail(&self.pixels, width, height) };
        Self { pixels, note: None }
    }
}

fn damaged(why: impl ToString) -> PictureFault {
    let why = why.to_string();
    // The decoder's own words for this are a dump of its state.
    PictureFault::Damaged(
        if why.contains("CRC") { "a checksum is wrong" } else { why.trim().trim_end_matches('.') }.to_owned(),
    )
}

fn check_size(width: usize, height: usize) -> Result<(), PictureFault> {
    if width == 0 || height == 0 {
        return Err(damaged("it has no pixels"));
    }
    // So long a side can only be whole cells, whose size divides both sides. Thus the header shows too large a maze.
    if width.saturating_mul(height) > MAX_PIXELS || width.max(height) / gcd(width, height) > Size::MAX_SIDE {
        return Err(PictureFault::TooLarge { width, height });
    }
    Ok(())
}

/// The first frame of an animation is often a maze half built.
fn is_animated(bytes: &[u8]) -> Result<bool, gif::DecodingError> {
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let mut frames = options.read_info(bytes)?;
    Ok(frames.next_frame_info()?.is_some() && frames.next_frame_info()?.is_some())
}

/// Transparency shows white, unless all that is drawn would vanish on white.
fn flattened(image: &RgbaImage) -> RgbImage {
    let pixels = image.as_raw().as_chunks::<4>().0;
    let shows_on_white = |&[red, green, blue, alpha]: &[u8; 4]| alpha > 127 && lightness([red, green, blue]) < 215;
    let ground = if pixels.iter().any(shows_on_white) { 255 } else { 0 };
    let mut flat = RgbImage::new(image.width(), image.height());
    for (to, &[red, green, blue, alpha]) in flat.pixels_mut().zip(pixels) {
        let alpha = u32::from(alpha);
        to.0 = [red, green, blue].map(|channel| ((u32::from(channel) * alpha + ground * (255 - alpha)) / 255) as u8);
    }
    flat
}
