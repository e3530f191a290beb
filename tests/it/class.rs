//! A class to grade, with programs in the toy language.

use std::fs;

use serde_json::Value;

use crate::support::*;
use crate::toy;
pub use crate::toy::{GUESS, LOWER_CASE, RIGHT};

pub const WITH_LENGTH: &str = "solve maze.txt\nadd-length maze.txt\n";

pub struct Class {
    pub folder: tempfile::TempDir,
    /// The command that runs the programs.
    pub command: String,
}

impl Class {
    /// Makes a class with these files, and a suite of the handout's example and its `DEAD` and `STUCK` variations.
    pub fn new(files: &[(&str, &str)]) -> Self {
        let class = Self { folder: tempfile::tempdir().unwrap(), command: toy::command() };
        for name in ["example/maze.txt", "rules/dead.txt", "rules/stuck.txt"] {
            class.write(&format!("suite/{}", name.replace('/', "-")), &load(name).to_string());
        }
        for (name, text) in files {
            class.write(name, text);
        }
        class
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        run_in(self.folder.path(), &[&["grade", "--run", &self.command], arguments].concat(), "")
    }

    pub fn grade(&self, arguments: &[&str]) -> Vec<Value> {
        let run = self.run(&[&["--json"], arguments].concat());
        assert_eq!(run.status, 0, "{}", run.err);
        run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}
