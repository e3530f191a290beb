//! No maze of a folder is passed over.

use crate::place::*;

/// The files of the flat export of `folder`, in order.
fn exported_names(place: &Place, folder: &str) -> Vec<String> {
    let run = place.run(&format!("suite export {folder} -o flat --flat --force"));
    assert_eq!(run.status, 0, "{}", run.err);
    place.read("flat/answers.csv").lines().skip(1).map(|row| row.split(".txt").next().unwrap().to_owned()).collect()
}

#[test]
fn every_maze_is_found_whatever_its_name_or_place_and_in_natural_order() {
    let place = Place::with(&[
        ("m/answer-maze.txt", "ALIVE\n"),
        ("m/answer_key.txt", OPEN),
        ("m/cases/c/maze.txt", OPEN),
        ("m/cases/c/second.txt", OPEN),
        ("m/dead_10.txt", FATAL),
        ("m/dead_2.txt", FATAL),
        ("m/expected/e.txt", OPEN),
        ("m/level.in", OPEN),
        ("m/plain", OPEN),
        ("m/readme_first.txt", OPEN),
        ("m/sub/deeper/s.txt", OPEN),
        ("m/.hidden.txt", OPEN),
        ("m/README.txt", "These are my mazes.\n"),
        ("m/dead_2.txt~", OPEN),
    ]);
    let names = ["answer_key", "c", "second", "dead_2", "dead_10", "e", "level", "plain", "readme_first", "s"];
    assert_eq!(exported_names(&place, "m"), names);
    assert_eq!(exported_names(&place, "flat").len(), names.len());
    for command in ["suite verify m --json", "solve m --json"] {
        let run = place.run(command);
        assert_eq!(run.out.lines().count(), names.len(), "{command}");
        let warned: Vec<&str> = run.err.lines().map(|line| &line[2..line.find(':').unwrap()]).collect();
        assert_eq!(warned, [".hidden.txt", "README.txt", "dead_2.txt~"], "{command}");
    }
}

#[test]
fn a_damaged_maze_stops_the_command_whatever_its_name() {
    for name in ["answer_1.txt", "level.in", "sub/a.txt"] {
        let place = Place::with(&[("m/a.txt", OPEN), (&format!("m/{name}"), "#####\n  ?  \n# # #\n#####\n")]);
        for command in ["suite verify m", "suite score m", "suite export m -o out"] {
            assert_eq!(place.run(command).status, 2, "{name}: {command}");
        }
    }
}

#[test]
fn a_note_is_skipped_with_a_warning_unless_it_may_be_a_case() {
    const NOTE: &str = "Lab 3\n\nThese are the mazes of last year.\n";
    let verify =
        |name: &str, text: &str| Place::with(&[("m/a.txt", OPEN), (&format!("m/{name}"), text)]).run("suite verify m");
    for name in ["notes.txt", "Instructions.txt"] {
        let run = verify(name, NOTE);
        assert!(run.status == 0 && run.err.contains(name) && run.err.contains("skipped"), "{}", run.err);
    }
    let titled = "This one is hard\nxxxxx\nq ? z\nxx xxx\n";
    for (name, text) in [("7.txt", NOTE), ("dead.txt", NOTE), ("big-maze.txt", NOTE), ("b.txt", ""), ("b.txt", titled)]
    {
        assert_eq!(verify(name, text).status, 2, "{name}: {text}");
    }
}

#[test]
fn a_maze_that_needs_flags_stops_the_command_whatever_its_name() {
    let place = Place::with(&[("m/a.txt", OPEN), ("m/answer_1.txt", "qqqqq\nzjkvz\nqqqqq\n")]);
    assert_eq!(place.run("suite export m -o out").status, 2);
}

#[test]
fn files_of_one_name_are_told_apart_by_their_subfolders() {
    let place = Place::with(&[("m/alive/1.txt", OPEN), ("m/dead/1.txt", FATAL), ("m/dead/2.txt", FATAL)]);
    assert_eq!(exported_names(&place, "m"), ["alive-1", "dead-1", "2"]);
}

#[test]
fn a_maze_beside_the_cases_of_an_export_is_not_left_out() {
    let place = Place::exported();
    place.write("out/notes.txt", "my notes");
    assert_eq!(place.run("suite verify out").status, 0);
    place.write("out/extra.txt", OPEN);
    let run = place.run("suite score out");
    assert!(run.status == 2 && run.err.contains("extra.txt"), "{}", run.err);
}

#[test]
fn an_export_inside_a_folder_is_left_out_only_if_it_is_of_that_folder() {
    for layout in ["", " --flat"] {
        let place = Place::with(&[("m/a.txt", OPEN), ("other/b.txt", FATAL)]);
        assert_eq!(place.run(&format!("suite export m -o m/out{layout}")).status, 0);
        assert_eq!(exported_names(&place, "m"), ["a"]);
        assert_eq!(place.run(&format!("suite export other -o m/out --force{layout}")).status, 0);
        assert_eq!(place.run("suite export m -o again").status, 2);
        assert_eq!(place.run("suite verify m --json").out.lines().count(), 2);
    }
}

#[test]
#[cfg(unix)]
fn a_linked_folder_is_read_once() {
    let place = Place::with(&[("m/a.txt", OPEN), ("elsewhere/b.txt", OPEN)]);
    std::os::unix::fs::symlink("../elsewhere", place.0.path().join("m/link")).unwrap();
    std::os::unix::fs::symlink(".", place.0.path().join("m/loop")).unwrap();
    assert_eq!(exported_names(&place, "m"), ["a", "b"]);
}
