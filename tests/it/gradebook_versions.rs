//! Gradebooks that earlier releases stored.

use std::fs;

use serde_json::{Value, json};

use crate::course::*;
use crate::support::*;

/// Returns a course whose gradebook is a copy of a stored sample.
fn stored(sample: &str) -> Course {
    let course = Course::new(&[]);
    fs::copy(case(&format!("../stored/{sample}.gradebook")), course.path(BOOK)).unwrap();
    course
}

/// Reads a sample of version 1, migrates it, and checks that it reads the same. Returns its rows.
fn migrated(course: &Course) -> Vec<Value> {
    let before = course.bytes(BOOK);
    let read = course.marks(&["--html", "read.html"]);
    assert!(course.bytes(BOOK) == before && before[63] == 1, "reading changed the gradebook");
    course.marks(&["--group-comment", "never-called=Call it."]);
    assert_eq!((course.bytes(BOOK)[63], course.files_of_book()), (2, 1));
    assert_eq!(course.marks(&["--undo", "--html", "migrated.html"]), read);
    assert!(course.text("migrated.html") == course.text("read.html"));
    read
}

#[test]
fn a_version_1_gradebook_migrates_whole() {
    let course = stored("class-v1");
    let reports = migrated(&course);
    assert_eq!(column(&reports, "points"), json!([12, 11, 7.5, null, 0]));
    assert_eq!(column(&reports, "status"), json!(["final", "final", "final", "unmarked", "review"]));
    assert_eq!(column(&reports, "comment"), json!(["", "Capitals, please.", "Nearly, Zoë.", "", ""]));
    assert_eq!(column(&reports, "late"), json!([true, false, false, false, false]));
    assert_eq!([&reports[2]["trace"]["stage"], &reports[4]["review"][0]["code"]], ["fill", "maze-path"]);
    assert!(reports[2]["counterexample"].is_string());
    assert_says(reports[4]["cases"][0]["stderr"].as_str().unwrap(), &["./maze.py"]);
    assert_eq!(column(&course.marks(&["--undo"]), "comment"), json!(["", "", "", "", ""]));
}

fn doubt_codes(report: &Value) -> Value {
    column(report["doubts"].as_array().unwrap(), "code")
}

/// The release that wrote the sample gave `eager` and `marked` 3, because they fail an ALIVE maze with a minotaur.
#[test]
fn a_mark_that_the_corrected_rules_change_waits_for_a_person() {
    let course = stored("corrected-v1");
    let reports = migrated(&course);
    assert_eq!(column(&reports, "owner"), json!(["chosen", "eager", "marked", "right", "sleepy"]));
    assert_eq!(column(&reports, "points"), json!([12, 6, 5, 12, 3]));
    assert_eq!(
        Value::from_iter(reports.iter().map(doubt_codes)),
        json!([["second-file"], ["corrected"], [], [], ["timeout"]])
    );
    assert_says(reports[1]["doubts"][0]["message"].as_str().unwrap(), &["gave it 3", "give it 6"]);
    assert_eq!(course.marks(&["--accept", "maze-path"])[1]["status"], "review");
    assert_eq!(course.marks(&["--confirm", "eager"])[1]["status"], "final");
}

#[test]
fn a_mark_that_a_person_changes_after_migrating_is_not_in_doubt() {
    let accepted = &stored("class-v1").marks(&["--accept", "answer-form"])[1];
    assert_eq!(json!([accepted["points"], accepted["status"]]), json!([12, "final"]));
}

/// `sleepy` sleeps for a minute, which the older runner let it do. `gone` had left the download.
#[test]
#[ignore = "needs Python 3"]
fn the_next_grading_makes_an_older_runners_runs_again() {
    let course = stored("corrected-v1");
    let beside = "#######\n      #\n# ### #\n#M###  \n#######\n".to_owned();
    let row = |middle| format!("#####\n  {middle}  \n#####\n");
    for (name, maze) in [("alive", row(' ')), ("beside", beside), ("dead", row('M')), ("stuck", row('#'))] {
        course.write(&format!("own/{name}.txt"), maze);
    }
    course.write("class/gone/maze.py", "");
    let uncontained = if cfg!(windows) { &["--uncontained", "--run", "python3 {}"][..] } else { &[] };
    let reports = rows(&course.run(&[&["grade", "own", "class", "--json", "--book", BOOK], uncontained].concat()));
    assert_eq!(json!([reports[0]["points"], reports[0]["comment"]]), json!([8, "Kept for later."]));
    let sleepy = &reports[5];
    assert_eq!(json!([sleepy["points"], doubt_codes(sleepy)]), json!([12, ["corrected"]]));
}

#[test]
fn a_version_2_gradebook_opens_whole() {
    let course = stored("class-v2");
    let reports = course.marks(&[]);
    assert_eq!(column(&reports, "points"), json!([8, 0, 12, 10, 5, 12, 12]));
    assert_eq!(json!([reports[0]["comment"], doubt_codes(&reports[3])]), json!(["Kept for later.", ["corrected"]]));
    assert!(reports[3]["counterexample"].is_string() && reports[3]["trace"]["stage"] == "decide");
    assert_says(reports[1]["cases"][0]["stderr"].as_str().unwrap(), &["broken.py", "ValueError"]);
    assert_eq!(course.marks(&["--redo"])[5]["points"], 1);
    for _ in 0..2 {
        course.marks(&["--undo"]);
    }
    let before_shrinking = &course.marks(&["--undo"])[3];
    assert_eq!(json!([before_shrinking["points"], before_shrinking["status"]]), json!([6, "final"]));
}
