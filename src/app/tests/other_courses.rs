use super::*;

const MARKED: &str = "5 7\r\nXXXSXXX\r\nX     X\r\nX XXX X\r\nXE    X\r\nXXXXXXX";
const SQUARE: &str = "5 5\nXXXXX\nS   X\nX X X\nX   E\nXXXXX\n";

impl Window {
    fn retype(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(Role::TextInput, label).focus();
        self.settle();
        self.chord(CTRL, Key::A);
        self.send([Event::Text(text.to_owned())]);
    }

    fn generate(&mut self, count: usize) {
        self.chord(CTRL, Key::G);
        self.send([Event::Text(count.to_string())]);
        self.until(|window| window.has(&format!("{count} cases.")));
        self.key(Key::Enter);
    }
}

#[test]
fn a_file_is_saved_in_place_with_its_header_updated() {
    let mut window = Window::on("other.lay", MARKED);
    window.says("The shortest has 5 moves");
    assert!(!window.has("Dismiss warnings"));
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("other.lay"), MARKED);
    window.paint((2, 1));
    window.send([Event::PointerMoved(window.at((2, 2)))]);
    window.chord(CTRL, Key::I);
    window.chord(CTRL, Key::S);
    assert!(window.read("other.lay").starts_with("6 7\r\nXXXSXXX\r\n"), "{}", window.read("other.lay"));
    assert_eq!(crate::read(window.read("other.lay").as_bytes()).unwrap().maze, *window.app().editor.maze());
    window.chord(CTRL | Modifiers::SHIFT, Key::S);
    window.enter_path("copy.lay");
    assert_eq!(window.read("copy.lay"), window.read("other.lay"));
}

#[test]
fn a_repair_that_a_save_would_not_keep_is_shown() {
    Window::on("other.txt", &MARKED.replacen("X\r\n", "X\n", 2)).says("Lines end in CRLF");
}

#[test]
fn the_handout_and_the_minotaur_are_offered_only_where_they_fit() {
    let handouts = ["Make DEAD", "\nMinotaur\n", "Unfair", "Chokepoints", "My program"];
    let mut window = Window::on("other.txt", MARKED);
    window.key(Key::Num3);
    assert_eq!(window.app().editor.pen.cell, Cell::Wall);
    assert_eq!(handouts.map(|words| window.has(words)), [false; 5]);
    window.click("Make STUCK");
    window.says("No route");
    window.run("add twins");
    window.key(Key::F4);
    assert_eq!(window.app().editor.document.suite().cases.len(), 2);
    assert_eq!(["Known mistakes", "fair", "DEAD"].map(|words| window.has(words)), [false; 3]);
    window.key(Key::F6);
    window.says("only for the handout's assignment");

    window.key(Key::F9);
    window.click("Format…");
    window.click("Like the handout");
    window.says("does not mark the ends");
    window.click("OK");
    assert_eq!(handouts.map(|words| window.has(words)), [true; 5]);
    window.chord(CTRL, Key::Z);
    assert_eq!(handouts.map(|words| window.has(words)), [false; 5]);
}

#[test]
fn a_marker_can_be_dragged_off_the_border() {
    let mut window = Window::on("other.txt", MARKED);
    window.drag(PointerButton::Primary, (0, 3), (3, 4));
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("other.txt"), "5 7\r\nXXXXXXX\r\nX     X\r\nX XXX X\r\nXE  S X\r\nXXXXXXX");
}

#[test]
fn the_format_is_edited_with_a_preview_or_taken_from_a_file() {
    let mut window = Window::on("other.txt", MARKED);
    window.click("Format…");
    window.retype("Corridor", "X");
    window.says("would not read back");
    window.retype("Corridor", ".");
    window.says("5 7\nXXXSXXX\nX.....X\n");
    window.click("OK");
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("other.txt"), MARKED.replace(' ', ".").replacen('.', " ", 1));

    std::fs::write(window.path("sample.lay"), "%%%%%\n%P .%\n%%%%%\n").unwrap();
    window.click("Format…");
    window.click("Like another file…");
    window.enter_path("sample.lay");
    window.click("OK");
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("other.txt"), "%%%P%%%\n%     %\n% %%% %\n%.    %\n%%%%%%%\n");
}

#[test]
fn a_square_samples_header_is_asked_about_once_it_matters() {
    let mut window = Window::on("other.txt", SQUARE);
    window.send([Event::PointerMoved(window.at((2, 2)))]);
    window.chord(CTRL, Key::I);
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("other.txt"), SQUARE);
    window.click("Edit the format…");
    window.click("The height");
    window.click("OK");
    assert!(window.read("other.txt").starts_with("6 5\n"));
}

#[test]
fn a_file_that_needed_answers_is_saved_in_place_too() {
    let text = "1 1\n3 2\n#####\n#...#\n#...#\n#####\n";
    let mut window = Window::on("numbered.txt", text);
    window.click("These cells (click the entrance, right-click the exit)");
    for (field, value) in [("Entrance row ", 1), ("Entrance column ", 1), ("Exit row ", 2), ("Exit column ", 3)] {
        window.harness.get_by_label(field).focus();
        window.settle();
        window.send([Event::Text(value.to_string())]);
    }
    window.click("Import");
    window.drag(PointerButton::Primary, (2, 3), (2, 2));
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("numbered.txt"), text.replace("3 2", "2 2"));
}

#[test]
fn a_folder_that_needs_answers_is_asked_about_once() {
    let first = "Easy\n11111\n12001\n10031\n11111\n";
    let second = "Hard\r\n111111\r\n130001\r\n100021\r\n111111\r\n";
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("set")).unwrap();
    std::fs::write(folder.path().join("set/a.txt"), first).unwrap();
    std::fs::write(folder.path().join("set/b.txt"), second).unwrap();
    let mut window = Window::start(folder.into(), Some("set"));
    window.until(|window| window.has("a.txt: line"));
    assert!(!window.has("--entrance"));
    window.click("These cells (click the entrance, right-click the exit)");
    for (field, value) in [("Entrance row ", 1), ("Entrance column ", 1), ("Exit row ", 2), ("Exit column ", 3)] {
        window.harness.get_by_label(field).focus();
        window.settle();
        window.send([Event::Text(value.to_string())]);
    }
    window.click("Import");
    let entrances = |window: &Window| -> Vec<Pos> {
        window.app().editor.document.suite().cases.iter().map(|case| case.maze.ends().entrance).collect()
    };
    assert_eq!(entrances(&window), [Pos::new(1, 1), Pos::new(2, 4)]);

    window.harness.state_mut().editor.document.show(1);
    window.key(Key::F9);
    window.paint((1, 3));
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("set/a.txt"), first);
    assert_eq!(window.read("set/b.txt"), second.replace("130001", "130101"));

    std::fs::write(window.path("set/c.txt"), first).unwrap();
    window.until(|window| entrances(window).len() == 3);
    window.settle();
    window.chord(CTRL, Key::E);
    window.click("The whole suite");
    window.click("Flat: a file for each maze");
    window.click("Export…");
    window.enter_path("out");
    assert_eq!(window.read("out/c.txt"), first);
}

#[test]
fn generated_and_new_mazes_fit_the_samples_course() {
    let mut window = Window::on("other.txt", MARKED);
    window.generate(10);
    let suite = window.app().editor.document.suite();
    let format = suite.info.format.as_ref().unwrap();
    let texts: std::collections::HashSet<_> =
        suite.cases.iter().map(|case| format.write(&case.maze, None).unwrap()).collect();
    assert_eq!(texts.len(), 10);
    assert!(suite.cases.iter().all(|case| case.maze.ends().entrance.row == 0));
    window.chord(CTRL, Key::E);
    window.click("Flat: a file for each maze");
    window.click("Export…");
    window.enter_path("out");
    assert!(texts.contains(window.read("out/3x2-alive-10.txt").as_bytes()));
    assert_eq!(window.read("out/answers.csv").matches(",ALIVE,").count(), 10);

    let mut window = Window::on("other.txt", MARKED);
    window.chord(CTRL, Key::N);
    window.click("Create");
    assert_eq!(window.app().editor.document.format().unwrap().wall, "X");
    window.chord(CTRL, Key::G);
    window.click("In the same format: walls 'X', ends 'S' and 'E'");
    window.until(|window| window.has("DEAD, fair"));
    window.click("Use this maze");
    assert!(window.app().editor.document.format().is_none());
}

#[test]
fn a_stuck_maze_need_not_have_a_minotaur() {
    let mut window = Window::new();
    window.chord(CTRL, Key::G);
    window.click("STUCK");
    window.click("ALIVE and STUCK mazes have one too");
    window.until(|window| window.has("STUCK, fair"));
    window.click("Use this maze");
    assert!(!window.app().editor.maze().has_minotaur());
}

#[test]
fn a_folder_keeps_its_format_through_a_crash() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("set")).unwrap();
    std::fs::write(folder.path().join("set/a.lay"), MARKED).unwrap();
    let mut window = Window::start(folder.into(), Some("set"));
    assert!(!window.has("Dismiss warnings"));
    window.generate(2);
    let copies = window.path("data/recovery");
    let is_copy =
        |entry: std::io::Result<std::fs::DirEntry>| crate::fs::disk::extension(&entry.unwrap().path()) == "ron";
    window.until(|_| std::fs::read_dir(&copies).is_ok_and(|mut entries| entries.any(is_copy)));
    let folder = window.folder.clone();
    drop(window);

    let mut window = Window::start(folder, None);
    window.click("Restore");
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("set/a.lay"), MARKED);
    assert!(window.read("set/3x2-alive-02.lay").starts_with("5 7\r\nX"));
    assert!(!window.app().editor.document.is_modified());
}

#[test]
fn an_edited_samples_further_symbols_are_exported_until_they_are_dropped() {
    let mut window = Window::on("keys.ron", include_str!("../../../tests/stored/maze-v4.ron"));
    window.paint((2, 1));
    window.run("add twins");
    window.chord(CTRL, Key::E);
    window.click("The whole suite");
    window.click("Flat: a file for each maze");
    window.click("Export…");
    window.enter_path("out");
    assert_eq!(window.read("out/keys.txt"), "4 7\r\nXXXXXXX\r\nXS.k..X\r\nXXXX.EX\r\nXXXXXXX");

    let mut window = Window::on("keys.ron", include_str!("../../../tests/stored/maze-v4.ron"));
    window.click("Format…");
    window.click("Drop the further symbols, such as keys or costs");
    window.says("XS....X");
    window.click("OK");
    assert!(window.app().editor.document.case().details.symbols.is_none());
    window.chord(CTRL, Key::Z);
    assert!(window.app().editor.document.case().details.symbols.is_some());
}

#[test]
fn a_size_above_a_maze_like_the_handouts_is_not_dropped_without_a_question() {
    let text = "3 5\n#####\n     \n#####\n";
    for (answer, saved) in
        [("Keep them", "3 5\n#####\n  #  \n#####\n"), ("Save a plain maze.txt", "#####\n  #  \n#####\n")]
    {
        let mut window = Window::on("sized.txt", text);
        window.paint((1, 2));
        window.chord(CTRL, Key::S);
        assert_eq!(window.read("sized.txt"), text);
        window.click(answer);
        assert_eq!(window.read("sized.txt"), saved);
    }
}

#[test]
fn a_rulers_number_gives_way_to_the_arrow_of_either_end() {
    let window = Window::on("other.txt", "XXXXXSX\nX     X\nX XXX X\nE     X\nXXXXXXX\n");
    let times_drawn = |number: &str| {
        let is_number = |shape: &egui::Shape| matches!(shape, egui::Shape::Text(text) if text.galley.text() == number);
        window.harness.output().shapes.iter().filter(|clipped| is_number(&clipped.shape)).count()
    };
    assert_eq!(["3", "4", "5", "6"].map(times_drawn), [1, 2, 0, 1]);
}
