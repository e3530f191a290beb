//! The marking rules, against the table in `tests/cases/marks.json` and against properties that any mark must have.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::*;
use crate::grader::lms::Submission;
use crate::grader::runner::{Ending, Python, Run};
use crate::maze::Verdict;
use crate::suite::{Marking, PreparedCase, PreparedSuite, SuiteInfo, Technicalities, Technicality};

fn table() -> Value {
    serde_json::from_str(include_str!("../../../tests/cases/marks.json")).unwrap()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn suite(mazes: &Value, per_case: bool, partial_credit: bool) -> PreparedSuite {
    let case = |maze: &Value| {
        let reading = crate::formats::read_with_handout_ends(maze.as_str().unwrap().as_bytes()).unwrap();
        PreparedCase::unnamed(reading.maze).unwrap()
    };
    let marking = if per_case { Marking::PerCase } else { Marking::Rubric };
    let info = SuiteInfo { marking, partial_credit, ..SuiteInfo::default() };
    PreparedSuite { info, cases: items(mazes).map(case).collect(), unfair: Vec::new() }
}

fn run(run: &Value) -> Run {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let ending = match (&run["timeout"], &run["error"]) {
        (Value::Bool(true), _) => Ending::OutOfTime { limit: 1.0 },
        (_, Value::String(_)) => Ending::Error("exit status: 1".to_owned()),
        _ => Ending::Success,
    };
    Run {
        ending,
        answer: text(run) + &text(&run["answer"]),
        other_files: vec![text(&run["other_file"])],
        stdout: text(&run["stdout"]),
        stderr: text(&run["error"]),
        ..Run::default()
    }
}

fn trial(program: &Value, suite: &PreparedSuite) -> Trial {
    let attempts = |runs: &Value| -> Vec<(usize, Attempt)> {
        let runs = (0..suite.cases.len()).map(|case| (case, runs.get(case).unwrap_or(runs)));
        let made = runs.filter(|(_, made)| !made.is_null());
        made.map(|(case, made)| (case, Attempt::judge(run(made), suite.cases[case].expected()))).collect()
    };
    let mut retries = Vec::new();
    for round in items(&program["retries"]) {
        for (case, attempt) in attempts(&round["runs"]) {
            retries.push(Retry {
                case,
                technicalities: serde_json::from_value(round["with"].clone()).unwrap(),
                attempt,
            });
        }
    }
    Trial {
        file: program["file"].as_str().unwrap_or("maze.py").to_owned(),
        python: Python::Given,
        attempts: attempts(&program["runs"]).into_iter().map(|(_, attempt)| attempt).collect(),
        retries,
        reads_input: false,
    }
}

fn assess(suite: &PreparedSuite, trials: Vec<Trial>, accepted: &Technicalities) -> Assessment {
    let submission = Submission {
        program: "student".to_owned(),
        layout: crate::grader::DownloadLayout::Folders,
        owner: "student".to_owned(),
        id: None,
        attachment: None,
        late: false,
        students: Vec::new(),
        files: Default::default(),
        programs: trials.iter().map(|trial| trial.file.clone()).collect(),
        unmarked: None,
        remarks: Vec::new(),
        doubts: Vec::new(),
    };
    let evidence = Evidence { trials, ..Evidence::default() };
    let marker = Marker { scheme: &Scheme::of(suite), evidence: &evidence, chosen: None };
    Assessment::of(&submission, marker, accepted, &Technicalities::new())
}

#[test]
fn runs_give_the_marks_in_the_table() {
    let table = table();
    let mut differences = Vec::new();
    for row in items(&table["rows"]) {
        let mazes = &table["suites"][row["suite"].as_str().unwrap()];
        let suite = suite(mazes, row["per_case"] == true, row["partial_credit"] == true);
        let trials = items(&row["programs"]).map(|program| trial(program, &suite)).collect();
        let assessment = assess(&suite, trials, &serde_json::from_value(row["accept"].clone()).unwrap());
        let (status, doubts) = status(&assessment, PersonsCheck::default());
        let codes: Vec<&str> = doubts.iter().map(|doubt| doubt.kind.code()).collect();
        let got = json!([assessment.marks.unwrap().points, status, codes]);
        if got != json!([row["points"].as_f64(), row["status"], row["doubts"]]) {
            differences.push(format!("{}: {got}", row["name"]));
        }
    }
    assert!(items(&table["rows"]).count() > 50 && differences.is_empty(), "{}", differences.join("\n"));
}

/// What a program's logic gives on each case of the mistake-catching set. `None` is a crash.
type Logic = Vec<Option<Verdict>>;

/// Returns a suite's settings, and a logic that is right on most of its cases.
fn suite_and_logic() -> impl Strategy<Value = (PreparedSuite, Logic)> {
    let mazes = table()["suites"]["complete"].take();
    (any::<[bool; 2]>(), any::<[u8; 6]>()).prop_map(move |([per_case, partial_credit], choices)| {
        let suite = suite(&mazes, per_case, partial_credit);
        let answer = |(case, choice): (&PreparedCase, u8)| match usize::from(choice % 10) {
            other @ 0..4 => Verdict::iter().nth(other),
            _ => Some(case.expected()),
        };
        let logic = suite.cases.iter().zip(choices).map(answer).collect();
        (suite, logic)
    })
}

fn any_technicalities() -> impl Strategy<Value = Technicalities> {
    proptest::sample::subsequence(Vec::from_iter(Technicality::iter()), 0..=6).prop_map(Technicalities::from_iter)
}

/// Returns the trial of a program that has this logic and these technicalities. Its own maze, if any, is `ALIVE`.
fn program(suite: &PreparedSuite, logic: &Logic, has: &Technicalities) -> Trial {
    let runs = |fixed: &Technicalities| -> Value {
        let suffers = |technicality| has.contains(&technicality) && !fixed.contains(&technicality);
        let run = |(case, &verdict): (usize, &Option<Verdict>)| {
            let verdict = if suffers(Technicality::MazePath) { Some(Verdict::Alive) } else { verdict };
            match verdict.map(|verdict| verdict.to_string()) {
                _ if suffers(Technicality::NeverCalled) => json!(""),
                _ if suffers(Technicality::RecursionLimit) && case == 3 => json!({ "error": "RecursionError" }),
                None => json!({ "error": "IndexError" }),
                Some(word) if suffers(Technicality::AnswerElsewhere) => json!({ "stdout": word }),
                Some(word) if suffers(Technicality::AnswerForm) => json!(word.to_lowercase()),
                Some(word) => json!(word),
            }
        };
        logic.iter().enumerate().map(run).collect()
    };
    let (mut fixed, mut retries) = (Technicalities::new(), Vec::new());
    for technicality in TECHNICALITIES_SHOWN_BY_RUNNING.into_iter().filter(|technicality| has.contains(technicality)) {
        fixed.insert(technicality);
        retries.push(json!({ "with": fixed, "runs": runs(&fixed) }));
    }
    trial(&json!({ "runs": runs(&Technicalities::new()), "retries": retries }), suite)
}

fn points(suite: &PreparedSuite, logic: &Logic, has: &Technicalities, accepted: &Technicalities) -> f64 {
    assess(suite, vec![program(suite, logic, has)], accepted).marks.unwrap().points
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn accepting_a_technicality_never_lowers_a_mark(
        (suite, logic) in suite_and_logic(), has in any_technicalities(), accepted in any_technicalities(),
    ) {
        let before = points(&suite, &logic, &has, &accepted);
        for technicality in Technicality::iter() {
            let after = points(&suite, &logic, &has, &(&accepted | &[technicality].into()));
            prop_assert!(after >= before, "{technicality:?} turns {before} into {after}");
        }
    }

    #[test]
    fn a_technicality_never_beats_the_same_logic_without_it(
        (suite, logic) in suite_and_logic(), has in any_technicalities(), accepted in any_technicalities(),
    ) {
        let without = points(&suite, &logic, &Technicalities::new(), &accepted);
        prop_assert!(points(&suite, &logic, &has, &accepted) <= without);
        let all_accepted = &accepted | &(&has - &[Technicality::BeyondHandout].into());
        prop_assert_eq!(points(&suite, &logic, &has, &all_accepted), without);
    }

    #[test]
    fn passing_one_more_case_never_lowers_a_mark(
        (suite, logic) in suite_and_logic(), has in any_technicalities(), accepted in any_technicalities(),
    ) {
        let before = points(&suite, &logic, &has, &accepted);
        for (index, case) in suite.cases.iter().enumerate() {
            let mut better = logic.clone();
            better[index] = Some(case.expected());
            prop_assert!(points(&suite, &better, &has, &accepted) >= before, "case {index}");
        }
    }
}
