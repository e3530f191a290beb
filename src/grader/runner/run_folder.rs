//! Prepares the temporary folder for one run, and reads what the program wrote there.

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

/// The Python module that replaces each module that would open a window.
pub const NO_WINDOW: &str = include_str!("../python/no_window.py");
pub const WINDOW_MODULES: [&str; 3] = ["turtle.py", PYTHON2_TKINTER, "tkinter.py"];
/// Python 2's name for Tkinter. It goes in a separate folder, because most disks on Windows and macOS ignore letter
/// case and would confuse it with `tkinter.py`.
const PYTHON2_TKINTER: &str = "Tkinter.py";
/// The Python module that makes `time.sleep` return at once.
pub const CLOCK: &str = include_str!("../python/clock.py");
/// The Python module that works around technicalities. Python loads it as `sitecustomize`.
pub const TECHNICALITIES: &str = include_str!("../python/technicalities.py");
/// The number of prompts that get a reply before the program's input ends.
pub const MAX_PROMPTS: usize = 10_000;
/// The file in which one of our own scripts leaves its result. It becomes [`super::Run::findings`].
const FINDINGS_FILE: &str = ".findings.json";
const MAX_FINDINGS_BYTES: u64 = 16 << 20;
/// The number of bytes that are read from the answer file, and from each other file that a program writes.
pub const MAX_ANSWER_BYTES: u64 = 4096;
/// The number of other files that are read, in order of name.
pub const MAX_OTHER_FILES: usize = 20;

/// A temporary folder that belongs to one run. It is deleted when it is dropped.
pub struct RunFolder {
    /// The folder above the submission's files. It keeps a program that writes to `..` away from other runs.
    root: TempDir,
    /// The working directory, which holds the main file and the maze.
    pub work: PathBuf,
    pub main: PathBuf,
}

impl RunFolder {
    /// Creates the folder inside `runs`, with the program's files, the maze, and an input file that repeats
    /// `prompt_reply`.
    pub fn new(runs: &Path, request: RunRequest<'_>, prompt_reply: &str) -> Result<Self, RunError> {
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
            let written = fs::create_dir_all(disk::folder_of(&path)).and_then(|()| write_new_file(&path, &file.bytes));
            written.map_err(|error| match error.kind() {
                ErrorKind::InvalidFilename
                | ErrorKind::InvalidInput
                | ErrorKind::AlreadyExists
                | ErrorKind::IsADirectory
                | ErrorKind::NotADirectory => RunError::FileName(file.name.clone()),
                _ => error.into(),
            })?;
        }
        write_new_file(&folder.work.join(MAZE_FILE), request.maze).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => RunError::FileName(MAZE_FILE.to_owned()),
            _ => error.into(),
        })?;
        fs::write(folder.input(), prompt_reply.repeat(MAX_PROMPTS))?;
        Ok(folder)
    }

    /// Writes the modules that Python finds before its own: the windowless turtle and Tkinter, and the start-up code.
    /// That code imports `helpers`, which are given by name and source.
    pub fn write_stand_ins(&self, request: RunRequest<'_>, helpers: &[(&str, &str)]) -> io::Result<()> {
        fs::create_dir_all(self.python2_stand_ins())?;
        for name in WINDOW_MODULES {
            let folder = if name == PYTHON2_TKINTER { self.python2_stand_ins() } else { self.stand_ins() };
            fs::write(folder.join(name), NO_WINDOW)?;
        }
        let mut start_up_code = String::new();
        for (name, code) in helpers {
            fs::write(self.stand_ins().join(format!("mazewright_{name}.py")), code)?;
            start_up_code += &format!("import mazewright_{name}\n");
        }
        if !request.technicalities.is_empty() {
            start_up_code += TECHNICALITIES;
        }
        fs::write(self.stand_ins().join("sitecustomize.py"), start_up_code)
    }

    /// Creates the file that `interrupt.py` waits for on Windows, where no signal can be sent.
    pub fn signal_out_of_time(&self) {
        // A failure does not matter, because the program is killed a moment later.
        let _ = fs::write(self.stand_ins().join("out-of-time"), "");
    }

    /// Returns `text` without this folder's path. The path differs between runs, so it would make equal errors look
    /// different.
    pub fn remove_own_path_from(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for folder in [self.work.as_path(), self.root()] {
            // A program may print the path with links and short names resolved. Python also doubles the backslashes in
            // a quoted path.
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

    /// Returns the value for `PYTHONPATH`.
    pub fn python_path(&self) -> io::Result<OsString> {
        std::env::join_paths([self.stand_ins(), self.python2_stand_ins()]).map_err(io::Error::other)
    }

    fn stand_ins(&self) -> PathBuf {
        self.root().join("stand-ins")
    }

    fn python2_stand_ins(&self) -> PathBuf {
        self.stand_ins().join("python-2")
    }

    /// Returns the path of the file that is the program's standard input.
    pub fn input(&self) -> PathBuf {
        self.root().join("input")
    }

    pub fn has_answer(&self) -> bool {
        self.work.join(ANSWER_FILE).exists()
    }

    pub fn answer(&self) -> String {
        decoded(&read_start(&self.work.join(ANSWER_FILE), MAX_ANSWER_BYTES))
    }

    pub fn findings(&self) -> String {
        decoded(&read_start(&self.work.join(FINDINGS_FILE), MAX_FINDINGS_BYTES))
    }

    /// Returns the start of each other file that the program created or changed in its working directory, in order of
    /// name.
    pub fn other_files(&self) -> Vec<String> {
        let mut paths = disk::list(&self.work).unwrap_or_default();
        let is_written = |path: &Path| {
            path.symlink_metadata().and_then(|file| file.modified()).is_ok_and(|at| at > placeholder_date())
        };
        paths
            .retain(|path| ![ANSWER_FILE, FINDINGS_FILE].contains(&disk::file_name(path).as_str()) && is_written(path));
        paths.iter().take(MAX_OTHER_FILES).map(|path| decoded(&read_start(path, MAX_ANSWER_BYTES))).collect()
    }
}

/// Creates a file with an old date, so that a later write shows even if the file system's clock is coarse.
///
/// It fails if the file exists. Otherwise `Maze.py` would overwrite `maze.py` on a disk that ignores letter case.
fn write_new_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = fs::File::create_new(path)?;
    file.write_all(bytes)?;
    file.set_modified(placeholder_date())
}

fn placeholder_date() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)
}

/// Returns an error unless a file of this many bytes can be written in `folder`.
pub fn check_free_space(folder: &Path, bytes: usize) -> io::Result<()> {
    tempfile::tempfile_in(folder)?.write_all(&vec![1; bytes])
}

/// Returns the first bytes of a regular file, and nothing for any other kind. A pipe would hang the grader, and a link
/// could make it read a file that the program may not.
fn read_start(path: &Path, max_bytes: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if path.symlink_metadata().is_ok_and(|file| file.is_file()) {
        // A file that the program made unreadable counts as empty.
        let _ = fs::File::open(path).and_then(|file| file.take(max_bytes).read_to_end(&mut bytes));
    }
    bytes
}

fn decoded(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_default().into_owned()
}
