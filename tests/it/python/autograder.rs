//! The exported Gradescope autograder.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::Value;

use super::gradescope::{Gradescope, export_autograder, last_output};
use super::programs::*;
use super::submission::*;

const PYTHON_3: &[&str] = &["--python", "3"];

#[track_caller]
fn assert_score(results: &Value, score: f64) {
    assert_eq!(results["score"].as_f64(), Some(score), "{results:#}");
}

fn gradescope_with_no_submission() -> Gradescope {
    let submission = Submission::new("");
    Gradescope::new(&export_autograder(&submission.place, submission.suite, PYTHON_3))
}

/// Checks that `grade` and the autograder give the same points when the answer's form and place are not marked.
#[track_caller]
fn assert_both_give(source: &str, points: f64) {
    let submission = Submission::new(source);
    let report = submission.grade(&["--accept", "answer-form", "--accept", "answer-elsewhere"]);
    assert_eq!(report["points"].as_f64(), Some(points), "{report:#}");
    assert_score(&submission.on_full_suite(&["answer-form", "answer-elsewhere"]).autograde(PYTHON_3), points);
}

fn answers_after_other_files(count: usize) -> String {
    format!("for n in range({count}): open('log%d' % n, 'w').close()\n{}", writes_another_file())
}

fn prints_after_the_verdict(bytes: usize) -> String {
    format!("{}print('-' * {bytes})\n", prints_the_verdict())
}

#[test]
#[ignore = "needs Python 3"]
fn the_scripts_that_gradescope_starts_are_executable_and_valid() {
    let gradescope = gradescope_with_no_submission();
    for script in ["source/setup.sh", "source/run_autograder"] {
        let path = gradescope.path(script);
        assert_ne!(fs::metadata(&path).unwrap().permissions().mode() & 0o100, 0, "{script}");
        assert!(Command::new("bash").arg("-n").arg(path).status().unwrap().success(), "{script}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_right_program_that_draws_gets_full_marks_and_a_test_for_each_tier_and_case() {
    let results = Submission::new(draws()).autograde(PYTHON_3);
    assert_score(&results, 12.0);
    assert_eq!(results["tests"].as_array().unwrap().len(), 4 + 3);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_waits_for_enter_gets_full_marks() {
    assert_score(&Submission::new(waits_for_enter()).autograde(PYTHON_3), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_uses_widgets_gets_full_marks() {
    assert_score(&Submission::new(uses_widgets()).autograde(PYTHON_3), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_saved_as_utf16_gets_full_marks() {
    assert_score(&Submission::new(saved_as_utf16()).autograde(PYTHON_3), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_saved_as_windows_1252_gets_full_marks() {
    assert_score(&Submission::new(saved_as_windows_1252()).autograde(PYTHON_3), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_named_turtle_gets_full_marks() {
    assert_score(&Submission::named("turtle.py", draws()).autograde(PYTHON_3), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn the_solver_is_chosen_from_several_files() {
    let results = Submission::folder(&several_files()).autograde(PYTHON_3);
    assert_score(&results, 12.0);
    assert_contains(&results["output"], " solver.py");
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_ignores_the_minotaur_loses_the_dead_tier() {
    assert_score(&Submission::new(ignores_the_minotaur()).autograde(PYTHON_3), 6.0);
}

#[test]
#[ignore = "needs Python 3"]
fn an_endless_loop_is_stopped_at_the_time_limit() {
    let results = Submission::new(LOOPS).autograde(&["--python", "3", "--timeout", "1.5"]);
    assert_score(&results, 3.0);
    assert_contains(last_output(&results), "1.5 s");
}

#[test]
#[ignore = "needs Python 3"]
fn no_case_is_run_after_the_time_budget_is_spent() {
    let results = Submission::new(LOOPS).autograde(&["--python", "3", "--budget", "1"]);
    assert_contains(last_output(&results), "used up the time");
}

#[test]
#[ignore = "needs Python 3"]
fn an_empty_submission_gets_zero_and_is_asked_for_a_python_file() {
    let results = gradescope_with_no_submission().run();
    assert_score(&results, 0.0);
    assert_contains(&results["output"], "Python file");
}

/// Only root can run the program as another user, so for anyone else this checks the permissions alone.
#[test]
#[ignore = "needs Python 3"]
fn the_expected_answers_and_earlier_results_are_private() {
    for (secret, protected) in
        [("source/suite.json", "source"), ("submission_metadata.json", "submission_metadata.json")]
    {
        let gradescope = gradescope_with_no_submission();
        gradescope.root.write("submission/solver.py", format!("open({:?})", gradescope.path(secret)));
        let results = gradescope.run();
        assert_eq!(fs::metadata(gradescope.path(protected)).unwrap().permissions().mode() & 0o077, 0, "{protected}");
        if rustix::process::geteuid().is_root() {
            assert_contains(last_output(&results), "PermissionError");
        }
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_in_a_title_before_a_crash_earns_nothing() {
    assert_both_give(TITLE_THEN_CRASH, 0.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_too_far_into_the_answer_file_is_not_found() {
    assert_both_give(&handout_with("answer.write(", "answer.write('-' * 5000 + "), 3.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_in_the_twentieth_other_file_is_found() {
    assert_both_give(&answers_after_other_files(19), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_in_the_twenty_first_other_file_is_not_found() {
    assert_both_give(&answers_after_other_files(20), 3.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_near_the_end_of_the_output_is_found() {
    assert_both_give(&prints_after_the_verdict(1900), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_far_from_the_end_of_the_output_is_not_found() {
    assert_both_give(&prints_after_the_verdict(2100), 3.0);
}
