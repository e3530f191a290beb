use super::*;

const UNFAIR: &str = include_str!("../../../tests/cases/rules/sweep-limit.txt");

#[test]
fn a_fair_dead_maze_is_two_keys_away_and_is_a_new_document() {
    let mut window = Window::on("kept.txt", HANDOUT);
    window.chord(CTRL, Key::G);
    window.until(|window| window.has("61x61 cells, DEAD, fair"));
    window.key(Key::Enter);
    window.says("The handout's own fill gets it right");
    assert_eq!(window.app().maze.evidence.analyst.current().unwrap().verdict(), Verdict::Dead);
    assert_eq!(window.app().title, "Untitled * - Mazewright");
    window.chord(CTRL, Key::S);
    window.says("Save as");
    assert_eq!(window.read("kept.txt"), HANDOUT);
}

#[test]
fn the_handouts_fill_is_seen_to_run_out_and_make_fair_is_one_step() {
    let mut window = Window::on("maze.txt", UNFAIR);
    window.says("The handout stops after 13 sweeps, but the exit needs 21.");
    window.run("sweep by sweep");
    window.key(Key::End);
    window.says("sweep 13 of 13");
    window.says("answers STUCK, but the maze is ALIVE");
    window.click("Make fair");
    window.says("Make fair changed 1 cell");
    window.says("The handout's own fill gets it right");
    window.chord(CTRL, Key::Z);
    assert_eq!(window.app().editor.maze().to_string(), UNFAIR);
}

#[test]
fn each_verdict_is_one_click_away() {
    let mut window = Window::new();
    for verdict in [Verdict::Dead, Verdict::Stuck, Verdict::Alive] {
        window.click(&format!("Make {verdict}"));
        assert_eq!(window.app().maze.evidence.analyst.current().unwrap().verdict(), verdict);
    }
}

#[test]
fn the_shape_changes_from_the_palette_and_the_menus() {
    let mut window = Window::new();
    window.send([Event::PointerMoved(window.at((4, 4)))]);
    window.chord(CTRL, Key::I);
    window.says("11 x 12 cells");
    window.run("transpose");
    window.says("not where the handout puts them");
    window.run("reset entrance");
    assert!(window.app().editor.maze().has_handout_ends());
    window.run("statistics");
    window.says("Sealed regions");
    for (modifiers, key, title) in [(CTRL, Key::R, "Resize"), (Modifiers::NONE, Key::F2, "Name and notes")] {
        window.chord(modifiers, key);
        window.says(title);
        window.key(Key::Escape);
        assert!(!window.app().shell.is_blocking());
    }
    window.key(Key::F1);
    window.says("Move the cursor");
}

#[test]
fn several_sizes_and_verdicts_are_generated_at_once() {
    let mut window = Window::new();
    window.chord(CTRL, Key::G);
    for choice in ["Several at once", "10x50", "STUCK"] {
        window.click(choice);
    }
    window.until(|window| window.has("4 cases."));
    window.click("Open as a new suite");
    let cases = &window.app().editor.document.suite().cases;
    assert_eq!(
        Vec::from_iter(cases.iter().map(|case| &case.details.name)),
        ["30x30-dead", "30x30-stuck", "10x50-dead", "10x50-stuck"]
    );
    assert!(cases.iter().all(|case| case.details.intended == Some(crate::solve(&case.maze).verdict())));
}
