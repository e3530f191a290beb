use super::*;
use crate::maze::{Case, Visibility};
use crate::suite::Suite;

/// Opens a suite of three mazes of one size. Each is named after its verdict.
fn suite(second: Visibility) -> Window {
    let case = |name: &str, middle: char| {
        Case::new(name, crate::read(format!("#####\n  {middle}  \n#####\n").as_bytes()).unwrap().maze)
    };
    let mut cases = vec![case("is-alive", ' '), case("is-dead", 'M'), case("is-stuck", '#')];
    cases[1].details.visibility = second;
    let mut window = Window::new();
    let opened = crate::editor::Opened::of_new_suite(Suite { cases, ..Suite::default() });
    window.harness.state_mut().replace_document(opened);
    window.settle();
    window
}

#[track_caller]
fn asks_about(window: &Window, place: &str) {
    window.says(place);
    window.says("ALIVE, DEAD or STUCK?");
    window.says("Entrance and exit");
    assert!(!window.has("is-") && !window.has("Safe ground") && !window.has("Barrier"), "{}", window.text());
}

fn go_on(window: &mut Window) {
    window.key(Key::PageDown);
    window.until(|window| !window.app().maze.evidence.player.is_playing());
}

#[test]
fn one_button_goes_through_a_whole_suite_and_no_verdict_comes_early() {
    let mut window = suite(Visibility::Visible);
    window.click("Present");
    for (number, verdict, pours) in [(1, Verdict::Alive, 1), (2, Verdict::Dead, 4), (3, Verdict::Stuck, 1)] {
        asks_about(&window, &format!("Maze {number} of 3"));
        for pour in 1..=pours {
            go_on(&mut window);
            window.says(&format!("Pour {pour}: flood_fill(maze, 1, 0, "));
            window.says("1 paint");
            assert!(!window.has(&verdict.to_string()) && !window.has("is-"), "{}", window.text());
        }
        go_on(&mut window);
        window.shows_verdict(verdict);
        window.says(&format!("is-{}", verdict.to_string().to_lowercase()));
        window.says("Safe ground");
        go_on(&mut window);
    }
    window.shows_verdict(Verdict::Stuck);
    window.key(Key::Home);
    window.key(Key::PageUp);
    window.shows_verdict(Verdict::Dead);
}

#[test]
fn going_back_shows_no_verdict_that_the_room_has_not_seen() {
    let mut window = suite(Visibility::Visible);
    window.click("Case is-dead");
    window.key(Key::F11);
    asks_about(&window, "Maze 2 of 3");
    assert_eq!(window.app().title, "Presentation * - Mazewright");
    window.key(Key::PageUp);
    asks_about(&window, "Maze 1 of 3");
}

#[test]
fn a_held_button_counts_once() {
    let mut window = suite(Visibility::Visible);
    window.key(Key::F11);
    for _ in 0..6 {
        window.harness.key_down(Key::PageDown);
        window.settle();
    }
    window.says("Maze 1 of 3");
    window.says("Pour 1");
}

#[test]
fn hidden_cases_are_left_out_unless_the_presenter_asks_for_them() {
    let mut window = suite(Visibility::AfterDueDate);
    window.click("Case is-dead");
    window.key(Key::F11);
    window.key(Key::Enter);
    asks_about(&window, "Maze 2 of 2");
    assert_eq!(window.app().editor.document.case().details.name, "is-stuck");
    window.key(Key::PageUp);
    assert_eq!(window.app().editor.document.case().details.name, "is-alive");
    window.key(Key::Escape);
    window.key(Key::F11);
    window.click("Show every case");
    asks_about(&window, "Maze 1 of 3");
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
