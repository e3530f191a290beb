//! Text in pictures, in the window's own typeface.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScale, PxScaleFont, ScaleFont, point};

use super::Xy;

/// Inter, with figures of one width.
pub static REGULAR_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");
pub static SEMIBOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-SemiBold.otf");

static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
    [Weight::Regular, Weight::Semibold]
        .map(|weight| FontRef::try_from_slice(weight.file()).expect("the bundled font is valid"))
});

#[derive(Clone, Copy, Debug)]
pub enum Weight {
    Regular,
    Semibold,
}

pub struct PictureLabel {
    /// The left end of the baseline, in pixels.
    pub at: Xy,
    pub size: f32,
    pub text: String,
}

pub fn width(text: &str, size: f32) -> f32 {
    Weight::Regular.width(text, size)
}

/// Breaks at spaces. It leaves some slack, because an SVG viewer may use a wider typeface.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| width(&format!("{line} {word}"), size) <= room * 0.93) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

impl PictureLabel {
    /// Tells `cover` each pixel that the text touches, and how much of it from 0 to 1.
    pub fn rasterize(&self, weight: Weight, mut cover: impl FnMut(i32, i32, f32)) {
        let font = weight.sized(self.size);
        let [mut x, y] = self.at;
        for id in self.text.chars().map(|c| font.glyph_id(c)) {
            if let Some(outline) = font.outline_glyph(id.with_scale_and_position(font.scale, point(x, y.round()))) {
                let corner = outline.px_bounds().min;
                // Linear coverage would leave small text pale.
                outline.draw(|dx, dy, share| {
                    cover(corner.x as i32 + dx as i32, corner.y as i32 + dy as i32, share.clamp(0.0, 1.0).powf(0.8))
                });
            }
            x += font.h_advance(id);
        }
    }
}

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => REGULAR_FONT,
            Self::Semibold => SEMIBOLD_FONT,
        }
    }

    /// Returns true if the typeface can show `letter`.
    pub fn has(self, letter: char) -> bool {
        !letter.is_control() && FONTS[self as usize].glyph_id(letter).0 != 0
    }

    pub fn width(self, text: &str, size: f32) -> f32 {
        let font = self.sized(size);
        text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
    }

    /// `size` is the em, as in SVG; `ab_glyph` scales by the line's height.
    fn sized(self, size: f32) -> PxScaleFont<&'static FontRef<'static>> {
        let font = &FONTS[self as usize];
        font.as_scaled(PxScale::from(size * font.height_unscaled() / font.units_per_em().unwrap_or(1000.0)))
    }
}
