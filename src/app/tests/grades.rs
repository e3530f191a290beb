//! The Grades screen, with programs in the toy language.

use super::*;
use crate::grader::{Direction, Gradebook, SuiteLikeness};
use crate::progress::Progress;
use crate::suite::SuiteInfo;
use crate::toy::{self, LOWER_CASE, RIGHT};

/// Returns a window that has a suite open and a Canvas download read, ready to grade.
fn set_up(more: &[(&str, &str)]) -> Window {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("suite/one.txt", "###\n   \n###\n"),
        ("suite/two.txt", "###\n M \n###\n"),
        ("suite/three.txt", "###\n # \n###\n"),
        ("class/ann_101_501_maze.toy", RIGHT),
        ("class/ben_102_502_maze.toy", LOWER_CASE),
        ("class/cy_103_503_maze.toy", &format!("{LOWER_CASE}\n")),
        ("class/di_104_504_maze.toy", &format!("print thinking\n{}", toy::GUESS)),
    ];
    for (name, text) in files.iter().chain(more) {
        std::fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut window = Window::start(folder.into(), Some("suite"));
    window.harness.state_mut().grades.set_up.options.command = toy::command();
    window.key(Key::F5);
    window.click("Choose a folder…");
    window.enter_path("class");
    window
}

fn graded() -> Window {
    let mut window = set_up(&[]);
    window.grade();
    window
}

impl Window {
    fn grade(&mut self) {
        self.start_grading();
        self.wait_for_grades();
    }

    fn start_grading(&mut self) {
        self.click("Grade");
        self.allow_uncontained_on_windows();
    }

    fn allow_uncontained_on_windows(&mut self) {
        if cfg!(windows) {
            self.click("Run them uncontained");
        }
    }

    fn wait_for_grades(&mut self) {
        self.until(|window| window.app().grades.marks.as_ref().is_some_and(|marks| marks.running.is_none()));
        self.settle();
    }

    /// Returns the gradebook as another process would read it from the file.
    fn kept(&self) -> Gradebook {
        Gradebook::open(&self.path("class.gradebook")).unwrap()
    }

    fn kept_marks(&self) -> Vec<Option<f64>> {
        self.kept().rows.iter().map(|row| row.points()).collect()
    }

    fn type_into(&mut self, label: &str, text: &str) {
        self.harness.get_all_by_label(label).last().unwrap().focus();
        self.settle();
        self.send([Event::Text(text.to_owned())]);
    }

    fn students(&self) -> Vec<String> {
        let text = self.text();
        let names = text.lines().filter_map(|line| line.split_once(": ")).map(|(name, _)| name.to_owned());
        names.filter(|name| ["ann", "ben", "cy", "di"].contains(&name.as_str())).collect()
    }
}

#[test]
fn the_roster_comes_first_and_can_be_corrected() {
    let mut window = set_up(&[("class/ann_101_505_other.toy", "answer DEAD")]);
    window.says("4 submissions");
    window.click("Layout");
    window.click("A file each");
    window.says("5 submissions");
    window.click("Layout");
    window.click("As the names show");
    window.click("Main file of ann");
    window.click("other.toy");
    window.grade();
    assert_eq!(window.kept_marks()[0], Some(3.0));
}

#[test]
fn a_fault_shows_its_output_and_opens_on_the_canvas() {
    let mut window = graded();
    window.click("di: 3");
    for words in ["3 of 10", "0 of 6", "thinking", "Expected DEAD, got ALIVE. In 1 case."] {
        window.says(words);
    }
    window.shows_no_code();
    window.click("Source");
    window.says("  1  print thinking");
    window.click("Result");
    for label in ["Expected DEAD, got ALIVE. In 1 case.", "Open two"] {
        window.harness.get_by_label(label).scroll_to_me();
        window.settle();
        window.click(label);
    }
    assert_eq!(window.cell(1, 1), Cell::Minotaur);
}

#[test]
fn a_group_is_decided_once_and_undone() {
    let mut window = graded();
    let marks = |lower: f64| [Some(12.0), Some(lower), Some(lower), Some(3.0)];
    window.click("To review");
    assert_eq!(window.students(), ["ben", "cy"]);
    window.click("Accept: Lower case, or a sentence");
    assert_eq!(window.kept_marks(), marks(12.0));
    assert!(window.students().is_empty());
    assert_eq!(window.app().grades.marks.as_ref().unwrap().gradebook.rows[1].counted_passes(), 3);
    window.click("Decide: Lower case, or a sentence");
    window.harness.get_by_role_and_label(Role::RadioButton, "Accept it, and deduct").click();
    window.type_into("Comment for all of them", "Capitals, please.");
    window.click("Decide");
    assert_eq!(window.kept_marks(), marks(11.0));
    window.says("Capitals, please.");
    window.chord(CTRL, Key::Z);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.kept_marks(), marks(3.0));
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(window.kept_marks(), marks(12.0));
}

#[test]
fn a_typed_mark_and_comment_are_there_after_a_restart() {
    let mut window = graded();
    window.click("di: 3");
    window.type_into("Your mark", "4,5");
    window.type_into("Comment", "A fair start.");
    window.click("ann: 12");
    let mut window = Window::start(window.folder.clone(), None);
    window.key(Key::F6);
    window.click("Continue class.gradebook");
    window.says("di: 4.5");
    assert_eq!(window.app().grades.marks.as_ref().unwrap().gradebook.rows[3].comment(), "A fair start.");
}

#[test]
fn the_table_sorts_and_filters() {
    let mut window = graded();
    window.click("Sort by points");
    assert_eq!(window.students(), ["ben", "cy", "di", "ann"]);
    window.click("Sort by one");
    window.click("Sort by one");
    assert_eq!(window.students(), ["di", "ann", "cy", "ben"]);
    window.type_into("Find a name or an id", "103");
    assert_eq!(window.students(), ["cy"]);
}

#[test]
fn marks_never_fall_behind_the_suite_unnoticed() {
    let mut window = graded();
    window.click("Rubric…");
    window.click("Each case earns its own points");
    window.click("OK");
    assert_eq!(window.kept_marks(), [Some(3.0), Some(0.0), Some(0.0), Some(1.0)]);
    assert!(!window.has("other cases or rules"));
    window.harness.state_mut().editor.undo();
    window.settle();
    window.says("other cases or rules");
    window.click("Mark by the open suite");
    window.allow_uncontained_on_windows();
    window.click("Replace it");
    window.wait_for_grades();
    assert_eq!((window.kept_marks()[0], window.has("other cases or rules")), (Some(12.0), false));
}

#[test]
fn the_error_about_a_wrong_folder_goes_when_another_is_chosen() {
    let mut window = set_up(&[("empty/.keep", "")]);
    window.click("Other folder…");
    window.enter_path("empty");
    window.until(|window| window.has("no programs were found"));
    window.click(if window.has("Other folder…") { "Other folder…" } else { "Choose a folder…" });
    window.enter_path("class");
    assert!(!window.has("no programs were found"));
}

#[test]
fn escape_stops_the_grading_and_it_goes_on_later() {
    let mut window = set_up(&[]);
    let waits = format!("wait-for {}\n{RIGHT}", window.path("go").display());
    std::fs::write(window.path("class/ed_105_505_maze.toy"), waits).unwrap();
    window.harness.state_mut().grades.set_up.options.timeout = Some(std::time::Duration::from_secs(600));
    window.key(Key::F5);
    window.start_grading();
    window.until(|window| window.has("ann: 12"));
    window.harness.state_mut().run(crate::app::command::GradesCommand::MarksExport);
    window.harness.run_steps(3);
    assert!(!window.has("Class list…"), "an export would leave out the marks that are still to come");
    window.key(Key::Escape);
    assert_eq!(window.kept_marks()[4], None);
    std::fs::write(window.path("go"), "").unwrap();
    window.click("Continue grading");
    window.allow_uncontained_on_windows();
    window.wait_for_grades();
    assert_eq!(window.kept_marks()[4], Some(12.0));
}

#[test]
fn with_one_maze_open_a_program_gets_the_complete_suite_and_quitting_asks() {
    let mut window = Window::new();
    std::fs::write(window.path("p.toy"), "exit 0").unwrap();
    window.harness.state_mut().grades.set_up.options.command = toy::command();
    window.key(Key::F5);
    window.click("Choose a file or zip…");
    window.enter_path("p.toy");
    window.grade();
    window.says("1 submission on 52 cases");
    window.type_into("Your mark", "5");
    window.key(Key::Enter);
    window.chord(CTRL, Key::Q);
    window.says("Keep the grades?");
    window.click("Show them");
    window.key(Key::F5);
    window.click("Grade");
    window.says("going on drops your decisions");
}

#[test]
fn exporting_leaves_out_marks_in_review_until_they_are_confirmed() {
    let mut window = graded();
    window.click("Export marks…");
    window.type_into("Assignment", "Maze (77)");
    window.until(|window| window.has("The file has 2 students") && !window.has("No assignment was named"));
    window.says("ben (102); cy (103)");
    window.shows_no_code();
    window.click("Confirm 2 marks in review");
    window.until(|window| window.has("The file has 4 students"));
    window.until(|window| !window.harness.get_by_label("Save…").accesskit_node().is_disabled());
    window.click("Save…");
    window.chord(CTRL, Key::A);
    window.enter_path("canvas.csv");
    assert!(window.read("canvas.csv").starts_with("Student,ID,Section,Maze (77)"));
    assert!(window.read("canvas.csv").contains("ann,101,,12"));
    let again = window.kept().usual_marks_export();
    assert_eq!(again.assignment.as_deref(), Some("Maze (77)"));
}

#[test]
fn a_blocked_export_cannot_be_saved_until_the_user_chooses() {
    let mut window = graded();
    let can_save = |window: &Window| !window.harness.get_by_label("Save…").accesskit_node().is_disabled();
    std::fs::write(window.path("list.csv"), "Student,ID,Maze (7)\nPoints Possible,,100\nAnn,101,\n").unwrap();
    window.click("Export marks…");
    window.click("Class list…");
    window.enter_path("list.csv");
    window.until(|window| window.has("The assignment is out of 100"));
    assert!(!can_save(&window));
    window.click("Export the marks as they are anyway");
    assert!(can_save(&window));
    window.click("Scale to the assignment's points");
    window.until(|window| window.has("10 becomes 100"));
    window.click("Save…");
    window.chord(CTRL, Key::A);
    window.enter_path("canvas.csv");
    assert!(window.read("canvas.csv").ends_with("Ann,101,,120\n"));
    let next = Gradebook::open(&window.path("class.gradebook")).unwrap().usual_marks_export();
    assert!(next.scale && !next.cap);
}

#[test]
fn a_class_list_with_comments_is_not_used_for_a_second_export() {
    let mut window = graded();
    std::fs::write(window.path("list.csv"), "Username,Name,Maze |7\ns001,Ann,\n").unwrap();
    window.click("Export marks…");
    window.click("Blackboard");
    window.click("Class list…");
    window.enter_path("list.csv");
    window.until(|window| window.has("The file has 1 student"));
    window.click("Save…");
    window.chord(CTRL, Key::A);
    window.enter_path("blackboard.csv");
    assert_eq!(Gradebook::open(&window.path("class.gradebook")).unwrap().usual_marks_export().class_list, None);
    window.click("Export marks…");
    window.says("Needed: the gradebook export from Blackboard");
}

#[test]
fn a_mark_for_a_group_spares_those_that_a_person_gave() {
    let mut window = set_up(&[("class/ed_105_505_maze.toy", toy::GUESS)]);
    window.grade();
    window.click("di: 3");
    window.type_into("Your mark", "5");
    window.key(Key::Enter);
    window.click("Wrong on the same 2 cases");
    window.click("Decide: Wrong on the same 2 cases");
    window.harness.get_by_role_and_label(Role::CheckBox, "Give 1 submission the mark").click();
    window.settle();
    window.click("Decide");
    assert_eq!(window.kept_marks()[3], Some(5.0));
}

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
    std::fs::write(window.path("book"), include_bytes!("../../../tests/stored/class-v1.gradebook")).unwrap();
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

#[test]
fn a_mark_is_confirmed_alone_or_with_its_group() {
    let silent = ["class/ed_105_505_maze.toy", "class/flo_106_506_maze.toy", "class/gus_107_507_maze.toy"];
    let mut window =
        set_up(&[silent.map(|name| (name, "exit 0")).as_slice(), &[("class/gus_107_508_b.toy", "")]].concat());
    window.grade();
    let to_review = |window: &Window| window.kept().count_to_review();
    assert_eq!(to_review(&window), 5);
    window.click("Gives no verdict");
    window.click("Confirm 2 marks");
    assert_eq!(to_review(&window), 3);
    window.click("gus: 3");
    window.click("Confirm this mark");
    window.says("you confirmed this mark");
    window.click("To review");
    window.click("Confirm 2 marks");
    assert_eq!(to_review(&window), 0);
}

#[cfg(unix)]
#[test]
fn programs_that_cannot_be_contained_run_only_after_a_question() {
    let mut window = set_up(&[]);
    let command = format!("sh -c 'echo >> {} && \"$@\"' - {}", window.path("log").display(), toy::command());
    window.harness.state_mut().grades.set_up.options.command.clone_from(&command);
    window.click("Grade");
    window.says("Run the programs with all your rights?");
    window.key(Key::Enter);
    assert!(window.app().grades.marks.is_none() && !window.path("class.gradebook").exists());
    window.click("Grade");
    window.click("Run them uncontained");
    window.wait_for_grades();
    assert_eq!(window.kept_marks()[0], Some(12.0));

    window.harness.state_mut().run(crate::app::command::GradesCommand::RunFailuresAgain);
    window.settle();
    window.says("Run the programs with all your rights?");
    let next_start = Window::start(window.folder.clone(), None);
    assert_eq!(next_start.app().grades.set_up.options.command, command);
}

#[cfg(unix)]
#[test]
fn the_command_of_someone_elses_gradebook_runs_uncontained_only_after_a_question() {
    let mut theirs = set_up(&[]);
    let log = theirs.path("log");
    let command = format!("sh -c 'echo >> {} ; exec \"$@\"' - {}", log.display(), toy::command());
    theirs.harness.state_mut().grades.set_up.options.command.clone_from(&command);
    theirs.grade();
    std::fs::remove_file(&log).unwrap();

    let mut window = set_up(&[]);
    std::fs::copy(theirs.path("class.gradebook"), window.path("theirs.gradebook")).unwrap();
    window.click("Change…");
    window.enter_path("theirs.gradebook");
    window.click("Replace");
    let remembered = |window: &Window| window.app().shell.preferences.settings.interpreter.clone();
    window.click("Grade");
    window.says("Run the gradebook's command?");
    window.says(&command);
    window.key(Key::Enter);
    assert_ne!(window.app().grades.set_up.own_command(&remembered(&window)), command);

    window.harness.state_mut().run(crate::app::command::GradesCommand::OpenGradebook);
    window.settle();
    window.enter_path("theirs.gradebook");
    window.harness.state_mut().run(crate::app::command::GradesCommand::RunFailuresAgain);
    window.settle();
    assert!(!log.exists());
    window.click("Run this command");
    window.wait_for_grades();
    assert_eq!(remembered(&window), command);
}
