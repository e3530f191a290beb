//! Keeps a submission's files out of memory until they are needed, because a whole class may not fit there.

use std::collections::BTreeSet;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, PoisonError};

use tempfile::SpooledTempFile;

use super::submission::File;
use crate::fs::FileError;
use crate::grader::runner::Fingerprint;

/// A download larger than this goes to a temporary file.
const MAX_BYTES_IN_MEMORY: usize = 32 << 20;

type Loader = dyn Fn() -> Result<Vec<File>, FileError> + Send + Sync;

/// A submission's files, which are loaded on demand, with what can be known about them without loading.
#[derive(Clone)]
pub struct StoredFiles {
    /// A fingerprint of every file's name and contents.
    pub fingerprint: Fingerprint,
    /// A fingerprint of each program, ignoring its name, its encoding and its line ends.
    pub program_fingerprints: BTreeSet<Vec<u8>>,
    pub count: usize,
    loader: Arc<Loader>,
}

impl StoredFiles {
    /// Describes `files`, of which those named in `programs` are programs. `loader` must return the same files.
    pub fn new(
        files: &[File],
        programs: &[String],
        loader: impl Fn() -> Result<Vec<File>, FileError> + Send + Sync + 'static,
    ) -> Self {
        let programs = files.iter().filter(|file| programs.contains(&file.name));
        Self {
            fingerprint: Fingerprint::of_files(files),
            program_fingerprints: programs
                .map(|file| Fingerprint::of(file.text().trim_end().lines().map(str::as_bytes)).0)
                .collect(),
            count: files.len(),
            loader: Arc::new(loader),
        }
    }

    /// Sets where the files come from. `loader` must return the files that were described.
    pub fn load_with(&mut self, loader: impl Fn() -> Result<Vec<File>, FileError> + Send + Sync + 'static) {
        self.loader = Arc::new(loader);
    }

    pub fn load(&self) -> Result<Vec<File>, FileError> {
        (self.loader)()
    }

    /// Returns one file's text for a person to read, or the reason why it cannot be loaded.
    pub fn text_of(&self, name: &str) -> String {
        match self.load() {
            Ok(files) => files.iter().filter(|file| file.name == name).map(File::text).collect(),
            Err(error) => error.to_string(),
        }
    }
}

impl Default for StoredFiles {
    fn default() -> Self {
        Self::new(&[], &[], || Ok(Vec::new()))
    }
}

impl PartialEq for StoredFiles {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl std::fmt::Debug for StoredFiles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} files with the fingerprint {}", self.count, self.fingerprint)
    }
}

/// Holds the files of one download. Its temporary file has no name, and is gone once no submission refers to it.
#[derive(Clone)]
pub struct FileSpool(Arc<Mutex<SpooledTempFile>>);

impl FileSpool {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new(SpooledTempFile::new(MAX_BYTES_IN_MEMORY))))
    }

    pub fn store(&self, files: &[File], programs: &[String]) -> Result<StoredFiles, FileError> {
        let start = self.with(|spool| {
            let start = spool.seek(SeekFrom::End(0))?;
            files.iter().try_for_each(|file| spool.write_all(&file.bytes))?;
            Ok(start)
        })?;
        let lengths: Vec<(String, usize)> = files.iter().map(|file| (file.name.clone(), file.bytes.len())).collect();
        let spool = self.clone();
        Ok(StoredFiles::new(files, programs, move || spool.read(start, &lengths)))
    }

    fn read(&self, start: u64, lengths: &[(String, usize)]) -> Result<Vec<File>, FileError> {
        self.with(|spool| {
            spool.seek(SeekFrom::Start(start))?;
            let mut files = Vec::new();
            for (name, length) in lengths {
                let mut bytes = vec![0; *length];
                spool.read_exact(&mut bytes)?;
                files.push(File { name: name.clone(), bytes });
            }
            Ok(files)
        })
    }

    fn with<T>(&self, work: impl FnOnce(&mut SpooledTempFile) -> io::Result<T>) -> Result<T, FileError> {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner)).map_err(|error| {
            let message = format!("the download cannot be kept here ({error}). Check the free space and permissions.");
            FileError::new(&std::env::temp_dir(), message)
        })
    }
}
