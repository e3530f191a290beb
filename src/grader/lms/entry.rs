//! A file or folder, on disk or in a zip, that is read only when asked. Nothing is unpacked to disk.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use zip::ZipArchive;

use super::trouble::Trouble;
use super::{clutter, names};
use crate::fs::disk;

/// The most that is held in memory to open the zips inside a zip, for one submission.
pub const MAX_ZIP_BYTES: u64 = 128 << 20;
/// A course system's own list can hold every student's earlier results.
const MAX_TEXT_BYTES: u64 = 64 << 20;
/// A name in a zip can have thousands of parts, which would overflow the stack.
const MAX_ZIP_NAME_PARTS: usize = 32;

trait Stream: Read + Seek {}
impl<T: Read + Seek> Stream for T {}

#[derive(Clone)]
pub struct Entry {
    pub name: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    Folder(PathBuf),
    File { path: PathBuf, size: u64 },
    ZippedFolder(Rc<[Entry]>),
    ZippedFile { archive: Rc<RefCell<ZipArchive<Box<dyn Stream>>>>, index: usize, size: u64 },
    Unusable(Trouble),
}

impl Entry {
    /// The folder or zip that the user named, which unlike anything inside it may be a link.
    pub fn download(path: &Path) -> Self {
        Self::on_disk(path.to_owned(), fs::metadata(path))
    }

    fn on_disk(path: PathBuf, metadata: std::io::Result<fs::Metadata>) -> Self {
        let name = disk::file_name(&path);
        let source = match metadata {
            Ok(metadata) if metadata.is_dir() => Source::Folder(path),
            Ok(metadata) if metadata.is_file() => Source::File { path, size: metadata.len() },
            Ok(metadata) if metadata.is_symlink() => Source::Unusable(Trouble::Link),
            Ok(_) => Source::Unusable(Trouble::Special),
            Err(error) => Source::Unusable(error.into()),
        };
        Self { name, source }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.source, Source::Folder(_) | Source::ZippedFolder(_))
    }

    pub fn is_zip(&self) -> bool {
        !self.is_folder() && names::has_extension(&self.name, "zip")
    }

    pub fn holds_files(&self) -> bool {
        self.is_folder() || self.is_zip()
    }

    /// What is known to be wrong with it before it is opened.
    pub fn trouble(&self) -> Option<&Trouble> {
        match &self.source {
            Source::Unusable(trouble) => Some(trouble),
            _ => None,
        }
    }

    /// A file's length. No more than this is ever read, even if a zip understates it.
    pub fn size(&self) -> u64 {
        match self.source {
            Source::File { size, .. } | Source::ZippedFile { size, .. } => size,
            _ => 0,
        }
    }

    /// The memory that [`Self::children`] takes. A zip on disk is read where it lies.
    pub fn bytes_to_open(&self) -> u64 {
        if matches!(self.source, Source::ZippedFile { .. }) { self.size() } else { 0 }
    }

    /// What a folder or zip holds, in order of name and less clutter.
    pub fn children(&self) -> Result<Vec<Self>, Trouble> {
        let mut children = match &self.source {
            Source::Folder(path) => list_folder(path)?,
            Source::ZippedFolder(children) => children.to_vec(),
            Source::File { path, .. } => list_zip(Box::new(BufReader::new(fs::File::open(path)?)))?,
            Source::ZippedFile { .. } => list_zip(Box::new(Cursor::new(self.read(MAX_ZIP_BYTES)?)))?,
            Source::Unusable(trouble) => return Err(trouble.clone()),
        };
        if children.iter().any(|child| clutter::marks_environment(&child.name)) {
            children.retain(|child| !clutter::is_part_of_environment(&child.name));
        }
        children.retain(|child| !clutter::is_clutter(&child.name));
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    pub fn read(&self, limit: u64) -> Result<Vec<u8>, Trouble> {
        match &self.source {
            _ if self.size() > limit => Err(Trouble::OverLimit),
            Source::File { path, size } => read_exactly(fs::File::open(path)?, *size),
            Source::ZippedFile { archive, index, size } => read_exactly(archive.borrow_mut().by_index(*index)?, *size),
            Source::Folder(_) | Source::ZippedFolder(_) => Err(Trouble::Special),
            Source::Unusable(trouble) => Err(trouble.clone()),
        }
    }

    /// The text of one of a course system's own files.
    pub fn text(&self) -> Option<String> {
        let bytes = self.read(MAX_TEXT_BYTES).ok()?;
        Some(crate::fs::decode(&bytes).ok()?.into_owned())
    }
}

fn read_exactly(stream: impl Read, size: u64) -> Result<Vec<u8>, Trouble> {
    let mut bytes = Vec::with_capacity(size as usize);
    // A zip's checksum is tested only by a read that reaches the end.
    stream.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(Trouble::Unreadable("it is longer than its listed size".to_owned()));
    }
    Ok(bytes)
}

fn list_folder(path: &Path) -> Result<Vec<Entry>, Trouble> {
    let mut children = Vec::new();
    for child in fs::read_dir(path)? {
        let child = child?;
        children.push(Entry::on_disk(child.path(), child.metadata()));
    }
    Ok(children)
}

fn list_zip(stream: Box<dyn Stream>) -> Result<Vec<Entry>, Trouble> {
    let archive = ZipArchive::new(stream)?;
    if archive.has_duplicate_names() {
        return Err(Trouble::RepeatedName);
    }
    let listing = archive.metadata();
    let archive = Rc::new(RefCell::new(archive));
    let mut root = Tree::default();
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
            Source::Unusable(Trouble::TooDeep)
        } else if listed.encrypted() {
            Source::Unusable(Trouble::Locked)
        } else if listed.is_symlink() {
            Source::Unusable(Trouble::Link)
        } else {
            Source::ZippedFile { archive: archive.clone(), index, size: listed.size() }
        };
        folder.files.push(Entry { name: file_name.to_owned(), source });
    }
    Ok(root.into_entries())
}

/// A zip lists whole paths, and need not list its folders.
#[derive(Default)]
struct Tree {
    folders: BTreeMap<String, Tree>,
    files: Vec<Entry>,
}

impl Tree {
    fn into_entries(self) -> Vec<Entry> {
        let mut entries = self.files;
        for (name, folder) in self.folders {
            entries.push(Entry { name, source: Source::ZippedFolder(folder.into_entries().into()) });
        }
        entries
    }
}
