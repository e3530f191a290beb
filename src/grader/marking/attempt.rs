//! Judges one run of a program on one case.

use serde::Serialize;

use crate::formats::ANSWER_FILE;
use crate::grader::runner::{Ending, Run};
use crate::maze::{Verdict, verdict_in_name};
use crate::suite::{Technicalities, Technicality};

const MAX_WORD_CHARS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum CaseOutcome {
    Pass,
    Wrong,
    Crash,
    Timeout,
    NoAnswer,
    #[serde(rename = "needs-python2")]
    #[strum(serialize = "needs-python2")]
    NeedsPython2,
}

/// One run on one case, with its outcome.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub expected: Verdict,
    pub outcome: CaseOutcome,
    /// The first word of the answer file.
    pub got: Option<String>,
    /// The first number after that word.
    pub length: Option<usize>,
    /// The run, or `None` if the case was not run.
    pub run: Option<Run>,
    /// The verdict in the answer file, in any form, if the file names exactly one.
    in_answer: Option<Verdict>,
    /// The verdict in another file that the program wrote, or else the last one that it printed.
    elsewhere: Option<Verdict>,
}

impl Attempt {
    pub fn not_run(outcome: CaseOutcome, expected: Verdict) -> Self {
        Self { expected, outcome, got: None, length: None, run: None, in_answer: None, elsewhere: None }
    }

    pub fn judge(run: Run, expected: Verdict) -> Self {
        let mut words = run.answer.split_whitespace();
        let got: Option<String> = words.next().map(|word| word.chars().take(MAX_WORD_CHARS).collect());
        let length =
            words.flat_map(|word| word.split(|c: char| !c.is_ascii_digit())).find_map(|digits| digits.parse().ok());
        let outcome = match (&got, &run.ending) {
            (Some(got), _) if *got == expected.to_string() => CaseOutcome::Pass,
            (Some(_), _) => CaseOutcome::Wrong,
            (None, Ending::Success) => CaseOutcome::NoAnswer,
            (None, Ending::OutOfTime { .. }) => CaseOutcome::Timeout,
            (None, Ending::Error(_) | Ending::Killed) => CaseOutcome::Crash,
        };
        let in_answer = verdict_in_name(&run.answer);
        let elsewhere =
            run.other_files.iter().map(String::as_str).chain(run.stdout.lines().rev()).find_map(verdict_in_name);
        Self { expected, outcome, got, length, run: Some(run), in_answer, elsewhere }
    }

    pub fn passed(&self) -> bool {
        self.outcome == CaseOutcome::Pass
    }

    /// Returns true if the attempt failed, or passed with a note.
    pub fn is_worth_a_look(&self) -> bool {
        !self.passed() || self.note().is_some()
    }

    /// Returns true if the attempt passes once these technicalities are overlooked.
    pub fn passes_with(&self, technicalities: &Technicalities) -> bool {
        let (technicality, verdict) = match self.in_answer {
            Some(verdict) => (Technicality::AnswerForm, Some(verdict)),
            None => (Technicality::AnswerElsewhere, self.elsewhere),
        };
        self.passed() || (verdict == Some(self.expected) && technicalities.contains(&technicality))
    }

    /// Returns true if the answer file holds a verdict, in any form.
    pub fn has_answered(&self) -> bool {
        self.passed() || self.in_answer.is_some()
    }

    /// Returns the verdict that the program gave, in any form or place. A verdict that it only printed before a crash
    /// does not count, because it could be part of a banner.
    pub fn verdict(&self) -> Option<Verdict> {
        let ended_well = self.run.as_ref().is_some_and(|run| run.ending == Ending::Success || run.wanted_input());
        let first_word = self.got.as_deref().and_then(Verdict::from_word);
        first_word.or(self.in_answer).or(self.elsewhere.filter(|_| ended_well))
    }

    /// Returns true if the program gave the right verdict, in any form or place.
    pub fn is_right_in_substance(&self) -> bool {
        self.verdict() == Some(self.expected)
    }

    pub fn stdout(&self) -> &str {
        self.run.as_ref().map_or("", |run| &run.stdout)
    }

    pub fn stderr(&self) -> &str {
        self.run.as_ref().map_or("", |run| &run.stderr)
    }

    /// Returns the last line of the error output, such as `IndexError: list index out of range`.
    pub fn last_error(&self) -> Option<&str> {
        self.stderr().lines().rfind(|line| !line.trim().is_empty())
    }

    /// Returns the result in a few words that the student may read.
    pub fn summary(&self) -> String {
        let got = self.got.as_deref().unwrap_or("no answer");
        format!("expected {}, got {got}. {}", self.expected, self.note().unwrap_or_default()).trim_end().to_owned()
    }

    /// Returns what the student should know besides the outcome.
    pub fn note(&self) -> Option<String> {
        let Some(run) = &self.run else {
            return (self.outcome == CaseOutcome::Timeout)
                .then(|| "It was not run, since smaller cases timed out.".to_owned());
        };
        let right = self.expected.to_string();
        let trouble = match &run.ending {
            Ending::Success => None,
            Ending::OutOfTime { limit } => Some(format!("was stopped after {limit} s")),
            Ending::Killed => Some("was ended by the system".to_owned()),
            Ending::Error(_) if run.wanted_input() => Some("asked for input, and there is none".to_owned()),
            Ending::Error(_) if run.stderr.contains("MemoryError") => Some("ran out of memory".to_owned()),
            Ending::Error(status) => Some(format!("ended with an error ({status})")),
        };
        match (&self.got, trouble) {
            (Some(_), trouble) if self.passed() => {
                trouble.map(|how| format!("It wrote the right answer, and then {how}."))
            }
            (Some(got), _) if got.eq_ignore_ascii_case(&right) => {
                Some(format!("The letter case is wrong: write {right} in capitals."))
            }
            (Some(_), _) if self.in_answer == Some(self.expected) => {
                Some(format!("The first word must be {right} alone, with nothing joined to it."))
            }
            (Some(_), trouble) => trouble.map(|how| format!("It wrote that answer, and then {how}.")),
            (None, Some(how)) => Some(format!("It {how}.")),
            (None, None) if run.stdout.contains(&right) => {
                Some(format!("It printed the answer, but must write it to {ANSWER_FILE}."))
            }
            (None, None) => Some(format!("It left {ANSWER_FILE} missing or empty.")),
        }
    }
}
