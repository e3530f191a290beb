//! Groups a program's failures, so that similar ones are reported once.

use super::Attempt;
use crate::suite::PreparedCase;

/// Cases on which a program fails in the same way.
#[derive(Clone, Debug, PartialEq)]
pub struct FailureGroup {
    /// The indices of the cases, smallest case first.
    pub cases: Vec<usize>,
}

/// Groups the attempts that failed or passed with a note, apart from the `excused` cases. The group with the
/// smallest failed case comes first.
pub fn faults(cases: &[PreparedCase], attempts: &[Attempt], excused: &[usize]) -> Vec<FailureGroup> {
    let mut noted: Vec<usize> = (0..attempts.len()).filter(|&case| attempts[case].is_worth_a_look()).collect();
    noted.retain(|case| !excused.contains(case));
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

/// Returns true if two attempts fail in the same way. The expected verdict matters only if the program gave a different
/// one.
fn are_alike(one: &Attempt, other: &Attempt) -> bool {
    let mix_up =
        |attempt: &Attempt| attempt.verdict().filter(|&got| got != attempt.expected).zip(Some(attempt.expected));
    one.outcome == other.outcome
        && mix_up(one) == mix_up(other)
        && (one.last_error() == other.last_error() || other.run.is_none())
}
