//! Traced runs of one program. They have fingerprints of their own, so no mark ever rests on one.

use std::time::Duration;

use super::diagnosis::diagnose;
use super::trace::Trace;
use crate::grader::marking::{Attempt, CaseOutcome};
use crate::grader::runner::{Program, Run, RunRequest};
use crate::suite::PreparedCase;

const TRACER: &str = include_str!("tracer.py");
/// Long enough for a small maze on a busy machine. A program that loops takes this long for each run.
pub const SHORT_LIMIT: Duration = Duration::from_secs(2);
/// How much longer than a plain run a traced one may take.
const SLOWDOWN: f64 = 4.0;

/// A program that is not Python runs as it is, and only its answer is seen.
pub fn trace_on_case<E>(
    program: &Program,
    is_python: bool,
    case: &PreparedCase,
    limit: Duration,
    run: impl Fn(RunRequest<'_>) -> Result<Run, E>,
) -> Result<Trace, E> {
    diagnose(case, |case, mend, technicalities| {
        let traced = is_python.then(|| program.started_by(TRACER, &serde_json::json!(mend)));
        let request =
            RunRequest { program: traced.as_ref().unwrap_or(program), maze: &case.bytes, technicalities, limit };
        Ok(Attempt::judge(run(request)?, case.expected()))
    })
}

/// The limit for tracing what took `plain` when it was not traced. One that looped is not waited for again.
pub fn time_limit_for_tracing(plain: &Attempt, usual: Duration) -> Duration {
    match plain.run.as_ref().filter(|run| plain.outcome != CaseOutcome::Timeout && run.seconds < usual.as_secs_f64()) {
        Some(run) => SHORT_LIMIT + Duration::from_secs_f64((run.seconds * SLOWDOWN).round()),
        None => SHORT_LIMIT.min(usual),
    }
}
