//! Tells the failures that a program's own logic explains from those that a person must look at.

use std::sync::LazyLock;

use regex_lite::Regex;
use strum::IntoEnumIterator;

use super::{Attempt, CaseOutcome, Doubt, DoubtKind, Trial};
use crate::grader::runner::Ending;
use crate::suite::{Technicalities, Technicality};

/// Python's errors that depend on the computer: its files, memory, display, encodings and version of Python.
pub const ENVIRONMENT_ERRORS: [&str; 5] = [
    r"^(OS|IO|Environment|Windows|Memory|Import|Lookup|Unicode\w*|[\w.]*Tcl|[\w.]*URL)Error",
    r"\[(Errno|WinError) -?\d+\]",
    r"^AttributeError: (module '|'module' object)",
    r"^SyntaxError: (f-string|.*(encoding|Non-UTF-8|Non-ASCII|null bytes))",
    r"^TypeError: ('type' object is not subscriptable|unsupported operand type\(s\) for \|: 'type')",
];

/// Returns the failed cases that do not show a fault in the program's logic, each with the doubt about it. A failure
/// that a technicality explains is not among them.
pub fn unexplained_failures(trial: &Trial) -> Vec<(usize, Doubt)> {
    let all = Technicalities::from_iter(Technicality::iter());
    let attempts = trial.attempts_with(&all);
    // A verdict outside the answer file that is the same on every maze could be part of a banner.
    let elsewhere: Vec<_> = attempts.iter().filter_map(|attempt| attempt.verdict()).collect();
    let gives_verdicts =
        attempts.iter().any(|attempt| attempt.has_answered()) || elsewhere.windows(2).any(|two| two[0] != two[1]);
    let mut failures = Vec::new();
    for (case, attempt) in attempts.into_iter().enumerate().filter(|(_, attempt)| !attempt.passes_with(&all)) {
        let doubt = if ran_out_of_time(attempt) {
            Some(DoubtKind::Timeout.because("It ran out of time. It may loop forever, or be right and only slow."))
        } else if gives_verdicts && attempt.verdict().is_some() {
            None
        } else if let Some(doubt) = outside_cause(attempt) {
            Some(doubt)
        } else if gives_verdicts || has_syntax_error(attempt) {
            None
        } else {
            Some(no_verdict(attempt, trial.reads_input))
        };
        failures.extend(doubt.map(|doubt| (case, doubt)));
    }
    failures
}

fn ran_out_of_time(attempt: &Attempt) -> bool {
    attempt.outcome == CaseOutcome::Timeout
        || attempt.run.as_ref().is_some_and(|run| matches!(run.ending, Ending::OutOfTime { .. }))
}

/// Returns the doubt about an attempt that has no verdict, if its error or its answer shows a cause other than logic.
fn outside_cause(attempt: &Attempt) -> Option<Doubt> {
    static ENVIRONMENT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&ENVIRONMENT_ERRORS.join("|")).expect("the patterns are valid"));
    let error = attempt.last_error().unwrap_or_default();
    if error.contains("No module named") {
        return Some(DoubtKind::MissingModule.because(format!(
            "It stops with \"{error:.200}\". If that module is allowed, install it and run the failures again."
        )));
    }
    if ENVIRONMENT.is_match(error) {
        let reason = format!("It stops with \"{error:.200}\". That may not happen on the student's computer.");
        return Some(DoubtKind::Environment.because(reason));
    }
    if attempt.run.as_ref().is_some_and(|run| run.ending == Ending::Killed) {
        return Some(DoubtKind::Environment.because("The system ended it, perhaps for lack of memory."));
    }
    let word = attempt.got.as_ref()?;
    Some(DoubtKind::NotAVerdict.because(format!("One of its answers starts with \"{word}\", which is not a verdict.")))
}

/// Returns true if the source does not compile. Python 2's `input` raises the same error about a `<string>`.
fn has_syntax_error(attempt: &Attempt) -> bool {
    let error = attempt.last_error().unwrap_or_default();
    ["SyntaxError", "IndentationError", "TabError"].iter().any(|name| error.starts_with(name))
        && !attempt.stderr().contains("File \"<string>\"")
}

fn no_verdict(attempt: &Attempt, reads_input: bool) -> Doubt {
    let mut reason = "It gives no verdict on any case.".to_owned();
    if let Some(error) = attempt.last_error() {
        reason += &format!(" It stops with \"{error:.200}\".");
    }
    if reads_input {
        reason += " Its code asks for input, as a menu does, and it may need another reply than Enter.";
    }
    DoubtKind::NoVerdict.because(reason)
}
