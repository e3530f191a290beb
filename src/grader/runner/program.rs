//! Describes what to run. Two requests that would give the same run have the same fingerprint.

use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Run;
use crate::formats::{ANSWER_FILE, MAZE_FILE};
use crate::fs::decode;
use crate::fs::disk;
use crate::grader::lms::File;
use crate::suite::Technicalities;

/// The name under which a submission's only Python file runs. Identical files then share their runs, whatever the
/// students called them.
const SINGLE_FILE_NAME: &str = "student_program.py";

const SETTINGS_FILE: &str = ".settings.json";

/// A main file to run, together with the other files of its submission.
pub struct Program {
    pub(super) files: Vec<File>,
    pub(super) main: String,
    /// The name that the student gave the main file, without its folders.
    submitted_name: String,
    fingerprint: Fingerprint,
}

/// A request to run one program on one maze.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    pub program: &'a Program,
    pub maze: &'a [u8],
    /// The technicalities to work around in this run.
    pub technicalities: &'a Technicalities,
    pub limit: Duration,
}

/// A SHA-256 hash that identifies some content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub Vec<u8>);

impl Program {
    /// Prepares a submission's `files` for running, with `main` as the file to start.
    pub fn new(files: &[File], main: &str) -> Self {
        let (folder, submitted_name) = split_folder(main);
        // Leave out any submitted maze or answer file, so that it cannot be mistaken for this run's.
        let is_maze_or_answer = |file: &&File| {
            let top = file.name.strip_prefix(folder).and_then(|inside| inside.split('/').next());
            top.is_some_and(|top| [MAZE_FILE, ANSWER_FILE].iter().any(|name| top.eq_ignore_ascii_case(name)))
        };
        let mut files: Vec<File> =
            files.iter().filter(|file| file.name == main || !is_maze_or_answer(file)).cloned().collect();
        let has_one_python_file = files.iter().filter(|file| is_python(&file.name)).count() == 1;
        let mut renamed_main = main.to_owned();
        for file in files.iter_mut().filter(|file| is_python(&file.name)) {
            file.bytes = in_portable_encoding(&file.bytes);
            let name = if has_one_python_file && file.name == main {
                format!("{folder}{SINGLE_FILE_NAME}")
            } else if shadows_turtle_module(file) {
                file.name.replace("turtle.py", "turtle-program.py")
            } else {
                continue;
            };
            if file.name == main {
                renamed_main.clone_from(&name);
            }
            file.name = name;
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let fingerprint = Fingerprint::of([renamed_main.as_bytes(), &Fingerprint::of_files(&files).0]);
        Self { files, main: renamed_main, submitted_name: submitted_name.to_owned(), fingerprint }
    }

    /// Returns a program that runs one of our own scripts, with the files in `data` beside it.
    pub(super) fn script(code: &str, mut data: Vec<File>) -> Self {
        data.push(File { name: SINGLE_FILE_NAME.to_owned(), bytes: code.into() });
        Self::new(&data, SINGLE_FILE_NAME)
    }

    /// Returns the same files with a script that runs in place of the main file. It has a different fingerprint.
    ///
    /// The script finds the main file's name and `settings` in `.settings.json`. What it writes to `.findings.json`
    /// comes back as [`Run::findings`].
    pub fn with_start_up_script(&self, script_name: &str, code: &str, settings: &impl Serialize) -> Self {
        let (folder, main_name) = split_folder(&self.main);
        let settings = serde_json::json!({ "main": main_name, "settings": settings });
        let main = format!("{folder}{script_name}");
        let mut files = self.files.clone();
        files.push(File { name: main.clone(), bytes: code.into() });
        files.push(File { name: format!("{folder}{SETTINGS_FILE}"), bytes: settings.to_string().into_bytes() });
        Self { fingerprint: Fingerprint::of_files(&files), files, main, submitted_name: self.submitted_name.clone() }
    }

    /// Returns true if any of the files contains `word`.
    pub fn mentions(&self, word: &str) -> bool {
        self.files.iter().any(|file| memchr::memmem::find(&file.bytes, word.as_bytes()).is_some())
    }

    /// Returns `run` with the main file's submitted name restored in its error output.
    pub fn with_own_name(&self, run: Run) -> Run {
        run.with_name_of(&self.submitted_name)
    }
}

impl Run {
    /// Returns the run with the name of the submitted `file` in its error output, in place of the one that it ran under.
    pub fn with_name_of(self, file: &str) -> Self {
        Self { stderr: self.stderr.replace(SINGLE_FILE_NAME, split_folder(file).1), ..self }
    }

    /// Reverses [`Self::with_name_of`].
    pub fn without_name_of(self, file: &str) -> Self {
        Self { stderr: self.stderr.replace(split_folder(file).1, SINGLE_FILE_NAME), ..self }
    }
}

impl RunRequest<'_> {
    /// Returns a fingerprint of everything except the time limit. [`Run::is_reusable_with`] checks the limit.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of([&self.program.fingerprint.0, self.maze, self.technicality_codes().as_bytes()])
    }

    pub(super) fn technicality_codes(&self) -> String {
        self.technicalities.iter().map(|technicality| technicality.code()).collect::<Vec<_>>().join(" ")
    }
}

impl Fingerprint {
    pub fn of<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> Self {
        let mut hash = Sha256::new();
        for part in parts {
            hash.update((part.len() as u64).to_le_bytes());
            hash.update(part);
        }
        Self(hash.finalize().to_vec())
    }

    pub fn of_files(files: &[File]) -> Self {
        Self::of(files.iter().flat_map(|file| [file.name.as_bytes(), &file.bytes]))
    }
}

impl std::fmt::Display for Fingerprint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Splits a file's path into its folder, with the trailing slash, and its name.
fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn is_python(name: &str) -> bool {
    disk::extension(Path::new(name)) == "py"
}

/// Returns true if the file is named `turtle.py` and imports `turtle`, so that it would import itself.
fn shadows_turtle_module(file: &File) -> bool {
    let text = String::from_utf8_lossy(&file.bytes);
    file.name.rsplit('/').next() == Some("turtle.py")
        && (text.contains("import turtle") || text.contains("from turtle"))
}

/// Returns `source` in an encoding that both Pythons accept, with its line numbers unchanged.
///
/// Unless a file declares its encoding, Python 2 accepts only ASCII and Python 3 only UTF-8, so an accented name in a
/// comment can break it. Both accept UTF-8 with a byte order mark.
pub(super) fn in_portable_encoding(source: &[u8]) -> Vec<u8> {
    let top: Vec<&[u8]> = source.split(|&byte| byte == b'\n').take(2).collect();
    let top = String::from_utf8_lossy(&top.concat()).to_lowercase();
    let is_declared = (top.contains("coding:") || top.contains("coding=")) && !top.contains("utf-8");
    match decode(source) {
        Ok(text) if !source.is_ascii() && !is_declared => format!("\u{feff}{text}").into_bytes(),
        _ => source.to_vec(),
    }
}
