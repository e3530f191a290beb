//! A student's own program, run on the maze in hand.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::files::Watcher;
use crate::app::jobs::{Job, Jobs};
use crate::fs::Stamp;
use crate::grader::gradebook::GradingOptions;
use crate::grader::trace::{FaultStage, PastedPour, Trace, TracedPour};
use crate::grader::trace::{TraceError, Tracer};
use crate::maze::Maze;
use crate::progress::Progress;
use crate::render::replay::StudentPours;

pub struct MyProgram {
    path: PathBuf,
    watcher: Watcher,
    /// How it was last run. Nothing runs before the user has said so.
    options: Option<GradingOptions>,
    stamp: Option<Stamp>,
    pub running: Option<Job<Result<Traced, TraceError>>>,
}

pub struct Traced {
    pub comparison: Option<Comparison>,
    pub is_uncontained: bool,
    /// Its maze is one that was looked for.
    pub was_searching: bool,
}

/// A student's pours beside true ones, with what they show.
#[derive(Clone)]
pub struct Comparison {
    pub maze: Maze,
    pub stage: FaultStage,
    pub heading: String,
    pub message: String,
    /// The line of the source that the message points at, with its number.
    pub source_line: Option<String>,
    pub pours: Vec<TracedPour>,
    /// The pour that best shows the fault.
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

    /// With no `maze`, on the smallest one that breaks it.
    pub fn run(&mut self, maze: Option<Maze>, options: GradingOptions, jobs: &Jobs) {
        let path = self.path().to_owned();
        self.stamp = Stamp::of(&path);
        self.options = Some(options.clone());
        self.running = Some(jobs.start(Jobs::SLOW, move |progress| trace(path, maze, &options, progress)));
    }

    /// Runs it again if it was saved, and gives a run's result once.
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
    let tracer = Tracer::open(&path, options, progress)?;
    let trace = match &maze {
        Some(maze) => tracer.trace(maze, progress)?,
        None => tracer.find_breaking_maze(progress)?,
    };
    let mut comparison = Comparison::of_trace(&trace);
    // In a program of several files, the line may be another file's.
    if let (Some(comparison), Some(line), [only]) = (&mut comparison, trace.line, &tracer.submission().programs[..]) {
        let source = tracer.submission().files.iter().find(|file| file.name == *only).map(|file| file.text());
        let text = source.as_deref().and_then(|source| source.lines().nth(line.checked_sub(1)?));
        comparison.source_line = text.map(|text| format!("{line}  {}", text.trim()));
    }
    Ok(Traced { comparison, is_uncontained: tracer.is_uncontained(), was_searching: maze.is_none() })
}

impl Comparison {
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
