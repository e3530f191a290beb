//! A picture as pixels.

use tiny_skia::{FillRule, Paint, Pixmap, Stroke, Transform};

use super::lettering::{PictureLabel, Weight};
#[cfg(feature = "gui")]
use super::page::{Page, PagePart};
use super::shape::Outline;
use super::{Picture, Rgb, Shape, Texels, Xy};
use crate::progress::{Cancelled, Progress};

/// The largest maze at one pixel a cell fits, with its margins, in about half a gigabyte.
pub const MAX_PIXELS: usize = 128_000_000;
const MAX_SIDE: usize = 32_000;

/// Four bytes a pixel: red, green, blue and an opaque alpha.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub rgba: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error("the picture would be too large to make: {0}. Choose a smaller cell size, or a smaller maze.")]
    TooLarge(String),
    #[error("there is no replay to draw: a wall stands on the entrance, so nothing can start.")]
    NothingToReplay,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Raster {
    pub fn check_size(width: usize, height: usize) -> Result<(), PictureError> {
        if width * height <= MAX_PIXELS && width.max(height) <= MAX_SIDE {
            return Ok(());
        }
        Err(PictureError::TooLarge(format!(
            "{width}x{height} pixels, where the limit is 128 million and 32,000 a side"
        )))
    }

    pub fn of(picture: &Picture, progress: &Progress) -> Result<Self, PictureError> {
        let &Picture { width, height, origin: [left, top], style, .. } = picture;
        let size = picture.scene.maze.size();
        Self::check_size(width, height)?;
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("the size is checked");
        let opaque = |Rgb([red, green, blue])| [red, green, blue, u8::MAX];
        let (pixels, _) = pixmap.data_mut().as_chunks_mut::<4>();
        pixels.fill(opaque(style.palette.paper()));
        for (row, colours) in Texels::rows(&picture.scene, style.palette, picture.distance()).enumerate() {
            progress.check()?;
            let start = (top + row * style.cell) * width + left;
            pixels[start..].chunks_mut(style.cell).zip(colours).for_each(|(cell, colour)| cell.fill(opaque(colour)));
            for line in 1..style.cell {
                pixels.copy_within(start..start + size.width() * style.cell, start + line * width);
            }
        }
        picture.shapes(|origin, scale, shapes| {
            for shape in shapes {
                draw(&mut pixmap, &shape, origin, scale);
            }
            progress.check()
        })?;
        for label in &picture.labels {
            write(&mut pixmap, label, Weight::Regular, style.palette.text());
        }
        Ok(Self { width, height, rgba: pixmap.take() })
    }

    /// Returns a page as pixels, as large as fits in `room`.
    #[cfg(feature = "gui")]
    pub fn of_page(page: &Page, room: [usize; 2]) -> Self {
        // Small text and thin lines look better when they are drawn large and then shrunk.
        let zoom = 3.0 * (room[0] as f32 / page.size[0]).min(room[1] as f32 / page.size[1]);
        let [width, height] = page.size.map(|side| ((side * zoom) as usize).max(1));
        let mut pixmap = Pixmap::new(width as u32, height as u32).expect("a window's room is never too large");
        pixmap.fill(tiny_skia::Color::WHITE);
        let zoomed = |at: Xy| at.map(|length| length * zoom);
        for part in &page.parts {
            match part {
                PagePart::Shapes { origin, scale, shapes } => {
                    shapes.iter().for_each(|shape| draw(&mut pixmap, shape, zoomed(*origin), scale * zoom));
                }
                PagePart::Region { rectangles, colour } => {
                    let mut path = tiny_skia::PathBuilder::new();
                    let rectangles =
                        rectangles.iter().filter_map(|&[l, t, r, b]| tiny_skia::Rect::from_ltrb(l, t, r, b));
                    rectangles.for_each(|rectangle| path.push_rect(rectangle));
                    if let Some(path) = path.finish() {
                        paint(&mut pixmap, Outline { path, width: None, colour: *colour }, [0.0; 2], zoom);
                    }
                }
                PagePart::Label(label, weight) => {
                    let label =
                        PictureLabel { at: zoomed(label.at), size: label.size * zoom, text: label.text.clone() };
                    write(&mut pixmap, &label, *weight, Rgb::BLACK);
                }
            }
        }
        Self { width, height, rgba: pixmap.take() }.shrunk_to(room)
    }

    /// No larger than `room` across and down. Each pixel is the mean of those that it stands for.
    #[cfg(feature = "gui")]
    pub fn shrunk_to(self, room: [usize; 2]) -> Self {
        let scale = (room[0] as f64 / self.width as f64).min(room[1] as f64 / self.height as f64);
        if scale >= 1.0 {
            return self;
        }
        let [width, height] = [self.width, self.height].map(|side| ((side as f64 * scale) as usize).max(1));
        // The fourth of each sum counts its pixels.
        let mut sums = vec![[0u64; 4]; width * height];
        for (y, row) in self.rgba.chunks(self.width * 4).enumerate() {
            let sums = &mut sums[y * height / self.height * width..];
            for (x, pixel) in row.chunks(4).enumerate() {
                for (sum, part) in sums[x * width / self.width].iter_mut().zip([pixel[0], pixel[1], pixel[2], 1]) {
                    *sum += u64::from(part);
                }
            }
        }
        let mean = |[red, green, blue, pixels]: [u64; 4]| {
            [(red / pixels) as u8, (green / pixels) as u8, (blue / pixels) as u8, u8::MAX]
        };
        Self { width, height, rgba: sums.into_iter().flat_map(mean).collect() }
    }
}

fn draw(pixmap: &mut Pixmap, shape: &Shape, origin: Xy, scale: f32) {
    if let Some((label, colour)) = shape.label(origin, scale) {
        write(pixmap, &label, Weight::Regular, colour);
    } else if let Some(outline) = shape.outline() {
        paint(pixmap, outline, origin, scale);
    }
}

fn paint(pixmap: &mut Pixmap, outline: Outline, [x, y]: Xy, scale: f32) {
    let Outline { path, width, colour: Rgb([red, green, blue]) } = outline;
    let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    match width {
        Some(width) => pixmap.stroke_path(&path, &paint, &Stroke { width, ..Stroke::default() }, transform, None),
        None => pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None),
    }
}

fn write(pixmap: &mut Pixmap, label: &PictureLabel, weight: Weight, Rgb(colour): Rgb) {
    let (width, height) = (pixmap.width() as i32, pixmap.height() as i32);
    label.rasterize(weight, |x, y, share| {
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let pixel = &mut pixmap.data_mut()[(y * width + x) as usize * 4..];
            for (old, new) in pixel.iter_mut().zip(colour) {
                *old = (f32::from(*old) * (1.0 - share) + f32::from(new) * share) as u8;
            }
        }
    });
}
