//! Reads a file that may hold one maze or a whole suite, and that may be a case of an export.

use std::path::Path;

use super::{Suite, exported, ron};
use crate::formats::import::picture;
use crate::formats::{self, CourseFormat, ReadError, ReadOptions, Reading};
use crate::fs::{self, FileError, disk};
use crate::maze::Details;

/// What a file holds.
#[derive(Clone, Debug)]
pub enum MazeOrSuite {
    Maze(Reading, Details),
    Suite(Suite),
}

impl MazeOrSuite {
    /// Returns the maze, or an error that says that the file is a suite.
    pub fn into_maze(self) -> Result<(Reading, Details), ReadError> {
        match self {
            Self::Maze(reading, details) => Ok((reading, details)),
            Self::Suite(_) => Err(ReadError::suite()),
        }
    }
}

/// Reads the maze in the file at `path`. A file past the size limit is refused without being read.
pub fn read_file(path: &Path, options: &ReadOptions) -> Result<Reading, FileError> {
    let (reading, _) = read_path(path, options)?.into_maze().map_err(|error| FileError::new(path, error))?;
    Ok(reading)
}

/// Reads the maze or the suite in the file at `path`.
pub fn read_path(path: &Path, options: &ReadOptions) -> Result<MazeOrSuite, FileError> {
    let options = &options_for_file(path, options);
    let contents = match formats::read_if_canonical(path, options) {
        Some(reading) => reading.map(|reading| MazeOrSuite::Maze(reading, Details::default())),
        None => read_contents(&disk::read(path)?, options),
    };
    contents.map_err(|error| FileError::new(path, error))
}

/// Like [`read_path`], but text that cannot be read without choices is read in the format of `sample`.
pub fn read_path_like(
    path: &Path,
    options: &ReadOptions,
    sample: Option<&CourseFormat>,
) -> Result<MazeOrSuite, FileError> {
    let Some((sample, bytes)) = sample.and_then(|sample| Some((sample, text_needing_choices(path)?))) else {
        return read_path(path, options);
    };
    match sample.read_alike(&bytes) {
        Ok(reading) => {
            let details = Details { symbols: reading.course_symbols(), ..Details::default() };
            Ok(MazeOrSuite::Maze(reading, details))
        }
        // The options may settle it, as they do for a maze of the handout's that has a wall on an end.
        Err(misfit) => read_path(path, options).map_err(|_| {
            let message = format!(
                "this file cannot be read alone, or in the sample's format: {}. Correct it, or move it out of the folder.",
                misfit.fault()
            );
            FileError::new(path, message)
        }),
    }
}

/// Returns the bytes of the file at `path` if it is text that can be read only with choices, such as where its ends are.
pub fn text_needing_choices(path: &Path) -> Option<Vec<u8>> {
    let bytes = disk::read(path).ok().filter(|bytes| !picture::is_picture(bytes))?;
    let read = read_contents(&bytes, &options_for_file(path, &ReadOptions::default()));
    read.is_err_and(|error| error.choices_help).then_some(bytes)
}

/// Reads the maze or the suite in the bytes of a file.
pub fn read_contents(bytes: &[u8], options: &ReadOptions) -> Result<MazeOrSuite, ReadError> {
    match formats::read_with_details(bytes, options) {
        Ok((reading, details)) => Ok(MazeOrSuite::Maze(reading, details)),
        Err(error) if error.is_suite => ron::read(&fs::decode(bytes)?).map(MazeOrSuite::Suite),
        Err(error) => Err(error),
    }
}

/// Returns the options to use for the file at `path`. A case of an export is read as a student's program reads it: in
/// the export's format, or else with the handout's ends.
pub fn options_for_file(path: &Path, options: &ReadOptions) -> ReadOptions {
    let mut chosen = options.clone();
    if !options.is_for_students && exported::is_case(path) {
        chosen.is_for_students = true;
        chosen.format = if *options == ReadOptions::default() { exported::format_of_case(path) } else { None };
    }
    chosen
}
