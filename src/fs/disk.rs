//! Reading files within the size limit, and writing them whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::progress::Progress;

pub const MAX_FILE_BYTES: u64 = 256 << 20;
pub const TOO_LARGE: &str = "the file is too large: the limit is 256 MiB";
/// Longer chains of symbolic links are taken to be loops.
const MAX_LINKS: usize = 40;
/// Progress is reported, and a cancel noticed, after so many bytes.
const PIECE: usize = 4 << 20;

/// A file could not be read or written. It prints the path, the cause and the remedy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {message}", path.display())]
pub struct FileError {
    path: PathBuf,
    message: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, message: impl Display) -> Self {
        Self { path: path.to_owned(), message: message.to_string() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn reading(path: &Path, error: &io::Error) -> Self {
        let message = match error.kind() {
            ErrorKind::NotFound | ErrorKind::InvalidFilename => {
                "no such file. Check the name and the folder.".to_owned()
            }
            ErrorKind::IsADirectory => "this is a folder. Name a file in it.".to_owned(),
            ErrorKind::PermissionDenied => "you may not read this. Check its permissions.".to_owned(),
            _ => format!("cannot be read: {error}."),
        };
        Self::new(path, message)
    }

    pub(crate) fn writing(path: &Path, error: &io::Error) -> Self {
        let why = match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => "its folder does not exist. Make it, or choose another",
            ErrorKind::IsADirectory => "it is a folder. Choose a file name",
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => {
                "the file or its folder is read-only. Change its permissions, or choose another place"
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                "the disk is full. Free some space, or choose another disk"
            }
            _ => &error.to_string(),
        };
        Self::new(path, format!("not written, because {why}. Nothing was changed."))
    }
}

pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_watched(path, &Progress::default())
}

pub fn read_watched(path: &Path, progress: &Progress) -> Result<Vec<u8>, FileError> {
    let failed = |error| FileError::reading(path, &error);
    let file = File::open(path).map_err(failed)?;
    let length = file.metadata().map_err(failed)?.len();
    if length > MAX_FILE_BYTES {
        return Err(FileError::new(path, format!("{TOO_LARGE}. Check that it is a maze file.")));
    }
    read_stream(file, length as usize, progress).map_err(failed)
}

/// A file that can be read twice, as a pipe cannot, with its length.
pub fn open_plain(path: &Path) -> Option<(impl io::BufRead, usize)> {
    let length = fs::metadata(path).ok().filter(fs::Metadata::is_file)?.len();
    Some((io::BufReader::with_capacity(64 << 10, File::open(path).ok()?), length.try_into().ok()?))
}

/// Reads to the end, or to one byte past the limit so that the reader can refuse it.
pub fn read_stream(stream: impl Read, expected: usize, progress: &Progress) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(expected + 1);
    let mut stream = stream.take(MAX_FILE_BYTES + 1);
    while stream.by_ref().take(PIECE as u64).read_to_end(&mut bytes)? == PIECE {
        progress.report(bytes.len(), expected).map_err(io::Error::other)?;
    }
    Ok(bytes)
}

/// Replaces the file at `path` in one step, so that a failure leaves the old one whole. It follows symbolic links
/// and keeps the old file's permissions.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_watched(path, bytes, &Progress::default())
}

/// Once it is cancelled, the old file stays.
pub fn write_watched(path: &Path, bytes: &[u8], progress: &Progress) -> Result<(), FileError> {
    stage(path, bytes, progress)?.commit()
}

/// The part of [`write()`] that is likely to fail. The old file stays until the result is committed.
pub fn stage(path: &Path, bytes: &[u8], progress: &Progress) -> Result<Staged, FileError> {
    prepare(path, bytes, progress).map(Staged).map_err(|error| FileError::writing(path, &error))
}

/// A finished temporary file and the path that it is for. A pipe or a device has none.
pub struct Staged(Option<(tempfile::TempPath, PathBuf)>);

impl Staged {
    pub fn commit(self) -> Result<(), FileError> {
        let Some((temporary, path)) = self.0 else { return Ok(()) };
        temporary.persist(&path).map_err(|failure| FileError::writing(&path, &failure.error))?;
        Ok(())
    }
}

/// What a folder holds, in natural order of name and without hidden files.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = list_with_hidden(folder)?;
    paths.retain(|path| !file_name(path).starts_with('.'));
    Ok(paths)
}

/// All that a folder holds, in natural order of name: `dead_2` comes before `dead_10`.
pub fn list_with_hidden(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| FileError::reading(folder, &error))?;
    paths.sort_by(|one, other| natord::compare(&file_name(one), &file_name(other)).then_with(|| one.cmp(other)));
    Ok(paths)
}

pub fn create_folder(path: &Path) -> Result<(), FileError> {
    fs::create_dir_all(path).map_err(|error| FileError::writing(path, &error))
}

/// Renames a damaged file of the program's own out of the way, and returns a sentence that says where it is.
#[cfg(feature = "gui")]
pub fn set_aside(path: &Path) -> String {
    let aside = path.with_extension("damaged");
    let kept = if fs::rename(path, &aside).is_ok() { &aside } else { path };
    format!("The file is kept as {}.", file_name(kept))
}

/// The folder that holds `path`, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The path in full and without links, as a person would write it. One that leads nowhere is left as it is.
pub fn real_path(path: &Path) -> PathBuf {
    dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// The extension in lower case, or nothing.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

fn prepare(path: &Path, bytes: &[u8], progress: &Progress) -> io::Result<Option<(tempfile::TempPath, PathBuf)>> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // Renaming would get round the file's own protection.
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        // A pipe or a device must be written to, never replaced.
        Some(old) if !old.is_file() => return fs::write(path, bytes).map(|()| None),
        _ => {}
    }
    let target = follow_links(path)?;
    // Opened as any new file is, so that it gets the usual permissions and not a temporary file's private ones.
    let create = |path: &Path| File::create_new(path);
    let mut temporary = tempfile::Builder::new().prefix(".mazewright-").make_in(folder_of(&target), create)?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    for (done, piece) in bytes.chunks(PIECE).enumerate() {
        progress.report(done * PIECE, bytes.len()).map_err(io::Error::other)?;
        temporary.write_all(piece)?;
    }
    temporary.as_file().sync_all()?;
    progress.check().map_err(io::Error::other)?;
    Ok(Some((temporary.into_temp_path(), target)))
}

/// Unlike `canonicalize`, this also follows a link whose target does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its symbolic links form a loop. Choose another name"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_read_only_file_stays_whole() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze.txt");
        write(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write(&path, b"new").unwrap_err().to_string().contains("read-only"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_large_file_reports_progress_and_a_cancelled_write_leaves_the_old_one() {
        let folder = tempfile::tempdir().unwrap();
        let (path, large) = (folder.path().join("maze.txt"), vec![b'#'; 2 * PIECE]);
        let (writing, reading) = (Progress::default(), Progress::default());
        write_watched(&path, &large, &writing).unwrap();
        assert!(read_watched(&path, &reading).unwrap() == large);
        assert_eq!((writing.fraction(), reading.fraction()), (0.5, 1.0));
        writing.cancel();
        assert!(write_watched(&path, b"new", &writing).is_err() && read_watched(&path, &writing).is_err());
        assert!(fs::read(&path).unwrap() == large && fs::read_dir(folder.path()).unwrap().count() == 1);
    }

    #[test]
    fn a_vanished_folder_is_named_as_the_cause() {
        let folder = tempfile::tempdir().unwrap();
        let error = write(&folder.path().join("gone/maze.txt"), b"x").unwrap_err();
        assert!(error.to_string().contains("its folder does not exist"), "{error}");
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_disk_is_named_as_the_cause() {
        let error = write(Path::new("/dev/full"), b"x").unwrap_err();
        assert!(error.to_string().contains("the disk is full"), "{error}");
    }

    #[test]
    #[cfg(unix)]
    fn saving_follows_links_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real.txt"), folder.path().join("link.txt"));
        symlink("real.txt", &link).unwrap();
        write(&link, b"first").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        write(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"second");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
