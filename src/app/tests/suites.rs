use super::*;

fn names(window: &Window) -> Vec<&str> {
    window.app().editor.document.suite().cases.iter().map(|case| case.details.name.as_str()).collect()
}

fn small_suite() -> Window {
    let mut window = Window::new();
    window.click("Suite screen");
    window.click("Start a suite with this maze");
    window.click("Duplicate case");
    window.click("Edit case");
    window.make_dead();
    window.key(Key::F4);
    window
}

#[test]
fn cases_are_edited_reordered_and_removed_and_all_of_it_undoes() {
    let mut window = small_suite();
    window.click("Move case earlier");
    assert_eq!(names(&window), ["first-2", "first"]);
    window.click("Case first");
    assert_eq!(window.app().editor.maze().to_string(), HANDOUT);
    window.click("Remove case");
    window.chord(CTRL, Key::S);
    window.enter_path("one");
    assert!(window.read("one.ron").contains("name: \"first-2\""));
    for _ in 0..5 {
        window.chord(CTRL, Key::Z);
    }
    assert!(!window.app().editor.document.is_suite() && window.app().editor.maze().to_string() == HANDOUT);
}

#[test]
fn a_suite_exports_with_its_answers() {
    let mut window = small_suite();
    window.says("DEAD 1");
    window.export_suite();
    window.until(|window| window.has("It will write"));
    window.key(Key::Enter);
    window.enter_path("out");
    assert_eq!(window.read("out/expected/first-2/answer-maze.txt"), "DEAD\n");
}

#[test]
fn unfair_cases_are_named_before_an_export() {
    let mut window = small_suite();
    window.key(Key::F9);
    window.key(Key::M);
    window.paint((1, 7));
    window.export_suite();
    window.key(Key::Enter);
    window.says("first-2: There are 2 minotaurs");
}

#[test]
fn all_the_gaps_close_at_once_and_generating_adds_a_case() {
    let mut window = small_suite();
    window.click("Known mistakes");
    window.until(|window| window.has("This suite misses"));
    let text = window.text();
    let places =
        ["Add cases that", "Missed (", "Judges only the shortest route", "Caught (", "Treats the minotaur as a wall"];
    assert!(places.map(|words| text.find(words).expect(words)).is_sorted(), "{text}");
    window.click("Add cases that catch them");
    window.until(|window| window.has("This suite catches all 71"));
    assert!(!window.has("Missed (") && !window.has("Add cases that") && !window.has("hidden from students"));
    let before = window.app().editor.document.suite().cases.clone();
    window.chord(CTRL, Key::G);
    window.until(|window| window.has("30x30 rooms (61x61 cells)"));
    window.click("Add to the suite");
    let after = &window.app().editor.document.suite().cases;
    assert!(after.len() == before.len() + 1 && before.iter().all(|case| after.contains(case)));
}

#[test]
fn a_double_click_edits_a_case_and_a_third_click_paints_nothing() {
    let mut window = small_suite();
    let pos = window.harness.get_by_label("Case first").rect().right_center() - egui::vec2(20.0, 0.0);
    let change =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    let before = window.app().editor.document.revision();
    window.send([Event::PointerMoved(pos)]);
    window.harness.input_mut().events.extend([change(true), change(false), change(true), change(false)]);
    window.harness.step();
    window.send([change(true), change(false)]);
    window.says("Case 1 of 2");
    window.says("Safe ground");
    assert_eq!(window.app().editor.document.revision(), before);
}
