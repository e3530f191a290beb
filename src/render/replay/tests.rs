use std::sync::Arc;

use proptest::prelude::*;
use strum::VariantArray;

use super::Method;
use crate::maze::{Cell, Maze, Pos, Size, Verdict};
use crate::render::{Ink, Palette, Shape, glyphs};
use crate::solve::Analysis;
use crate::testing::{mazes_with_any_ends, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_search_names_the_true_verdict_at_its_very_end_and_none_before(maze in mazes_with_any_ends(12)) {
        let analysis = Arc::new(Analysis::of(&maze));
        for method in [Method::Recursion, Method::Queue, Method::AStar, Method::HandOnWall] {
            let replay = method.replay(analysis.clone());
            prop_assert_eq!(replay.part_count() == 0, maze.get(maze.ends().entrance) == Cell::Wall);
            for index in 0..replay.part_count() {
                let mut part = replay.load(index);
                for step in (0..=part.steps()).rev() {
                    part.wind_to(step);
                    let caption = part.caption();
                    let words = caption.heading + &caption.text;
                    let is_end = index + 1 == replay.part_count() && step == part.steps();
                    for verdict in [Verdict::Alive, Verdict::Dead, Verdict::Stuck] {
                        let is_due = is_end && verdict == analysis.verdict();
                        prop_assert_eq!(words.contains(&verdict.to_string()), is_due, "{}", words);
                    }
                }
            }
        }
    }

    #[test]
    fn every_method_has_words_that_name_no_verdict(maze in mazes_with_any_ends(8)) {
        let analysis = Arc::new(Analysis::of(&maze));
        for method in Method::VARIANTS {
            let replay = method.replay(analysis.clone());
            for index in 0..replay.part_count() {
                let mut part = replay.load(index);
                part.wind_to(part.steps());
                let words = part.caption().heading + &part.text_without_verdict();
                prop_assert!(!["ALIVE", "DEAD", "STUCK"].iter().any(|verdict| words.contains(verdict)), "{}", words);
            }
        }
    }
}

#[test]
fn the_ring_of_a_fallen_minotaur_shows_from_afar_and_is_in_the_legend_only_then() {
    let maze = crate::read(b"#####\n  M  \n#####\n").unwrap().maze;
    let replay = Method::Pours.replay(Arc::new(Analysis::of(&maze)));
    for (index, has_fallen) in [false, false, true, true].into_iter().enumerate() {
        let mut part = replay.load(index);
        part.wind_to(part.steps());
        let shapes = glyphs(&part.scene(), Palette::Light, &maze.size().area(), 2.0);
        assert_eq!(matches!(shapes[..], [Shape::Ring { .. }]), has_fallen);
        assert_eq!(part.caption().legend.iter().any(|&(ink, _)| ink == Ink::Fallen), has_fallen);
    }
}

#[test]
fn the_fill_shows_its_depth_and_where_python_stops() {
    let size = Size::new(1200, 3).unwrap();
    let maze = Maze::from_fn(size, |pos| if pos.row == 1 { Cell::Corridor } else { Cell::Wall });
    let mut part = Method::Recursion.replay(Arc::new(Analysis::of(&maze))).load(0);
    part.wind_to(998);
    assert_eq!(part.caption().heading, "Recursion: step 998 of 1,200, depth 998");
    assert!(!part.caption().text.contains("Python"));
    part.wind_to(1200);
    assert!(part.caption().text.ends_with("ALIVE. Python's limit of 1,000 calls stops it at step 999."));
    let fills = part.scene().fills;
    let ink_at = |col| fills.iter().find(|(_, cells)| cells.get(Pos::new(1, col))).unwrap().0;
    assert_eq!([998, 999].map(ink_at), [Ink::Safe, Ink::Late]);
}
