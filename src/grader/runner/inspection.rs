//! What a Python says of a submission's sources, without running them.

use serde::Deserialize;

use super::program::readable;
use super::running::SCRIPT_LIMIT;
use super::{Job, Program, Run, RunError};
use crate::grader::lms::File;
use crate::maze::Technicalities;

pub const INSPECT: &str = include_str!("../python/inspect_sources.py");

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Inspection {
    /// Why it does not compile, as Python would print it.
    pub error: Option<String>,
    /// Each part of each name that it imports.
    pub imports: Vec<String>,
    /// It uses something that both Pythons accept, and that means another thing in each.
    pub is_ambiguous: bool,
}

impl Inspection {
    /// One for each of `sources`. If the command cannot say, each is taken to compile.
    pub fn of_all<E: From<RunError>>(
        sources: &[&File],
        run: impl FnOnce(Job<'_>) -> Result<Run, E>,
    ) -> Result<Vec<Self>, E> {
        let numbered = sources.iter().enumerate();
        let data = numbered.map(|(index, file)| File { name: format!("{index}.source"), bytes: readable(&file.bytes) });
        let program = Program::script(INSPECT, data.collect());
        let run =
            run(Job { program: &program, maze: b"", technicalities: &Technicalities::new(), limit: SCRIPT_LIMIT })?;
        let mut found: Vec<Self> = serde_json::from_str(&run.findings).unwrap_or_default();
        found.resize(sources.len(), Self::default());
        Ok(found)
    }
}
