use crate::support::*;

/// FNV-1a, which unlike the standard hasher never changes.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

/// A line for each algorithm with each set of flags.
fn digests(flag_sets: &[&str]) -> String {
    let mut found = String::new();
    for algorithm in run(&["generate", "--list"]).out.lines() {
        for flags in flag_sets {
            let line = format!("generate --rooms 31x24 --seed 7 --algorithm {algorithm} {flags}");
            let maze = run(&line.split_whitespace().collect::<Vec<_>>()).out;
            found += &format!("{:016x} {}\n", digest(&maze), line.trim());
        }
    }
    found
}

/// Users keep seeds in place of mazes, so a line of these files must never change.
#[test]
fn pinned_seeds_give_the_same_mazes() {
    let plain = ["", "--verdict alive --fair", "--verdict dead --fair", "--verdict stuck --braid 0.5"];
    assert_eq!(digests(&plain), include_str!("../stored/seeds.txt"));
    let placed = [
        "--verdict dead --minotaur-at start",
        "--verdict dead --minotaur-at middle --fair",
        "--verdict dead --minotaur-at end --braid 0.5",
    ];
    assert_eq!(digests(&placed), include_str!("../stored/seeds-minotaur-at.txt"));
}

#[test]
fn the_seed_of_several_mazes_has_64_bits_and_repeats_them() {
    for command in ["generate --rooms 6x4 --count 2 -o out", "suite new -o out.ron"] {
        let place = crate::place::Place::with(&[]);
        let seed: u64 = place.run(command).err.trim().strip_prefix("seed ").unwrap().parse().unwrap();
        // One in 2^24 random seeds is smaller.
        assert!(seed >= 1 << 40, "{command}: {seed}");
        assert_eq!(place.run(&format!("{} --seed {seed}", command.replace("out", "again"))).status, 0);
        let file = if place.has("out.ron") { "out.ron" } else { "out/maze-02.txt" };
        assert_eq!(place.read(file), place.read(&file.replace("out", "again")));
    }
}

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_maze() {
    let first = run(&["generate", "--rooms", "6x4"]);
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&["generate", "--rooms", "6x4", "--seed", seed]).out, first.out);
    assert_eq!((first.out.lines().count(), first.out.lines().next().unwrap().len()), (9, 13));
}

#[test]
fn requests_that_cannot_be_met_are_refused_with_the_reason() {
    for (flags, words) in [
        ("0x5", "1 to 5,000 rooms"),
        ("5001x5", "too large"),
        ("5", "30x30"),
        ("5x5 --braid 2", "0 to 1"),
        ("5x5 --algorithm x", "--list"),
    ] {
        let run = run(&["generate", "--rooms"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
        assert!(run.status == 2 && run.err.contains(words), "{}", run.err);
    }
}
