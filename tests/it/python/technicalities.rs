//! Programs with the right logic and a technicality, which costs points until it is accepted.

use serde_json::json;

use super::programs::*;
use super::submission::*;

/// Checks that the program loses points for exactly these technicalities, and gets full marks once they are accepted.
#[track_caller]
fn assert_technicalities(source: &str, codes: &[&str]) {
    let submission = Submission::new(source);
    let report = submission.grade(&[]);
    assert!(report["points"].as_f64().unwrap() < 12.0, "{report:#}");
    let expected: Vec<_> = codes.iter().map(|&code| (code, Some(12.0))).collect();
    assert_eq!(review_items(&report), expected);

    let flags: Vec<&str> = codes.iter().flat_map(|&code| ["--accept", code]).collect();
    assert_fields(&submission.grade(&flags), json!({"points": 12, "passed": 0, "review": []}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_in_a_sentence_is_answer_form() {
    let source = handout_with("write(solve(maze)", "write('You are ' + solve(maze).lower()");
    assert_technicalities(&source, &["answer-form"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_printed_verdict_is_answer_elsewhere() {
    assert_technicalities(&prints_the_verdict(), &["answer-elsewhere"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_printed_verdict_before_a_crash_is_answer_elsewhere() {
    assert_technicalities(&(prints_the_verdict() + "1 / 0\n"), &["answer-elsewhere"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_in_another_file_is_answer_elsewhere() {
    assert_technicalities(&writes_another_file(), &["answer-elsewhere"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_path_on_the_students_own_computer_is_maze_path() {
    assert_technicalities(&opens("'C:/Users/me/maze1.txt'"), &["maze-path"]);
}

#[test]
#[ignore = "needs Python 3"]
fn asking_for_the_file_name_is_maze_path() {
    assert_technicalities(&opens("input('File? ')"), &["maze-path"]);
}

#[test]
#[ignore = "needs Python 3"]
fn opening_a_maze_that_was_submitted_with_the_program_is_maze_path() {
    let submission = Submission::folder(&[("solver.py", opens("'mine.txt'"))]);
    submission.place.write("class/student/mine.txt", submission.place.read("small/stuck.txt"));
    assert_eq!(review_items(&submission.grade(&[])), [("maze-path", Some(12.0))]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_main_function_that_nothing_calls_is_never_called() {
    assert_technicalities(&inside_main(HANDOUT), &["never-called"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_main_function_behind_a_button_is_never_called() {
    let source = inside_main(HANDOUT) + "from tkinter import *; Button(Tk(), command=main).pack(); mainloop()\n";
    assert_technicalities(&source, &["never-called"]);
}

#[test]
#[ignore = "needs Python 3"]
fn deep_recursion_is_recursion_limit() {
    assert_technicalities(&before_handout("deep = lambda n: n and deep(n - 1); deep(20000)"), &["recursion-limit"]);
}

#[test]
#[ignore = "needs Python 3"]
fn two_technicalities_in_one_program_are_both_found() {
    assert_technicalities(&inside_main(&prints_the_verdict()), &["answer-elsewhere", "never-called"]);
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_in_a_title_before_a_crash_earns_nothing() {
    let report = Submission::new(TITLE_THEN_CRASH).grade(&["--accept", "answer-elsewhere"]);
    assert_fields(&report, json!({"points": 0}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_verdict_too_far_into_the_answer_file_gets_a_note() {
    let source = handout_with("answer.write(", "answer.write('-' * 5000 + ");
    let report = Submission::new(source).grade(&["--accept", "answer-form"]);
    assert_fields(&report, json!({"points": 3}));
    assert_contains(&report["notes"][0], "not a verdict");
}

#[test]
#[ignore = "needs Python 3"]
fn feedback_shows_the_wrong_verdict_behind_an_accepted_technicality() {
    let source = replaced(&ignores_the_minotaur(), r#""maze.txt""#, "'mine.txt'");
    let page = Submission::new(source).feedback(&["--accept", "maze-path"]);
    assert!(page.contains("DEAD, got ALIVE"), "{page}");
}

#[test]
#[ignore = "needs Python 3"]
fn a_bug_behind_an_accepted_technicality_still_costs_its_tier() {
    let bug = ignores_the_minotaur();
    for (source, code) in [
        (inside_main(&bug), "never-called"),
        (replaced(&bug, "answer.write(", "print("), "answer-elsewhere"),
        (format!("deep = lambda n: n and deep(n - 1); deep(20000)\n{bug}"), "recursion-limit"),
    ] {
        assert_fields(&Submission::new(source).grade(&["--accept", code]), json!({"points": 6, "status": "final"}));
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_pass_on_the_students_own_maze_does_not_hide_a_bug() {
    // It says DEAD only on its own maze, which is the only one that is three rows high.
    let source =
        replaced(&opens("'mine.txt'"), r#"return "DEAD""#, r#"return ("DEAD" if len(matrix) == 3 else "ALIVE")"#);
    let submission = Submission::folder(&[("solver.py", source), ("mine.txt", "#####\n  M  \n#####\n".to_owned())]);
    assert_fields(&submission.grade(&["--accept", "maze-path"]), json!({"points": 6, "status": "final"}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_failure_that_is_no_technicality_goes_to_review_with_its_own_reason() {
    for (source, code, words) in [
        (before_handout("print(open('banner.txt').read())"), "environment", "banner.txt"),
        (handout_with(r#""w""#, r#""r+""#), "environment", "answer-maze.txt"),
        (before_handout("import os; os.chdir('C:/Users/me')"), "environment", "C:/Users/me"),
        (before_handout("while input('1) Solve ') != '1': pass"), "no-verdict", "menu"),
    ] {
        let report = Submission::new(source).grade(&[]);
        assert_fields(&report, json!({"points": 0, "status": "review", "review": []}));
        assert_eq!(report["doubts"][0]["code"], code);
        assert_contains(&report["doubts"][0]["message"], words);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn a_fifth_program_that_is_not_run_is_named() {
    let mut files = Vec::from(["a.py", "b.py", "c.py", "d.py"].map(|name| (name, ignores_the_minotaur())));
    files.push(("the_last_version.py", HANDOUT.to_owned()));
    let report = Submission::folder(&files).grade(&[]);
    assert_fields(&report, json!({"points": 6, "status": "review"}));
    assert!(report["doubts"].to_string().contains("the_last_version.py was not run"), "{report:#}");
}
