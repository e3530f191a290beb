//! Finds the technicalities that keep a program from answering, by running it again with the runner working around
//! them.

use std::collections::HashSet;

use super::GradingError;
use super::runs::ProgramUnderTest;
use crate::grader::marking::{Attempt, CaseOutcome, Retry, TECHNICALITIES_SHOWN_BY_RUNNING};
use crate::suite::{PreparedCase, Technicalities, Technicality};

/// A program that printed more than this before it timed out may have been asking for the maze's name in a loop.
const FLOOD_BYTES: usize = 1000;

/// Returns the retries of a program. Each round finds one more technicality, and runs the cases again with all that
/// have been found.
pub fn retries(
    tested: ProgramUnderTest<'_>,
    cases: &[PreparedCase],
    attempts: &[Attempt],
) -> Result<Vec<Retry>, GradingError> {
    let mut smallest_first: Vec<(usize, Attempt)> = attempts.iter().cloned().enumerate().collect();
    smallest_first.sort_by_key(|(case, _)| cases[*case].bytes.len());
    let mut found = Technicalities::new();
    let mut retries = Vec::new();
    while let Some(technicality) = next_technicality(tested, cases, &smallest_first, &found)? {
        found.insert(technicality);
        let mut timed_out = HashSet::new();
        for (case, latest) in &mut smallest_first {
            // A program that read another maze was right only by luck, so then every case is run again.
            if latest.is_right_in_substance() && technicality != Technicality::MazePath {
                continue;
            }
            let expected = latest.expected;
            // After one time-out, the larger cases with that verdict would each take the whole limit too.
            *latest = if timed_out.contains(&expected) {
                Attempt::not_run(CaseOutcome::Timeout, expected)
            } else {
                tested.attempt_with(&cases[*case], &found)?
            };
            timed_out.extend((latest.outcome == CaseOutcome::Timeout).then_some(expected));
            retries.push(Retry { case: *case, technicalities: found.clone(), attempt: latest.clone() });
        }
    }
    Ok(retries)
}

/// Returns a technicality, besides those already `found`, that changes the verdict on a failed case. Each kind of
/// failure is investigated once, on its smallest case.
fn next_technicality(
    tested: ProgramUnderTest<'_>,
    cases: &[PreparedCase],
    smallest_first: &[(usize, Attempt)],
    found: &Technicalities,
) -> Result<Option<Technicality>, GradingError> {
    let all = Technicalities::from(TECHNICALITIES_SHOWN_BY_RUNNING);
    // Working around `maze-path` can break a program that does not have it, so the others are first tried without it.
    let mut tries = vec![found | &(&all - &[Technicality::MazePath].into())];
    // A program whose verdict changes with the case already reads the right maze.
    let verdicts: HashSet<_> = smallest_first.iter().filter_map(|(_, attempt)| attempt.verdict()).collect();
    tries.extend((verdicts.len() < 2).then_some(all));
    tries.dedup();
    tries.retain(|technicalities| technicalities != found);
    let mut investigated = HashSet::new();
    for (case, failed) in smallest_first.iter().filter(|(_, attempt)| !attempt.is_right_in_substance()) {
        let may_be_asking = failed.stdout().len() > FLOOD_BYTES && tested.program.mentions("input");
        let timed_out = failed.outcome == CaseOutcome::Timeout;
        let error = failed.last_error().and_then(|line| line.split(':').next());
        if (timed_out && !may_be_asking) || !investigated.insert((failed.outcome, failed.expected, error)) {
            continue;
        }
        let verdict_with = |with: &Technicalities| tested.attempt_with(&cases[*case], with).map(|made| made.verdict());
        for technicalities in tries.iter().filter(|with| !timed_out || with.contains(&Technicality::MazePath)) {
            let verdict = verdict_with(technicalities)?;
            if verdict.is_none() || verdict == failed.verdict() {
                continue;
            }
            for technicality in technicalities - found {
                if verdict_with(&(technicalities - &[technicality].into()))? != verdict {
                    return Ok(Some(technicality));
                }
            }
        }
    }
    Ok(None)
}
