//! Copies of unsaved work in the user's data folder.
//!
//! Each running editor owns `NAME.ron` and holds a lock on `NAME.lock`. The system frees the lock however the
//! program ends, so a copy whose lock is free belongs to nobody and can be offered back.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::app::jobs::{Job, Jobs};
use crate::editor::{Document, Editor, Opened, Origin, Revision, Snapshot, load};
use crate::fs::{FileError, disk};
use crate::maze::Maze;

/// The time from an unsaved edit to the start of the next copy.
const DELAY: Duration = Duration::from_millis(500);
/// The time from a failed copy to the next try. On Windows, a copy fails while a virus scanner has the last one open.
const RETRY: Duration = Duration::from_secs(2);
/// The start of the comment line that says which file the work belongs to.
const HEADER: &str = "// Unsaved work from ";

const HEADER_VERSION: u32 = 3;
/// The longest header that is read. Parsing a longer one could fill the memory.
const MAX_HEADER_BYTES: usize = 16 << 20;

pub struct Recovery {
    folder: PathBuf,
    slot: Option<Slot>,
    copied: Option<Work>,
    due: Option<Instant>,
    writing: Option<Job<Result<(), FileError>>>,
    failing: bool,
}

/// One state of the user's work.
#[derive(PartialEq)]
struct Work {
    revision: Revision,
    /// The maze on the canvas, if a stroke in progress makes it differ from the document's.
    draft: Option<Maze>,
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Header {
    /// The header's version. The first version had no such field, and could not describe a folder. The
    /// second did not say which format a folder's files have.
    #[serde(default)]
    version: u32,
    #[serde(flatten)]
    origin: Origin,
    /// The index of the case that was on the canvas.
    #[serde(default)]
    case: usize,
}

/// The path of one recovery copy, which stays locked until this is dropped.
pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Recovery {
    pub fn new(data_folder: &Path) -> Self {
        Self {
            folder: data_folder.join("recovery"),
            slot: None,
            copied: None,
            due: None,
            writing: None,
            failing: false,
        }
    }

    /// Keeps the copy up to date with the editor, and returns how soon it must be called again. Several failures in a
    /// row give only one error.
    pub fn follow(&mut self, editor: &Editor, origin: &Origin, jobs: &Jobs) -> Result<Option<Duration>, FileError> {
        if let Some(job) = &self.writing {
            let Some(outcome) = job.poll() else { return Ok(None) };
            self.writing = None;
            self.report(outcome.unwrap_or_else(|broken| Err(FileError::new(&self.folder, broken))))?;
        }
        let document = &editor.document;
        let draft = (editor.maze() != document.maze()).then(|| editor.maze().clone());
        let work = Work { revision: document.revision(), draft };
        if !document.is_modified() && work.draft.is_none() {
            self.clear();
        } else if self.copied.as_ref() != Some(&work) {
            let wait = self.due.get_or_insert(Instant::now() + DELAY).saturating_duration_since(Instant::now());
            if !wait.is_zero() {
                return Ok(Some(wait));
            }
            self.copied = Some(work);
            self.due = None;
            if let Err(error) = self.start_copy(editor, origin, jobs) {
                self.report(Err(error))?;
                return Ok(Some(RETRY));
            }
        }
        Ok(None)
    }

    /// Removes this editor's copy, once the work is saved or the user has discarded it.
    pub fn clear(&mut self) {
        if let Some(job) = self.writing.take() {
            let _ = job.wait();
        }
        self.copied = None;
        self.due = None;
        if let Some(slot) = self.slot.take() {
            slot.remove();
        }
    }

    /// Returns the newest copy that no running editor owns.
    pub fn abandoned(&self) -> Option<Slot> {
        let files = disk::list(&self.folder).ok()?.into_iter();
        let mut copies: Vec<PathBuf> = files.filter(|path| disk::extension(path) == "ron").collect();
        copies.sort_by_key(|path| std::cmp::Reverse(modified(path)));
        copies.into_iter().find_map(|path| Slot::lock(path).ok().filter(|slot| slot.path.exists()))
    }

    /// Makes a restored copy this editor's own, so that the work is never without one.
    pub fn take_over(&mut self, slot: Slot, document: &Document) {
        self.clear();
        self.slot = Some(slot);
        self.copied = Some(Work { revision: document.revision(), draft: None });
    }

    fn start_copy(&mut self, editor: &Editor, origin: &Origin, jobs: &Jobs) -> Result<(), FileError> {
        let path = match &self.slot {
            Some(slot) => slot.path.clone(),
            None => {
                disk::create_folder(&self.folder)?;
                let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
                let path = self.folder.join(format!("{now}-{}.ron", std::process::id()));
                self.slot = Some(Slot::lock(path.clone()).map_err(|error| FileError::writing(&path, &error))?);
                path
            }
        };
        let document = &editor.document;
        let mut snapshot = Snapshot::of(document);
        snapshot.suite.cases[document.current()].maze = editor.maze().clone();
        let header = Header { version: HEADER_VERSION, origin: origin.clone(), case: document.current() };
        let header = format!("{HEADER}{}\n", serde_json::to_string(&header).unwrap_or_default());
        self.writing = Some(jobs.start(Jobs::SLOW, move |_| {
            let mut bytes = snapshot.to_ron();
            bytes.splice(..0, header.bytes());
            disk::write(&path, &bytes)
        }));
        Ok(())
    }

    fn report(&mut self, outcome: Result<(), FileError>) -> Result<(), FileError> {
        if outcome.is_err() {
            self.copied = None;
            self.due = Some(Instant::now() + RETRY);
        }
        let already_known = std::mem::replace(&mut self.failing, outcome.is_err());
        if already_known { Ok(()) } else { outcome }
    }
}

impl Slot {
    fn lock(path: PathBuf) -> std::io::Result<Self> {
        let lock = File::options().create(true).truncate(false).write(true).open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn bytes(&self) -> usize {
        crate::fs::Stamp::of(&self.path).map_or(0, crate::fs::Stamp::length)
    }

    pub fn age(&self) -> Duration {
        modified(&self.path).and_then(|time| time.elapsed().ok()).unwrap_or_default()
    }

    /// Reads the copy. A damaged one is renamed, so that it is reported only once and can still be fixed by hand.
    pub fn read(&self) -> Result<Opened, FileError> {
        let bytes = disk::read(&self.path)?;
        let damaged = |why: &str| {
            FileError::new(
                &self.path,
                format!("this recovery copy cannot be read ({why}). {}", disk::set_aside(&self.path)),
            )
        };
        let Opened { mut document, .. } = load(&self.path, None, &bytes)
            .map_err(|error| damaged(&error.fault()))?
            .ok_or_else(|| damaged("it is not a .ron document"))?;
        let header = bytes.split(|&byte| byte == b'\n').next().and_then(|line| line.strip_prefix(HEADER.as_bytes()));
        let header =
            header.filter(|json| json.len() <= MAX_HEADER_BYTES).and_then(|json| serde_json::from_slice(json).ok());
        // Without a header that is understood, the work comes back with no file, and Save asks for one.
        let header = header.filter(|header: &Header| header.version <= HEADER_VERSION);
        let Header { mut origin, case, .. } = header.unwrap_or_else(|| Header {
            version: HEADER_VERSION,
            origin: Origin::unsaved("Recovered maze"),
            case: 0,
        });
        origin.read_intended_verdict();
        document.show(case);
        Ok(Opened { document: document.unsaved(), origin })
    }

    pub fn remove(self) {
        // A copy that cannot be removed is offered again, which loses nothing.
        let _ = fs::remove_file(&self.path);
        let lock = self.path.with_extension("lock");
        drop(self);
        let _ = fs::remove_file(lock);
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

#[test]
fn stored_copies_open_whole() {
    let read = |text: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("1.ron");
        fs::write(&path, text).unwrap();
        let Opened { document, origin } = Slot::lock(path).unwrap().read().unwrap();
        assert_eq!(document.maze().row_text(1), "  M  ");
        origin
    };
    assert_eq!(read(include_str!("../../../tests/stored/recovery-v1.ron")).path.unwrap(), Path::new("/mazes/maze.txt"));
    assert_eq!(read(include_str!("../../../tests/stored/recovery-v2.ron")).folder.unwrap().path, Path::new("/mazes"));
    let folder = read(include_str!("../../../tests/stored/recovery-v3.ron")).folder.unwrap();
    assert_eq!(folder.path, Path::new("/mazes"));
    assert_eq!(folder.sample.unwrap().wall, "X");
}
