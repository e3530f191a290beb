use super::*;

fn names(window: &Window) -> Vec<&str> {
    window.app().editor.document.suite().cases.iter().map(|case| case.details.name.as_str()).collect()
}

fn small_suite() -> Window {
    let mut window = Window::new();
    window.click("Suite panel");
    window.click("Start a suite with this maze");
    window.click("Duplicate case");
    window.make_dead();
    window
}

#[test]
fn cases_are_edited_reordered_and_removed_and_all_of_it_undoes() {
    let mut window = small_suite();
    window.click("Move case up");
    assert_eq!(names(&window), ["first-2", "first"]);
    window.click("Case first");
    assert_eq!(window.app().editor.maze().to_string(), HANDOUT);
    window.click("Remove case");
    window.chord(CTRL, Key::S);
    window.enter_path("one");
    assert!(window.read("one.ron").contains("name: \"first-2\""));
    (0..5).for_each(|_| window.chord(CTRL, Key::Z));
    assert!(!window.app().editor.document.is_suite() && window.app().editor.maze().to_string() == HANDOUT);
}

#[test]
fn one_click_catches_a_missed_mistake_and_the_suite_exports() {
    let mut window = small_suite();
    window.click("Known mistakes…");
    window.click("Catch minotaur-on-shortest-route");
    assert!(window.has("Known mistakes") && !window.has("Catch minotaur-on-shortest-route"));
    window.key(Key::Escape);
    window.click("Contact sheet…");
    window.says("DEAD (1)");
    window.key(Key::Escape);
    window.click("Export suite…");
    window.enter_path("out");
    assert_eq!(window.read("out/expected/first-2/answer-maze.txt"), "DEAD\n");
}

#[test]
fn unfair_cases_are_named_before_an_export() {
    let mut window = small_suite();
    window.key(Key::M);
    window.paint((1, 7));
    window.click("Export suite…");
    window.says("first-2: several-minotaurs");
}

#[test]
#[cfg(unix)]
fn grading_opens_a_failed_case_on_the_canvas() {
    let mut window = small_suite();
    std::fs::write(window.path("hopeful.sh"), "echo ALIVE > answer-maze.txt").unwrap();
    window.harness.state_mut().plan.command = "sh {}".to_owned();
    window.click("Case first");
    window.click("Grade programs…");
    window.click("Choose a file or zip…");
    window.enter_path("hopeful.sh");
    window.click("Grade");
    window.says("expected DEAD, got ALIVE");
    window.says("Points: 6 of 15 (runs 3 of 3, alive_or_stuck 3 of 3, dead 0 of 6, advanced 0 of 3)");
    window.click("Open first-2");
    assert_eq!(window.cell(1, 5), Cell::Minotaur);
    window.chord(CTRL, Key::Q);
    window.says("Keep the grades?");
}

#[test]
fn all_the_gaps_close_at_once_and_generating_adds_a_case() {
    let mut window = small_suite();
    window.click("Known mistakes…");
    window.click("Catch all the rest");
    window.until(|window| window.has("Known mistakes") && !window.has("Catch "));
    window.key(Key::Escape);
    let before = window.app().editor.document.suite().cases.clone();
    window.chord(CTRL, Key::G);
    window.until(|window| window.has("61x61 cells"));
    window.click("Add to the suite");
    let after = &window.app().editor.document.suite().cases;
    assert!(after.len() == before.len() + 1 && before.iter().all(|case| after.contains(case)));
}
