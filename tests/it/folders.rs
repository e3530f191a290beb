//! Folders of mazes, intended verdicts, edited manifests, and what a command may write over.

use std::fs;

use serde_json::{Value, json};

use crate::place::*;
use crate::support::*;

impl Place {
    /// The manifest that the export gives when it is exported again.
    fn manifest_again(&self) -> String {
        let run = self.run("suite export out -o again --force");
        assert_eq!(run.status, 0, "{}", run.err);
        self.read("again/manifest.csv")
    }
}

#[test]
fn verify_finds_each_claim_and_says_which_disagree() {
    let place = Place::with(&[
        ("m/Dead_03.txt", OPEN),
        ("m/alive/deep/x.txt", OPEN),
        ("m/dead/a.txt", FATAL),
        ("m/stuck/answer-maze.txt", "DEAD\r\n"),
        ("m/stuck/maze.txt", FATAL),
    ]);
    let run = place.run("suite verify m --json");
    let rows = run.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let intended: Vec<Value> = rows.map(|row| json!([row["intended"], row["agrees"]])).collect();
    assert_eq!(json!(intended), json!([["DEAD", false], [null, null], ["DEAD", true], ["DEAD", true]]));
    assert_eq!((run.status, place.run("suite verify m/dead").status), (1, 0));
    let refused = place.run("suite export m -o out --flat --allow-unfair");
    assert!(refused.err.contains("Dead_03 is ALIVE, but its intended verdict is DEAD"), "{}", refused.err);
    assert!(refused.status == 1 && refused.err.contains("--allow-mismatch") && !place.has("out"));
    assert_eq!(place.run("suite export m -o out --flat --allow-mismatch").status, 0);
    assert_eq!(
        place.read("out/answers.csv"),
        "file,verdict,moves,route,visibility,format\nDead_03.txt,ALIVE,4,EEEE,visible,handout\n\
         x.txt,ALIVE,4,EEEE,visible,handout\na.txt,DEAD,4,EEEE,visible,handout\nstuck.txt,DEAD,4,EEEE,visible,handout\n"
    );
    assert_eq!(place.read("out/stuck.txt"), FATAL);
}

#[test]
fn commands_take_a_folder_but_do_not_choose_between_its_suite_and_its_mazes() {
    let suite = fs::read_to_string(case("manifests/suite.ron")).unwrap();
    let place = Place::with(&[("m/a.txt", OPEN), ("m/b/maze.txt", FATAL), ("m/suite.ron", &suite)]);
    let solved = place.run("solve m");
    assert_eq!((solved.status, solved.out.replace('\\', "/").as_str()), (0, "m/a.txt: ALIVE\nm/b/maze.txt: DEAD\n"));
    assert!(solved.err.contains("suite.ron"), "{}", solved.err);
    assert_eq!(["check m --json", "explain m --json"].map(|line| place.run(line).out.lines().count()), [2, 2]);
    let export = place.run("suite export m -o out");
    assert!(export.status == 2 && export.err.contains("shares its folder with maze files"), "{}", export.err);
}

#[test]
fn a_manifest_from_a_spreadsheet_reads_like_the_clean_one() {
    let place = Place::exported();
    let clean = place.read("out/manifest.csv");
    let sample = |name: &str| fs::read(case("manifests").join(name)).unwrap();
    let shouted = clean.replace("hidden", "HIDDEN").replace('\n', "\r\n,,,,,,,,,,,\r\n");
    for manifest in [sample("semicolons.csv"), shouted.into(), clean.replace(',', "\t").into()] {
        place.write("out/manifest.csv", manifest);
        assert_eq!(place.manifest_again(), clean);
    }
    place.write("out/manifest.csv", sample("cp1252.csv"));
    assert_eq!(place.manifest_again(), clean.replace("first one", "café"));
}

#[test]
fn a_manifest_in_doubt_is_refused_by_its_row() {
    let place = Place::exported();
    let clean = place.read("out/manifest.csv");
    let sample = |name: &str| fs::read_to_string(case("manifests").join(name)).unwrap();
    for (manifest, words) in [
        (sample("duplicate-row.csv"), "rows 2 and 3"),
        (sample("deleted-row.csv"), "no row is about cases/beast"),
        (clean.replace("1.5", "inf"), "row 2: the points"),
        (clean.replace("1.5", "1e300"), "row 2: the points"),
        (clean.replace("1.5", "1,5"), "row 2: it has more cells"),
        (clean.replace("1.5", "\"1,500\""), "decimals or thousands"),
        (clean.replace("hidden", "secret"), "row 3: the visibility"),
        (clean.replace("DEAD", "DAED"), "row 3: the verdict"),
    ] {
        place.write("out/manifest.csv", manifest);
        let run = place.run("suite verify out");
        assert!(run.status == 2 && run.err.contains(words), "{}", run.err);
    }
    place.write("out/manifest.csv", clean.replace("DEAD", "stuck"));
    assert!(place.run("suite verify out").out.contains("DEAD, but its INTENDED VERDICT is STUCK"));
}

#[test]
fn no_output_replaces_an_input_or_another_kind_of_file() {
    let place = Place::exported();
    for (name, text) in
        [("m.txt", OPEN), ("a.py", "print(1)"), ("b.py", "print(2)"), ("notes.txt", "my notes"), ("a.png", "text")]
    {
        place.write(name, text);
    }
    for (line, spared) in [
        ("grade s.ron --csv a.py b.py", "a.py"),
        ("grade s.ron b.py --csv s.ron", "s.ron"),
        ("grade out b.py --csv out/manifest.csv", "out/manifest.csv"),
        ("grade s.ron b.py --html ./b.py", "b.py"),
        ("plan m.txt --dimacs m.txt", "m.txt"),
        ("solve m.txt --answer notes.txt", "notes.txt"),
        ("generate --rooms 3x3 -o notes.txt", "notes.txt"),
        ("generate --rooms 3x3 -o s.ron", "s.ron"),
        ("convert m.txt a.png", "a.png"),
    ] {
        let before = place.read(spared);
        let run = place.run(line);
        assert!(run.status == 2 && run.err.contains("--force") && place.read(spared) == before, "{line}: {}", run.err);
    }
    for line in [
        "plan m.txt --dimacs f",
        "convert m.txt m.txt",
        "generate --rooms 3x3 -o m.png",
        "solve m.png --answer x",
        "convert m.txt m.svg",
    ] {
        assert_eq!([place.run(line).status, place.run(line).status], [0, 0], "{line}");
    }
    assert!(place.read("m.png").contains("PNG"));
    assert_eq!(place.run("convert m.txt notes.txt --force").status, 0);
    assert_eq!(place.read("notes.txt"), OPEN);
}

#[test]
fn the_course_set_is_one_command() {
    let place = Place::with(&[]);
    assert_eq!(place.run("suite new --course -o c.ron --seed 1").out, "c.ron: 18 cases\n");
    let verified = place.run("suite verify c.ron").out;
    assert!(verified.contains("case 150x150-dead: DEAD, as intended\n") && !verified.contains("unfair"));
    assert!(verified.ends_with("18 mazes: 0 mismatched, 0 with no intended verdict\n"));
    assert!(place.read("c.ron").contains("beyond-handout"));
    assert_eq!(place.run("generate --rooms 9x9 --verdict alive --minotaur-at middle").status, 2);
}
