use super::*;
use crate::generate::Recipe;
use crate::render::{Distance, Ink, Palette, Texels};

/// A large maze whose minotaur stands right before the exit.
fn dead_at_the_exit() -> Window {
    let mut maze = Recipe::new(150, 150).generate().unwrap();
    maze.set(Pos::new(299, 299), Cell::Minotaur);
    Window::on("maze.txt", &maze.to_string())
}

#[test]
fn from_afar_only_the_barrier_is_dark_and_nothing_is_green() {
    let window = Window::on("maze.txt", include_str!("../../../mazes/rooms-150x150-dead.txt"));
    let scene = window.scene();
    let size = scene.maze.size();
    let colours = Texels::of(&scene, Palette::Light, &size.area(), 0, Distance::Distant).colours;
    let barrier = scene.barrier.unwrap();
    for (pos, colour) in size.positions().zip(colours) {
        assert_eq!(
            colour.0.iter().all(|&channel| channel < 128),
            barrier.get(pos) && scene.maze.get(pos) == Cell::Wall
        );
        assert_ne!(colour, Palette::Light.fill(Ink::Route));
    }
}

#[test]
fn the_route_is_green_only_as_far_as_the_minotaur() {
    let scene = Window::on("maze.txt", "#####\n  M  \n#####\n").scene();
    let columns = |cells: Option<std::sync::Arc<crate::maze::Plane>>| {
        cells.unwrap().positions().map(|pos| pos.col).collect::<Vec<_>>()
    };
    assert_eq!([columns(scene.route), columns(scene.fatal_route)], [[0, 1, 2], [2, 3, 4]]);
}

#[test]
fn a_small_spot_has_an_inset_and_its_link_zooms_there_with_a_minimap() {
    let mut window = dead_at_the_exit();
    assert!(window.has("The deciding spot") && !window.has("Minimap"));
    window.harness.get_by_role(Role::Link).click();
    window.settle();
    let middle = window.app().maze.canvas.view.rect.center();
    assert!(
        window.app().maze.canvas.view.rect.contains(window.at((299, 299)))
            && window.app().maze.canvas.view.scale() >= 16.0
    );
    assert!(!window.has("The deciding spot"));
    window.harness.get_by_role_and_label(Role::Button, "Minimap").click();
    window.settle();
    assert!(window.at((150, 150)).distance(middle) < 2.0);
    assert!(!window.app().editor.document.is_modified());
}

#[test]
fn a_position_in_a_warning_is_a_link() {
    let mut window = Window::on("maze.txt", "#####\n    #\n#####\n");
    window.harness.get_all_by_label("Go to row 1, column 4").last().unwrap().click();
    window.settle();
    assert_eq!(window.text().matches("row 1, column 4").count(), 3, "the reason, the warning and the cursor");
}

#[test]
fn a_key_steps_through_the_flips_and_they_stand_in_for_chokepoints() {
    let mut window = Window::on("maze.txt", "#####\n  #  \n#####\n");
    window.key(Key::C);
    window.says("make it ALIVE");
    window.key(Key::J);
    window.says("Opening this wall makes the maze ALIVE.");
    window.key(Key::Delete);
    window.shows_verdict(Verdict::Alive);
}

#[test]
fn a_presentation_holds_the_verdict_back_until_the_end() {
    let mut window = Window::new();
    window.make_dead();
    let maze = window.app().editor.maze().clone();
    window.key(Key::F11);
    window.says("ALIVE, DEAD or STUCK?");
    assert!(!window.has("File") && !window.has("Barrier"));
    for pour in 1..=4 {
        window.key(Key::PageDown);
        window.says(&format!("Pour {pour}"));
        assert!(!window.has("DEAD") && !window.has("of 4"));
        window.until(|window| !window.app().maze.evidence.player.is_playing());
    }
    window.key(Key::PageDown);
    window.shows_verdict(Verdict::Dead);
    window.key(Key::PageUp);
    window.says("Pour 4");
    window.paint((1, 1));
    window.key(Key::Escape);
    window.says("Barrier");
    assert_eq!(*window.app().editor.maze(), maze);
}
