//! Bytes to a maze with warnings, and back; and the one safe way to write a file.

pub(crate) mod disk;
pub(crate) mod drawing;
pub(crate) mod folder;
mod gif;
pub(crate) mod grader;
pub(crate) mod names;
mod options;
pub(crate) mod png;
mod reading;
pub(crate) mod ron;
pub(crate) mod suite;
mod text;
mod write;

use std::path::Path;

pub use disk::FileError;
pub use options::{EndsFrom, Meaning, ReadOptions};
pub use reading::{Form, ReadError, Reading, Warning};
pub use text::{excerpt, symbol_name, symbols};
pub use write::{Loss, answer_text, canonical_bytes, to_maze_txt};

use crate::maze::{Details, Suite};

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Contents {
    Maze(Reading, Details),
    Suite(Suite),
}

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

/// Reads the maze in the file at `path`. A file past the size limit is refused unread.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Reading, FileError> {
    read_path(path, options)?.into_maze().map(|(reading, _)| reading).map_err(|error| FileError::new(path, error))
}

pub(crate) fn read_path(path: &Path, options: &ReadOptions) -> Result<Contents, FileError> {
    match disk::open_plain(path).and_then(|(file, length)| text::read_canonical(file, length, options)) {
        Some(mut reading) => options.place_ends(&mut reading).map(|()| Contents::Maze(reading, Details::default())),
        None => read_contents(&disk::read(path)?, options),
    }
    .map_err(|error| FileError::new(path, error))
}

pub(crate) fn read_contents(bytes: &[u8], options: &ReadOptions) -> Result<Contents, ReadError> {
    if bytes.len() as u64 > disk::MAX_FILE_BYTES {
        return Err(disk::too_large());
    }
    let mut contents = match text::read_canonical(bytes, bytes.len(), options) {
        Some(reading) => Contents::Maze(reading, Details::default()),
        None if png::is_png(bytes) => Contents::Maze(png::read(bytes, options)?, Details::default()),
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
        options.place_ends(reading)?;
    }
    Ok(contents)
}

impl Contents {
    pub fn into_maze(self) -> Result<(Reading, Details), ReadError> {
        match self {
            Self::Maze(reading, details) => Ok((reading, details)),
            Self::Suite(_) => Err(ReadError::new(
                "this file holds a suite, not one maze",
                "Open it in the editor, or write its mazes out with `mazewright suite export`",
            )),
        }
    }
}
