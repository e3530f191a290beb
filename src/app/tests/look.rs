use super::*;

impl Window {
    /// No identifier such as `alive_or_stuck`, and no warning's code in brackets.
    #[track_caller]
    pub(super) fn shows_no_code(&self) {
        assert!(!self.text().contains(['_', '[']), "{}", self.text());
    }
}

#[test]
fn no_control_moves_when_the_verdict_changes() {
    let mut window = Window::new();
    let places = |window: &Window| {
        let controls = ["Make ALIVE", "Make DEAD", "Make STUCK", "Layers", "Play or pause"];
        (controls.map(|label| window.harness.get_by_label(label).rect()), window.at((1, 1)))
    };
    let before = places(&window);
    for verdict in [Verdict::Dead, Verdict::Stuck, Verdict::Alive] {
        window.click(&format!("Make {verdict}"));
        window.shows_verdict(verdict);
        assert_eq!(places(&window), before);
    }
    // Many minotaurs on the route make the longest reason, and an unfair maze.
    window.key(Key::M);
    window.key(Key::Num3);
    window.drag(PointerButton::Primary, (1, 1), (1, 9));
    window.says("Unfair");
    assert_eq!(places(&window), before);
}

#[test]
fn empty_layers_are_not_listed() {
    let mut window = Window::on("maze.txt", "#####\n     \n#####\n");
    window.says("Route");
    assert!(!window.has("Never reached") && !window.has("Past the minotaur"));
    window.paint((1, 2));
    window.says("Never reached");
    assert!(!window.has("Route"));
}

#[test]
fn a_folders_warnings_are_in_words() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("mazes")).unwrap();
    std::fs::write(folder.path().join("mazes/a.txt"), HANDOUT.replace("  \n", "\n")).unwrap();
    let mut window = Window::start(folder.into(), Some("mazes"));
    window.click("1 more notice");
    window.says("stripped the trailing spaces");
    window.shows_no_code();
}

#[test]
fn a_wall_on_an_end_is_told_without_flags() {
    for opened in ["mazes", "mazes/a.txt"] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("mazes")).unwrap();
        std::fs::write(folder.path().join("mazes/a.txt"), "#####\n#    \n#####\n").unwrap();
        let window = Window::start(folder.into(), Some(opened));
        window.says("so the maze is STUCK.");
        assert!(!window.has("--entrance"));
    }
}

#[test]
fn help_shows_the_glossary_and_the_version() {
    let mut window = Window::new();
    window.run("Glossary");
    window.says("A maze is fair if a student who follows the handout");
    window.click("Close");
    window.run("About Mazewright");
    window.says(concat!("Version ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_simple_maze_has_little_around_it() {
    let mut window = Window::new();
    for shown in ["\nFair\n", "18 moves", "5x5 rooms (11x11 cells)"] {
        window.says(shown);
    }
    assert!(["Timeline", "Logic", "Stat", "sweeps"].iter().all(|hidden| !window.has(hidden)), "{}", window.text());
    window.key(Key::Period);
    window.says("Timeline");
}
