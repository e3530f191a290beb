//! Tells which form a file is in, and hands it to that form's reader.

use std::path::Path;

use super::{Contents, ReadError, ReadOptions, Reading, canonical_bytes, ends, picture, ron, text};
use crate::fs::{FileError, disk};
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
    read_contents(bytes, options)?.into_maze().map(|(reading, _)| reading)
}

/// Reads a maze whose ends do not matter, or are known to be the handout's.
pub(crate) fn read_with_handout_ends(bytes: &[u8]) -> Result<Reading, ReadError> {
    read_with(bytes, &ReadOptions::with_handout_ends())
}

/// Reads the maze in the file at `path`. A file past the size limit is refused unread.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Reading, FileError> {
    read_path(path, options)?.into_maze().map(|(reading, _)| reading).map_err(|error| FileError::new(path, error))
}

pub(crate) fn read_path(path: &Path, options: &ReadOptions) -> Result<Contents, FileError> {
    let options = &options.for_file(path);
    match disk::open_plain(path).and_then(|(file, length)| text::read_canonical(file, length, options)) {
        Some(mut reading) => ends::place(&mut reading, options).map(|()| Contents::Maze(reading, Details::default())),
        None => read_contents(&disk::read(path)?, options),
    }
    .map_err(|error| FileError::new(path, error))
}

pub(crate) fn read_contents(bytes: &[u8], options: &ReadOptions) -> Result<Contents, ReadError> {
    if bytes.len() as u64 > disk::MAX_FILE_BYTES {
        return Err(ReadError::new(disk::TOO_LARGE, "Check that it is a maze file"));
    }
    let mut contents = match text::read_canonical(bytes, bytes.len(), options) {
        Some(reading) => Contents::Maze(reading, Details::default()),
        None if picture::is_picture(bytes) => {
            return Ok(Contents::Maze(picture::read(bytes, options)?, Details::default()));
        }
        None => {
            let mut warnings = Vec::new();
            let text = text::decode(bytes, &mut warnings)?;
            if ron::is_document(&text) {
                ron::read(&text)?
            } else {
                let mut reading = text::read(&text, options, warnings)?;
                let size = reading.maze.size();
                reading.canonical =
                    bytes.len() == size.cells() + size.height() && bytes == canonical_bytes(&reading.maze);
                Contents::Maze(reading, Details::default())
            }
        }
    };
    if let Contents::Maze(reading, _) = &mut contents {
        ends::place(reading, options)?;
    }
    Ok(contents)
}
