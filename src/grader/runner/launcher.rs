//! Starts a program with one interpreter, and collects what it did.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::containment::Containment;
use super::interpreter::search_path;
use super::process::{self, FinishedProcess};
use super::run_folder::{RunFolder, check_free_space};
use super::watchdog::Watchdog;
use super::{CLOCK, Ending, Interpreter, Program, Run, RunError, RunRequest};
use crate::formats::MAZE_FILE;
use crate::fs::disk;
use crate::progress::Progress;
use crate::suite::Technicality;

const INTERRUPT: &str = include_str!("../python/interrupt.py");
const ACCIDENT_GUARD: &str = include_str!("../python/accident_guard.py");
const CONTAINED_MULTIPROCESSING: &str = include_str!("../python/contained_multiprocessing.py");
/// The only variables of the grader's environment that a program gets, besides `PATH`. Interpreters need them to start.
const KEPT_VARIABLES: &str = "HOME LANG LC_ALL LC_CTYPE TZ LD_LIBRARY_PATH JAVA_HOME PYENV_VERSION PYTHONHOME \
    PYTHONUSERBASE SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE APPDATA LOCALAPPDATA";
/// Environment variables that are set to the run's own folder.
const TEMPORARY_VARIABLES: [&str; 4] = ["TMPDIR", "TEMP", "TMP", "XDG_CACHE_HOME"];
const SIGNS_OF_SHORTAGE: [&str; 3] = ["No space left", "Resource temporarily unavailable", "can't start new thread"];
const FREE_BYTES_FOR_AN_ANSWER: usize = 16 << 10;

/// One interpreter, with everything that is needed to start programs with it.
pub struct Launcher {
    pub interpreter: Interpreter,
    pub containment: Option<Containment>,
    /// Whether this is a Python that a signal cannot interrupt, so that it must load `interrupt.py`.
    pub needs_interrupt_helper: bool,
    /// The folder in which each run's folder is created.
    runs: PathBuf,
}

pub struct LaunchedRun {
    pub run: Run,
    /// Whether the program gave no answer and the machine may have been short of disk space, memory or processes.
    pub may_have_lacked_resources: bool,
}

impl Launcher {
    pub fn new(interpreter: Interpreter, runs: &Path) -> Self {
        Self { interpreter, containment: None, needs_interrupt_helper: false, runs: runs.to_owned() }
    }

    /// Runs the program. If it stops without an answer because it wanted input, it is run again with Enter as the reply
    /// to each prompt.
    pub fn launch(&self, request: RunRequest<'_>, progress: &Progress) -> Result<LaunchedRun, RunError> {
        if request.technicalities.contains(&Technicality::MazePath) {
            return self.launch_once(request, &format!("{MAZE_FILE}\n"), progress);
        }
        let first = self.launch_once(request, "", progress)?;
        if first.run.wanted_input() && first.run.answer.trim().is_empty() {
            return self.launch_once(request, "\n", progress);
        }
        Ok(first)
    }

    fn launch_once(
        &self,
        request: RunRequest<'_>,
        prompt_reply: &str,
        progress: &Progress,
    ) -> Result<LaunchedRun, RunError> {
        progress.check()?;
        let folder = RunFolder::new(&self.runs, request, prompt_reply)?;
        folder.write_stand_ins(request, &self.python_helpers(request.program))?;
        #[cfg(unix)]
        if self.interpreter.runs_program_directly() {
            fs::set_permissions(&folder.main, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        }
        let mut answered_in_time = true;
        let finished = self.start_and_wait(request, &folder, progress, || {
            answered_in_time = folder.has_answer();
            folder.signal_out_of_time();
        });
        progress.check()?;
        let FinishedProcess { ending, seconds, stdout, stderr } = finished.map_err(|error| {
            RunError::Setup(format!(
                "cannot start `{}`: {error}. Install it, or choose another command for running programs.",
                self.interpreter
            ))
        })?;
        let run = Run {
            ending,
            seconds,
            answer: if answered_in_time { folder.answer() } else { String::new() },
            other_files: folder.other_files(),
            stdout: folder.remove_own_path_from(&stdout),
            stderr: folder.remove_own_path_from(&stderr),
            findings: folder.findings(),
        };
        let may_have_lacked_resources = run.answer.trim().is_empty()
            && (run.ending == Ending::Killed
                || SIGNS_OF_SHORTAGE.iter().any(|sign| run.stderr.contains(sign))
                || check_free_space(&self.runs, FREE_BYTES_FOR_AN_ANSWER).is_err());
        Ok(LaunchedRun { run, may_have_lacked_resources })
    }

    fn start_and_wait(
        &self,
        request: RunRequest<'_>,
        folder: &RunFolder,
        progress: &Progress,
        at_deadline: impl FnOnce(),
    ) -> io::Result<FinishedProcess> {
        let mut watchdog = Watchdog::start(folder.root())?;
        loop {
            let command = self.command(request, folder)?;
            let started = match &self.containment {
                Some(containment) => containment.start(command, folder.root()),
                None => process::start(command, None),
            };
            match started {
                Ok(started) => {
                    watchdog.watch(started.group);
                    return process::finish(started, request.limit, progress, at_deadline);
                }
                // A process that another thread is starting can briefly hold the new file open, so try again.
                Err(error) if error.kind() == ErrorKind::ExecutableFileBusy => std::thread::yield_now(),
                Err(error) if self.interpreter.runs_program_directly() && !is_lack_of_resources(&error) => {
                    let stderr = format!("It cannot be started: {error}. Check its #! line.");
                    let ending = Ending::Error("not started".to_owned());
                    return Ok(FinishedProcess { ending, seconds: 0.0, stdout: String::new(), stderr });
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
        let first = if self.interpreter.runs_program_directly() {
            folder.work.join(&words[0])
        } else {
            words[0].clone().into()
        };
        let mut command = match &self.containment {
            Some(containment) => containment.command(&first, folder.root()),
            None => Command::new(first),
        };
        command.args(&words[1..]).current_dir(&folder.work).stdin(fs::File::open(folder.input())?);
        command.env_clear().env("PATH", search_path());
        command.envs(KEPT_VARIABLES.split_whitespace().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.envs(TEMPORARY_VARIABLES.map(|name| (name, folder.root())));
        command.env("PYTHONPATH", folder.python_path()?).env("MAZEWRIGHT_TECHNICALITIES", request.technicality_codes());
        command.envs([
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("TERM", "dumb"),
            ("PYTHONIOENCODING", "utf-8"),
        ]);
        Ok(command)
    }

    /// Returns the name and the source of each module that Python imports before it starts `program`.
    fn python_helpers(&self, program: &Program) -> Vec<(&'static str, &'static str)> {
        let mut helpers = Vec::new();
        // This one comes first, because it needs the real `time.sleep`.
        if self.needs_interrupt_helper {
            helpers.push(("interrupt", INTERRUPT));
        }
        helpers.push(("clock", CLOCK));
        let uses_multiprocessing = program.mentions("multiprocessing") || program.mentions("ProcessPoolExecutor");
        if self.containment.is_none() {
            helpers.push(("accident_guard", ACCIDENT_GUARD));
        } else if cfg!(target_os = "linux") && uses_multiprocessing {
            helpers.push(("multiprocessing", CONTAINED_MULTIPROCESSING));
        }
        helpers
    }
}

fn is_lack_of_resources(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::OutOfMemory)
}
