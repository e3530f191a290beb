//! Where the ends are, what the flags do, and whether each refusal's advice works.

use mazewright::{Cell, Loss, Maze, Pos, Size, read, to_maze_txt};

use crate::support::*;

/// Returns the verdict and the moves on one line, or the message of a refusal.
fn solve(text: &str, flags: &str) -> Result<String, String> {
    let arguments: Vec<&str> = ["solve", "-", "--length"].into_iter().chain(flags.split_whitespace()).collect();
    let run = run_in(&case(""), &arguments, text);
    if run.status == 0 { Ok(run.out.trim().replace('\n', " ")) } else { Err(run.err) }
}

#[track_caller]
fn solves(text: &str, flags: &str, answer: &str) {
    assert_eq!(solve(text, flags).as_deref(), Ok(answer), "with `{flags}`:\n{text}");
}

#[track_caller]
fn refused(text: &str, flags: &str, words: &str) {
    let result = solve(text, flags);
    assert!(result.as_ref().is_err_and(|message| message.contains(words)), "with `{flags}`:\n{text}{result:?}");
}

/// Checks that the refusal of `text` gives this advice, and that adding it to the flags gives the answer.
#[track_caller]
fn follows(text: &str, flags: &str, advice: &str, answer: &str) {
    refused(text, flags, advice);
    solves(text, &format!("{flags} {advice}"), answer);
}

fn sample(name: &str) -> String {
    std::fs::read_to_string(case(&format!("ends-and-flags/{name}"))).unwrap()
}

fn stripped(text: &str) -> String {
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn every_text_sample_gives_its_result() {
    let table = sample("expected.tsv");
    let rows = table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>());
    for row in rows.filter(|row| row[0].ends_with(".txt")) {
        let (text, flags) = (sample(row[0]), row[1]);
        match (row[0], row[2]) {
            ("entrance-marked-m.txt", _) => refused(&text, flags, "'M' stands only on the entrance"),
            ("notes-and-copy-below.txt", _) => refused(&text, flags, "line 12, column 1: a second maze"),
            ("row-lost-a-wall.txt", _) => refused(&text, flags, "line 7, column 11: this row is too short"),
            (_, "refused") => refused(&text, flags, " --e"),
            (_, verdict) => solves(&text, flags, format!("{verdict} {}", row[3]).trim()),
        }
    }
}

#[test]
fn the_ends_follow_the_table() {
    solves("## ##\n     \n## ##\n", "", "ALIVE 4");
    solves("#####\n    #\n#####\n", "", "STUCK");
    solves("# ###\n#   #\n### #\n", "", "ALIVE 4");
    refused("### #\n    #\n#####\n", "", "--ends handout");
    refused("[[-1,-1,0,-1],[0,0,0,-1],[-1,-1,-1,-1]]\n", "", "--ends handout");
    solves("XXX X\n    X\nXXXXX\n", "", "ALIVE 4");
    solves("1 1 0 1\n0 0 0 1\n1 1 1 1\n", "", "ALIVE 3");
    for unknown in ["#####\n#   #\n#####\n", "XXXXX\n    X\nXXXXX\n", "XX XX\n     \nXXXXX\n", "# # #\n#   #\n## ##\n"]
    {
        refused(unknown, "", "--entrance R,C and --exit R,C");
    }
}

#[test]
fn a_wide_gap_is_one_end() {
    solves("#  ####\n#     #\n####  #\n", "", "ALIVE 5");
    solves("#M ####\n#     #\n####  #\n", "", "ALIVE 4");
    solves("..XXX\n....X\nXXX.X\n", "", "ALIVE 4");
}

#[test]
fn one_given_end_leaves_the_other_gap_to_the_other() {
    let text = "X XXX\nX   X\nXXX X\n";
    solves(text, "--entrance 2,3", "ALIVE 4");
    solves(text, "--exit 0,1", "ALIVE 4");
    solves("### #\n    #\n#####\n", "--exit 0,3", "ALIVE 4");
    refused("XXXXX\nX   X\nXXXXX\n", "--entrance 1,1", "Give it with --exit R,C");
}

#[test]
fn what_stands_for_a_students_program_takes_the_handouts_ends() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    std::fs::write(folder.path().join("maze.txt"), sample("gaps-elsewhere.txt")).unwrap();
    assert_eq!(run("solve maze.txt").out, "ALIVE\n");
    assert_eq!(run("solve maze.txt --exact").out, "STUCK\n");
    assert_eq!(run("solve").out, "STUCK\n");
    // Alone, the file would be a suite in another course's format. Beside a maze of the handout, it is not.
    std::fs::write(folder.path().join("walled.txt"), "#####\n  #  \n#####\n").unwrap();
    std::fs::create_dir(folder.path().join("set")).unwrap();
    for name in ["maze.txt", "walled.txt"] {
        std::fs::copy(folder.path().join(name), folder.path().join("set").join(name)).unwrap();
    }
    for line in ["suite export set --allow-unfair -o out", "suite export set --allow-unfair --flat -o flat"] {
        let export = run(line);
        assert_eq!(export.status, 0, "{}", export.err);
    }
    assert_eq!(run("solve out/cases/maze/maze.txt").out, "STUCK\n");
    assert_eq!(run("solve flat/maze.txt").out, "STUCK\n");
    assert_eq!(run("suite verify out --json").out.matches("\"verdict\":\"STUCK\"").count(), 2);
}

#[test]
fn a_maze_that_would_read_back_differently_is_not_written() {
    let maze = |rows: &[&str]| {
        let mut maze = Maze::bordered(Size::new(rows[0].len(), rows.len()).unwrap());
        for (row, text) in rows.iter().enumerate() {
            for (col, c) in text.chars().enumerate() {
                maze.set(Pos::new(row, col), if c == '#' { Cell::Wall } else { Cell::Corridor });
            }
        }
        maze
    };
    assert_eq!(to_maze_txt(&maze(&["# ###", "#   #", "### #"])), Err(Loss::HiddenEnds));
    assert_eq!(to_maze_txt(&maze(&["### #", "    #", "#####"])), Err(Loss::HiddenEnds));
    assert_eq!(to_maze_txt(&maze(&["# # #", "  #  ", "# # #"])), Err(Loss::SpacedColumns));
    let walled_exit = maze(&["#####", "    #", "#####"]);
    assert_eq!(read(&to_maze_txt(&walled_exit).unwrap()).unwrap().maze, walled_exit);
}

#[test]
fn spaced_columns_are_separators_however_the_file_was_saved() {
    let text = sample("spaced-columns.txt");
    let indented: String = text.lines().map(|line| format!("   {line}\n")).collect();
    for saved in [stripped(&text), text.replace('\n', " \n"), text.replace('\n', "\r\n"), indented] {
        solves(&saved, "", "STUCK");
    }
    follows(&text.replacen("#   #   #", "#   ##  #", 1), "", "--exact", "ALIVE 28");
    refused(&text.replacen("#   #   #", "#      #", 1), "", "line 3");
}

#[test]
fn no_lost_wall_goes_unnoticed() {
    let stuck = load("rules/stuck.txt").to_string();
    let indented = stuck.lines().map(|line| format!("    {line}\n")).collect();
    for text in [stuck, indented, sample("gaps-elsewhere.txt")] {
        for (at, _) in text.match_indices('#') {
            let damaged = format!("{}{}", &text[..at], &text[at + 1..]);
            assert!(read(damaged.as_bytes()).is_err(), "{damaged}");
        }
    }
}

#[test]
fn flags_are_obeyed() {
    solves("#######\n#S-o-E#\n#|#|#|#\n#o-o-o#\n#######\n", "--corridor=-|o", "ALIVE 4");
    solves("+-+-+\n  |  \n+-+-+\n", "--wall +- --corridor |", "ALIVE 4");
    solves(",,,,,\nS.,.E\n,...,\n,,,,,\n", "--wall ,", "ALIVE 6");
    solves("#####\n#X X#\n#####\n", "--entrance 1,1 --exit 1,3", "ALIVE 2");
    solves("1 1 1 1\n1 0 * 1\n1 1 1 1\n", "--entrance 1,1 --exit 1,2", "ALIVE 1");
    solves("######\n#Sk E#\n######\n", "--entrance 1,2", "ALIVE 2");
    solves("%%%%%\n%P .%\n%%%%%\n", "--entrance 1,1", "ALIVE 2");
}

#[test]
fn a_grid_of_stars_and_dots_needs_no_border() {
    solves("..*..\n.**..\n.....\n", "--entrance 0,0 --exit 0,4", "ALIVE 8");
    solves("**..**\n**..**\n......\n**....\n", "--entrance 0,2 --exit 3,5", "ALIVE 6");
    solves("S.*..\n.**..\n..*.E\n", "", "STUCK");
    solves(".*...\n.*.*.\n...*.\n.*...\n", "--entrance 0,0 --exit 0,2", "ALIVE 6");
}

#[test]
fn advice_is_right_when_followed() {
    let ambiguous = sample("one-end-and-a-gap.txt");
    follows(&ambiguous, "", "--ends handout", "STUCK");
    follows(&ambiguous, "", "--ends gaps", "ALIVE 14");

    let mouse = sample("entrance-marked-m.txt");
    follows(&mouse, "--entrance 7,1 --exit 1,9", "--corridor M", "ALIVE 22");
    follows(&mouse, "--entrance 7,1 --exit 1,9", "--minotaur M", "DEAD 22");
    follows("#####\n#M  #\n#####\n", "--entrance 1,1 --exit 1,3", "--corridor M", "ALIVE 2");

    let exit_was_stripped = "X XXX\nX\nX   X\nXXXXX\n";
    follows(exit_was_stripped, "", "--exit 1,4", "ALIVE 4");
    follows(exit_was_stripped, "", "--ends gaps", "ALIVE 4");

    let passages = sample("dashes-are-passages.txt");
    for flags in ["", "--wall #"] {
        refused(&passages, flags, "has no meaning in this maze");
        assert!(!solve(&passages, flags).unwrap_err().contains("--wall '"));
    }

    refused("S-O-O#O\n####|#|\nO#O-O#O\n|#|###|\nO-O-O-E\n", "", "has no meaning in this maze");
    let field = "0 0 0 0 0\n0 S 1 1 1\n0 1 1 E 0\n0 0 0 0 0\n";
    refused(field, "", "the border does not show what is wall");
    solves(field, "--wall 1", "ALIVE 7");

    let with_ends_line = sample("ends-line-below.txt");
    refused(&with_ends_line, "", "line 7, column 1: this line of four numbers may give the entrance and the exit");
    solves(&with_ends_line.replace("1 1 3 1\n", ""), "--entrance 1,1 --exit 3,1", "ALIVE 2");
}

#[test]
fn a_line_that_repeats_the_given_ends_is_not_a_row() {
    solves("1 1 1 1\n1 0 0 1\n1 0 1 1\n1 0 0 1\n1 1 1 1\n1 1 3 2\n", "--entrance 1,1 --exit 3,2", "ALIVE 3");
    solves("1111111\n1000001\n1010101\n1000001\n1111111\n1 1 3 3\n", "--entrance 1,1 --exit 3,3", "ALIVE 4");
}

#[test]
fn a_second_maze_is_named_whatever_stands_between() {
    let maze = sample("gaps-elsewhere.txt");
    for between in ["\n", "Solution:\n", "\nMaze 2\n------\n", "9 11\n"] {
        refused(&format!("{maze}{between}{maze}"), "", "a second maze");
    }
}
