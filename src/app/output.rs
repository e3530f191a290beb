use std::path::PathBuf;
use std::sync::Arc;

use crate::formats::folder::Tree;
use crate::formats::{FileError, disk, grader};
use crate::maze::Maze;
use crate::progress::Progress;

/// Something that is ready to be written, other than the document itself.
pub enum Output {
    File { path: PathBuf, bytes: Vec<u8> },
    Folder { folder: PathBuf, tree: Arc<Tree> },
    ForGrader { folder: PathBuf, maze: Maze },
}

impl Output {
    /// What writing would replace.
    pub fn clashes(&self) -> Vec<PathBuf> {
        let mut paths = match self {
            Self::File { path, .. } => vec![path.clone()],
            Self::Folder { folder, tree } => return tree.clashes(folder),
            Self::ForGrader { folder, .. } => grader::export_paths(folder).into(),
        };
        paths.retain(|path| path.exists());
        paths
    }

    pub fn write(&self, progress: &Progress) -> Result<(), FileError> {
        match self {
            Self::File { path, bytes } => disk::write_watched(path, bytes, progress),
            Self::Folder { folder, tree } => tree.write(folder, progress),
            Self::ForGrader { folder, maze } => grader::export(maze, folder, progress),
        }
    }
}
