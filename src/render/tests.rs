//! What a maze looks like from near and from afar.

use std::sync::Arc;

use proptest::prelude::*;

use super::replay::Method;
use super::{Distance, Ink, Layers, Palette, Rgb, Scene, Shape, Texels, glyphs};
use crate::maze::{Cell, Maze, Pos};
use crate::solve::Analysis;
use crate::testing::{mazes_with_any_ends, seeded};

fn large_dead_maze() -> Analysis {
    Analysis::of(&crate::read(include_bytes!("../../mazes/rooms-150x150-dead.txt")).unwrap().maze)
}

fn colours(scene: &Scene, palette: Palette, distance: Distance) -> impl Iterator<Item = (Pos, Rgb)> + use<> {
    let size = scene.maze.size();
    size.positions().zip(Texels::of(scene, palette, &size.area(), 0, distance).colours)
}

fn is_dark(Rgb(channels): Rgb) -> bool {
    channels.iter().all(|&channel| channel < 128)
}

/// Returns the cells that have a cross of the fence.
fn crosses(maze: &Maze) -> Vec<(usize, usize)> {
    let scene = Scene::layered(&Analysis::of(maze), &Layers::default());
    let middle_of_stroke = |shape| match shape {
        Shape::Line { from: [x0, y0], to: [x1, y1], colour, .. }
            if colour == Palette::Dark.mark(Ink::Barrier) && x0 < x1 && y0 > y1 && x1 - x0 < 0.5 =>
        {
            Some((y0 as usize, x0 as usize))
        }
        _ => None,
    };
    glyphs(&scene, Palette::Dark, &maze.size().area(), 20.0).into_iter().filter_map(middle_of_stroke).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn close_up_every_wall_has_one_colour(maze in mazes_with_any_ends(20)) {
        let scene = Scene::layered(&Analysis::of(&maze), &Layers::default());
        for palette in [Palette::Light, Palette::Dark] {
            for (pos, colour) in colours(&scene, palette, Distance::at(6.0)) {
                prop_assert_eq!(colour == palette.fill(Ink::Wall), maze.get(pos) == Cell::Wall);
            }
        }
    }

    #[test]
    fn from_afar_a_wall_fades_into_the_floor_that_it_touches(maze in mazes_with_any_ends(20)) {
        let safe = Analysis::of(&maze).safe;
        let scene = Scene { fills: vec![(Ink::Safe, safe.clone())], ..Scene::plain(&maze) };
        for (pos, colour) in colours(&scene, Palette::Light, Distance::Far).filter(|&(pos, _)| maze.get(pos) == Cell::Wall) {
            let touches = safe.positions().any(|near| near.row.abs_diff(pos.row).max(near.col.abs_diff(pos.col)) == 1);
            let floor = if touches { Ink::Safe } else { Ink::Floor };
            prop_assert_eq!(colour, Palette::Light.faded_wall(floor, Distance::Far.fade()));
        }
    }
}

#[test]
fn the_fence_runs_straight_along_its_wall_and_leaves_the_minotaur_clear() {
    let maze = crate::read(b"#######\n    # #\n# ### #\n#   M  \n#######\n").unwrap().maze;
    assert_eq!(crosses(&maze), [(0, 4), (1, 4), (2, 4), (4, 4)]);
}

#[test]
fn from_afar_only_the_barrier_is_dark_and_the_whole_dead_route_is_drawn() {
    let analysis = large_dead_maze();
    let scene = Scene::layered(&analysis, &Layers::default());
    for palette in [Palette::Light, Palette::Dark] {
        let mut on_route = 0;
        for (pos, colour) in colours(&scene, palette, Distance::Distant) {
            let is_barrier = scene.barrier.as_ref().unwrap().get(pos) && scene.maze.get(pos) == Cell::Wall;
            assert_eq!(is_dark(colour), is_barrier, "{pos}");
            on_route += usize::from(
                [Ink::Route, Ink::FatalRoute, Ink::Minotaur].map(|ink| palette.fill(ink)).contains(&colour),
            );
        }
        assert_eq!(on_route, analysis.route.as_ref().unwrap().cells().count());
    }
}

#[test]
fn from_afar_a_replay_has_no_dark_walls_and_its_second_pour_has_the_minotaurs_colour() {
    let analysis = Arc::new(large_dead_maze());
    let mut part = Method::Pours.replay(analysis.clone()).load(1);
    part.wind_to(part.steps());
    for palette in [Palette::Light, Palette::Dark] {
        for (pos, colour) in colours(&part.scene(), palette, Distance::Distant) {
            assert!(!is_dark(colour), "{pos}");
            assert!(!analysis.safe.get(pos) || colour == palette.fill(Ink::Minotaur), "{pos}");
        }
    }
}

#[test]
fn the_legends_wall_has_the_walls_own_colour_at_every_distance() {
    for palette in [Palette::Light, Palette::Dark, Palette::Print] {
        for distance in [Distance::Close, Distance::Far, Distance::Distant] {
            let shapes = super::swatch(Ink::Wall, palette, 16.0, distance);
            for wanted in [palette.fill(Ink::Wall), palette.faded_wall(Ink::Floor, distance.fade())] {
                let has_it = |shape: &Shape| matches!(shape, Shape::Polygon { colour, .. } if *colour == wanted);
                assert!(shapes.iter().any(has_it), "{palette:?}, {distance:?}");
            }
        }
    }
}
