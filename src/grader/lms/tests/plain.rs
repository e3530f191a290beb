//! Tests of downloads that did not come from a course system.

use super::*;

#[test]
fn every_file_folder_and_zip_is_a_submission() {
    check(&Mock {
        files: &[
            ("README.md", OTHER),
            ("empty/", b""),
            ("essay/report.pdf", OTHER),
            ("kim.py", MAIN),
            ("kim_advanced.py", MAIN),
            ("kim_advani.py", MAIN),
            ("lee.py.txt", MAIN),
            ("one.zip", &zip(&[("a/b/maze.py", MAIN), ("a/b/art/banner.txt", OTHER)])),
            ("three.ipynb", OTHER),
            ("two.rar", OTHER),
            ("z_11_100_maze.py", MAIN),
        ],
        layout: Some(DownloadLayout::Files),
        rows: &[
            "empty = empty ! No file",
            "essay = essay ! Nothing that was submitted is a program",
            "kim.py = kim: kim.py",
            "kim_advanced.py = kim_advanced: kim_advanced.py",
            "kim_advani.py = kim_advani: kim_advani.py",
            "lee.py.txt = lee.py ! Nothing that was submitted is a program",
            "one.zip = one: maze.py + art/banner.txt",
            "three.ipynb = three ! notebook",
            "two.rar = two ! Unpack it",
            "z_11_100_maze.py = z_11_100_maze: z_11_100_maze.py",
        ],
        warnings: &["--layout canvas", "README.md"],
        ..Mock::default()
    });
}

#[test]
fn the_likeliest_main_program_comes_first() {
    check(&Mock {
        files: &[
            ("one/a.py", OTHER),
            ("one/b.py", b"open('maze.txt')"),
            ("one/adv.py", &[MAIN, b"; more()"].concat()),
            ("one/adventure.py", MAIN),
            ("one/old/m.py", MAIN),
            ("one/a_long_name.py", MAIN),
            ("one/solver.py", MAIN),
        ],
        forced: Some(DownloadLayout::Folders),
        rows: &["one = one: solver.py, adventure.py, a_long_name.py, adv.py, old/m.py, b.py, a.py"],
        ..Mock::default()
    });
}

#[test]
fn a_zipped_class_is_found_inside_a_wrapper() {
    let folders = Mock { layout: Some(DownloadLayout::Folders), ..Mock::default() };
    let class = zip(&[("all/one/maze.py", MAIN), ("all/two/maze.py", MAIN), ("__MACOSX/all/._one", OTHER)]);
    check_zip(&class, &Mock { rows: &["all/one = one: maze.py", "all/two = two: maze.py"], ..folders });
    let alone = zip(&[("all/one/maze.py", MAIN), ("all/one/banner.txt", OTHER)]);
    check_zip(&alone, &Mock { rows: &["all/one = one: maze.py + banner.txt"], ..folders });

    let files: MockFiles = &[("all/a.py", MAIN), ("all/b.py", MAIN)];
    let rows = &["all/a.py = a: a.py", "all/b.py = b: b.py"];
    check_zip(&zip(files), &Mock { layout: Some(DownloadLayout::Files), rows, ..Mock::default() });
    let rows = &["all = all: a.py, b.py"];
    check(&Mock { files, forced: Some(DownloadLayout::Folders), rows, ..Mock::default() });
    let unzipped = tempfile::tempdir().unwrap();
    write_files(unzipped.path(), files);
    check_path(unzipped.path(), &Mock { rows: &["all = all: a.py, b.py ~ SeveralStudents"], ..folders });
}

#[test]
fn what_may_be_a_whole_section_is_in_doubt_and_is_neither_split_nor_unmarked() {
    check(&Mock {
        files: &[
            ("borrower/maze.py", &[b"import stack\n", &signed("Student One")[..]].concat()),
            ("borrower/stack.py", &signed("Course Staff")),
            ("partly/a.py", &signed("Student One")),
            ("partly/b.py", &signed("Student Two")),
            ("partly/c.py", MAIN),
            ("signed/a.py", &signed("Student One")),
            ("signed/b/maze.py", &signed("Student Two")),
            ("student/advanced/maze.py", MAIN),
            ("student/basic/maze.py", MAIN),
            ("unsigned/c/maze.py", MAIN),
            ("unsigned/d/maze.py", MAIN),
            ("versions/v1/maze.py", &signed("Student One")),
            ("versions/v2/maze.py", &signed("Student One")),
        ],
        layout: Some(DownloadLayout::Folders),
        rows: &[
            "borrower = borrower [Student One]: maze.py, stack.py",
            "partly = partly [Student One]: c.py, a.py, b.py ~ name different teams",
            "signed = signed [Student One]: a.py, b/maze.py ~ name different teams",
            "student = student: advanced/maze.py, basic/maze.py ~ SeveralStudents",
            "unsigned = unsigned: c/maze.py, d/maze.py ~ SeveralStudents",
            "versions = versions [Student One]: v1/maze.py, v2/maze.py",
        ],
        ..Mock::default()
    });
}

#[test]
fn files_that_a_course_system_would_group_are_in_doubt() {
    let files = ["a.py", "b.py", "c.py", "z_11_100_maze.py", "z_11_101_more.py"].map(|name| (name, MAIN));
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &files);
    let doubts = |forced| read(folder.path(), forced).unwrap().submissions.into_iter().map(|one| one.doubts.len());
    assert!(doubts(None).eq([0, 0, 0, 1, 1]));
    assert!(doubts(Some(DownloadLayout::Files)).eq([0; 5]));
}

#[test]
fn a_lone_file_is_a_program_whatever_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("first_LATE_11_100_maze-1.txt");
    fs::write(&path, MAIN).unwrap();
    check_path(
        &path,
        &Mock { layout: Some(DownloadLayout::Files), rows: &[" = first #11 late: maze.txt"], ..Mock::default() },
    );
    let submission = read(&path, None).unwrap().submissions.remove(0);
    assert_eq!(submission.program, path.display().to_string());
    assert_eq!(submission.attachment.as_deref(), Some("100"));
}

#[test]
fn only_the_download_itself_can_fail() {
    let folder = tempfile::tempdir().unwrap();
    write_files(folder.path(), &[("empty/", b""), ("bad.zip", OTHER), ("files/a.py", MAIN)]);
    for (name, forced, words) in [
        ("missing", None, "no such file"),
        ("empty", None, "no programs"),
        ("bad.zip", None, "Download it again"),
        ("files", Some(layout_named("moodle")), "--layout moodle"),
        ("files", Some(DownloadLayout::Folders), "--layout folders"),
    ] {
        assert_has_words(&[read(&folder.path().join(name), forced).unwrap_err().to_string()], &[words]);
    }
    let progress = Progress::default();
    progress.cancel();
    assert!(Download::read(&folder.path().join("files"), None, &|_| true, &progress).is_err());
}
