//! The conclusion of a trace, which is built up one sentence at a time.

use super::recording::Recording;
use super::trace::FaultStage;
use crate::grader::marking::Attempt;
use crate::grader::runner::Ending;
use crate::maze::Pos;

/// The stage that is at fault, a message for the student, and the cell, line and pour that the message is about.
pub struct TraceFinding {
    pub stage: FaultStage,
    pub message: String,
    pub cell: Option<Pos>,
    pub line: Option<usize>,
    pub pour: Option<usize>,
}

/// A crash or a timeout that kept a program from answering.
pub struct BadEnding {
    /// What happened, such as `crashed at line 3 (KeyError: 'M')`.
    pub description: String,
    pub line: Option<usize>,
}

impl TraceFinding {
    pub fn new(stage: FaultStage, message: impl Into<String>) -> Self {
        Self { stage, message: message.into(), cell: None, line: None, pour: None }
    }

    /// Adds `sentence` to the end of the message.
    pub fn with_sentence(mut self, sentence: &str) -> Self {
        self.message = format!("{} {sentence}", self.message).trim().to_owned();
        self
    }

    /// Adds a sentence about the crash or timeout, if there was one, and points at its line.
    pub fn with_bad_ending(self, bad_ending: Option<&BadEnding>) -> Self {
        match bad_ending {
            Some(BadEnding { description, line }) => {
                Self { line: *line, ..self.with_sentence(&format!("The program {description}.")) }
            }
            None => self,
        }
    }
}

impl BadEnding {
    /// Returns how the program crashed or timed out. It returns `None` if the program gave a verdict, because a later
    /// crash does not explain a wrong answer.
    pub fn of(attempt: &Attempt, recording: &Recording) -> Option<Self> {
        let ending = &attempt.run.as_ref().filter(|_| attempt.verdict().is_none())?.ending;
        let crash = recording.crash.as_ref();
        let line = crash.and_then(|crash| crash.line);
        let file = crash.and_then(|crash| crash.file.as_ref()).map_or(String::new(), |file| format!(" of {file}"));
        let place = line.map_or(String::new(), |line| format!(" at line {line}{file}"));
        let description = match (ending, crash.map(|crash| crash.error.as_str()).or(attempt.last_error())) {
            (Ending::Success, _) => return None,
            (Ending::OutOfTime { limit }, _) => format!("was still running{place} after {limit} s, and was stopped"),
            (_, Some(error)) => format!("crashed{place} ({error:.200})"),
            (_, None) => "ended with an error".to_owned(),
        };
        Some(Self { description, line })
    }
}
