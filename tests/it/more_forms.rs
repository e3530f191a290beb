//! Lattices, grids with headers or unusual symbols, and the ways out of a refusal.

use mazewright::{Pos, ReadOptions, read, read_with};
use proptest::prelude::*;

use crate::drawings::{STYLES, rooms};
use crate::support::*;

fn solve(text: &str, flags: &str) -> Run {
    let arguments: Vec<&str> = ["solve", "-", "--length"].into_iter().chain(flags.split_whitespace()).collect();
    run_in(&case(""), &arguments, text)
}

#[track_caller]
fn solves(text: &str, flags: &str, answer: &str) {
    let run = solve(text, flags);
    assert_eq!(run.out.trim().replace('\n', " "), answer, "{text}{}", run.err);
}

/// Returns the message.
#[track_caller]
fn refused(text: &str, words: &str) -> String {
    let run = solve(text, "");
    assert!(run.status == 2 && run.err.contains(words), "{text}{}{}", run.out, run.err);
    run.err
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(case(&format!("more-forms/{name}"))).unwrap()
}

#[test]
fn every_text_sample_gives_its_verdict_and_moves() {
    let table = sample("expected.tsv");
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    let is_text = |name: &str| [".txt", ".csv", ".tmx", ".json"].iter().any(|end| name.ends_with(end));
    for row in rows.filter(|row| is_text(row[0])) {
        match row[0] {
            "hex-rooms.txt" => _ = refused(&sample(row[0]), "hex digit"),
            "room-records.json" => _ = refused(&sample(row[0]), "a record for each room"),
            "labels-beside.txt" => _ = refused(&sample(row[0]), "beside the maze"),
            name => solves(&sample(name), row[1], format!("{} {}", row[2], row[3]).trim()),
        }
    }
}

#[test]
fn every_style_reads_however_it_was_saved() {
    let saved: [fn(&str) -> String; 6] = [
        str::to_owned,
        |text| text.lines().map(|line| format!("{}\r\n", line.trim_end())).collect(),
        |text| format!("My maze\n-------\n\n{text}\nGood luck, all of you"),
        |text| format!("9 7\n0 0\n3 4\n{text}"),
        |text| format!("```\n{}```\n", text.lines().map(|line| format!("  {line}\n")).collect::<String>()),
        |text| text.replace('\n', "\n\n"),
    ];
    for seed in 0..12 {
        let maze = rooms(5 + seed as usize % 3, 4 + seed as usize % 2, seed);
        for text in STYLES.iter().flat_map(|style| saved.map(|save| save(&style.draw(&maze)))) {
            assert_eq!(read(text.as_bytes()).map(|reading| reading.maze).as_ref(), Ok(&maze), "\n{text}");
        }
    }
}

#[test]
fn marks_in_a_lattice_stand_in_their_rooms_and_gaps() {
    solves("+---+---+\n| S | E |\n+   +   +\n|     M |\n+---+---+\n", "", "DEAD 6");
    solves("+ S +---+\n|       |\n+---+   +\n|       E\n+---+---+\n", "", "ALIVE 6");
    solves("┌───┬───┐\n│ A │ B │\n│   ╵   │\n│       │\n└───────┘\n", "", "ALIVE 6");
    refused(" _ _\n|S|E|\n|_ _|\n", "line 2, column 2: this mark hides whether its room has a wall below it");
    solves(" _ _\n| | |\n|S E|\n", "", "ALIVE 2");
    refused("+---+---+\n|S E|   |\n+---+---+\n", "second mark");
    solves("+------+\n| Maze |\n+------+\n#######\n    # #\n# # # #\n# #    \n#######\n", "", "ALIVE 8");
}

#[test]
fn flags_add_to_the_usual_meanings() {
    solves("#####\n  ~  \n#####\n", "--wall ~", "STUCK");
    solves("#####\n..k..\n#####\n", "--corridor k", "ALIVE 4");
    solves("1 1 1 1\n0 2 0 1\n1 0 0 0\n1 1 1 1\n", "--wall 2", "STUCK");
    solves("0 1 0 1\n1 1 0 0\n0 1 1 1\n1 0 0 1\n", "--wall 0 --ends handout", "ALIVE 4");
    solves("0 1 0 1\n1 0 0 0\n0 1 1 1\n1 0 0 1\n", "--corridor 1 --ends handout", "STUCK");
    solves("[['#', '#', '#'], [' ', 'k', ' '], ['#', '#', '#']]\n", "--minotaur k", "DEAD 2");
}

#[test]
fn each_way_out_works_when_followed() {
    let marked = sample("number-markers.csv");
    refused(&marked, "--entrance 1,1 --exit 7,9");
    solves(&marked, "--entrance 1,1 --exit 7,9", "ALIVE 14");

    let tiles = "10,11,10,11\n0,0,20,10\n11,0,0,0\n10,11,10,11\n";
    refused(tiles, "with a comma after each number");
    solves(tiles, "--wall 10,11 --corridor 20,", "ALIVE 4");
    solves(tiles, "--wall 10,11 --minotaur 20", "ALIVE 4");

    let start_is_minus_one = "1 1 1 1\n1 -1 0 1\n1 1 9 1\n1 1 1 1\n";
    refused(start_is_minus_one, "--wall");
    assert!(solve(start_is_minus_one, "--wall 1").err.contains("--entrance 1,1 --exit 2,2"));
    solves(start_is_minus_one, "--wall 1 --entrance 1,1 --exit 2,2", "ALIVE 2");

    let uneven = "+--+----+\n   |    |\n+  +-+  |\n|        \n+-------+\n";
    refused(uneven, "--wall '+-|'");
    solves(uneven, "--wall +-|", "ALIVE 10");

    let labelled = sample("labels-beside.txt");
    assert!(!refused(&labelled, "Replace all such text with spaces").contains("--"));
    assert_eq!(solve(&labelled, "--corridor IN>OUT --ends gaps").status, 2);
    solves(&labelled.replace(['I', 'N', '>', 'O', 'U', 'T'], " "), "--ends gaps", "ALIVE 16");

    let map = sample("tiled.tmx");
    let layer = &map[map.find(" <layer").unwrap()..map.find("</map>").unwrap()];
    refused(&map.replace(layer, &layer.repeat(2)), "keep only the layer of walls");
    refused(&map.replace("\"csv\"", "\"base64\""), "format to CSV");

    let closed = "#####\n#   #\n#####\n";
    refused(closed, "--entrance R,C and --exit R,C");
    solves(closed, "--entrance 1,1 --exit 1,3", "ALIVE 2");
}

#[test]
fn no_flag_is_advised_that_cannot_help() {
    for (text, form) in [
        ("9 5 3\n10 9 6\n12 6 15\n", "walls of each room"),
        ("cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n", "record for each room"),
        ("{\"tilewidth\": 16, \"layers\": [{\"data\": [1, 1, 1, 0, 0, 0, 1, 1, 1]}]}", "Tiled"),
        ("#####\n  \u{200b}   \n#####\n", "U+200B"),
    ] {
        assert!(!refused(text, form).contains(" --"), "{text}");
    }
    assert!(!refused("1 1 1\n0 m 7\n1 1 1\n", "'7'").contains("--exact"));
}

#[test]
fn numbers_are_checked_where_they_enter() {
    let bits = "0110\n1001\n0110\n";
    for pos in ["1,18446744073709551615", "18446744073709551615,1", "1,10001", "1,99999999999999999999"] {
        let run = solve(bits, &format!("--entrance {pos}"));
        assert!(run.status == 2 && run.err.contains("from 0 to 10000"), "{}", run.err);
    }
    let mut options = ReadOptions::default();
    options.exit = Some(Pos::new(1, usize::MAX));
    assert!(read_with(bits.as_bytes(), &options).unwrap_err().to_string().contains("outside"));
    refused("(version: 1, points: 1e308, rows: [\"###\", \"   \", \"###\"])", "from 0 to a million");
    refused("type octile\nheight 3\nwidth 99999999999999999999\nmap\n", "line 3, column 1");
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn no_jumble_of_strokes_or_brackets_panics(text in "([+|_o -]{1,7}\n|[┌┐└┘├┼─│╷ ]{1,5}\n|[\\[\\]{}01,'\" #é]{1,9}|\\+-\\+-\\+\n|\\[1,0,1\\]|[S.\t\n]){1,9}", exact: bool) {
        let mut options = ReadOptions::default();
        options.exact = exact;
        if let Err(error) = read_with(text.as_bytes(), &options) {
            prop_assert!(error.to_string().ends_with('.'));
        }
    }
}
