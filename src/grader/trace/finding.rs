use super::recording::Recording;
use super::trace::FaultStage;
use crate::grader::marking::Attempt;
use crate::grader::runner::Ending;
use crate::maze::Pos;

/// A stage, with the words and the evidence for it.
pub struct Finding {
    pub stage: FaultStage,
    pub message: String,
    pub cell: Option<Pos>,
    pub line: Option<usize>,
    pub pour: Option<usize>,
}

/// How a program ended that did not end by itself.
pub struct Breakdown {
    /// Such as `crashed at line 3 (KeyError: 'M')`.
    pub words: String,
    pub line: Option<usize>,
}

impl Finding {
    pub fn new(stage: FaultStage, message: impl Into<String>) -> Self {
        Self { stage, message: message.into(), cell: None, line: None, pour: None }
    }

    /// With one more sentence.
    pub fn and(mut self, sentence: &str) -> Self {
        self.message = format!("{} {sentence}", self.message).trim().to_owned();
        self
    }

    pub fn and_breakdown(self, breakdown: Option<&Breakdown>) -> Self {
        match breakdown {
            Some(Breakdown { words, line }) => Self { line: *line, ..self.and(&format!("The program {words}.")) },
            None => self,
        }
    }
}

impl Breakdown {
    /// What goes wrong after a program has answered is no part of a wrong answer.
    pub fn of(attempt: &Attempt, recording: &Recording) -> Option<Self> {
        let ending = &attempt.run.as_ref().filter(|_| attempt.verdict().is_none())?.ending;
        let crash = recording.crash.as_ref();
        let line = crash.and_then(|crash| crash.line);
        let file = crash.and_then(|crash| crash.file.as_ref()).map_or(String::new(), |file| format!(" of {file}"));
        let place = line.map_or(String::new(), |line| format!(" at line {line}{file}"));
        let words = match (ending, crash.map(|crash| crash.error.as_str()).or(attempt.last_error())) {
            (Ending::Success, _) => return None,
            (Ending::OutOfTime { limit }, _) => format!("was still running{place} after {limit} s, and was stopped"),
            (_, Some(error)) => format!("crashed{place} ({error:.200})"),
            (_, None) => "ended with an error".to_owned(),
        };
        Some(Self { words, line })
    }
}
