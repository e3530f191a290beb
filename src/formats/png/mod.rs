//! Mazes as PNG pictures.

mod read;

use std::io::Write;

pub use read::{is_png, read};

use crate::progress::Progress;
use crate::render::{Palette, Picture, PictureError, Raster};

/// The text chunk in which our own pictures say how to read them.
const KEYWORD: &str = "Mazewright";

/// What that chunk holds, as JSON. A reader skips fields that it does not know.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Note {
    /// Cells across and down.
    size: [usize; 2],
    /// Absent from a picture with margins and layers, which does not read back.
    cell: Option<usize>,
    entrance: [usize; 2],
    exit: [usize; 2],
    print: bool,
}

pub fn write(picture: &Picture, progress: &Progress) -> Result<Vec<u8>, PictureError> {
    let [entrance, exit] = picture.scene.maze.ends().named().map(|(_, pos)| [pos.row, pos.col]);
    let cell = picture.is_plain().then_some(picture.style.cell);
    encode(
        &Raster::of(picture, progress)?,
        &Note {
            size: [picture.scene.maze.size().width(), picture.scene.maze.size().height()],
            cell,
            entrance,
            exit,
            print: picture.style.palette == Palette::Print,
        },
        progress,
    )
}

pub(super) fn encode(raster: &Raster, note: &Note, progress: &Progress) -> Result<Vec<u8>, PictureError> {
    const IN_MEMORY: &str = "a picture of a checked size always encodes into memory";
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, raster.width as u32, raster.height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.add_text_chunk(KEYWORD.to_owned(), serde_json::to_string(note).expect(IN_MEMORY)).expect(IN_MEMORY);
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    let mut stream = writer.stream_writer().expect(IN_MEMORY);
    for (index, row) in raster.rgba.chunks(raster.width * 4).enumerate() {
        progress.report(index, raster.height)?;
        let rgb: Vec<[u8; 3]> =
            row.as_chunks::<4>().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect();
        stream.write_all(rgb.as_flattened()).expect(IN_MEMORY);
    }
    stream.finish().expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    Ok(bytes)
}
