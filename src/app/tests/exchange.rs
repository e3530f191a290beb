use super::*;

#[test]
fn another_courses_maze_is_imported_fitted_and_never_saved_over() {
    let text = "XXSXX\nX   X\nXXXEX\n";
    let mut window = Window::on("other.txt", text);
    window.says("other.txt: ALIVE, 5x3 cells");
    window.click("Fit to handout, with a margin and two corridors");
    window.click("Import");
    window.says("The handout's own fill gets it right");
    window.chord(CTRL, Key::S);
    window.enter_path("maze.txt");
    assert_eq!((window.read("other.txt").as_str(), window.read("maze.txt").len()), (text, 12 * 9));
}

#[test]
fn a_typo_is_named_and_can_be_given_a_meaning() {
    let mut window = Window::on("maze.txt", &HANDOUT.replace('M', "o"));
    window.says("line 8, column 4: 'o'");
    window.says("   8  # #o");
    window.click("Meaning of 'o'");
    window.click("minotaur");
    window.click("Import");
    assert_eq!(window.app().editor.maze().to_string(), HANDOUT);
}

#[test]
fn gaps_elsewhere_can_be_made_the_ends() {
    let mut window = Window::on("maze.txt", "# ###\n#   #\n### #\n");
    window.click("The border's two gaps");
    window.says("maze.txt: ALIVE");
}

#[test]
fn the_replay_exports_from_the_file_menu() {
    let mut window = Window::new();
    window.menu("File", "Export a picture…");
    window.click("Replay as a GIF");
    window.click("Export…");
    window.enter_path("slide");
    assert!(std::fs::read(window.path("slide.gif")).unwrap().starts_with(b"GIF89a"));
    window.menu("Edit", "Copy the picture");
    window.says("Copied the picture");
}
