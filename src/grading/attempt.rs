//! What one run of a program comes to.

use std::time::Duration;

use super::process::Ending;
use super::review::Leniencies;
use crate::formats::grader::ANSWER_FILE;
use crate::maze::{ReviewCode, Verdict, verdict_in_name};

const MAX_WORD_CHARS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Pass,
    Wrong,
    Crash,
    Timeout,
    NoAnswer,
    NeedsPython2,
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub outcome: Outcome,
    /// The first word of the answer file.
    pub got: Option<String>,
    /// The first number after it.
    pub length: Option<usize>,
    pub note: Option<String>,
    /// The end of the error output.
    pub errors: String,
    /// The only verdict in the answer file, in any form.
    in_answer: Option<Verdict>,
    /// The only verdict in another file that it wrote, or else the last that it printed.
    elsewhere: Option<Verdict>,
}

/// The start of each file that a program wrote.
#[derive(Default)]
pub struct Written {
    pub answer: String,
    pub others: Vec<String>,
}

impl Attempt {
    pub fn not_run(outcome: Outcome) -> Self {
        Self { outcome, got: None, length: None, note: None, errors: String::new(), in_answer: None, elsewhere: None }
    }

    /// Whether it gave no verdict in any form or place. One that it printed before it broke down may be a mere title.
    pub fn is_silent(&self) -> bool {
        self.got.is_none() && (self.elsewhere.is_none() || self.outcome != Outcome::NoAnswer)
    }

    pub fn outcome_with(&self, leniencies: &Leniencies, expected: Verdict) -> Outcome {
        let (code, verdict) = match self.in_answer {
            Some(verdict) => (ReviewCode::AnswerForm, Some(verdict)),
            None => (ReviewCode::AnswerElsewhere, self.elsewhere),
        };
        if leniencies.contains(&code) && verdict == Some(expected) { Outcome::Pass } else { self.outcome }
    }

    /// The verdict that it gave in any letter case, or `None` if it gave none.
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::ALL
            .into_iter()
            .find(|verdict| self.got.as_ref().is_some_and(|got| got.eq_ignore_ascii_case(&verdict.to_string())))
    }

    pub fn judge(ending: Ending, written: &Written, expected: Verdict, limit: Duration) -> Self {
        let (right, mut words) = (expected.to_string(), written.answer.split_whitespace());
        let got: Option<String> = words.next().map(|word| word.chars().take(MAX_WORD_CHARS).collect());
        let length =
            words.flat_map(|word| word.split(|c: char| !c.is_ascii_digit())).find_map(|digits| digits.parse().ok());
        let (trouble, how) = match ending.status {
            None => (Some(Outcome::Timeout), format!("was stopped after {} s", limit.as_secs_f64())),
            Some(status) if status.success() => (None, String::new()),
            Some(_) if ending.wanted_input() => (Some(Outcome::Crash), "asked for input, and there is none".to_owned()),
            Some(_) if ending.errors.contains("MemoryError") => (Some(Outcome::Crash), "ran out of memory".to_owned()),
            Some(status) => (Some(Outcome::Crash), format!("ended with an error ({status})")),
        };
        let (outcome, note) = match (&got, trouble) {
            (Some(got), _) if *got == right => {
                (Outcome::Pass, trouble.map(|_| format!("It wrote the right answer, and then {how}.")))
            }
            (Some(got), _) if got.eq_ignore_ascii_case(&right) => {
                (Outcome::Wrong, Some(format!("The letter case is wrong: write {right} in capitals.")))
            }
            (Some(got), _) if got.contains(&right) => {
                (Outcome::Wrong, Some(format!("The first word must be {right} alone, with nothing joined to it.")))
            }
            (Some(_), None) => (Outcome::Wrong, None),
            (Some(_), Some(_)) => (Outcome::Wrong, Some(format!("It wrote that answer, and then {how}."))),
            (None, Some(trouble)) => (trouble, Some(format!("It {how}."))),
            (None, None) if ending.output.contains(&right) => {
                (Outcome::NoAnswer, Some(format!("It printed the answer, but must write it to {ANSWER_FILE}.")))
            }
            (None, None) => (Outcome::NoAnswer, Some(format!("It left {ANSWER_FILE} missing or empty."))),
        };
        let in_answer = verdict_in_name(&written.answer);
        let elsewhere =
            written.others.iter().map(String::as_str).chain(ending.output.lines().rev()).find_map(verdict_in_name);
        Self { outcome, got, length, note, errors: ending.errors, in_answer, elsewhere }
    }
}

impl std::fmt::Display for Outcome {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::NoAnswer => "no-answer",
            Self::NeedsPython2 => "needs-python2",
        })
    }
}
