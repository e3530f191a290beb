use std::fs;

use super::*;

pub(super) fn copies(window: &Window) -> Vec<PathBuf> {
    let files = fs::read_dir(window.path("data/recovery")).into_iter().flatten().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|extension| extension == "ron")).collect()
}

#[test]
fn a_recovery_copy_that_failed_is_tried_again_without_another_edit() {
    let mut window = Window::on("maze.txt", HANDOUT);
    fs::create_dir_all(window.path("data")).unwrap();
    fs::write(window.path("data/recovery"), "in the way").unwrap();
    window.key(Key::Num3);
    window.paint((1, 1));
    window.until(|window| window.has("No recovery copy can be kept"));
    fs::remove_file(window.path("data/recovery")).unwrap();
    window.until(|window| !copies(window).is_empty());
}

#[test]
fn unsaved_work_comes_back_but_not_while_its_editor_runs() {
    let mut first = Window::on("maze.txt", HANDOUT);
    first.make_dead();
    first.until(|window| copies(window).len() == 1);
    assert_eq!(crate::read_file(&copies(&first)[0], &Default::default()).unwrap().maze, *first.app().editor.maze());
    assert!(!Window::start(first.folder.clone(), None).has("Restore"));

    let Window { folder, harness } = first;
    drop(harness);
    let mut next = Window::start(folder, None);
    next.click("Restore");
    assert_eq!((next.cell(1, 5), next.app().title.as_str()), (Cell::Minotaur, "maze.txt * - Mazewright"));
    assert_eq!(next.read("maze.txt"), HANDOUT);
    next.chord(CTRL, Key::S);
    assert_ne!(next.read("maze.txt"), HANDOUT);
    assert_eq!(copies(&next), [] as [PathBuf; 0]);
}

#[test]
fn damaged_files_of_our_own_are_reported_and_set_aside() {
    for (file, words) in
        [("data/recovery/1.ron", "recovery copy cannot be read"), ("config/settings.ron", "settings are damaged")]
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, "(\nversion: 1, rows: [\"#").unwrap();
        let window = Window::start(folder.into(), None);
        window.says(words);
        window.shows_verdict(Verdict::Alive);
        assert!(path.with_extension("damaged").exists());
    }
}

#[test]
fn a_change_on_disk_reloads_a_clean_maze_and_is_asked_about_for_a_modified_one() {
    let mut window = Window::on("maze.txt", HANDOUT);
    fs::write(window.path("maze.txt"), "#######\n       \n#######\n").unwrap();
    window.until(|window| window.has("3x1 rooms (7x3 cells)"));
    window.make_dead();
    fs::write(window.path("maze.txt"), HANDOUT).unwrap();
    window.until(|window| window.has("Keep mine"));
    window.settle();
    window.click("Keep mine");
    window.chord(CTRL, Key::S);
    window.says("Overwrite");
    assert_eq!(window.read("maze.txt"), HANDOUT);
}

#[test]
fn a_vanished_file_leaves_the_maze_on_screen_and_unsaved() {
    let mut window = Window::on("maze.txt", HANDOUT);
    fs::remove_file(window.path("maze.txt")).unwrap();
    window.until(|window| window.has("is gone from its folder"));
    assert!(window.app().editor.document.is_modified());
}

#[test]
fn settings_and_recent_files_persist() {
    let mut window = Window::on("kept.txt", HANDOUT);
    window.run("Dark theme");
    let mut next = Window::start(window.folder.clone(), None);
    assert_eq!(next.harness.ctx.options(|options| options.theme_preference), egui::ThemePreference::Dark);
    next.menu("File", "Open recent");
    next.harness.get_by_label_contains("kept.txt").click();
    next.settle();
    assert_eq!(next.app().title, "kept.txt - Mazewright");
}

#[test]
fn an_idle_window_asks_for_no_frame() {
    let mut window = Window::on("maze.txt", HANDOUT);
    window.harness.run();
    assert_eq!(
        window.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay,
        std::time::Duration::MAX
    );
}

#[test]
fn a_suite_comes_back_as_a_suite_on_the_case_that_was_open() {
    let mut first = Window::on("maze.txt", HANDOUT);
    first.key(Key::F4);
    first.click("Start a suite with this maze");
    first.click("Duplicate case");
    first.click("Edit case");
    first.make_dead();
    first.until(|window| copies(window).iter().any(|copy| fs::read_to_string(copy).unwrap().contains("     M")));
    let Window { folder, harness } = first;
    drop(harness);
    let mut next = Window::start(folder, None);
    next.says("unsaved changes to \"Untitled suite\"");
    next.click("Restore");
    assert_eq!(next.cell(1, 5), Cell::Minotaur);
}

#[test]
fn a_double_click_on_a_dialogs_button_does_not_paint_under_it() {
    let mut window = Window::new();
    window.key(Key::Num3);
    for _ in 0..3 {
        window.chord(CTRL, Key::Plus);
    }
    window.chord(CTRL, Key::N);
    let pos = window.harness.get_by_label("Cancel").rect().center();
    let change =
        |pressed| Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
    window.send([Event::PointerMoved(pos)]);
    for _ in 0..2 {
        window.harness.input_mut().events.extend([change(true), change(false)]);
        window.harness.run_steps(2);
    }
    assert!(!window.app().shell.is_blocking() && !window.app().editor.document.is_modified());
    window.settle();
    window.send([change(true), change(false)]);
    assert!(window.app().editor.document.is_modified());
}

#[test]
fn restored_work_is_not_replaced_by_the_import_that_was_waiting() {
    let mut first = Window::on("other.txt", "[[1,1,0,1,1],\n[1,0,0,0,1],\n[1,1,1,0,1]]\n");
    first.click("Import");
    first.paint((1, 1));
    first.until(|window| copies(window).len() == 1);
    let Window { folder, harness } = first;
    drop(harness);
    let mut next = Window::start(folder, Some("other.txt"));
    next.click("Restore");
    next.key(Key::Enter);
    assert_eq!((next.cell(1, 1), copies(&next).len()), (Cell::Wall, 1));
}
