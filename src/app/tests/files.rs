use std::fs;

use super::*;

#[test]
fn warnings_are_shown_and_save_writes_the_clean_file_in_place() {
    let mut window = Window::on("maze.txt", &HANDOUT.replace("  \n", "\n"));
    window.says("stripped the trailing spaces");
    window.chord(CTRL, Key::S);
    assert_eq!(window.read("maze.txt"), HANDOUT);
    assert!(!window.has("stripped"));
}

#[test]
fn unsaved_work_is_asked_about() {
    let mut window = Window::new();
    window.make_dead();
    window.run("STUCK behind the minotaur");
    window.click("Cancel");
    window.shows_verdict(Verdict::Dead);
    window.run("STUCK behind the minotaur");
    window.click("Save");
    window.says("no file dialog service");
    window.enter_path("kept");
    assert_eq!(window.read("kept.txt").lines().nth(1), Some("     M    #"));
    window.shows_verdict(Verdict::Stuck);
}

#[test]
fn a_stale_answer_file_is_offered_a_refresh() {
    let mut window = Window::on("maze.txt", HANDOUT);
    window.menu("File", "Write answer-maze.txt");
    assert_eq!(window.read("answer-maze.txt"), "ALIVE\n");
    window.make_dead();
    window.chord(CTRL, Key::S);
    window.click("Save both");
    assert_eq!(window.read("answer-maze.txt"), "DEAD\n");
}

#[test]
fn the_answer_file_never_saves_or_replaces_anything_unasked() {
    let mut window = Window::on("maze.txt", HANDOUT);
    fs::write(window.path("answer-maze.txt"), "STUCK\n").unwrap();
    window.menu("File", "Write answer-maze.txt");
    window.says("Replace the files?");
    window.key(Key::Enter);
    window.make_dead();
    window.menu("File", "Write answer-maze.txt");
    window.says("Save the maze first?");
    window.click("Save");
    window.says("Replace the answer file too?");
    window.key(Key::Enter);
    assert_eq!([window.read("maze.txt"), window.read("answer-maze.txt")], [HANDOUT, "STUCK\n"]);
}

#[test]
fn closing_the_window_does_not_drop_what_is_typed_in_a_form() {
    let mut window = Window::new();
    window.key(Key::F2);
    window.send([Event::Text("typed".to_owned())]);
    let viewport = window.harness.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.events.push(egui::ViewportEvent::Close);
    window.settle();
    window.says("Finish or cancel this dialog first");
    assert!(!window.app().file.is_quitting);
}

#[test]
fn typing_goes_straight_into_the_name() {
    let mut window = Window::new();
    for name in ["first try", "second try"] {
        window.key(Key::F2);
        window.send([Event::Text(name.to_owned())]);
        window.key(Key::Enter);
        assert_eq!(window.app().editor.document.case().details.name, name);
    }
}

#[test]
fn an_export_has_the_answer_apart_and_asks_before_replacing() {
    let mut window = Window::new();
    window.chord(CTRL, Key::E);
    window.key(Key::Enter);
    window.enter_path("out");
    assert_eq!([window.read("out/maze.txt"), window.read("out/expected/answer-maze.txt")], [HANDOUT, "ALIVE\n"]);
    window.chord(CTRL, Key::E);
    window.key(Key::Enter);
    window.enter_path("out");
    window.says("Replace the files?");

    let mut window = Window::start(window.folder.clone(), Some("out/maze.txt"));
    window.make_dead();
    window.chord(CTRL, Key::S);
    window.click("Save both");
    assert_eq!(window.read("out/expected/answer-maze.txt"), "DEAD\n");
}

#[test]
fn enter_never_replaces_a_file() {
    let mut window = Window::new();
    fs::create_dir(window.path("out")).unwrap();
    fs::write(window.path("out/maze.txt"), "precious").unwrap();
    for (key, path, question) in [(Key::E, "out", "Replace the files?"), (Key::S, "out/maze.txt", "Replace the file?")]
    {
        window.chord(CTRL, key);
        if key == Key::E {
            window.click("Export…");
        }
        window.enter_path(path);
        window.says(question);
        window.key(Key::Enter);
        assert!(!window.has(question));
        assert_eq!(window.read("out/maze.txt"), "precious");
    }
    window.chord(CTRL, Key::S);
    window.enter_path("out/maze.txt");
    window.click("Replace");
    assert_eq!(window.read("out/maze.txt"), HANDOUT);
}

#[test]
fn moved_ends_are_never_lost_silently() {
    let mut window = Window::on("maze.txt", HANDOUT);
    window.key(Key::E);
    window.paint((3, 0));
    window.chord(CTRL, Key::S);
    window.says("does not mark the ends");
    window.click("Save as .ron…");
    window.enter_path("moved");
    assert_eq!(window.read("maze.txt"), HANDOUT);
    assert_eq!(crate::read(window.read("moved.ron").as_bytes()).unwrap().maze.ends().entrance, Pos::new(3, 0));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_maze() {
    let mut window = Window::new();
    window.make_dead();
    window.chord(CTRL, Key::S);
    window.enter_path("gone/maze.txt");
    window.says("its folder does not exist");
    assert!(window.app().editor.document.is_modified());
}

#[test]
fn a_dropped_file_opens_and_several_open_together() {
    #[derive(Debug)]
    struct Dropped(PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::new();
    fs::write(window.path("small.txt"), "###\n M \n###\n").unwrap();
    let dropped = std::sync::Arc::new(Dropped(window.path("small.txt")));
    window.harness.input_mut().dropped_files.push(dropped);
    window.settle();
    assert_eq!(window.app().title, "small.txt - Mazewright");

    for name in ["a.txt", "b.txt"] {
        fs::write(window.path(name), HANDOUT).unwrap();
        let dropped = std::sync::Arc::new(Dropped(window.path(name)));
        window.harness.input_mut().dropped_files.push(dropped);
    }
    window.settle();
    window.says("All 2");
}
