//! The folder that one run has to itself.

use std::ffi::OsString;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Component, MAIN_SEPARATOR_STR, Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::TempDir;

use super::{RunError, RunRequest};
use crate::formats::{ANSWER_FILE, MAZE_FILE};
use crate::fs::decode;
use crate::fs::disk;

/// Stands in for each module that would open a window.
pub const NO_WINDOW: &str = include_str!("../python/no_window.py");
pub const WINDOW_MODULES: [&str; 3] = ["turtle.py", PYTHON2_TKINTER, "tkinter.py"];
/// It needs a folder of its own, since most disks on Windows and macOS do not tell it from `tkinter.py`.
const PYTHON2_TKINTER: &str = "Tkinter.py";
const INTERRUPT: &str = include_str!("../python/interrupt.py");
/// Makes up for technicalities, when Python loads it as `sitecustomize`.
pub const TECHNICALITIES: &str = include_str!("../python/technicalities.py");
/// How many prompts get an answer.
pub const MAX_PROMPTS: usize = 10_000;
const FINDINGS_FILE: &str = ".findings.json";
const MAX_FINDINGS_BYTES: u64 = 16 << 20;
/// How much is read of the answer file, and of each other file that a program writes.
pub const MAX_ANSWER_BYTES: u64 = 4096;
/// How many of those other files are read, in order of name.
pub const MAX_OTHER_FILES: usize = 20;

pub struct RunFolder {
    /// The parent of the submission's files, so that what a program does to `..` touches no other run.
    root: TempDir,
    /// Where the main file and the maze are.
    pub work: PathBuf,
    pub main: PathBuf,
}

impl RunFolder {
    /// `typed` is what the program gets at each prompt.
    pub fn new(runs: &Path, request: RunRequest<'_>, typed: &str) -> Result<Self, RunError> {
        let root = tempfile::tempdir_in(runs)?;
        let top = root.path().join("work");
        let main = top.join(&request.program.main);
        let folder = Self { root, work: disk::folder_of(&main).to_owned(), main };
        for file in &request.program.files {
            // On Windows, a name such as `C:x` would lead out of the folder.
            if !Path::new(&file.name).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(RunError::FileName(file.name.clone()));
            }
            let path = top.join(&file.name);
            let written = fs::create_dir_all(disk::folder_of(&path)).and_then(|()| place(&path, &file.bytes));
            written.map_err(|error| match error.kind() {
                ErrorKind::InvalidFilename
                | ErrorKind::InvalidInput
                | ErrorKind::AlreadyExists
                | ErrorKind::IsADirectory
                | ErrorKind::NotADirectory => RunError::FileName(file.name.clone()),
                _ => error.into(),
            })?;
        }
        place(&folder.work.join(MAZE_FILE), request.maze).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => RunError::FileName(MAZE_FILE.to_owned()),
            _ => error.into(),
        })?;
        fs::write(folder.input(), typed.repeat(MAX_PROMPTS))?;
        Ok(folder)
    }

    pub fn write_stand_ins(&self, request: RunRequest<'_>, helps_to_interrupt: bool) -> io::Result<()> {
        fs::create_dir_all(self.python2_stand_ins())?;
        for name in WINDOW_MODULES {
            let folder = if name == PYTHON2_TKINTER { self.python2_stand_ins() } else { self.stand_ins() };
            fs::write(folder.join(name), NO_WINDOW)?;
        }
        let mut at_start = String::new();
        if !request.technicalities.is_empty() {
            at_start += TECHNICALITIES;
        }
        if helps_to_interrupt {
            fs::write(self.stand_ins().join("mazewright_interrupt.py"), INTERRUPT)?;
            at_start += "import mazewright_interrupt\n";
        }
        if !at_start.is_empty() {
            fs::write(self.stand_ins().join("sitecustomize.py"), at_start)?;
        }
        Ok(())
    }

    /// On Windows, this interrupts a Python.
    pub fn say_out_of_time(&self) {
        // It is ended a moment later in any case.
        let _ = fs::write(self.stand_ins().join("out-of-time"), "");
    }

    /// `text` without this folder's name, which differs from run to run and would make one error look like many.
    pub fn unnamed_in(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for folder in [self.work.as_path(), self.root()] {
            // A program may see through a link or a short name, and Python doubles backslashes when it quotes a path.
            for spelling in [&disk::real_path(folder), folder] {
                let name = spelling.display().to_string().replace('/', MAIN_SEPARATOR_STR) + MAIN_SEPARATOR_STR;
                text = text.replace(&name, "").replace(&name.replace('\\', r"\\"), "");
            }
        }
        text
    }

    pub fn root(&self) -> &Path {
        self.root.path()
    }

    /// Where Python is to look for modules first.
    pub fn python_path(&self) -> io::Result<OsString> {
        std::env::join_paths([self.stand_ins(), self.python2_stand_ins()]).map_err(io::Error::other)
    }

    fn stand_ins(&self) -> PathBuf {
        self.root().join("stand-ins")
    }

    fn python2_stand_ins(&self) -> PathBuf {
        self.stand_ins().join("python-2")
    }

    pub fn input(&self) -> PathBuf {
        self.root().join("input")
    }

    pub fn has_answer(&self) -> bool {
        self.work.join(ANSWER_FILE).exists()
    }

    pub fn answer(&self) -> String {
        text_of(&start_of(&self.work.join(ANSWER_FILE), MAX_ANSWER_BYTES))
    }

    pub fn findings(&self) -> String {
        text_of(&start_of(&self.work.join(FINDINGS_FILE), MAX_FINDINGS_BYTES))
    }

    /// The start of each file beside the program that is new or was written to, in order of name.
    pub fn other_files(&self) -> Vec<String> {
        let mut paths = disk::list(&self.work).unwrap_or_default();
        let is_written =
            |path: &Path| path.symlink_metadata().and_then(|file| file.modified()).is_ok_and(|at| at > long_ago());
        paths
            .retain(|path| ![ANSWER_FILE, FINDINGS_FILE].contains(&disk::file_name(path).as_str()) && is_written(path));
        paths.iter().take(MAX_OTHER_FILES).map(|path| text_of(&start_of(path, MAX_ANSWER_BYTES))).collect()
    }
}

/// The file is dated long ago, so that a write to it shows however coarse the clock is. It must be new: on a disk that
/// ignores letter case, `Maze.py` would take the place of `maze.py`.
fn place(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = fs::File::create_new(path)?;
    file.write_all(bytes)?;
    file.set_modified(long_ago())
}

fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

/// Whether a file of this many bytes can be written in `folder`.
pub fn has_room(folder: &Path, bytes: usize) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&vec![1; bytes])
}

/// Only a plain file counts: a pipe would hang the grader, and a link could show it another file.
fn start_of(path: &Path, most: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        // What the program made unreadable is as good as not written.
        let _ = fs::File::open(path).and_then(|file| file.take(most).read_to_end(&mut bytes));
    }
    bytes
}

fn text_of(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_default().into_owned()
}
