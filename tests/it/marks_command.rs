//! What a gradebook keeps: runs and decisions.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::course::*;
use crate::support::*;

#[test]
fn the_decisions_of_one_call_are_one_step_or_none() {
    let course = Course::graded(&[("a.toy", LOWER_CASE), ("b=c.toy", GUESS), ("b.toy", CRASH), ("b/maze.toy", RIGHT)]);
    let start = course.marks(&[]);
    course.refuses(&["--undo"], "no decision");
    for points in ["-1", "NaN", "inf", "1e9", "7,5", "x"] {
        course.refuses(&["--accept", "answer-form", "--set", &format!("a={points}")], "not a number of points");
        course.refuses(&["--deduct", &format!("answer-form={points}")], "not a number of points");
    }
    course.refuses(&["--set", "a=1", "--comment", "nobody=x"], "\"nobody\"");
    course.refuses(&["--set", "b=1"], &native("class/b.toy"));
    course.refuses(&["--set", "a=1", "--set", "a.toy=2"], "two ways");
    course.refuses(&["--accept", "answer-form", "--leave", "answer-form"], "two ways");
    course.refuses(&["--undo", "--set", "a=1"], "cannot be used with");

    let group = ["--deduct", "answer-form=0.5", "--group-comment", "answer-form=Use capitals."];
    let run = course.try_marks(&[&group[..], &["--set", "class/b=c.toy=20", "--comment", "b=c.toy=x == 1"]].concat());
    assert_says(&run.err, &["above 15"]);
    let decided = rows(&run);
    assert_eq!(column(&decided, "owner"), json!(["a", "b", "b", "b=c"]));
    assert_eq!(json!([decided[0]["points"], decided[0]["comment"]]), json!([11.5, "Use capitals."]));
    assert_eq!(json!([decided[3]["points"], decided[3]["comment"]]), json!([20, "x == 1"]));
    let strict = course.marks(&["--set", "b=c=", "--leave", "answer-form"]);
    assert_eq!(column(&strict, "points"), column(&start, "points"));
    assert_eq!(course.marks(&["--undo"]), decided);
    assert_eq!(course.marks(&["--undo"]), start);
}

#[test]
fn only_what_is_new_runs_and_decisions_outlast_it() {
    let course = Course::new(&[]);
    course.submission_logged("a.toy", RIGHT);
    course.submission_logged("b.toy", LOWER_CASE);
    course.grade(&["suite", "class"]);
    course.marks(&["--set", "a=7", "--comment", "a=Seen.", "--accept", "answer-form"]);
    assert_eq!(column(&course.grade(&["suite", "class"]), "points"), json!([7, 12]));
    course.grade(&["suite", "class", "--accept", "maze-path", "--partial-credit"]);
    assert_eq!(course.runs(), 6);

    course.submission_logged("late.toy", RIGHT);
    assert_eq!(column(&course.grade(&["suite", "class"]), "points"), json!([7, 12, 12]));
    assert_eq!(course.runs(), 9);

    course.write("suite/b.txt", "#####\n  M  \n#####\n");
    let edited = course.grade(&["suite", "class"]);
    assert_eq!(course.runs(), 12);
    assert_eq!(column(&edited, "points"), json!([7, 12, 12]));
    assert_eq!(column(&edited, "changed_since_decision"), json!([false, false, false]));

    course.submission_logged("a.toy", &format!("# again\n{RIGHT}"));
    let changed = &course.grade(&["suite", "class"])[0];
    assert_eq!(course.runs(), 15);
    assert_eq!(json!([changed["points"], changed["comment"]]), json!([7, "Seen."]));
    assert_eq!(json!([changed["status"], changed["doubts"][0]["code"]]), json!(["review", "changed"]));
    assert_eq!(course.marks(&["--set", "a=7"])[0]["changed_since_decision"], false);
}

#[test]
fn another_rubric_runs_nothing() {
    let course = Course::new(&[]);
    course.submission_logged("a.toy", RIGHT);
    assert_eq!(course.run(&["suite", "new", "--seed", "1", "-o", "suite.ron"]).status, 0);
    assert_eq!(course.grade(&["suite.ron", "class"])[0]["points"], 12);
    let runs = course.runs();
    course.write("suite.ron", course.text("suite.ron").replace("dead: 6", "dead: 4"));
    assert_eq!(course.grade(&["suite.ron", "class"])[0]["points"], 10);
    assert_eq!(course.runs(), runs);
}

#[test]
fn decisions_follow_students_into_a_new_download() {
    let course = canvas_course();
    course.marks(&["--set", "1001=7", "--set", "1002=8", "--set", "anon_Ab12=9"]);
    course.write("again/onestudent_1001_5001_maze.toy", RIGHT);
    course.write("again/twostudent_LATE_1002_6002_maze-1.toy", RIGHT);
    course.write("again/anon_Ab12_6004_maze-1.toy", GUESS);
    let again = course.grade(&["suite", "again"]);
    assert_eq!(column(&again[..3], "points"), json!([9, 7, 8]));
    assert_eq!(column(&again[..3], "changed_since_decision"), json!([true, false, true]));
    assert_eq!(course.marks(&[]).len(), 5);
}

#[test]
fn a_plain_download_is_known_again_by_its_programs_and_another_section_is_not() {
    let course = Course::graded(&[("a.toy", RIGHT), ("b.toy", GUESS), ("c.toy", CRASH)]);
    course.marks(&["--set", "a=7", "--set", "c=1"]);
    for (name, text) in [("a.toy", RIGHT), ("b.toy", GUESS), ("c.toy", RIGHT), ("d/maze.toy", RIGHT)] {
        course.write(&format!("class (1)/{name}"), text);
    }
    course.grade(&["suite", "class (1)"]);
    assert_eq!(column(&course.marks(&[]), "points"), json!([7, 3, 1, 12]));

    course.write("section/a.toy", RIGHT);
    course.write("section/c.toy", GUESS);
    assert_eq!(column(&course.grade(&["suite", "section"]), "points"), json!([12, 3, 7, 3, 1, 12]));
}

#[test]
fn decisions_outlast_a_late_note_that_shows_the_layout() {
    let course = Course::graded(&[("s001/maze.toy", RIGHT), ("s002/maze.toy", GUESS)]);
    course.marks(&["--set", "s001=7"]);
    course.write("class/s003/maze.toy", CRASH);
    course.write("class/s003/LATE.txt", "late");
    assert_eq!(column(&course.grade(&["suite", "class"]), "points"), json!([7, 3, 0]));
}

#[test]
fn after_a_kill_grading_goes_on_to_the_same_marks() {
    let course = Course::new(&[]);
    // A run that is under way at the kill is lost, and there can be one for each thread. Each of these takes long
    // enough to be stored at once.
    let (programs, threads) = (8, 2);
    for number in 0..programs {
        course.submission_logged(&format!("p{number}.toy"), &format!("sleep 0.5\n{RIGHT}"));
    }
    let mut grading = Command::new(env!("CARGO_BIN_EXE_mazewright"));
    grading.current_dir(course.0.path()).args(grade_into_book()).args(["suite", "class"]);
    grading.env("RAYON_NUM_THREADS", threads.to_string()).envs(["TMPDIR", "TMP"].map(|name| (name, course.0.path())));
    let mut grading = grading.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    assert!(happens_soon(|| course.runs() >= programs * 3 / 2));
    grading.kill().unwrap();
    grading.wait().unwrap();

    let killed = course.bytes(BOOK);
    let half = course.try_marks(&[]);
    assert_says(&half.err, &["not run yet"]);
    assert!(rows(&half)[0]["points"] == 12 && rows(&half)[programs - 1]["points"].is_null());
    assert!(course.bytes(BOOK) == killed, "reading changed the gradebook");

    let resumed = course.grade(&["suite", "class"]);
    assert!(course.runs() <= programs * 3 + threads, "{} runs", course.runs());
    assert_eq!(course.files_of_book(), 1);
    fs::remove_file(course.path(BOOK)).unwrap();
    assert_eq!(resumed, course.grade(&["suite", "class"]));
}

#[test]
fn marks_equal_grade_from_a_read_only_gradebook_alone() {
    let course = Course::new(&[("a.toy", RIGHT), ("b.toy", LOWER_CASE), ("c.toy", CRASH), ("d/notes.txt", "none")]);
    let graded = course.grade(&["suite", "class", "--csv", "graded.csv", "--html", "graded.html"]);
    fs::remove_dir_all(course.path("suite")).unwrap();
    fs::remove_dir_all(course.path("class")).unwrap();
    let book = course.bytes(BOOK);
    assert_eq!(course.marks(&["--csv", "marks.csv", "--html", "marks.html"]), graded);
    assert_eq!(course.text("marks.csv"), course.text("graded.csv"));
    assert!(course.text("marks.html") == course.text("graded.html"));

    // Root ignores permissions, so also check that the file is not in log mode, which needs a writable folder.
    assert_eq!(book[18..20], [1, 1]);
    let protect = |name, is_read_only| {
        let mut permissions = fs::metadata(course.path(name)).unwrap().permissions();
        permissions.set_readonly(is_read_only);
        fs::set_permissions(course.path(name), permissions).unwrap();
    };
    protect(BOOK, true);
    protect("", true);
    let run = course.try_marks(&[]);
    protect("", false);
    assert_eq!(rows(&run), graded);
    assert!(course.bytes(BOOK) == book && course.files_of_book() == 1);
}

#[test]
fn a_bad_gradebook_is_refused_by_name_and_left_as_it_is() {
    let course = Course::graded(&[("a.toy", RIGHT), ("b.toy", GUESS)]);
    course.marks(&["--set", "a=7"]);
    let sound = course.bytes(BOOK);
    let with = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let place_of = |text: &[u8]| memchr::memmem::find(&sound, text).unwrap();
    for (bytes, words) in [
        (b"a,12\n".to_vec(), "not a Mazewright gradebook"),
        (with(68, b"ELSE"), "not a Mazewright gradebook"),
        (with(60, &[0, 0, 0, 9]), "newer Mazewright"),
        (sound[..sound.len() / 2].to_vec(), "damaged"),
        (sound[..sound.len() - 1].to_vec(), "damaged"),
        (with(4096, &[0xff; 4096]), "damaged"),
        (with(place_of(b"{\"mark\""), b"?"), "damaged"),
    ] {
        course.write(BOOK, &bytes);
        let grade = course.run(&[&grade_into_book()[..], &["suite", "class"]].concat());
        for run in [grade, course.try_marks(&[]), course.try_marks(&["--set", "a=1"])] {
            assert!(run.status == 2 && run.out.is_empty(), "{words}: {}", run.err);
            assert_says(&run.err, &[BOOK, words]);
        }
        assert!(course.bytes(BOOK) == bytes && course.files_of_book() == 1, "{words}: it was changed");
    }
    fs::remove_file(course.path(BOOK)).unwrap();
    assert!(course.try_marks(&[]).err.contains("no such file") && course.files_of_book() == 0);
}

#[test]
fn a_crash_that_was_the_machines_doing_can_be_run_again() {
    let course = Course::new(&[]);
    course.submission_logged("a.toy", &format!("print-file {}\n{RIGHT}", course.path("module").display()));
    course.submission_logged("b.toy", GUESS);
    course.grade(&["suite", "class"]);
    course.write("module", "installed");
    assert_eq!(column(&course.grade(&["suite", "class"]), "points"), json!([0, 3]));
    let runs = course.runs();
    assert_eq!(column(&course.grade(&["suite", "class", "--rerun"]), "points"), json!([12, 3]));
    assert_eq!(course.runs(), runs + 3);
}

#[test]
fn what_a_new_download_replaces_is_named() {
    let course = canvas_course();
    let warnings = |arguments: &[&str]| course.run(&[&grade_into_book(), arguments].concat()).err;
    assert!(!warnings(&["suite", "class"]).contains("replaces"));
    fs::remove_file(course.path("class/onestudent_1001_5001_maze.toy")).unwrap();
    assert_says(&warnings(&["suite", "class"]), &["no longer marked: onestudent (1001)."]);

    let late = "twostudent_LATE_1002_7002_maze.toy";
    course.write(late, RIGHT);
    assert_says(&warnings(&["suite", late]), &["another one had for: twostudent (1002)."]);
    let rows = course.marks(&["--set", "1005=75"]);
    assert_eq!((rows.len(), &rows[0]["points"]), (4, &json!(12)));
    course.refuses(&["--for", "canvas", "-o", "out.csv"], "above the most that the suite gives: 7 (1005).");
    course.marks_export("canvas", "out.csv", &["--force"]);
    assert_says(&course.text("out.csv"), &[",75"]);
}

#[test]
fn a_mostly_different_suite_takes_force() {
    let course = Course::graded(&[("a.toy", RIGHT)]);
    course.write("other/wide.txt", "#######\n   M   \n#######\n");
    let before = course.bytes(BOOK);
    let refused = course.run(&[&grade_into_book()[..], &["other", "class"]].concat());
    assert_eq!(refused.status, 2, "{}", refused.err);
    assert_says(&refused.err, &["lacks 3 of the gradebook's 3 cases", "--force"]);
    assert!(course.bytes(BOOK) == before, "the refused command changed the gradebook");
    assert_eq!(course.grade(&["other", "class", "--force"])[0]["total"], 1);
}

#[cfg(unix)]
#[test]
fn late_work_gets_the_gradebooks_options_but_is_never_uncontained_unasked() {
    let course = Course::new(&[]);
    course.submission_logged("a.toy", RIGHT);
    course.grade(&["suite", "class", "--timeout", "77"]);
    course.submission_logged("late.toy", RIGHT);
    let without_options = ["grade", "suite", "class", "--json", "--book", BOOK, "--run", &crate::toy::command()];

    let refused = course.run(&without_options);
    assert_eq!((refused.status, course.runs()), (2, 3), "{}", refused.err);
    assert_says(&refused.err, &["were run uncontained", "--uncontained"]);

    let late = course.run(&[&without_options[..], &["--uncontained"]].concat());
    assert_eq!((column(&rows(&late), "points"), course.runs()), (json!([12, 12]), 6));
    assert!(!late.err.contains("replaces"), "{}", late.err);
}

#[test]
fn a_confirmation_lasts_until_the_program_or_its_mark_changes() {
    let course = Course::graded(&[("a.toy", CRASH), ("b.toy", "exit 0"), ("c.toy", LOWER_CASE), ("d/essay.pdf", "")]);
    let statuses = |arguments: &[&str]| column(&course.marks(arguments), "status");
    assert_eq!(statuses(&[]), json!(["review", "review", "review", "unmarked"]));
    course.refuses(&["--confirm", "d"], "no computed mark");
    course.refuses(&["--set", "a=5", "--confirm", "a"], "--set a=5");
    assert_eq!(statuses(&["--confirm", "a"]), json!(["final", "review", "review", "unmarked"]));
    assert_eq!(statuses(&["--confirm-all"]), json!(["final", "final", "final", "unmarked"]));

    course.write("class/a.toy", GUESS);
    assert_eq!(column(&course.grade(&["suite", "class"]), "status"), json!(["review", "final", "final", "unmarked"]));
    assert_eq!(statuses(&["--confirm", "a", "--set", "d=0"]), json!(["final", "final", "final", "final"]));

    // With no STUCK case, `c` earns a tier that the suite cannot test.
    fs::remove_file(course.path("suite/c.txt")).unwrap();
    let changed = &course.grade(&["suite", "class", "--accept", "answer-form"])[2];
    assert_eq!(json!([changed["points"], changed["status"]]), json!([12, "review"]));
}

#[test]
fn grade_accepts_a_technicality_as_marks_does() {
    let course = Course::graded(&[("a.toy", LOWER_CASE)]);
    let mark = |rows: Vec<Value>| json!([rows[0]["points"], rows[0]["status"]]);
    assert_eq!(mark(course.marks(&["--leave", "answer-form"])), json!([3, "final"]));
    assert_eq!(mark(course.grade(&["suite", "class", "--accept", "answer-form"])), json!([12, "final"]));
    assert_eq!(mark(course.grade(&["suite", "class"])), json!([12, "final"]));
    assert_eq!(mark(course.marks(&["--undo"])), json!([3, "final"]));
}

#[test]
fn a_report_replaces_only_a_report_of_its_own_kind() {
    let course = Course::graded(&[("a.toy", RIGHT)]);
    for _ in 0..2 {
        course.marks(&["--csv", "marks.csv", "--html", "staff.html", "--feedback", "pages"]);
    }
    course.write("export.csv", "Student,ID,Midterm\na,1,80\n");
    course.write("extended.csv", course.text("marks.csv").replacen(",status", ",status,bonus", 1));
    course.write("site.html", "<!DOCTYPE html><title>Grades</title>");
    course.write("mixed/a.html", course.text("staff.html"));
    for (flag, path, file) in [
        ("--csv", "export.csv", "export.csv"),
        ("--csv", "extended.csv", "extended.csv"),
        ("--csv", "staff.html", "staff.html"),
        ("--html", "site.html", "site.html"),
        ("--html", "pages/a.html", "pages/a.html"),
        ("--feedback", "mixed", "mixed/a.html"),
    ] {
        let before = course.bytes(file);
        course.refuses(&[flag, path], "another kind of file");
        assert!(course.bytes(file) == before, "{file} was replaced");
    }
    course.marks(&["--csv", "export.csv", "--force"]);
    assert_eq!(course.text("export.csv"), course.text("marks.csv"));
}

#[test]
fn after_a_late_grading_the_reports_cover_everyone_and_namesakes_keep_their_pages() {
    let course = Course::new(&[("leesam_1001_5001_maze.toy", RIGHT), ("other_1002_5002_maze.toy", RIGHT)]);
    let reports = ["--csv", "marks.csv", "--feedback", "pages"];
    course.grade(&[&["suite", "class"], &reports[..]].concat());
    course.write("late/leesam_LATE_1003_5003_maze.toy", GUESS);
    assert_eq!(course.grade(&[&["suite", "late"], &reports[..]].concat()).len(), 3);
    assert_eq!(course.text("marks.csv").lines().count(), 4);
    assert_says(&course.text("pages/1001-leesam.html"), &["Points: 12 "]);
    assert_says(&course.text("pages/1003-leesam.html"), &["Points: 3 "]);
}

#[test]
fn a_feedback_page_says_so_until_its_mark_is_final() {
    let course = Course::graded(&[("a.toy", LOWER_CASE)]);
    for (flags, is_in_review) in [(&[][..], true), (&["--confirm-all"], false)] {
        course.marks(&[&["--feedback", "pages"], flags].concat());
        assert_eq!(course.text("pages/a.html").contains("This mark is not final"), is_in_review);
    }
}

#[test]
fn a_file_that_coursys_lost_sends_a_low_mark_to_review() {
    let course = Course::new(&[("s001/maze.toy", GUESS), ("s001/MISSING_FILE.txt", ""), ("s002/maze.toy", GUESS)]);
    assert_eq!(column(&course.grade(&["suite", "class", "--layout", "coursys"]), "status"), json!(["review", "final"]));
}
