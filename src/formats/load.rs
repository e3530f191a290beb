//! Tells which form a file is in, and hands it to that form's reader.

use std::path::Path;

use super::import::{picture, text};
use super::packing::read_canonical;
use super::{ReadError, ReadOptions, Reading, canonical_bytes, ends, ron};
use crate::fs::disk;
use crate::maze::Details;

/// Reads a maze from the bytes of a file, in any form that the program knows.
///
/// ```
/// // An editor has stripped the trailing spaces, and the exit with them.
/// let reading = mazewright::read(b"#####\r\n  # #\r\n#\r\n#####")?;
/// assert_eq!(reading.maze.to_string(), "#####\n  # #\n#    \n#####\n");
/// assert!(reading.warnings.iter().any(|warning| warning.code == "trailing-spaces"));
/// # Ok::<(), mazewright::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions::default())
}

/// Like [`read`], with choices for files that need them.
pub fn read_with(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    read_with_details(bytes, options).map(|(reading, _)| reading)
}

/// Reads a maze whose ends do not matter, or are known to be the handout's.
pub(crate) fn read_with_handout_ends(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions::with_handout_ends())
}

/// Reads the file at `path` if it is a `maze.txt` that needs no repair. This is fast, and uses little memory.
pub(crate) fn read_if_canonical(path: &Path, options: &ReadOptions) -> Option<Result<Reading, ReadError>> {
    let (file, length) = disk::open_plain(path).filter(|_| options.format.is_none())?;
    let mut reading = read_canonical(file, length, options)?;
    Some(ends::place(&mut reading, options).map(|()| reading))
}

/// Reads a maze with its name, notes and other details. Only a `.ron` file has any.
pub(crate) fn read_with_details(bytes: &[u8], options: &ReadOptions) -> Result<(Reading, Details), ReadError> {
    if bytes.len() as u64 > disk::MAX_FILE_BYTES {
        return Err(ReadError::new(disk::TOO_LARGE, "Check that it is a maze file"));
    }
    if let Some(format) = &options.format {
        let reading = format.read(bytes)?;
        let details = Details { symbols: reading.course_symbols(), ..Details::default() };
        return Ok((reading, details));
    }
    let (mut reading, mut details) = match read_canonical(bytes, bytes.len(), options) {
        Some(reading) => (reading, Details::default()),
        None if picture::is_picture(bytes) => return Ok((picture::read(bytes, options)?, Details::default())),
        None => read_text(bytes, options)?,
    };
    ends::place(&mut reading, options)?;
    // The handout's programs are given plain cells.
    details.symbols = details.symbols.or(reading.course_symbols().filter(|_| !options.is_for_students));
    Ok((reading, details))
}

fn read_text(bytes: &[u8], options: &ReadOptions) -> Result<(Reading, Details), ReadError> {
    let mut warnings = Vec::new();
    let text = text::decode(bytes, &mut warnings)?;
    if ron::is_document(&text) {
        return ron::read(&text);
    }
    let mut reading = text::read(&text, options, warnings)?;
    let size = reading.maze.size();
    reading.canonical = bytes.len() == size.cells() + size.height() && bytes == canonical_bytes(&reading.maze);
    Ok((reading, Details::default()))
}
