use mazewright::{Loss, ReadOptions, read, to_maze_txt};
use proptest::prelude::*;

use crate::support::*;

const CLEAN: &str = "#######\n    # #\n# # # #\n# # M  \n#######\n";

/// Checks that `text` reads as `CLEAN`, with just these warnings.
#[track_caller]
fn repairs(text: &str, codes: &[&str]) {
    let reading = read(text.as_bytes()).unwrap();
    assert_eq!(reading.maze.to_string(), CLEAN);
    assert_eq!(reading.warnings.iter().map(|warning| warning.code).collect::<Vec<_>>(), codes);
}

#[track_caller]
fn refuses(text: &str, place: Option<(usize, usize)>, words: &str) {
    let error = read(text.as_bytes()).unwrap_err();
    assert!(error.place() == place && error.to_string().contains(words), "{error}");
}

fn codes(text: &str) -> Vec<&'static str> {
    read(text.as_bytes()).unwrap().warnings.iter().map(|warning| warning.code).collect()
}

#[test]
fn every_file_as_saved_is_the_clean_maze_with_a_warning() {
    let clean = load("rules/dead.txt");
    let files: Vec<_> = expected().into_iter().filter(|row| row[0].starts_with("as-saved/")).collect();
    assert_eq!(files.len(), 21);
    for row in files {
        let reading = mazewright::read_file(&case(&row[0]), &ReadOptions::default()).unwrap();
        assert_eq!(reading.maze, clean, "{}", row[0]);
        assert!(!reading.warnings.is_empty(), "{}", row[0]);
    }
}

#[test]
fn refusals_name_the_cause() {
    for (name, words) in [
        ("empty", "is empty"),
        ("too-small", "smallest is 3x3"),
        ("tab", "line 8, column 4: a tab"),
        ("typo", "line 5, column 6: 'o'"),
        ("typo-in-first-row", "line 1, column 5: '3'"),
        ("row-too-long", "line 7, column 12"),
        ("two-entrances", "line 6, column 3: a second entrance is marked here; the first is at line 2, column 1"),
        ("answer-file", "no maze was found"),
        ("rich-text", "plain text"),
    ] {
        let run = run(&["solve", &format!("refused/{name}.txt")]);
        assert!(
            run.status == 2 && run.out.is_empty() && run.err.contains(name) && run.err.contains(words),
            "{}",
            run.err
        );
    }
}

#[test]
fn repairs_combine() {
    repairs(CLEAN, &[]);
    let stripped = CLEAN.replace("M  \n", "M\n");
    repairs(&stripped, &["trailing-spaces"]);
    let indented: String = stripped.lines().map(|line| format!("  {line}\r\n")).collect();
    let pasted = format!("\u{feff}Maze 1 (7x5)\n\n```text\n{indented}```\nSee you on Monday");
    repairs(
        &pasted,
        &["encoding", "no-final-newline", "line-ends", "skipped-text", "blank-lines", "indented", "trailing-spaces"],
    );
    repairs(&CLEAN.replace('\n', "\r\r\n"), &["line-ends", "blank-lines", "double-spaced"]);
    repairs(&format!("  {}", CLEAN.trim_end().replace('\n', "\n  \n  ") + "\n"), &["double-spaced", "indented"]);
    repairs(&format!("### Maze ###\n{CLEAN}####### The end #######\n"), &["skipped-text"]);
    repairs(&format!("#### Test maze ####\n{CLEAN}"), &["skipped-text"]);
    repairs(&format!("Maze\n=======\n{CLEAN}-------\n"), &["skipped-text"]);
    repairs(&format!("5 7\n{CLEAN}"), &["skipped-text"]);
    repairs(&format!("[draft]\n{CLEAN}"), &["skipped-text"]);
}

#[test]
fn a_matrix_reads_however_python_lays_it_out() {
    let one_line = mazewright::Matrix::from(&read(CLEAN.as_bytes()).unwrap().maze).to_string();
    repairs(&format!("{one_line}\n"), &["read-as"]);
    repairs(&format!("maze = {}\n", one_line.replace("], ", "],\n ")), &["read-as"]);
    repairs(&format!("maze = [\n{}\n]\n", &one_line[1..one_line.len() - 1].replace("], ", "],\n")), &["read-as"]);
    repairs(&format!("{}\n", &one_line[1..one_line.len() - 1].replace("], ", "]\n")), &["read-as"]);
    repairs(&format!("{}\n", one_line.replace(", ", " ").replace("] ", "]\n ")), &["read-as"]);
    repairs(&format!("{}\nDEAD\n", one_line.replacen("[0", "[1", 1)), &["skipped-text", "read-as", "paint"]);
    refuses(&one_line.replacen("[0, ", "[", 1), Some((1, 32)), "6 values");
    refuses(&one_line.replacen("[0", "[7", 1), Some((1, 33)), "'7'");
    refuses(&one_line[..one_line.len() - 3], Some((1, one_line.len() - 3)), "is not a cell");
}

#[test]
fn a_repair_never_hides_a_typo() {
    refuses(&CLEAN.replacen("#######", "##qwz##", 1), Some((1, 3)), "'q'");
    refuses(&format!("#{CLEAN}"), Some((1, 8)), "the maze is 7 wide");
    refuses(&format!("{}#\n", CLEAN.trim_end()), Some((5, 8)), "the maze is 7 wide");
    refuses(&CLEAN.replacen("#######", "3333333", 1), Some((1, 1)), "'3'");
    refuses(&CLEAN.replace("M  \n#######", "M  \n######3"), Some((5, 7)), "'3'");
    refuses(&CLEAN.replace("# # # #", "# #.# #"), Some((3, 4)), "'.'");
    refuses(&CLEAN.replace("# # # #", "# #X# #"), Some((3, 4)), "'X'");
    refuses(&CLEAN.replace("# # # #", "# #e# #"), Some((3, 4)), "'e'");
    refuses(&CLEAN.replace("# # # #", "# #E# #"), Some((3, 4)), "no single cell is marked as the entrance");
    refuses(&CLEAN.replace("# # # #", "# #\u{200b} # #"), Some((3, 4)), "U+200B");
    refuses(&CLEAN.replace("# # # #", "# # # #\t"), Some((3, 8)), "tab");
    refuses(&format!("{CLEAN}\n{CLEAN}"), Some((7, 1)), "second maze");
    refuses("#####\n\n## ##\n\n#####\n", Some((2, 1)), "Delete the empty lines");
    refuses(&CLEAN.replace("# # # #", "# # #"), Some((3, 6)), "padding it would open the border");
    assert_eq!(codes("###\n\n###\n"), ["trailing-spaces"]);
}

#[test]
fn exact_repairs_nothing() {
    let mut exact = ReadOptions::default();
    exact.exact = true;
    for name in ["trailing-spaces-stripped", "title", "lower-case-m", "double-spaced", "no-break-spaces"] {
        assert!(mazewright::read_file(&case(&format!("as-saved/{name}.txt")), &exact).is_err(), "{name}");
    }
    let padded = mazewright::read_file(&case("as-saved/trailing-spaces-added.txt"), &exact).unwrap();
    assert_eq!(padded.maze.size().width(), 12);
    assert_eq!(to_maze_txt(&padded.maze), Err(Loss::OpenSide));
}

#[test]
fn the_size_limits_hold() {
    let rows = |width: usize, height: usize| {
        let mut rows = vec!["#".repeat(width) + "\n"; height];
        rows[1.min(height - 1)].replace_range(..1, " ");
        rows.concat()
    };
    assert!(read(rows(10_001, 3).as_bytes()).is_ok() && read(rows(3, 10_001).as_bytes()).is_ok());
    for (width, height) in [(10_002, 3), (3, 10_002), (1_000_000, 1), (3, 1_000_000)] {
        refuses(&rows(width, height), None, "too large");
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::File::create(folder.path().join("maze.txt")).unwrap().set_len((256 << 20) + 1).unwrap();
    assert!(run_in(folder.path(), &["solve"], "").err.contains("256 MiB"));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn what_is_written_reads_back_with_any_line_ends(maze in mazes(12), end in "\n|\r\n|\r") {
        if let Ok(bytes) = to_maze_txt(&maze) {
            let text = String::from_utf8(bytes).unwrap().replace('\n', &end);
            prop_assert_eq!(read(text.as_bytes()).map(|reading| reading.maze), Ok(maze));
        }
    }
}
