//! Starts a program with one interpreter, and collects what it did.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::containment::Containment;
use super::folder::{RunFolder, has_room};
use super::process::{self, Finished};
use super::watchdog::Watchdog;
use super::{Ending, Interpreter, Run, RunError, RunRequest};
use crate::formats::MAZE_FILE;
use crate::fs::disk;
use crate::progress::Progress;
use crate::suite::Technicality;

/// These would let a program open a window, or tell it where the grader was started.
const DROPPED_VARIABLES: [&str; 5] = ["DISPLAY", "WAYLAND_DISPLAY", "PWD", "OLDPWD", "_"];
/// An interpreter needs these, whatever they name.
const KEPT_VARIABLES: [&str; 6] = ["PATH", "HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "SYSTEMROOT"];
const TEMPORARY_VARIABLES: [&str; 4] = ["TMPDIR", "TEMP", "TMP", "XDG_CACHE_HOME"];
const ROOM_FOR_AN_ANSWER: usize = 16 << 10;

pub struct Launcher {
    pub interpreter: Interpreter,
    pub containment: Option<Containment>,
    /// It is a Python that a plain signal would not reach.
    pub helps_to_interrupt: bool,
    /// Holds a folder for each run.
    runs: PathBuf,
    /// No variable of the environment may lead to these.
    secrets: Vec<PathBuf>,
}

pub struct Launched {
    pub run: Run,
    /// It gave no answer, and that may be because the machine was short of disk or memory.
    pub is_doubtful: bool,
}

impl Launcher {
    pub fn new(interpreter: Interpreter, runs: &Path, secrets: &[PathBuf]) -> Self {
        let secrets = secrets.iter().map(|path| disk::real_path(path)).collect();
        Self { interpreter, containment: None, helps_to_interrupt: false, runs: runs.to_owned(), secrets }
    }

    /// A program that stops at the end of its input, with no answer, is run again with Enter for each prompt.
    pub fn launch(&self, request: RunRequest<'_>, progress: &Progress) -> Result<Launched, RunError> {
        if request.technicalities.contains(&Technicality::MazePath) {
            return self.launch_with(request, &format!("{MAZE_FILE}\n"), progress);
        }
        let first = self.launch_with(request, "", progress)?;
        if first.run.wanted_input() && first.run.answer.trim().is_empty() {
            return self.launch_with(request, "\n", progress);
        }
        Ok(first)
    }

    fn launch_with(&self, request: RunRequest<'_>, typed: &str, progress: &Progress) -> Result<Launched, RunError> {
        progress.check()?;
        let folder = RunFolder::new(&self.runs, request, typed)?;
        folder.write_stand_ins(request, self.helps_to_interrupt)?;
        #[cfg(unix)]
        if self.interpreter.is_direct() {
            fs::set_permissions(&folder.main, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
        let mut answered_in_time = true;
        let finished = self.finish(request, &folder, progress, || {
            answered_in_time = folder.has_answer();
            folder.say_out_of_time();
        });
        progress.check()?;
        let Finished { ending, seconds, stdout, stderr } = finished.map_err(|error| {
            RunError::Setup(format!(
                "cannot start `{}`: {error}. Install it, or name another command to run programs with.",
                self.interpreter
            ))
        })?;
        let run = Run {
            ending,
            seconds,
            answer: if answered_in_time { folder.answer() } else { String::new() },
            other_files: folder.other_files(),
            stdout: folder.unnamed_in(&stdout),
            stderr: folder.unnamed_in(&stderr),
            findings: folder.findings(),
        };
        let is_doubtful = run.answer.trim().is_empty()
            && (run.ending == Ending::Killed
                || run.stderr.contains("No space left")
                || has_room(&self.runs, ROOM_FOR_AN_ANSWER).is_err());
        Ok(Launched { run, is_doubtful })
    }

    fn finish(
        &self,
        request: RunRequest<'_>,
        folder: &RunFolder,
        progress: &Progress,
        at_deadline: impl FnOnce(),
    ) -> io::Result<Finished> {
        let mut watchdog = Watchdog::start(folder.root())?;
        loop {
            let command = self.command(request, folder)?;
            let started = match &self.containment {
                Some(containment) => containment.around(folder.root(), || process::start(command)),
                None => process::start(command),
            };
            match started {
                Ok(child) => {
                    watchdog.watch(child.id());
                    return process::finish(child, request.limit, progress, at_deadline);
                }
                // Another thread's child held the new file open for a moment.
                Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => std::thread::yield_now(),
                Err(error) if self.interpreter.is_direct() && !is_shortage(&error) => {
                    let stderr = format!("It cannot be started: {error}. Check its #! line.");
                    let ending = Ending::Error("not started".to_owned());
                    return Ok(Finished { ending, seconds: 0.0, stdout: String::new(), stderr });
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn command(&self, request: RunRequest<'_>, folder: &RunFolder) -> io::Result<Command> {
        let mut words = self.interpreter.words_for(&disk::file_name(&folder.main));
        if request.technicalities.contains(&Technicality::MazePath) {
            words.push(MAZE_FILE.to_owned());
        }
        let first = if self.interpreter.is_direct() { folder.work.join(&words[0]) } else { words[0].clone().into() };
        let mut command = Command::new(first);
        command.args(&words[1..]).current_dir(&folder.work).stdin(fs::File::open(folder.input())?);
        for (name, value) in std::env::vars_os() {
            let is_any = |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
            if is_any(&DROPPED_VARIABLES) || (!is_any(&KEPT_VARIABLES) && self.leads_to_a_secret(value.as_ref())) {
                command.env_remove(name);
            }
        }
        command.envs(TEMPORARY_VARIABLES.map(|name| (name, folder.root())));
        command.env("PYTHONPATH", folder.python_path()?).env("MAZEWRIGHT_TECHNICALITIES", request.technicality_codes());
        command.envs([
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONIOENCODING", "utf-8"),
        ]);
        Ok(command)
    }

    /// Whether it names a secret, something in one, or the folder that holds one.
    fn leads_to_a_secret(&self, value: &Path) -> bool {
        if !value.is_absolute() {
            return false;
        }
        let value = disk::real_path(value);
        self.secrets.iter().any(|secret| value.starts_with(secret) || secret.parent() == Some(&value))
    }
}

fn is_shortage(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory)
}
