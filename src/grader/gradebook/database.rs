//! The gradebook's SQLite file, and the transactions in which it is read and written.
//!
//! The file is open only during a transaction, and has no write-ahead log. So the one file holds everything whenever
//! nothing is being written, and several programs can use it at once.

#[cfg(feature = "gui")]
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
#[cfg(feature = "gui")]
use serde::{Serialize, de::DeserializeOwned};

use super::tables::{self, Schema, Tables};
use super::version1;
use crate::fs::{FileError, disk};

#[cfg(feature = "gui")]
pub const EXTENSION: &str = "gradebook";
const VERSION: i64 = 2;
/// The letters `MZGB`, stored as SQLite's application id to identify the file as a gradebook.
const APPLICATION: i64 = 0x4d5a_4742;
/// How long to wait for another program's transaction, which may be storing a whole download.
const PATIENCE: Duration = Duration::from_secs(60);
/// The setting that gets a new random number from every write, which shows other programs that the file has changed.
const STAMP: &str = "stamp";

pub struct Database {
    /// The file, or `None` for a gradebook that is only in memory.
    path: Option<PathBuf>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The connection that holds a gradebook that has no file.
    memory: Option<Connection>,
    /// The stamp that the last transaction saw or wrote.
    stamp: Option<i64>,
    /// Counts the changes that a loaded gradebook must be loaded again for.
    revision: u64,
}

/// What a transaction does.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Reads only settings and submitted files, which every version stores alike.
    Peek,
    /// Reads anything. An older version is migrated into temporary tables, and the file is left as it is.
    Read,
    /// Stores results or settings, which leave a loaded gradebook valid.
    Add,
    /// Changes the gradebook, and raises its revision by one.
    Change,
    /// Does the same as `Change`, and creates the file if it is missing.
    Create,
}

/// The reason why a transaction was abandoned.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    /// Another file, such as a download, could not be read.
    #[error(transparent)]
    OtherFile(#[from] FileError),
    #[error("{0}")]
    Damaged(String),
    /// The gradebook is sound, and the text says why it was left as it is.
    #[error("{0}")]
    Refused(String),
}

impl Database {
    /// Returns a gradebook that is not kept. SQLite moves it to a temporary file if it grows large.
    pub fn in_memory() -> Result<Arc<Self>, FileError> {
        let connection = Connection::open("").map_err(|error| explain(Path::new("the gradebook"), &error))?;
        let state = Mutex::new(State { memory: Some(connection), ..State::default() });
        Ok(Arc::new(Self { path: None, state }))
    }

    /// Returns the gradebook at `path`, which need not exist yet. A file that is damaged, newer or not a gradebook is
    /// refused and left unchanged.
    pub fn at(path: &Path) -> Result<Arc<Self>, FileError> {
        if path.is_dir() {
            return Err(FileError::new(path, "this is a folder. Name a gradebook file."));
        }
        let database = Arc::new(Self { path: Some(path.to_owned()), state: Mutex::default() });
        if database.exists() {
            database.transact(Access::Peek, |tables| database.check_pages(tables.db))?;
        }
        Ok(database)
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn exists(&self) -> bool {
        self.path().is_none_or(Path::exists)
    }

    /// Does `work` in one transaction. If it fails, nothing is changed.
    pub fn transact<T>(
        self: &Arc<Self>,
        access: Access,
        work: impl FnOnce(&Tables<'_>) -> Result<T, StoreError>,
    ) -> Result<T, FileError> {
        let name = self.path().unwrap_or(Path::new("the gradebook"));
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        self.try_to_transact(&mut state, access, work).map_err(|error| match error {
            StoreError::Sqlite(error) => explain(name, &error),
            StoreError::OtherFile(error) => error,
            StoreError::Damaged(why) => damaged(name, why),
            StoreError::Refused(why) => FileError::new(name, why),
        })
    }

    #[cfg(feature = "gui")]
    pub fn setting<T: DeserializeOwned>(self: &Arc<Self>, name: &str) -> Result<Option<T>, FileError> {
        self.transact(Access::Peek, |tables| tables.setting(name))
    }

    #[cfg(feature = "gui")]
    pub fn store_setting(self: &Arc<Self>, name: &str, value: &impl Serialize) -> Result<(), FileError> {
        self.transact(Access::Add, |tables| tables.store_setting(name, value))
    }

    fn try_to_transact<T>(
        self: &Arc<Self>,
        state: &mut State,
        access: Access,
        work: impl FnOnce(&Tables<'_>) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let writes = !matches!(access, Access::Peek | Access::Read);
        let opened = self.path().map(|path| connect(path, access)).transpose()?;
        let db = opened.as_ref().or(state.memory.as_ref()).expect("a gradebook without a file is in memory");
        if writes && (number(db, "application_id")?, number(db, "user_version")?) == (APPLICATION, 1) {
            // Version 1 may have been left with a write-ahead log, which this moves into the file.
            db.execute_batch("PRAGMA journal_mode = DELETE")?;
        }
        let behaviour = if writes { TransactionBehavior::Immediate } else { TransactionBehavior::Deferred };
        let transaction = Transaction::new_unchecked(db, behaviour)?;
        let version = self.version(db)?;
        let schema = if writes { Schema::Main } else { Schema::Temp };
        if version == 0 {
            tables::create_all(db, schema)?;
        }
        let mut tables = Tables { db, database: self, revision: 0 };
        if version == 1 && access != Access::Peek {
            version1::migrate(&tables, schema)?;
        }
        let stamp = tables.setting(STAMP)?;
        // Version 1 has no stamp to show whether it has changed.
        if stamp != state.stamp || (writes && version == 1) {
            (state.stamp, state.revision) = (stamp, state.revision + 1);
        }
        tables.revision = state.revision;
        let result = work(&tables)?;
        if writes {
            let stamp: i64 = db.query_row("SELECT random()", [], |row| row.get(0))?;
            tables.store_setting(STAMP, &stamp)?;
            db.execute_batch(&format!("PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION};"))?;
            transaction.commit()?;
            state.stamp = Some(stamp);
            state.revision += u64::from(access != Access::Add);
        }
        Ok(result)
    }

    /// Returns the version of the format, which is 0 for an empty file. It is an error if this program cannot read it.
    fn version(&self, db: &Connection) -> Result<i64, StoreError> {
        // This first read rolls back an interrupted write, which can leave the file empty.
        match (number(db, "application_id")?, number(db, "user_version")?) {
            (APPLICATION, version @ 1..=VERSION) => Ok(version),
            (APPLICATION, version) => Err(StoreError::Refused(format!(
                "this gradebook has format version {version}, and this program reads up to version {VERSION}. \
                 Open it with a newer Mazewright."
            ))),
            _ if self.length() == 0 => Ok(0),
            _ => Err(StoreError::Refused(NOT_A_GRADEBOOK.to_owned())),
        }
    }

    fn check_pages(&self, db: &Connection) -> Result<(), StoreError> {
        // SQLite would read the missing end of a page as zeros.
        if !self.length().is_multiple_of(number(db, "page_size")?.unsigned_abs()) {
            return Err(StoreError::damaged("it is cut short"));
        }
        let soundness: String = db.query_row("PRAGMA main.quick_check(1)", [], |row| row.get(0))?;
        if soundness == "ok" { Ok(()) } else { Err(StoreError::damaged("its pages do not fit together")) }
    }

    fn length(&self) -> u64 {
        self.path().and_then(|path| path.metadata().ok()).map_or(0, |file| file.len())
    }
}

impl StoreError {
    pub fn damaged(why: impl ToString) -> Self {
        Self::Damaged(why.to_string())
    }
}

const NOT_A_GRADEBOOK: &str =
    "this is not a Mazewright gradebook, or its start is damaged. It is left as it is: name another file.";

/// Returns true if the file has a gradebook's extension, or starts like an SQLite file.
#[cfg(feature = "gui")]
pub fn is_gradebook(path: &Path) -> bool {
    let mut start = [0; 16];
    let is_read = path.is_file() && std::fs::File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    disk::extension(path) == EXTENSION || (is_read && start == *b"SQLite format 3\0")
}

/// Returns the path of a file that SQLite keeps beside a gradebook while it writes, such as its `-journal`. If the
/// gradebook's path is a link, that file is beside the link's target.
pub fn file_beside(database: &Path, ending: &str) -> PathBuf {
    let mut path = disk::real_path(database).into_os_string();
    path.push(ending);
    path.into()
}

fn connect(path: &Path, access: Access) -> Result<Connection, StoreError> {
    let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    if access == Access::Create {
        flags |= OpenFlags::SQLITE_OPEN_CREATE;
    } else {
        path.metadata().map_err(|error| FileError::reading(path, &error))?;
    }
    // SQLite gives a meaning of its own to some relative names, such as `:memory:`.
    let full = std::path::absolute(path).map_err(|error| FileError::reading(path, &error))?;
    let db = Connection::open_with_flags(full, flags)?;
    db.busy_timeout(PATIENCE)?;
    // A write-ahead log that another program left is read, but reading must not merge it into the file.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, file_beside(path, "-wal").exists())?;
    Ok(db)
}

fn number(db: &Connection, pragma: &str) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, pragma, |row| row.get(0))
}

/// Turns an SQLite error into a message that gives the cause and the remedy.
fn explain(path: &Path, error: &rusqlite::Error) -> FileError {
    let message = match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase) => NOT_A_GRADEBOOK,
        Some(ErrorCode::DiskFull) => {
            "the disk is full. Free some space and grade again. Everything stored so far is safe."
        }
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            "this gradebook cannot be written. Check that its folder exists, and the permissions of both."
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => {
            "another program is using this gradebook. Close that program."
        }
        Some(ErrorCode::SystemIoFailure) => "the disk failed to read or write it. Check the disk and its free space.",
        _ => return damaged(path, error),
    };
    FileError::new(path, message)
}

fn damaged(path: &Path, why: impl std::fmt::Display) -> FileError {
    FileError::new(
        path,
        format!("this gradebook is damaged ({why}), and is left as it is. Restore a copy, or grade into a new one."),
    )
}
