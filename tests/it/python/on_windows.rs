//! The ways in which Python is named and found on Windows.

use serde_json::{Value, json};

use super::interpreters::{find, python3};
use super::programs::*;
use super::submission::*;

/// Grades with only the `py` launcher on the search path, as after python.org's installer.
fn grade_with_only_the_launcher(source: &str, flags: &[&str]) -> Value {
    let launcher = which::which("py").expect("this test needs the py launcher on the search path");
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(launcher, folder.path().join("py.exe")).unwrap();
    Submission::new(source).with_search_path(folder.path()).grade(flags)
}

#[test]
#[ignore = "needs Python 3"]
fn a_command_can_name_python_by_a_path_with_backslashes() {
    let python = python3();
    let command = if python.contains(' ') { format!("\"{python}\" {{}}") } else { format!("{python} {{}}") };
    assert_fields(&Submission::new(HANDOUT).grade(&["--run", &command]), json!({"points": 12}));
}

#[test]
#[ignore = "needs Python 3"]
fn python_is_found_through_the_launcher() {
    assert_fields(&grade_with_only_the_launcher(HANDOUT, &[]), json!({"points": 12}));
}

#[test]
#[ignore = "needs Python 3"]
fn a_python2_program_is_marked_only_if_the_launcher_knows_python2() {
    let expected = if find(2, &["py -2"]).is_some() { "pass" } else { "needs-python2" };
    let report = grade_with_only_the_launcher(&python2_only(), &["--run", "py {}"]);
    assert_fields(&report["cases"][0], json!({"outcome": expected}));
}
