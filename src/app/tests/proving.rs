use super::*;
use crate::generate::Recipe;

/// A large maze whose minotaur stands right before the exit.
fn dead_at_the_exit() -> Window {
    let mut maze = Recipe::new(150, 150).generate().unwrap();
    maze.set(Pos::new(299, 299), Cell::Minotaur);
    Window::on("maze.txt", &maze.to_string())
}

#[test]
fn one_key_hides_every_layer_and_brings_them_back() {
    let mut window = Window::on("maze.txt", "#####\n  M  \n#####\n");
    window.click("Safe ground");
    let fills = window.scene().fills.len();
    window.key(Key::A);
    let scene = window.scene();
    assert!(scene.fills.is_empty() && scene.route.is_none() && scene.barrier.is_none());
    assert!(!window.has("Barrier"));
    window.key(Key::A);
    assert!(window.scene().barrier.is_some() && window.scene().fills.len() == fills);
    window.says("Route past the minotaur");
}

#[test]
fn a_message_stays_clear_of_the_replays_caption() {
    let mut window = Window::new();
    window.key(Key::Period);
    window.run("Copy the Python matrix");
    let message = window.harness.get_by_label_contains("Copied the matrix").rect();
    assert!(window.app().maze.canvas.view.rect.contains_rect(message));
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
fn the_inset_stands_beside_the_maze_when_there_is_room() {
    let mut window = Window::on("maze.txt", include_str!("../../../mazes/rooms-150x150-dead.txt"));
    for size in [[1024.0, 640.0], [1200.0, 780.0], [1920.0, 1080.0], [900.0, 1200.0]] {
        window.harness.set_size(size.into());
        window.settle();
        let view = &window.app().maze.canvas.view;
        let maze = view.rect_of(&window.app().editor.maze().size().area());
        let inset = window.harness.get_by_label("The deciding spot").rect();
        assert!(view.rect.contains_rect(maze.union(inset)) && !inset.intersects(maze), "{size:?}: {inset} on {maze}");
    }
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
