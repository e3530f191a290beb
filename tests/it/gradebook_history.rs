//! What a gradebook keeps when something in it is replaced, and when several programs use it.

use std::fs;

use serde_json::{Value, json};

use crate::course::*;

fn moodle(name: &str, id: u32) -> String {
    format!("{name}_{id}_assignsubmission_file/maze.toy")
}

#[track_caller]
fn refuses_to_grade(course: &Course, arguments: &[&str], phrases: &[&str]) {
    let before = course.bytes(BOOK);
    let run = course.run(&[&grade_into_book(), arguments].concat());
    assert!(run.status == 2 && course.bytes(BOOK) == before, "{}", run.err);
    assert_says(&run.err, phrases);
}

fn marks_by_owner(rows: &[Value]) -> Value {
    rows.iter().map(|row| (row["owner"].as_str().unwrap(), row["points"].clone())).collect()
}

#[test]
fn graders_that_start_together_keep_every_section() {
    for _ in 0..3 {
        let course = Course::new(&[]);
        let sections = ["one", "two", "three"];
        for section in sections {
            course.write(&format!("{section}/{section}-a.toy"), RIGHT);
            course.write(&format!("{section}/{section}-b.toy"), GUESS);
        }
        std::thread::scope(|scope| {
            for section in sections {
                let course = &course;
                scope.spawn(move || course.grade(&["suite", section]));
            }
        });
        let expected = json!({"one-a": 12, "one-b": 3, "two-a": 12, "two-b": 3, "three-a": 12, "three-b": 3});
        assert_eq!((marks_by_owner(&course.marks(&[])), course.files_of_book()), (expected, 1));
    }
}

#[test]
fn a_decision_never_passes_to_another_name_with_the_same_id() {
    let course = Course::graded(&[(&moodle("Student One", 7), RIGHT), (&moodle("Student Two", 8), GUESS)]);
    let decided = course.marks(&["--set", "7=5", "--comment", "7=For you alone."]);
    course.write(&format!("other/{}", moodle("Student Three", 7)), RIGHT);
    refuses_to_grade(&course, &["suite", "other"], &["Student One (7), whose id Student Three now has", "--force"]);

    let forced = course.grade(&["suite", "other", "--force"]);
    assert_eq!(marks_by_owner(&forced), json!({"Student Three": 12, "Student Two": 3}));
    assert_eq!(column(&forced, "comment"), json!(["", ""]));
    assert_eq!(course.marks(&["--undo"]), decided);
    assert_eq!(course.marks(&["--redo"]), forced);
    course.refuses(&["--redo"], "to redo");
}

#[test]
fn another_class_under_the_same_path_takes_force() {
    let course = Course::graded(&[("a.toy", RIGHT)]);
    fs::rename(course.path("class/a.toy"), course.path("class/b.toy")).unwrap();
    refuses_to_grade(&course, &["suite", "class"], &["other people in the place of: a.", "--force"]);
}

#[test]
fn replaced_submissions_come_back_with_their_files_and_runs() {
    let course = Course::new(&[]);
    for name in ["a.toy", "b.toy", "c.toy"] {
        course.submission_logged(name, &format!("# the first version\n{RIGHT}"));
    }
    let first = course.grade(&["suite", "class"]);
    course.submission_logged("a.toy", GUESS);
    course.submission_logged("b.toy", GUESS);
    refuses_to_grade(&course, &["suite", "class"], &["2 of the gradebook's 3 submissions", "--force"]);
    assert_eq!(column(&course.grade(&["suite", "class", "--force"]), "points"), json!([3, 3, 12]));

    fs::remove_dir_all(course.path("class")).unwrap();
    let undone = course.try_marks(&["--undo", "--html", "staff.html"]);
    assert_says(&undone.err, &["Undid the grading that replaced 2 submissions."]);
    assert_eq!((rows(&undone), course.text("staff.html").matches("the first version").count()), (first, 3));
    course.refuses(&["--undo"], "to undo");
}

#[test]
fn a_replaced_suite_comes_back_with_its_marks() {
    let course = Course::graded(&[("a.toy", RIGHT), ("b.toy", GUESS)]);
    let decided = course.marks(&["--set", "b=4"]);
    // A grading that changes nothing is not a step.
    course.grade(&["suite", "class"]);
    course.write("other/wide.txt", "#######\n   M   \n#######\n");
    assert_eq!(course.grade(&["other", "class", "--force", "--timeout", "77"])[0]["total"], 1);
    fs::remove_dir_all(course.path("suite")).unwrap();
    assert_eq!(course.marks(&["--undo"]), decided);
    assert_eq!(column(&course.marks(&["--undo"]), "points"), json!([12, 3]));
}

#[test]
fn an_older_download_does_not_take_back_a_late_submission() {
    let first = "twostudent_1002_5002_maze.toy";
    let course = Course::graded(&[("onestudent_1001_5001_maze.toy", RIGHT), (first, GUESS)]);
    let late = "twostudent_LATE_1002_7002_maze.toy";
    course.write(late, RIGHT);
    course.grade(&["suite", late]);
    for downloads in [&["class"][..], &["class", late]] {
        let run = course.run(&[&grade_into_book()[..], &["suite"], downloads].concat());
        assert_eq!(column(&rows(&run), "points"), json!([12, 12]));
        assert_says(&run.err, &["keeps a later submission", "twostudent"]);
    }
    let chosen = course.grade(&["suite", &format!("class/{first}")]);
    assert_eq!(marks_by_owner(&chosen), json!({"onestudent": 12, "twostudent": 3}));
}

#[test]
fn a_plain_grading_keeps_the_changes_to_the_rubric() {
    let nearly = format!("stop-if-top-row-is ###\n{RIGHT}");
    let course = Course::new(&[("a.toy", &nearly), ("../suite/small-dead.txt", "###\n M \n###\n")]);
    let points = |flags: &[&str]| course.grade(&[&["suite", "class"], flags].concat())[0]["points"].clone();
    assert_eq!([points(&[]), points(&["--partial-credit"]), points(&[])], [6, 9, 9]);
    assert_eq!(points(&["--replace-rubric"]), 6);
    assert_eq!(course.marks(&["--undo"])[0]["points"], 9);
}

#[test]
fn undo_and_redo_say_which_decisions_and_whose() {
    let course = Course::graded(&[("a.toy", RIGHT), ("b.toy", LOWER_CASE)]);
    course.marks(&["--set", "a=4", "--comment", "b=Capitals.", "--accept", "answer-form"]);
    let what = "the decision on \"Lower case, or a sentence\", the mark 4 for a and the change to the comment for b.";
    assert_says(&course.try_marks(&["--undo"]).err, &[&format!("Undid {what}")]);
    assert_says(&course.try_marks(&["--redo"]).err, &[&format!("Redid {what}")]);
}

#[test]
fn a_download_from_another_system_takes_force() {
    let course = Course::graded(&[("onestudent_1001_5001_maze.toy", RIGHT), ("twostudent_1002_5002_maze.toy", GUESS)]);
    course.write(&format!("other/{}", moodle("Student One", 7)), RIGHT);
    refuses_to_grade(&course, &["suite", "other"], &["from Moodle", "from Canvas", "--force"]);
    assert_eq!(course.grade(&["suite", "other", "--force"]).len(), 3);
    course.write(&format!("other/{}", moodle("Student Three", 8)), RIGHT);
    assert_eq!(course.grade(&["suite", "other"]).len(), 4);
}

#[test]
fn a_single_file_that_is_no_program_gets_no_mark_and_replaces_nothing() {
    let course = Course::graded(&[("onestudent_1001_5001_maze.toy", RIGHT), ("twostudent_1002_5002_maze.toy", GUESS)]);
    for (name, words) in [
        ("onestudent_LATE_1001_7001_report.pdf", "a .pdf file is not"),
        ("worksheet.csv", "a .csv file is not"),
        ("submissions.7z", "Unpack it"),
    ] {
        course.write(name, "Identifier,Full name");
        refuses_to_grade(&course, &["suite", name], &[name, words]);
    }
    course.write("misnamed.toy.txt", RIGHT);
    assert_eq!(course.grade(&["suite", "misnamed.toy.txt"])[0]["points"], 12);
}
