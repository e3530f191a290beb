//! *Try it yourself*.

use super::*;
use crate::app::command::{Command, listed};
use crate::maze::Value;

const DEAD: &str = include_str!("../../../mazes/dead.txt");
const STUCK: &str = include_str!("../../../mazes/stuck.txt");

impl Window {
    fn pour(&mut self, colour: &str) {
        self.click(colour);
        self.paint((1, 0));
        self.until(|window| !window.app().maze.practice.as_ref().unwrap().is_flowing());
        self.settle();
    }
}

#[test]
fn the_dead_sequence_is_found_by_pouring_and_the_maze_is_unchanged() {
    let mut window = Window::on("maze.txt", DEAD);
    window.click("Try it yourself");
    window.says("row, column, old colour, new colour");
    window.paint((3, 1));
    window.says("That pour does not count");
    assert!(!window.has("flood_fill"));
    window.pour("1 paint");
    window.says("It did not reach the exit");
    window.click("It is DEAD");
    window.says("Not shown yet");
    window.click("Give me a hint");
    window.says("what stopped the paint");
    assert!(!window.has("minotaur's colour"));
    window.pour("2 minotaur");
    window.says("flood_fill(maze, 1, 0, 1, 2)");
    window.pour("1 paint");
    window.chord(CTRL, Key::Z);
    for key in [Key::Num0, Key::Enter, Key::Num1, Key::Enter] {
        window.key(key);
    }
    window.click("It is DEAD");
    window.says("Yes, you have shown that it is DEAD");
    assert_eq!(window.scene().value(Pos::new(11, 20)), Value::Paint);
    let calls = ["0, 1", "1, 2", "2, 0", "0, 1"].map(|colours| format!("flood_fill(maze, 1, 0, {colours})\n"));
    assert_eq!(window.app().maze.practice.as_ref().unwrap().practice.calls(), calls.concat());
    window.click("Start again");
    assert!(!window.has("flood_fill"));
    window.click("Leave");
    window.shows_verdict(Verdict::Dead);
    assert!(!window.app().editor.document.is_modified());
}

#[test]
fn the_window_is_the_same_for_a_dead_maze_and_a_stuck_one() {
    let seen = [("dead_1.txt", DEAD), ("stuck_1.txt", STUCK)].map(|(name, text)| {
        let mut window = Window::on(name, text);
        window.run("start a suite");
        window.key(Key::F9);
        window.click("Try it yourself");
        window.pour("1 paint");
        window.send([Event::PointerMoved(window.at((1, 3))), Event::Paste("##\n##\n".to_owned())]);
        for key in [Key::F4, Key::F11, Key::Escape, Key::J, Key::P, Key::Delete] {
            window.key(key);
        }
        assert_eq!(window.app().editor.maze().to_string(), text);
        assert!(window.scene().barrier.is_none());
        let state = |command: Command| format!("{:?}", window.app().state(command));
        let menus: Vec<String> = listed().iter().map(|listed| state(listed.command)).collect();
        (window.text(), window.app().title.clone(), menus)
    });
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn another_maze_can_be_opened_without_seeing_its_verdict() {
    let mut window = Window::new();
    std::fs::write(window.path("blocked.txt"), "#####\n#    \n#####\n").unwrap();
    window.click("Try it yourself");
    window.pour("1 paint");
    window.chord(CTRL, Key::O);
    window.enter_path("blocked.txt");
    assert_eq!(window.cell(1, 0), Cell::Wall);
    assert!(!window.has("is STUCK.") && !window.has("flood_fill"), "{}", window.text());
    window.click("Leave");
    window.says("so the maze is STUCK.");
}

#[test]
fn the_pours_are_not_shown_until_the_replay_starts() {
    let mut window = Window::on("maze.txt", DEAD);
    let shows_pours = |window: &Window| {
        ["Timeline", "flood_fill"].iter().any(|word| window.has(word))
            || window.harness.output().shapes.iter().any(
                |clipped| matches!(&clipped.shape, egui::Shape::Text(text) if text.galley.text().contains("recolour")),
            )
    };
    assert!(!shows_pours(&window));
    window.key(Key::Period);
    assert!(shows_pours(&window));
    window.key(Key::Escape);
    assert!(!shows_pours(&window));
}

#[test]
fn nothing_that_was_done_before_leaves_a_clue() {
    let boxes = |window: &Window| -> Vec<_> {
        let shapes = window.harness.output().shapes.iter();
        let edge = |shape: &egui::Shape| match shape {
            egui::Shape::Rect(drawn) if drawn.stroke.width > 1.0 => Some((drawn.rect, drawn.stroke)),
            _ => None,
        };
        shapes.filter_map(|clipped| edge(&clipped.shape)).collect()
    };
    for start in [Key::Y, Key::F11] {
        let mut used = Window::on("maze.txt", DEAD);
        used.chord(CTRL, Key::Num3);
        used.shows_verdict(Verdict::Stuck);
        for key in [Key::Plus, Key::Plus, Key::J] {
            used.key(key);
        }
        used.harness.state_mut().shell.notices.error("stuck.txt could not be written.");
        let mut fresh = Window::on("maze.txt", &used.app().editor.maze().to_string());
        let seen = [&mut used, &mut fresh].map(|window| {
            window.key(start);
            (window.text(), boxes(window))
        });
        assert_eq!(seen[0], seen[1], "{start:?}");
    }
}

#[test]
fn a_file_that_is_reloaded_is_not_named_while_the_verdict_is_hidden() {
    for start in [Key::Y, Key::F11] {
        let mut window = Window::on("dead.txt", STUCK);
        window.key(start);
        std::fs::write(window.path("dead.txt"), format!("{DEAD}\n")).unwrap();
        window.until(|window| window.has("Reloaded"));
        assert!(!window.has("dead"), "{}", window.text());
    }
}
