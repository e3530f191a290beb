//! Reads a file that may hold one maze or a whole suite, and that may be a case of an export.

use std::path::Path;

use super::{Suite, exported, ron};
use crate::formats::{self, ReadError, ReadOptions, Reading};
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
