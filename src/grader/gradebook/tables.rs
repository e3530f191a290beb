//! The tables of a gradebook, with a function for each thing that is read or stored. Structured values are JSON.
//!
//! Suites, submissions and runs are only ever added, so whatever a step of the history refers to is still there.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::database::{Access, Database, StoreError};
use super::earlier_marks::EarlierMarks;
use super::history::{Action, ClassState, Step};
use super::stored::{StoredEvidence, StoredRun, StoredSubmission};
use super::{Findings, RowId};
use crate::formats::ReadOptions;
use crate::grader::lms::{File, StoredFiles, Submission};
use crate::grader::marking::Evidence;
use crate::grader::runner::{Fingerprint, Run};
use crate::suite::{Allowed, MazeOrSuite, PreparedSuite, SuitePlan};

/// The tables that every version has. `hand_in` is the number of a set of files.
const LASTING_TABLES: &str = "
    CREATE TABLE @.settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE @.files (hand_in INTEGER NOT NULL, name TEXT NOT NULL, bytes BLOB NOT NULL);
    CREATE INDEX @.files_of_hand_in ON files (hand_in);
";
/// `outputs` holds what programs did, each once. `jobs` and `findings` refer to it.
const TABLES_OF_VERSION_2: &str = "
    CREATE TABLE @.suites (id INTEGER PRIMARY KEY, text TEXT NOT NULL);
    CREATE TABLE @.submissions (
        id INTEGER PRIMARY KEY, row_id INTEGER NOT NULL, download TEXT NOT NULL, fingerprint BLOB NOT NULL,
        hand_in INTEGER NOT NULL, record TEXT NOT NULL
    );
    CREATE TABLE @.outputs (id INTEGER PRIMARY KEY, fingerprint BLOB NOT NULL UNIQUE, run TEXT NOT NULL);
    CREATE TABLE @.jobs (cache_key BLOB PRIMARY KEY, output INTEGER NOT NULL) WITHOUT ROWID;
    CREATE TABLE @.findings (row_id INTEGER, cache_key BLOB, evidence TEXT NOT NULL, PRIMARY KEY (row_id, cache_key));
    CREATE TABLE @.history (
        number INTEGER PRIMARY KEY AUTOINCREMENT, action TEXT NOT NULL, is_undone INTEGER NOT NULL, class TEXT
    );
    CREATE TABLE @.earlier_marks (record TEXT NOT NULL);
";

/// Where tables are made: in the file, or apart from it for the length of one transaction.
#[derive(Clone, Copy, PartialEq, strum::Display)]
pub enum Schema {
    Main,
    Temp,
}

/// A gradebook's tables during one transaction.
pub struct Tables<'a> {
    pub db: &'a Connection,
    pub database: &'a Arc<Database>,
    /// The gradebook's revision at the start of the transaction.
    pub revision: u64,
}

/// A submission as one download had it. A row gets a new version whenever a download differs for it.
#[derive(Clone)]
pub struct SubmissionVersion {
    /// A later version has a higher id.
    pub id: i64,
    pub row: RowId,
    pub download: PathBuf,
    pub fingerprint: Fingerprint,
    /// The number of its set of files, which versions with the same files share.
    pub file_set: i64,
    /// The submission, without its files.
    pub submission: Submission,
}

pub fn create_all(db: &Connection, schema: Schema) -> rusqlite::Result<()> {
    db.execute_batch(&LASTING_TABLES.replace('@', &schema.to_string()))?;
    create_for_version_2(db, schema)
}

pub fn create_for_version_2(db: &Connection, schema: Schema) -> rusqlite::Result<()> {
    db.execute_batch(&TABLES_OF_VERSION_2.replace('@', &schema.to_string()))
}

impl Tables<'_> {
    pub fn setting<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, StoreError> {
        self.json("SELECT value FROM settings WHERE name = ?", [name])
    }

    pub fn store_setting(&self, name: &str, value: &impl Serialize) -> Result<(), StoreError> {
        self.execute("REPLACE INTO settings VALUES (?, ?)", [name, &text(value)])
    }

    pub fn suite(&self, id: i64) -> Result<PreparedSuite, StoreError> {
        let text: String = self.db.query_row("SELECT text FROM suites WHERE id = ?", [id], |row| row.get(0))?;
        match crate::suite::read_contents(text.as_bytes(), &ReadOptions::default()).map_err(StoreError::damaged)? {
            MazeOrSuite::Suite(suite) => SuitePlan::of(&suite).apply(Allowed::EVERYTHING).map_err(StoreError::damaged),
            _ => Err(StoreError::damaged("it holds no suite")),
        }
    }

    /// Stores a suite unless it is there already, and returns its id.
    pub fn store_suite(&self, suite: &PreparedSuite) -> Result<i64, StoreError> {
        self.store_suite_text(&String::from_utf8_lossy(&crate::suite::to_ron(&suite.to_suite())))
    }

    pub fn store_suite_text(&self, text: &str) -> Result<i64, StoreError> {
        match self.number("SELECT id FROM suites WHERE text = ?", [text])? {
            Some(id) => Ok(id),
            None => self.insert("INSERT INTO suites (text) VALUES (?)", [text]),
        }
    }

    /// Returns every version of every submission, by its id.
    pub fn versions(&self) -> Result<HashMap<i64, SubmissionVersion>, StoreError> {
        let version = |stored: &Row<'_>| {
            let version = SubmissionVersion {
                id: stored.get(0)?,
                row: RowId(stored.get(1)?),
                download: stored.get::<_, String>(2)?.into(),
                fingerprint: Fingerprint(stored.get(3)?),
                file_set: stored.get(4)?,
                submission: json::<StoredSubmission>(stored, 5)?.into(),
            };
            Ok((version.id, version))
        };
        Ok(self.db.prepare("SELECT * FROM submissions")?.query_map([], version)?.collect::<Result<_, _>>()?)
    }

    /// Stores a version of a row's submission, and returns its id.
    pub fn store_version(
        &self,
        row: RowId,
        download: &Path,
        submission: &Submission,
        file_set: i64,
    ) -> Result<i64, StoreError> {
        let (fingerprint, record) = (&submission.files.fingerprint.0, text(&StoredSubmission::from(submission)));
        let values = params![row.0, download.to_string_lossy(), fingerprint, file_set, record];
        self.insert("INSERT INTO submissions VALUES (NULL, ?, ?, ?, ?, ?)", values)
    }

    /// Stores a submission's files unless they are there already, and returns the number of their set.
    pub fn store_files(&self, files: &StoredFiles) -> Result<i64, StoreError> {
        if let Some(known) =
            self.number("SELECT hand_in FROM submissions WHERE fingerprint = ?", [&files.fingerprint.0])?
        {
            return Ok(known);
        }
        let file_set = self.number("SELECT 1 + coalesce(max(hand_in), 0) FROM submissions", [])?.unwrap_or(1);
        for file in files.load()? {
            self.execute("INSERT INTO files VALUES (?, ?, ?)", params![file_set, file.name, file.bytes])?;
        }
        Ok(file_set)
    }

    /// Describes a set of files. They are not kept in memory, but are read again when they are needed.
    pub fn files(&self, file_set: i64, programs: &[String]) -> Result<StoredFiles, StoreError> {
        let mut described = StoredFiles::new(&self.read_files(file_set)?, programs, || Ok(Vec::new()));
        let (database, fingerprint) = (self.database.clone(), described.fingerprint.clone());
        described.load_with(move || {
            database.transact(Access::Peek, |tables| match tables.read_files(file_set)? {
                files if Fingerprint::of_files(&files) == fingerprint => Ok(files),
                _ => Err(StoreError::Refused("another file has taken this gradebook's place. Open it again.".into())),
            })
        });
        Ok(described)
    }

    fn read_files(&self, file_set: i64) -> rusqlite::Result<Vec<File>> {
        let mut files = self.db.prepare("SELECT name, bytes FROM files WHERE hand_in = ? ORDER BY rowid")?;
        files.query_map([file_set], |file| Ok(File { name: file.get(0)?, bytes: file.get(1)? }))?.collect()
    }

    /// Returns the run that was stored for the job with this key.
    pub fn run(&self, key: &Fingerprint) -> Result<Option<Run>, StoreError> {
        let sql = "SELECT run FROM jobs JOIN outputs ON output = id WHERE cache_key = ?";
        Ok(self.json::<StoredRun>(sql, [&key.0])?.map(Run::from))
    }

    pub fn store_run(&self, key: &Fingerprint, run: &Run) -> Result<(), StoreError> {
        self.execute("REPLACE INTO jobs VALUES (?, ?)", params![key.0, self.store_output(&run.into())?])
    }

    fn output_id(&self, run: &StoredRun) -> Result<Option<i64>, StoreError> {
        self.number("SELECT id FROM outputs WHERE fingerprint = ?", [Fingerprint::of([text(run).as_bytes()]).0])
    }

    fn store_output(&self, run: &StoredRun) -> Result<i64, StoreError> {
        if let Some(id) = self.output_id(run)? {
            return Ok(id);
        }
        let run = text(run);
        self.insert("INSERT INTO outputs VALUES (NULL, ?, ?)", params![Fingerprint::of([run.as_bytes()]).0, run])
    }

    /// Returns a row's findings for this key, with each run judged by the rules as they are now.
    pub fn findings(
        &self,
        row: RowId,
        cache_key: Fingerprint,
        suite: &PreparedSuite,
    ) -> Result<Option<Findings>, StoreError> {
        let sql = "SELECT evidence FROM findings WHERE row_id = ? AND cache_key = ?";
        let Some(stored) = self.json::<StoredEvidence<Option<i64>>>(sql, params![row.0, cache_key.0])? else {
            return Ok(None);
        };
        let mut output = self.db.prepare("SELECT run FROM outputs WHERE id = ?")?;
        let evidence = stored.judged(suite, |id, file| {
            let run = id.map(|id| output.query_row([id], |row| json::<StoredRun>(row, 0))).transpose()?;
            Ok(run.map(|run| Run::from(run).with_name_of(file)))
        })?;
        Ok(Some(Findings { evidence: Arc::new(evidence), cache_key }))
    }

    pub fn store_findings(&self, row: RowId, cache_key: &Fingerprint, evidence: &Evidence) -> Result<(), StoreError> {
        // Equal programs share a run, which is stored as it was made, without the name of any one student's file.
        let stored = StoredEvidence::of(evidence, |run, file| match self.output_id(&run.into())? {
            Some(id) => Ok(id),
            None => self.store_output(&(&run.clone().without_name_of(file)).into()),
        })?;
        self.execute("REPLACE INTO findings VALUES (?, ?, ?)", params![row.0, cache_key.0, text(&stored)])
    }

    pub fn forget_findings(&self, row: RowId) -> Result<(), StoreError> {
        self.execute("DELETE FROM findings WHERE row_id = ?", [row.0])
    }

    /// Keeps every run that did not end successfully from being used again.
    pub fn forget_failed_runs(&self) -> Result<(), StoreError> {
        let failed = "SELECT id FROM outputs WHERE json_extract(run, '$.ending') != 'success'";
        self.execute(&format!("DELETE FROM jobs WHERE output IN ({failed})"), [])
    }

    pub fn history(&self) -> Result<Vec<Step>, StoreError> {
        let step = |row: &Row<'_>| Ok(Step { number: row.get(0)?, action: json(row, 1)?, is_undone: row.get(2)? });
        let mut all = self.db.prepare("SELECT number, action, is_undone FROM history ORDER BY number")?;
        Ok(all.query_map([], step)?.collect::<Result<_, _>>()?)
    }

    /// Adds a step in place of those that were undone. Every step but a decision stores the class that it leaves.
    pub fn add_step(&self, action: Action, class: Option<&ClassState>) -> Result<Step, StoreError> {
        self.execute("DELETE FROM history WHERE is_undone", [])?;
        let number =
            self.insert("INSERT INTO history VALUES (NULL, ?, 0, ?)", params![text(&action), class.map(text)])?;
        Ok(Step { number, action, is_undone: false })
    }

    pub fn update_step(&self, step: &Step) -> Result<(), StoreError> {
        let values = params![text(&step.action), step.is_undone, step.number];
        self.execute("UPDATE history SET action = ?, is_undone = ? WHERE number = ?", values)
    }

    /// Returns the class as `history` leaves it, or `None` if nothing has been graded.
    pub fn class(&self, history: &[Step]) -> Result<Option<ClassState>, StoreError> {
        self.json("SELECT class FROM history WHERE number = ?", [Step::last_with_class(history)])
    }

    /// Replaces the class that `history` leaves, for a change that needs no step of its own.
    pub fn update_class(&self, history: &[Step], class: &ClassState) -> Result<(), StoreError> {
        self.execute(
            "UPDATE history SET class = ? WHERE number = ?",
            params![text(class), Step::last_with_class(history)],
        )
    }

    pub fn earlier_marks(&self) -> Result<EarlierMarks, StoreError> {
        Ok(self.json("SELECT record FROM earlier_marks", [])?.unwrap_or_default())
    }

    pub fn store_earlier_marks(&self, marks: &EarlierMarks) -> Result<(), StoreError> {
        self.execute("INSERT INTO earlier_marks VALUES (?)", [text(marks)])
    }

    pub fn json<T: DeserializeOwned>(&self, sql: &str, values: impl Params) -> Result<Option<T>, StoreError> {
        Ok(self.db.query_row(sql, values, |row| json(row, 0)).optional()?)
    }

    fn number(&self, sql: &str, values: impl Params) -> Result<Option<i64>, StoreError> {
        Ok(self.db.query_row(sql, values, |row| row.get(0)).optional()?)
    }

    fn execute(&self, sql: &str, values: impl Params) -> Result<(), StoreError> {
        Ok(self.db.execute(sql, values).map(drop)?)
    }

    fn insert(&self, sql: &str, values: impl Params) -> Result<i64, StoreError> {
        self.execute(sql, values).map(|()| self.db.last_insert_rowid())
    }
}

fn text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types always serialize")
}

/// Reads a column that holds JSON.
pub fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, rusqlite::types::Type::Text, error.into()))
}
