//! What is said about a solve: its sentences, findings and counts.

use super::*;
use crate::maze::{Ends, Maze, Pos, Size, Verdict};

/// A maze with exactly these rows and the handout's ends.
fn maze(rows: &[&str]) -> Maze {
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    Maze::from_fn(size, |pos| crate::Cell::from_symbol(rows[pos.row].as_bytes()[pos.col]).unwrap())
}

/// One row between two walls.
fn corridor(row: &str) -> Maze {
    let wall = "#".repeat(row.len());
    maze(&[&wall, row, &wall])
}

/// Its exit needs more sweeps than the handout allows.
fn too_winding() -> Maze {
    crate::read(include_bytes!("../../tests/cases/rules/sweep-limit.txt")).unwrap().maze
}

#[test]
fn each_verdict_has_its_reason() {
    for (maze, words) in [
        (corridor("     "), "a route of 4 moves leads out"),
        (maze(&["##M##", "     ", "#####"]), "without meeting the minotaur"),
        (maze(&["#MM##", "     ", "#####"]), "without meeting a minotaur"),
        (corridor("  M  "), "Every route to the exit passes the minotaur at row 1, column 2."),
        (corridor("    M"), "Every route meets the minotaur that stands on the exit, at row 1, column 4."),
        (maze(&["##M##", "  M  ", "#####"]), "Every route to the exit passes the minotaur at row 1, column 2."),
        (maze(&["# M #", "  M  ", "#####"]), "Every route to the exit passes one of 2 minotaurs. One is at"),
        (maze(&["  M  ", "  M  ", "  M  "]), "passes one of 3 minotaurs"),
        (maze(&["#M###", "   M ", "#####"]), "Every route to the exit passes the minotaur at row 1, column 3."),
        (corridor(" M M "), "Every route meets at least 2."),
        (corridor("#    "), "A wall stands on the entrance"),
        (corridor("    #"), "A wall stands on the exit, at row 1, column 4; the paint stops after 4 cells"),
        (corridor(" M # "), "Even through minotaurs, the paint stops after 3 cells"),
        (corridor("  #  "), "Walls block every route to the exit. The paint stops after 2 cells"),
    ] {
        let why = Analysis::of(&maze).why;
        assert!(why.contains(words), "{why}");
    }
}

#[test]
fn a_caption_tells_what_follows_only_once_the_pour_is_finished() {
    let solution = solve(&corridor(" MM  "));
    assert_eq!(caption(&solution, 0, false), "Paint spreads from the entrance through the corridors.");
    assert!(caption(&solution, 0, true).ends_with("but the paint touches a minotaur."));
    assert!(caption(&solution, 2, true).ends_with("removes the 2 minotaurs."));
    assert_eq!(
        caption(&solution, 3, true),
        "Paint spreads again, now through where the 2 minotaurs stood. Only now does it reach the exit: DEAD."
    );
}

#[test]
fn the_last_sweep_caption_judges_the_handouts_answer() {
    let at_end_of = |maze: &Maze, index: usize| {
        let swept = SweptSolve::of(maze);
        sweep_caption(&swept, index, swept.pours[index].waves(), &Fairness::of(maze))
    };
    assert_eq!(at_end_of(&corridor("  M  "), 0), "Further sweeps change nothing.");
    assert!(at_end_of(&corridor("  M  "), 3).ends_with("answers DEAD, which is right."));
    assert_eq!(
        at_end_of(&too_winding(), 0),
        "The handout stops here. The handout's program answers STUCK, but the maze is ALIVE."
    );
}

#[test]
fn the_handout_skips_the_pours_that_have_nothing_to_do() {
    for (row, pours, answer) in
        [("  #M ", 1, Verdict::Stuck), ("M    ", 2, Verdict::Dead), ("#    ", 0, Verdict::Stuck)]
    {
        let swept = SweptSolve::of(&corridor(row));
        assert_eq!((swept.pours.len(), swept.answer), (pours, answer), "{row}");
    }
}

#[test]
fn each_finding_has_its_own_cause() {
    let moved = corridor("     ").with_ends(Ends { entrance: Pos::new(1, 1), exit: Pos::new(1, 4) });
    for (maze, codes) in [
        (corridor("  M  "), ""),
        (too_winding(), "sweep-limit"),
        (maze(&["##M##", "     ", "#####"]), "passes-in-front"),
        (corridor(" M M "), "several-minotaurs"),
        (corridor("M    "), "blocked-end"),
        (corridor("    M"), "blocked-end"),
        (moved, "moved-ends"),
    ] {
        assert_eq!(Fairness::of(&maze).codes(), codes, "{maze:?}");
    }
}

#[test]
fn late_cells_are_those_that_the_handouts_pour_leaves_dry() {
    let maze = too_winding();
    let analysis = Analysis::of(&maze);
    let swept = SweptSolve::of(&maze);
    let left_dry = analysis.safe.without(&swept.pours[0].frame().ones);
    assert!(!left_dry.is_empty());
    assert_eq!(*analysis.fairness.late, left_dry);
}

#[test]
fn the_layers_count_their_cells() {
    let analysis = Analysis::of(&corridor("  M  M # M "));
    assert_eq!([0, 1, 2, 3].map(|round| analysis.solution.added_in(round)), [2, 3, 2, 0]);
    assert_eq!(analysis.rounds_past(), 2);
    assert_eq!(analysis.unreached_count, 2, "a minotaur is not ground");
}

#[test]
fn a_wave_of_a_pour_is_one_move_further_from_the_entrance() {
    let analysis = Analysis::of(&maze(&["# ##", "    ", "####"]));
    let mut pour = Pour::of_stage(&analysis.maze, &analysis.solution, &analysis.round_cells, 0);
    pour.wind_to(3);
    assert_eq!(pour.front().collect::<Vec<_>>(), [Pos::new(0, 1), Pos::new(1, 2)]);
    assert_eq!((pour.cells_changed(), pour.waves()), (4, 4));
}

#[test]
fn with_a_wall_on_the_entrance_every_region_is_sealed() {
    assert_eq!(Statistics::of(&corridor("# #  ")).sealed_regions, 2);
}

#[test]
fn a_crossing_is_a_junction() {
    assert_eq!(Statistics::of(&maze(&["## ##", "     ", "## ##"])).junctions, 1);
}

#[test]
fn the_longer_side_sets_the_number_of_sweeps() {
    assert_eq!(sweeps_allowed(Size::new(9, 4).unwrap()), 9);
    assert_eq!(sweeps_allowed(Size::new(4, 9).unwrap()), 9);
}
