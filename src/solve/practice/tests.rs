use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::Standing::{NotShownYet, RuledOut, Shown};
use super::*;
use crate::maze::{Cell, Matrix, Size};
use crate::solve::{flood_fill, solve};
use crate::testing::{mazes_with_any_ends, seeded};

/// Returns a maze of one corridor after these pours, each of which is the digit of a colour.
fn poured(corridor: &str, colours: &str) -> Practice {
    let maze = Maze::from_fn(Size::new(corridor.len(), 3).unwrap(), |pos| match corridor.as_bytes()[pos.col] {
        b' ' if pos.row == 1 => Cell::Corridor,
        b'M' if pos.row == 1 => Cell::Minotaur,
        _ => Cell::Wall,
    });
    let mut practice = Practice::new(&maze);
    for digit in colours.bytes() {
        practice.pour(Pos::new(1, 0), Practice::COLOURS[usize::from(digit - b'0')]).unwrap();
    }
    practice
}

#[test]
fn a_verdict_is_confirmed_only_once_the_pours_show_it() {
    for (corridor, colours, alive_dead_stuck) in [
        ("     ", "", [NotShownYet, NotShownYet, NotShownYet]),
        ("     ", "1", [Shown, RuledOut, RuledOut]),
        ("     ", "20", [Shown, RuledOut, RuledOut]),
        ("  #  ", "1", [RuledOut, RuledOut, Shown]),
        ("#    ", "", [RuledOut, RuledOut, Shown]),
        ("  M  ", "1", [RuledOut, NotShownYet, NotShownYet]),
        ("  M  ", "120", [RuledOut, NotShownYet, NotShownYet]),
        ("  M  ", "1201", [RuledOut, Shown, RuledOut]),
        ("  M  ", "201", [RuledOut, Shown, RuledOut]),
        ("  M  ", "1010", [RuledOut, NotShownYet, NotShownYet]),
        ("    M", "2", [RuledOut, NotShownYet, NotShownYet]),
        ("    M", "21", [RuledOut, Shown, RuledOut]),
        ("M    ", "01", [RuledOut, Shown, RuledOut]),
        (" M # ", "120", [RuledOut, NotShownYet, NotShownYet]),
        (" M # ", "1201", [RuledOut, RuledOut, Shown]),
        (" M M ", "1201", [RuledOut, NotShownYet, NotShownYet]),
    ] {
        let practice = poured(corridor, colours);
        let standings = [Verdict::Alive, Verdict::Dead, Verdict::Stuck].map(|named| practice.judge(named).standing);
        assert_eq!(standings, alive_dead_stuck, "{corridor:?} after {colours}");
    }
}

#[test]
fn a_refused_pour_does_not_count() {
    let entrance = Pos::new(1, 0);
    for (corridor, at, colour, refusal) in [
        ("  M  ", Pos::new(1, 2), Value::Paint, RefusedPour::NotAtEntrance(entrance)),
        ("  M  ", entrance, Value::Corridor, RefusedPour::SameColour(Value::Corridor)),
        ("#    ", entrance, Value::Paint, RefusedPour::WallOnEntrance),
    ] {
        let mut practice = poured(corridor, "");
        assert_eq!((practice.pour(at, colour).err(), practice.stages().len()), (Some(refusal), 0));
    }
}

#[test]
fn each_hint_is_about_the_next_step_and_is_the_same_whatever_lies_behind_the_minotaur() {
    for (colours, plainest) in [
        ("", "any colour"),
        ("1", "minotaur's colour"),
        ("10", "minotaur's colour"),
        ("12", "no trace"),
        ("121", "look like one"),
        ("120", "first pour"),
    ] {
        let (dead, stuck) = (poured(" M   ", colours), poured(" M # ", colours));
        assert!(dead.hints().last().unwrap().contains(plainest), "{colours}");
        assert_eq!((dead.hints(), dead.last_result()), (stuck.hints(), stuck.last_result()));
        assert!(Verdict::iter().all(|named| dead.judge(named) == stuck.judge(named)));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_pours_match_the_plain_bucket_and_never_mislead(
        maze in mazes_with_any_ends(9),
        colours in prop::collection::vec(prop::sample::select(&Practice::COLOURS[..]), 0..12),
    ) {
        let (mut practice, mut matrix) = (Practice::new(&maze), Matrix::from(&maze));
        let (entrance, verdict) = (maze.ends().entrance, solve(&maze).verdict());
        for dest in colours {
            let Ok(mut pour) = practice.pour(entrance, dest) else { continue };
            let cells = flood_fill(&mut matrix, entrance.row, entrance.col, pour.stage().source, dest);
            pour.wind_to(usize::MAX);
            prop_assert_eq!((pour.stage().cells, pour.frame()), (cells, practice.matrix()));
            prop_assert!(maze.size().positions().all(|pos| matrix.get(pos) == Some(pour.frame().value(&maze, pos))));
            for named in Verdict::iter() {
                prop_assert_ne!(practice.judge(named).standing, if named == verdict { RuledOut } else { Shown });
            }
        }
    }

    #[test]
    fn the_pours_of_the_solve_always_show_the_verdict(maze in mazes_with_any_ends(9)) {
        let (mut practice, solution) = (Practice::new(&maze), solve(&maze));
        for stage in solution.stages() {
            prop_assert_eq!(practice.pour(maze.ends().entrance, stage.dest).unwrap().stage(), stage);
        }
        prop_assert_eq!(practice.judge(solution.verdict()).standing, Shown);
    }
}
