//! One student's submission in a temporary folder, beside a suite to grade it on.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::interpreters::python3;
use super::programs::replaced;
use crate::place::Place;
use crate::support::{Run, allowed_on_windows, run_in};

pub struct Submission {
    pub place: Place,
    /// The file or folder that the commands are given, relative to `place`.
    pub path: String,
    /// The suite, relative to `place`. It starts as three small mazes: ALIVE, DEAD and STUCK, in that order.
    pub suite: &'static str,
    /// Replaces the search path of `grade`.
    search_path: Option<PathBuf>,
}

impl Submission {
    /// A single file named `solver.py`.
    pub fn new(source: impl AsRef<[u8]>) -> Self {
        Self::named("solver.py", source)
    }

    pub fn named(name: &str, source: impl AsRef<[u8]>) -> Self {
        let submission = Self::at(name);
        submission.place.write(name, source);
        submission
    }

    /// A download with one student's folder, `class/student`, which has these files.
    pub fn folder(files: &[(&str, String)]) -> Self {
        let submission = Self::at("class");
        for (name, source) in files {
            submission.place.write(&format!("class/student/{name}"), source);
        }
        submission
    }

    fn at(path: &str) -> Self {
        let place = Place::with(&[]);
        std::fs::create_dir(place.0.path().join("small")).unwrap();
        for verdict in ["alive", "dead", "stuck"] {
            let command = format!("generate --rooms 5x4 --seed 1 --verdict {verdict} --fair -o small/{verdict}.txt");
            succeeded(place.run(&command));
        }
        Self { place, path: path.to_owned(), suite: "small", search_path: None }
    }

    /// Uses the cases of `suite new`, and accepts these technicalities in the suite itself.
    pub fn on_full_suite(self, accepted: &[&str]) -> Self {
        self.place.write("suite.ron", full_suite(accepted));
        Self { suite: "suite.ron", ..self }
    }

    /// Makes `grade` search for interpreters in this folder only.
    pub fn with_search_path(self, folder: &Path) -> Self {
        Self { search_path: Some(folder.to_owned()), ..self }
    }

    /// Runs `grade --json` with these further flags, and checks that it succeeds.
    #[track_caller]
    pub fn run_grade(&self, flags: &[&str]) -> Run {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_mazewright"));
        let arguments = [&["grade", self.suite, &self.path, "--json"], flags].concat();
        command.current_dir(self.place.0.path()).args(allowed_on_windows(&arguments));
        if let Some(folder) = &self.search_path {
            command.env("PATH", folder);
        }
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        succeeded(Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) })
    }

    /// The JSON report of `grade`.
    #[track_caller]
    pub fn grade(&self, flags: &[&str]) -> Value {
        self.run_grade(flags).json()
    }

    /// The JSON report of `grade` on a machine that has only Python 3.
    #[track_caller]
    pub fn grade_without_python2(self) -> Value {
        let no_programs = tempfile::tempdir().unwrap();
        self.with_search_path(no_programs.path()).grade(&["--run", &format!("\"{}\" {{}}", python3())])
    }

    /// The student's feedback page, from `grade` with these further flags.
    #[track_caller]
    pub fn feedback(&self, flags: &[&str]) -> String {
        let folder = tempfile::tempdir_in(self.place.0.path()).unwrap();
        self.run_grade(&[&["--feedback", folder.path().to_str().unwrap()], flags].concat());
        let page = Path::new(&self.path).with_extension("html");
        std::fs::read_to_string(folder.path().join(page)).unwrap()
    }

    /// Runs `trace` on the submission with these further arguments.
    pub fn run_trace(&self, arguments: &[&str]) -> Run {
        run_in(self.place.0.path(), &[&["trace", &self.path], arguments].concat(), "")
    }
}

/// The text of the suite that `suite new --seed 1` writes, changed so that it also accepts these technicalities.
pub fn full_suite(accepted: &[&str]) -> String {
    let place = Place::with(&[]);
    succeeded(place.run("suite new -o suite.ron --seed 1"));
    let codes: String = accepted.iter().map(|code| format!("{code:?}, ")).collect();
    replaced(&place.read("suite.ron"), "accept: [", &format!("accept: [{codes}"))
}

#[track_caller]
pub fn succeeded(run: Run) -> Run {
    assert_eq!(run.status, 0, "{}{}", run.out, run.err);
    run
}

/// Checks that a JSON value is a string with `part` in it.
#[track_caller]
pub fn assert_contains(text: &Value, part: &str) {
    assert!(text.as_str().is_some_and(|text| text.contains(part)), "{part:?} is not in {text}");
}

/// Checks each field of `expected` against the same field of `report`, and shows the whole report if one differs.
#[track_caller]
pub fn assert_fields(report: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(report.get(name), Some(value), "the field {name:?} differs in {report:#}");
    }
}

/// The code of each review item in a report, with the points that accepting it would give.
pub fn review_items(report: &Value) -> Vec<(&str, Option<f64>)> {
    let items = report["review"].as_array().unwrap();
    items.iter().map(|item| (item["code"].as_str().unwrap(), item["points_if_accepted"].as_f64())).collect()
}
