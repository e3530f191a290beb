use std::fs;

use strum::VariantArray;

use super::*;
use crate::generate::Recipe;

const OPEN: &str = "#######\n       \n#######\n";

/// Twenty mazes named for their verdicts, of which three are something else.
fn twenty() -> Window {
    let mut window = Window::new();
    fs::create_dir(window.path("mazes")).unwrap();
    for seed in 0..20 {
        let named = Verdict::VARIANTS[seed % 3];
        let verdict = if [4, 8, 12].contains(&seed) { Verdict::VARIANTS[(seed + 1) % 3] } else { named };
        let maze =
            Recipe { seed: seed as u64, verdict: Some(verdict), fair: true, ..Recipe::new(8, 6) }.generate().unwrap();
        fs::write(window.path(&format!("mazes/{named}_{seed:02}.txt").to_lowercase()), maze.to_string()).unwrap();
    }
    window.chord(CTRL | Modifiers::SHIFT, Key::O);
    window.enter_path("mazes");
    window.until(|window| window.has("3 cases do not match their intended verdicts"));
    window
}

fn files(window: &Window) -> Vec<(String, String)> {
    let paths = crate::fs::disk::list(&window.path("mazes")).unwrap();
    paths.iter().map(|path| (crate::fs::disk::file_name(path), fs::read_to_string(path).unwrap())).collect()
}

fn all_are_as_named(window: &Window) -> bool {
    files(window).iter().all(|(name, text)| {
        crate::maze::verdict_in_name(name) == Some(crate::solve(&crate::read(text.as_bytes()).unwrap().maze).verdict())
    })
}

#[test]
fn a_folder_is_found_out_fixed_saved_in_place_and_exported() {
    let mut window = twenty();
    let before = files(&window);
    window.click("Fix the mazes");
    window.until(|window| window.has("Every case is fair, and matches its intended verdict."));
    window.chord(CTRL, Key::S);
    window.says("wrote 3 files");
    assert_eq!(files(&window).iter().filter(|file| !before.contains(file)).count(), 3);
    assert!(all_are_as_named(&window) && !window.app().editor.document.is_modified());
    window.export_suite();
    window.click("Flat: a file for each maze");
    window.until(|window| window.has("It will write 21 files"));
    window.key(Key::Enter);
    window.enter_path("out");
    assert_eq!(window.read("out/dead_04.txt"), window.read("mazes/dead_04.txt"));
}

#[test]
fn changing_the_intended_verdicts_renames_the_files_and_is_one_step() {
    let mut window = twenty();
    window.click("Change the intended verdicts");
    window.chord(CTRL, Key::Z);
    assert!(!window.app().editor.document.is_modified());
    window.chord(CTRL, Key::Y);
    window.chord(CTRL, Key::S);
    assert!(all_are_as_named(&window) && files(&window).len() == 20 && window.path("mazes/stuck_04.txt").exists());
}

#[test]
fn an_export_stops_for_a_mismatch_and_can_fix_it() {
    let mut window = twenty();
    window.export_suite();
    window.key(Key::Enter);
    window.says("dead_04: Its intended verdict is DEAD, but it is STUCK.");
    window.click("Fix them and go on");
    window.until(|window| window.has("Export into a folder"));
    window.enter_path("out");
    assert_eq!(window.read("out/expected/dead_04/answer-maze.txt"), "DEAD\n");
}

#[test]
fn only_the_cases_on_show_are_selected_changed_and_stepped_through() {
    let mut window = twenty();
    window.click("Mismatched 3");
    window.chord(CTRL, Key::A);
    window.says("3 selected");
    window.key(Key::F2);
    window.click("Students see them");
    window.click("Never");
    window.click("OK");
    let cases = &window.app().editor.document.suite().cases;
    let hidden = cases.iter().filter(|case| case.details.visibility == crate::maze::Visibility::Hidden);
    assert_eq!(Vec::from_iter(hidden.map(|case| &case.details.name)), ["alive_12", "dead_04", "stuck_08"]);
    window.key(Key::Enter);
    window.says("Intended to be ALIVE");
    window.key(Key::V);
    window.says("dead_04");
    window.click("Give it its intended verdict");
    window.shows_verdict(Verdict::Dead);
}

#[test]
fn enter_deletes_no_file() {
    let mut window = twenty();
    window.chord(Modifiers::SHIFT, Key::ArrowRight);
    window.key(Key::Delete);
    window.chord(CTRL, Key::S);
    window.says("mazes/alive_03.txt would be deleted.");
    window.key(Key::Enter);
    window.key(Key::Escape);
    assert_eq!(files(&window).len(), 20);
    window.chord(CTRL, Key::S);
    window.click("Save the folder anyway");
    assert_eq!(files(&window).len(), 18);
    window.says("do not match their intended verdicts: alive_12, dead_04 and stuck_08.");
}

#[test]
fn a_lone_maze_is_held_to_its_name() {
    let mut window = Window::on("dead_03.txt", OPEN);
    window.says("Intended to be DEAD");
    window.click("Call it ALIVE");
    assert!(!window.has("Intended to be"));
    window.chord(CTRL, Key::S);
    window.says("This maze is ALIVE, but the name");
    window.key(Key::Enter);
    assert_eq!(window.read("alive_03.txt"), OPEN);
    window.chord(CTRL | Modifiers::SHIFT, Key::S);
    window.enter_path("stuck.txt");
    assert!(!window.path("stuck.txt").exists());
    window.click("Save anyway");
    assert_eq!(window.read("stuck.txt"), OPEN);
}

/// Two mazes in an open folder, on the Maze screen.
fn two() -> Window {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("mazes")).unwrap();
    for name in ["a.txt", "b.txt"] {
        fs::write(folder.path().join("mazes").join(name), HANDOUT).unwrap();
    }
    let mut window = Window::start(folder.into(), Some("mazes"));
    window.click("Edit case");
    window
}

fn mazes(window: &Window) -> Vec<String> {
    window.app().editor.document.suite().cases.iter().map(|case| case.maze.to_string()).collect()
}

#[test]
fn asking_a_folder_for_an_answer_file_writes_nothing_then_or_later() {
    let mut window = two();
    window.menu("File", "Write answer-maze.txt");
    window.says("Export the suite to get an answer for each case");
    window.make_dead();
    assert_eq!(files(&window), [("a.txt".into(), HANDOUT.into()), ("b.txt".into(), HANDOUT.into())]);
}

#[test]
fn mazes_changed_added_and_removed_from_outside_are_noticed() {
    let mut window = two();
    fs::write(window.path("mazes/b.txt"), OPEN).unwrap();
    window.until(|window| mazes(window) == [HANDOUT, OPEN]);
    fs::write(window.path("mazes/c.txt"), OPEN).unwrap();
    window.until(|window| mazes(window) == [HANDOUT, OPEN, OPEN]);
    fs::remove_file(window.path("mazes/a.txt")).unwrap();
    window.until(|window| mazes(window) == [OPEN, OPEN]);
    assert!(!window.app().editor.document.is_modified());
}

#[test]
fn an_export_straight_after_an_outside_change_has_the_new_maze() {
    let mut window = two();
    fs::write(window.path("mazes/b.txt"), OPEN).unwrap();
    window.harness.state_mut().run(crate::app::command::FileCommand::Export);
    window.until(|window| window.has("It will write"));
    window.click("For a grader");
    window.click("The whole suite");
    window.key(Key::Enter);
    window.enter_path("out");
    assert_eq!(window.read("out/cases/b/maze.txt"), OPEN);
}

#[test]
fn a_change_while_the_export_form_is_open_stops_the_export() {
    let mut window = two();
    window.export_suite();
    window.until(|window| window.has("It will write"));
    fs::write(window.path("mazes/b.txt"), OPEN).unwrap();
    window.key(Key::Enter);
    window.enter_path("out");
    window.says("Nothing was exported");
    assert!(!window.path("out").exists());
}

#[test]
fn saving_an_export_asks_before_it_changes_an_expected_answer() {
    let mut window = two();
    window.export_suite();
    window.until(|window| window.has("It will write"));
    window.key(Key::Enter);
    window.enter_path("out");
    let mut window = Window::start(window.folder.clone(), Some("out"));
    window.click("Edit case");
    window.make_dead();
    window.chord(CTRL, Key::S);
    window.says("a: Its intended verdict is ALIVE, but it is DEAD.");
    assert_eq!(window.read("out/expected/a/answer-maze.txt"), "ALIVE\n");
}

#[test]
fn an_outside_change_is_asked_about_before_an_export_and_taken_in_after_a_save() {
    let mut window = two();
    window.make_dead();
    let mine = mazes(&window).remove(0);
    fs::write(window.path("mazes/b.txt"), OPEN).unwrap();
    window.until(|window| window.has("The folder has changed"));
    window.settle();
    window.key(Key::Enter);
    window.chord(CTRL, Key::E);
    window.says("this window does not have those changes");
    window.key(Key::Enter);
    window.chord(CTRL, Key::S);
    window.until(|window| mazes(window) == [&mine, OPEN]);
    assert_eq!([window.read("mazes/a.txt"), window.read("mazes/b.txt")], [&mine, OPEN]);
}

#[test]
fn a_case_that_cannot_be_written_is_never_offered_as_it_is() {
    let mut window = two();
    window.key(Key::E);
    window.paint((3, 0));
    window.export_suite();
    window.key(Key::Enter);
    window.says("It cannot be written");
    assert!(!window.has("Use them as they are"));
    window.click("Fix them and go on");
    window.until(|window| window.has("Export into a folder"));
}

#[test]
fn restored_work_is_still_saved_into_its_folder() {
    let mut first = twenty();
    first.click("Fix the mazes");
    first.until(|window| !safety::copies(window).is_empty());
    let Window { folder, harness } = first;
    drop(harness);
    let mut next = Window::start(folder, None);
    next.click("Restore");
    next.chord(CTRL, Key::S);
    next.says("wrote 3 files");
    assert!(all_are_as_named(&next));
}

#[test]
fn the_course_set_and_twins_are_a_click_each() {
    let mut window = Window::new();
    window.key(Key::F4);
    window.click("Make the course-size set");
    window.until(|window| window.has("Every case is fair, and matches its intended verdict."));
    window.says("All 18");
    window.click("Add twins");
    window.until(|window| window.has("DEAD 7") && window.has("STUCK 7"));
}

#[test]
fn files_with_stripped_spaces_are_pointed_out_until_they_are_cleaned() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("mazes")).unwrap();
    let stripped: String = HANDOUT.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    std::fs::write(folder.path().join("mazes/alive_1.txt"), stripped).unwrap();
    std::fs::write(folder.path().join("mazes/alive_2.txt"), HANDOUT).unwrap();
    let mut window = Window::start(folder.into(), Some("mazes"));
    window.until(|window| window.has("may misread 1 file"));
    window.click("Clean the files…");
    window.click("Clean them");
    window.until(|window| window.has("Every case is fair"));
    assert_eq!(window.read("mazes/alive_1.txt"), HANDOUT);
    assert!(!window.has("trailing spaces"));
}
