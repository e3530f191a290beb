//! Writes PNG pictures, with the note that says how to read them.

use std::io::{Cursor, Write};

use crate::progress::Progress;
use crate::render::{Palette, Picture, PictureError, Raster};

/// The text chunk in which our own pictures say how to read them.
const KEYWORD: &str = "Mazewright";

/// What that chunk holds, as JSON. A reader skips fields that it does not know.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Note {
    /// Cells across and down.
    pub size: [usize; 2],
    /// Absent from a picture with margins and layers, which does not read back.
    pub cell: Option<usize>,
    pub entrance: [usize; 2],
    pub exit: [usize; 2],
    pub print: bool,
}

impl Note {
    /// The note of a PNG, if it is ours. Every chunk's checksum is tested, as a decoder would quietly skip a damaged
    /// note, and the ends with it.
    pub fn of(bytes: &[u8]) -> Result<Option<Self>, png::DecodingError> {
        let mut options = png::DecodeOptions::default();
        options.set_skip_ancillary_crc_failures(false);
        let mut reader = png::Decoder::new_with_options(Cursor::new(bytes), options).read_info()?;
        reader.finish()?;
        let chunk = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
        Ok(chunk.and_then(|chunk| serde_json::from_str(&chunk.text).ok()))
    }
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
