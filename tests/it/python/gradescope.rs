//! Runs an exported autograder as Gradescope does, in a temporary folder.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use super::interpreters::python2;
use super::submission::{Submission, succeeded};
use crate::place::Place;
use crate::support::run_in;

pub struct Gradescope {
    pub root: Place,
}

impl Gradescope {
    /// Unpacks an autograder's zip, ready for one submission.
    pub fn new(zip: &Path) -> Self {
        let gradescope = Self { root: Place::with(&[("submission_metadata.json", "{}")]) };
        fs::set_permissions(gradescope.path(""), Permissions::from_mode(0o755)).unwrap();
        for folder in ["submission", "results"] {
            fs::create_dir(gradescope.path(folder)).unwrap();
        }
        zip::ZipArchive::new(File::open(zip).unwrap()).unwrap().extract(gradescope.path("source")).unwrap();
        fs::copy(gradescope.path("source/run_autograder"), gradescope.path("run_autograder")).unwrap();
        gradescope.point_to_python2();
        gradescope
    }

    /// On Gradescope, `setup.sh` installs Python 2 for the whole system. Here the rules get its full path instead.
    fn point_to_python2(&self) {
        let mut rules: Value = serde_json::from_str(&self.root.read("source/suite.json")).unwrap();
        for python in rules["pythons"].as_array_mut().unwrap() {
            if python == "python2" {
                *python = python2().into();
            }
        }
        self.root.write("source/suite.json", rules.to_string());
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.0.path().join(name)
    }

    /// Copies a file or a folder into the submission.
    pub fn upload(&self, path: &Path) {
        assert!(Command::new("cp").arg("-R").arg(path).arg(self.path("submission")).status().unwrap().success());
    }

    /// Runs the autograder and returns its `results.json`.
    pub fn run(&self) -> Value {
        let output = Command::new("bash").arg(self.path("run_autograder")).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        serde_json::from_str(&self.root.read("results/results.json")).unwrap()
    }
}

/// Exports a suite in `place` as an autograder with these further flags, and returns the path of its zip.
pub fn export_autograder(place: &Place, suite: &str, flags: &[&str]) -> PathBuf {
    let export = ["suite", "export", suite, "--gradescope", "-o", "autograder.zip", "--force"];
    succeeded(run_in(place.0.path(), &[&export, flags].concat(), ""));
    place.0.path().join("autograder.zip")
}

impl Submission {
    /// The results that the suite's autograder, exported with these flags, gives this submission.
    pub fn autograde(&self, flags: &[&str]) -> Value {
        let gradescope = Gradescope::new(&export_autograder(&self.place, self.suite, flags));
        gradescope.upload(&self.place.0.path().join(&self.path));
        gradescope.run()
    }
}

/// The output of the last test in an autograder's results, which is the suite's last case.
pub fn last_output(results: &Value) -> &Value {
    &results["tests"].as_array().unwrap().last().unwrap()["output"]
}
