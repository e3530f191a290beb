//! What a Python program cannot reach on Linux.

use super::submission::*;

/// On a kernel without Landlock the grader must warn instead. That is not enough when `CI` is set.
#[test]
#[ignore = "needs Python 3"]
fn a_program_cannot_read_files_beside_the_suite() {
    let submission = Submission::new("");
    submission.place.write("beside/answers.txt", "ALIVE");
    submission.place.write("solver.py", format!("open({:?})", submission.place.0.path().join("beside/answers.txt")));
    let run = submission.run_grade(&[]);
    let case = &run.json()["cases"][0];
    if std::env::var_os("CI").is_none() && run.err.contains("not contained") {
        assert_eq!(case["outcome"], "no-answer");
    } else {
        assert_contains(&case["stderr"], "PermissionError");
    }
}
