//! The tracer, which finds the stage at which a program first goes wrong.

use serde_json::{Value, json};

use super::interpreters::python2;
use super::programs::*;
use super::submission::*;

const DEAD_MAZE: &str = "#######\n   M  #\n##### #\n#     #\n# #####\n#      \n#######\n";

fn trace_on(maze: &str, submission: &Submission, flags: &[&str]) -> Value {
    submission.place.write("traced.txt", maze);
    submission.run_trace(&[&["traced.txt", "--json"], flags].concat()).json()
}

fn trace(source: &str) -> Value {
    trace_on(DEAD_MAZE, &Submission::new(source), &[])
}

/// A submission whose suite has only `DEAD_MAZE`, with this visibility.
fn with_one_case(mut submission: Submission, visibility: &str) -> Submission {
    let rows: Vec<&str> = DEAD_MAZE.lines().collect();
    let case = format!("(name: \"dead\", visibility: {visibility}, rows: {rows:?})");
    submission.place.write("suite.ron", format!("(version: 3, name: \"s\", cases: [{case}])"));
    submission.suite = "suite.ron";
    submission
}

fn skips_a_pour() -> String {
    handout_with("(2, 0), ", "")
}

fn never_fills_leftwards() -> String {
    handout_with(", (r, c + 1)]", "]")
}

/// Splits a program into its `flood_fill` and the rest.
fn split_after_fill(source: &str) -> (&str, &str) {
    source.split_at(source.find("def solve").unwrap())
}

/// A folder with a wrong fill in `bucket.py`, an unrelated file, and a `main.py` that lists its own folder.
fn program_in_two_files(last_line: &str) -> Submission {
    let source = never_fills_leftwards();
    let (fill, rest) = split_after_fill(&source);
    let main = format!("import os; print(os.listdir('.')); from bucket import *\n{rest}{last_line}\n");
    let submission = Submission::named("two/main.py", main);
    submission.place.write("two/bucket.py", fill);
    submission.place.write("two/diary.txt", "");
    submission
}

#[test]
#[ignore = "needs Python 3"]
fn a_right_program_has_no_fault_and_four_pours() {
    let report = trace(HANDOUT);
    assert_fields(&report, json!({"stage": "none"}));
    let cells: Vec<&Value> = report["pours"].as_array().unwrap().iter().map(|pour| &pour["cells"]).collect();
    assert_eq!(cells, [3, 3, 4, 19]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_misread_minotaur_is_a_reading_fault_at_its_cell() {
    assert_fields(&trace(&ignores_the_minotaur()), json!({"stage": "read", "cell": [1, 3]}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_crash_while_reading_is_a_reading_fault_at_its_line() {
    assert_fields(&trace(&handout_with(r#"line.rstrip("\n")"#, "line")), json!({"stage": "read", "line": 27}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_skipped_pour_is_a_deciding_fault_and_the_other_pours_are_right() {
    let report = trace(&skips_a_pour());
    assert_fields(&report, json!({"stage": "decide"}));
    let pours = report["pours"].as_array().unwrap();
    assert_eq!(pours.len(), 3);
    for pour in pours {
        assert_fields(pour, json!({"missed": [], "extra": []}));
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_crash_after_the_pours_is_a_deciding_fault_and_its_error_hides_the_tracer() {
    let report = trace(&handout_with(r#"return "DEAD""#, "return DEAD"));
    assert_fields(&report, json!({"stage": "decide", "line": 24}));
    assert!(!report["stderr"].as_str().unwrap().contains("tracer"), "{report:#}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_fill_that_paints_the_right_cells_but_never_ends_is_a_filling_fault() {
    let submission = Submission::new(handout_with("for _ in range(max(width, height))", "while True"));
    let report = trace_on(DEAD_MAZE, &submission, &["--timeout", "2"]);
    assert_fields(&report, json!({"stage": "fill"}));
    assert_contains(&report["message"], "flood fill");
}

#[test]
#[ignore = "needs Python 3"]
fn a_fill_that_loops_after_its_first_cell_is_a_filling_fault() {
    let submission = Submission::new(format!("{ENDLESS_FILL}{}", split_after_fill(HANDOUT).1));
    assert_fields(&trace_on("###\n M \n###\n", &submission, &["--timeout", "2"]), json!({"stage": "fill"}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_fill_with_another_name_and_order_of_parameters_is_followed() {
    let mut source = skips_a_pour();
    for (old, new) in [
        ("flood_fill(matrix, row, column, source, dest)", "spread(source, dest, matrix, row, column)"),
        ("flood_fill(matrix, 1, 0, 0, 1)", "spread(0, 1, matrix, 1, 0)"),
        ("flood_fill(matrix, 1, 0, source, dest)", "spread(source, dest, matrix, 1, 0)"),
    ] {
        source = replaced(&source, old, new);
    }
    assert_fields(&trace(&source), json!({"stage": "decide"}));
}

#[test]
#[ignore = "needs Python 3"]
fn the_stage_is_unknown_when_no_function_looks_like_the_fill() {
    let source = replaced(&replaced(&skips_a_pour(), "flood_fill", "spread"), "source", "before");
    assert_fields(&trace(&source), json!({"stage": "unknown", "pours": []}));
}

#[test]
#[ignore = "needs Python 3"]
fn the_stage_is_unknown_when_the_program_opens_another_file() {
    let report = trace(&opens("'mine.txt'"));
    assert_fields(&report, json!({"stage": "unknown"}));
    assert_contains(&report["message"], "another name");
}

#[test]
#[ignore = "needs Python 3"]
fn a_single_file_gets_the_module_that_it_imports_and_no_other_file() {
    let report = trace_on(DEAD_MAZE, &program_in_two_files(""), &[]);
    assert_fields(&report, json!({"stage": "fill", "cell": [3, 4]}));
    let listing = report["stdout"].as_str().unwrap();
    assert!(listing.contains("bucket.py") && !listing.contains("diary"), "{listing}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_folder_is_traced_from_its_main_file() {
    let mut submission = program_in_two_files("");
    submission.path = "two".to_owned();
    assert_fields(&trace_on(DEAD_MAZE, &submission, &[]), json!({"stage": "fill", "cell": [3, 4]}));
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn a_python2_program_is_traced() {
    python2();
    let report = trace_on(DEAD_MAZE, &program_in_two_files("print 'done'"), &[]);
    assert_fields(&report, json!({"stage": "fill"}));
    assert_contains(&report["stdout"], "done");
}

#[test]
#[ignore = "needs Python 3"]
fn with_no_maze_given_a_small_one_that_shows_the_fault_is_found() {
    let report = Submission::new(skips_a_pour()).run_trace(&["--json"]).json();
    assert_fields(&report, json!({"stage": "decide"}));
    assert!(report["maze"].as_str().unwrap().len() <= 20, "{report:#}");
}

#[test]
#[ignore = "needs Python 3"]
fn the_text_report_draws_the_missed_cells() {
    let submission = Submission::new(never_fills_leftwards());
    submission.place.write("traced.txt", DEAD_MAZE);
    let text = submission.run_trace(&["traced.txt"]).out;
    assert!(text.contains("3  #????.#  <- column 4"), "{text}");
}

#[test]
#[ignore = "needs Python 3"]
fn grading_does_not_trace_a_right_program() {
    assert_fields(&with_one_case(Submission::new(HANDOUT), "visible").grade(&[]), json!({"trace": null}));
}

#[test]
#[ignore = "needs Python 3"]
fn grading_traces_a_wrong_program_and_its_feedback_shows_the_missed_cells() {
    let submission = with_one_case(Submission::new(never_fills_leftwards()), "visible");
    assert_fields(&submission.grade(&[])["trace"], json!({"stage": "fill"}));
    let page = submission.feedback(&[]);
    assert!(page.contains("Missed ("), "{page}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_hidden_case_is_traced_on_another_maze() {
    let report = with_one_case(Submission::new(skips_a_pour()), "hidden").grade(&[]);
    assert_fields(&report["trace"], json!({"stage": "decide"}));
    assert_ne!(report["trace"]["maze"].as_str().unwrap(), DEAD_MAZE);
}

#[test]
#[ignore = "needs Python 3"]
fn a_trace_leaves_the_feedback_when_its_case_is_hidden_later() {
    let gradebook = ["--book", "class.gradebook"];
    let submission = with_one_case(Submission::new(skips_a_pour()), "visible");
    let before = submission.feedback(&gradebook);
    assert!(before.contains("deciding"), "{before}");
    let after = with_one_case(submission, "hidden").feedback(&gradebook);
    assert!(!after.contains("deciding"), "{after}");
}
