//! Writing mazes in another course's format, with `--like`.

use crate::place::*;
use crate::support::*;

const MARKED: &str = "5 7\n%%%S%%%\n%     %\n% %%% %\n%E    %\n%%%%%%%";
const GAPS: &str = "#######\n# #    \n# # ###\n      #\n#######\n";

#[test]
fn a_sample_comes_back_byte_for_byte() {
    let place = Place::with(&[]);
    let mut samples: Vec<(String, Vec<String>)> = Vec::new();
    for entry in std::fs::read_dir(case("other-courses")).unwrap() {
        samples.push((format!("other-courses/{}", entry.unwrap().file_name().display()), Vec::new()));
    }
    for (name, flags) in [
        ("more-forms/costs-and-walls.txt", "--wall # --corridor 123"),
        ("more-forms/digit-walls.txt", "--wall 0"),
        ("more-forms/ends-in-header-numbers.txt", "--entrance 1,1 --exit 7,9"),
        ("ends-and-flags/ends-line-below.txt", "--entrance 1,1 --exit 3,1"),
        ("ends-and-flags/exit-marked-x.txt", "--wall== --entrance 7,1 --exit 1,9"),
        ("ends-and-flags/one-end-and-a-gap.txt", "--ends handout"),
    ] {
        samples.push((name.to_owned(), flags.split(' ').map(str::to_owned).collect()));
    }
    for (name, flags) in samples {
        place.write("sample", std::fs::read(case(&name)).unwrap());
        let run = place.run(format!("convert sample copy.any --force --like sample {}", flags.join(" ")).trim_end());
        assert_eq!((run.status, place.read("copy.any")), (0, place.read("sample")), "{name}: {}", run.err);
    }
}

#[test]
fn a_maze_is_converted_or_refused_with_the_reason() {
    let square = "3 3\nXXX\nS E\nXXX\n";
    let place =
        Place::with(&[("marked.txt", MARKED), ("open.txt", OPEN), ("fatal.txt", FATAL), ("square.txt", square)]);
    assert_eq!(place.run("convert open.txt - --like marked.txt").out, "3 5\n%%%%%\nS   E\n%%%%%");
    assert!(place.run("convert fatal.txt out.txt --like marked.txt").err.contains("no symbol"));
    assert!(place.run("convert open.txt out.txt --like square.txt").err.contains("--header"));
    assert!(place.run("convert open.txt marked.txt --like marked.txt").err.contains("which is an input"));
    assert!(!place.has("out.txt"));
    assert!(
        place.run("convert open.txt - --like square.txt --header {width}\\n{height}").out.starts_with("5\n3\nXXXXX")
    );
    assert!(place.run("convert open.txt - --like square.txt --header {depth}").err.contains("no field {depth}"));
    assert_eq!(place.run("convert marked.txt stored.ron").status, 0);
    assert_eq!(place.run("convert stored.ron - --like stored.ron").out, MARKED);
}

#[test]
fn a_count_gives_different_mazes_with_the_samples_ends() {
    let place = Place::with(&[("gaps.txt", GAPS)]);
    for _ in 0..2 {
        let run = place.run("generate --rooms 3x2 --seed 1 --verdict stuck --like gaps.txt --count 12 -o out");
        assert_eq!(run.status, 0, "{}", run.err);
    }
    let mut texts = std::collections::HashSet::new();
    for number in 1..=12 {
        let name = format!("out/maze-{number:02}.txt");
        assert!(!place.read(&name).contains('M') && texts.insert(place.read(&name)));
        let report = place.run(&format!("solve --json {name}")).json();
        assert!(report["verdict"] == "STUCK" && report["entrance"][1] == 0 && report["exit"][1] == 6, "{report}");
    }
    assert!(place.run("generate --rooms 1x1 --count 2 -o few").err.contains("too few") && !place.has("few"));
    assert!(place.run("generate --rooms 5x5 --verdict dead --like gaps.txt").err.contains("no symbol"));
    assert!(place.run("generate --rooms 5x5 --seed 1 --verdict stuck").out.contains('M'));
    let bare = place.run("generate --rooms 5x5 --seed 1 --verdict stuck --no-minotaur");
    assert!(bare.status == 0 && !bare.out.contains('M'));
}

#[test]
fn another_courses_suite_is_exported_in_its_format_and_never_graded() {
    let place = Place::with(&[("mazes/a.txt", GAPS), ("solver.py", "")]);
    assert_eq!(place.run("suite export mazes --flat -o flat").status, 0);
    assert_eq!(place.read("flat/a.txt"), GAPS);
    assert_eq!(place.read("flat/answers.csv").lines().nth(1), Some("a.txt,ALIVE,8,EEENNEEE,visible,other"));
    assert_eq!(place.run("suite export mazes -o full").status, 0);
    for maze in ["flat/a.txt", "full/cases/a/maze.txt"] {
        assert_eq!(place.run(&format!("solve --length {maze}")).out, "ALIVE\n8\n");
        let check = place.run(&format!("check --json {maze}"));
        assert!(check.status == 0 && check.json()["fair"].is_null());
    }
    for suite in ["mazes", "flat", "full", "full/suite.ron"] {
        assert!(place.run(&format!("suite verify --json {suite}")).json()["fair"].is_null());
        for command in ["grade {} solver.py", "suite export {} --gradescope -o a.zip", "suite score {}"] {
            let run = place.run(&command.replace("{}", suite));
            assert!(run.status == 2 && run.err.contains("another course's format"), "{command} {suite}: {}", run.err);
        }
    }
}

#[test]
fn a_suite_is_exported_like_a_sample() {
    let place = Place::with(&[("mazes/a.txt", OPEN), ("marked.txt", MARKED)]);
    assert_eq!(place.run("suite export mazes --flat --like marked.txt -o out").status, 0);
    assert_eq!(place.read("out/a.txt"), "3 5\n%%%%%\nS   E\n%%%%%");
    place.write("mazes/b.txt", FATAL);
    assert!(place.run("suite export mazes --like marked.txt -o other").status == 2 && !place.has("other"));
}

#[test]
fn a_folder_that_needs_flags_is_read_like_the_sample() {
    for sample in [
        "1111111\n1200001\n1011101\n1000031\n1111111\n",
        "1 1\n3 5\n#######\n#.....#\n#.###.#\n#.....#\n#######\n",
        "1 1\n3 5\n#######\n#     #\n# ### #\n#     #\n#######\n",
    ] {
        let place = Place::with(&[("sample.txt", sample)]);
        assert_eq!(place.run("convert sample.txt sample.ron --entrance 1,1 --exit 3,5").status, 0);
        assert_eq!(place.run("generate --rooms 4x3 --seed 1 --like sample.ron --count 10 -o set").status, 0);
        let run = place.run("suite export set --flat --like sample.ron -o out");
        assert_eq!(run.status, 0, "{}", run.err);
        for name in (1..=10).map(|number| format!("maze-{number:02}.txt")) {
            assert_eq!(place.read(&format!("out/{name}")), place.read(&format!("set/{name}")));
        }
        assert_eq!(place.read("out/answers.csv").matches(",ALIVE,").count(), 10);
    }
}

#[test]
fn a_file_that_does_not_fit_the_sample_is_refused() {
    let maze = "#####\n#...#\n#...#\n#...#\n#####\n";
    // The first row of b.txt would be taken for the title.
    let place = Place::with(&[("set/a.txt", &format!("Title\n{maze}")), ("set/b.txt", maze)]);
    assert!(place.run("suite export set -o out").err.contains("--like sample.ron"));
    assert_eq!(place.run("convert set/a.txt sample.ron --entrance 1,1 --exit 3,3").status, 0);
    let run = place.run("suite export set --like sample.ron -o out");
    assert!(run.status == 2 && run.err.contains("b.txt: this file cannot be read alone"), "{}", run.err);
    assert!(!place.has("out"));
}

#[test]
fn stored_exports_open_whole() {
    let manifest_of = |stored: &str| {
        let (place, suite) = (Place::with(&[]), case("../stored").join(stored));
        let run = run_in(place.0.path(), &["suite", "export", suite.to_str().unwrap(), "--flat", "-o", "out"], "");
        if run.status == 0 { place.read("out/answers.csv") } else { run.err }
    };
    let current = std::fs::read_to_string(case("../stored/flat-v2/answers.csv")).unwrap();
    assert!(current.contains("open.txt,ALIVE,4,EEEE,visible,handout\nwalled.txt,STUCK,,,hidden,handout\n"));
    assert_eq!(manifest_of("flat-v2"), current);
    assert_eq!(manifest_of("export-v3"), current);
    assert_eq!(manifest_of("flat-v1"), current.replace("hidden", "visible"));
    assert!(manifest_of("export-v4").ends_with("row.txt,ALIVE,2,EE,visible,other\n"));
    assert!(manifest_of("unfinished-v1").contains("did not finish"));

    // The note lists the files that the next export may replace without asking.
    let place = Place::with(&[("mazes/a.txt", OPEN), ("out/open.txt", OPEN)]);
    place.write("out/UNFINISHED-EXPORT", std::fs::read(case("../stored/unfinished-v1/UNFINISHED-EXPORT")).unwrap());
    assert!(place.run("suite export mazes --flat -o out").status == 0 && !place.has("out/open.txt"));
}

#[test]
fn each_maze_keeps_its_own_further_symbols_or_is_refused() {
    let (key, door) = ("#######\n#S.k.E#\n#.....#\n#######\n", "#######\n#S...E#\n#...D.#\n#######\n");
    let place = Place::with(&[("key.txt", key), ("door.txt", door), ("marked.txt", MARKED), ("set/README", "")]);
    assert_eq!(place.run("convert key.txt set/key.ron --corridor k").status, 0);
    assert_eq!(place.run("convert door.txt set/door.ron --corridor D").status, 0);
    place.write(
        "set/key.ron",
        place.read("set/key.ron").replacen("#     #", "##    #", 2).replacen("##    #", "#     #", 1),
    );
    let edited = key.replace("#.....#", "##....#");

    assert_eq!(place.run("convert set/key.ron copy.ron").status, 0);
    assert_eq!(place.run("convert copy.ron - --like set/key.ron").out, edited);
    assert_eq!(place.run("suite export set -o full").status, 0);
    for (suite, out) in [("set", "a"), ("full", "b"), ("full/suite.ron", "c")] {
        assert_eq!(place.run(&format!("suite export {suite} --flat -o {out}")).status, 0);
        assert_eq!([place.read(&format!("{out}/key.txt")), place.read(&format!("{out}/door.txt"))], [&edited, door]);
    }
    assert!(!place.run("generate --rooms 3x2 --like copy.ron").out.contains('k'));

    for command in [
        "convert copy.ron out --like marked.txt",
        "convert key.txt out --corridor k --like marked.txt",
        "suite export set --like marked.txt -o out",
    ] {
        let run = place.run(command);
        assert!(run.status == 2 && run.err.contains("further symbols") && !place.has("out"), "{command}: {}", run.err);
    }
    assert!(place.run("convert copy.ron - --like marked.txt --force").out.contains("%S   E%"));
}
