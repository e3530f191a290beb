//! Traces a student's own program in the background, and again whenever its file is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::files::Watcher;
use crate::app::jobs::{Job, Jobs};
use crate::fs::Stamp;
use crate::grader::{
    FaultStage, GradingOptions, PastedPour, Trace, TraceError, TracedPour, TracedProgram, trace_program,
};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::render::replay::StudentPours;

/// The program that is open in the My program tab.
pub struct MyProgram {
    path: PathBuf,
    watcher: Watcher,
    /// The options of the last run. It is `None` until the user first runs the program, and until then saving the file
    /// does not run it.
    options: Option<GradingOptions>,
    stamp: Option<Stamp>,
    pub running: Option<Job<Result<Traced, TraceError>>>,
}

/// The result of one background trace.
pub struct Traced {
    pub comparison: Option<Comparison>,
    pub is_uncontained: bool,
    /// Whether the maze was found by a search, and is not the one on the canvas.
    pub was_searching: bool,
}

/// A student's pours compared with true pours, in the form that the window shows.
#[derive(Clone)]
pub struct Comparison {
    pub maze: Maze,
    pub stage: FaultStage,
    pub heading: String,
    pub message: String,
    /// The line of the source that the message points at, with its number.
    pub source_line: Option<String>,
    pub pours: Vec<TracedPour>,
    /// The index of the pour that best shows the fault.
    pub shown_pour: Option<usize>,
    pub replay: Arc<StudentPours>,
    pub stdout: String,
    pub stderr: String,
}

impl MyProgram {
    pub fn new(path: &Path, jobs: &Jobs) -> Self {
        Self {
            watcher: Watcher::new(vec![path.to_owned()], jobs),
            path: path.to_owned(),
            options: None,
            stamp: None,
            running: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_run(&self) -> bool {
        self.options.is_some()
    }

    /// Starts a trace on `maze`. If no maze is given, it searches for a small one that the program fails.
    pub fn run(&mut self, maze: Option<Maze>, options: GradingOptions, jobs: &Jobs) {
        let path = self.path().to_owned();
        self.stamp = Stamp::of(&path);
        self.options = Some(options.clone());
        self.running = Some(jobs.start(Jobs::SLOW, move |progress| trace(path, maze, &options, progress)));
    }

    /// Starts a new trace if the file has been saved, and returns a finished trace's result once.
    pub fn follow(&mut self, maze: &Maze, jobs: &Jobs) -> Option<Result<Traced, String>> {
        if self.watcher.may_have_changed()
            && Stamp::of(self.path()).is_some_and(|stamp| Some(stamp) != self.stamp)
            && let Some(options) = self.options.clone()
        {
            self.run(Some(maze.clone()), options, jobs);
        }
        let result = self.running.as_ref()?.poll()?;
        self.running = None;
        Some(result.map_err(|broken| broken.to_string()).and_then(|traced| traced.map_err(|error| error.to_string())))
    }
}

fn trace(
    path: PathBuf,
    maze: Option<Maze>,
    options: &GradingOptions,
    progress: &Progress,
) -> Result<Traced, TraceError> {
    let TracedProgram { trace, source_line, is_uncontained } = trace_program(&path, maze.as_ref(), options, progress)?;
    let comparison = Comparison::of_trace(&trace).map(|comparison| Comparison { source_line, ..comparison });
    Ok(Traced { comparison, is_uncontained, was_searching: maze.is_none() })
}

impl Comparison {
    /// Returns the comparison for a trace. It returns `None` only if the trace comes from a damaged gradebook.
    pub fn of_trace(trace: &Trace) -> Option<Self> {
        Some(Self {
            maze: trace.to_maze()?,
            stage: trace.stage,
            heading: trace.stage.title().to_owned(),
            message: format!("{} {}", trace.answers(), trace.message),
            source_line: None,
            pours: trace.pours.clone(),
            shown_pour: trace.shown_pour(),
            replay: Arc::new(trace.replay()?),
            stdout: trace.stdout.clone(),
            stderr: trace.stderr.clone(),
        })
    }

    pub fn of_pasted(pasted: PastedPour) -> Self {
        let is_true = pasted.pour.is_true();
        Self {
            replay: Arc::new(pasted.replay()),
            maze: pasted.maze,
            stage: if is_true { FaultStage::None } else { FaultStage::Fill },
            heading: format!("The pasted paint is {}the true first pour", if is_true { "" } else { "not " }),
            message: pasted.message,
            source_line: None,
            pours: vec![pasted.pour],
            shown_pour: Some(0),
            stdout: String::new(),
            stderr: String::new(),
        }
    }
}
