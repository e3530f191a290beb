//! Finds the technicalities that keep a program from answering, by running it again with the runner working around
//! them.

use std::collections::HashSet;

use super::GradingError;
use super::runs::ProgramUnderTest;
use crate::grader::marking::{Attempt, CaseOutcome, Retry, TECHNICALITIES_SHOWN_BY_RUNNING};
use crate::suite::PreparedCase;
use crate::suite::Technicalities;

/// A program that printed more than this before it timed out may have been asking for the maze's name in a loop.
const FLOOD_BYTES: usize = 1000;

/// Returns the retries that gave a verdict on failed cases. Each kind of failure is investigated once, on its smallest
/// case, and what helps there is then tried on the other cases.
pub fn retries(
    tested: ProgramUnderTest<'_>,
    cases: &[PreparedCase],
    attempts: &[Attempt],
) -> Result<Vec<Retry>, GradingError> {
    let mut failed: Vec<usize> = (0..cases.len()).filter(|&case| !attempts[case].is_right_in_substance()).collect();
    failed.sort_by_key(|&case| cases[case].bytes.len());
    let mut retries = Vec::new();
    let mut helpful: Vec<Technicalities> = Vec::new();
    let mut not_helped = HashSet::new();
    'cases: for case in failed {
        let mut last = attempts[case].clone();
        for technicalities in &helpful {
            last = tested.attempt_with(&cases[case], technicalities)?;
            if last.verdict().is_some() {
                retries.push(Retry { case, technicalities: technicalities.clone(), attempt: last });
                continue 'cases;
            } else if last.outcome == CaseOutcome::Timeout {
                break 'cases;
            }
        }
        let may_be_asking = last.stdout().len() > FLOOD_BYTES && tested.program.mentions("input");
        let kind = (last.outcome, last.last_error().and_then(|line| line.split(':').next()).map(str::to_owned));
        if (last.outcome == CaseOutcome::Timeout && !may_be_asking) || not_helped.contains(&kind) {
            continue;
        }
        match retry(tested, case, &cases[case], &attempts[case])? {
            Some(retry) => {
                helpful.push(retry.technicalities.clone());
                retries.push(retry);
            }
            None => drop(not_helped.insert(kind)),
        }
    }
    Ok(retries)
}

/// Runs a case with all the technicalities worked around. If that gives a new verdict, it finds the fewest that are
/// needed.
fn retry(
    tested: ProgramUnderTest<'_>,
    index: usize,
    case: &PreparedCase,
    failed: &Attempt,
) -> Result<Option<Retry>, GradingError> {
    let mut technicalities = Technicalities::from(TECHNICALITIES_SHOWN_BY_RUNNING);
    let mut attempt = tested.attempt_with(case, &technicalities)?;
    if attempt.verdict().is_none() || attempt.verdict() == failed.verdict() {
        return Ok(None);
    }
    for technicality in TECHNICALITIES_SHOWN_BY_RUNNING {
        let fewer = &technicalities - &[technicality].into();
        let again = tested.attempt_with(case, &fewer)?;
        if again.verdict() == attempt.verdict() {
            (technicalities, attempt) = (fewer, again);
        }
    }
    Ok(Some(Retry { case: index, technicalities, attempt }))
}
