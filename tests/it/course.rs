//! A class that is graded into a gradebook, with programs in the toy language.

use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::*;
use crate::toy;
// These earn 3 points, 3 or 12 once `answer-form` is accepted, and 12.
pub use crate::toy::{GUESS, LOWER_CASE, RIGHT};

pub const BOOK: &str = "class.gradebook";
pub const CRASH: &str = "exit 1\n";

/// Uncontained, so that programs can log their runs.
pub fn grade_into_book() -> [&'static str; 7] {
    static COMMAND: LazyLock<String> = LazyLock::new(toy::command);
    ["grade", "--run", &COMMAND, "--uncontained", "--json", "--book", BOOK]
}

pub struct Course(pub tempfile::TempDir);

impl Course {
    /// With a suite of three cases, and `files` in the download `class`.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let course = Self(tempfile::tempdir().unwrap());
        for (name, maze) in [("a", "example/maze.txt"), ("b", "rules/dead.txt"), ("c", "rules/stuck.txt")] {
            course.write(&format!("suite/{name}.txt"), load(maze).to_string());
        }
        for (name, text) in files {
            course.write(&format!("class/{name}"), text);
        }
        course
    }

    pub fn graded(files: &[(&str, &str)]) -> Self {
        let course = Self::new(files);
        course.grade(&["suite", "class"]);
        course
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        run_in(self.0.path(), arguments, "")
    }

    pub fn grade(&self, arguments: &[&str]) -> Vec<Value> {
        rows(&self.run(&[&grade_into_book(), arguments].concat()))
    }

    pub fn try_marks(&self, arguments: &[&str]) -> Run {
        self.run(&[&["marks", BOOK, "--json"], arguments].concat())
    }

    pub fn marks(&self, arguments: &[&str]) -> Vec<Value> {
        rows(&self.try_marks(arguments))
    }

    /// Returns the warnings. The status must be 1 if anyone is left out, and otherwise 0.
    #[track_caller]
    pub fn marks_export(&self, system: &str, file: &str, arguments: &[&str]) -> String {
        let run = self.try_marks(&[&["--for", system, "-o", file], arguments].concat());
        assert_eq!(run.status, i32::from(run.err.contains("Not exported")), "{}", run.err);
        run.err
    }

    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], words: &str) {
        let before = self.bytes(BOOK);
        let run = self.try_marks(arguments);
        assert!(run.status == 2 && run.err.contains(words), "{arguments:?}: {}", run.err);
        assert!(self.bytes(BOOK) == before, "{arguments:?} changed the book");
    }

    pub fn unzip(&self, name: &str) -> Vec<(String, String)> {
        let mut zip = zip::ZipArchive::new(fs::File::open(self.path(name)).unwrap()).unwrap();
        let count = zip.len();
        let entry = |index| {
            let (mut file, mut text) = (zip.by_index(index).unwrap(), String::new());
            file.read_to_string(&mut text).unwrap();
            (file.name().unwrap().to_string(), text)
        };
        (0..count).map(entry).collect()
    }

    /// Hands in a program that logs each run of it.
    pub fn submission_logged(&self, name: &str, script: &str) {
        self.write(&format!("class/{name}"), format!("# {name}\nlog {}\n{script}", self.path("log").display()));
    }

    pub fn runs(&self) -> usize {
        fs::read_to_string(self.path("log")).unwrap_or_default().lines().count()
    }

    pub fn files_of_book(&self) -> usize {
        let names = fs::read_dir(self.0.path()).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(BOOK)).count()
    }
}

#[track_caller]
pub fn rows(run: &Run) -> Vec<Value> {
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[track_caller]
pub fn assert_says(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

pub fn canvas_course() -> Course {
    Course::graded(&[
        ("onestudent_1001_5001_maze.toy", RIGHT),
        ("twostudent_LATE_1002_5002_maze.toy", LOWER_CASE),
        ("threestudent_1003_text.html", "typed"),
        ("anon_Ab12_5004_maze.toy", RIGHT),
        ("7_1005_5005_maze.toy", CRASH),
    ])
}
