//! Damage never changes a verdict quietly.

use mazewright::{Reading, read};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::drawings::{STYLES, rooms};
use crate::support::*;

#[test]
fn damaged_samples_are_refused_at_the_damage() {
    for (name, words) in [
        ("first-row-cut-short", "line 1, column 4: this line of walls seems to be a row that was cut short"),
        ("matrix-missing-bracket", "line 3, column 2: this stands outside the brackets"),
        ("matrix-twice", "line 2, column 2: a second maze"),
    ] {
        for flags in [&[][..], &["--exact"]] {
            let run = run(&[&["solve", &format!("damaged/{name}.txt")], flags].concat());
            assert!(run.status == 2 && run.err.contains(words), "{}", run.err);
        }
    }
}

#[test]
fn damage_is_refused_with_its_line() {
    for (text, line, words) in [
        ("1, 1, 1]\n[0, 0, 0]\n[1, 1, 1]\n[1, 1, 1]\n", 1, "outside the brackets"),
        ("{{1, 1, 1},\n{0, 0, 0,\n{1, 1, 1}}\n", 3, "before the last one is closed"),
        ("1 1 1\n0 0 0\n1 1 1\n\n1 1 1\n0 0 0\n1 1 1\n", 5, "second maze"),
        ("1 1 1\n0 0 0 0 1\n1 0 1 0 1\n1 0 0 0 0\n1 1 1 1 1\n", 1, "3 values"),
        ("11 1 1 1\n0 0 0 0 1\n1 0 0 0 0\n1 1 1 1 1\n", 1, "4 values"),
        ("#######\n      #\n#      \n##\n", 4, "cut short"),
        ("# #####\n#  #   #\n# ### #\n#     #\n##### #\n", 2, "the maze is 7 wide"),
        ("  #####\n      #\n # # #\n  #    \n  #####\n", 3, "indented less"),
        ("+--+--+\n|     |\n+- +  +\n|     |\n+--+--+\n", 3, "part of a wall"),
        ("+--+--+\n|     |\n+--+  +\n|     |\n", 4, "no wall is drawn below"),
        ("+-+-+\n|   |\n+-+-+\n\n+-+-+\n|   |\n+-+-+\n", 5, "second maze"),
        ("   +--+--+\nIN       |\n   +--+  +\n   |       OUT\n   +--+--+\n", 2, "beside the maze"),
        ("   S   \n ## ## \n # # # \n #   # \n # # # \n ##### \n     E \n", 1, "beside the maze"),
    ] {
        let error = read(text.as_bytes()).map(|reading| reading.maze).expect_err(text);
        assert!(error.place().map(|place| place.0) == Some(line) && error.to_string().contains(words), "{text}{error}");
    }
}

fn names_line(reading: &Reading, line: usize) -> bool {
    let about_lines = reading.warnings.iter().filter_map(|warning| warning.message.split_once(" line"));
    about_lines.flat_map(|(_, rest)| rest.split([' ', ','])).any(|word| word == line.to_string())
}

proptest! {
    #![proptest_config(seeded(20_000))]

    /// The text plainly shows another maze only where a character was changed, and only in that character's cells.
    #[test]
    fn one_wrong_character_is_shown_named_or_refused(style: Index, seed in 0..20u64, place: Index, other: Index, edit in 0..4) {
        let maze = rooms(5, 4, seed);
        let mut text: Vec<char> = style.get(&STYLES).draw(&maze).chars().collect();
        let at = place.index(text.len());
        let line = 1 + text[..at].iter().filter(|&&c| c == '\n').count();
        let old = text[at];
        match edit {
            0 => _ = text.remove(at),
            1 => text.insert(at, old),
            2 => text[at] = *other.get(&text),
            _ => text[at] = *other.get(&['q', '7', '[', '}', '|', '-', '#', ' ', ',', '\t']),
        }
        let parts_lines = old == '\n' || text.get(at) == Some(&'\n');
        let text = String::from_iter(text);
        let Ok(reading) = read(text.as_bytes()) else { return Ok(()) };
        let found = &reading.maze;
        let changed = maze.size().positions().filter(|&pos| maze.get(pos) != found.get(pos)).count();
        // A box-drawing character is part of the wall above it and of the one below.
        let most = if edit < 2 { 0 } else if text.contains('─') { 2 } else { 1 };
        let is_shown = found.size() == maze.size() && found.ends() == maze.ends() && changed <= most;
        let is_named = names_line(&reading, line) || (parts_lines && names_line(&reading, line + 1));
        prop_assert!(is_shown || is_named, "line {}:\n{}{:?}{:?}", line, text, found, reading.warnings);
    }
}
