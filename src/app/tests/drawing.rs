mod digging;

use egui::{MouseWheelSource, MouseWheelUnit, TouchPhase, vec2};

use super::*;
use crate::render::Ink;

#[test]
fn a_minotaur_on_the_route_turns_the_verdict_and_undo_turns_it_back() {
    let mut window = Window::new();
    window.shows_verdict(Verdict::Alive);
    window.make_dead();
    window.says("Every route to the exit passes the minotaur at row 1, column 5.");
    assert_eq!(window.app().title, "The handout's example * - Mazewright");
    window.chord(CTRL, Key::Z);
    window.shows_verdict(Verdict::Alive);
    assert_eq!(window.app().title, "The handout's example - Mazewright");
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    window.shows_verdict(Verdict::Dead);
}

#[test]
fn a_drag_inside_one_frame_makes_a_wall_without_gaps() {
    let mut window = Window::new();
    window.chord(CTRL, Key::N);
    window.click("Empty box");
    window.click("Create");
    window.drag(PointerButton::Primary, (0, 3), (20, 12));
    window.shows_verdict(Verdict::Stuck);
    window.drag(PointerButton::Secondary, (10, 0), (10, 20));
    window.shows_verdict(Verdict::Alive);
    window.says("The border and the ends are locked");
    assert_eq!(window.cell(10, 0), Cell::Wall);
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_a_trackpad_pans() {
    let mut window = Window::new();
    let (pointer, scale) = (window.at((3, 7)), window.app().maze.canvas.view.scale());
    let scroll = |unit, delta, source| Event::MouseWheel {
        unit,
        delta,
        source,
        phase: TouchPhase::Move,
        modifiers: Modifiers::NONE,
    };
    window.send([Event::PointerMoved(pointer), scroll(MouseWheelUnit::Line, vec2(0.0, 2.0), MouseWheelSource::Wheel)]);
    assert!(window.app().maze.canvas.view.scale() > scale && window.at((3, 7)).distance(pointer) < 1.5);
    window.send([scroll(MouseWheelUnit::Point, vec2(30.0, 0.0), MouseWheelSource::Trackpad)]);
    assert!(window.at((3, 7)).distance(pointer + vec2(30.0, 0.0)) < 1.5);
    window.chord(CTRL, Key::Num0);
    assert_eq!(window.at((3, 7)), pointer);
}

#[test]
fn the_replay_steps_through_a_dead_solve_and_an_edit_ends_it() {
    let mut window = Window::new();
    window.make_dead();
    window.key(Key::Period);
    window.until(|window| !window.app().maze.evidence.player.is_playing());
    window.says("The exit is still dry, but the paint touches a minotaur");
    window.key(Key::P);
    window.until(|window| !window.app().maze.evidence.player.is_playing());
    window.says("Pour 4: flood_fill(maze, 1, 0, 0, 1)");
    window.says("Only now does it reach the exit: DEAD");
    window.key(Key::Comma);
    window.says("Pour 3: flood_fill(maze, 1, 0, 2, 0)");
    window.paint((1, 6));
    assert_eq!(window.app().maze.evidence.player.position(), None);
}

#[test]
fn a_layer_can_be_switched_off() {
    let mut window = Window::new();
    let shown = |window: &Window| window.scene().fills.iter().any(|fill| fill.0 == Ink::Safe);
    assert!(shown(&window));
    window.click("Safe ground");
    assert!(!shown(&window));
}

#[test]
fn the_keyboard_alone_can_draw() {
    let mut window = Window::new();
    for key in [Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    assert_eq!(window.cell(1, 2), Cell::Wall);
    for key in [Key::Delete, Key::ArrowRight, Key::L, Key::Enter, Key::ArrowRight, Key::ArrowRight, Key::Enter] {
        window.key(key);
    }
    assert_eq!(window.app().editor.maze().row_text(1), "   ###    #");
}

#[test]
fn text_from_the_clipboard_is_pasted_at_the_pointer() {
    let mut window = Window::new();
    window.send([Event::PointerMoved(window.at((1, 3)))]);
    window.send([Event::Paste("M#\r\n".to_owned())]);
    assert_eq!(window.app().editor.maze().row_text(1), "   M#     #");
    window.send([Event::Paste("hello".to_owned())]);
    window.says("The clipboard holds no maze");
}

#[test]
fn a_paste_brings_one_minotaur_and_says_so() {
    let mut window = Window::new();
    window.send([Event::PointerMoved(window.at((1, 3)))]);
    window.send([Event::Paste("M M".to_owned())]);
    assert_eq!(window.app().editor.maze().minotaurs().positions().collect::<Vec<_>>(), [Pos::new(1, 3)]);
    window.says("Left out 1 minotaur");
}

#[test]
fn keys_change_no_cell_while_another_screen_is_on_show() {
    let mut window = Window::new();
    window.chord(CTRL, Key::A);
    window.key(Key::F4);
    window.key(Key::Delete);
    window.chord(CTRL, Key::Num3);
    window.send([Event::Paste("###".to_owned())]);
    assert_eq!(window.app().editor.maze().to_string(), HANDOUT);
}

#[test]
fn a_stroke_that_ends_the_replay_stays_under_the_pointer() {
    let mut window = Window::new();
    window.key(Key::End);
    let pos = window.at((9, 1));
    let press = Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, modifiers: Modifiers::NONE };
    window.send([Event::PointerMoved(pos), press]);
    assert_eq!(window.app().maze.evidence.player.position(), None);
    assert_eq!(window.at((9, 1)), pos);
}
