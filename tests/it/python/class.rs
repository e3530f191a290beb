//! The 66 submissions in `tests/class`. Each folder's name says whether it is right, wrong or has a technicality.

use std::sync::LazyLock;

use serde_json::{Value, json};

use super::interpreters::python2;
use super::programs::replaced;
use super::submission::*;
use crate::place::Place;
use crate::support::run_in;

const CLASS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/class");
const FULL_MARKS: f64 = 12.0;
const TIMEOUT: &str = "4";

/// The class is graded once for all these tests, because that takes minutes.
static GRADED: LazyLock<GradedClass> = LazyLock::new(|| {
    python2();
    let place = Place::with(&[]);
    GradedClass { usual: grade_class(&place, &full_suite(&[])), lenient: grade_class(&place, &lenient_suite()) }
});

/// The JSON report of each submission, on each of two suites.
struct GradedClass {
    usual: Vec<Value>,
    lenient: Vec<Value>,
}

/// The usual suite with partial credit, and with every technicality accepted.
fn lenient_suite() -> String {
    let suite = full_suite(&["answer-form", "answer-elsewhere", "maze-path", "never-called", "recursion-limit"]);
    // Partial credit needs version 3 of the format.
    let suite = suite.replace("version: 2,", "version: 3,").replace("partial_credit: false,", "");
    replaced(&suite, "accept: [", "partial_credit: true, accept: [")
}

/// Grades the class into the gradebook in `place`, so that a second call reuses the first call's runs.
fn grade_class(place: &Place, suite: &str) -> Vec<Value> {
    place.write("suite.ron", suite);
    let arguments = ["grade", "suite.ron", CLASS, "--timeout", TIMEOUT, "--book", "class.gradebook", "--json"];
    let run = succeeded(run_in(place.0.path(), &arguments, ""));
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn owner(report: &Value) -> &str {
    report["owner"].as_str().unwrap()
}

fn points(report: &Value) -> f64 {
    report["points"].as_f64().unwrap_or_else(|| panic!("{} is unmarked: {}", owner(report), report["review"]))
}

/// The points that the submission would get with its best review item accepted.
fn best_points(report: &Value) -> f64 {
    review_items(report).into_iter().filter_map(|(_, points)| points).fold(points(report), f64::max)
}

/// The reports whose folder's name starts with one of these prefixes. There must be some.
fn named<'a>(reports: &'a [Value], prefixes: &[&str]) -> Vec<&'a Value> {
    let has_prefix = |report: &&Value| prefixes.iter().any(|prefix| owner(report).starts_with(prefix));
    let chosen: Vec<&Value> = reports.iter().filter(has_prefix).collect();
    assert!(!chosen.is_empty(), "no submission's name starts with one of {prefixes:?}");
    chosen
}

/// Checks a fact of each report, and names all the submissions for which it is false.
#[track_caller]
fn assert_all(reports: &[&Value], is_true: impl Fn(&Value) -> bool) {
    let mut failures = Vec::new();
    for report in reports.iter().filter(|report| !is_true(report)) {
        failures.push(format!("{}: {} points, review {}", owner(report), report["points"], report["review"]));
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[cfg(target_os = "linux")]
fn assert_autograder_agrees(suite: &str, reports: &[&Value]) {
    use rayon::prelude::*;

    use super::gradescope::{Gradescope, export_autograder};

    let place = Place::with(&[("suite.ron", suite)]);
    let zip = export_autograder(&place, "suite.ron", &["--timeout", TIMEOUT]);
    let difference = |report: &&Value| {
        let gradescope = Gradescope::new(&zip);
        gradescope.upload(&std::path::Path::new(CLASS).join(owner(report)));
        let score = gradescope.run()["score"].as_f64().unwrap();
        (score != points(report)).then(|| format!("{}: {score} in place of {}", owner(report), points(report)))
    };
    let differences: Vec<String> = reports.par_iter().filter_map(difference).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn all_66_submissions_get_a_mark() {
    for reports in [&GRADED.usual, &GRADED.lenient] {
        assert_eq!(reports.len(), 66);
        assert_all(&named(reports, &[""]), |report| report["points"].is_number());
    }
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn right_submissions_pass_every_case_and_need_no_review() {
    assert_all(&named(&GRADED.usual, &["right"]), |report| {
        points(report) >= FULL_MARKS && report["passed"] == report["total"] && report["review"] == json!([])
    });
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn wrong_submissions_lose_points_whatever_is_accepted() {
    assert_all(&named(&GRADED.usual, &["wrong"]), |report| best_points(report) < FULL_MARKS);
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn technicalities_are_reported_and_give_full_marks_if_accepted() {
    assert_all(&named(&GRADED.usual, &["technicality"]), |report| {
        best_points(report) == FULL_MARKS && (report["review"] != json!([]) || report["accepted"] != json!([]))
    });
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn with_every_technicality_accepted_only_wrong_submissions_lose_points() {
    assert_all(&named(&GRADED.lenient, &[""]), |report| {
        (points(report) < FULL_MARKS) == owner(report).starts_with("wrong") && report["review"] == json!([])
    });
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python 2 and 3"]
fn the_autograder_gives_the_same_marks() {
    assert_autograder_agrees(&full_suite(&[]), &named(&GRADED.usual, &[""]));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python 2 and 3"]
fn the_autograder_gives_the_same_marks_with_partial_credit_and_accepted_technicalities() {
    assert_autograder_agrees(&lenient_suite(), &named(&GRADED.lenient, &["technicality", "wrong_0", "wrong_2"]));
}
