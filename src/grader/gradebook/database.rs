//! The gradebook's SQLite file. Structured values are stored in it as JSON. The names of its tables and columns are
//! part of the stored format: `hand_ins` holds the submissions, and `basis` is the cache key.

#[cfg(feature = "gui")]
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::decisions::{Change, DecisionStep, RowId};
use super::gradebook_row::{Findings, GradebookRow};
use crate::fs::{FileError, disk};
use crate::grader::lms::{File, StoredFiles, Submission};
use crate::grader::runner::{Fingerprint, Run};

#[cfg(feature = "gui")]
pub const EXTENSION: &str = "gradebook";
const VERSION: i64 = 1;
/// The letters `MZGB`, stored as SQLite's application id to identify the file as a gradebook.
const APPLICATION: i64 = 0x4d5a_4742;
const TABLES: &str = "
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE hand_ins (id INTEGER PRIMARY KEY, download TEXT NOT NULL, record TEXT NOT NULL, place INTEGER);
    CREATE TABLE files (hand_in INTEGER NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL);
    CREATE INDEX files_of_hand_in ON files (hand_in);
    CREATE TABLE evidence (hand_in INTEGER PRIMARY KEY, basis BLOB NOT NULL, evidence TEXT NOT NULL);
    CREATE TABLE runs (fingerprint BLOB PRIMARY KEY, run TEXT NOT NULL);
    CREATE TABLE decisions (step INTEGER PRIMARY KEY, changes TEXT NOT NULL);
";

pub struct Database {
    /// The file, or `None` for a gradebook that is only in memory.
    path: Option<PathBuf>,
    connection: Mutex<Connection>,
}

/// All the submissions that a gradebook stores.
#[derive(Default)]
pub struct StoredRows {
    pub present: Vec<GradebookRow>,
    /// The submissions that are no longer in their download. They are kept so that their decisions return if they do.
    pub withdrawn: Vec<GradebookRow>,
}

impl Database {
    /// Opens a gradebook that is not kept. SQLite moves it to a temporary file if it grows large.
    pub fn in_memory() -> Result<Self, FileError> {
        let connection = Connection::open("").map_err(|error| explain(Path::new("the gradebook"), &error))?;
        let database = Self { path: None, connection: Mutex::new(connection) };
        database.with(make_tables)?;
        Ok(database)
    }

    /// Opens the file. A file that is damaged, newer or not a gradebook is refused and left unchanged.
    pub fn open(path: &Path, may_create: bool) -> Result<Self, FileError> {
        match path.metadata() {
            Ok(file) if file.is_dir() => return Err(FileError::new(path, "this is a folder. Name a gradebook file.")),
            Err(error) if !may_create => return Err(FileError::reading(path, &error)),
            _ => {}
        }
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // SQLite gives a meaning of its own to some relative names, such as `:memory:`.
        let full = std::path::absolute(path).map_err(|error| FileError::reading(path, &error))?;
        let connection = Connection::open_with_flags(full, flags).map_err(|error| explain(path, &error))?;
        let database = Self { path: Some(path.to_owned()), connection: Mutex::new(connection) };
        database.with(|db| db.busy_timeout(Duration::from_secs(10)))?;
        // The log that a killed process left is read, but is merged into the file only once something is written.
        let has_log = log_of(path).exists();
        database.with(|db| db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log))?;
        // The first read rolls back an interrupted write, which can leave the file empty.
        database.number("page_count")?;
        if may_create && database.length() == 0 {
            database.with(make_tables)?;
        }
        database.check()?;
        Ok(database)
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    pub fn damaged(&self, why: impl std::fmt::Display) -> FileError {
        damaged(self.name(), why)
    }

    /// Turns on SQLite's write-ahead log, so that storing a run does not wait for the disk. Closing the gradebook
    /// removes the log.
    pub fn prepare_for_runs(&self) -> Result<(), FileError> {
        self.with(|db| db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"))
    }

    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, FileError> {
        self.with(|db| db.query_row("SELECT value FROM settings WHERE name = ?", [name], |row| json(row, 0)).optional())
    }

    pub fn store_setting(&self, name: &str, value: &impl Serialize) -> Result<(), FileError> {
        self.with(|db| put_setting(db, name, value))
    }

    pub fn run(&self, key: &Fingerprint) -> Result<Option<Run>, FileError> {
        let sql = "SELECT run FROM runs WHERE fingerprint = ?";
        self.with(|db| db.query_row(sql, [&key.0], |row| json(row, 0)).optional())
    }

    pub fn store_run(&self, key: &Fingerprint, run: &Run) -> Result<(), FileError> {
        self.with(|db| db.execute("REPLACE INTO runs VALUES (?, ?)", params![key.0, text(run)]).map(drop))
    }

    pub fn store_findings(&self, row: RowId, findings: &Findings) -> Result<(), FileError> {
        let values = params![row.0, findings.cache_key.0, text(&*findings.evidence)];
        self.with(|db| db.execute("REPLACE INTO evidence VALUES (?, ?, ?)", values).map(drop))
    }

    /// Returns every stored submission. Their files are read one submission at a time, and are not kept in memory.
    pub fn rows(self: &Arc<Self>) -> Result<StoredRows, FileError> {
        self.with(|db| {
            let mut rows = StoredRows::default();
            let mut all = db.prepare(
                "SELECT id, download, record, place, basis, evidence
                 FROM hand_ins LEFT JOIN evidence ON hand_in = id ORDER BY place",
            )?;
            let mut all = all.query([])?;
            while let Some(stored) = all.next()? {
                let id: i64 = stored.get(0)?;
                let mut submission: Submission = json(stored, 2)?;
                submission.recover_doubts();
                let database = self.clone();
                let loader = move || database.with(|db| files_of(db, id));
                submission.files = StoredFiles::new(&files_of(db, id)?, &submission.programs, loader);
                let findings = match stored.get::<_, Option<Vec<u8>>>(4)? {
                    Some(cache_key) => {
                        Some(Findings { evidence: Arc::new(json(stored, 5)?), cache_key: Fingerprint(cache_key) })
                    }
                    None => None,
                };
                let row = GradebookRow::new(RowId(id), stored.get::<_, String>(1)?.into(), submission, findings);
                let is_present = stored.get::<_, Option<i64>>(3)?.is_some();
                if is_present { &mut rows.present } else { &mut rows.withdrawn }.push(row);
            }
            Ok(rows)
        })
    }

    /// Stores the settings and the rows in one transaction. Stored rows that are not in `rows` become withdrawn, and
    /// files are written only for the `changed` rows, which must come from a download.
    pub fn store_rows(
        &self,
        settings: &[(&str, serde_json::Value)],
        rows: &[GradebookRow],
        changed: &[RowId],
    ) -> Result<(), FileError> {
        self.with(|db| {
            let db = db.transaction()?;
            for (name, value) in settings {
                put_setting(&db, name, value)?;
            }
            db.execute("UPDATE hand_ins SET place = NULL", [])?;
            for (place, row) in (0_i64..).zip(rows) {
                let values = params![row.id.0, row.download.to_string_lossy(), text(&*row.submission), place];
                db.execute("REPLACE INTO hand_ins VALUES (?, ?, ?, ?)", values)?;
                if row.findings.is_none() {
                    db.execute("DELETE FROM evidence WHERE hand_in = ?", [row.id.0])?;
                }
                if changed.contains(&row.id) {
                    db.execute("DELETE FROM files WHERE hand_in = ?", [row.id.0])?;
                    let files = match row.submission.files.load() {
                        Ok(files) => files,
                        Err(error) => return Ok(Err(error)),
                    };
                    for file in files {
                        db.execute("INSERT INTO files VALUES (?, ?, ?)", params![row.id.0, file.name, file.bytes])?;
                    }
                }
            }
            db.execute("DELETE FROM evidence WHERE hand_in IN (SELECT id FROM hand_ins WHERE place IS NULL)", [])?;
            db.commit().map(Ok)
        })?
    }

    /// Deletes every run that did not end successfully, and the findings of `rows`.
    pub fn forget_failed_runs(&self, rows: &[RowId]) -> Result<(), FileError> {
        self.with(|db| {
            let db = db.transaction()?;
            db.execute("DELETE FROM runs WHERE json_extract(run, '$.ending') != 'success'", [])?;
            for row in rows {
                db.execute("DELETE FROM evidence WHERE hand_in = ?", [row.0])?;
            }
            db.commit()
        })
    }

    pub fn steps(&self) -> Result<Vec<DecisionStep>, FileError> {
        self.with(|db| {
            let mut all = db.prepare("SELECT step, changes FROM decisions ORDER BY step")?;
            all.query_map([], |row| Ok(DecisionStep { number: row.get(0)?, changes: json(row, 1)? }))?.collect()
        })
    }

    pub fn store_step(&self, changes: Vec<Change>) -> Result<DecisionStep, FileError> {
        self.with(|db| {
            db.execute("INSERT INTO decisions (changes) VALUES (?)", [text(&changes)])?;
            Ok(DecisionStep { number: db.last_insert_rowid(), changes })
        })
    }

    /// Deletes a step if it is still stored as it was. Another process may have undone it and reused its number.
    pub fn drop_step(&self, step: &DecisionStep) -> Result<(), FileError> {
        self.with(|db| {
            let sql = "SELECT changes FROM decisions WHERE step = ?";
            let kept: Option<Vec<Change>> = db.query_row(sql, [step.number], |row| json(row, 0)).optional()?;
            if kept.as_ref() == Some(&step.changes) {
                db.execute("DELETE FROM decisions WHERE step = ?", [step.number])?;
            }
            Ok(())
        })
    }

    /// Returns an error unless the file is an undamaged gradebook of a version that this program reads.
    fn check(&self) -> Result<(), FileError> {
        if self.number("application_id")? != APPLICATION {
            return Err(FileError::new(self.name(), NOT_A_GRADEBOOK));
        }
        let version = self.number("user_version")?;
        if version > VERSION {
            let newer = format!(
                "this gradebook has format version {version}, and this program reads up to version {VERSION}. \
                 Open it with a newer Mazewright."
            );
            return Err(FileError::new(self.name(), newer));
        }
        // SQLite would read the missing end of a page as zeros.
        if !self.length().is_multiple_of(self.number("page_size")?.unsigned_abs()) {
            return Err(self.damaged("it is cut short"));
        }
        let soundness: String = self.with(|db| db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)))?;
        if soundness == "ok" { Ok(()) } else { Err(self.damaged("its pages do not fit together")) }
    }

    fn number(&self, pragma: &str) -> Result<i64, FileError> {
        self.with(|db| db.pragma_query_value(None, pragma, |row| row.get(0)))
    }

    fn length(&self) -> u64 {
        self.path().and_then(|path| path.metadata().ok()).map_or(0, |file| file.len())
    }

    fn name(&self) -> &Path {
        self.path().unwrap_or(Path::new("the gradebook"))
    }

    fn with<T>(&self, work: impl FnOnce(&mut Connection) -> rusqlite::Result<T>) -> Result<T, FileError> {
        work(&mut self.connection.lock().unwrap_or_else(PoisonError::into_inner))
            .map_err(|error| explain(self.name(), &error))
    }
}

/// Turns the write-ahead log off, because SQLite cannot read a file in that mode from a read-only folder.
impl Drop for Database {
    fn drop(&mut self) {
        let db = self.connection.get_mut().unwrap_or_else(PoisonError::into_inner);
        if db.total_changes() > 0 {
            // These fail only while another process has the gradebook open, and then the log is still needed.
            let _ = db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false);
            let _ = db.busy_timeout(Duration::ZERO);
            let _ = db.execute_batch("PRAGMA journal_mode = DELETE");
        }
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

/// Returns the path of the write-ahead log. If the gradebook's path is a link, the log is beside the link's target.
pub fn log_of(database: &Path) -> PathBuf {
    let mut log = disk::real_path(database).into_os_string();
    log.push("-wal");
    log.into()
}

fn files_of(db: &Connection, row: i64) -> rusqlite::Result<Vec<File>> {
    let mut files = db.prepare("SELECT name, bytes FROM files WHERE hand_in = ? ORDER BY rowid")?;
    files.query_map([row], |file| Ok(File { name: file.get(0)?, bytes: file.get(1)? }))?.collect()
}

fn make_tables(db: &mut Connection) -> rusqlite::Result<()> {
    db.execute_batch(&format!(
        "BEGIN; {TABLES} PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}; COMMIT;"
    ))
}

fn put_setting(db: &Connection, name: &str, value: &impl Serialize) -> rusqlite::Result<()> {
    db.execute("REPLACE INTO settings VALUES (?, ?)", [name, &text(value)]).map(drop)
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers always serialize")
}

fn json<T: DeserializeOwned>(row: &rusqlite::Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into()))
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
