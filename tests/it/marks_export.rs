//! Tests of the files that are exported for course systems to import.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::course::*;

#[test]
fn canvas_gets_marks_by_id_and_everyone_left_out_is_named() {
    let course = canvas_course();
    let warnings = course.marks_export("canvas", "out.csv", &["--assignment", "Maze Lab"]);
    let sheet = "Student,ID,Section,Maze Lab\nonestudent,1001,,12\ntwostudent,1002,,3\n7,1005,,0\n";
    assert_eq!(course.text("out.csv"), sheet);
    assert_says(&warnings, &["not marked: threestudent (1003)", "no Canvas ID: anon_Ab12", "answer-form is undecided"]);

    course.write(
        "list.csv",
        "Student,ID,SIS User ID,Section,Quiz (76),Maze Lab (77)\n    Points Possible,,,,5,10\n\
         \"One, Student\",1001,s001,A,,\n\"Two, Student\",1002,s002,A,,\n\"Four, Student\",1004,s004,A,,\n",
    );
    let flags = ["--for", "canvas", "-o", "out.csv", "--class-list", "list.csv", "--accept", "answer-form"];
    course.refuses(&flags, "--assignment");
    let warnings = course.marks_export("canvas", "out.csv", &[&flags[4..], &["--assignment", "Maze Lab"]].concat());
    let sheet = "Student,ID,Section,Maze Lab (77)\n\"One, Student\",1001,,12\n\"Two, Student\",1002,,12\n";
    assert_eq!(course.text("out.csv"), sheet);
    assert_says(&warnings, &["7 (1005)", "Four, Student"]);
    assert!(!warnings.contains("undecided"), "{warnings}");
}

#[test]
fn canvas_feedback_is_named_by_user_and_attachment() {
    let course = canvas_course();
    let warnings =
        course.marks_export("canvas", "out.zip", &["--comment", "1002=Use <b>capitals</b>.", "--set", "1003=5"]);
    let pages = course.unzip("out.zip");
    let names: Vec<&str> = pages.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names,
        ["onestudent_1001_5001_feedback.html", "twostudent_1002_5002_feedback.html", "group_1005_5005_feedback.html"]
    );
    assert!(pages[1].1.contains("Use &lt;b&gt;capitals") && !pages[1].1.contains("Submitted late"));
    assert_says(&warnings, &["threestudent", "anon_Ab12"]);
}

#[test]
fn coursys_takes_students_in_a_csv_and_groups_only_in_json() {
    let course = Course::graded(&[("s001/maze.toy", RIGHT), ("s001/LATE.txt", ""), ("g-team-3/maze.toy", GUESS)]);
    let warnings = course.marks_export("coursys", "out.csv", &["--comment", "s001=Good."]);
    assert_eq!(course.text("out.csv"), "s001,12\n");
    assert_says(&warnings, &["no groups in a CSV: g-team-3", "no place for your comments"]);

    course.marks_export("coursys", "out.json", &[]);
    let file: Value = serde_json::from_str(&course.text("out.json")).unwrap();
    let [group, student] = &file["marks"].as_array().unwrap()[..] else { panic!("{file}") };
    assert_eq!(json!([group["group"], group["userid"], group["the_mark"]]), json!(["g-team-3", null, 3.0]));
    assert_eq!(json!([student["userid"], student["overall_comment"]]), json!(["s001", "Good."]));
    let page = BASE64_STANDARD.decode(student["attach_data"].as_str().unwrap()).unwrap();
    assert_says(&String::from_utf8(page).unwrap(), &["Points: 12", "Good."]);
}

#[test]
fn moodle_gets_a_worksheet_and_marks_that_it_would_skip_are_named() {
    let course = Course::graded(&[
        ("Student One_1001_assignsubmission_file/maze.toy", RIGHT),
        ("Student Two_1002_assignsubmission_file/maze.toy", GUESS),
    ]);
    let warnings = course.marks_export("moodle", "out.csv", &["--comment", "1002==1+1;@x"]);
    assert_eq!(
        course.text("out.csv"),
        "Identifier,Full name,Grade,Last modified (grade),Feedback comments\n\
         Participant 1001,Student One,12,-,\nParticipant 1002,Student Two,3,-,'=1+1;'@x\n"
    );
    assert_says(&warnings, &["above 10: Student One.", "at least 12", "group work"]);
    course.marks_export("moodle", "out.zip", &[]);
    assert_eq!(course.unzip("out.zip")[1].0, "Student Two_1002_assignsubmission_file/feedback.html");
}

#[test]
fn a_moodle_groups_mark_goes_to_its_members_and_not_to_whoever_has_its_number() {
    let course = Course::graded(&[
        ("Team 3_42_assignsubmission_file/maze.toy", RIGHT),
        ("Renamed_43_assignsubmission_file/maze.toy", GUESS),
    ]);
    course.write(
        "list.csv",
        "\u{feff}Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n\
         Participant 11,Student One,Team 3,,15.00,-\nParticipant 12,Student Two,Team 3,2,15.00,\"5 October 2026, 9:26 PM\"\n\
         Participant 42,Student Three,Team 4,,15.00,-\nParticipant 43,Student Four,Team 4,,15.00,-\n",
    );
    let warnings = course.marks_export("moodle", "out.csv", &["--class-list", "list.csv"]);
    assert_eq!(
        course.text("out.csv"),
        "Identifier,Full name,Grade,Last modified (grade)\n\
         Participant 11,Student One,12,-\nParticipant 12,Student Two,12,\"5 October 2026, 9:26 PM\"\n"
    );
    assert!(warnings.contains("Renamed (43)") && !warnings.contains("maximum"), "{warnings}");
}

#[test]
fn d2l_matches_by_name_only_if_the_name_is_unique() {
    let course = Course::graded(&[
        ("1001-8800 - Student Oné - Oct 5, 2026 926 PM - maze.toy", RIGHT),
        ("1002-8800 - Student Two - Oct 5, 2026 926 PM - maze.toy", GUESS),
        ("1003-8800 - Student Three - Oct 5, 2026 926 PM - maze.toy", GUESS),
    ]);
    course.refuses(&["--for", "d2l", "-o", "out.csv", "--set", "1001=1"], "--class-list");
    let list = "OrgDefinedId,Username,Last Name,First Name,Maze Points Grade <Numeric MaxPoints:15>\n\
                #1003,#s001,Oné,Student,\n#2,#s002,Two,Student,\n#3,#s003,Two,Student,\n";
    let from_excel = encoding_rs::WINDOWS_1252.encode(&list.replace(',', ";").replace('\n', "\r\n")).0.into_owned();
    for bytes in [list.as_bytes(), &from_excel, list.replace('é', "e\u{301}").as_bytes()] {
        course.write("list.csv", bytes);
        let warnings = course.marks_export("d2l", "out.csv", &["--class-list", "list.csv"]);
        assert_eq!(course.text("out.csv"), "Username,Maze Points Grade,End-of-Line Indicator\ns001,12,#\n");
        assert_says(
            &warnings,
            &["several students on the class list: Student Two (1002)", "not on the class list: Student Three (1003)"],
        );
    }
    for (text, words) in [("", "empty"), ("Name\nx\n", "no column Username"), ("Username,Name\na,x\na,y\n", "line 3")] {
        course.write("list.csv", text);
        course.refuses(&["--for", "d2l", "-o", "out.csv", "--class-list", "list.csv"], words);
    }
}

#[test]
fn blackboard_gets_its_columns_id_from_its_export() {
    let course = Course::graded(&[("Maze Lab_s001_attempt_2026-10-05-21-26-03_maze.toy", RIGHT)]);
    assert_says(&course.marks_export("blackboard", "out.csv", &["--assignment", "Maze Lab"]), &["new text column"]);
    assert_eq!(course.text("out.csv"), "\"Username\",\"Maze Lab\"\n\"s001\",\"12\"\n");

    let list = "\u{feff}Last Name\tUsername\tMaze Lab [Total Pts: 15 Score] |409578\nOne\ts001\t\n";
    course.write("list.xls", list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    course.marks_export("blackboard", "out.csv", &["--class-list", "list.xls", "--comment", "s001=Good."]);
    assert_says(
        &course.text("out.csv"),
        &["Score] |409578\",\"Grading Notes\"", "\"12\",\"\",\"SMART_TEXT\",\"Good.\""],
    );
}

#[test]
fn a_plain_download_is_matched_by_id_name_or_header_and_a_clash_gives_no_mark() {
    let signed = format!("### Date: today\n###   - Student Three (s003)\n{GUESS}");
    let course = Course::graded(&[
        ("s001.toy", RIGHT),
        ("Student_Two.toy", GUESS),
        ("mine.toy", &signed),
        ("s004.toy", RIGHT),
        ("Student Four.toy", CRASH),
        ("15.toy", RIGHT),
    ]);
    course.refuses(&["--for", "canvas", "-o", "out.csv"], "--class-list");
    course.refuses(&["--for", "canvas", "-o", "out.zip"], "its own download");
    assert_says(
        &course.marks_export("coursys", "out.csv", &[]),
        &["assumed to be usernames", "no CourSys ID: Student Four"],
    );

    let people = ["One", "Two", "Three", "Four", "Five"].into_iter().zip(1..);
    let lines: String = people.map(|(name, number)| format!("\"{name}, Student\",1{number},s00{number}\n")).collect();
    course.write("list.csv", format!("Student,ID,SIS Login ID\n{lines}"));
    let warnings = course.marks_export("canvas", "out.csv", &["--class-list", "list.csv"]);
    let given = "\"One, Student\",11,,12\n\"Two, Student\",12,,3\n\"Three, Student\",13,,3\n";
    assert_eq!(course.text("out.csv"), format!("Student,ID,Section,Maze\n{given}"));
    assert_says(&warnings, &["14 has 2 submissions with different marks", "mine as 13", "not on the class list: 15."]);
    course.marks_export("canvas", "out.csv", &["--class-list", "list.csv", "--set", "Student Four=12"]);
    assert!(course.text("out.csv").ends_with(&format!("{given}\"Four, Student\",14,,12\n")));
}

#[test]
fn an_output_must_suit_its_system_and_replaces_only_a_file_of_the_same_kind() {
    let course = canvas_course();
    course.write("list.csv", "Student,ID\nOne,1001\n");
    course.write("download.zip", "PK");
    course.refuses(&["--for", "canvas", "-o", "out.json"], ".zip for feedback pages");
    course.refuses(&["--for", "d2l", "-o", "out.zip"], "Use .csv");
    course.refuses(&["--for", "canvas", "-o", "list.csv", "--class-list", "list.csv"], "an input");
    course.refuses(&["--for", "canvas", "-o", "download.zip"], "another kind");
    course.refuses(&["--for", "canvas", "-o", "out.csv", "--csv", "out.csv"], "two outputs");
    course.refuses(&["--csv", BOOK], "an input");
    course.marks_export("canvas", "out.zip", &[]);
    course.marks_export("canvas", "out.zip", &[]);
}

#[test]
fn an_assignment_with_other_points_gives_a_warning() {
    let course = canvas_course();
    let warnings = |points: &str| {
        course.write("list.csv", format!("Student,ID,Maze (77)\n    Points Possible,,{points}\nOne,1001,\n"));
        course.marks_export("canvas", "out.csv", &["--class-list", "list.csv"])
    };
    assert_says(&warnings("20.00"), &["\"Maze\" is out of 20, and these marks are out of 10."]);
    assert!(!warnings("10.00").contains("is out of"));
}
