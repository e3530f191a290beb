use super::*;

#[test]
fn a_form_that_is_only_read_is_imported_fitted_and_never_saved_over() {
    let text = "[[1,1,0,1,1],\n[1,0,0,0,1],\n[1,1,1,0,1]]\n";
    let mut window = Window::on("other.txt", text);
    window.says("other.txt: ALIVE, 2x1 rooms (5x3 cells)");
    window.click("Fit to handout, with a margin and two corridors");
    window.click("Import");
    window.says("\nFair\n");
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
    assert_eq!(window.app().editor.document.format(), None);
}

#[test]
fn gaps_elsewhere_can_be_made_the_ends() {
    let mut window = Window::on("maze.txt", "# ###\n#    \n#####\n");
    window.click("The border's two gaps");
    window.says("maze.txt: ALIVE");
}

#[test]
fn the_replay_exports_from_the_file_menu() {
    let mut window = Window::new();
    window.menu("File", "Export…");
    window.click("A picture");
    window.click("Replay as a GIF");
    window.click("Export…");
    window.enter_path("slide");
    assert!(std::fs::read(window.path("slide.gif")).unwrap().starts_with(b"GIF89a"));
    window.menu("Edit", "Copy the picture");
    window.says("Copied the picture");
}

#[test]
fn a_picture_keeps_its_options_and_an_answer_is_named_as_one() {
    let mut window = Window::new();
    for (choice, name) in [
        (Some("The bare maze only"), "maze.png"),
        (None, "maze.png"),
        (Some("The answer, as on the canvas"), "answer.png"),
        (Some("The question, with no verdict"), "question.png"),
    ] {
        window.chord(CTRL | Modifiers::SHIFT, Key::E);
        if let Some(choice) = choice {
            window.click(choice);
        }
        window.click("Export…");
        window.says(name);
        window.key(Key::Escape);
    }
}

/// `ALIVE`, but the handout's sweeps stop short of its exit.
const TOO_WINDING: &str = include_str!("../../../tests/cases/rules/sweep-limit.txt");

impl Window {
    fn export_picture(&mut self, kind: &str, name: &str) -> Vec<u8> {
        self.chord(CTRL | Modifiers::SHIFT, Key::E);
        self.click(kind);
        self.click("Export…");
        self.enter_path(name);
        std::fs::read(self.path(name)).unwrap()
    }

    fn export_svg(&mut self, name: &str) -> String {
        String::from_utf8(self.export_picture("SVG", name)).unwrap()
    }
}

#[test]
fn a_gif_made_during_the_sweeps_leaves_the_exit_dry() {
    let paints_exit = |window: &mut Window, name: &str| {
        let bytes = window.export_picture("Replay as a GIF", name);
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let width = usize::from(decoder.width());
        let [red, green, blue] = crate::render::Palette::Light.fill(crate::render::Ink::Safe).0;
        let mut painted = std::collections::BTreeSet::new();
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            let pixels = frame.buffer.chunks(4).enumerate();
            painted.extend(pixels.filter(|(_, pixel)| *pixel == [red, green, blue, 255]).map(|(at, _)| at % width));
        }
        // The exit is the only open cell of the last column, and the maze is in the middle of the page.
        let cell = crate::render::Style::fitting(window.app().editor.maze().size(), 800).cell;
        let maze_width = window.app().editor.maze().size().width() * cell;
        painted.contains(&((width + maze_width - cell) / 2))
    };
    let mut window = Window::on("maze.txt", TOO_WINDING);
    assert!(paints_exit(&mut window, "pours.gif"));
    window.key(Key::W);
    assert!(!paints_exit(&mut window, "sweeps.gif"));
}

#[test]
fn a_picture_shows_the_frame_and_the_rulers_of_the_canvas() {
    let mut window = Window::new();
    let layers = window.export_svg("layers.svg");
    assert!(layers.contains(">Safe ground (") && layers.contains(">10</text>"));
    let mut window = Window::new();
    window.run("Rulers");
    window.run(crate::render::replay::Method::Queue.label());
    window.key(Key::Home);
    let frame = window.export_svg("frame.svg");
    assert!(frame.contains(">Queue: step 0 of") && !frame.contains(">10</text>"));
}

#[test]
fn the_preview_says_why_there_is_no_picture() {
    let mut window = Window::on("maze.txt", "#####\n#    \n#####\n");
    window.chord(CTRL | Modifiers::SHIFT, Key::E);
    window.until(|window| window.has("Preview"));
    window.click("Replay as a strip");
    window.until(|window| window.has("No picture: there is no replay to draw"));
}
