//! A program's failures, with those that are alike told once.

use super::Attempt;
use crate::suite::PreparedCase;

#[derive(Clone, Debug, PartialEq)]
pub struct FailureGroup {
    /// The smallest comes first.
    pub cases: Vec<usize>,
}

/// Passes with a note count too. The fault with the smallest case comes first.
pub fn faults(cases: &[PreparedCase], attempts: &[Attempt]) -> Vec<FailureGroup> {
    let mut noted: Vec<usize> = (0..attempts.len()).filter(|&case| attempts[case].is_worth_a_look()).collect();
    noted.sort_by_key(|&case| (attempts[case].passed(), attempts[case].run.is_none(), cases[case].bytes.len()));
    let mut faults: Vec<FailureGroup> = Vec::new();
    for case in noted {
        match faults.iter_mut().find(|fault| are_alike(&attempts[fault.cases[0]], &attempts[case])) {
            Some(fault) => fault.cases.push(case),
            None => faults.push(FailureGroup { cases: vec![case] }),
        }
    }
    faults
}

/// Which verdict was wanted matters only where the program gave another.
fn are_alike(one: &Attempt, other: &Attempt) -> bool {
    let mix_up =
        |attempt: &Attempt| attempt.verdict().filter(|&got| got != attempt.expected).zip(Some(attempt.expected));
    one.outcome == other.outcome
        && mix_up(one) == mix_up(other)
        && (one.last_error() == other.last_error() || other.run.is_none())
}
