//! One submission as JSON. Scripts rely on these fields, so they must keep their names.

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::grader::gradebook::{Gradebook, GradebookRow};
use crate::grader::marking::{CaseOutcome, MarkStatus};
use crate::grader::trace::trace_json;
use crate::maze::Verdict;
use crate::suite::Technicalities;

#[derive(Serialize)]
struct SubmissionReport<'a> {
    program: &'a str,
    students: Vec<String>,
    passed: usize,
    total: usize,
    points: Option<Points>,
    status: MarkStatus,
    doubts: Vec<Value>,
    rubric: Map<String, Value>,
    cases: Vec<CaseReport<'a>>,
    likely_mistakes: Vec<&'static str>,
    counterexample: Option<&'a str>,
    trace: Option<Value>,
    for_review: &'a [String],
    review: Vec<Review>,
    notes: Vec<String>,
    out_of: Points,
    computed_points: Option<Points>,
    accepted: &'a Technicalities,
    comment: String,
    changed_since_decision: bool,
    layout: &'static str,
    owner: &'a str,
    id: Option<&'a str>,
    late: bool,
    main: Option<&'a str>,
}

#[derive(Serialize)]
struct CaseReport<'a> {
    name: &'a str,
    expected: Verdict,
    got: Option<&'a str>,
    outcome: CaseOutcome,
    note: Option<String>,
    stderr: &'a str,
    stdout: &'a str,
}

#[derive(Serialize)]
struct Review {
    code: &'static str,
    message: String,
    points_if_accepted: Option<Points>,
}

/// Points that are written without a decimal point when they are whole.
struct Points(f64);

pub fn json_report(gradebook: &Gradebook, row: &GradebookRow) -> Value {
    let (submission, attempts) = (&row.submission, row.attempts(&gradebook.suite));
    let cases = gradebook.suite.cases.iter().zip(attempts.iter()).map(|(case, attempt)| CaseReport {
        name: case.name(),
        expected: attempt.expected,
        got: attempt.got.as_deref(),
        outcome: attempt.outcome,
        note: attempt.note(),
        stderr: attempt.stderr(),
        stdout: attempt.stdout(),
    });
    let tiers = row.tiers(&gradebook.scheme).into_iter();
    json!(SubmissionReport {
        program: &submission.program,
        students: submission.students.iter().map(ToString::to_string).collect(),
        passed: row.passed(),
        total: attempts.len(),
        points: row.points().map(Points),
        status: row.status(),
        doubts: row
            .doubts()
            .iter()
            .map(|doubt| json!({ "code": doubt.kind.code(), "message": doubt.reason }))
            .collect(),
        rubric: tiers.map(|(tier, points)| (tier.to_string(), json!(points.map(Points)))).collect(),
        cases: cases.collect(),
        likely_mistakes: row.likely().iter().map(|mistake| mistake.id).collect(),
        counterexample: row.counterexample().map(|small| small.maze.as_str()),
        trace: row.trace().map(trace_json),
        for_review: &row.assessment.for_review,
        review: review(row),
        notes: [row.notes(), row.reasons_to_review()].concat(),
        out_of: Points(gradebook.scheme.out_of),
        computed_points: row.computed_points().map(Points),
        accepted: &row.assessment.overlooked,
        comment: row.comment(),
        changed_since_decision: row.has_changed_since_decision(),
        layout: submission.layout.code(),
        owner: &submission.owner,
        id: submission.id.as_deref(),
        late: submission.late,
        main: row.main_trial().map(|trial| trial.file.as_str()),
    })
}

/// Returns the items for review. There are none once a person has set the mark.
fn review(row: &GradebookRow) -> Vec<Review> {
    match &row.assessment.marks {
        _ if row.decision.points.is_some() => Vec::new(),
        Err(why) => vec![Review { code: "unmarked", message: why.to_string(), points_if_accepted: None }],
        Ok(_) => (row.assessment.review.iter())
            .map(|item| Review {
                code: item.code.code(),
                message: item.message(),
                points_if_accepted: Some(Points(item.points_if_accepted)),
            })
            .collect(),
    }
}

impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 { serializer.serialize_u64(self.0 as u64) } else { serializer.serialize_f64(self.0) }
    }
}
