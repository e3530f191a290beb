//! Tests of the files that are exported for course systems to import.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::course::*;

#[test]
fn canvas_gets_marks_by_id_and_everyone_left_out_is_named() {
    let course = canvas_course();
    let warnings = course.marks_export("canvas", "out.csv", &["--assignment", "Maze Lab"]);
    let sheet = "Student,ID,Section,Maze Lab\nonestudent,1001,,12\n";
    assert_eq!(course.text("out.csv"), sheet);
    assert_says(&warnings, &["not marked: threestudent (1003)", "no Canvas ID: anon_Ab12", "answer-form is undecided"]);
    assert_says(&warnings, &["The marks are out of 10."]);
    assert_says(&warnings, &["in review (", "): twostudent (1002)", "): 7 (1005)", "--confirm-all"]);
    course.marks_export("canvas", "out.csv", &["--assignment", "Maze Lab", "--confirm", "1005"]);
    assert_eq!(course.text("out.csv"), format!("{sheet}7,1005,,0\n"));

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
    let warnings = course.marks_export(
        "canvas",
        "out.zip",
        &["--comment", "1002=Use <b>capitals</b>.", "--set", "1003=5", "--confirm-all"],
    );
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

fn moodle_course() -> Course {
    Course::graded(&[
        ("Student One_1001_assignsubmission_file/maze.toy", RIGHT),
        ("Student Two_1002_assignsubmission_file/maze.toy", GUESS),
    ])
}

#[test]
fn marks_that_do_not_fit_the_assignment_stop_until_they_are_scaled_capped_or_forced() {
    let course = moodle_course();
    let export = ["--for", "moodle", "-o", "out.csv", "--class-list", "list.csv"];
    course.refuses(&export[..4], "grading worksheet");
    // The suite is out of 10, and gives 15 at most.
    let table: [(_, &[&str], _); 12] = [
        ("15.00", &[], Ok(["12", "3"])),
        ("12.00", &[], Err("out of 12, but these marks are out of 10")),
        ("10.00", &[], Err("above 10: Student One. Cap them, which drops their extra points. Use --cap.")),
        ("10.00", &["--cap"], Ok(["10", "3"])),
        ("10.00", &["--force"], Ok(["12", "3"])),
        ("100.00", &[], Err("out of 100, but these marks are out of 10")),
        ("100.00", &["--cap"], Err("--scale")),
        ("100.00", &["--scale"], Err("--cap")),
        ("100.00", &["--scale", "--cap"], Ok(["100", "30"])),
        ("\"1,000.00\"", &["--scale", "--force"], Ok(["1200", "300"])),
        ("\"7,50\"", &["--scale", "--cap"], Ok(["7.5", "2.25"])),
        ("0", &["--scale"], Err("cannot be scaled")),
    ];
    for (maximum, flags, expected) in table {
        let rows = format!("Participant 1001,Student One,,{maximum}\nParticipant 1002,Student Two,,{maximum}\n");
        course.write("list.csv", format!("Identifier,Full name,Grade,Maximum Grade\n{rows}"));
        course.write("out.csv", "");
        match expected {
            Ok(points) => {
                course.marks_export("moodle", "out.csv", &[&export[4..], flags].concat());
                let text = course.text("out.csv");
                let written: Vec<&str> = text.lines().skip(1).map(|line| line.split(',').nth(2).unwrap()).collect();
                assert_eq!(written, points, "{maximum} {flags:?}");
            }
            Err(words) => {
                course.refuses(&[&export, flags].concat(), words);
                assert_eq!(course.text("out.csv"), "");
            }
        }
    }
    for (heading, cell, words) in [("Grade can be changed", "No", "locked"), ("Scale", "Pass", "with a scale")] {
        course.write("list.csv", format!("Identifier,Full name,{heading}\nParticipant 1002,Student Two,{cell}\n"));
        course.refuses(&export, words);
    }
}

#[test]
fn moodles_comments_are_kept_and_ours_are_added_once_as_html() {
    let course = moodle_course();
    let export = |comments: [&str; 2], flags: &[&str]| {
        let [one, two] = comments;
        let rows = format!("Participant 1001,Student One,9,15,{one}\nParticipant 1002,Student Two,,15,{two}\n");
        course.write("list.csv", format!("Identifier,Full name,Grade,Maximum Grade,Feedback comments\n{rows}"));
        course.marks_export("moodle", "out.csv", &[&["--class-list", "list.csv"], flags].concat())
    };
    let warnings = export(["Tidy.", "<p>Late.</p>"], &["--comment", "1002=-1 if x<width, -2\nif not"]);
    let both = "\"<p>Late.</p><p>-1 if x&lt;width, -2<br>if not</p>\"";
    let sheet = format!(
        "Identifier,Full name,Grade,Last modified (grade),Feedback comments\n\
         Participant 1001,Student One,12,-,Tidy.\nParticipant 1002,Student Two,3,-,{both}\n"
    );
    assert_eq!(course.text("out.csv"), sheet);
    assert_says(&warnings, &["marks before the feedback", "Student One, from 9 to 12"]);
    export(["Tidy.", both], &[]);
    assert_eq!(course.text("out.csv"), sheet);

    assert_says(&course.marks_export("moodle", "out.zip", &[]), &["marks before the feedback"]);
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

    course.marks_export("moodle", "out.zip", &["--class-list", "list.csv"]);
    let folders: Vec<String> = course.unzip("out.zip").into_iter().map(|(name, _)| name).collect();
    assert_eq!(
        folders,
        ["Team 3_42", "Renamed_43"].map(|group| format!("{group}_assignsubmission_file/feedback.html"))
    );
    let plain = Course::graded(&[("Student Three.toy", RIGHT)]);
    plain.write("list.csv", course.bytes("list.csv"));
    plain.refuses(&["--for", "moodle", "-o", "out.zip", "--class-list", "list.csv"], "its own download");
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
    course.write("list.csv", list.replace(":15", ":10"));
    course.refuses(&["--for", "d2l", "-o", "out.csv", "--class-list", "list.csv"], "D2L cuts marks");
    for (text, words) in [("", "empty"), ("Name\nx\n", "no column Username"), ("Username,Name\na,x\na,y\n", "line 3")] {
        course.write("list.csv", text);
        course.refuses(&["--for", "d2l", "-o", "out.csv", "--class-list", "list.csv"], words);
    }
}

#[test]
fn blackboard_gets_its_columns_id_from_its_export() {
    let course = Course::graded(&[("Maze Lab_s001_attempt_2026-10-05-21-26-03_maze.toy", RIGHT)]);
    course.refuses(&["--for", "blackboard", "-o", "out.csv", "--assignment", "Maze Lab"], "new text column");
    course.marks_export("blackboard", "out.csv", &["--assignment", "Maze Lab", "--force"]);
    assert_eq!(course.text("out.csv"), "\"Username\",\"Maze Lab\"\n\"s001\",\"12\"\n");

    let list = "\u{feff}Last Name\tUsername\tMaze Lab [Total Pts: 15 Score] |409578\nOne\ts001\t\n";
    course.write("list.xls", list.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    course.marks_export("blackboard", "out.csv", &["--class-list", "list.xls", "--comment", "s001=Good."]);
    assert_says(
        &course.text("out.csv"),
        &["Score] |409578\",\"Grading Notes\"", "\"12\",\"\",\"HTML\",\"<p>Good.</p>\""],
    );

    let flags = ["--for", "blackboard", "-o", "out.csv", "--class-list", "list.csv", "--assignment", "Maze"];
    course.write("list.csv", "Username,Maze |7\ns001,5\n");
    course.refuses(&flags, "would erase any comment");
    course.write("list.csv", "Username,Maze |7,Grading Notes,Feedback to Learner\ns001,5,Seen.,Late.\n");
    course.marks_export("blackboard", "out.csv", &flags[4..]);
    assert_says(&course.text("out.csv"), &["\"12\",\"Seen.\",\"HTML\",\"Late.<p>Good.</p>\""]);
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
    assert_says(&course.marks_export("coursys", "out.csv", &[]), &["used as usernames", "no CourSys ID: Student Four"]);

    let people = ["One", "Two", "Three", "Four", "Five"].into_iter().zip(1..);
    let lines: String = people.map(|(name, number)| format!("\"{name}, Student\",1{number},s00{number}\n")).collect();
    course.write("list.csv", format!("Student,ID,SIS Login ID,Maze (7)\n{lines}"));
    course.refuses(&["--for", "canvas", "-o", "out.csv", "--class-list", "list.csv"], "mine as Three, Student");
    let warnings = course.marks_export("canvas", "out.csv", &["--class-list", "list.csv", "--force"]);
    let given = "\"One, Student\",11,,12\n\"Two, Student\",12,,3\n\"Three, Student\",13,,3\n";
    assert_eq!(course.text("out.csv"), format!("Student,ID,Section,Maze (7)\n{given}"));
    assert_says(&warnings, &["14 has 2 submissions with different marks", "not on the class list: 15."]);
    course.marks_export("canvas", "out.csv", &["--class-list", "list.csv", "--set", "Student Four=12", "--force"]);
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
    course.refuses(&["--for", "canvas", "-o", "list.csv"], "another kind");
    course.refuses(&["--csv", BOOK], "an input");
    course.marks_export("canvas", "out.zip", &[]);
    course.marks_export("canvas", "out.zip", &[]);
}

#[test]
fn marks_never_go_into_a_column_that_may_be_the_wrong_one() {
    let course = canvas_course();
    let export = ["--for", "canvas", "-o", "out.csv", "--class-list", "list.csv"];
    let list = |heading: &str, points: &str, mark: &str| {
        course.write("list.csv", format!("Student,ID,{heading}\n    Points Possible,,{points}\nOne,1001,{mark}\n"));
    };
    list("Midterm (7)", "10.00", "8");
    course.refuses(&export, "\"Midterm\", already has marks");
    course.refuses(&[&export[..], &["--assignment", "Maze"]].concat(), "no assignment \"Maze\"");
    list("Maze Final Grade (7)", "10.00", "");
    course.refuses(&export, "Rename the assignment");
    list("Maze (7)", "100.00", "");
    course.refuses(&export, "--scale");
    assert!(!course.path("out.csv").exists());
    // Canvas keeps extra points.
    course.marks_export("canvas", "out.csv", &["--class-list", "list.csv", "--scale"]);
    assert_eq!(course.text("out.csv"), "Student,ID,Section,Maze (7)\nOne,1001,,120\n");
}
