//! What students get: `suite export` with `--students` and `--worksheet`, and the question picture.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::Path;

use crate::place::Place;
use crate::support::*;

const ALIVE: &[&str] = &["#####", "     ", "#####"];
const DEAD: &[&str] = &["#####", "  M  ", "#####"];
const STUCK: &[&str] = &["#####", "  #  ", "#####"];
const LONGER: &[&str] = &["#######", "       ", "#######"];
const ROOMY: &[&str] = &["#####", "    #", "#    ", "#####"];

/// A case's name, visibility and rows.
type Row<'a> = (&'a str, &'a str, &'a [&'a str]);

fn write_suite(folder: &Path, words: &str, cases: &[Row<'_>]) {
    let case = |(name, visibility, rows): &Row<'_>| {
        let points = words.len();
        format!("(name: {name:?}, notes: {words:?}, points: {points}, visibility: {visibility}, rows: {rows:?})")
    };
    let cases: Vec<String> = cases.iter().map(case).collect();
    let text = format!("(version: 1, name: {words:?}, notes: {words:?}, cases: [{}])", cases.join(", "));
    fs::write(folder.join("s.ron"), text).unwrap();
}

fn export(folder: &Path, flags: &str) -> Run {
    run_in(folder, &format!("suite export s.ron {flags}").split(' ').collect::<Vec<_>>(), "")
}

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.file_name().unwrap().display().to_string(), fs::read(&path).unwrap())).collect()
}

/// Returns the bytes of every kind of export that students can get of a suite.
fn student_exports(words: &str, cases: &[Row<'_>]) -> Vec<BTreeMap<String, Vec<u8>>> {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path();
    write_suite(folder, words, cases);
    fs::create_dir(folder.join("files")).unwrap();
    for flags in [
        "--students -o plain",
        "--students --answers -o answered",
        "--students -o files/plain.zip",
        "--students --answers -o files/answered.zip",
        "--worksheet -o files/sheet.pdf",
        "--worksheet --answers -o files/key.pdf",
    ] {
        let run = export(folder, flags);
        assert_eq!(run.status, 0, "{flags}: {}", run.err);
    }
    ["plain", "answered", "files"].map(|name| files(&folder.join(name))).into()
}

#[test]
fn student_exports_are_the_same_whatever_the_hidden_cases_names_notes_seed_and_order() {
    let one = student_exports(
        "Course set 323258",
        &[("alive", "visible", ALIVE), ("dead", "visible", DEAD), ("x", "hidden", LONGER), ("stuck", "visible", STUCK)],
    );
    // These hidden cases are unfair, and there are enough of them to lengthen the numbers.
    let unfair: Row<'_> = ("secret", "hidden", &["#####", "M    ", "#####"]);
    let mut cases = vec![unfair; 100];
    cases.extend([("c", "visible", STUCK), ("d", "after_due_date", ROOMY), ("b", "visible", DEAD)]);
    cases.extend([("e", "after_published", LONGER), ("a", "visible", ALIVE)]);
    assert!(one == student_exports("Made from seed 17.", &cases));

    let changed =
        [("alive", "visible", ROOMY), ("dead", "visible", DEAD), ("x", "hidden", LONGER), ("stuck", "visible", STUCK)];
    let changed = student_exports("Course set 323258", &changed);
    assert!(one[2].iter().all(|(name, bytes)| changed[2][name] != *bytes));
    assert_ne!(one[2]["sheet.pdf"], one[2]["key.pdf"]);
}

#[test]
fn the_zip_and_the_folder_hold_the_visible_mazes_and_only_the_answers_that_were_asked_for() {
    let cases = [("longer", "visible", LONGER), ("dead", "visible", DEAD), ("x", "hidden", STUCK)];
    let [plain, answered, others] = &student_exports("", &cases)[..] else { panic!() };
    let text = |rows: &[&str]| (rows.join("\n") + "\n").into_bytes();
    assert_eq!(*plain, [("maze-01.txt".to_owned(), text(DEAD)), ("maze-02.txt".to_owned(), text(LONGER))].into());
    let answers = String::from_utf8_lossy(&answered["answers.csv"]);
    assert!(answers.contains("maze-01.txt,DEAD,4") && answers.contains("maze-02.txt,ALIVE,6"), "{answers}");
    for (name, folder) in [("plain.zip", plain), ("answered.zip", answered)] {
        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&others[name])).unwrap();
        assert_eq!(zip.len(), folder.len());
        for (file, bytes) in folder {
            let mut unpacked = Vec::new();
            zip.by_name(file).unwrap().read_to_end(&mut unpacked).unwrap();
            assert_eq!(unpacked, *bytes);
        }
    }
}

#[test]
fn the_whole_suite_takes_force_and_none_of_it_is_refused() {
    let root = tempfile::tempdir().unwrap();
    for flags in ["--students -o out", "--students -o out.zip", "--worksheet -o out.pdf"] {
        let output = root.path().join(flags.rsplit(' ').next().unwrap());
        write_suite(root.path(), "", &[("a", "hidden", ALIVE)]);
        assert!(export(root.path(), &format!("{flags} --force")).err.contains("none of these cases is visible"));
        write_suite(root.path(), "", &[("a", "visible", ALIVE), ("b", "visible", DEAD)]);
        let refused = export(root.path(), flags);
        assert!(refused.status == 2 && refused.err.contains("whole suite") && !output.exists(), "{}", refused.err);
        let forced = export(root.path(), &format!("{flags} --force"));
        assert!(forced.status == 0 && forced.err.contains("whole suite") && output.exists(), "{}", forced.err);
    }
}

#[test]
fn a_second_export_leaves_no_maze_that_is_now_hidden_and_no_answers() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path();
    for first in ["--students -o out --force", "--students --answers -o out --force"] {
        write_suite(folder, "", &[("a", "visible", ALIVE), ("b", "visible", LONGER)]);
        assert_eq!(export(folder, first).status, 0);
        fs::write(folder.join("out/starter.py"), "").unwrap();
        write_suite(folder, "", &[("a", "visible", ALIVE), ("b", "hidden", LONGER)]);
        assert!(export(folder, "--students -o out").err.contains("maze-02.txt"));
        assert_eq!(export(folder, "--students -o out --force").status, 0);
        assert!(files(&folder.join("out")).keys().eq(["maze-01.txt", "starter.py"]));
    }
}

#[test]
fn an_export_for_a_grader_takes_force_to_go_into_the_students_folder() {
    for flags in ["-o out", "--flat -o out"] {
        let root = tempfile::tempdir().unwrap();
        write_suite(root.path(), "", &[("a", "visible", ALIVE), ("b", "hidden", STUCK)]);
        assert_eq!(export(root.path(), "--students -o out").status, 0);
        let refused = export(root.path(), flags);
        assert!(refused.status == 2 && refused.err.contains("mazes for students"), "{}", refused.err);
        assert!(files(&root.path().join("out")).keys().eq(["maze-01.txt"]));
        assert!(
            export(root.path(), &format!("{flags} --force")).status == 0
                && root.path().join("out/maze-01.txt").exists()
        );
    }
}

#[test]
fn a_folder_is_never_named_like_a_zip_or_a_pdf() {
    let root = tempfile::tempdir().unwrap();
    write_suite(root.path(), "", &[("a", "visible", ALIVE), ("b", "hidden", STUCK)]);
    for flags in ["-o out.zip", "--flat -o out.ZIP", "-o out.pdf", "--students -o out.pdf"] {
        let refused = export(root.path(), flags);
        assert!(refused.status == 2 && refused.err.contains("this export is a folder"), "{flags}: {}", refused.err);
    }
    assert!(files(root.path()).keys().eq(["s.ron"]));
}

#[test]
fn the_students_folder_is_never_the_suites_own() {
    let root = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(root.path(), &line.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(run("generate --rooms 4x4 --fair --count 3 --seed 1 -o mazes").status, 0);
    let before = files(&root.path().join("mazes"));
    for output in ["mazes", ".", "mazes/new/deeper"] {
        let refused = run(&format!("suite export mazes --students --force -o {output}"));
        assert!(refused.status == 2 && refused.err.contains("Choose another folder"), "{}", refused.err);
    }
    assert_eq!(files(&root.path().join("mazes")), before);
}

#[test]
fn students_get_the_format_that_is_asked_for() {
    let root = tempfile::tempdir().unwrap();
    write_suite(root.path(), "", &[("a", "visible", ALIVE), ("b", "hidden", DEAD)]);
    fs::write(root.path().join("sample.txt"), "XXXXXXX\nS.....E\nXXXXXXX\n").unwrap();
    let run = export(root.path(), "--students --like sample.txt -o out");
    assert_eq!(run.status, 0, "{}", run.err);
    assert_eq!(files(&root.path().join("out"))["maze-01.txt"], b"XXXXX\nS...E\nXXXXX\n");
}

#[test]
fn a_worksheet_names_what_it_leaves_out_and_refuses_what_it_cannot_print() {
    let root = tempfile::tempdir().unwrap();
    let (wall, corridor) = ("#".repeat(101), " ".repeat(101));
    let wide = [wall.as_str(), &corridor, &wall];
    write_suite(root.path(), "", &[("wide", "visible", &wide), ("a", "visible", ALIVE), ("b", "hidden", &wide)]);
    let run = export(root.path(), "--worksheet --paper letter --title Übung -o a.pdf");
    assert_eq!((run.status, run.out.trim()), (0, "a.pdf: 1 maze on 1 page"));
    assert!(
        run.err.contains("maze 2 (wide, 101 x 3 cells) is left out") && run.err.lines().count() == 1,
        "{}",
        run.err
    );
    for (flags, cause) in [
        ("--answers -o a.pdf".to_owned(), "--force"),
        ("-o b.png".to_owned(), ".pdf"),
        ("--title 迷路 -o b.pdf".to_owned(), "has no '迷'"),
        (format!("--title {} -o b.pdf", "long".repeat(40)), "too long"),
        ("--per-page 7 -o b.pdf".to_owned(), "1..=6"),
    ] {
        let run = export(root.path(), &format!("--worksheet {flags}"));
        assert!(run.status == 2 && run.err.contains(cause), "{flags}: {}", run.err);
    }
    write_suite(root.path(), "", &[("wide", "visible", &wide), ("a", "hidden", ALIVE)]);
    assert!(export(root.path(), "--worksheet -o b.pdf").err.contains("too large to print"));
    assert!(!root.path().join("b.pdf").exists());
}

#[test]
fn a_question_picture_has_rulers_and_a_legend_but_no_verdict_name_or_notes() {
    let root = tempfile::tempdir().unwrap();
    let maze = format!("(version: 1, name: \"dead-03\", notes: \"a trap\", rows: {DEAD:?})");
    fs::write(root.path().join("m.ron"), maze).unwrap();
    let run = run_in(root.path(), &["convert", "m.ron", "q.svg", "--question"], "");
    assert_eq!(run.status, 0, "{}", run.err);
    let svg = fs::read_to_string(root.path().join("q.svg")).unwrap();
    let texts: Vec<&str> = svg.split(['<']).filter_map(|tag| Some(tag.split_once('>')?.1.trim())).collect();
    let texts: Vec<&str> = texts.into_iter().filter(|text| !text.is_empty()).collect();
    assert_eq!(texts, ["0", "2", "4", "0", "2", "Wall", "Minotaur", "Entrance and exit"]);
}

#[test]
fn a_maze_that_was_added_to_an_export_is_not_given_to_students() {
    let place = Place::with(&[("suite/a.txt", "#####\n     \n#####\n")]);
    assert_eq!(place.run("suite export suite -o export").status, 0);
    place.write("export/cases/added/maze.txt", "#######\n   M   \n#######\n");
    let run = place.run("suite export export --students --force -o given");
    assert!(place.has("given/maze-01.txt") && !place.has("given/maze-02.txt"), "{}", run.err);
}

#[test]
fn an_autograder_that_cannot_test_a_tier_takes_force() {
    let place = Place::with(&[("suite/a.txt", "#####\n     \n#####\n")]);
    let refused = place.run("suite export suite --gradescope -o a.zip");
    assert!(refused.status == 2 && refused.err.contains("cannot test") && !place.has("a.zip"), "{}", refused.err);
    assert!(place.run("suite export suite --gradescope -o a.zip --force").status == 0 && place.has("a.zip"));
}
