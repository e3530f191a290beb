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

#[test]
#[ignore = "needs Python 3"]
fn an_answer_in_utf16_counts() {
    let rewrites = "import atexit\natexit.register(lambda: (lambda text: open('answer-maze.txt', 'wb').write(\
                    text.encode('utf-16')))(open('answer-maze.txt').read()))\n";
    assert_both_give(&format!("{rewrites}{HANDOUT}"), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_program_may_have_the_name_of_a_module_that_it_imports() {
    let source = format!("import random\nrandom.seed(1)\n{HANDOUT}");
    assert_score(&Submission::named("random.py", source).autograde(PYTHON_3), 12.0);
}

#[test]
#[ignore = "needs Python 3"]
fn a_virtual_environment_and_a_submitted_maze_or_answer_are_passed_over() {
    let names: Vec<String> = (0..600).map(|number| format!("env/lib/python3/module_{number}.py")).collect();
    let mut files: Vec<(&str, String)> = names.iter().map(|name| (name.as_str(), "import os".to_owned())).collect();
    files.extend(["env/pyvenv.cfg", "maze.txt/old.txt", "answer-maze.txt"].map(|name| (name, "ALIVE".to_owned())));
    files.push(("solver.py", HANDOUT.to_owned()));
    let results = Submission::folder(&files).autograde(PYTHON_3);
    assert_score(&results, 12.0);
    assert_eq!(results["output"].as_str().unwrap().lines().count(), 1, "{}", results["output"]);
}

#[test]
#[ignore = "needs Python 3"]
fn there_are_results_even_if_the_autograder_fails() {
    let gradescope = gradescope_with_no_submission();
    gradescope.root.write("submission/solver.py", HANDOUT);
    fs::remove_file(gradescope.path("source/clock.py")).unwrap();
    let output = Command::new("bash").arg(gradescope.path("run_autograder")).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("clock.py"));
    let results: Value = serde_json::from_str(&gradescope.root.read("results/results.json")).unwrap();
    assert_contains(&results["output"], "not your real mark");
}

#[test]
#[ignore = "needs Python 2 and 3"]
fn a_syntax_error_is_shown_for_each_python_with_its_version() {
    let results = Submission::new("print 'Maze'\nif True\n").autograde(&[]);
    assert_score(&results, 0.0);
    for part in ["\n\nPython 3.", "\n\nPython 2.7", "solver.py\", line 1", "solver.py\", line 2"] {
        assert_contains(&results["output"], part);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn the_student_is_told_what_to_fix() {
    for (source, advice) in [
        (handout_with("(\"maze.txt", "(\"C:/mazes/mine.txt"), "Open the maze as \"maze.txt\""),
        (prints_the_verdict(), "Write the verdict to answer-maze.txt"),
        (format!("import not_installed\n{HANDOUT}"), "No module named 'not_installed'"),
        ("while input('Choose: ') != 'q': pass\n".to_owned(), "no menu"),
    ] {
        assert_contains(&Submission::new(source).autograde(PYTHON_3)["output"], advice);
    }
    let mut files = vec![("data.txt", "-".repeat(2 << 20)), ("old.ipynb", String::new())];
    files.extend(["a.py", "b.py", "c.py", "d.py"].map(|name| (name, "# answer-maze.txt, maze.txt".to_owned())));
    files.push(("solver.py", HANDOUT.to_owned()));
    let results = Submission::folder(&files).autograde(PYTHON_3);
    for advice in ["too large: data.txt", "not opened: old.ipynb", "not run: solver.py"] {
        assert_contains(&results["output"], advice);
    }
}

#[test]
#[ignore = "needs Python 3"]
fn advice_quotes_an_error_about_a_maze_only_if_the_maze_is_visible() {
    for (visibility, is_quoted) in [("visible", true), ("hidden", false)] {
        let gradescope = gradescope_with_no_submission();
        let rules = gradescope.root.read("source/suite.json");
        gradescope.root.write("source/suite.json", rules.replace("\"visible\"", &format!("{visibility:?}")));
        gradescope.root.write("submission/solver.py", "raise OSError(open('maze.txt').read().replace('\\n', '|'))");
        let output = gradescope.run()["output"].to_string();
        assert!(output.contains("stops with an error") && output.contains("#|") == is_quoted, "{output}");
    }
}

#[test]
fn setup_fails_without_python_2_only_if_that_was_asked_for() {
    let submission = Submission::new("");
    submission.place.write("bin/apt-get", "#!/bin/sh\ncase \"$*\" in *python2*) exit 100 ;; esac\n");
    let tools = submission.place.0.path().join("bin");
    fs::set_permissions(tools.join("apt-get"), fs::Permissions::from_mode(0o755)).unwrap();
    for (flags, succeeds) in [(&[][..], true), (PYTHON_3, true), (&["--python", "2"], false)] {
        let zip = fs::File::open(export_autograder(&submission.place, submission.suite, flags)).unwrap();
        let script = std::io::read_to_string(zip::ZipArchive::new(zip).unwrap().by_name("setup.sh").unwrap()).unwrap();
        let output = Command::new("/bin/bash").args(["-c", &script]).env("PATH", &tools).output().unwrap();
        assert_eq!(output.status.success(), succeeds, "{flags:?}");
    }
}
