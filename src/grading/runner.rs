//! One program on one maze, in a folder of its own.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::attempt::{Attempt, Written};
use super::containment::Containment;
use super::process::{self, Ending};
use super::review::Leniencies;
use super::{Error, PreparedCase, Source, python};
use crate::formats::disk;
use crate::formats::grader::{ANSWER_FILE, MAZE_FILE};
use crate::maze::ReviewCode;
use crate::progress::Progress;

pub const DEFAULT_COMMAND: &str = if cfg!(windows) { "python {}" } else { "python3 {}" };
/// Stands in for each module that would open a window.
pub const NO_WINDOW: &str = include_str!("../../assets/grading/no_window.py");
pub const WINDOW_MODULES: [&str; 3] = ["turtle.py", "Tkinter.py", "tkinter.py"];
const PYTHON2_NAMES: [&str; 3] = ["python2", "python2.7", "python"];
const MAX_ANSWER_BYTES: u64 = 4096;
const MAX_OTHER_FILES: usize = 20;
/// How many prompts get an answer.
pub const MAX_PROMPTS: usize = 10_000;
const LENIENCIES: &str = include_str!("../../assets/grading/sitecustomize.py");
const PROBE_LIMIT: Duration = Duration::from_secs(30);

pub struct Runner {
    command: Vec<String>,
    /// Which of the command's words is a Python 3, if any is.
    python: Option<usize>,
    python2: OnceLock<Option<Vec<String>>>,
    timeout: Option<Duration>,
    /// Holds a folder for each run.
    runs: TempDir,
    containment: Option<Containment>,
}

/// A file to run, the files that it may import, and the command to run it with.
#[derive(Clone, Copy)]
pub struct Program<'a> {
    pub source: &'a Source,
    pub modules: &'a [Source],
    pub command: &'a [String],
}

/// What a run gets besides the program's files.
struct Setting<'a> {
    maze: &'a [u8],
    /// What is typed at each prompt.
    typed: &'a str,
    leniencies: &'a Leniencies,
    limit: Duration,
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
        let runner = Self {
            python: words.iter().rposition(is_python3),
            command: words,
            python2: OnceLock::new(),
            timeout,
            runs: tempfile::Builder::new().prefix("mazewright-").tempdir().map_err(no_folder)?,
            containment: None,
        };
        if runner.python.is_some() {
            runner.probe(&runner.command, "")?;
        }
        Ok(runner)
    }

    /// Keeps programs from `hidden` and from each other. Returns false, and changes nothing, if the command cannot work so.
    pub fn contain(&mut self, hidden: &[PathBuf]) -> bool {
        let try_empty = |runner: &Self| {
            let ending = runner.run_code(&runner.command, "").ok()?;
            Some((ending.status, if ending.succeeded() { String::new() } else { ending.errors }))
        };
        let free = try_empty(self);
        let containment = Containment::new(&[hidden, &[self.runs.path().to_owned()]].concat(), &self.command);
        if containment.around(self.runs.path(), || Ok(())).is_err() {
            return false;
        }
        self.containment = Some(containment);
        // An empty program need not succeed in every language, but it must end in the same way.
        if try_empty(self) != free {
            self.containment = None;
        }
        self.containment.is_some()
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
        leniencies: &Leniencies,
        progress: &Progress,
    ) -> Result<Attempt, Error> {
        let limit = self.timeout.unwrap_or(question.time_limit());
        let name = format!("{MAZE_FILE}\n");
        let typed = if leniencies.contains(&ReviewCode::MazePath) { &name } else { "" };
        let setting = Setting { maze: &question.bytes, typed, leniencies, limit };
        let (mut ending, mut written) = self.execute(program, &setting, progress)?;
        if ending.wanted_input() && written.answer.trim().is_empty() {
            (ending, written) = self.execute(program, &Setting { typed: "\n", ..setting }, progress)?;
        }
        progress.check()?;
        Ok(Attempt::judge(ending, &written, question.expected(), limit))
    }

    /// An interpreter can be there and still not work, and that must not look like every student's crash.
    fn probe(&self, command: &[String], code: &str) -> Result<(), Error> {
        let ending = self.run_code(command, code)?;
        if ending.succeeded() {
            return Ok(());
        }
        Err(Error::Setup(format!(
            "`{}` cannot run even an empty program. Mend the command or its interpreter.\n{}",
            command.join(" "),
            ending.errors.trim()
        )))
    }

    fn run_code(&self, command: &[String], code: &str) -> Result<Ending, Error> {
        let source = Source { name: "probe.py".to_owned(), bytes: code.into() };
        let setting = Setting { maze: b"", typed: "", leniencies: &Leniencies::new(), limit: PROBE_LIMIT };
        let (ending, _) =
            self.execute(Program { source: &source, modules: &[], command }, &setting, &Progress::default())?;
        Ok(ending)
    }

    fn execute(
        &self,
        program: Program<'_>,
        setting: &Setting<'_>,
        progress: &Progress,
    ) -> Result<(Ending, Written), Error> {
        // The program's folder has a parent of its own, so what it does to `..` touches no other run.
        let root = tempfile::tempdir_in(&self.runs).map_err(no_folder)?;
        let [work, stand_ins, input] = ["work", "stand-ins", "input"].map(|name| root.path().join(name));
        write_stand_ins(&stand_ins, setting.leniencies).map_err(no_folder)?;
        fs::write(&input, setting.typed.repeat(MAX_PROMPTS)).map_err(no_folder)?;
        let place = |source: &Source| {
            let path = work.join(&source.name);
            fs::create_dir_all(disk::folder_of(&path))?;
            fs::write(&path, if self.runs_python() { python::readable(&source.bytes) } else { (&source.bytes).into() })
                .map(|()| path)
        };
        let file = place(program.source).map_err(no_folder)?;
        // A module whose name cannot be written is that student's trouble, and must not stop the class.
        program.modules.iter().for_each(|module| drop(place(module)));
        let folder = disk::folder_of(&file);
        fs::write(folder.join(MAZE_FILE), setting.maze).map_err(no_folder)?;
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
            .chain(setting.leniencies.get(&ReviewCode::MazePath).map(|_| MAZE_FILE.to_owned()))
            .collect();
        let codes: Vec<&str> = setting.leniencies.iter().map(|code| code.code()).collect();
        let given = disk::list(folder)?;
        let (answer, mut in_time) = (folder.join(ANSWER_FILE), true);
        let ending = loop {
            let mut command =
                Command::new(if is_executable { folder.join(&words[0]) } else { words[0].clone().into() });
            command
                .args(&words[1..])
                .current_dir(folder)
                .stdin(fs::File::open(&input).map_err(no_folder)?)
                .env("PYTHONPATH", &stand_ins)
                .env("MAZEWRIGHT_LENIENCIES", codes.join(" "))
                .env("PYTHONDONTWRITEBYTECODE", "1");
            command.env("TMPDIR", root.path()).env("XDG_CACHE_HOME", root.path());
            for variable in ["DISPLAY", "WAYLAND_DISPLAY", "PWD", "OLDPWD"] {
                command.env_remove(variable);
            }
            let child = match &self.containment {
                Some(containment) => containment.around(root.path(), || process::start(command)),
                None => process::start(command),
            };
            match child.and_then(|child| process::finish(child, setting.limit, progress, || in_time = answer.exists()))
            {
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
        let mut others = disk::list(folder).unwrap_or_default();
        others.retain(|path| !given.contains(path) && *path != answer);
        let written = Written {
            answer: in_time.then(|| read_answer(&answer)).flatten().unwrap_or_default(),
            others: others.iter().take(MAX_OTHER_FILES).filter_map(|path| read_answer(path)).collect(),
        };
        Ok((ending, written))
    }
}

fn write_stand_ins(folder: &Path, leniencies: &Leniencies) -> io::Result<()> {
    fs::create_dir(folder)?;
    if !leniencies.is_empty() {
        fs::write(folder.join("sitecustomize.py"), LENIENCIES)?;
    }
    WINDOW_MODULES.iter().try_for_each(|name| fs::write(folder.join(name), NO_WINDOW))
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
