//! One program on one maze, in a folder of its own.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, Ending};
use super::{Error, PreparedCase, Source, python};
use crate::formats::disk;
use crate::formats::grader::{ANSWER_FILE, MAZE_FILE};
use crate::maze::Verdict;
use crate::progress::Progress;

pub const DEFAULT_COMMAND: &str = if cfg!(windows) { "python {}" } else { "python3 {}" };
/// Stands in for each module that would open a window.
pub const NO_WINDOW: &str = include_str!("../../assets/grading/no_window.py");
pub const WINDOW_MODULES: [&str; 3] = ["turtle.py", "Tkinter.py", "tkinter.py"];
const PYTHON2_NAMES: [&str; 3] = ["python2", "python2.7", "python"];
const MAX_ANSWER_BYTES: u64 = 4096;
const MAX_WORD_CHARS: usize = 60;
const PROBE_LIMIT: Duration = Duration::from_secs(30);

pub struct Runner {
    command: Vec<String>,
    /// Which of the command's words is a Python 3, if any is.
    python: Option<usize>,
    python2: OnceLock<Option<Vec<String>>>,
    timeout: Option<Duration>,
    stand_ins: TempDir,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Pass,
    Wrong,
    Crash,
    Timeout,
    NoAnswer,
    NeedsPython2,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub outcome: Outcome,
    /// The first word of the answer file.
    pub got: Option<String>,
    /// The first number after it.
    pub length: Option<usize>,
    pub note: Option<String>,
    /// The end of the error output.
    pub errors: String,
}

/// A file to run, the files that it may import, and the command to run it with.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub source: &'a Source,
    pub modules: &'a [Source],
    pub command: &'a [String],
}

impl Runner {
    /// `command` is split into arguments as a shell would split it, but no shell ever sees it.
    pub fn new(command: &str, timeout: Option<Duration>) -> Result<Self, Error> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let mut words = words.ok_or_else(|| {
            Error::Setup(format!(
                "the command {command:?} is empty or has an unclosed quote. Give one such as '{DEFAULT_COMMAND}'."
            ))
        })?;
        if !words.iter().any(|word| word.contains("{}")) {
            words.push("{}".to_owned());
        }
        // Programs run in folders of their own, where a relative path would lead nowhere.
        if words[0].contains('/') && !words[0].contains("{}") {
            words[0] = std::path::absolute(&words[0]).map_err(no_folder)?.display().to_string();
        }
        let is_python3 = |word: &String| {
            disk::file_name(Path::new(word))
                .strip_prefix("python")
                .is_some_and(|version| version.is_empty() || version.starts_with('3'))
        };
        let stand_ins = tempfile::tempdir().map_err(no_folder)?;
        WINDOW_MODULES
            .iter()
            .try_for_each(|name| fs::write(stand_ins.path().join(name), NO_WINDOW))
            .map_err(no_folder)?;
        let runner = Self {
            python: words.iter().rposition(is_python3),
            command: words,
            python2: OnceLock::new(),
            timeout,
            stand_ins,
        };
        if runner.python.is_some() {
            runner.probe(&runner.command, "")?;
        }
        Ok(runner)
    }

    pub fn command(&self) -> &[String] {
        &self.command
    }

    pub fn runs_python3(&self) -> bool {
        self.python.is_some()
    }

    fn runs_python(&self) -> bool {
        self.command.iter().any(|word| disk::file_name(Path::new(word)).starts_with("python"))
    }

    /// Whether a file in a folder of submissions is a program for this command.
    pub fn is_source(&self, name: &str) -> bool {
        let extension = disk::extension(Path::new(name));
        if self.runs_python() {
            return extension == "py";
        }
        !["txt", "md", "pdf", "doc", "docx", "png", "jpg", "csv", "html", "ron"].contains(&extension.as_str())
    }

    /// The command with Python 2 in place of Python 3, if one is installed and works.
    pub fn python2(&self) -> Option<&[String]> {
        let find = || {
            let index = self.python?;
            let commands = PYTHON2_NAMES
                .map(|name| [&self.command[..index], &[name.to_owned()], &self.command[index + 1..]].concat());
            commands
                .into_iter()
                .find(|command| self.probe(command, "import sys\nsys.exit(sys.version_info[0] != 2)\n").is_ok())
        };
        self.python2.get_or_init(find).as_deref()
    }

    pub fn attempt(
        &self,
        program: Program<'_>,
        question: &PreparedCase,
        progress: &Progress,
    ) -> Result<Attempt, Error> {
        let limit = self.timeout.unwrap_or(question.time_limit());
        let (ending, answer) = self.execute(program, &question.bytes, limit, progress)?;
        progress.check()?;
        Ok(Attempt::judge(ending, &answer.unwrap_or_default(), question.expected(), limit))
    }

    /// An interpreter can be there and still not work, and that must not look like every student's crash.
    fn probe(&self, command: &[String], code: &str) -> Result<(), Error> {
        let source = Source { name: "probe.py".to_owned(), bytes: code.into() };
        let (ending, _) =
            self.execute(Program { source: &source, modules: &[], command }, b"", PROBE_LIMIT, &Progress::default())?;
        if ending.status.is_some_and(|status| status.success()) {
            return Ok(());
        }
        Err(Error::Setup(format!(
            "`{}` cannot run even an empty program. Mend the command or its interpreter.\n{}",
            command.join(" "),
            ending.errors.trim()
        )))
    }

    fn execute(
        &self,
        program: Program<'_>,
        maze: &[u8],
        limit: Duration,
        progress: &Progress,
    ) -> Result<(Ending, Option<String>), Error> {
        let root = tempfile::Builder::new().prefix("mazewright-").tempdir().map_err(no_folder)?;
        let place = |source: &Source| {
            let path = root.path().join(&source.name);
            fs::create_dir_all(disk::folder_of(&path))?;
            fs::write(&path, if self.runs_python() { python::readable(&source.bytes) } else { (&source.bytes).into() })
                .map(|()| path)
        };
        let file = place(program.source).map_err(no_folder)?;
        // A module whose name cannot be written is that student's trouble, and must not stop the class.
        program.modules.iter().for_each(|module| drop(place(module)));
        let folder = disk::folder_of(&file);
        fs::write(folder.join(MAZE_FILE), maze).map_err(no_folder)?;
        let is_executable = program.command[0].contains("{}");
        #[cfg(unix)]
        if is_executable {
            fs::set_permissions(&file, std::os::unix::fs::PermissionsExt::from_mode(0o755)).map_err(no_folder)?;
        }

        // The leading dot keeps a name that starts with a dash from being taken for a flag.
        let words: Vec<String> = program
            .command
            .iter()
            .map(|word| word.replace("{}", &format!("./{}", program.source.file_name())))
            .collect();
        let (answer, mut in_time) = (folder.join(ANSWER_FILE), true);
        let ending = loop {
            let mut command =
                Command::new(if is_executable { folder.join(&words[0]) } else { words[0].clone().into() });
            command
                .args(&words[1..])
                .current_dir(folder)
                .env("PYTHONPATH", self.stand_ins.path())
                .env("PYTHONDONTWRITEBYTECODE", "1");
            command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
            match process::run(command, limit, progress, || in_time = answer.exists()) {
                // Another thread's child held the new file open for a moment.
                Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => std::thread::yield_now(),
                ending => break ending,
            }
        };
        let mut ending = ending.map_err(|error| {
            Error::Setup(format!(
                "cannot start {:?}: {error}. Install it, or name another command to run programs with.",
                words[0]
            ))
        })?;
        // The folder's name differs from run to run, and would make one error look like many.
        ending.errors = ending.errors.replace(&format!("{}/", folder.display()), "");
        Ok((ending, in_time.then(|| read_answer(&answer)).flatten()))
    }
}

impl Attempt {
    pub fn not_run(outcome: Outcome) -> Self {
        Self { outcome, got: None, length: None, note: None, errors: String::new() }
    }

    /// The verdict that it gave in any letter case, or `None` if it gave none.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::ALL
            .into_iter()
            .find(|verdict| self.got.as_ref().is_some_and(|got| got.eq_ignore_ascii_case(&verdict.to_string())))
    }

    fn judge(ending: Ending, answer: &str, expected: Verdict, limit: Duration) -> Self {
        let (right, mut words) = (expected.to_string(), answer.split_whitespace());
        let got: Option<String> = words.next().map(|word| word.chars().take(MAX_WORD_CHARS).collect());
        let length =
            words.flat_map(|word| word.split(|c: char| !c.is_ascii_digit())).find_map(|digits| digits.parse().ok());
        let (trouble, how) = match ending.status {
            None => (Some(Outcome::Timeout), format!("was stopped after {} s", limit.as_secs_f64())),
            Some(status) if status.success() => (None, String::new()),
            Some(_) if ending.errors.contains("EOFError") => {
                (Some(Outcome::Crash), "asked for input, and there is none".to_owned())
            }
            Some(_) if ending.errors.contains("MemoryError") => (Some(Outcome::Crash), "ran out of memory".to_owned()),
            Some(status) => (Some(Outcome::Crash), format!("ended with an error ({status})")),
        };
        let (outcome, note) = match (&got, trouble) {
            (Some(got), _) if *got == right => {
                (Outcome::Pass, trouble.map(|_| format!("It wrote the right answer, and then {how}.")))
            }
            (Some(got), _) if got.eq_ignore_ascii_case(&right) => {
                (Outcome::Wrong, Some(format!("The letter case is wrong: write {right} in capitals.")))
            }
            (Some(got), _) if got.contains(&right) => {
                (Outcome::Wrong, Some(format!("The first word must be {right} alone, with nothing joined to it.")))
            }
            (Some(_), None) => (Outcome::Wrong, None),
            (Some(_), Some(_)) => (Outcome::Wrong, Some(format!("It wrote that answer, and then {how}."))),
            (None, Some(trouble)) => (trouble, Some(format!("It {how}."))),
            (None, None) if ending.output.contains(&right) => {
                (Outcome::NoAnswer, Some(format!("It printed the answer, but must write it to {ANSWER_FILE}.")))
            }
            (None, None) => (Outcome::NoAnswer, Some(format!("It left {ANSWER_FILE} missing or empty."))),
        };
        Self { outcome, got, length, note, errors: ending.errors }
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::NoAnswer => "no-answer",
            Self::NeedsPython2 => "needs-python2",
        })
    }
}

/// Only a plain file counts: a pipe would hang the grader, and a link could show it another file.
fn read_answer(path: &Path) -> Option<String> {
    let mut bytes = Vec::new();
    fs::symlink_metadata(path).ok().filter(fs::Metadata::is_file)?;
    fs::File::open(path).ok()?.take(MAX_ANSWER_BYTES).read_to_end(&mut bytes).ok()?;
    Some(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

fn no_folder(error: io::Error) -> Error {
    Error::Setup(format!(
        "cannot prepare a folder to run programs in: {error}. Check the temporary folder and its free space."
    ))
}
