//! Tests of each course system's download.

use super::*;

#[test]
fn canvas() {
    check(&Mock {
        files: &[
            ("onestudent_LATE_1001_5001_maze-1.py", &signed("Student One (s001)")),
            ("onestudent_LATE_1001_5002_helper-1.py", OTHER),
            ("onestudent_LATE_1001_5003_banner-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.txt", OTHER),
            ("onestudent_1002_5004_maze.py", OTHER),
            ("onestudent_1002_5005_maze-2.py", MAIN),
            ("étudiant_trois_1003_5006_lab.zip", &zip(&[("lab/maze.py", MAIN), ("__MACOSX/lab/._maze.py", OTHER)])),
            ("fourstudent_1004_text.html", OTHER),
            ("fivestudent_LATE_1005_link.html", OTHER),
            ("sixstudent_1006_5007_lab.tgz", OTHER),
            ("7_1007_5008_2_maze.py", MAIN),
            ("solution.py", MAIN),
            ("notes/marking.txt", OTHER),
        ],
        layout: Some(layout_named("canvas")),
        rows: &[
            "7_1007_5008_2_maze.py = 7 #1007: 2_maze.py",
            "fivestudent_LATE_1005_link.html = fivestudent #1005 late ! Nothing that was submitted is a program",
            "fourstudent_1004_text.html = fourstudent #1004 ! Nothing that was submitted is a program",
            "onestudent_1002_5005_maze-2.py = onestudent #1002: maze-2.py, maze.py",
            "onestudent_LATE_1001_5001_maze-1.py = onestudent #1001 late [Student One (s001)]: maze.py, helper.py + banner.txt",
            "sixstudent_1006_5007_lab.tgz = sixstudent #1006 ! Unpack it",
            "solution.py = solution: solution.py ~ does not match any student",
            "étudiant_trois_1003_5006_lab.zip = étudiant_trois #1003: maze.py",
        ],
        warnings: &["skipped \"notes\""],
        ..Mock::default()
    });
}

#[test]
fn small_and_anonymous_canvas_downloads() {
    let canvas = Mock { layout: Some(layout_named("canvas")), ..Mock::default() };
    check(&Mock {
        files: &[("first_11_100_maze.py", MAIN), ("first_11_101_advanced.py", MAIN)],
        rows: &["first_11_100_maze.py = first #11: maze.py, advanced.py ~ --layout files"],
        ..canvas
    });
    check(&Mock {
        files: &[
            ("export/c_1_10_part-1.py", MAIN),
            ("export/c_1_11_part-2.py", OTHER),
            ("export/d_2_20_maze.py", MAIN),
            ("export/d_2_21_extra.py", MAIN),
        ],
        rows: &[
            "export/c_1_10_part-1.py = c #1: part-1.py, part.py",
            "export/d_2_20_maze.py = d #2: maze.py, extra.py",
        ],
        ..canvas
    });
    check(&Mock {
        files: &[("LATE_anon_aB3x9_5001_maze.py", MAIN), ("anon_12345_5002_maze.py", MAIN)],
        rows: &[
            "LATE_anon_aB3x9_5001_maze.py = anon_aB3x9 late: maze.py",
            "anon_12345_5002_maze.py = anon_12345: maze.py",
        ],
        ..canvas
    });
}

#[test]
fn numbers_beside_the_canvas_ids_are_not_taken_for_them() {
    let names = [
        "group_101_1004_5005_maze.py",
        "group_102_LATE_1005_5006_maze.py",
        "lee_1006_5007_20261234_maze.py",
        "lee_1006_5008_notes.txt",
        "team_1_1001_5001_maze.py",
        "team_2_1002_text.html",
        "team_3_12_1003_5003_1_maze.py",
    ];
    check(&Mock {
        files: &names.map(|name| (name, MAIN)),
        layout: Some(DownloadLayout::CANVAS),
        rows: &[
            "group_101_1004_5005_maze.py = group #101: 5005_maze.py ~ may be 1004",
            "group_102_LATE_1005_5006_maze.py = group_102 #1005 late: maze.py",
            "lee_1006_5007_20261234_maze.py = lee #1006: 20261234_maze.py + notes.txt",
            "team_1_1001_5001_maze.py = team_1 #1001: maze.py",
            "team_2_1002_text.html = team_2 #1002 ! Nothing that was submitted is a program",
            "team_3_12_1003_5003_1_maze.py = team_3_12 #1003: 1_maze.py",
        ],
        ..Mock::default()
    });
}

#[test]
fn names_that_only_look_like_those_from_canvas_are_kept_apart() {
    for [one, two] in [
        ["lab_3_20231234_maze", "lab_3_20235678_maze"],
        ["cs_120_1234_maze", "cs_120_5678_maze"],
        ["lab_3_2026_a", "lab_3_2026_b"],
        ["Lab_120_1234_a", "Lab_120_5678_b"],
        ["one_2026_10_maze", "two_2026_11_maze"],
    ] {
        check(&Mock {
            files: &[(&format!("{one}.py"), MAIN), (&format!("{two}.py"), MAIN)],
            layout: Some(DownloadLayout::Files),
            rows: &[&format!("{one}.py = {one}: {one}.py"), &format!("{two}.py = {two}: {two}.py")],
            warnings: &["--layout canvas"],
            ..Mock::default()
        });
    }
}

#[test]
fn a_forced_layout_overrules() {
    check(&Mock {
        files: &[("lab_3_20231234_maze.py", MAIN), ("lab_3_20235678_draw.py", OTHER)],
        forced: Some(layout_named("canvas")),
        rows: &["lab_3_20231234_maze.py = lab #3: maze.py, draw.py"],
        ..Mock::default()
    });
    check(&Mock {
        files: &[("a_11_1_x.py", MAIN), ("a_11_2_y.py", MAIN)],
        forced: Some(DownloadLayout::Files),
        rows: &["a_11_1_x.py = a_11_1_x: a_11_1_x.py", "a_11_2_y.py = a_11_2_y: a_11_2_y.py"],
        ..Mock::default()
    });
    check(&Mock {
        files: &[("s001/maze.py", MAIN)],
        forced: Some(layout_named("coursys")),
        rows: &["s001 = s001 #s001: maze.py"],
        ..Mock::default()
    });
}

#[test]
fn coursys() {
    let coursys = Mock { layout: Some(layout_named("coursys")), ..Mock::default() };
    check(&Mock {
        files: &[
            ("summary.csv", b"\xef\xbb\xbfUserid;Last Submission\r\n"),
            ("clone-all.sh", OTHER),
            ("s001/maze.py", MAIN),
            ("s002/code.zip", &zip(&[("maze.py", MAIN), ("banner.txt", OTHER)])),
            ("s003/MISSING_FILE.txt", OTHER),
        ],
        rows: &["s001 = s001 #s001: maze.py", "s002 = s002 #s002: maze.py + banner.txt", "s003 = s003 #s003 ! No file"],
        ..coursys
    });
    check(&Mock {
        files: &[("g-maze/maze.py", MAIN), ("g-maze-adventurers/maze.py", MAIN)],
        rows: &[
            "g-maze = g-maze #g-maze: maze.py",
            "g-maze-adventurers = g-maze-adventurers #g-maze-adventurers: maze.py",
        ],
        ..coursys
    });
    check(&Mock {
        files: &[
            ("s001/2026-10-05-21-26-03/old.py", MAIN),
            ("s001/2026-10-06-09-00-00/new.py", OTHER),
            ("s001/LATE.txt", OTHER),
            ("s002/2026-10-05-21-26-03/maze.py", MAIN),
            ("s002/2026-10-06-09-00-00/report.pdf", OTHER),
        ],
        rows: &["s001 = s001 #s001 late: new.py ~ newest of 2", "s002 = s002 #s002 ! An earlier attempt (2026-10-05"],
        ..coursys
    });
}

#[test]
fn moodle_in_folders_and_flat() {
    for joint in ["/", "_/", "_"] {
        let name = |start: &str, file: &str| format!("{start}{joint}{file}");
        let top = |start: &str, file: &str| name(start, file).split('/').next().unwrap().to_owned();
        check(&Mock {
            files: &[
                (&name("Default group_assignsubmission_file", "maze.py"), MAIN),
                (&name("Student One_1001_assignsubmission_file", "my_maze.py"), MAIN),
                (&name("Student One_1001_assignsubmission_onlinetext", "onlinetext.html"), OTHER),
                (&name("Student One_1002_assignsubmission_onlinetext", "onlinetext.html"), OTHER),
            ],
            layout: Some(layout_named("moodle")),
            rows: &[
                &(top("Default group_assignsubmission_file", "maze.py") + " = Default group: maze.py"),
                &(top("Student One_1001_assignsubmission_file", "my_maze.py")
                    + " = Student One #1001: my_maze.py + onlinetext.html"),
                &(top("Student One_1002_assignsubmission_onlinetext", "onlinetext.html")
                    + " = Student One #1002 ! Nothing that"),
            ],
            ..Mock::default()
        });
    }
}

#[test]
fn d2l_in_folders_and_flat() {
    for joint in ["/", " - "] {
        let name = |start: &str, file: &str| format!("{start}{joint}{file}");
        let top = |start: &str, file: &str| name(start, file).split('/').next().unwrap().to_owned();
        check(&Mock {
            files: &[
                ("index.html", OTHER),
                (&name("1001-8800 - Student One - Sep 30, 2026 926 PM", "a.py"), MAIN),
                (&name("1001-8800 - Student One - Oct 9, 2026 926 PM", "b.py"), MAIN),
                (&name("1001-8800 - Student One - Oct 10, 2026 1205 PM", "c.py"), MAIN),
                (&name("1001-8800 - Student One - Oct 10, 2026 1105 AM", "d.py"), MAIN),
                (&name("1001-8800 - Student One - Oct 10, 2026 105 PM", "e - final.py"), MAIN),
                (&name("1002-8800 - Student Two - 20235678 - Oct 5, 2026 926 PM", "maze.py"), MAIN),
                (&name("1002-8800 - Student Two - 20235678 - Oct 6, 2026 926 PM", "report.pdf"), OTHER),
            ],
            layout: Some(layout_named("d2l")),
            rows: &[
                &(top("1001-8800 - Student One - Oct 10, 2026 105 PM", "e - final.py")
                    + " = Student One #1001: e - final.py ~ newest of 5"),
                &(top("1002-8800 - Student Two - 20235678 - Oct 6, 2026 926 PM", "report.pdf")
                    + " = Student Two #1002 ! An earlier attempt (2026-10-05 21:26)"),
            ],
            ..Mock::default()
        });
    }
}

#[test]
fn blackboard() {
    let receipt = "Name: Student One (a_one)\nFiles:\n\tOriginal filename: my maze.py\n\t\
                   Filename: Maze_Lab_a_one_attempt_2026-10-06-09-00-00_my20maze.py\n";
    check(&Mock {
        files: &[
            ("Maze_Lab_a_one_attempt_2026-10-05-21-26-03_old.py", MAIN),
            ("Maze_Lab_a_one_attempt_2026-10-06-09-00-00.txt", receipt.as_bytes()),
            ("Maze_Lab_a_one_attempt_2026-10-06-09-00-00_my20maze.py", MAIN),
            ("Maze_Lab_b_one_attempt_2026-10-05-21-26-03_maze.py", MAIN),
            ("Maze_Lab_s003_attempt_2026-10-05-21-26-03.txt", b"Name: \xc9tudiant Trois (s003)\r\n"),
        ],
        layout: Some(layout_named("blackboard")),
        rows: &[
            "Maze_Lab_a_one_attempt_2026-10-06-09-00-00_my20maze.py = Student One #a_one: my maze.py ~ newest of 2",
            "Maze_Lab_b_one_attempt_2026-10-05-21-26-03_maze.py = b_one #b_one: maze.py",
            "Maze_Lab_s003_attempt_2026-10-05-21-26-03.txt = Étudiant Trois #s003 ! typed text",
        ],
        ..Mock::default()
    });
}

#[test]
fn gradescope() {
    let metadata = "---
submission_1:
  :submitters:
  - :name: Student One
    :sid: '00123'
  - :name: Student Two
    :sid: '00124'
submission_2:
  :submitters:
  - :name: Student Three
    :sid: 125
";
    check(&Mock {
        files: &[
            ("export/submission_metadata.yml", metadata.as_bytes()),
            ("export/submission_1/maze.py", MAIN),
            ("export/submission_3/maze.py", MAIN),
        ],
        layout: Some(layout_named("gradescope")),
        rows: &[
            "export/submission_1 = Student One, Student Two #00123: maze.py ~ Student Two (00124)",
            "export/submission_2 = Student Three #125 ! No file",
            "export/submission_3 = submission_3: maze.py",
        ],
        warnings: &["who submitted submission_3"],
        ..Mock::default()
    });
}
