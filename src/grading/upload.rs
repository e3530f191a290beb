//! The files of a folder or zip, read into memory within limits. Nothing is unpacked to disk, so no name in an
//! archive can lead anywhere.

use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::Path;

use crate::formats::{FileError, disk};

const MAX_FILE_BYTES: u64 = 16 << 20;
const MAX_TOTAL_BYTES: usize = 256 << 20;
const MAX_FILES: usize = 20_000;
/// Folders and zips inside one another. This also ends a loop of symbolic links.
const MAX_DEPTH: usize = 8;
const CLUTTER: [&str; 4] = ["__MACOSX", "__pycache__", "venv", "node_modules"];

pub struct Entry {
    /// The path's parts, a zip counting as a folder. A folder itself has an empty last part.
    pub parts: Vec<String>,
    /// `None` if it is not a program or was skipped. It still shows that somebody handed something in.
    pub bytes: Option<Vec<u8>>,
}

pub struct Upload<'a> {
    pub files: Vec<Entry>,
    pub warnings: Vec<String>,
    root: &'a Path,
    is_source: &'a dyn Fn(&str) -> bool,
    seen: usize,
    bytes: usize,
}

impl Entry {
    fn folder(parts: &[String]) -> Self {
        Self { parts: [parts, &[String::new()]].concat(), bytes: None }
    }
}

impl<'a> Upload<'a> {
    pub fn read(root: &'a Path, is_source: &'a dyn Fn(&str) -> bool) -> Result<Self, FileError> {
        let mut upload = Self { files: Vec::new(), warnings: Vec::new(), root, is_source, seen: 0, bytes: 0 };
        if root.is_dir() {
            upload.folder(root, &[])?;
        } else {
            let file = File::open(root).map_err(|error| FileError::reading(root, &error))?;
            let unreadable =
                |error| FileError::new(root, format!("this zip cannot be read ({error}). Download it again."));
            upload.archive(zip::ZipArchive::new(file).map_err(unreadable)?, &[])?;
        }
        upload.files.sort_by(|a, b| a.parts.cmp(&b.parts));
        Ok(upload)
    }

    fn folder(&mut self, folder: &Path, above: &[String]) -> Result<(), FileError> {
        let paths = disk::list(folder)?;
        if paths.is_empty() && !above.is_empty() {
            self.files.push(Entry::folder(above));
        }
        for path in paths {
            let parts = [above, &[disk::file_name(&path)]].concat();
            if path.is_dir() && self.admits(&parts)? {
                self.folder(&path, &parts)?;
            } else if path.is_file() {
                match File::open(&path) {
                    Ok(file) => self.file(parts, file)?,
                    Err(error) => self.skip(&parts, &error.to_string()),
                }
            }
        }
        Ok(())
    }

    fn archive(&mut self, mut zip: zip::ZipArchive<impl Read + Seek>, above: &[String]) -> Result<(), FileError> {
        self.files.extend((zip.is_empty() && !above.is_empty()).then(|| Entry::folder(above)));
        for index in 0..zip.len() {
            match zip.by_index(index) {
                Err(error) => self.skip(&[above, &[format!("entry {index}")]].concat(), &error.to_string()),
                Ok(entry) => {
                    let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
                    let own =
                        name.split(['/', '\\']).filter(|part| !part.is_empty() && *part != ".").map(str::to_owned);
                    let parts: Vec<String> = above.iter().cloned().chain(own).collect();
                    if entry.is_symlink() || parts.iter().any(|part| part == ".." || part.contains([':', '\0'])) {
                        self.skip(&parts, "it is a link, or its name leads outside the archive");
                    } else if !entry.is_dir() {
                        self.file(parts, entry)?;
                    } else if self.admits(&parts)? {
                        self.files.push(Entry::folder(&parts));
                    }
                }
            }
        }
        Ok(())
    }

    fn file(&mut self, parts: Vec<String>, stream: impl Read) -> Result<(), FileError> {
        let Some(name) = parts.last().filter(|_| self.admits(&parts) != Ok(false)) else { return Ok(()) };
        let is_zip = disk::extension(Path::new(name)) == "zip";
        let mut bytes = Vec::new();
        if !is_zip && !(self.is_source)(name) {
            self.unusable(parts, "it is not a program");
        } else if let Err(error) = stream.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes) {
            self.unusable(parts, &error.to_string());
        } else {
            self.bytes += bytes.len();
            if bytes.len() as u64 > MAX_FILE_BYTES {
                self.unusable(parts, "it is too large: the limit is 16 MiB");
            } else if !is_zip {
                self.files.push(Entry { parts, bytes: Some(bytes) });
            } else {
                match zip::ZipArchive::new(Cursor::new(bytes)) {
                    Ok(zip) => self.archive(zip, &parts)?,
                    Err(error) => self.unusable(parts, &error.to_string()),
                }
            }
        }
        self.within_limits()
    }

    /// Counts an entry, and says whether it is worth looking into.
    fn admits(&mut self, parts: &[String]) -> Result<bool, FileError> {
        self.seen += 1;
        self.within_limits()?;
        if parts.len() > MAX_DEPTH {
            self.skip(parts, "it is nested too deeply");
        }
        Ok(parts.len() <= MAX_DEPTH
            && !parts.iter().any(|part| part.starts_with('.') || CLUTTER.contains(&part.as_str())))
    }

    fn within_limits(&self) -> Result<(), FileError> {
        if self.seen <= MAX_FILES && self.bytes <= MAX_TOTAL_BYTES {
            return Ok(());
        }
        Err(FileError::new(
            self.root,
            "this is too large to grade: the limits are 20,000 files and 256 MiB of programs. Grade it in parts.",
        ))
    }

    fn unusable(&mut self, parts: Vec<String>, why: &str) {
        self.skip(&parts, why);
        self.files.push(Entry { parts, bytes: None });
    }

    fn skip(&mut self, parts: &[String], why: &str) {
        self.warnings.push(format!("{}: skipped {:?}, because {why}", self.root.display(), parts.join("/")));
    }
}
