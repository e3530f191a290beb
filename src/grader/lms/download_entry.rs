//! Lists and reads files and folders, whether they are on disk or in a zip. Nothing is unpacked to disk.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

use super::left_out_reason::LeftOutReason;
use super::names;
use crate::fs::disk;

/// The most memory that one submission may use to open zips that are inside other zips.
pub const MAX_ZIP_BYTES: u64 = 128 << 20;
/// The size limit for a course system's own files. It is high because one can list every student's earlier results.
const MAX_TEXT_BYTES: u64 = 64 << 20;
/// The most folders that a path in a zip may have. Thousands of them would overflow the stack.
const MAX_ZIP_NAME_PARTS: usize = 32;

trait ReadAndSeek: Read + Seek {}
impl<T: Read + Seek> ReadAndSeek for T {}

/// A file or folder in a download. Its contents are read only when they are asked for.
#[derive(Clone)]
pub struct DownloadEntry {
    pub name: String,
    source: EntrySource,
}

#[derive(Clone)]
enum EntrySource {
    Folder(PathBuf),
    File { path: PathBuf, size: u64 },
    ZippedFolder(Rc<[DownloadEntry]>),
    ZippedFile { archive: Rc<RefCell<ZipArchive<Box<dyn ReadAndSeek>>>>, index: usize, size: u64 },
    Unusable(LeftOutReason),
}

impl DownloadEntry {
    /// Returns the entry for a path that the user named. This path may be a link, but links inside it are not followed.
    pub fn download(path: &Path) -> Self {
        Self::on_disk(path.to_owned(), fs::metadata(path))
    }

    fn on_disk(path: PathBuf, metadata: std::io::Result<fs::Metadata>) -> Self {
        let name = disk::file_name(&path);
        let source = match metadata {
            Ok(metadata) if metadata.is_dir() => EntrySource::Folder(path),
            Ok(metadata) if metadata.is_file() => EntrySource::File { path, size: metadata.len() },
            Ok(metadata) if metadata.is_symlink() => EntrySource::Unusable(LeftOutReason::Link),
            Ok(_) => EntrySource::Unusable(LeftOutReason::Special),
            Err(error) => EntrySource::Unusable(error.into()),
        };
        Self { name, source }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.source, EntrySource::Folder(_) | EntrySource::ZippedFolder(_))
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && names::has_extension(&self.name, "zip")
    }

    pub fn holds_files(&self) -> bool {
        self.is_folder() || self.is_zip()
    }

    /// Returns the reason that this entry cannot be used, if that is known without opening it.
    pub fn unusable_reason(&self) -> Option<&LeftOutReason> {
        match &self.source {
            EntrySource::Unusable(reason) => Some(reason),
            _ => None,
        }
    }

    /// Returns a file's length in bytes. No more than this is ever read, even if a zip understates the length.
    pub fn size(&self) -> u64 {
        match self.source {
            EntrySource::File { size, .. } | EntrySource::ZippedFile { size, .. } => size,
            _ => 0,
        }
    }

    /// Returns how much memory [`Self::children`] needs. A zip on disk needs none, because it is read in place.
    pub fn bytes_to_open(&self) -> u64 {
        if matches!(self.source, EntrySource::ZippedFile { .. }) { self.size() } else { 0 }
    }

    /// Lists what a folder or zip holds, sorted by name. Clutter and Python environments are skipped.
    pub fn children(&self) -> Result<Vec<Self>, LeftOutReason> {
        let mut children = match &self.source {
            EntrySource::Folder(path) => list_folder(path)?,
            EntrySource::ZippedFolder(children) => children.to_vec(),
            EntrySource::File { path, .. } => list_zip(Box::new(BufReader::new(fs::File::open(path)?)))?,
            EntrySource::ZippedFile { .. } => list_zip(Box::new(Cursor::new(self.read(MAX_ZIP_BYTES)?)))?,
            EntrySource::Unusable(reason) => return Err(reason.clone()),
        };
        if children.iter().any(|child| is_environment_marker(&child.name)) {
            children.retain(|child| !is_part_of_environment(&child.name));
        }
        children.retain(|child| !is_clutter(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, LeftOutReason> {
        match &self.source {
            _ if self.size() > limit => Err(LeftOutReason::OverLimit),
            EntrySource::File { path, size } => read_exactly(fs::File::open(path)?, *size),
            EntrySource::ZippedFile { archive, index, size } => {
                read_exactly(archive.borrow_mut().by_index(*index)?, *size)
            }
            EntrySource::Folder(_) | EntrySource::ZippedFolder(_) => Err(LeftOutReason::Special),
            EntrySource::Unusable(reason) => Err(reason.clone()),
        }
    }

    /// Reads one of a course system's own files as text.
    pub fn text(&self) -> Option<String> {
        let bytes = self.read(MAX_TEXT_BYTES).ok()?;
        Some(crate::fs::decode(&bytes).ok()?.into_owned())
    }
}

fn read_exactly(stream: impl Read, size: u64) -> Result<Vec<u8>, LeftOutReason> {
    let mut bytes = Vec::with_capacity(size as usize);
    // Ask for one more byte than expected, because a zip's checksum is checked only when a read reaches the end.
    stream.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(LeftOutReason::Unreadable("it is longer than its listed size".to_owned()));
    }
    Ok(bytes)
}

fn list_folder(path: &Path) -> Result<Vec<DownloadEntry>, LeftOutReason> {
    let mut children = Vec::new();
    for child in fs::read_dir(path)? {
        let child = child?;
        children.push(DownloadEntry::on_disk(child.path(), child.metadata()));
    }
    Ok(children)
}

fn list_zip(stream: Box<dyn ReadAndSeek>) -> Result<Vec<DownloadEntry>, LeftOutReason> {
    let archive = ZipArchive::new(stream)?;
    if archive.has_duplicate_names() {
        return Err(LeftOutReason::RepeatedName);
    }
    let listing = archive.metadata();
    let archive = Rc::new(RefCell::new(archive));
    let mut root = ZipFolder::default();
    for index in 0..listing.len() {
        let listed = listing.entry(index)?;
        let name = listed.name()?;
        let mut parts = name.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
        let file_name = if name.ends_with(['/', '\\']) { None } else { parts.next_back() };
        let mut folder = &mut root;
        for part in parts.by_ref().take(MAX_ZIP_NAME_PARTS) {
            folder = folder.folders.entry(part.to_owned()).or_default();
        }
        let Some(file_name) = file_name else { continue };
        let source = if parts.next().is_some() {
            EntrySource::Unusable(LeftOutReason::TooDeep)
        } else if listed.encrypted() {
            EntrySource::Unusable(LeftOutReason::Locked)
        } else if listed.is_symlink() {
            EntrySource::Unusable(LeftOutReason::Link)
        } else {
            EntrySource::ZippedFile { archive: archive.clone(), index, size: listed.size() }
        };
        folder.files.push(DownloadEntry { name: file_name.to_owned(), source });
    }
    Ok(root.into_entries())
}

/// A folder in a zip. It is rebuilt from the paths of the files, because a zip need not list its folders.
#[derive(Default)]
struct ZipFolder {
    folders: BTreeMap<String, ZipFolder>,
    files: Vec<DownloadEntry>,
}

impl ZipFolder {
    fn into_entries(self) -> Vec<DownloadEntry> {
        let mut entries = self.files;
        for (name, folder) in self.folders {
            entries.push(DownloadEntry { name, source: EntrySource::ZippedFolder(folder.into_entries().into()) });
        }
        entries
    }
}

/// Files and folders that tools and operating systems leave among a student's files.
pub const CLUTTER_NAMES: [&str; 7] =
    ["__MACOSX", "__pycache__", "venv", "site-packages", "node_modules", "Thumbs.db", "desktop.ini"];
/// A folder that holds one of these is a Python environment. It can have any name, and can even be the student's own
/// folder.
pub const ENVIRONMENT_MARKERS: [&str; 2] = ["pyvenv.cfg", "conda-meta"];
pub const ENVIRONMENT_FOLDERS: [&str; 7] = ["bin", "etc", "include", "lib", "lib64", "scripts", "share"];

pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || CLUTTER_NAMES.contains(&name)
}

fn is_environment_marker(name: &str) -> bool {
    ENVIRONMENT_MARKERS.contains(&name)
}

fn is_part_of_environment(name: &str) -> bool {
    is_environment_marker(name) || ENVIRONMENT_FOLDERS.contains(&name.to_lowercase().as_str())
}
