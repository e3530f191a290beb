use std::path::Path;

use crate::support::{Run, case, run_program};

fn rubiks(folder: &Path, arguments: &[&str], input: &str) -> Run {
    run_program(env!("CARGO_BIN_EXE_rubiks"), folder, arguments, input)
}

/// The reply to each line of `input`, on the 3x3x3, and all that was refused.
fn play(folder: &Path, input: &str) -> (Vec<String>, String) {
    let run = rubiks(folder, &["--seed", "1"], input);
    assert_eq!(run.status, 0, "{}", run.err);
    (run.out.split("cube> ").skip(1).map(|reply| reply.split_once('\n').unwrap().1.to_owned()).collect(), run.err)
}

#[test]
fn apply_matches_every_row_of_the_table() {
    let table = std::fs::read_to_string(case("cube.tsv")).unwrap();
    for row in table.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        assert_eq!(rubiks(&case(""), &["apply", "--size", row[0], row[1]], "").out.trim(), row[2], "{row:?}");
    }
    let refused = rubiks(&case(""), &["apply", "--size", "3", "R Q"], "");
    assert_eq!((refused.status, refused.out.as_str(), refused.err.contains("\"Q\"")), (2, "", true));
}

#[test]
fn a_whole_solve_of_each_size_goes_through_the_steps_of_the_guide() {
    for (size, steps) in [("2", 3), ("3", 7)] {
        let solve = std::fs::read_to_string(case(&format!("cube-solve-{size}.txt"))).unwrap();
        let run = rubiks(
            &case(""),
            &["--size", size, "--seed", "2"],
            &format!("guide\n{}", solve.replace('\n', "\nguide\n")),
        );
        let mut seen: Vec<usize> =
            run.out.lines().filter_map(|line| line.strip_prefix("Step ")?[..1].parse().ok()).collect();
        seen.dedup();
        assert_eq!((seen, run.err.as_str()), ((1..=steps).collect(), ""));
        assert_eq!(run.out.matches("Solved!").count(), 1);
        assert!(run.out.contains("seed 2") && run.out.contains("The cube is solved.") && !run.out.contains('\x1b'));
    }
}

#[test]
fn the_net_counts_turns_and_sees_a_solved_cube_in_any_orientation() {
    let (replies, _) = play(&case(""), "reset\nR2 x\nL2 M2 y\nreset\nF U\nx\nguide\n");
    assert!(replies[0].contains(" W  W  W\n\n G  G  G    R  R  R    B  B  B    O  O  O\n"), "{}", replies[0]);
    assert!(replies[1].ends_with("\n\nQuarter turns: 2\n"));
    assert!(replies[2].ends_with("Solved! Quarter turns: 6\n"));
    assert!(replies[6].starts_with("Step 1 of 7"), "{}", replies[6]);
    let (replies, _) = play(&case(""), "reset\nsune x\nguide\n");
    assert!(replies[2].starts_with("First type x', to put yellow at the bottom.\nStep 5 of 7"), "{}", replies[2]);
}

#[test]
fn undo_takes_back_a_line_and_a_refused_line_changes_nothing() {
    let (replies, refused) = play(&case(""), "R\nU F sune\n-\nredo\nU oops\nscramble\nundo\nundo\nundo\nundo\nq\nR\n");
    assert_eq!(
        [&replies[2], &replies[3], &replies[6], &replies[7]],
        [&replies[0], &replies[1], &replies[1], &replies[0]]
    );
    assert!(refused.contains("\"oops\"") && refused.contains("nothing to undo"));
    assert_eq!(replies.len(), 11);
}

#[test]
fn bad_definitions_are_refused_and_the_old_ones_stay() {
    let bad = [
        ("a : c", "would call itself"),
        ("new : new", "would call itself"),
        ("r2 : U", "hide a move"),
        ("Undo : U", "hide a command"),
        ("save : U", "hide a command"),
        ("a :", "no moves"),
        ("two words : U", "one word"),
        ("a : (R)6000", "more than 10000 moves"),
    ];
    for (line, cause) in bad {
        let (replies, refused) = play(&case(""), &format!("a : R U\nc:a A\n{line}\nreset\nc (R U)2'\n"));
        assert!(refused.contains(cause) && replies[4].ends_with("Solved! Quarter turns: 8\n"), "{line}: {refused}");
    }
}

#[test]
fn definitions_are_saved_and_loaded_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    play(folder.path(), "twice : zig zig\nzig : R  U\ntwice : zig zig\nsave mine.txt\nsave mine.txt\n");
    assert_eq!(std::fs::read_to_string(path("mine.txt")).unwrap(), "twice zig zig\nzig R U\n");

    std::fs::write(path("windows.txt"), "\u{feff}# Mine\r\n\r\nback : zig’\r\n").unwrap();
    std::fs::write(path("damaged.txt"), "zig F\nbroken R U7\n").unwrap();
    let (replies, refused) = play(
        folder.path(),
        "save mine.txt\nload mine.txt\nload windows.txt\nload damaged.txt\nload none\nreset\ntwice back U' R'\n",
    );
    assert!(replies[6].contains("Solved!"));
    for cause in ["mine.txt has lines that saving would lose", "damaged.txt, line 2", "\"U7\"", "none cannot be read"] {
        assert!(refused.contains(cause), "{refused}");
    }
}
