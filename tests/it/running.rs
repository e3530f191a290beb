//! Tests what a student's program is given, and that it cannot disturb the grader or other runs.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::class::*;
use crate::support::*;

/// Returns true if a program has ever taken this lock. It writes to the file when it does.
fn was_held(lock: &Path) -> bool {
    fs::metadata(lock).is_ok_and(|file| file.len() > 0)
}

/// Returns true if a process holds this lock now.
fn is_held(lock: &Path) -> bool {
    File::open(lock).unwrap().try_lock().is_err()
}

#[test]
fn a_program_that_floods_or_forks_is_ended_with_its_children() {
    let class = Class::new(&[("flood.toy", "complain-for-ever y")]);
    let lock = class.folder.path().join("lock");
    class.write("fork.toy", &format!("in-a-child hold {}", lock.display()));
    let reports = class.grade(&["suite", "flood.toy", "fork.toy", "--timeout", "2", "--uncontained"]);
    assert!(reports.iter().all(|report| report["cases"][0]["outcome"] == "timeout"));
    let flood = reports[0]["cases"][0]["stderr"].as_str().unwrap();
    assert!(flood.contains("y\ny\n") && flood.len() <= 2000, "{flood}");
    assert!(was_held(&lock) && happens_soon(|| !is_held(&lock)), "a child outlived the program that started it");
}

#[test]
fn killing_the_grader_leaves_no_process() {
    let class = Class::new(&[]);
    let top = class.folder.path();
    let lock = top.join("lock");
    class.write("p.toy", &format!("in-a-child hold {}", lock.display()));
    let mut grader = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    grader.args(["grade", "suite", "p.toy", "--run", &class.command, "--uncontained", "--timeout", "100"]);
    grader.current_dir(top).envs(["TMPDIR", "TMP"].map(|name| (name, top))).env("RAYON_NUM_THREADS", "1");
    let mut grader = grader.stderr(Stdio::null()).spawn().unwrap();
    assert!(happens_soon(|| was_held(&lock)) && is_held(&lock));
    grader.kill().unwrap();
    grader.wait().unwrap();
    assert!(happens_soon(|| !is_held(&lock)), "a program outlived the grader");
}

#[test]
fn a_missing_interpreter_is_the_graders_error() {
    let class = Class { command: "no-such-interpreter {}".to_owned(), ..Class::new(&[("p.toy", RIGHT)]) };
    let run = class.run(&["suite", "p.toy"]);
    assert!(run.status == 2 && run.out.is_empty() && run.err.contains("no-such-interpreter"), "{}", run.err);
}

#[test]
fn a_run_gets_all_its_files_but_not_an_old_maze_or_answer() {
    let class = Class::new(&[
        ("class/a/p.toy", &format!("print-file art/banner.txt\n{RIGHT}")),
        ("class/a/art/banner.txt", "hello"),
        ("class/a/maze.txt", "###\n   \n###\n"),
        ("class/b/p.toy", "exit 0"),
        ("class/b/answer-maze.txt", "ALIVE"),
        ("class/b/result.txt", "ALIVE"),
    ]);
    let reports = class.grade(&["suite", "class"]);
    assert_eq!(
        [&reports[0]["passed"], &reports[1]["passed"], &reports[1]["review"]],
        [&json!(3), &json!(0), &json!([])]
    );
    assert!(reports[0]["cases"][0]["stdout"].as_str().unwrap().ends_with("hello"));
}

#[test]
fn equal_submissions_run_once() {
    let class = Class::new(&[]);
    let counting = format!("log {}\n{RIGHT}", class.folder.path().join("runs").display());
    for (student, script) in [("a", counting.clone()), ("b", counting.clone()), ("c", counting + "# another")] {
        class.write(&format!("class/{student}/p.toy"), &script);
    }
    let reports = class.grade(&["suite", "class", "--uncontained"]);
    assert!(reports.len() == 3 && reports.iter().all(|report| report["points"] == 12));
    assert_eq!(class.read("runs").lines().count(), 2 * 3);
}

#[test]
fn a_program_gets_only_the_listed_environment_variables() {
    let script = ["LANG", "CANVAS_TOKEN", "OLDPWD"].map(|name| format!("complain-of-variable {name}\n")).concat();
    let class = Class::new(&[("p.toy", &script)]);
    for flags in [&[][..], &["--uncontained"]] {
        let mut grader = Command::new(env!("CARGO_BIN_EXE_mazewright"));
        let arguments = [&["grade", "suite", "p.toy", "--run", &class.command, "--json"], flags].concat();
        grader.args(allowed_on_windows(&arguments)).current_dir(class.folder.path());
        grader.env("LANG", "C").env("CANVAS_TOKEN", "made-up").env("OLDPWD", "/usr");
        let report: serde_json::Value = serde_json::from_slice(&grader.output().unwrap().stdout).unwrap();
        assert_eq!(report["cases"][0]["stderr"], "C|||");
    }
}

#[test]
fn an_error_does_not_show_the_temporary_folder() {
    let class = Class::new(&[("class/a/src/p.toy", "complain-of-folder lib.py\nexit 1")]);
    assert_eq!(class.grade(&["suite", "class"])[0]["cases"][0]["stderr"], "lib.py\n");
}

#[test]
fn a_full_disk_that_has_room_again_costs_no_mark() {
    let class = Class::new(&[]);
    class.write("p.toy", &format!("fill-disk-once {}\n{RIGHT}", class.folder.path().join("once").display()));
    assert_eq!(class.grade(&["suite", "p.toy", "--uncontained"])[0]["passed"], 3);
}

#[test]
fn wildcards_that_no_shell_expanded_name_files() {
    let class = Class::new(&[("[1]/a.toy", RIGHT), ("[1]/b.toy", GUESS), ("[1]/notes.txt", "")]);
    let reports = class.grade(&["suite", "[1]/?.toy"]);
    assert!(reports.len() == 2 && reports[0]["points"] == 12 && reports[1]["points"] == 3);
    let run = |arguments: &[&str]| run_in(class.folder.path(), arguments, "");
    for command in ["solve", "check", "explain"] {
        let pattern = Path::new("suite").join("rules-*.txt");
        assert_eq!(run(&[command, pattern.to_str().unwrap(), "--json", "--wall", "*"]).out.lines().count(), 2);
    }
    assert!(run(&["solve", "suite/rules-*"]).out.contains("rules-dead.txt: DEAD"));
    assert!(run(&["solve", "none*.txt"]).err.contains("none*.txt: no such file"));
}
