//! Compiles a submission's sources without running them, to choose the Python for each. Grading and tracing share this.

use serde::Deserialize;

use super::program::in_portable_encoding;
use super::runner::SCRIPT_LIMIT;
use super::{Program, Python, Run, RunError, RunRequest, Runner};
use crate::grader::lms::File;
use crate::suite::Technicalities;

const INSPECT: &str = include_str!("../python/inspect_sources.py");

/// What each installed Python reports about one source file.
#[derive(Clone, Default)]
pub struct InspectedSource {
    /// The report of the given command. It is empty if that command is not a Python.
    pub given: Inspection,
    /// The report of Python 2, if it is installed beside the given Python 3.
    pub python2: Option<Inspection>,
}

/// What one Python reports about one source file.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Inspection {
    /// The reason why the file does not compile, as Python would print it.
    pub error: Option<String>,
    /// The modules that the file imports. A dotted name is split into its parts.
    pub imports: Vec<String>,
    /// Whether the file uses something that behaves differently in Python 2 and 3, such as `/`.
    pub is_ambiguous: bool,
}

impl InspectedSource {
    /// Returns one result for each of `sources`. `run` makes each run, so that the caller can cache it.
    /// If a Python gives no report, every source is assumed to compile under it.
    pub fn of_all<E: From<RunError>>(
        runner: &Runner,
        sources: &[&File],
        run: impl Fn(Python, RunRequest<'_>) -> Result<Run, E>,
    ) -> Result<Vec<Self>, E> {
        let mut files = Vec::new();
        for (index, source) in sources.iter().enumerate() {
            files.push(File { name: format!("{index}.source"), bytes: in_portable_encoding(&source.bytes) });
        }
        let program = Program::script(INSPECT, files);
        let request =
            RunRequest { program: &program, maze: b"", technicalities: &Technicalities::new(), limit: SCRIPT_LIMIT };
        let inspect_with = |python| -> Result<Vec<Inspection>, E> {
            let mut reports: Vec<Inspection> =
                serde_json::from_str(&run(python, request)?.findings).unwrap_or_default();
            reports.resize(sources.len(), Inspection::default());
            Ok(reports)
        };

        let mut inspected = vec![Self::default(); sources.len()];
        if runner.options().interpreter.is_python() {
            for (source, report) in inspected.iter_mut().zip(inspect_with(Python::Given)?) {
                source.given = report;
            }
        }
        if runner.has_python2()? {
            for (source, report) in inspected.iter_mut().zip(inspect_with(Python::Two)?) {
                source.python2 = Some(report);
            }
        }
        Ok(inspected)
    }

    /// Returns the Pythons that compile the source, with the given one first. If none does, it returns the given one,
    /// so that the student sees its error.
    pub fn pythons_to_try(&self) -> &'static [Python] {
        let compiles_as_python2 = self.python2.as_ref().is_some_and(|report| report.error.is_none());
        if !compiles_as_python2 {
            &[Python::Given]
        } else if self.given.error.is_some() {
            &[Python::Two]
        } else {
            &[Python::Given, Python::Two]
        }
    }
}
