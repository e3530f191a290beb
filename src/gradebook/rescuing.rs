//! Finds the slips that keep a program from answering, by running it again with them made up for.

use std::collections::HashSet;

use super::Error;
use super::runs::Subject;
use crate::grading::{Attempt, Outcome, Rescue, SLIPS_SHOWN_BY_RUNNING};
use crate::maze::Slips;
use crate::suite::PreparedCase;

/// A program that printed this much before it timed out may have been asking for the maze's name over and over.
const FLOOD_BYTES: usize = 1000;

/// Each kind of failure is tried once, on its smallest case. What helps there is then tried on the others.
pub fn rescues(subject: Subject<'_>, cases: &[PreparedCase], attempts: &[Attempt]) -> Result<Vec<Rescue>, Error> {
    let mut failed: Vec<usize> = (0..cases.len()).filter(|&case| !attempts[case].is_right_in_substance()).collect();
    failed.sort_by_key(|&case| cases[case].bytes.len());
    let mut rescues = Vec::new();
    let mut helpful: Vec<Slips> = Vec::new();
    let mut hopeless = HashSet::new();
    'cases: for case in failed {
        let mut last = attempts[case].clone();
        for slips in &helpful {
            last = subject.attempt_with(&cases[case], slips)?;
            if last.verdict().is_some() {
                rescues.push(Rescue { case, slips: slips.clone(), attempt: last });
                continue 'cases;
            } else if last.outcome == Outcome::Timeout {
                break 'cases;
            }
        }
        let may_be_asking = last.stdout().len() > FLOOD_BYTES && subject.program.mentions("input");
        let kind = (last.outcome, last.last_error().and_then(|line| line.split(':').next()).map(str::to_owned));
        if (last.outcome == Outcome::Timeout && !may_be_asking) || hopeless.contains(&kind) {
            continue;
        }
        match rescue(subject, case, &cases[case], &attempts[case])? {
            Some(rescue) => {
                helpful.push(rescue.slips.clone());
                rescues.push(rescue);
            }
            None => drop(hopeless.insert(kind)),
        }
    }
    Ok(rescues)
}

/// Makes up for all slips, and then for as few as give the same new verdict.
fn rescue(subject: Subject<'_>, index: usize, case: &PreparedCase, failed: &Attempt) -> Result<Option<Rescue>, Error> {
    let mut slips = Slips::from(SLIPS_SHOWN_BY_RUNNING);
    let mut attempt = subject.attempt_with(case, &slips)?;
    if attempt.verdict().is_none() || attempt.verdict() == failed.verdict() {
        return Ok(None);
    }
    for slip in SLIPS_SHOWN_BY_RUNNING {
        let fewer = &slips - &[slip].into();
        let again = subject.attempt_with(case, &fewer)?;
        if again.verdict() == attempt.verdict() {
            (slips, attempt) = (fewer, again);
        }
    }
    Ok(Some(Rescue { case: index, slips, attempt }))
}
