//! The autograder's marking rules, against the table that the rules of `grade` are tested with.

use std::collections::BTreeMap;

use serde_json::Value;

use super::gradescope::{Gradescope, export_autograder};
use super::interpreters::python3;
use crate::place::Place;

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// Returns the suite that a row is marked on, as the text of a `.ron` file.
fn suite_of(row: &Value, table: &Value) -> String {
    let mut cases = String::new();
    for (index, maze) in items(&table["suites"][row["suite"].as_str().unwrap()]).iter().enumerate() {
        let rows: Vec<&str> = maze.as_str().unwrap().lines().collect();
        let exit = (rows.len() - 2, rows[0].len() - 1);
        cases += &format!("(name: \"case {index}\", entrance: (1, 0), exit: {exit:?}, rows: {rows:?}),");
    }
    let marking = if row["per_case"] == true { "per_case" } else { "rubric" };
    let (accept, partial_credit) = (&row["accept"], row["partial_credit"] == true);
    format!("(version: 3, marking: {marking}, accept: {accept}, partial_credit: {partial_credit}, cases: [{cases}])")
}

/// Returns the points and the codes of the advice that the suite's autograder gives to each row.
fn marks(suite: &str, rows: &[&Value]) -> Vec<Value> {
    let place = Place::with(&[("suite.ron", suite)]);
    let gradescope = Gradescope::new(&export_autograder(&place, "suite.ron", &["--python", "3", "--allow-unfair"]));
    let mut python = assert_cmd::Command::new(python3());
    python.args(["-c", include_str!("mark_rows.py")]).current_dir(gradescope.path("source"));
    let finished = python.write_stdin(serde_json::to_string(rows).unwrap()).assert().success();
    serde_json::Deserializer::from_slice(&finished.get_output().stdout).into_iter().map(Result::unwrap).collect()
}

#[test]
#[ignore = "needs Python 3"]
fn the_autograder_gives_the_points_in_the_table_and_advice_on_every_doubt() {
    let table: Value = serde_json::from_str(include_str!("../../cases/marks.json")).unwrap();
    let mut by_suite = BTreeMap::<String, Vec<&Value>>::new();
    for row in items(&table["rows"]) {
        by_suite.entry(suite_of(row, &table)).or_default().push(row);
    }
    let mut differences = Vec::new();
    for (suite, rows) in by_suite {
        let marks = marks(&suite, &rows);
        assert_eq!(marks.len(), rows.len());
        for (row, mark) in rows.iter().zip(marks) {
            let advice = items(&mark["advice"]);
            let is_advised = |doubt: &Value| match doubt.as_str().unwrap() {
                // Only the teacher can fix the suite.
                "untested-tier" => true,
                "environment" if advice == ["syntax-error"] => true,
                _ => advice.contains(doubt),
            };
            // A final mark may come with advice too, but only on something that the table's runs really show.
            let is_harmless = |code: &Value| {
                let programs = row["programs"].to_string();
                let signs = [("syntax-error", "SyntaxError"), ("timeout", "timeout"), ("answer-form", "alive")];
                signs.iter().any(|(known, sign)| code == known && programs.contains(sign))
            };
            let doubts = items(&row["doubts"]);
            let is_needless = advice.iter().any(|code| !doubts.contains(code) && !is_harmless(code));
            if mark["points"].as_f64() != row["points"].as_f64() || !doubts.iter().all(is_advised) || is_needless {
                differences.push(format!("{}: {mark}", row["name"]));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}
