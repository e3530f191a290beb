//! What an export or another output may replace or delete.

use crate::place::*;

#[test]
fn a_forced_export_deletes_the_earlier_one_and_nothing_else() {
    let maze = |layout: &str, name: &str| match layout {
        "" => format!("out/cases/{name}/maze.txt"),
        _ => format!("out/{name}.txt"),
    };
    for (first, second) in [("", ""), ("", " --flat"), (" --flat", ""), (" --flat", " --flat")] {
        let place = Place::with(&[("old/a.txt", OPEN), ("new/b.txt", FATAL)]);
        assert_eq!(place.run(&format!("suite export old -o out{first}")).status, 0);
        let mine = ["out/notes.md", "out/cases/a/solver.py", "out/expected/a/notes.md"];
        mine.iter().for_each(|file| place.write(file, "mine"));

        let refused = place.run(&format!("suite export new -o out{second}"));
        assert!(refused.status == 2 && refused.err.contains("--force") && place.has(&maze(first, "a")));
        assert_eq!(place.run(&format!("suite export new -o out --force{second}")).status, 0);
        assert!(!place.has(&maze(first, "a")) && place.read(&maze(second, "b")) == FATAL);
        assert_eq!([place.has("out/manifest.csv"), !place.has("out/answers.csv")], [second.is_empty(); 2]);
        assert_eq!(mine.map(|file| place.read(file)), ["mine"; 3]);
        assert_eq!(place.run("suite verify out --json").json()["verdict"], "DEAD");
    }
}

#[test]
fn a_maze_that_no_export_wrote_is_never_deleted() {
    let place = Place::exported();
    place.write("out/cases/mine/maze.txt", OPEN);
    let run = place.run("suite export s.ron -o out --force");
    assert!(run.status == 2 && run.err.contains("no export wrote this maze"), "{}", run.err);
    assert_eq!(place.run("suite export out/suite.ron -o out --force --flat").status, 0);
    assert!(place.has("out/cases/mine/maze.txt") && place.has("out/suite.ron"));

    place.write("out/answers.csv", "file,verdict,moves\n../kept.txt,ALIVE,4\n");
    place.write("kept.txt", OPEN);
    assert_eq!(place.run("suite export s.ron -o out --force --flat").status, 0);
    assert!(place.has("kept.txt"));
}

#[test]
fn a_case_that_cannot_be_written_has_no_flag() {
    let suite = r######"(version: 1, cases: [(name: "moved", entrance: (1, 1), exit: (1, 3), rows: ["#####", "#   #", "#####"])])"######;
    let place = Place::with(&[("s.ron", suite)]);
    let run = place.run("suite export s.ron -o out --allow-unfair --allow-mismatch");
    assert!(run.status == 2 && run.err.contains("moved cannot be written") && !place.has("out"), "{}", run.err);
}

#[test]
fn a_new_maze_never_sits_beside_its_old_answer() {
    let place = Place::with(&[("maze.txt", OPEN), ("answer-maze.txt", "ALIVE\n4\n"), ("m/a.txt", FATAL)]);
    assert_eq!(place.run("convert m/a.txt maze.txt").status, 0);
    assert_eq!(place.read("answer-maze.txt"), "DEAD\n4\n");
    assert_eq!(place.run("generate --rooms 3x3 --verdict stuck -o maze.txt").status, 0);
    assert_eq!(place.read("answer-maze.txt"), "STUCK\n");

    assert_eq!(place.run("suite export m -o out").status, 0);
    let refused = place.run("convert maze.txt out/cases/a/maze.txt");
    assert!(refused.status == 2 && place.read("out/cases/a/maze.txt") == FATAL, "{}", refused.err);
    assert_eq!(place.run("convert maze.txt out/cases/a/maze.txt --force").status, 0);
    assert_eq!(place.read("out/expected/a/answer-maze.txt"), "STUCK\n");
}

#[test]
fn a_file_that_only_resembles_the_output_is_kept() {
    let place = Place::with(&[("m.txt", OPEN)]);
    let with_title = format!("My best maze\n\n{OPEN}");
    let files: [(&str, &str, &[u8]); 10] = [
        ("convert m.txt", "photo.png", b"\x89PNG\r\n\x1a\n"),
        ("convert m.txt", "logo.svg", b"<svg xmlns=\"http://www.w3.org/2000/svg\"/>"),
        ("convert m.txt", "film.gif", b"GIF89a"),
        ("convert m.txt", "titled.txt", with_title.as_bytes()),
        ("convert m.txt", "numbers.txt", b"1 1 1\n0 0 0\n1 1 1\n"),
        ("generate --rooms 3x3 -o", "list.png", b"a list of png files"),
        ("solve m.txt --answer", "essay.txt", b"Dead ends are the subject of this essay."),
        ("solve m.txt --answer", "answer-maze.txt", FATAL.as_bytes()),
        ("plan m.txt --dimacs", "my.cnf", b"[mysqld]\n"),
        ("plan m.txt --dimacs", "program.f", b"c a Fortran comment\n"),
    ];
    for (command, name, bytes) in files {
        place.write(name, bytes);
        let line = format!("{command} {name}");
        let run = place.run(&line);
        assert!(run.status == 2 && run.err.contains("--force"), "{line}: {}", run.err);
        assert_eq!(place.read(name), String::from_utf8_lossy(bytes));
        assert_eq!([place.run(&format!("{line} --force")).status, place.run(&line).status], [0, 0], "{line}");
    }
}

#[test]
fn converting_a_file_into_itself_does_not_drop_its_notes() {
    let noted = r######"(version: 1, notes: "Keep this.", rows: ["#####", "     ", "#####"])"######;
    let place = Place::with(&[("a.txt", noted)]);
    assert_eq!((place.run("convert a.txt a.txt").status, place.read("a.txt").as_str()), (2, noted));
    assert_eq!(place.run("convert a.txt a.txt --force").status, 0);
    assert_eq!(place.read("a.txt"), "#####\n     \n#####\n");
}
