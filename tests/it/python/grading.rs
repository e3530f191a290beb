//! The marks that `grade` gives to right, wrong and badly behaved programs.

use serde_json::json;

use super::programs::*;
use super::submission::*;

#[test]
#[ignore = "needs Python 3"]
fn the_handouts_program_passes_every_case_and_its_header_names_the_student() {
    let report = Submission::new(HANDOUT).on_full_suite(&[]).grade(&[]);
    assert_fields(&report, json!({"passed": 52, "points": 12, "students": ["Test Student (t1)"]}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_that_ignores_the_minotaur_loses_the_dead_tier() {
    assert_fields(&Submission::new(ignores_the_minotaur()).grade(&[]), json!({"points": 6, "review": []}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_missing_bounds_check_is_named_and_shown_on_a_small_maze() {
    let submission = Submission::new(handout_with("0 <= x < width", "x < width")).on_full_suite(&[]);
    let excused = json!({"points": 12, "likely_mistakes": [], "counterexample": null, "trace": null});
    assert_fields(&submission.grade(&["--shrink"]), excused);
    submission.place.write("suite.ron", replaced(&full_suite(&[]), "\"beyond-handout\",", ""));
    let report = submission.grade(&["--shrink"]);
    let mistakes = report["likely_mistakes"].as_array().unwrap();
    assert!(mistakes.contains(&json!("column-minus-one-in-sweep")), "{mistakes:?}");
    let maze = report["counterexample"].as_str().unwrap();
    assert!(!maze.is_empty());
    // Under Wine, Python starts too slowly for the shrinking to end within its time.
    if std::env::var_os("UNDER_WINE").is_none() {
        assert!(maze.len() <= 90, "{maze}");
    }
}

#[test]
#[ignore = "needs Python 3"]
fn asking_for_input_after_the_answer_passes_with_a_note() {
    let report = Submission::new(after_handout("input()")).grade(&[]);
    assert_fields(&report, json!({"passed": 3}));
    assert_contains(&report["cases"][0]["note"], "input");
}

#[test]
#[ignore = "needs Python 3"]
fn waiting_for_enter_before_the_answer_costs_nothing() {
    assert_fields(&Submission::new(waits_for_enter()).grade(&[]), json!({"points": 12, "review": []}));
}

#[test]
#[ignore = "needs Python 3"]
fn an_unflushed_answer_counts_when_the_program_then_loops() {
    assert_fields(&Submission::new(NEVER_CLOSES_ANSWER).grade(&["--timeout", "2"]), json!({"passed": 1}));
}

#[test]
#[ignore = "needs Python 3"]
fn an_unflushed_answer_counts_when_the_program_then_blocks() {
    // Python on Windows notices an interrupt only when a wait for a lock has ended.
    let wait = if cfg!(windows) { "[event.wait(0.1) for _ in range(990)]" } else { "event.wait(99)" };
    let source = replaced(NEVER_CLOSES_ANSWER, "pass", &format!("import threading; event = threading.Event(); {wait}"));
    assert_fields(&Submission::new(source).grade(&["--timeout", "2"]), json!({"passed": 1}));
}

/// A shell starts its background jobs with the interrupt signal ignored, and their children inherit that.
#[cfg(unix)]
#[test]
#[ignore = "needs Python 3"]
fn an_unflushed_answer_counts_when_the_grader_ignores_interrupts() {
    let submission = Submission::new(NEVER_CLOSES_ANSWER);
    let script = "trap '' INT; exec \"$0\" grade small solver.py --json --timeout 2";
    let arguments = ["-c", script, env!("CARGO_BIN_EXE_mazewright")];
    let run = crate::support::run_program("sh", submission.place.0.path(), &arguments, "");
    assert_fields(&succeeded(run).json(), json!({"passed": 1}));
}

#[test]
#[ignore = "needs Python 3"]
fn the_other_cases_are_not_run_when_the_three_smallest_time_out() {
    let report = Submission::new(LOOPS).on_full_suite(&[]).grade(&["--timeout", "0.3"]);
    let cases = report["cases"].as_array().unwrap();
    let not_run = cases.iter().filter(|case| case["note"].as_str().unwrap().to_lowercase().contains("not run"));
    assert_eq!(not_run.count(), 49);
    assert_fields(&report, json!({"review": []}));
}

/// Only Linux limits a program's memory.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python 3"]
fn a_program_that_fills_the_memory_crashes_with_a_note() {
    let report = Submission::new(include_str!("programs/fills_memory.py")).grade(&[]);
    assert_fields(&report["cases"][0], json!({"outcome": "crash"}));
    assert_contains(&report["cases"][0]["note"], "memory");
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_can_print_block_characters() {
    let report = Submission::new(before_handout("print(u'█')")).grade(&[]);
    assert_fields(&report, json!({"passed": 3}));
    assert_eq!(report["cases"][0]["stdout"], "█\n");
}

#[test]
#[ignore = "needs Python 3"]
fn an_error_names_the_students_file_and_not_the_temporary_folder() {
    let report = Submission::named("gone.py", "import os; open(os.path.abspath('gone.txt'))").grade(&[]);
    let error = report["cases"][0]["stderr"].as_str().unwrap();
    assert!(error.contains("gone.py") && !error.contains("mazewright-"), "{error}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_named_like_a_standard_module_shows_its_own_error() {
    let report = Submission::named("random.py", "raise ValueError").grade(&[]);
    assert_contains(&report["cases"][0]["stderr"], "random.py");
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_saved_as_windows_1252_passes() {
    assert_fields(&Submission::new(saved_as_windows_1252()).grade(&[]), json!({"passed": 3}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_saved_as_utf16_passes_and_its_header_is_read() {
    let report = Submission::new(saved_as_utf16()).grade(&[]);
    assert_fields(&report, json!({"passed": 3}));
    assert_eq!(report["students"][0], "José (j1)");
}

#[test]
#[ignore = "needs Python 3"]
fn the_solver_is_chosen_from_several_files_and_a_second_program_is_left_for_review() {
    assert_fields(&Submission::folder(&several_files()).grade(&[]), json!({"passed": 3, "for_review": ["draw.py"]}));
}
