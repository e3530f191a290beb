//! The cards of the Suite screen, and the strip above them.

use egui::vec2;

use super::*;
use crate::maze::Case;
use crate::maze::Visibility::{self, AfterDueDate, Hidden, Visible};
use crate::suite::{Suite, to_ron};

/// Opens a suite of copies of the handout's maze, named `c0`, `c1` and so on.
fn suite_of(visibilities: &[Visibility]) -> Window {
    let maze = crate::read(HANDOUT.as_bytes()).unwrap().maze;
    let mut suite = Suite::default();
    for (index, &visibility) in visibilities.iter().enumerate() {
        suite.cases.push(Case::new(format!("c{index}"), maze.clone()));
        suite.cases[index].details.visibility = visibility;
    }
    Window::on("suite.ron", &String::from_utf8(to_ron(&suite)).unwrap())
}

impl Window {
    fn visibilities(&self) -> Vec<Visibility> {
        self.app().editor.document.suite().cases.iter().map(|case| case.details.visibility).collect()
    }

    fn name_of(&self, case: usize) -> &str {
        &self.app().editor.document.suite().cases[case].details.name
    }

    fn card(&self, name: &str) -> egui::Rect {
        self.harness.get_by_label(&format!("Case {name}")).rect()
    }

    fn shift_click(&mut self, label: &str) {
        self.harness.get_by_label(label).click_modifiers(Modifiers::SHIFT);
        self.settle();
    }

    fn right_click(&mut self, label: &str) {
        self.harness.get_by_label(label).click_secondary();
        self.settle();
    }

    fn type_text(&mut self, text: &str) {
        self.send([Event::Text(text.to_owned())]);
    }
}

#[test]
fn a_third_of_the_course_set_is_public_after_two_clicks() {
    let mut window = Window::new();
    window.key(Key::F4);
    window.click("Make the course-size set");
    assert_eq!(window.app().editor.document.suite().info.name, "Course-size set");
    window.shift_click(&format!("Case {}", window.name_of(5)));
    window.click("Show only these to students");
    assert_eq!(window.visibilities(), [[Visible; 6], [Hidden; 6], [Hidden; 6]].concat());
    window.says("Visible 6");
    window.chord(CTRL, Key::Z);
    assert_eq!(window.visibilities(), [Visible; 18]);
}

#[test]
fn the_eye_changes_only_its_own_case_and_the_filters_follow() {
    let mut window = suite_of(&[Visible, Visible, Hidden, AfterDueDate]);
    window.chord(CTRL, Key::A);
    window.click("Hide c1");
    window.click("Show c2");
    assert_eq!(window.visibilities(), [Visible, Hidden, Visible, AfterDueDate]);
    window.says("4 selected");
    let listed = |window: &Window| [0, 1, 2, 3].map(|case| window.has(&format!("Case c{case}")));
    window.click("Visible 2");
    assert_eq!(listed(&window), [true, false, true, false]);
    window.click("Hidden 2");
    assert_eq!(listed(&window), [false, true, false, true]);
    window.chord(CTRL, Key::A);
    window.click("Show to students");
    assert_eq!(window.visibilities(), [Visible; 4]);
}

#[test]
fn the_menu_works_on_the_selection_or_else_on_the_card_that_was_clicked() {
    let mut window = suite_of(&[Visible, Visible, Visible, AfterDueDate, Visible]);
    window.shift_click("Case c1");
    window.right_click("Case c0");
    window.says("Rename case");
    window.click("Hide from students");
    assert_eq!(window.visibilities(), [Hidden, Hidden, Visible, AfterDueDate, Visible]);
    window.right_click("Case c2");
    window.click("Show only these to students");
    assert_eq!(window.visibilities(), [Hidden, Hidden, Visible, AfterDueDate, Hidden]);
    assert!(!window.has("Rename case"));
}

#[test]
fn a_case_is_renamed_on_its_card() {
    let mut window = suite_of(&[Visible; 3]);
    let pos = window.card("c1").left_bottom() + vec2(16.0, -36.0);
    let change =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    window.send([Event::PointerMoved(pos)]);
    window.send([true, false, true, false].map(change));
    window.type_text(" long ways ");
    window.key(Key::Backspace);
    window.key(Key::Backspace);
    window.key(Key::Enter);
    assert_eq!([0, 1, 2].map(|case| window.name_of(case)), ["c0", "long way", "c2"]);
    window.says("Case long way");
    window.chord(CTRL, Key::Z);
    assert!(!window.app().editor.document.is_modified());
}

#[test]
fn a_new_name_is_kept_unless_it_is_blank_or_escape_is_pressed() {
    let mut window = suite_of(&[Visible; 40]);
    let mut rename = |typed: &str, finish: fn(&mut Window)| {
        window.right_click(&format!("Case {}", window.name_of(1)));
        window.click("Rename case");
        window.type_text(typed);
        finish(&mut window);
        assert!(!window.has("New name"));
        window.name_of(1).to_owned()
    };
    assert_eq!(rename("dropped", |window| window.key(Key::Escape)), "c1");
    assert_eq!(rename(" ", |window| window.key(Key::Enter)), "c1");
    assert_eq!(rename("c0", |window| window.key(Key::Enter)), "c0-2");
    assert_eq!(rename("clicked away", |window| window.click("Case c2")), "clicked away");
    assert_eq!(rename("filtered", |window| window.click("Visible 40")), "filtered");
    assert_eq!(rename("left", |window| window.click("Maze screen")), "left");
}

#[test]
fn cards_start_compact_and_their_size_is_remembered() {
    let mut window = suite_of(&[Visible; 18]);
    let in_first_row = |window: &Window| {
        let cards = window.harness.query_all_by_label_contains("Case c");
        cards.filter(|card| card.rect().top() == window.card("c0").top()).count()
    };
    assert_eq!(in_first_row(&window), 5);
    window.click("Large cards");
    assert_eq!(in_first_row(&window), 3);
    assert_eq!(in_first_row(&Window::start(window.folder.clone(), Some("suite.ron"))), 3);
}

#[test]
fn several_notices_take_no_more_room_than_none() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("mazes")).unwrap();
    std::fs::write(folder.path().join("mazes/dead_1.txt"), HANDOUT.replace("  \n", "\n")).unwrap();
    let mut window = Window::start(folder.into(), Some("mazes"));
    window.until(|window| window.has("2 more notices"));
    window.says("may misread 1 file");
    assert_eq!(window.card("dead_1").top(), suite_of(&[Visible; 2]).card("c0").top());
    assert!(!window.has("1 case is not") && !window.has("trailing spaces"));
    window.click("2 more notices");
    window.says("1 case does not match its intended verdict");
    window.says("trailing spaces");
    window.click("Dismiss");
    window.says("1 more notice");
}

#[test]
fn cases_that_catch_mistakes_are_hidden_if_any_case_is() {
    let mut window = suite_of(&[Visible, Hidden]);
    window.click("Known mistakes");
    window.until(|window| window.has("This suite misses"));
    window.click("Add cases that catch them");
    let visibilities = window.visibilities();
    assert!(visibilities.len() > 2 && visibilities[1..].iter().all(|&visibility| visibility == Hidden));
}
