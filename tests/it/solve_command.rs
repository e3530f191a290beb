use std::fs;

use serde_json::json;

use crate::support::*;

#[test]
fn every_sample_has_its_verdict_and_moves() {
    for row in expected().into_iter().filter(|row| row[1] != "refused") {
        let report = run(&["solve", "--json", &row[0]]).json();
        assert_eq!((&report["verdict"], report["moves"].as_u64()), (&json!(row[1]), row[2].parse().ok()), "{}", row[0]);
    }
}

#[test]
fn with_no_file_it_does_the_assignment() {
    let folder = tempfile::tempdir().unwrap();
    let answer = || fs::read_to_string(folder.path().join("answer-maze.txt")).ok();
    assert_eq!(run_in(folder.path(), &["solve"], "").status, 2);
    fs::copy(case("rules/dead.txt"), folder.path().join("maze.txt")).unwrap();
    assert_eq!(run_in(folder.path(), &["solve", "maze.txt"], "").out, "DEAD\n");
    assert_eq!(answer(), None);
    assert_eq!(run_in(folder.path(), &["solve"], "").out, "DEAD\n");
    assert_eq!(answer().unwrap(), "DEAD\n");
    assert_eq!(run_in(folder.path(), &["solve", "--length"], "").out, "DEAD\n18\n");
    assert_eq!(answer().unwrap(), "DEAD\n18\n");
    assert_eq!(run_in(folder.path(), &["solve", "maze.txt", "--answer", "./maze.txt"], "").status, 2);
}

#[test]
fn a_bad_file_does_not_stop_the_rest() {
    let run = run(&["solve", "rules/dead.txt", "refused/tab.txt", "rules/stuck.txt"]);
    assert_eq!((run.status, run.out.as_str()), (2, "rules/dead.txt: DEAD\nrules/stuck.txt: STUCK\n"));
}

#[test]
fn the_matrix_and_the_stages_come_first() {
    let run = run_in(&case(""), &["solve", "--stages", "--matrix", "-"], "####\n  M \n####\n");
    let lines = [
        "[[-1, -1, -1, -1], [0, 0, 2, 0], [-1, -1, -1, -1]]",
        "pour 1 over 0: 2 cells",
        "pour 2 over 1: 2 cells",
        "pour 0 over 2: 3 cells",
        "pour 1 over 0: 4 cells",
        "DEAD",
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), lines);
}

#[test]
fn json_has_the_contracts_fields() {
    let report = json!({
        "file": "rules/smallest.txt", "verdict": "ALIVE", "width": 3, "height": 3, "entrance": [1, 0], "exit": [1, 2],
        "moves": 2, "minotaurs_met": 0, "stages": [{"source": 0, "dest": 1, "cells": 3}], "warnings": [],
    });
    assert_eq!(run(&["solve", "--json", "rules/smallest.txt"]).json(), report);
    let walled = run(&["solve", "--json", "rules/walled-entrance.txt"]).json();
    assert_eq!((&walled["stages"], &walled["minotaurs_met"]), (&json!([]), &json!(null)));
    assert_eq!(walled["warnings"][0]["code"], "blocked-end");
}
