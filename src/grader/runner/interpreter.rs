//! Parses the command that runs a program, such as `python3 {}`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::RunError;
use super::readable_paths::with_installation;
use crate::fs::disk;

pub const DEFAULT_COMMAND: &str = if cfg!(windows) { "python {}" } else { "python3 {}" };
const PLACEHOLDER: &str = "{}";
/// Replaces each backslash while a Windows command is split into words. No real command contains this character.
const BACKSLASH_MASK: &str = "\0";
/// The folders in which python.org's installer and Homebrew put Python on macOS.
const MACOS_PYTHON_FOLDERS: [&str; 2] = ["/usr/local/bin", "/opt/homebrew/bin"];
/// The extensions of submitted files that are not programs in any language.
const DOCUMENT_EXTENSIONS: [&str; 12] =
    ["txt", "md", "pdf", "doc", "docx", "png", "jpg", "csv", "html", "ron", "tgz", "gz"];

/// A command, split into words as a shell would split it. It is never given to a shell. On Windows a backslash is an
/// ordinary character.
#[derive(Clone, Debug)]
pub struct Interpreter {
    words: Vec<String>,
}

impl Interpreter {
    /// Parses `command`. If it has no `{}`, the program's file becomes its last argument.
    pub fn parse(command: &str) -> Result<Self, RunError> {
        let Some(mut words) = split(command, cfg!(windows)).filter(|words| !words.is_empty()) else {
            return Err(RunError::Setup(format!(
                "the command {command:?} is empty or has an unclosed quote. Give one such as '{DEFAULT_COMMAND}'."
            )));
        };
        if !words.iter().any(|word| word.contains(PLACEHOLDER)) {
            words.push(PLACEHOLDER.to_owned());
        }
        // Each program runs in its own folder, where a relative path to the interpreter would not work.
        if words[0].contains(std::path::is_separator) && !words[0].contains(PLACEHOLDER) {
            words[0] = std::path::absolute(&words[0])?.display().to_string();
        }
        Ok(Self { words })
    }

    /// Returns an error if the command's program does not exist. This catches a typo before a gradebook stores it.
    pub fn check_installed(&self) -> Result<(), RunError> {
        if self.runs_program_directly() || self.is_installed() || self.windows_launcher_fallback().is_some() {
            return Ok(());
        }
        Err(RunError::Setup(format!(
            "cannot start \"{}\": there is no such program. Install it, or choose another command for running \
             programs. A path with spaces needs double quotes.",
            self.words[0]
        )))
    }

    fn is_installed(&self) -> bool {
        find_program(&self.words[0]).is_some()
    }

    /// Returns `py -3 {}` if this is the default command and `py` is installed. On Windows, Python's installer puts
    /// only that launcher on the search path.
    pub(super) fn windows_launcher_fallback(&self) -> Option<Self> {
        let launcher = self.with_python(&["py", "-3"]);
        (self.to_string() == DEFAULT_COMMAND && launcher.is_installed()).then_some(launcher)
    }

    pub fn is_python(&self) -> bool {
        self.python_word_index().is_some()
    }

    /// Returns true if a submitted file with this name is a program that this command can run.
    pub fn is_program(&self, name: &str) -> bool {
        let extension = disk::extension(Path::new(name));
        if self.is_python() { extension == "py" } else { !DOCUMENT_EXTENSIONS.contains(&extension.as_str()) }
    }

    /// Returns true if the command starts the student's file itself, which then needs a `#!` line.
    pub(super) fn runs_program_directly(&self) -> bool {
        self.words[0].contains(PLACEHOLDER)
    }

    /// Returns true if the command is a Python from the search path. Such a command may be a slow wrapper, as pyenv's
    /// are.
    pub(super) fn is_python_on_path(&self) -> bool {
        self.python_word_index() == Some(0) && !Path::new(&self.words[0]).is_absolute()
    }

    /// Returns this command with its Python replaced by `python`. A version flag of the `py` launcher is replaced too.
    pub(super) fn with_python(&self, python: &[&str]) -> Self {
        let mut other = self.clone();
        if let Some(index) = self.python_word_index() {
            let is_version = |flag: &String| ["-2", "-3", "-V:"].iter().any(|start| flag.starts_with(start));
            let has_version = self.starts_with_launcher() && self.words.get(1).is_some_and(is_version);
            other.words.splice(index..=index + usize::from(has_version), python.iter().map(|&word| word.to_owned()));
        }
        other
    }

    /// Returns the words that run `file_name`. The name gets a leading `./`, so that it cannot be mistaken for a flag.
    pub(super) fn words_for(&self, file_name: &str) -> Vec<String> {
        self.words.iter().map(|word| word.replace(PLACEHOLDER, &format!("./{file_name}"))).collect()
    }

    /// Returns the files, folders and programs that the command names, with the programs' installations. A name may be
    /// part of a word, as in `--library=/path` or a script for `sh -c`.
    pub(super) fn needed_paths(&self) -> Vec<PathBuf> {
        self.paths_named(|_| true)
    }

    /// Returns the needed paths that are only programs: the first word, and those on the search path.
    pub(super) fn program_paths(&self) -> Vec<PathBuf> {
        self.paths_named(|name| name == self.words[0] || !name.contains('/'))
    }

    fn paths_named(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let parts = self.words.iter().flat_map(|word| names_in(word)).filter(|name| is_wanted(name));
        let mut paths = Vec::new();
        // A script in any language may start Python.
        for name in parts.chain(["python3"]) {
            let named = if name.contains('/') { Some(PathBuf::from(name)) } else { find_program(name) };
            paths.extend(named.iter().flat_map(|path| with_installation(path)));
        }
        paths
    }

    fn python_word_index(&self) -> Option<usize> {
        if self.starts_with_launcher() {
            return Some(0);
        }
        self.words.iter().rposition(|word| program_name(word).starts_with("python"))
    }

    fn starts_with_launcher(&self) -> bool {
        ["py", "py.exe"].contains(&program_name(&self.words[0]).as_str())
    }
}

/// Returns the parts of `word` that may name a file or a program. An existing path is kept whole, so that naming
/// `/notes old` does not also name `/notes`.
fn names_in(word: &str) -> Vec<&str> {
    let is_path = |text: &str| Path::new(text).is_absolute() && Path::new(text).exists();
    if is_path(word) {
        return vec![word];
    }
    // The separators that bind least come first.
    let separator = [';', '"', '\'', '=', ':', ' '].into_iter().find(|&separator| word.contains(separator));
    separator.map_or(vec![word], |separator| word.split(separator).flat_map(names_in).collect())
}

/// Returns the search path for programs.
pub(super) fn search_path() -> OsString {
    let path = std::env::var_os("PATH").unwrap_or_default();
    if cfg!(target_os = "macos") { with_macos_pythons(path) } else { path }
}

/// Adds the usual folders of Python to a search path that lacks them, as it does in an app that the Finder started.
/// They go before `/usr/bin`, whose `python3` may only offer to install the developer tools.
fn with_macos_pythons(path: OsString) -> OsString {
    let mut folders: Vec<PathBuf> = std::env::split_paths(&path).collect();
    for folder in MACOS_PYTHON_FOLDERS.map(PathBuf::from) {
        if let Some(system) = folders.iter().position(|known| known == Path::new("/usr/bin"))
            && !folders.contains(&folder)
        {
            folders.insert(system, folder);
        }
    }
    std::env::join_paths(folders).unwrap_or(path)
}

pub(super) fn find_program(name: &str) -> Option<PathBuf> {
    which::which_in(name, Some(search_path()), std::env::temp_dir()).ok()
}

fn program_name(word: &str) -> String {
    disk::file_name(Path::new(word)).to_lowercase()
}

fn split(command: &str, keeps_backslashes: bool) -> Option<Vec<String>> {
    if !keeps_backslashes {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', BACKSLASH_MASK))?;
    Some(words.iter().map(|word| word.replace(BACKSLASH_MASK, "\\")).collect())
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

    #[cfg(unix)]
    #[test]
    fn the_pythons_of_macos_come_after_the_users_own_and_before_the_systems() {
        assert_eq!(with_macos_pythons("/usr/bin:/bin".into()), "/usr/local/bin:/opt/homebrew/bin:/usr/bin:/bin");
        let own = "/venv/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin";
        assert_eq!(with_macos_pythons(own.into()), own);
    }

    #[cfg(unix)]
    #[test]
    fn a_path_with_a_space_does_not_name_the_folder_before_the_space() {
        let top = tempfile::tempdir().unwrap();
        let [private, named] = ["notes", "notes old"].map(|name| top.path().join(name));
        for folder in [&private, &named] {
            std::fs::create_dir(folder).unwrap();
        }
        for command in ["run 'PATH'", "env 'LIBRARY=/usr:PATH' run", r#"sh -c 'cd /usr; run "PATH" {}'"#] {
            let needed = Interpreter::parse(&command.replace("PATH", named.to_str().unwrap())).unwrap().needed_paths();
            assert!(needed.contains(&named) && !needed.contains(&private), "{command}: {needed:?}");
        }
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
