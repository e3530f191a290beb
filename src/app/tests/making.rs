use super::*;

const UNFAIR: &str = include_str!("../../../tests/cases/rules/sweep-limit.txt");

#[test]
fn a_fair_dead_maze_is_two_keys_away_and_is_a_new_document() {
    let mut window = Window::on("kept.txt", HANDOUT);
    window.chord(CTRL, Key::G);
    window.until(|window| window.has("30x30 rooms (61x61 cells), DEAD, fair"));
    window.key(Key::Enter);
    window.says("\nFair\n");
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
    window.says("\nFair\n");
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
    window.says("11x12 cells");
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
    for choice in ["Several sizes and verdicts", "10x50", "STUCK"] {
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

#[test]
fn a_fix_keeps_the_minotaur_and_its_other_options_are_one_undo_step_too() {
    let mut window = Window::new();
    window.click("Make DEAD");
    window.says("Option 1 of");
    assert_eq!(window.cell(7, 3), Cell::Minotaur);
    let first = window.app().editor.maze().clone();
    window.click("Next option");
    window.says("Option 2 of");
    window.shows_verdict(Verdict::Dead);
    assert_ne!(*window.app().editor.maze(), first);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.app().editor.maze().to_string(), HANDOUT);
    assert!(!window.has("Option"));
}

#[test]
fn twins_are_named_after_their_parent_and_their_cards_count_the_changed_cells() {
    let mut window = Window::new();
    window.run("add twins");
    window.key(Key::F4);
    window.says("1 changed");
    window.click("Large cards");
    window.says("5x5 rooms");
    window.says("1 cell changed");
    window.click("Case first");
    window.click("Add twins");
    window.says("already has both twins");
    let names = window.app().editor.document.suite().cases.iter().map(|case| case.details.name.as_str());
    assert_eq!(Vec::from_iter(names), ["first", "first-twin-dead", "first-twin-stuck"]);
}

#[test]
fn resizing_counts_in_rooms_until_cells_are_asked_for() {
    let mut window = Window::on("maze.txt", "#####\n     \n#####\n");
    let width = |window: &Window| {
        window.harness.get_by_role_and_label(Role::SpinButton, "Width").accesskit_node().numeric_value()
    };
    window.chord(CTRL, Key::R);
    assert_eq!(width(&window), Some(2.0));
    window.click("Count in cells");
    assert_eq!(width(&window), Some(5.0));
    window.says("2x1 rooms (5x3 cells)");
}

#[test]
fn several_mazes_are_offered_a_seed_of_64_bits() {
    let seed = |window: &Window| -> u64 {
        window.harness.get_by_role_and_label(egui::accesskit::Role::TextInput, "Seed").value().unwrap().parse().unwrap()
    };
    for by_count in [true, false] {
        let mut window = Window::new();
        window.chord(CTRL, Key::G);
        assert!(seed(&window) < 1_000_000);
        if by_count {
            window.send([Event::Text("2".to_owned())])
        } else {
            window.click("Several sizes and verdicts")
        }
        window.settle();
        let first = seed(&window);
        window.click("Another");
        // One in 2^24 random seeds is smaller.
        assert!(first.min(seed(&window)) >= 1 << 40 && first != seed(&window));
    }
}
