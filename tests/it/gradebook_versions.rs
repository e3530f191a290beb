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
