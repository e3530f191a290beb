//! What there is to run, and a fingerprint that is the same wherever the run would be.

use std::path::Path;
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::Run;
use crate::formats::{ANSWER_FILE, MAZE_FILE};
use crate::fs::decode;
use crate::fs::disk;
use crate::grader::lms::File;
use crate::suite::Technicalities;

/// A lone Python file runs under this name, so that equal copies are equal whatever they were called.
const LONE_NAME: &str = "student_program.py";

const TRACER_NAME: &str = "mazewright_tracer.py";
const PLAN_NAME: &str = ".plan.json";

/// A file to run, with all the others of its submission.
pub struct Program {
    pub(super) files: Vec<File>,
    pub(super) main: String,
    /// The main file's name as it was submitted, without its folders.
    own_name: String,
    fingerprint: Fingerprint,
}

/// One run that is wanted.
#[derive(Clone, Copy)]
pub struct RunRequest<'a> {
    pub program: &'a Program,
    pub maze: &'a [u8],
    /// The technicalities that Python is to make up for.
    pub technicalities: &'a Technicalities,
    pub limit: Duration,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint(pub Vec<u8>);

impl Program {
    pub fn new(files: &[File], main: &str) -> Self {
        let (folder, own_name) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
        // The student's own maze and an old answer must not take the place of this run's.
        let is_ours = |file: &&File| {
            let top = file.name.strip_prefix(folder).and_then(|inside| inside.split('/').next());
            top.is_some_and(|top| [MAZE_FILE, ANSWER_FILE].iter().any(|ours| top.eq_ignore_ascii_case(ours)))
        };
        let mut files: Vec<File> = files.iter().filter(|file| file.name == main || !is_ours(file)).cloned().collect();
        let is_lone = files.iter().filter(|file| is_python(&file.name)).count() == 1;
        let mut placed_main = main.to_owned();
        for file in files.iter_mut().filter(|file| is_python(&file.name)) {
            file.bytes = readable(&file.bytes);
            let name = if is_lone && file.name == main {
                format!("{folder}{LONE_NAME}")
            } else if hides_turtle(file) {
                file.name.replace("turtle.py", "turtle-program.py")
            } else {
                continue;
            };
            if file.name == main {
                placed_main.clone_from(&name);
            }
            file.name = name;
        }
        files.sort_by(|a, b| a.name.cmp(&b.name));
        let fingerprint = Fingerprint::of([placed_main.as_bytes(), &Fingerprint::of_files(&files).0]);
        Self { files, main: placed_main, own_name: own_name.to_owned(), fingerprint }
    }

    /// One of our own scripts.
    pub(super) fn script(code: &str, mut data: Vec<File>) -> Self {
        data.push(File { name: LONE_NAME.to_owned(), bytes: code.into() });
        Self::new(&data, LONE_NAME)
    }

    /// The same files, started by the tracer's script. It has a fingerprint of its own.
    pub fn started_by(&self, script: &str, plan: &serde_json::Value) -> Self {
        let (folder, name) = self.main.split_at(self.main.rfind('/').map_or(0, |slash| slash + 1));
        let plan = serde_json::json!({ "main": name, "fill": plan["fill"], "matrices": plan["matrices"] });
        let main = format!("{folder}{TRACER_NAME}");
        let mut files = self.files.clone();
        files.push(File { name: main.clone(), bytes: script.into() });
        files.push(File { name: format!("{folder}{PLAN_NAME}"), bytes: plan.to_string().into_bytes() });
        Self { fingerprint: Fingerprint::of_files(&files), files, main, own_name: self.own_name.clone() }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.files.iter().any(|file| memchr::memmem::find(&file.bytes, word.as_bytes()).is_some())
    }

    /// `run`, with errors that name the file as its author knows it.
    pub fn with_own_name(&self, mut run: Run) -> Run {
        run.stderr = run.stderr.replace(LONE_NAME, &self.own_name);
        run
    }
}

impl RunRequest<'_> {
    /// It leaves out the time limit: see [`Run::is_reusable_with`].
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

fn is_python(name: &str) -> bool {
    disk::extension(Path::new(name)) == "py"
}

/// The handout's drawing code, saved as `turtle.py`, would import itself.
fn hides_turtle(file: &File) -> bool {
    let text = String::from_utf8_lossy(&file.bytes);
    file.name.rsplit('/').next() == Some("turtle.py")
        && (text.contains("import turtle") || text.contains("from turtle"))
}

/// Python 2 refuses an accented name in the header unless the file declares its encoding, and Python 3 refuses all
/// but UTF-8. UTF-8 behind a byte order mark suits both, and moves no line.
pub(super) fn readable(source: &[u8]) -> Vec<u8> {
    let top: Vec<&[u8]> = source.split(|&byte| byte == b'\n').take(2).collect();
    let top = String::from_utf8_lossy(&top.concat()).to_lowercase();
    let is_declared = (top.contains("coding:") || top.contains("coding=")) && !top.contains("utf-8");
    match decode(source) {
        Ok(text) if !source.is_ascii() && !is_declared => format!("\u{feff}{text}").into_bytes(),
        _ => source.to_vec(),
    }
}
