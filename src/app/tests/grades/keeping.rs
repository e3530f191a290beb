//! The gradebook keeps every decision through other programs, late work and other suites.

use super::*;

#[test]
fn undo_leaves_what_another_program_decided_meanwhile() {
    let mut window = graded();
    window.type_into("Your mark", "75");
    window.says("more than the 15");
    window.key(Key::Enter);
    let (mut stale, mut other) = (window.kept(), window.kept());
    other.decide(vec![other.rows[3].set_mark(Some(4.0))]).unwrap();
    assert!(stale.take_step(Direction::Undo).is_err_and(|error| error.to_string().contains("another program")));
    assert_eq!(window.kept_marks(), [75.0, 3.0, 3.0, 4.0].map(Some));
}

#[test]
fn the_window_follows_another_program_and_writes_nothing_old_back() {
    let mut window = graded();
    let mut other = window.kept();
    other.decide(vec![other.rows[0].set_mark(Some(4.0)), other.rows[0].set_comment("Seen.".to_owned())]).unwrap();
    window.until(|window| window.has("ann: 4"));
    window.click("Rubric…");
    other.set_rules(SuiteInfo { out_of: Some(20.0), ..other.suite.info.clone() }).unwrap();
    window.click("Each case earns its own points");
    window.click("OK");
    window.click("di: 1");
    let kept = window.kept();
    assert_eq!((kept.scheme.out_of, kept.rows[0].points(), &*kept.rows[0].comment()), (20.0, Some(4.0), "Seen."));
}

#[test]
fn a_copy_of_the_one_file_holds_a_comment_that_is_still_in_its_field() {
    let mut window = graded();
    for (typed, whole) in [("A fair", "A fair"), (" start.", "A fair start.")] {
        window.type_into("Comment", typed);
        window.until(|window| window.kept().rows[0].comment() == whole);
    }
    std::fs::copy(window.path("class.gradebook"), window.path("copy")).unwrap();
    let mut copy = Gradebook::open(&window.path("copy")).unwrap();
    assert_eq!((&*copy.rows[0].comment(), copy.rows[3].points()), ("A fair start.", Some(3.0)));
    copy.take_step(Direction::Undo).unwrap();
    assert!(!copy.has_decisions());
}

#[test]
fn marks_that_changed_during_an_export_are_not_written() {
    let mut window = graded();
    window.click("Accept: Lower case, or a sentence");
    window.click("Export marks…");
    window.type_into("Assignment", "Maze (77)");
    window.until(|window| window.has("The file has 4 students") && !window.has("new assignment"));
    window.until(|window| !window.harness.get_by_label("Save…").accesskit_node().is_disabled());
    window.click("Save…");
    let mut other = window.kept();
    other.decide(vec![other.rows[0].set_mark(Some(4.0))]).unwrap();
    window.chord(CTRL, Key::A);
    window.enter_path("canvas.csv");
    window.says("Nothing was exported");
    assert!(!window.path("canvas.csv").exists());
}

#[test]
fn late_work_keeps_a_changed_rubric_and_a_replacement_is_asked_about_and_undone() {
    let mut window = graded();
    window.click("Rubric…");
    window.click("Each case earns its own points");
    window.click("OK");
    let by_case = window.kept_marks();
    std::fs::rename(window.path("class/ann_101_501_maze.toy"), window.path("class/ed_101_505_maze.toy")).unwrap();
    let mut window = Window::start(window.folder.clone(), Some("suite"));
    let owners = |window: &Window| Vec::from_iter(window.kept().rows.iter().map(|row| row.submission.owner.clone()));
    window.key(Key::F5);
    window.click("Choose a folder…");
    window.enter_path("class");
    window.start_grading();
    window.says("ann (101), whose id ed now has");
    window.key(Key::Enter);
    assert_eq!(owners(&window), ["ann", "ben", "cy", "di"]);
    window.start_grading();
    window.click("Replace them");
    window.wait_for_grades();
    window.says("ed: 3");
    window.chord(CTRL, Key::Z);
    window.says("ann: 3");
    assert_eq!(window.kept_marks(), by_case);
    window.chord(CTRL, Key::Z);
    window.says("ann: 12");
}

/// Returns a window with a graded class and an accepted technicality, and a second download that is ready to grade.
fn with_second_download(file: &str) -> Window {
    let mut window = set_up(&[(&format!("late/{file}"), LOWER_CASE)]);
    window.grade();
    window.click("Accept: Lower case, or a sentence");
    window.key(Key::F5);
    window.click("Other folder…");
    window.enter_path("late");
    window
}

#[test]
fn a_second_download_leaves_the_open_gradebook_only_by_choice() {
    for (answer, marks, is_separate) in [("Add it", 5, false), ("Grade it separately", 4, true)] {
        let mut window = with_second_download("ed_LATE_105_505_maze.toy");
        window.click("Grade");
        window.click(answer);
        window.allow_uncontained_on_windows();
        window.says(if is_separate { "late.gradebook" } else { "class.gradebook" });
        window.until(|window| window.has(if is_separate { "ed: 3" } else { "ed: 12" }));
        assert_eq!((window.kept_marks().len(), window.path("late.gradebook").exists()), (marks, is_separate));
    }
}

#[test]
fn a_download_from_another_system_is_asked_about() {
    let mut window = with_second_download("Student One_7_assignsubmission_file/maze.toy");
    window.click("Add to class.gradebook");
    window.start_grading();
    window.says("This download is from Moodle");
    window.key(Key::Enter);
    assert_eq!(window.kept_marks().len(), 4);
}

#[test]
fn undo_names_a_decision_about_a_student_who_is_not_shown() {
    let mut window = graded();
    window.type_into("Comment", "Well done.");
    window.click("di: 3");
    window.chord(CTRL, Key::Z);
    window.says("Undid the change to the comment for ann (101).");
}

#[test]
fn a_cancelled_or_overtaken_grading_replaces_nothing() {
    let window = graded();
    let mut gradebook = window.kept();
    let mut suite = (*gradebook.suite).clone();
    suite.cases.pop();
    let cancelled = Progress::default();
    cancelled.cancel();
    assert!(gradebook.plan_other_suite(suite).accept_all().apply(&cancelled).is_err());
    assert_eq!(window.kept().suite.cases.len(), 3);

    let same_suite = gradebook.plan_other_suite((*gradebook.suite).clone()).accept_all();
    gradebook.set_rules(SuiteInfo { out_of: Some(20.0), ..gradebook.suite.info.clone() }).unwrap();
    assert!(same_suite.apply(&Progress::default()).is_err_and(|error| error.to_string().contains("another program")));
    assert_eq!(window.kept().scheme.out_of, 20.0);
}

#[test]
fn late_work_is_graded_by_the_gradebooks_own_suite_and_interpreter() {
    let window = graded();
    std::fs::remove_file(window.path("suite/two.txt")).unwrap();
    std::fs::write(window.path("class/ed_105_505_maze.toy"), RIGHT).unwrap();
    let mut window = Window::start(window.folder.clone(), Some("suite"));
    window.key(Key::F5);
    window.click("Choose a folder…");
    window.enter_path("class");
    window.start_grading();
    window.click("Keep the gradebook's");
    window.allow_uncontained_on_windows();
    window.wait_for_grades();
    window.says("5 submissions on 3 cases");
    assert_eq!(window.kept_marks()[4], Some(12.0));
}

#[test]
fn looking_at_a_case_after_a_restart_leaves_the_suite_alone() {
    let mut window = Window::start(graded().folder.clone(), None);
    window.key(Key::F6);
    window.click("Continue class.gradebook");
    window.type_into("Find a name or an id", "104, Di");
    assert_eq!(window.students(), ["di"]);
    window.harness.get_by_label_contains("Open t").scroll_to_me();
    window.settle();
    window.harness.get_by_label_contains("Open t").click();
    window.settle();
    let document = &window.app().editor.document;
    assert!(document.maze().size().cells() == 9 && !document.is_suite() && !document.is_modified());
}

#[test]
fn a_suite_that_shares_only_its_name_with_the_gradebook_is_not_taken_for_an_edit() {
    let mut window = set_up(&[]);
    window.harness.state_mut().editor.document.set_info(SuiteInfo::new("Course-size set".to_owned()));
    window.grade();
    let gradebook = window.app().grades.marks.as_ref().map(|marks| &marks.gradebook).unwrap();
    let mut other = window.app().editor.document.suite().clone();
    other.cases = vec![crate::maze::Case::new("other", crate::read(HANDOUT.as_bytes()).unwrap().maze)];
    assert_eq!(gradebook.likeness_to(&other), SuiteLikeness::Edited);
    other.info.notes = "Made from seed 2.".to_owned();
    assert_eq!(gradebook.likeness_to(&other), SuiteLikeness::Unrelated);
}

#[test]
fn marking_by_a_suite_that_lacks_a_case_asks_first() {
    let mut window = graded();
    window.harness.state_mut().editor.document.set_maze("edit", crate::read(b"####\n    \n####\n").unwrap().maze);
    window.settle();
    window.click("Mark by the open suite");
    window.allow_uncontained_on_windows();
    window.says("lacks 1 of the gradebook's 3");
    window.key(Key::Enter);
    window.says("other cases or rules");
}

#[test]
fn a_version_1_gradebook_remembers_how_its_marks_were_exported() {
    let window = Window::new();
    std::fs::write(window.path("book"), include_bytes!("../../../../tests/stored/class-v1.gradebook")).unwrap();
    let request = Gradebook::open(&window.path("book")).unwrap().usual_marks_export();
    assert_eq!((request.system.code(), request.assignment.as_deref()), ("blackboard", Some("Maze Lab")));
}

#[test]
fn other_options_for_late_work_are_asked_about() {
    let mut window = graded();
    let stored_limit = |window: &Window| window.kept().options.timeout;
    let limit = Some(std::time::Duration::from_secs(77));
    window.key(Key::F5);
    window.harness.state_mut().grades.set_up.options.timeout = limit;
    window.start_grading();
    window.says("run with another time limit");
    assert_eq!(stored_limit(&window), None);
    window.click("Grade everyone again");
    window.wait_for_grades();
    assert_eq!(stored_limit(&window), limit);
}
