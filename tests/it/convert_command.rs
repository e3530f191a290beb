//! The pictures that `convert` draws.

use crate::support::*;

/// The file that `convert` writes from a sample maze, given the rest of its command line.
fn converted(sample: &str, line: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let source = case(sample);
    let mut arguments = vec!["convert", source.to_str().unwrap()];
    arguments.extend(line.split(' '));
    let run = run_in(folder.path(), &arguments, "");
    assert_eq!(run.status, 0, "{}", run.err);
    std::fs::read(folder.path().join(arguments[2])).unwrap()
}

fn svg(sample: &str, flags: &str) -> String {
    String::from_utf8(converted(sample, &format!("out.svg {flags}"))).unwrap()
}

#[test]
fn only_barrier_draws_the_barrier() {
    let dead = "../../mazes/dead.txt";
    assert!(svg(dead, "--barrier").contains(">Barrier ("));
    let layers = svg(dead, "--layers");
    assert!(layers.contains(">Safe ground (") && !layers.contains(">Barrier ("));
}

#[test]
fn sweeps_end_with_the_handouts_own_answer() {
    let unfair = "rules/sweep-limit.txt";
    assert!(svg(unfair, "--sweeps").contains("STUCK"));
    for line in ["out.gif", "out.png --strip"] {
        assert!(converted(unfair, line) != converted(unfair, &format!("{line} --sweeps")), "{line}");
    }
}

#[test]
fn a_flag_that_draws_is_refused_for_a_file_that_cannot_show_it() {
    let folder = tempfile::tempdir().unwrap();
    let source = case("rules/sweep-limit.txt");
    for (name, flag) in [("out.txt", "--barrier"), ("out.ron", "--sweeps"), ("out.gif", "--barrier")] {
        let run = run_in(folder.path(), &["convert", source.to_str().unwrap(), name, flag], "");
        assert!(run.status == 2 && run.err.contains(flag) && !folder.path().join(name).exists(), "{name} {flag}");
    }
}

#[test]
fn a_deciding_spot_is_enlarged_only_where_it_is_too_small_to_see() {
    let dead = "../../mazes/rooms-30x30-dead.txt";
    assert!(svg(dead, "--barrier --cell 3").contains(">Rows "));
    assert!(!svg(dead, "--barrier --cell 12").contains(">Rows "));
}
