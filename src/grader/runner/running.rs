//! Finds each interpreter once, contains it as closely as it allows, and keeps the machine's trouble out of runs.

use std::path::PathBuf;
use std::sync::{OnceLock, PoisonError, RwLock};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::containment::Containment;
use super::folder::has_room;
use super::launcher::Launcher;
use super::{Ending, Fingerprint, Interpreter, Program, Run, RunError, RunRequest};
use crate::fs::disk;
use crate::progress::Progress;
use crate::suite::Technicalities;

const DESCRIBE: &str = include_str!("../python/describe.py");
const PYTHON2_COMMANDS: [&[&str]; 4] = [&["python2"], &["python2.7"], &["py", "-2"], &["python"]];
pub(super) const SCRIPT_LIMIT: Duration = Duration::from_secs(30);
/// With less than this free, a full disk is not a program's own doing.
const ROOM_FOR_A_RUN: usize = 4 << 20;

#[derive(Clone, Debug)]
pub struct RunnerOptions {
    pub interpreter: Interpreter,
    pub contained: bool,
    /// What programs are kept from: the suite, the downloads and the marks.
    pub secrets: Vec<PathBuf>,
}

/// Which interpreter a run is made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Python {
    /// The command as it was given, which need not be a Python at all.
    Given,
    /// The command with Python 2 in place of its Python 3.
    Two,
}

pub struct Runner {
    options: RunnerOptions,
    runs: TempDir,
    given: OnceLock<Result<Found, RunError>>,
    python2: OnceLock<Option<Found>>,
    /// Held for writing by a run that must have the machine to itself.
    turns: RwLock<()>,
}

struct Found {
    launcher: Launcher,
    description: Option<Description>,
}

/// What a Python says of itself.
#[derive(Deserialize)]
struct Description {
    major: u32,
    executable: String,
    paths: Vec<PathBuf>,
    misses_interrupts: bool,
}

impl Found {
    fn is_python3(&self) -> bool {
        self.description.as_ref().is_some_and(|python| python.major == 3)
    }
}

impl RunnerOptions {
    /// It differs where the same request could run differently.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of([self.interpreter.to_string().as_bytes(), &[u8::from(self.contained)]])
    }
}

impl Runner {
    /// Nothing is started until a run is wanted.
    pub fn new(options: RunnerOptions) -> Result<Self, RunError> {
        let runs = tempfile::Builder::new().prefix("mazewright-").tempdir()?;
        Ok(Self { options, runs, given: OnceLock::new(), python2: OnceLock::new(), turns: RwLock::new(()) })
    }

    pub fn options(&self) -> &RunnerOptions {
        &self.options
    }

    pub fn has_python2(&self) -> Result<bool, RunError> {
        Ok(self.given()?.is_python3() && self.python2().is_some())
    }

    /// Returns true if programs run under Python 3 and there is no Python 2 to fall back on.
    pub fn lacks_python2(&self) -> Result<bool, RunError> {
        Ok(self.given()?.is_python3() && self.python2().is_none())
    }

    /// Whether any interpreter that was used runs without containment.
    pub fn ran_uncontained(&self) -> bool {
        let given = self.given.get().and_then(|found| found.as_ref().ok());
        let python2 = self.python2.get().and_then(Option::as_ref);
        given.into_iter().chain(python2).any(|found| found.launcher.containment.is_none())
    }

    /// A run that the machine may have spoilt is made again, with no other beside it.
    pub fn run(&self, python: Python, request: RunRequest<'_>, progress: &Progress) -> Result<Run, RunError> {
        let found = match python {
            Python::Given => self.given()?,
            Python::Two => self.python2().ok_or_else(|| RunError::Setup("Python 2 is not installed.".to_owned()))?,
        };
        let shared = self.turns.read().unwrap_or_else(PoisonError::into_inner);
        match found.launcher.launch(request, progress) {
            Ok(launched) if !launched.is_doubtful => return Ok(launched.run),
            Ok(_) | Err(RunError::TemporaryFolder(_) | RunError::Setup(_)) => drop(shared),
            Err(error) => return Err(error),
        }
        let _alone = self.turns.write().unwrap_or_else(PoisonError::into_inner);
        let launched = found.launcher.launch(request, progress)?;
        if launched.is_doubtful {
            has_room(self.runs.path(), ROOM_FOR_A_RUN)?;
        }
        Ok(launched.run)
    }

    fn given(&self) -> Result<&Found, RunError> {
        let find = || {
            let found = self.find(self.options.interpreter.clone(), None);
            if !found.as_ref().is_ok_and(Found::is_python3)
                && let Some(launcher) = self.options.interpreter.through_launcher()
            {
                return self.find(launcher, Some(3)).or(found);
            }
            found
        };
        self.given.get_or_init(find).as_ref().map_err(Clone::clone)
    }

    fn python2(&self) -> Option<&Found> {
        let find = || {
            let mut installed = PYTHON2_COMMANDS.into_iter().filter(|words| which::which(words[0]).is_ok());
            installed.find_map(|words| self.find(self.options.interpreter.with_python(words), Some(2)).ok())
        };
        self.python2.get_or_init(find).as_ref()
    }

    /// An interpreter can be there and still not work, and that must not look like every student's crash.
    fn find(&self, interpreter: Interpreter, major: Option<u32>) -> Result<Found, RunError> {
        let launcher_of = |interpreter| Launcher::new(interpreter, self.runs.path(), &self.options.secrets);
        let mut launcher = launcher_of(interpreter);
        let free = probe(&launcher)?;
        let description: Option<Description> = serde_json::from_str(&free.findings).ok();
        let is_wanted = major.is_none() || major == description.as_ref().map(|python| python.major);
        if launcher.interpreter.is_python() && (free.ending != Ending::Success || !is_wanted) {
            has_room(self.runs.path(), ROOM_FOR_A_RUN)?;
            return Err(RunError::Setup(format!(
                "`{}` cannot run even an empty program. Mend the command or its interpreter.\n{}",
                launcher.interpreter,
                free.stderr.trim()
            )));
        }
        if let Some(python) = description.as_ref().filter(|_| launcher.interpreter.is_python_on_path()) {
            let direct = launcher_of(launcher.interpreter.with_python(&[&python.executable]));
            if direct.interpreter.is_python() && ends_alike(&direct, &free) {
                launcher = direct;
            }
        }
        launcher.helps_to_interrupt = description.as_ref().is_some_and(|python| python.misses_interrupts);
        if self.options.contained && Containment::is_available() {
            self.contain(&mut launcher, description.as_ref(), &free);
        }
        Ok(Found { launcher, description })
    }

    /// A Python says what it needs, so it can do without the places where staff keep their files. Any other command
    /// is kept only from the secrets. One that cannot work even so is left free.
    fn contain(&self, launcher: &mut Launcher, python: Option<&Description>, free: &Run) {
        let mut secrets = self.options.secrets.clone();
        secrets.push(self.runs.path().to_owned());
        let mut needs = launcher.interpreter.paths();
        let mut choices = vec![Vec::new()];
        if let Some(python) = python {
            needs.extend(python.paths.iter().cloned());
            let mut surroundings: Vec<PathBuf> = secrets.iter().map(|path| disk::folder_of(path).to_owned()).collect();
            surroundings.extend(std::env::home_dir());
            choices.insert(0, surroundings);
        }
        for surroundings in choices {
            launcher.containment = Some(Containment::new(&secrets, &surroundings, &needs));
            if ends_alike(launcher, free) {
                return;
            }
        }
        launcher.containment = None;
    }
}

fn probe(launcher: &Launcher) -> Result<Run, RunError> {
    let program = Program::script(if launcher.interpreter.is_python() { DESCRIBE } else { "" }, Vec::new());
    let request =
        RunRequest { program: &program, maze: b"", technicalities: &Technicalities::new(), limit: SCRIPT_LIMIT };
    Ok(launcher.launch(request, &Progress::default())?.run)
}

/// An empty program need not succeed in every language, but it must end in the same way.
fn ends_alike(launcher: &Launcher, free: &Run) -> bool {
    probe(launcher).is_ok_and(|run| {
        run.ending == free.ending
            && run.findings.is_empty() == free.findings.is_empty()
            && (run.ending == Ending::Success || run.stderr == free.stderr)
    })
}
