//! Programs written for Python 2, on machines with and without it.

use serde_json::{Value, json};

use super::interpreters::python2;
use super::programs::*;
use super::submission::*;

/// Python 3 runs this without an error but writes no answer, because its `map` is lazy.
fn writes_through_map() -> String {
    handout_with("answer.write(", "map(answer.write, ")
}

#[track_caller]
fn assert_unmarked_for_lack_of_python2(report: &Value) {
    assert_fields(report, json!({"points": null}));
    assert_fields(&report["cases"][0], json!({"outcome": "needs-python2"}));
    assert_eq!(review_items(report), [("unmarked", None)]);
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn a_program_with_a_print_statement_passes() {
    python2();
    assert_fields(&Submission::new(python2_only()).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn a_program_that_compiles_in_both_but_is_right_only_in_python2_passes() {
    python2();
    assert_fields(&Submission::new(writes_through_map()).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_python3_program_that_mentions_raw_input_gets_full_marks() {
    let source = before_handout(include_str!("programs/checks_version.py"));
    assert_fields(&Submission::new(&source).grade(&[]), json!({"points": 12}));
    assert_fields(&Submission::new(&source).grade_without_python2(), json!({"points": 12}));
}

#[test]
#[ignore = "needs Python 3"]
fn without_python2_a_program_with_a_print_statement_is_unmarked() {
    assert_unmarked_for_lack_of_python2(&Submission::new(python2_only()).grade_without_python2());
}

#[test]
#[ignore = "needs Python 3"]
fn without_python2_a_program_that_uses_xrange_is_unmarked() {
    let source = before_handout("for _ in xrange(1): pass");
    assert_unmarked_for_lack_of_python2(&Submission::new(source).grade_without_python2());
}

#[test]
#[ignore = "needs Python 3"]
fn without_python2_a_program_that_may_need_it_gets_a_note() {
    let report = Submission::new(writes_through_map()).grade_without_python2();
    assert_eq!(report["status"], "review");
    assert!(report["notes"].to_string().contains("It may be Python 2"), "{report:#}");
    assert!(report["points"].as_f64().unwrap() < 12.0, "{report:#}");
}
