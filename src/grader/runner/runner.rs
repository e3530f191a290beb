//! Finds and contains each interpreter, and runs programs with it.

use std::path::{Path, PathBuf};
use std::sync::{OnceLock, PoisonError, RwLock};
use std::time::Duration;

use serde::Deserialize;
use tempfile::TempDir;

use super::containment::{Containment, NotContained};
use super::interpreter::find_program;
use super::launcher::Launcher;
use super::readable_paths::{existing, installation, readable_paths};
use super::run_folder::check_free_space;
use super::{Ending, Fingerprint, Interpreter, Program, Run, RunError, RunRequest};
use crate::progress::Progress;
use crate::suite::Technicalities;

/// Raise this when a change to the runner could change what a program does, so that stored runs are made again.
pub const RUNNER_VERSION: u32 = 4;
const DESCRIBE: &str = include_str!("../python/describe.py");
/// The commands that may start Python 2, in the order in which they are tried.
const PYTHON2_COMMANDS: [&[&str]; 4] = [&["python2"], &["python2.7"], &["py", "-2"], &["python"]];
/// The time limit for our own scripts.
pub(super) const SCRIPT_LIMIT: Duration = Duration::from_secs(30);
/// If the disk has less free space than this, a failed run is blamed on the machine and not on the program.
const FREE_BYTES_FOR_A_RUN: usize = 4 << 20;

#[derive(Clone, Debug)]
pub struct RunnerOptions {
    pub interpreter: Interpreter,
    /// Whether the user chose the command or agreed to it. If not, it is never run uncontained, even to probe it.
    pub is_agreed: bool,
    /// Whether programs must be contained. If they cannot be, none is run.
    pub contained: bool,
    /// The paths that programs must not read: the suite, the downloads and the marks.
    pub secrets: Vec<PathBuf>,
}

/// Which interpreter a run uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Python {
    /// The command as the user gave it. It may be for another language.
    Given,
    /// The same command with Python 2 in place of Python 3.
    Two,
}

/// Runs programs. It looks for each interpreter once, when it is first needed.
pub struct Runner {
    options: RunnerOptions,
    runs: TempDir,
    given: OnceLock<Result<FoundInterpreter, RunError>>,
    python2: OnceLock<Option<FoundInterpreter>>,
    /// Every run holds this lock for reading, except a run that must be the only one on the machine.
    exclusive_use: RwLock<()>,
}

/// An interpreter that is known to work.
struct FoundInterpreter {
    launcher: Launcher,
    description: Option<PythonDescription>,
}

/// What `describe.py` reports about a Python.
#[derive(Deserialize)]
struct PythonDescription {
    major: u32,
    executable: String,
    prefixes: Vec<PathBuf>,
    module_paths: Vec<PathBuf>,
    misses_interrupts: bool,
}

impl FoundInterpreter {
    fn is_python3(&self) -> bool {
        self.description.as_ref().is_some_and(|python| python.major == 3)
    }
}

impl RunnerOptions {
    /// Returns a fingerprint of the runner's version and of the options that can change the result of a run.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of([
            self.interpreter.to_string().as_bytes(),
            &[u8::from(self.contained)],
            &RUNNER_VERSION.to_le_bytes(),
        ])
    }
}

impl Runner {
    /// Creates a runner. It starts no process yet.
    pub fn new(options: RunnerOptions) -> Result<Self, RunError> {
        let runs = tempfile::Builder::new().prefix("mazewright-").tempdir()?;
        Ok(Self { options, runs, given: OnceLock::new(), python2: OnceLock::new(), exclusive_use: RwLock::new(()) })
    }

    pub fn options(&self) -> &RunnerOptions {
        &self.options
    }

    /// Returns true if programs run under Python 3 and Python 2 is also installed.
    pub fn has_python2(&self) -> Result<bool, RunError> {
        Ok(self.given()?.is_python3() && self.python2().is_some())
    }

    /// Returns true if programs run under Python 3 and there is no Python 2 to fall back on.
    pub fn lacks_python2(&self) -> Result<bool, RunError> {
        Ok(self.given()?.is_python3() && self.python2().is_none())
    }

    /// Returns the reason why programs cannot be contained, if the options ask for that. No program is run then.
    pub fn containment_problem(&self) -> Option<NotContained> {
        match self.given() {
            Err(RunError::NotContained(problem)) => Some(problem),
            _ => None,
        }
    }

    /// Returns true if no program is run until the user agrees to the command.
    pub fn needs_agreement(&self) -> bool {
        !self.options.is_agreed && self.given().is_err()
    }

    /// Runs one program on one maze. If the machine may have been short of disk space or memory, the run is repeated
    /// while no other run is under way.
    pub fn run(&self, python: Python, request: RunRequest<'_>, progress: &Progress) -> Result<Run, RunError> {
        let found = match python {
            Python::Given => self.given()?,
            Python::Two => self.python2().ok_or_else(|| RunError::Setup("Python 2 is not installed.".to_owned()))?,
        };
        let shared = self.exclusive_use.read().unwrap_or_else(PoisonError::into_inner);
        match found.launcher.launch(request, progress) {
            Ok(launched) if !launched.may_have_lacked_resources => return Ok(launched.run),
            Ok(_) | Err(RunError::TemporaryFolder(_) | RunError::Setup(_)) => drop(shared),
            Err(error) => return Err(error),
        }
        let _alone = self.exclusive_use.write().unwrap_or_else(PoisonError::into_inner);
        let launched = found.launcher.launch(request, progress)?;
        if launched.may_have_lacked_resources {
            check_free_space(self.runs.path(), FREE_BYTES_FOR_A_RUN)?;
        }
        Ok(launched.run)
    }

    fn given(&self) -> Result<&FoundInterpreter, RunError> {
        let find = || {
            if !self.options.is_agreed {
                return self.find(self.options.interpreter.clone(), None);
            }
            if self.options.contained && cfg!(windows) {
                return Err(NotContained::Unsupported.into());
            }
            let found = self.find(self.options.interpreter.clone(), None);
            if !found.as_ref().is_ok_and(FoundInterpreter::is_python3)
                && let Some(launcher) = self.options.interpreter.windows_launcher_fallback()
            {
                return self.find(launcher, Some(3)).or(found);
            }
            found
        };
        self.given.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    /// Returns a Python 2 that works. One that cannot be contained does not count.
    fn python2(&self) -> Option<&FoundInterpreter> {
        let find = || {
            let mut installed = PYTHON2_COMMANDS.into_iter().filter(|words| find_program(words[0]).is_some());
            installed.find_map(|words| self.find(self.options.interpreter.with_python(words), Some(2)).ok())
        };
        self.python2.get_or_init(find).as_ref()
    }

    /// Checks that `interpreter` works, and that it has the `major` version if one is given. Without this check, a
    /// broken interpreter would look like a crash of every student's program.
    fn find(&self, interpreter: Interpreter, major: Option<u32>) -> Result<FoundInterpreter, RunError> {
        if !self.options.is_agreed {
            return self.find_contained(interpreter, major).ok_or(RunError::UnagreedCommand);
        }
        let launcher_of = |interpreter| Launcher::new(interpreter, self.runs.path());
        let needed = interpreter.needed_paths();
        let mut launcher = launcher_of(interpreter);
        let uncontained_run = probe(&launcher)?;
        let description: Option<PythonDescription> = serde_json::from_str(&uncontained_run.findings).ok();
        let is_wanted = major.is_none() || major == description.as_ref().map(|python| python.major);
        if launcher.interpreter.is_python() && (uncontained_run.ending != Ending::Success || !is_wanted) {
            check_free_space(self.runs.path(), FREE_BYTES_FOR_A_RUN)?;
            return Err(RunError::Setup(format!(
                "`{}` cannot run even an empty program. Fix the command or its interpreter.\n{}",
                launcher.interpreter,
                uncontained_run.stderr.trim()
            )));
        }
        if let Some(python) = description.as_ref().filter(|_| launcher.interpreter.is_python_on_path()) {
            let direct = launcher_of(launcher.interpreter.with_python(&[&python.executable]));
            if direct.interpreter.is_python() && ends_the_same(&probe(&direct), &uncontained_run) {
                launcher = direct;
            }
        }
        launcher.needs_interrupt_helper = description.as_ref().is_some_and(|python| python.misses_interrupts);
        if self.options.contained {
            let containment = self.containment(&launcher.interpreter, needed, description.as_ref());
            self.check_that_it_holds(&containment)?;
            launcher.containment = Some(containment);
            let run = probe(&launcher);
            if !ends_the_same(&run, &uncontained_run) {
                let stderr = run.map_or_else(|error| error.to_string(), |run| run.stderr);
                return Err(NotContained::CommandFails { stderr }.into());
            }
        }
        Ok(FoundInterpreter { launcher, description })
    }

    /// Checks a command that the user has not agreed to, without ever running it uncontained. It cannot name its way to
    /// the user's files either: it must work with only the system's files and its programs' installations.
    fn find_contained(&self, interpreter: Interpreter, major: Option<u32>) -> Option<FoundInterpreter> {
        if !self.options.contained || cfg!(windows) {
            return None;
        }
        let strict = self.containment(&interpreter, interpreter.program_paths(), None);
        self.check_that_it_holds(&strict).ok()?;
        let mut launcher = Launcher::new(interpreter, self.runs.path());
        launcher.containment = Some(strict.clone());
        let run = probe(&launcher).ok().filter(|run| run.ending == Ending::Success)?;
        let description: Option<PythonDescription> = serde_json::from_str(&run.findings).ok();
        launcher.needs_interrupt_helper = description.as_ref().is_some_and(|python| python.misses_interrupts);
        let is_wanted = major.is_none() || major == description.as_ref().map(|python| python.major);
        // With less to read than the rest of the class had, a program could lose marks.
        let usual = self.containment(&launcher.interpreter, launcher.interpreter.needed_paths(), description.as_ref());
        let has_enough = usual.readable.iter().all(|path| strict.readable.iter().any(|root| path.starts_with(root)));
        (is_wanted && has_enough).then_some(FoundInterpreter { launcher, description })
    }

    /// Returns the containment in which `interpreter` can read the `needed` paths and its Python's own files.
    fn containment(
        &self,
        interpreter: &Interpreter,
        mut needed: Vec<PathBuf>,
        python: Option<&PythonDescription>,
    ) -> Containment {
        if let Some(python) = python {
            needed.push(python.executable.clone().into());
            needed.extend(python.prefixes.iter().flat_map(|prefix| installation(prefix)));
            needed.extend(python.module_paths.iter().cloned());
        }
        needed.extend(std::env::var_os("LD_LIBRARY_PATH").iter().flat_map(std::env::split_paths));
        let secrets = [&self.options.secrets[..], &[self.runs.path().to_owned()]].concat();
        let may_compile = !interpreter.is_python() && !interpreter.runs_program_directly();
        Containment { readable: readable_paths(&needed, &secrets), may_compile }
    }

    /// Runs a harmless script under `containment`. It must be refused both a write outside its folder and a read of
    /// each secret. It writes only in the runner's own temporary folder.
    fn check_that_it_holds(&self, containment: &Containment) -> Result<(), RunError> {
        let outside = tempfile::NamedTempFile::new_in(self.runs.path())?;
        let quoted = |path: &Path| format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"));
        let mut script = format!("(: >> {}) && echo write outside its folder\n", quoted(outside.path()));
        for secret in existing(self.options.secrets.iter().cloned().chain([outside.path().to_owned()])) {
            // Opening a pipe or a terminal could wait for ever.
            if secret.is_file() || secret.is_dir() {
                script += &format!("(: < {}) && echo read files that are hidden from it\n", quoted(&secret));
            }
        }
        script += "echo refused\n";
        let mut shell = Launcher::new(Interpreter::parse("/bin/sh {}")?, self.runs.path());
        shell.containment = Some(containment.clone());
        match run_script(&shell, &script).as_ref().map(|run| run.stdout.lines().next()) {
            Ok(Some("refused")) => Ok(()),
            Ok(Some(action)) => Err(NotContained::ProbeGotOut(action.to_owned()).into()),
            Ok(None) | Err(RunError::Setup(_)) => Err(NotContained::Unsupported.into()),
            Err(error) => Err(error.clone()),
        }
    }
}

/// Runs `describe.py` with a Python, or an empty program with any other command.
fn probe(launcher: &Launcher) -> Result<Run, RunError> {
    let empty = if launcher.interpreter.runs_program_directly() { "#!/bin/sh\n" } else { "" };
    run_script(launcher, if launcher.interpreter.is_python() { DESCRIBE } else { empty })
}

fn run_script(launcher: &Launcher, code: &str) -> Result<Run, RunError> {
    let program = Program::script(code, Vec::new());
    let request =
        RunRequest { program: &program, maze: b"", technicalities: &Technicalities::new(), limit: SCRIPT_LIMIT };
    Ok(launcher.launch(request, &Progress::default())?.run)
}

/// Returns true if a probe ended as `uncontained_run` did. It need not succeed, because an empty program is an error in
/// some languages.
fn ends_the_same(probe: &Result<Run, RunError>, uncontained_run: &Run) -> bool {
    probe.as_ref().is_ok_and(|run| {
        run.ending == uncontained_run.ending
            && run.findings.is_empty() == uncontained_run.findings.is_empty()
            && (run.ending == Ending::Success || run.stderr == uncontained_run.stderr)
    })
}

#[cfg(unix)]
#[test]
fn the_probe_notices_containment_that_does_not_hold() {
    let suite = tempfile::Builder::new().prefix("it's a $suite").tempfile().unwrap();
    let secrets = vec![suite.path().to_owned()];
    let interpreter = Interpreter::parse("sh").unwrap();
    let runner = Runner::new(RunnerOptions { interpreter, is_agreed: true, contained: true, secrets }).unwrap();
    if let Some(problem) = runner.containment_problem() {
        return assert!(std::env::var_os("CI").is_none(), "{problem}");
    }
    let leaky = Containment { readable: readable_paths(&[suite.path().to_owned()], &[]), may_compile: false };
    assert!(matches!(runner.check_that_it_holds(&leaky), Err(RunError::NotContained(NotContained::ProbeGotOut(_)))));
}
