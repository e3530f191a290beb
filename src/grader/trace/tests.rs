//! Tests the diagnosis on made-up recordings, without running Python.

use std::convert::Infallible;

use serde_json::{Value, json};

use super::recording::{CellSymbol, MatrixSnapshot};
use super::{FaultStage, PastedPour, Trace, diagnosis::diagnose};
use crate::grader::marking::Attempt;
use crate::grader::runner::{Ending, Run};
use crate::maze::Pos;
use crate::render::Ink;
use crate::suite::PreparedCase;

/// In these mazes and matrices, `/` separates rows and `.` is paint.
const ALIVE: &str = "#####/    #/### #/#    /#####";
const POURED: &str = "#####/....#/###.#/#..../#####";
const SHORT: &str = "#####/....#/### #/#    /#####";
const HANDOUT: [(&str, i64); 4] = [("row", 1), ("column", 0), ("source", 0), ("dest", 1)];

/// What the pretend program answers: unchanged, with a true matrix, and with a true fill.
struct Answers {
    own: &'static str,
    true_matrix: &'static str,
    true_fill: &'static str,
}

const NOTHING_HELPS: Answers = Answers { own: "STUCK", true_matrix: "STUCK", true_fill: "STUCK" };
const FILL_HELPS: Answers = Answers { true_fill: "ALIVE", ..NOTHING_HELPS };

fn matrix(text: &str) -> MatrixSnapshot {
    let rows: Vec<&[u8]> = text.split('/').map(str::as_bytes).collect();
    let number = |pos: Pos| b"# .M".iter().position(|&cell| cell == rows[pos.row][pos.col]).unwrap() as i64 - 1;
    MatrixSnapshot::from_fn(rows.len(), rows[0].len(), |pos| CellSymbol::Number(number(pos)))
}

fn pour(arguments: &[(&str, i64)], before: &str, after: &str) -> Vec<Value> {
    vec![
        json!({"event": "fill"}),
        json!({"event": "call", "line": 7, "arguments": arguments, "before": matrix(before)}),
        json!({"event": "end", "after": matrix(after), "listed": [], "is_finished": true, "returned": "nothing"}),
    ]
}

fn check(maze: &str, events: &[Value], answers: Answers) -> Trace {
    let maze = crate::read(maze.replace('/', "\n").as_bytes()).unwrap().maze;
    let case = PreparedCase::unnamed(maze).unwrap();
    let Ok(trace) = diagnose(&case, |case, substitution, _| {
        let answer = match (&substitution.fill, substitution.matrices.is_empty()) {
            (Some(_), _) => answers.true_fill,
            (None, false) => answers.true_matrix,
            (None, true) => answers.own,
        };
        let ending = if answer.is_empty() { Ending::Error("exit status: 1".to_owned()) } else { Ending::Success };
        let findings = events.iter().map(|event| format!("{event}\n")).collect();
        let run = Run { answer: answer.to_owned(), ending, findings, ..Run::default() };
        Ok::<_, Infallible>(Attempt::judge(run, case.expected()))
    });
    trace
}

#[test]
fn a_pour_that_stops_short_is_pointed_at_where_it_stops() {
    let trace = check(ALIVE, &pour(&HANDOUT, ALIVE, SHORT), FILL_HELPS);
    assert_eq!((trace.stage, trace.cell), (FaultStage::Fill, Some([2, 3])));
    assert!(trace.message.contains("the cell above it is painted"), "{}", trace.message);
    assert_eq!((trace.pours[0].painted.count(), trace.pours[0].missed.count()), (4, 5));
}

#[test]
fn a_guess_that_a_true_fill_does_not_confirm_is_not_stated() {
    assert_eq!(check(ALIVE, &pour(&HANDOUT, ALIVE, SHORT), NOTHING_HELPS).stage, FaultStage::Unknown);
    let misses_a_dead_end = "#####/....#/###.#/#  ../#####";
    assert_eq!(check(ALIVE, &pour(&HANDOUT, ALIVE, misses_a_dead_end), NOTHING_HELPS).stage, FaultStage::Decide);
}

#[test]
fn right_pours_leave_the_decision_in_any_order_of_arguments() {
    let others = [[("x", 0), ("y", 1), ("a", 0), ("b", 1)], [("new", 1), ("old", 0), ("r", 1), ("c", 0)]];
    for arguments in [HANDOUT].iter().chain(&others) {
        let trace = check(ALIVE, &pour(arguments, ALIVE, POURED), FILL_HELPS);
        assert_eq!((trace.stage, trace.line), (FaultStage::Decide, Some(7)), "{arguments:?}");
        assert_eq!((trace.pours[0].start, trace.pours[0].title().as_str()), (Some([1, 0]), "1 over 0"));
    }
}

#[test]
fn a_padded_matrix_is_no_misreading() {
    let padded = |text: &str| format!("#######/#{}#/#######", text.replace('/', "#/#"));
    let arguments = [("row", 2), ("column", 1), ("source", 0), ("dest", 1)];
    let trace = check(ALIVE, &pour(&arguments, &padded(ALIVE), &padded(SHORT)), FILL_HELPS);
    assert_eq!((trace.stage, trace.cell), (FaultStage::Fill, Some([2, 3])));
}

#[test]
fn a_wrong_cell_comes_before_all_that_follows_from_it() {
    let events = pour(&HANDOUT, "#####/    #/#####/#    /#####", "#####/....#/#####/#    /#####");
    let trace = check(ALIVE, &events, Answers { true_matrix: "ALIVE", ..NOTHING_HELPS });
    assert_eq!((trace.stage, trace.cell), (FaultStage::Read, Some([2, 3])));
}

#[test]
fn a_minotaur_loaded_as_corridor_is_a_fault_only_if_the_program_never_knows_of_it() {
    let events = pour(&HANDOUT, ALIVE, POURED);
    let blind = Answers { own: "ALIVE", true_matrix: "DEAD", true_fill: "ALIVE" };
    assert_eq!(check("#####/  M #/### #/#    /#####", &events, blind).stage, FaultStage::Read);
    let timid = Answers { own: "DEAD", true_matrix: "ALIVE", true_fill: "DEAD" };
    assert_eq!(check("#####/    #/### #/#M   /#####", &events, timid).stage, FaultStage::Decide);
}

#[test]
fn with_no_fill_a_crash_is_named_and_no_stage_is_guessed() {
    let crash = json!({"event": "crash", "error": "KeyError: 'M'", "file": null, "line": 3});
    let trace = check(ALIVE, &[crash], Answers { own: "", true_matrix: "", true_fill: "" });
    assert_eq!((trace.stage, trace.line), (FaultStage::Unknown, Some(3)));
    assert!(trace.message.contains("no function named flood_fill") && trace.message.contains("KeyError"));
}

#[test]
fn a_stored_trace_draws_its_missed_cells() {
    let stored = serde_json::to_string(&check(ALIVE, &pour(&HANDOUT, ALIVE, SHORT), FILL_HELPS)).unwrap();
    let (scene, _) = serde_json::from_str::<Trace>(&stored).unwrap().still().unwrap();
    let (_, missed) = scene.marks.iter().find(|(ink, _)| *ink == Ink::Missed).unwrap();
    assert_eq!((missed.count(), missed.get(Pos::new(3, 4))), (5, true));
}

#[test]
fn a_pasted_matrix_keeps_its_paint() {
    let pasted = PastedPour::read("[[-1, -1, -1, -1], [1, 0, -1, -1], [-1, 0, -1, 1], [-1, -1, -1, -1]]").unwrap();
    let size = pasted.maze.size();
    assert_eq!(Vec::from_iter(pasted.pour.missed.positions(size)), [Pos::new(1, 1), Pos::new(2, 1)]);
    assert_eq!(Vec::from_iter(pasted.pour.extra.positions(size)), [Pos::new(2, 3)]);
    assert!(PastedPour::read("[[-1, -1, -1], [0, 0, 0], [-1, -1, -1]]").is_none());
}
