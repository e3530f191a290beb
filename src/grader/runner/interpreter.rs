//! The command that programs are run with.

use std::path::{Path, PathBuf};

use super::RunError;
use crate::fs::disk;

pub const DEFAULT_COMMAND: &str = if cfg!(windows) { "python {}" } else { "python3 {}" };
const PLACEHOLDER: &str = "{}";
/// No command can hold this, so it can stand for a backslash while the words are split.
const MASK: &str = "\0";
/// What is submitted beside a program in any language.
const DOCUMENTS: [&str; 12] = ["txt", "md", "pdf", "doc", "docx", "png", "jpg", "csv", "html", "ron", "tgz", "gz"];

/// Its words are as a shell would split them, but no shell ever sees them. On Windows a backslash escapes nothing.
#[derive(Clone, Debug)]
pub struct Interpreter {
    words: Vec<String>,
}

impl Interpreter {
    pub fn parse(command: &str) -> Result<Self, RunError> {
        let Some(mut words) = split(command, cfg!(windows)).filter(|words| !words.is_empty()) else {
            return Err(RunError::Setup(format!(
                "the command {command:?} is empty or has an unclosed quote. Give one such as '{DEFAULT_COMMAND}'."
            )));
        };
        if !words.iter().any(|word| word.contains(PLACEHOLDER)) {
            words.push(PLACEHOLDER.to_owned());
        }
        // Programs run in folders of their own, where a relative path would lead nowhere.
        if words[0].contains(std::path::is_separator) && !words[0].contains(PLACEHOLDER) {
            words[0] = std::path::absolute(&words[0])?.display().to_string();
        }
        Ok(Self { words })
    }

    /// A mistyped command is best refused before it takes the place of a gradebook's own.
    pub fn check_installed(&self) -> Result<(), RunError> {
        if self.is_direct() || self.is_installed() || self.through_launcher().is_some() {
            return Ok(());
        }
        Err(RunError::Setup(format!(
            "cannot start \"{}\": there is no such program. Install it, or name another command to run programs \
             with. A path with spaces needs double quotes.",
            self.words[0]
        )))
    }

    fn is_installed(&self) -> bool {
        which::which(&self.words[0]).is_ok()
    }

    /// What stands in for the default command where that finds no Python 3. On Windows, Python's installer puts only
    /// its launcher on the search path.
    pub(super) fn through_launcher(&self) -> Option<Self> {
        let launcher = self.with_python(&["py", "-3"]);
        (self.to_string() == DEFAULT_COMMAND && launcher.is_installed()).then_some(launcher)
    }

    pub fn is_python(&self) -> bool {
        self.python_word().is_some()
    }

    /// Whether a file in a submission is a program for this command.
    pub fn is_program(&self, name: &str) -> bool {
        let extension = disk::extension(Path::new(name));
        if self.is_python() { extension == "py" } else { !DOCUMENTS.contains(&extension.as_str()) }
    }

    /// Whether the program itself is what is started, by its `#!` line.
    pub(super) fn is_direct(&self) -> bool {
        self.words[0].contains(PLACEHOLDER)
    }

    /// Whether it is a Python that the search path finds, which may be a slow shim for the real one.
    pub(super) fn is_python_on_path(&self) -> bool {
        self.python_word() == Some(0) && !Path::new(&self.words[0]).is_absolute()
    }

    /// With `python` in place of its own Python, and of the flag that tells the launcher a version.
    pub(super) fn with_python(&self, python: &[&str]) -> Self {
        let mut other = self.clone();
        if let Some(index) = self.python_word() {
            let is_version = |flag: &String| ["-2", "-3", "-V:"].iter().any(|start| flag.starts_with(start));
            let has_version = self.starts_with_launcher() && self.words.get(1).is_some_and(is_version);
            other.words.splice(index..=index + usize::from(has_version), python.iter().map(|&word| word.to_owned()));
        }
        other
    }

    /// The leading dot keeps a name that starts with a dash from being taken for a flag.
    pub(super) fn words_for(&self, file_name: &str) -> Vec<String> {
        self.words.iter().map(|word| word.replace(PLACEHOLDER, &format!("./{file_name}"))).collect()
    }

    /// The files and folders that the command names.
    pub(super) fn paths(&self) -> Vec<PathBuf> {
        let named = self.words.iter().map(PathBuf::from).filter(|path| path.is_absolute());
        named.chain(which::which(&self.words[0])).collect()
    }

    fn python_word(&self) -> Option<usize> {
        if self.starts_with_launcher() {
            return Some(0);
        }
        self.words.iter().rposition(|word| program_name(word).starts_with("python"))
    }

    fn starts_with_launcher(&self) -> bool {
        ["py", "py.exe"].contains(&program_name(&self.words[0]).as_str())
    }
}

fn program_name(word: &str) -> String {
    disk::file_name(Path::new(word)).to_lowercase()
}

fn split(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    if !keeps_backslashes {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', MASK))?;
    Some(words.iter().map(|word| word.replace(MASK, "\\")).collect())
}

impl std::fmt::Display for Interpreter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.words.join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes_however_it_is_quoted() {
        for (command, path) in [
            (r"C:\Python\python.exe {}", r"C:\Python\python.exe"),
            (r#""C:\Users\O'Neil B\python.exe" {}"#, r"C:\Users\O'Neil B\python.exe"),
            (r"'\\server\a b\python.exe' {}", r"\\server\a b\python.exe"),
        ] {
            assert_eq!(split(command, true).unwrap(), [path, "{}"]);
        }
        assert_eq!(split(r"my\ python {}", false).unwrap(), ["my python", "{}"]);
    }

    #[test]
    fn another_python_takes_the_place_of_the_launcher_and_its_version() {
        for (command, with_python2) in [
            ("py -3.11 -O {}", "py -2 -O {}"),
            ("PY.EXE -V:3.12", "py -2 {}"),
            ("py", "py -2 {}"),
            ("Python.exe -3 {}", "py -2 -3 {}"),
            ("nice python3 {}", "nice py -2 {}"),
            ("run --language py {}", "run --language py {}"),
        ] {
            assert_eq!(Interpreter::parse(command).unwrap().with_python(&["py", "-2"]).to_string(), with_python2);
        }
    }
}
